//! Lessons, twins and the Attic, and the marble run that wins build.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Cell, Level, Replay, Solver};
use marble_store::Change;

use super::bench::Bench;
use crate::model::campaign::{Campaign, Chapter, Kind};
use crate::model::navigation::Destination;
use crate::model::saving::{Preferences, Saved};
use crate::model::screens::Screen;
use crate::ui::interface::{Spoken, UiControl};

pub(super) fn chapter(id: &str) -> Arc<Chapter> {
    Campaign::default().0.into_iter().find(|it| it.id() == Some(id)).unwrap()
}

fn main_path() -> Vec<Level> {
    let campaign = Campaign::default();
    campaign.main_path().flat_map(|it| it.levels[..it.main_length()].to_vec()).collect()
}

impl Bench {
    pub fn play_level(&mut self, chapter_id: &str, index: usize) -> &mut Self {
        self.go(Destination::level_of(chapter(chapter_id), index)).settle()
    }

    fn having_won<'a>(levels: impl IntoIterator<Item = &'a Level>) -> Self {
        let mut game = Self::fresh();
        for level in levels {
            let route = Solver::new().solve(level.board()).route().unwrap().to_vec();
            let won = Change::won(&Replay::new(level.clone(), &route).unwrap(), false).unwrap();
            game.app.world_mut().resource_mut::<Saved>().record(won);
        }
        game.settle();
        game
    }
}

#[test]
fn a_lesson_is_marked_says_what_to_notice_when_help_opens_it_and_names_its_trick_once_won() {
    let felt = chapter("felt");
    let (puzzle, lesson) =
        (0..felt.levels.len()).find_map(|it| Some((it, felt.lesson_for(it)?))).unwrap();
    let trick = felt.levels[lesson].hint();
    let mut game = Bench::fresh();
    game.play_level("felt", lesson).assert_says("Lesson").assert_does_not_say(trick);
    game.play_level("felt", puzzle).press("n\n").assert_says(&format!("Notice this. {trick}"));
    game.win().assert_says(&format!("The trick: {trick}"));
    assert_eq!(*game.press("\n").session().level(), felt.levels[puzzle]);
}

#[test]
fn a_twin_is_offered_by_its_puzzle_shows_what_changed_and_leads_back_to_the_main_path() {
    let glass = chapter("glass");
    let Kind::Twin(first) = glass.kind(glass.main_length()) else { panic!("no twin") };
    let mut game = Bench::fresh();
    game.play_level("glass", first).win().click("try-the-twin").assert_says("Before: ");
    game.assert_says(&format!("{} again, with one cell changed", glass.levels[first].name()));
    game.win().assert_does_not_say("Before: ").press("\n");
    match first + 1 == glass.main_length() {
        true => assert_eq!(*game.get::<Screen>(), Screen::Map),
        false => assert_eq!(*game.session().level(), glass.levels[first + 1]),
    }
}

#[test]
fn whoever_won_all_of_the_last_release_keeps_every_star_and_continues_with_the_duets() {
    let released = include_str!("../../tests/campaign/released-levels.txt");
    let is_released = |level: &&Level| {
        let rows = level.board().grid().to_rows().join("/");
        released.lines().any(|line| line.split(' ').next() == Some(&rows))
    };
    let campaign = Campaign::default();
    let mut game =
        Bench::having_won(campaign.0.iter().flat_map(|it| &it.levels).filter(is_released));
    game.click("levels").assert_says("606 of ").assert_says("202 won").click("design comet");
    assert_eq!(game.get::<Preferences>().marble, "comet");
    let first_duet = chapter("all-together").levels.iter().find(|it| !is_released(it)).cloned();
    assert_eq!(*game.click("up-next").session().level(), first_duet.unwrap());
}

#[test]
fn only_the_chosen_board_shows_its_name_and_a_screen_reader_gets_them_all() {
    let mut game = Bench::fresh();
    game.press("\nR")
        .press("\nD~")
        .click("levels")
        .assert_says("Corner")
        .assert_does_not_say("First Tilt");
    game.press("L")
        .assert_says("First Tilt")
        .assert_says("Par 1  ·  Best 1")
        .assert_does_not_say("Corner");
    let told = Vec::from_iter(game.all::<Spoken, With<UiControl>>().into_iter().map(|it| it.label));
    for words in ["First Tilt: Par 1, Best 1", "Corner: Par 2", "On to Good company"] {
        assert!(told.iter().any(|it| it.starts_with(words)), "{words} in {told:?}");
    }
}

#[test]
fn arrows_reach_every_board_of_the_longest_chapter_in_any_window() {
    let last = chapter("all-together");
    for size in [Vec2::new(1280.0, 720.0), Vec2::new(800.0, 600.0), Vec2::new(360.0, 640.0)] {
        let mut game = Bench::fresh();
        game.resize(size).settle().go(Destination::Levels(last.clone(), Some(0))).settle();
        let mut reached = vec!["level 1".to_owned()];
        for next in 0..last.levels.len() {
            for key in ["U", "D", "L", "R"] {
                let from = reached.get(next).expect("a board that no arrow leads to").clone();
                game.app.world_mut().resource_mut::<crate::ui::interface::Focus>().move_to(&from);
                let id = game.frames(1).send(key).frames(1).focused_id().to_owned();
                reached.extend((id.starts_with("level ") && !reached.contains(&id)).then_some(id));
            }
        }
    }
}

#[test]
fn winning_only_the_last_level_shows_how_far_the_run_reaches() {
    let (levels, last) = (main_path(), chapter("all-together"));
    let mut game = Bench::having_won(&levels[..13]);
    game.play_level("all-together", last.main_length() - 1).win().press("\n");
    game.assert_says("The run reaches Good company").assert_does_not_say("is home");
    game.assert_says(&format!(
        "{} more wins will take your marble home, 6 of them",
        levels.len() - 14
    ));
    assert_eq!(*game.press("\n").session().level(), levels[13]);
}

#[test]
fn the_win_that_completes_the_main_path_brings_the_ending_which_can_be_skipped_and_seen_again() {
    let mut game = Bench::having_won(&main_path()[1..]);
    game.play_level("first-rolls", 0).win().send("\n").frames(5);
    game.assert_says("First rolls").assert_does_not_say("is home");
    game.send("~").frames(5).assert_says("Your marble is home");
    game.send("L\n").frames(5).assert_says("First rolls");
    game.app.world_mut().resource_mut::<Preferences>().reduced_motion = true;
    game.frames(5).assert_says("Your marble is home");
    assert_eq!(*game.click("to-the-map").click("to-the-finale").get::<Screen>(), Screen::Finale);
    assert_eq!(
        *game.play_level("first-rolls", 0).press("r").win().press("\n").get::<Screen>(),
        Screen::Play
    );
}

#[test]
fn the_board_keeps_its_place_across_the_window_as_the_card_of_a_win_comes() {
    for size in [Vec2::new(1280.0, 720.0), Vec2::new(800.0, 600.0), Vec2::new(1920.0, 1080.0)] {
        let mut game = Bench::having_won(&main_path()[..1]);
        let before =
            game.resize(size).settle().play_level("felt", 7).middle_of_cell(Cell::new(1, 1));
        let after = game.win().middle_of_cell(Cell::new(1, 1));
        assert!(after.distance(before) < 1.0, "{size}: {before} {after}");
    }
}
