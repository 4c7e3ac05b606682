//! The choice of replays for a level.

use bevy::prelude::*;
use marble_core::{Answer, Level, Replay};

use super::watch;
use crate::game::{Game, Origin};
use crate::jobs::solver;
use crate::question::{self, Choice};
use crate::saving::Saved;
use crate::screen::Screen;
use crate::theme::{Icon, clipped};
use crate::waiting::wait_for;

/// Offers the game just played, if there is one, the player's best, and the optimal solution.
pub fn offer_replays(
    world: &mut World,
    level: &Level,
    origin: &Origin,
    just_played: Option<Replay>,
) {
    let best = world
        .resource::<Saved>()
        .progress()
        .best_moves(level)
        .and_then(|moves| Replay::new(level.clone(), &moves).ok());
    let watching = |symbol: Icon, text: &str, replay: Replay| {
        let origin = origin.clone();
        Choice::new(symbol, text, move |world| watch(world, replay.clone(), origin.clone()))
    };
    let best = best
        .filter(|best| Some(best) != just_played.as_ref())
        .map(|best| watching(Icon::Star, "My best", best));
    let just_played = just_played.map(|replay| watching(Icon::Play, "This game", replay));
    let (title, level, origin) = (clipped(level.name(), 24), level.clone(), origin.clone());
    let optimal = Choice::new(Icon::Eye, "Optimal solution", move |world| {
        let (level, origin) = (level.clone(), origin.clone());
        let show = Choice::new(Icon::Eye, "Show it", move |world| {
            watch_solution(world, level.clone(), origin.clone())
        });
        question::ask(
            world,
            "Spoiler ahead",
            "This gives the whole puzzle away.",
            [show.not_by_default()],
        );
    });
    question::ask(
        world,
        &title,
        "Which replay would you like to watch?",
        [just_played, best, Some(optimal)].into_iter().flatten(),
    );
}

fn watch_solution(world: &mut World, level: Level, origin: Origin) {
    wait_for(
        world,
        "Solving…",
        move |control, _| solution(&level, solver(control).solve(level.board())),
        |world, replay| {
            if *world.resource::<Screen>() == Screen::Play {
                world.resource_mut::<Game>().note_ghosts();
            }
            watch(world, replay, origin);
        },
    );
}

/// The replay for the solver's answer, or why there is none.
pub fn solution(level: &Level, answer: Answer) -> Result<Replay, String> {
    match answer {
        Answer::Solved(route) => Ok(Replay::lifting_the_limit(level.clone(), &route)),
        Answer::Unsolvable => {
            Err("there is no solution to show: the board cannot be won".to_owned())
        }
        Answer::GaveUp(reason) => Err(format!("no solution was found: {reason}")),
    }
}
