//! An author states an idea, and the editor says whether every win has it.

use bevy::prelude::*;

use super::bench::Bench;
use crate::ui::interface::Id;

const ROWS: &str = r########"rows: ["#######", "##.RR.#", "#..#..#", "#...#.#", "#O.#..#", "#..##.#", "#######"]"########;

fn editing(idea: &str) -> Bench {
    Bench::open(&format!("Level(idea: [{idea}], {ROWS})"), &["--edit"])
}

impl Bench {
    fn idea(&self) -> String {
        Vec::from_iter(self.sketch().idea.iter().map(ToString::to_string)).join("; ")
    }

    fn count_of(&mut self, id: &str) -> usize {
        self.all::<Id, ()>().iter().filter(|it| it.0 == id).count()
    }
}

#[test]
fn an_idea_is_picked_judged_mended_and_saved() {
    let mut game = editing("");
    game.click("idea").click("Red stops against another red").press("~");
    assert_eq!(game.idea(), "red stops against red");
    game.assert_says("Your idea can be skipped in 9 moves")
        .click("idea-show-the-skip")
        .assert_says("9 moves to go");
    assert_eq!(game.count_of("diamond"), 0);
    assert!(game.press("h").count_of("diamond") > 1, "one is in the legend");
    game.press("h")
        .click("assists")
        .click("assist-close")
        .click("candidate 1")
        .assert_says("Every win has your idea");
    game.click("assists").click("assist-idle-walls").assert_says("Every win has your idea").save();
    let text = std::fs::read_to_string(game.file()).unwrap();
    assert!(
        text.contains("version: 4") && text.contains(r#"idea: ["red stops against red"]"#),
        "{text}"
    );
}

#[test]
fn it_can_be_picked_from_a_test_run_of_a_board_that_has_no_win() {
    let mut game = Bench::open(r####"(rows: ["R.%.", "###.", "O#.."])"####, &["--edit"]);
    game.assert_says("It cannot be won: the ringed red");
    assert_eq!(game.count_of("resting place"), 5);
    game.press("t").press("R").press("t").click("idea").click("idea-from-test-run 1 there");
    assert_eq!(game.idea(), "red breaks glass at 1,3");
    assert_eq!(game.relaunch().press("\n").idea(), "red breaks glass at 1,3");
}

#[test]
fn a_test_run_is_not_told_of_a_board_that_has_changed_since() {
    let mut game = editing("");
    game.press("t").press("R").press("t").click("idea").assert_says("In your test run");
    game.press("~").click("turn").click("idea").assert_does_not_say("In your test run");
}

#[test]
fn its_cells_go_with_the_board_and_one_that_is_removed_is_reported() {
    let mut game = editing(r#""red stops at 2,3""#);
    assert_eq!(game.click("turn").idea(), "red stops at 3,6");
    assert_eq!(game.click("mirror").idea(), "red stops at 3,2");
    assert_eq!(game.click("grow-side U").idea(), "red stops at 4,2");
    game.click("shrink-side L").assert_says("has lost its cell: Red comes to rest");
    assert_eq!(game.press("z").idea(), "red stops at 4,2");

    let mut game =
        Bench::open(r#"(idea: ["red breaks glass at 1,3"], rows: ["R.%..O"])"#, &["--edit"]);
    assert_eq!(game.stroke((0, 2), (0, 3)).idea(), "red breaks glass at 1,4");
    game.click("tool").click("tool-select").stroke((0, 3), (0, 3));
    assert_eq!(game.stroke((0, 3), (0, 4)).idea(), "red breaks glass at 1,5");
}

#[test]
fn an_event_that_can_never_happen_is_reported() {
    editing(r#""blue breaks glass""#)
        .assert_says("No win can have this part of your idea: Blue breaks the glass.");
}

#[test]
fn the_other_shortest_solutions_are_stepped_through() {
    let mut game = Bench::open("R.. .#. ..O", &["--edit"]);
    let first_moves = [(); 3].map(|()| game.click("next-solution").ghost_cells());
    assert_ne!(first_moves[0], first_moves[1]);
    assert_eq!(first_moves[0], first_moves[2]);
}

#[test]
fn each_piece_is_told_by_what_it_does() {
    Bench::open(r####"(rows: ["R.%.O", "#~###"])"####, &["--edit"]).assert_says(
        "The pieces, in every win: Red breaks the glass. Felt: par is the same without it.",
    );
}

#[test]
fn export_warns_of_an_idea_that_can_be_skipped() {
    let pack = format!(r#"Pack(name: "One", levels: [(idea: ["red stops against red"], {ROWS})])"#);
    Bench::open(&pack, &["--edit"])
        .click("export")
        .assert_says("The idea of level 1 can be skipped in 9 moves");
}
