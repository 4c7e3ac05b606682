//! The viewer tells the plan, and answers moves that the player tries.

use bevy::prelude::*;
use marble_core::{Cell, Replay, Solver};

use super::bench::Bench;
use crate::locale::plans;
use crate::model::campaign::Campaign;
use crate::model::saving::Saved;
use crate::scene::ghosts::annotations::Annotation;

/// Right breaks the glass, and Right again wins.
const PANE: &str = r#"(rows: ["R.%.O"])"#;
/// Right and Down win. Left wastes a move, and Down after it is fatal.
const FORK: &str = "#.### #.R.# #.#O# #.###";

#[test]
fn the_game_and_the_command_tell_every_plan_of_the_campaign_alike() {
    let mut solver = Solver::new();
    for level in Campaign::default().0.iter().flat_map(|it| &it.levels) {
        let plan = solver.plan(&Replay::unplayed(level.clone())).unwrap().unwrap();
        plan.stages.iter().for_each(|stage| assert_eq!(*plans::sentence(stage), stage.to_string()));
        plan.snag.into_iter().for_each(|snag| assert_eq!(*plans::snag(snag), snag.to_string()));
    }
}

#[test]
fn a_solution_is_told_stage_by_stage_with_its_ghosts_and_trails_and_no_chart() {
    let mut game = Bench::open(PANE, &["--solution"]);
    game.assert_says("Red falls in the hole.")
        .assert_says("Won in 2 moves")
        .assert_does_not_say("optimal")
        .assert_does_not_say("Moves left to win");
    game.hit(KeyCode::Home)
        .assert_says("Red breaks the glass, which opens the way.")
        .assert_says("Stage 1 of 2  ·  Every win has this");
    assert_eq!(game.ghost_cells(), [Cell::new(0, 1)]);
    game.press("R").assert_says("Red breaks the glass");
    assert_eq!(game.ghost_cells(), []);
    assert_eq!(
        game.all::<Mesh2d, (With<Annotation>, Without<crate::scene::board::Pose>)>().len(),
        1
    );
}

#[test]
fn playback_rests_at_the_end_of_a_stage() {
    let mut game = Bench::open(PANE, &["--solution"]);
    game.send("\n");
    while game.frames(1).moves() != "R" {}
    assert_eq!(game.frames(50).moves(), "R");
    assert_eq!(game.settle().moves(), "RR");
}

#[test]
fn a_move_that_is_tried_is_judged_and_one_press_returns() {
    let mut game = Bench::open(FORK, &["--solution"]);
    game.hit(KeyCode::Home).click("try-a-move");
    game.press("R").assert_says("Going right is as good as any move.");
    game.press("zL").assert_says("Going left makes the win longer by 1 move.");
    game.press("D").assert_says("Going down is fatal: red needed to stop in the ring");
    assert_eq!(game.press("\n").moves(), "");
    game.assert_drawn_as_in_session();
    assert_eq!(game.hit(KeyCode::End).moves(), "RD");
}

#[test]
fn the_better_move_is_hidden_until_it_is_found_or_asked_for() {
    let is_marked = |game: &Bench| game.get::<Saved>().progress().was_shown(game.session().level());
    let mut game = Bench::open(FORK, &["--moves", "LD"]);
    game.hit(KeyCode::Home)
        .assert_says("Move 1, left, wastes 1 move. Can you find a better move?")
        .assert_says("leaves the plan");
    assert_eq!((game.ghost_cells(), is_marked(&game)), (Vec::new(), false));
    game.click("show-better").assert_says("a better way: right").assert_says("That way, in");
    assert_eq!((game.ghost_cells(), is_marked(&game)), (vec![Cell::new(1, 3)], true));
    game.click("next-mistake").assert_says("Move 2, down, is fatal. Can you find");
    game.press("R").assert_says("as good as any").press("\n").assert_says("a better way: right");
}

#[test]
fn a_game_that_was_given_up_says_which_stage_it_never_reached() {
    Bench::open(PANE, &["--moves", "R"])
        .assert_says("It never came to stage 2: Red falls in the hole.");
}
