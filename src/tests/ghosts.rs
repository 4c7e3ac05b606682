use bevy::prelude::*;
use marble_core::{Cell, Solver};

use super::EXAMPLE;
use super::bench::Bench;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::scene::board::{Pose, Stage};
use crate::scene::ghosts::Ghost;

fn ghost_places(game: &mut Bench) -> Vec<Vec2> {
    game.all::<Pose, With<Ghost>>().iter().map(|pose| pose.at).collect()
}

#[test]
fn a_hint_rests_where_each_marble_would() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let places = ghost_places(game.press("h"));
    let stage = game.get::<Stage>();
    assert_eq!(places, [stage.centre_of(Cell::new(4, 6)), stage.centre_of(Cell::new(5, 6))]);
    assert_eq!(ghost_places(game.press("h")), []);
}

#[test]
fn ghosts_follow_the_player_off_the_route_and_are_never_stale() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(game.press("hDL").says("7 moves to go"));
    assert_eq!(ghost_places(game.send("R").frames(1)), []);
    let session = game.settle().session();
    let par = Solver::new().solve_from(session.level().board(), session.position()).par().unwrap();
    assert!(
        par > 7 && game.says(&format!("{par} moves to go")) && !ghost_places(&mut game).is_empty()
    );
}

#[test]
fn a_move_along_the_route_needs_no_new_search() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.send("DL").frames(1);
    assert!(
        matches!(game.get::<Advice>().outlook(game.get::<Game>()), Outlook::Route(route) if route.len() == 7)
    );
}

#[test]
fn a_dead_end_is_told_and_one_key_rewinds_to_the_last_winnable_position() {
    let mut game = Bench::open("#.#.# ..R.. #.#O# ..... #####", &[]);
    assert!(game.says("This board cannot be won"));
    let mut game = Bench::open("#.### #.R.# #.#O# #.###", &[]);
    assert!(game.press("RLDUn").says("Dead end") && game.says("Rewind 2 moves"));
    assert_eq!(game.press("\n").moves(), "RL");
    game.assert_drawn_as_in_session();
}

#[test]
fn that_too_few_moves_are_left_is_told_only_with_a_hint() {
    let mut game = Bench::open(r##"Level(move_limit: 2, rows: [".R.", "#.O"])"##, &[]);
    assert!(!game.press("L").says("Too few"));
    assert!(game.press("h").says("Too few"));
    assert_eq!(ghost_places(&mut game), []);
}
