use bevy::prelude::*;
use marble_core::{Cell, Solver, format_moves};

use super::EXAMPLE;
use super::bench::Bench;
use crate::scene::board::{Pose, Stage};
use crate::scene::ghosts::Ghost;
use crate::ui::notices::Notices;

impl Bench {
    fn ghost_cells(&mut self) -> Vec<Cell> {
        let poses = self.all::<Pose, With<Ghost>>();
        let stage = self.get::<Stage>();
        poses
            .iter()
            .map(|pose| stage.grid.cells().find(|&it| stage.centre_of(it) == pose.at).unwrap())
            .collect()
    }

    fn best_move(&self) -> String {
        let answer =
            Solver::new().solve_from(self.session().level().board(), self.session().position());
        format_moves(&answer.route().unwrap()[..1])
    }
}

#[test]
fn a_nudge_stays_until_it_is_reached_and_leaves_no_mark_on_the_win() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(game.press("n").says("to stop here"));
    let goal = game.ghost_cells();
    assert_eq!(goal.len(), 1);
    while game.says("to stop here") {
        assert_eq!(game.ghost_cells(), goal);
        game.press(&game.best_move());
    }
    assert!(game.moves().len() > 1 && game.session().position().marble_on(goal[0]).is_some());
    assert!(game.get::<Notices>().texts().contains("That's it") && game.ghost_cells().is_empty());
    assert!(game.win().says("Perfect") && !game.says("Won with ghosts"));
}

#[test]
fn a_nudge_follows_the_player_off_the_route_and_gives_way_to_a_dead_end() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let goal = game.press("DLn").ghost_cells();
    assert_eq!(game.press("R").ghost_cells(), goal);
    let mut game = Bench::open("#.### #.R.# #.#O# #.###", &[]);
    assert!(game.press("n").says("The win is near"));
    assert!(game.press("LD").says("Dead end") && !game.says("The win is near"));
    assert!(game.press("\n").says("here."));
}

#[test]
fn a_nudge_can_name_a_pane() {
    assert!(Bench::open(r#"(rows: ["..R%.O"])"#, &[]).press("n").says("Break this pane first"));
}

#[test]
fn the_whole_route_is_acted_out_a_tilt_at_a_time_and_can_be_stepped_through() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(game.send("g").frames(5).says("9 moves to go") && game.settle().says("Move 9 of 9"));
    assert_eq!(game.press(".").ghost_cells(), [Cell::new(4, 6), Cell::new(5, 6)]);
    assert_eq!(game.press("\n").ghost_cells(), [Cell::new(4, 1), Cell::new(5, 1)]);
    assert!(game.click("step 5").press(",").says("Move 4 of 9") && game.moves().is_empty());
}

#[test]
fn a_bookmark_is_returned_to_in_one_step_and_kept_with_the_game() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(game.press("b").get::<Notices>().texts().contains("No bookmark"));
    assert_eq!(game.press("DLUm").press("zzzDU").press("b").moves(), "DLU");
    assert_eq!(game.press("z").moves(), "DU");
    let mut game = game.relaunch();
    assert_eq!(game.press("\n").press("y").moves(), "DLU");
    game.press("r~").click("bookmark-return").assert_drawn_as_in_session();
    assert!(game.press("RDRULU").says("Perfect") && !game.says("Won with ghosts"));
}

#[test]
fn a_bookmark_does_not_wash_out_ghosts_and_a_dead_end_before_it_can_be_rewound() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(game.press("h").press("hDLm").press("r").press("b").win().says("Won with ghosts"));
    let mut game = Bench::open("#.### #.R.# #.#O# #.###", &[]);
    assert!(game.press("RLDUm").press("r").press("b").says("Rewind 2 moves"));
    assert_eq!(game.press("\n").moves(), "RL");
}

#[test]
fn a_loss_shows_the_way_that_blue_went() {
    let mut game = Bench::open("B..O R...", &[]);
    assert_eq!(game.press("R").ghost_cells(), [Cell::new(0, 3)]);
    assert_eq!(game.press("z").ghost_cells(), []);
}

#[test]
fn a_dead_end_is_said_once_without_the_lesson_on_undoing() {
    let mut game = Bench::fresh();
    assert!(game.open_chapter("first-rolls").click("level 6").says("to take back"));
    let is_stuck = ["U", "D", "L", "R", "UL", "UR", "DL", "DR", "LU", "LD", "RU", "RD"]
        .iter()
        .any(|moves| game.press("r").press(moves).says("Dead end"));
    assert!(is_stuck && !game.says("to take back"));
}
