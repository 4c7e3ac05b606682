//! The pack in its editor, which stays open while one of its levels is edited.

use bevy::prelude::*;
use marble_core::{Level, Session};

use super::documents::OpenPack;
use super::game::{Game, Origin};
use super::navigation::Destination;
use super::places::own_place_or_packs;
use crate::locale::say;

#[derive(Resource)]
pub struct EditedPack {
    pub sketch: OpenPack,
    /// The level that takes the focus, and decides the page.
    pub chosen: usize,
    pub dragged: Option<DraggedCard>,
}

#[derive(Clone, Copy)]
pub struct DraggedCard {
    pub from: usize,
    pub at: usize,
    /// The length of the history as the drag began.
    pub steps_before: usize,
}

impl EditedPack {
    pub fn title(&self) -> String {
        self.sketch.title().unwrap_or_else(|| say!("untitled-pack").into())
    }

    /// A test run that starts at the level at `index`, or `edited` in its place, and goes on to the
    /// later levels.
    pub fn test_run(&self, index: usize, edited: Option<Level>) -> Option<Destination> {
        let level = edited.or_else(|| self.sketch.levels.get(index).cloned())?;
        let place = own_place_or_packs(level.place(), &self.sketch.place);
        let level = level.with_place(&place.id).ok()?.named_or(&say!(
            "level-of-pack",
            pack = self.title(),
            number = index + 1
        ));
        let mut game = Game::new(Session::new(level), Origin::TestRun);
        game.leads_to = Some(index + 1).filter(|&next| next < self.sketch.levels.len());
        Some(Destination::Play(Box::new(game)))
    }
}
