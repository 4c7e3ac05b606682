//! Why a dead end is dead, found off the frame for as long as a screen asks.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{DeadEnd, Position};
use marble_work::WhyDead;

use super::game::Game;
use super::navigation::Leave;
use crate::platform::jobs::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestInquiry>()
        .add_observer(|_: On<Leave>, mut latest: ResMut<LatestInquiry>| latest.0 = None);
}

struct Inquiry {
    game: u64,
    position: Position,
    job: Job<Option<DeadEnd>>,
    reason: Option<DeadEnd>,
}

#[derive(Resource, Default)]
pub(super) struct LatestInquiry(Option<Inquiry>);

#[derive(SystemParam)]
pub struct Reasons<'w> {
    latest: ResMut<'w, LatestInquiry>,
    jobs: Res<'w, Jobs>,
}

impl Reasons<'_> {
    /// None until it has been found, and where none can be proved. Asking about no position ends the work.
    pub fn of(&mut self, game: &Game, position: Option<&Position>) -> Option<DeadEnd> {
        self.latest.0.take_if(|it| (it.game, Some(&it.position)) != (game.id(), position));
        let position = position?;
        let inquiry = self.latest.0.get_or_insert_with(|| {
            let question =
                WhyDead { board: game.level().board().clone(), position: position.clone() };
            Inquiry {
                game: game.id(),
                position: position.clone(),
                job: self.jobs.ask(question),
                reason: None,
            }
        });
        if let Some(Ok(found)) = inquiry.job.take() {
            inquiry.reason = found;
        }
        inquiry.reason.clone()
    }
}
