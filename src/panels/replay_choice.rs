//! The choice of replays for a level.

use bevy::prelude::*;
use marble_core::{Level, Replay};
use marble_work::Solve;

use crate::locale::{Words, clipped, say};
use crate::model::game::Origin;
use crate::model::level_words::shown_name;
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::model::opening::solution;
use crate::model::saving::Saved;
use crate::ui::interface::{Effect, OneShot};
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for_reply;

/// Offers the game just played, if there is one, the player's best, and the optimal solution.
pub fn offer_replays(
    In((level, origin, just_played)): In<(Level, Origin, Option<Replay>)>,
    saved: Res<Saved>,
    mut commands: Commands,
) {
    let watching = |symbol: Icon, words: Words, replay: Replay| {
        Choice::new(symbol, words, goes_to(Destination::Viewer(replay, origin.clone())))
    };
    let best = saved
        .progress()
        .shortest_win(&level)
        .and_then(|moves| Replay::new(level.clone(), &moves).ok())
        .filter(|best| Some(best) != just_played.as_ref())
        .map(|best| watching(Icon::Star, say!("replay-my-best"), best));
    let just_played =
        just_played.map(|replay| watching(Icon::Play, say!("replay-this-game"), replay));
    let title = say!("title-with-name", name = clipped(&shown_name(&level), 200));
    let watch_optimal = move |saved: Res<Saved>, mut commands: Commands| {
        let (shown, origin) = (level.clone(), origin.clone());
        let show_it = move |mut commands: Commands| {
            watch_solution(&mut commands, shown.clone(), origin.clone())
        };
        warn_of_spoiler(&mut commands, &level, &saved, show_it)
    };
    if just_played.is_none() && best.is_none() {
        return Effect::new(watch_optimal).run(&mut commands, ());
    }
    let optimal = Choice::new(Icon::Eye, say!("replay-optimal"), watch_optimal);
    let choices = [just_played, best, Some(optimal)].into_iter().flatten();
    question::ask(&mut commands, title, say!("replay-which"), choices);
}

/// Runs `show_it`, after a question if the level has not been won.
pub fn warn_of_spoiler<M>(
    commands: &mut Commands,
    level: &Level,
    saved: &Saved,
    show_it: impl OneShot<(), M>,
) {
    if saved.progress().shortest_win(level).is_some() {
        return Effect::new(show_it).run(commands, ());
    }
    let show = Choice::new(Icon::Eye, say!("spoiler-show"), show_it).not_by_default();
    question::ask(commands, say!("spoiler"), say!("spoiler-about"), [show]);
}

fn watch_solution(commands: &mut Commands, level: Level, origin: Origin) {
    wait_for_reply(
        commands,
        say!("solving"),
        Solve::start_of(level.board()),
        move |answer| solution(&level, answer),
        move |In(replay): In<Replay>, mut saved: ResMut<Saved>, mut commands: Commands| {
            saved.note_shown(replay.level());
            commands.trigger(Navigate::To(Destination::Viewer(replay, origin.clone())));
        },
    );
}
