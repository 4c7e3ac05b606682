//! The game on the table: a session, and the motions that show its changes.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use marble_core::{Direction, Level, Refusal, Session, Step};

use crate::animation::{Motion, Motions};
use crate::board::{Palette, Stage};
use crate::campaign::Chapter;
use crate::difficulty::Difficulty;
use crate::phase::Phase;
use crate::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_changes.in_set(Phase::Stage).run_if(resource_exists::<Game>));
}

/// Where a level came from, which decides what follows it.
#[derive(Clone)]
pub enum Origin {
    Chapter(Arc<Chapter>, usize),
    /// A level that stands alone.
    Single,
    /// A file with one level, which is reloaded when it changes.
    File(std::path::PathBuf),
    /// The editor. Nothing of such a game is kept.
    TestRun,
    Endless(&'static Difficulty),
    Daily,
}

#[derive(Resource)]
pub struct Game {
    session: Session,
    pub origin: Origin,
    /// The steps at which attempts that have seen ghosts began.
    pub haunted: Vec<usize>,
    /// Differs between any two games.
    id: u64,
    /// Differs between any two states of any games.
    revision: u64,
    unshown: Vec<Motion>,
}

fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Game {
    pub fn new(session: Session, origin: Origin) -> Self {
        let unshown = vec![Motion::Place(session.position().clone())];
        Self {
            session,
            origin,
            haunted: Vec::new(),
            id: fresh_number(),
            revision: fresh_number(),
            unshown,
        }
    }

    pub fn haunted_at(self, haunted: Vec<usize>) -> Self {
        Self { haunted, ..self }
    }

    /// The same game, to be put back on the table after another.
    pub fn laid_again(self) -> Self {
        Self::new(self.session, self.origin).haunted_at(self.haunted)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn level(&self) -> &Level {
        self.session.level()
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_test_run(&self) -> bool {
        matches!(self.origin, Origin::TestRun)
    }

    pub fn can_redo(&self) -> bool {
        self.session.steps_done() < self.session.history().len()
    }

    /// Since the start or the last restart.
    pub fn has_seen_ghosts(&self) -> bool {
        self.haunted.contains(&self.attempt_start())
    }

    pub fn note_ghosts(&mut self) {
        if !self.has_seen_ghosts() {
            self.haunted.push(self.attempt_start());
        }
    }

    fn attempt_start(&self) -> usize {
        self.session.steps_done() - self.session.move_count() as usize
    }

    pub fn tilt(&mut self, direction: Direction) -> Result<(), Refusal> {
        let outcome = self.session.tilt(direction).inspect_err(|&refusal| {
            if refusal == Refusal::NothingMoves {
                self.unshown.push(Motion::Nudge(direction));
            }
        })?;
        self.changed(Motion::Roll(outcome));
        Ok(())
    }

    pub fn undo(&mut self) {
        match self.session.undo() {
            Some(Step::Tilt(_)) => self.changed(Motion::Rewind(self.session.position().clone())),
            Some(_) => self.hopped(),
            None => {}
        }
    }

    pub fn redo(&mut self) {
        let before = self.session.position().clone();
        match self.session.redo() {
            Some(Step::Tilt(direction)) => {
                self.changed(Motion::Roll(self.level().board().tilt(&before, direction)))
            }
            Some(_) => self.hopped(),
            None => {}
        }
    }

    pub fn restart(&mut self) {
        if self.session.restart() {
            self.hopped();
        }
    }

    /// Goes to any point of the history.
    pub fn seek(&mut self, steps_done: usize) {
        let steps_done = steps_done.min(self.session.history().len());
        match steps_done as isize - self.session.steps_done() as isize {
            0 => {}
            1 => self.redo(),
            back @ -3..0 => (back..0).for_each(|_| self.undo()),
            _ => {
                self.session.seek(steps_done);
                self.hopped();
            }
        }
    }

    fn hopped(&mut self) {
        self.changed(Motion::Hop(self.session.position().clone()));
    }

    fn changed(&mut self, motion: Motion) {
        self.revision = fresh_number();
        self.unshown.push(motion);
    }
}

fn show_changes(
    mut game: ResMut<Game>,
    mut motions: ResMut<Motions>,
    mut laid: Local<u64>,
    screen: Res<Screen>,
    mut commands: Commands,
) {
    // The editor lays its own board, which need not be playable.
    if std::mem::replace(&mut *laid, game.id) != game.id && *screen != Screen::Editor {
        let palette = match &game.origin {
            Origin::Chapter(chapter, _) => chapter.palette,
            Origin::Endless(_) => Palette::GUEST,
            Origin::Daily => Palette::DAILY,
            Origin::TestRun => Palette::WORKSHOP,
            Origin::Single | Origin::File(_) => Palette::USUAL,
        };
        commands.insert_resource(Stage::new(game.level().board().grid().clone(), palette));
    }
    game.unshown.drain(..).for_each(|motion| motions.push(motion));
}
