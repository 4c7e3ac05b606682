//! The game on the table: a session, where it came from, and what has just happened to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use marble_core::{
    Direction, Help, Level, Outcome, Position, Refusal, Replay, Session, Status, Step,
};
use marble_store::FileName;

use super::campaign::{Chapter, Kind};
use super::endless::Endless;

/// Where a level came from, which decides what follows it.
#[derive(Clone)]
pub enum Origin {
    Chapter(Arc<Chapter>, usize),
    /// A level that stands alone.
    Single,
    /// A file with one level, which is reloaded when it changes.
    File(FileName),
    /// The editor. Nothing of such a game is kept.
    TestRun,
    Endless(Endless),
    Daily,
}

impl Origin {
    pub fn kind(&self) -> Kind {
        if let Self::Chapter(chapter, index) = self { chapter.kind(*index) } else { Kind::Plain }
    }

    pub fn is_in_a_pack(&self) -> bool {
        matches!(self, Self::Chapter(chapter, _) if chapter.pack.is_some())
    }

    pub fn file(&self) -> Option<&FileName> {
        match self {
            Self::File(file) => Some(file),
            Self::Chapter(chapter, _) => chapter.file.as_ref(),
            _ => None,
        }
    }
}

/// Something that has happened to a game, with where it left the marbles.
#[derive(Clone, Message)]
pub enum GameChange {
    Began(Position),
    Tilted(Outcome),
    /// A tilt that moved nothing.
    Blocked(Direction),
    /// A move was taken back: the position before it, and what it had done.
    Undone(Position, Outcome),
    /// To another point of the history, or to the start.
    Jumped(Position),
}

#[derive(Resource, Clone)]
pub struct Game {
    session: Session,
    pub origin: Origin,
    /// Where a win leads, if not where it usually does: from a lesson to the level of its chapter that
    /// it was asked for from, and from a test run to that level of the pack being edited.
    pub leads_to: Option<usize>,
    /// The hint or a key event has been shown.
    pub has_seen_the_idea: bool,
    /// The steps at which attempts began that were played, in part, after moves had been shown.
    helped_attempts: Vec<usize>,
    /// Whether the attempt had been helped at its last step. What is seen after a win does not change that win.
    was_helped: bool,
    is_bookmark_helped: bool,
    /// Lines of play from the start that were undone and then played over.
    abandoned: Vec<Vec<Direction>>,
    /// Differs between any two games.
    id: u64,
    /// A number that is unique to each state of each game.
    revision: u64,
    changes: Vec<GameChange>,
}

/// The cap on abandoned lines. A real session on one level has far fewer.
const MOST_ABANDONED: usize = 5_000;

/// The moves of each attempt that ends after so many steps of the history.
fn lines_after(session: &mut Session, steps: usize) -> Vec<Vec<Direction>> {
    let (steps_done, history) = (session.steps_done(), session.history());
    let ends_an_attempt = |&end: &usize| !matches!(history.get(end), Some(Step::Tilt(_)));
    let ends = Vec::from_iter((steps + 1..=history.len()).filter(ends_an_attempt));
    let lines = ends.into_iter().map(|end| {
        session.seek(end);
        session.moves()
    });
    let lines = lines.collect();
    session.seek(steps_done);
    lines
}

fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Game {
    pub fn new(session: Session, origin: Origin) -> Self {
        let changes = vec![GameChange::Began(session.position().clone())];
        Self {
            session,
            origin,
            leads_to: None,
            has_seen_the_idea: false,
            helped_attempts: Vec::new(),
            was_helped: false,
            is_bookmark_helped: false,
            abandoned: Vec::new(),
            id: fresh_number(),
            revision: fresh_number(),
            changes,
        }
    }

    /// Sets the helped attempts, dropping any that is not the start of an attempt, as stored games may have.
    pub fn with_helped_attempts(self, mut helped_attempts: Vec<usize>) -> Self {
        let history = self.session.history();
        helped_attempts.retain(|&start| {
            start == 0 || matches!(history.get(start - 1), Some(Step::Restart | Step::Return))
        });
        Self { is_bookmark_helped: !helped_attempts.is_empty(), helped_attempts, ..self }
    }

    /// The same game, to be put on the table afresh.
    pub fn laid_again(&self) -> Self {
        let changes = vec![GameChange::Began(self.session.position().clone())];
        Self { id: fresh_number(), revision: fresh_number(), changes, ..self.clone() }
    }

    pub fn helped_attempts(&self) -> &[usize] {
        &self.helped_attempts
    }

    /// What has happened since this was last asked.
    pub fn take_changes(&mut self) -> Vec<GameChange> {
        std::mem::take(&mut self.changes)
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

    /// Whether help has been shown since the start or the last restart.
    pub fn is_helped(&self) -> bool {
        self.helped_attempts.contains(&self.session.attempt_start())
    }

    pub fn is_a_helped_win(&self) -> bool {
        self.was_helped && self.session.status() == Status::Won
    }

    /// The most help that had been shown when the last step was made.
    pub fn help(&self) -> Help {
        match (self.was_helped, self.has_seen_the_idea) {
            (true, _) => Help::Moves,
            (_, true) => Help::Idea,
            _ => Help::None,
        }
    }

    pub fn note_help(&mut self) {
        if !self.is_helped() {
            self.helped_attempts.push(self.session.attempt_start());
        }
    }

    /// Every line of play from the start that this game has seen, undone moves included.
    pub fn lines_played(&self) -> Vec<Vec<Direction>> {
        [self.abandoned.clone(), lines_after(&mut self.session.clone(), 0)].concat()
    }

    /// Runs a step that may replace what could be redone.
    fn stepping<T>(&mut self, step: impl FnOnce(&mut Session) -> T) -> T {
        let steps_done = self.session.steps_done();
        let undone = lines_after(&mut self.session, steps_done);
        let result = step(&mut self.session);
        if self.session.steps_done() > steps_done && self.abandoned.len() < MOST_ABANDONED {
            self.abandoned.extend(undone);
        }
        result
    }

    pub fn tilt(&mut self, direction: Direction) -> Result<(), Refusal> {
        let outcome = self.stepping(|it| it.tilt(direction)).inspect_err(|&refusal| {
            if refusal == Refusal::NothingMoves {
                self.changes.push(GameChange::Blocked(direction));
            }
        })?;
        self.forget_discarded_attempts();
        self.changed(GameChange::Tilted(outcome));
        Ok(())
    }

    pub fn undo(&mut self) {
        match self.session.undo() {
            Some(Step::Tilt(direction)) => {
                let position = self.session.position().clone();
                let undone = self.level().board().tilt(&position, direction);
                self.changed(GameChange::Undone(position, undone))
            }
            Some(_) => self.jumped(),
            None => {}
        }
    }

    pub fn redo(&mut self) {
        let before = self.session.position().clone();
        match self.session.redo() {
            Some(Step::Tilt(direction)) => {
                self.changed(GameChange::Tilted(self.level().board().tilt(&before, direction)))
            }
            Some(_) => self.jumped(),
            None => {}
        }
    }

    pub fn restart(&mut self) {
        if self.stepping(Session::restart) {
            self.forget_discarded_attempts();
            self.jumped();
        }
    }

    pub fn set_bookmark(&mut self) {
        self.session.set_bookmark();
        (self.revision, self.is_bookmark_helped) = (fresh_number(), self.is_helped());
    }

    /// Help on the way to any position still counts after returning to it.
    pub fn return_to(&mut self, moves: &[Direction]) {
        let is_helped =
            self.is_helped() || self.is_bookmark_helped && self.session.bookmark() == Some(moves);
        if self.stepping(|it| it.return_to(moves)) {
            self.forget_discarded_attempts();
            self.helped_attempts.extend(is_helped.then(|| self.session.attempt_start()));
            self.jumped();
        }
    }

    /// Takes back so many moves, even from before a return to the bookmark.
    pub fn rewind(&mut self, moves: usize) {
        match self
            .session
            .steps_done()
            .checked_sub(moves)
            .filter(|&it| it >= self.session.attempt_start())
        {
            Some(steps_done) => self.seek(steps_done),
            None => {
                self.return_to(&self.session.moves()[..self.session.move_count() as usize - moves])
            }
        }
    }

    /// Drops the history for that of `replay`, a game of the same level, and goes to a point of it.
    pub fn follow(&mut self, replay: &Replay, steps_done: usize) {
        self.session = replay.session();
        self.session.seek(steps_done);
        self.jumped();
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
                self.jumped();
            }
        }
    }

    /// A new step has just replaced all that could be redone, and with it the attempts that began there.
    fn forget_discarded_attempts(&mut self) {
        let steps_done = self.session.steps_done();
        self.helped_attempts.retain(|&start| start < steps_done);
    }

    fn jumped(&mut self) {
        self.changed(GameChange::Jumped(self.session.position().clone()));
    }

    fn changed(&mut self, change: GameChange) {
        (self.revision, self.was_helped) = (fresh_number(), self.is_helped());
        self.changes.push(change);
    }
}
