//! A reload, Continue and Back lead to where the player was.

use std::sync::Arc;

use marble_core::{Document, Solver, Status, format_moves};

use super::bench::Bench;
use crate::model::campaign::{Campaign, Chapter};
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::Saved;
use crate::model::screens::Screen;
use crate::platform::state::{Incoming, PageState};
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::workflows::drafts::offer_draft;

const PACK: &str = r###"Pack(name: "Sent", levels: [(name: "One", rows: ["R..", "##O"]), (name: "Two", rows: ["O..R"])])"###;

impl Bench {
    /// As a browser does: a new game on the same storage, which is told the last trail.
    fn reload(self) -> Self {
        let trail = self.get::<PageState>().trail.clone();
        let mut game = self.relaunch();
        game.hear_of(Incoming::Reloaded(trail)).settle();
        game
    }

    fn in_a_pack_that_was_sent() -> Self {
        let Ok(Document::Pack(pack)) = Document::parse(PACK.as_bytes()) else { panic!("no pack") };
        let mut game = Self::fresh();
        game.hear_of(Incoming::Link(pack.to_share_code().unwrap())).settle().press("\n").press("R");
        game
    }

    fn win_by_the_solver(&mut self) -> &mut Self {
        let answer = Solver::new().solve(self.session().level().board());
        self.press(&format_moves(answer.route().unwrap()))
    }

    fn screen_and_dialog(&self) -> (Screen, Option<Dialog>) {
        (*self.get::<Screen>(), self.get::<Dialogs>().top())
    }
}

#[test]
fn a_reload_returns_to_a_level_in_which_no_move_was_made() {
    let game = Bench::open("R..\n##O", &[]).reload();
    assert_eq!(game.session().level().board().grid().to_rows(), ["R..", "##O"]);
}

#[test]
fn the_titles_offer_of_a_draft_does_not_follow_a_player_who_was_returned_elsewhere() {
    let mut game = Bench::fresh();
    game.click("Editor").stroke((2, 2), (2, 5));
    let mut game = game.relaunch();
    game.click("Back").with_commands(|commands| {
        commands.run_system_cached_with(offer_draft, None);
        commands.trigger(Navigate::To(Destination::Map(None)));
    });
    assert_eq!(game.settle().screen_and_dialog(), (Screen::Map, None));
    assert!(game.relaunch().says("An unsaved draft"));
}

#[test]
fn a_reload_and_continue_stay_in_a_pack_that_was_sent() {
    let mut continued = Bench::in_a_pack_that_was_sent().relaunch();
    continued.press("\n");
    for mut game in [Bench::in_a_pack_that_was_sent().reload(), continued] {
        assert_eq!(game.moves(), "R");
        game.press("D").click("next-level").assert_says("Two");
        game.hear_of(Incoming::Back).settle();
        game.reload().assert_says("Send my results");
    }
}

#[test]
fn a_reload_and_continue_keep_the_way_back_from_a_lesson() {
    let chapters = Campaign::default().0;
    let with_a_lesson = |chapter: &Arc<Chapter>| {
        let index = (0..chapter.levels.len()).find(|&it| chapter.lesson_for(it).is_some())?;
        Some((Arc::clone(chapter), index))
    };
    let (chapter, index) = chapters.iter().find_map(with_a_lesson).unwrap();
    let mut game = Bench::fresh();
    let puzzle = Destination::level_of(Arc::clone(&chapter), index);
    game.with_commands(|commands| commands.trigger(Navigate::To(puzzle)))
        .settle()
        .press("n")
        .press("\n");
    let lesson = &chapter.levels[chapter.lesson_for(index).unwrap()];
    let mut game = game.reload();
    assert_eq!(game.session().level(), lesson);
    let first = Solver::new().solve(lesson.board()).route().unwrap()[0];
    game.press(&format_moves(&[first]));
    let mut game = game.relaunch();
    game.press("\n").press("r").win_by_the_solver().click("back-to-the-puzzle");
    assert_eq!(game.session().level(), &chapter.levels[index]);
}

#[test]
fn a_reload_on_an_endless_win_shows_that_win_and_counts_it_once() {
    let mut game = Bench::fresh();
    let won = game.click("endless").press("\n").win_by_the_solver().session().replay();
    let mut game = game.reload();
    assert_eq!((game.session().status(), game.session().replay()), (Status::Won, won.clone()));
    assert_eq!(game.get::<Saved>().progress().endless_wins("Gentle"), 1);
    assert_ne!(game.click("next-level").session().level(), won.level());
}

#[test]
fn a_reload_in_the_viewer_keeps_the_game_behind_it() {
    let mut game = Bench::open("R..\n##O", &[]);
    game.press("RD").click("watch-a-replay").click("replay-this-game");
    let mut game = game.reload();
    assert_eq!(game.screen_and_dialog(), (Screen::Viewer, None));
    assert_eq!(game.press("~").screen_and_dialog(), (Screen::Play, None));
    assert_eq!(game.moves(), "RD");
}

#[test]
fn a_trail_that_cannot_be_read_leaves_the_title() {
    for trail in ["", "[Levels(\"Pack ../x.ron\")]", "[Editing(\"/etc/hosts\")]", "[Play("] {
        let mut game = Bench::fresh();
        game.hear_of(Incoming::Reloaded(trail.to_owned())).settle();
        assert_eq!(game.screen_and_dialog(), (Screen::Title, None), "{trail}");
    }
}

#[test]
fn playing_a_won_daily_again_leaves_continue_to_the_campaign() {
    let mut game = Bench::fresh();
    game.click("daily").press("\n").win_by_the_solver().click("again").press("UL");
    assert_eq!(
        game.hear_of(Incoming::Back).settle().screen_and_dialog(),
        (Screen::Title, Some(Dialog::Daily))
    );
    assert_eq!(game.press("~").press("\n").session().level().name(), "First Tilt");
}

#[test]
fn back_from_an_endless_board_goes_to_the_choice_of_kinds() {
    let mut game = Bench::fresh();
    game.click("endless").press("\n").hear_of(Incoming::Back).settle();
    assert_eq!(game.screen_and_dialog(), (Screen::Title, Some(Dialog::Endless)));
}

#[test]
fn the_solution_of_a_level_just_won_is_no_spoiler() {
    let mut game = Bench::open("R..\n##O", &[]);
    game.press("RD").click("watch-a-replay").click("replay-optimal");
    assert_eq!(game.screen_and_dialog(), (Screen::Viewer, None));
}
