//! Keeps the solver at work, off the frame, on whatever position the player is in.
//!
//! Answers are filed under their position, so one for an earlier position cannot be taken for current.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Answer, Board, Direction, GaveUp, Position, Status};
use marble_work::{LastWinnable, Solve, Urgency};

use super::screens::BoardUse;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::game::Game;
use crate::model::screens::Screen;
use crate::platform::jobs::{Failed, Job, Jobs, updating};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(Update, consult.in_set(Phase::Stage).run_if(resource_exists::<Game>));
}

/// What is known about winning from a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook<'a> {
    Thinking,
    Route(&'a [Direction]),
    /// It could be won but for the move limit.
    TooFewMoves,
    DeadEnd,
    GaveUp,
}

enum Known {
    /// A route, and how many of its moves have already been made.
    Route(Arc<[Direction]>, usize),
    DeadEnd,
    GaveUp,
}

#[derive(Resource, Default)]
pub struct Advice {
    game: u64,
    known: HashMap<Position, Known>,
    /// The running searches: one from the start, which gives par, and one from the player's position.
    searches: Vec<(Position, Job)>,
    /// For a dead end: the game's revision, the search, and the move count of the last winnable position.
    rewind: Option<(u64, Job, Option<u32>)>,
    frames_thinking: u32,
    /// Whether the solver has given up since its last answer. Further positions are then searched
    /// only if the player wants help.
    has_given_up: bool,
    /// Set it in each frame in which help is wanted, before [`consult`].
    pub is_asked: bool,
    /// The solver has given up and no help is wanted, so the player's position is not searched.
    is_resting: bool,
}

impl Advice {
    pub fn outlook(&self, game: &Game) -> Outlook<'_> {
        match self.at(game, game.session().position()) {
            Outlook::Route(route)
                if game.session().moves_left().is_some_and(|left| route.len() > left as usize) =>
            {
                Outlook::TooFewMoves
            }
            outlook => outlook,
        }
    }

    /// The outlook from the start, whatever the limit.
    pub fn at_start(&self, game: &Game) -> Outlook<'_> {
        self.at(game, game.level().board().start())
    }

    pub fn par(&self, game: &Game) -> Option<u32> {
        match self.at_start(game) {
            Outlook::Route(route) => Some(route.len() as u32),
            _ => None,
        }
    }

    /// How many moves back the last winnable position is, where this one is not.
    pub fn moves_to_rewind(&self, game: &Game) -> Option<u32> {
        let &(revision, _, last_winnable) = self.rewind.as_ref()?;
        (revision == game.revision()).then(|| Some(game.session().move_count() - last_winnable?))?
    }

    /// Whether the search has run long enough to tell the player about it.
    pub fn is_slow(&self) -> bool {
        self.frames_thinking > 3
    }

    /// How many positions the searches that are under way have looked at.
    pub fn positions(&self) -> Option<u64> {
        self.searches.iter().filter_map(|(_, job)| job.positions()).reduce(|all, more| all + more)
    }

    fn at(&self, game: &Game, position: &Position) -> Outlook<'_> {
        match self.known.get(position).filter(|_| self.game == game.id()) {
            None if self.is_resting
                && self.game == game.id()
                && position != game.level().board().start() =>
            {
                Outlook::GaveUp
            }
            None => Outlook::Thinking,
            Some(Known::Route(route, behind)) => Outlook::Route(&route[*behind..]),
            Some(Known::DeadEnd) => Outlook::DeadEnd,
            Some(Known::GaveUp) => Outlook::GaveUp,
        }
    }

    /// Caches an answer. A route is cached for every position along it, so following it needs no
    /// more searching.
    fn file(&mut self, board: &Board, position: Position, answer: Answer) {
        self.searches.retain(|(searched, _)| *searched != position);
        self.has_given_up = matches!(answer, Answer::GaveUp(_));
        let Answer::Solved(route) = answer else {
            self.known.insert(
                position,
                if answer == Answer::Unsolvable { Known::DeadEnd } else { Known::GaveUp },
            );
            return;
        };
        let route: Arc<[Direction]> = route.into();
        let onwards = board.tilts(&position, &route).map(|outcome| outcome.position);
        for (behind, along) in (0..route.len()).zip([position.clone()].into_iter().chain(onwards)) {
            self.known.insert(along, Known::Route(Arc::clone(&route), behind));
        }
    }
}

pub fn consult(
    mut advice: ResMut<Advice>,
    game: Res<Game>,
    screen: Res<Screen>,
    jobs: Res<Jobs>,
    mut awake: ResMut<Awake>,
) {
    if screen.board_use() == BoardUse::Hidden {
        // The game is out of sight, so its searches end. What they have found is kept.
        (advice.searches, advice.rewind) = (Vec::new(), None);
        return;
    }
    let (session, board) = (game.session(), game.level().board());
    let is_asked = std::mem::take(&mut advice.is_asked);
    if advice.game != game.id() {
        *advice = Advice { game: game.id(), ..default() };
    }
    let mut searches = std::mem::take(&mut advice.searches);

    advice.is_resting = advice.has_given_up && !is_asked;
    let is_followed = session.status() == Status::Playing && !advice.is_resting;
    let wanted = [is_followed.then(|| session.position()), Some(board.start())];
    let unanswered: Vec<&Position> =
        wanted.into_iter().flatten().filter(|it| !advice.known.contains_key(it)).collect();
    searches.retain(|(position, _)| unanswered.contains(&position));
    for &position in &unanswered {
        if searches.iter().all(|(searched, _)| searched != position) {
            let urgency =
                if position == unanswered[0] { Urgency::Player } else { Urgency::Background };
            let question = Solve { board: board.clone(), position: position.clone(), urgency };
            let (board, searched) = (board.clone(), position.clone());
            let file = updating(move |advice: &mut Advice, answer: Result<Answer, Failed>| {
                advice.file(
                    &board,
                    searched.clone(),
                    answer.unwrap_or(Answer::GaveUp(GaveUp::Cancelled)),
                )
            });
            searches.push((position.clone(), jobs.ask(question, file)));
        }
    }
    advice.searches = searches;
    advice.frames_thinking =
        if unanswered.is_empty() { 0 } else { advice.frames_thinking.saturating_add(1) };
    if advice.frames_thinking == 1 {
        awake.redraw();
    }

    let is_stuck = matches!(advice.outlook(&game), Outlook::DeadEnd | Outlook::TooFewMoves);
    if advice.rewind.as_ref().is_none_or(|(revision, ..)| *revision != game.revision()) {
        let note = updating(|advice: &mut Advice, found: Result<Option<u32>, Failed>| {
            if let Some((.., last_winnable)) = &mut advice.rewind {
                *last_winnable = found.ok().flatten();
            }
        });
        advice.rewind = is_stuck.then(|| {
            (game.revision(), jobs.ask(LastWinnable { game: session.replay() }, note), None)
        });
    }
}
