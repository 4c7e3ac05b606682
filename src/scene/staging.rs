//! Puts the game on the stage: lays its board, and chooses a motion for each of its changes.

use bevy::prelude::*;

use super::animation::{Motion, Motions, Pace};
use super::board::{Stage, Transition};
use crate::engine::phase::Phase;
use crate::locale::{clipped, say};
use crate::model::game::{Game, GameChange, Origin};
use crate::model::places::{Place, place_of};
use crate::model::screens::{BoardUse, Screen};
use crate::ui::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameChange>()
        .add_systems(Update, show_changes.in_set(Phase::Stage).run_if(resource_exists::<Game>));
}

fn show_changes(
    mut game: ResMut<Game>,
    mut motions: ResMut<Motions>,
    mut shown: MessageWriter<GameChange>,
    mut laid: Local<u64>,
    mut was_playing: Local<bool>,
    screen: Res<Screen>,
    pace: Res<Pace>,
    stage: Option<Res<Stage>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let goes_on_playing =
        std::mem::replace(&mut *was_playing, screen.board_use() == BoardUse::Played)
            && *was_playing;
    // The editor lays its own board, which need not be playable.
    if std::mem::replace(&mut *laid, game.id()) != game.id()
        && screen.board_use() != BoardUse::Edited
    {
        let (named, place) = (game.level().place(), place_of(game.level(), &game.origin));
        if !named.is_empty() && Place::with_id(named).is_none() {
            notices.warn(say!("place-unknown", place = clipped(named, 40)));
        }
        let is_a_sequel = matches!(game.origin, Origin::Chapter(..) | Origin::Endless(_))
            && stage.is_some_and(|stage| {
                stage.place == place && stage.grid != *game.level().board().grid()
            });
        if goes_on_playing && is_a_sequel && !pace.reduced_motion && pace.speed.is_finite() {
            Transition::begin(&mut commands);
        }
        commands.insert_resource(Stage::new(game.level().board().grid().clone(), place));
    }
    for change in game.take_changes() {
        shown.write(change.clone());
        motions.push(match change {
            GameChange::Began(position) => Motion::Place(position),
            GameChange::Tilted(outcome) => Motion::Roll(outcome),
            GameChange::Blocked(direction) => Motion::Nudge(direction),
            GameChange::Undone(position, outcome) => Motion::Rewind(position, outcome),
            GameChange::Jumped(position) => Motion::Hop(position),
        });
    }
}
