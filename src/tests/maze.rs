//! The maze in the viewer, after a win and in the editor.

use bevy::prelude::*;
use marble_core::Cell;

use super::bench::Bench;
use crate::model::saving::Saved;
use crate::scene::board::{BoardMarble, Pose, Stage};
use crate::ui::interface::{Id, Spoken};

/// Right and Down win. Left is a detour, and Up or Down from there a dead end.
const FORK: &str = "#.### #.R.# #.#O# #.###";
const SUMMARY: &str = "5 positions: 2 lost, and 1 that every win passes.";

impl Bench {
    fn marble_of_the_maze(&mut self) -> Vec2 {
        let mut nodes = self.app.world_mut().query::<(&Id, &UiGlobalTransform)>();
        nodes.iter(self.app.world()).find(|it| it.0.0 == "maze marble").unwrap().1.translation
    }

    fn draws_red_at(&mut self, cell: Cell) -> bool {
        self.all::<Pose, With<BoardMarble>>()[0].at == self.get::<Stage>().centre_of(cell)
    }

    fn is_marked_as_shown(&self) -> bool {
        self.get::<Saved>().progress().was_shown(self.session().level())
    }

    fn speaks_of(&mut self, words: &str) -> bool {
        self.all::<Spoken, ()>().iter().any(|it| it.label.contains(words))
    }
}

#[test]
fn a_marble_travels_the_maze_as_the_replay_is_stepped_through() {
    let mut game = Bench::open(FORK, &["--solution"]);
    let end = game.assert_says(SUMMARY).marble_of_the_maze();
    let [start, middle] = ["r", "R"].map(|key| game.press(key).marble_of_the_maze());
    assert!(start.x < middle.x && middle.x < end.x, "{start} {middle} {end}");
    assert_eq!([start.y, middle.y], [end.y; 2]);
}

#[test]
fn keys_point_at_a_position_which_the_board_shows_and_moves_are_tried_from_it() {
    let mut game = Bench::open(FORK, &["--solution"]);
    game.press("r").click("maze").point_at(Vec2::ZERO).press("R");
    game.press("U").assert_says("This position is 2 moves from a win.");
    assert!(game.draws_red_at(Cell::new(1, 1)));
    assert_eq!(game.moves(), "");
    assert_eq!(game.press("\n").moves(), "L");
    game.press("D").assert_says("Going down is fatal");
    assert_eq!(game.press("\n").moves(), "");
    game.assert_drawn_as_in_session();
    assert!(game.speaks_of("Region 1. Positions: 2. Moves from the start: 1. It can be won."));
    game.press("~").assert_does_not_say("No way back").assert_says("Replay of");
}

#[test]
fn the_pointer_does_the_same_and_leaves_the_board_as_it_was() {
    let mut game = Bench::open(FORK, &["--solution"]);
    let passed = game.press("rR").click("maze").marble_of_the_maze();
    game.point_at(Vec2::ZERO)
        .press("r")
        .point_at(passed)
        .settle()
        .assert_says("Every win passes this position");
    assert!(game.draws_red_at(Cell::new(1, 3)));
    game.point_at(Vec2::ZERO).settle().assert_drawn_as_in_session();
    assert_eq!(game.click_at(passed).assert_says("Tilt the board").moves(), "R");
}

#[test]
fn after_a_win_it_has_every_move_that_was_tried_and_counts_as_being_shown() {
    let mut game = Bench::open(FORK, &[]);
    game.press("LDzzRD");
    assert!(!game.is_marked_as_shown());
    game.click("maze").assert_says("You saw 4 of 5 positions");
    assert!(game.is_marked_as_shown());
    game.press("~").assert_says("Perfect");
}

#[test]
fn before_a_win_it_is_shown_only_after_a_question() {
    let mut game = Bench::open(FORK, &["--moves", "LD"]);
    game.assert_does_not_say(SUMMARY).click("maze").assert_says("Spoiler");
    assert!(!game.is_marked_as_shown());
    assert!(game.click("spoiler-show").assert_says(SUMMARY).is_marked_as_shown());
}

#[test]
fn a_move_limit_is_said_not_to_count() {
    Bench::open(r#"(move_limit: 3, rows: ["R.O"])"#, &["--solution"])
        .click("maze")
        .assert_says("The move limit is not counted.");
}

#[test]
fn in_the_editor_it_follows_each_stroke() {
    let mut game = Bench::open(FORK, &["--edit"]);
    assert!(game.speaks_of(SUMMARY));
    assert!(game.stroke((1, 1), (1, 1)).settle().speaks_of("2 positions: 0 lost"));
}
