use bevy::prelude::*;
use marble_core::{Cell, Solver, format_moves};

use super::EXAMPLE;
use super::bench::Bench;
use crate::model::campaign::Campaign;
use crate::scene::board::{Pose, Stage};
use crate::scene::ghosts::Ghost;
use crate::scene::ghosts::annotations::Annotation;
use crate::ui::notices::Notices;

impl Bench {
    pub fn ghost_cells(&mut self) -> Vec<Cell> {
        let poses = self.all::<Pose, Or<(With<Ghost>, With<Annotation>)>>();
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
fn help_goes_a_step_further_each_time_and_only_a_move_marks_the_win() {
    let mut game =
        Bench::open(r###"(hint: "Mind the corner.", rows: ["R..", "##.", "O.."])"###, &[]);
    assert!(game.press("n").says("Mind the corner.") && game.ghost_cells().is_empty());
    assert!(game.press("n").says("Next: Red") && game.says("count as helped"));
    assert!(game.win().says("Perfect") && !game.says("Helped"));
    assert!(game.press("r").press("n").press("n").press("n").says("Tilt right."));
    assert!(game.press("n").says("Preview") && !game.press("n").says("Preview"));
    assert!(game.win().says("Helped") && !game.says("Perfect"));
}

#[test]
fn help_shows_each_marble_that_matters_and_stays_until_it_is_done() {
    let mut game = Bench::open(r###"(rows: [".....", "..#B.", ".~..#", "..#.O", "...R#"])"###, &[]);
    let told = "Next: Red stops on the felt";
    game.press("n").assert_says(told);
    assert!(!game.ghost_cells().is_empty());
    while game.says(told) {
        game.press(&game.best_move());
    }
    assert!(game.notices().contains("That's it"), "{}", game.notices());
    assert_eq!(game.ghost_cells(), []);
}

#[test]
fn help_says_not_yet_of_what_would_lose_the_level_now() {
    let mut game = Bench::fresh();
    let campaign = Campaign::default();
    let not_yet =
        campaign.0.iter().flat_map(|it| &it.levels).find(|it| it.name() == "Not Yet").unwrap();
    game.paste(&not_yet.to_share_code())
        .press("n")
        .press("n")
        .assert_says("Not yet: the level is lost if steel");
}

#[test]
fn help_at_a_dead_end_rewinds_and_gives_the_next_stage_but_no_move() {
    let mut game = Bench::open("#.### #.R.# #.#O# #.###", &[]);
    game.press("LD").press("n").assert_says("Dead end");
    assert_eq!(game.press("n").assert_says("Next: Red").moves(), "L");
    game.win().assert_does_not_say("Helped");
}

#[test]
fn a_lesson_is_offered_with_the_idea_and_leads_back_to_the_game_as_it_was() {
    let mut game = Bench::fresh();
    let buffer = super::run::chapter("felt").levels.iter().position(|it| it.name() == "Buffer");
    game.play_level("felt", buffer.unwrap()).press("RD").press("n");
    assert_eq!(game.click("take-the-lesson").session().level().name(), "Hold On");
    game.win().click("back-to-the-puzzle");
    assert_eq!((game.session().level().name(), &*game.moves()), ("Buffer", "RD"));
}

#[test]
fn a_dead_end_is_explained_in_play_and_in_the_viewer() {
    let (level, reason) =
        (r####"(rows: [".R>.", "O###"])"####, "red needed to stop in the ring, and no longer can");
    let mut game = Bench::open(level, &[]);
    game.press("R")
        .assert_does_not_say(reason)
        .press("n")
        .assert_says(reason)
        .press("z")
        .assert_does_not_say(reason);
    Bench::open(level, &["--moves", "R"]).assert_says("Move 1 was fatal").assert_says(reason);
}

#[test]
fn someone_who_comes_by_a_link_is_told_the_goal_and_how_to_tilt_once() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.assert_says("keep the blue ones out").assert_says("to tilt");
    game.press("Dz").assert_does_not_say("to tilt");
    game.relaunch().paste("R.O").assert_does_not_say("Roll every red");
}

#[test]
fn a_piece_is_introduced_once_in_any_level_and_gives_its_rule_on_a_key_or_under_the_pointer() {
    let rule = "already touches it";
    let mut game = Bench::open(r#"Pack(levels: [(rows: ["R.%.O"]), (rows: ["R..%..O"])])"#, &[]);
    assert!(game.press("\n").says("New: Glass") && game.says(rule));
    assert!(!game.win().press("\n").says("New: Glass") && !game.says(rule));
    assert!(game.press("x").says(rule) && !game.press("x").says(rule));
    assert!(game.point_at(Vec2::new(640.0, 350.0)).says(rule));
    assert!(!game.point_at(Vec2::new(200.0, 350.0)).says(rule));
}

#[test]
fn watching_the_solution_after_a_win_does_not_relabel_it() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.win().click("watch-a-replay").click("replay-optimal");
    assert!(game.press("~").says("Perfect") && !game.says("Helped"));
    assert!(game.press("zz").win().says("Helped"));
}

#[test]
fn that_a_restart_can_be_undone_is_said_once() {
    let is_said = |game: &mut Bench| {
        game.press("Dr").get::<Notices>().texts().contains("brings the game back")
    };
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(is_said(&mut game) && !is_said(game.relaunch().press("\n")));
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
    assert!(game.press("RDRULU").says("Perfect") && !game.says("Helped"));
}

#[test]
fn a_bookmark_does_not_wash_out_ghosts_and_a_dead_end_before_it_can_be_rewound() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert!(game.press("h").press("hDLm").press("r").press("b").win().says("Helped"));
    let mut game = Bench::open("#.### #.R.# #.#O# #.###", &[]);
    assert!(game.press("RLDUm").press("r").press("bn").says("Rewind 2 moves"));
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
