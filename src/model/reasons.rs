//! Why a dead end is dead, found off the frame.

use marble_core::{DeadEnd, Direction, Replay};
use marble_work::WhyDead;

use super::game::Game;
use super::screens::ScreenState;
use crate::platform::jobs::{Failed, Job, Jobs, updating};

/// A part of the state of a screen that gives reasons.
#[derive(Default)]
pub struct Reason {
    /// The game's id, and the moves that lead to the dead end.
    asked: Option<((u64, Vec<Direction>), Job)>,
    /// None until it has been found, and where none can be proved.
    pub found: Option<DeadEnd>,
}

impl Reason {
    /// Looks for the reason after `moves`, and forgets any other. `own` picks this out of its screen.
    pub fn look_at<S: ScreenState>(
        &mut self,
        game: &Game,
        moves: Option<Vec<Direction>>,
        jobs: &Jobs,
        own: fn(&mut S) -> &mut Self,
    ) {
        let wanted = moves.map(|moves| (game.id(), moves));
        if wanted.as_ref() != self.asked.as_ref().map(|(asked, _)| asked) {
            let ask = |wanted: (u64, Vec<Direction>)| {
                let question =
                    WhyDead { game: Replay::as_far_as_possible(game.level().clone(), &wanted.1).0 };
                let keep =
                    updating(move |screen: &mut S, found: Result<Option<DeadEnd>, Failed>| {
                        own(screen).found = found.ok().flatten()
                    });
                (wanted, jobs.ask(question, keep))
            };
            *self = Self { asked: wanted.map(ask), found: None };
        }
    }
}
