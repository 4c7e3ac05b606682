//! Why a dead end is dead, found off the frame.

use marble_core::{DeadEnd, Position};
use marble_work::WhyDead;

use super::game::Game;
use super::screens::ScreenState;
use crate::platform::jobs::{Failed, Job, Jobs, updating};

/// A part of the state of a screen that gives reasons.
#[derive(Default)]
pub struct Reason {
    /// The game's id and the position.
    asked: Option<((u64, Position), Job)>,
    /// None until it has been found, and where none can be proved.
    pub found: Option<DeadEnd>,
}

impl Reason {
    /// Looks for the reason at `position`, and forgets any other. `own` picks this out of its screen.
    pub fn look_at<S: ScreenState>(
        &mut self,
        game: &Game,
        position: Option<&Position>,
        jobs: &Jobs,
        own: fn(&mut S) -> &mut Self,
    ) {
        let wanted = position.map(|position| (game.id(), position.clone()));
        if wanted.as_ref() != self.asked.as_ref().map(|(asked, _)| asked) {
            let ask = |wanted: (u64, Position)| {
                let question =
                    WhyDead { board: game.level().board().clone(), position: wanted.1.clone() };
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
