//! The pieces explain themselves: when they are new, when they are pointed at, and on a key.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Piece, Status, Tile};
use marble_store::Progress;

use super::Play;
use super::help::HelpStep;
use crate::input::Gesture;
use crate::locale::{piece_name, piece_rule, say};
use crate::model::game::{Game, Origin};
use crate::panels::pointing::Pointing;
use crate::panels::thumbnails::Thumbnails;
use crate::ui::interface::Element;
use crate::ui::theme::*;

/// As many as the smallest window has room for.
const ON_A_PAGE: usize = 3;
const WIDTH: f32 = 272.0;

#[derive(Default)]
pub(super) struct Legend {
    /// Those that the player had not met before this game.
    new: Vec<Piece>,
    /// Those on the card, and then those on its further pages.
    shown: Vec<Piece>,
}

impl Legend {
    pub fn for_game(game: &Game, progress: &Progress) -> Self {
        let is_new = |&piece: &Piece| !game.is_test_run() && !progress.has_met(piece);
        let new: Vec<Piece> = game.level().board().pieces().filter(is_new).collect();
        let is_in_the_note = matches!(&game.origin, Origin::Chapter(chapter, 0) if chapter.built_in.is_some() && !game.level().note().is_empty());
        Self { shown: if is_in_the_note { Vec::new() } else { new.clone() }, new }
    }

    pub fn is_open(&self) -> bool {
        !self.shown.is_empty()
    }

    /// Opens the card, turns its page, or puts it away.
    pub fn turn(&mut self, game: &Game) {
        self.shown = match self.is_open() {
            true => self.shown.iter().copied().skip(ON_A_PAGE).collect(),
            false => game.level().board().pieces().collect(),
        };
    }
}

#[derive(SystemParam)]
pub(super) struct Rules<'w, 's> {
    gesture: Res<'w, Gesture>,
    thumbnails: Thumbnails<'w, 's>,
}

impl Rules<'_, '_> {
    fn entry(&mut self, piece: Piece) -> Element {
        let name = row(space::SMALL)
            .children([self.thumbnails.swatch(piece.tiles()[0], 28.0), label(piece_name(piece))]);
        column(space::TINY).children([name, caption(piece_rule(piece)).coloured(INK)])
    }

    pub fn card(&mut self, legend: &Legend) -> Option<Element> {
        let page: Vec<Piece> = legend.shown.iter().copied().take(ON_A_PAGE).collect();
        let more = legend.shown.len() - page.len();
        let card = panel()
            .id("legend")
            .announced()
            .sized(px(WIDTH), auto())
            .padded(space::MEDIUM, 12.0)
            .style(|node| node.row_gap = px(space::SMALL));
        let card = card.children(page.into_iter().map(|piece| self.entry(piece)));
        legend
            .is_open()
            .then(|| card.children((more > 0).then(|| caption(say!("more-pieces", count = more)))))
    }

    /// The rule of the piece under the pointer, unless the card has it.
    pub fn tip(&mut self, legend: &Legend, game: &Game) -> Option<Element> {
        let cell =
            self.gesture.hovered_cell.filter(|_| game.session().status() == Status::Playing)?;
        let (grid, position) = (game.level().board().grid(), game.session().position());
        let is_steel = position
            .marble_on(cell)
            .is_some_and(|it| position.marbles()[it].colour == marble_core::Colour::Steel);
        let fixed =
            grid.tile(cell).piece().filter(|&it| it != Piece::Steel && !position.is_spent(cell));
        let piece = fixed.or(is_steel.then_some(Piece::Steel))?;
        let is_on_the_card = legend.shown.iter().take(ON_A_PAGE).any(|&it| it == piece);
        (!is_on_the_card)
            .then(|| self.entry(piece).sized(px(WIDTH - 48.0), auto()).padded(12.0, space::SMALL))
    }
}

/// Until the first move, or until help has rings of its own.
pub(super) fn point_out_the_new(play: Res<Play>, game: Res<Game>, mut pointing: Pointing) {
    let Play { legend, help, .. } = &*play;
    let grid = game.level().board().grid();
    for &piece in legend
        .new
        .iter()
        .filter(|_| game.session().history().is_empty() && help.step == HelpStep::None)
    {
        let parts = grid.cells().filter(|&cell| grid[cell].piece() == Some(piece));
        let mut named = Vec::new();
        for cell in parts.take(4) {
            pointing.ring(cell, ACCENT);
            let is_plate = grid[cell] == Tile::Plate;
            // The tags of several kinds would hide the board, and the card names them.
            if legend.new.len() == 1 && !named.contains(&is_plate) {
                named.push(is_plate);
                let name = if is_plate { say!("brush-plate") } else { piece_name(piece) };
                // A plate is named from below, since its door may be next to it.
                pointing.tag(cell, say!("new-piece", piece = name), is_plate);
            }
        }
    }
}
