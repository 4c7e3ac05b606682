//! A board whose moves were shown stays marked until its next win, and that win is helped.

use super::bench::Bench;
use crate::model::saving::Saved;
use crate::model::screens::Screen;
use crate::scene::ghosts::Ghost;

const CORNER: &str = "R.. ##O";

impl Bench {
    /// The moves of the shortest win, and of the shortest without help.
    fn bests(&self) -> [Option<usize>; 2] {
        let (progress, level) = (self.get::<Saved>().progress(), self.session().level());
        [progress.shortest_win(level), progress.shortest_unaided_win(level)]
            .map(|it| Some(it?.len()))
    }
}

#[test]
fn a_solution_that_is_watched_and_then_typed_is_a_helped_win() {
    let mut game = Bench::fresh();
    game.open_chapter("first-rolls").press("g").click("spoiler-show");
    assert_eq!(*game.get::<Screen>(), Screen::Viewer);
    let mut game = game.relaunch();
    assert_eq!(game.press("\nR").assert_says("Helped").bests(), [Some(1), None]);
}

#[test]
fn so_is_a_win_after_someone_elses_replay_or_the_editors_route() {
    let ways: [fn(&mut Bench) -> &mut Bench; 3] = [
        |game| game.paste(r###"Replay(level: (rows: ["R..", "##O"]), moves: "RD")"###),
        |game| game.press("~").click("edit-a-copy").press("g"),
        |game| game.press("~").click("edit-a-copy").press("t").press("h").press("~"),
    ];
    for see_the_moves in ways {
        let mut game = Bench::open(CORNER, &[]);
        see_the_moves(&mut game);
        let file = game.file();
        assert_eq!(
            game.paste(file.to_str().unwrap()).leave_any_editor().press("RD").bests(),
            [Some(2), None]
        );
    }
}

impl Bench {
    /// A file that is pasted there opens for editing.
    fn leave_any_editor(&mut self) -> &mut Self {
        let file = self.file();
        if *self.get::<Screen>() == Screen::Editor {
            self.press("~").click("editor-leave").paste(file.to_str().unwrap());
        }
        self
    }
}

#[test]
fn a_restart_does_not_lift_the_mark() {
    let mut game = Bench::open(CORNER, &[]);
    game.press("R").press("h").press("h").press("r").assert_says("Helped");
    assert_eq!(game.press("RD").bests(), [Some(2), None]);
}

#[test]
fn after_a_helped_win_a_new_attempt_is_clean_and_help_is_closed() {
    for again in ["r", ""] {
        let mut game = Bench::open(CORNER, &[]);
        game.press("g").press(&format!("RD{again}"));
        if again.is_empty() {
            game.assert_says("Helped").click("Play again");
        }
        assert_eq!(game.all::<bevy::prelude::Transform, bevy::prelude::With<Ghost>>().len(), 0);
        game.assert_does_not_say("to go").assert_does_not_say("Helped");
        assert_eq!(game.press("RD").assert_says("Perfect").bests(), [Some(2), Some(2)]);
    }
}

#[test]
fn taking_back_the_last_move_of_a_helped_win_is_no_new_attempt() {
    for back in ["z", "rb"] {
        let mut game = Bench::open(CORNER, &[]);
        game.press("g").press("R").press("m").press("D").press(back);
        assert_eq!(game.press("D").assert_says("Helped").bests(), [Some(2), None], "{back}");
    }
}

#[test]
fn an_unaided_win_stays_so_and_a_copied_result_is_of_one_win() {
    let mut game = Bench::fresh();
    game.click("daily").press("\n");
    let level = game.session().level().clone();
    // Not every day's board has a longer win, and stored ones are not played again to be read.
    let longer = format!("{:?}", "L".repeat(99));
    let key = level.board().grid().to_rows().join("/");
    let wins = format!(
        "(version: 3, unfinished: {{}}, wins: {{{key:?}: (best: {longer}, without_ghosts: true)}})"
    );
    let stored = ron::from_str(&wins).unwrap();
    game.app.world_mut().resource_mut::<Saved>().merge(&stored);
    let par = game.press("g").win().moves().len();
    assert_eq!(game.bests(), [Some(par), Some(99)]);
    let copied = game.press("\n").click("copy-result").clipboard().unwrap();
    assert!(copied.contains(&format!("{par} moves")), "{copied}");
    assert!(copied.contains("help"), "{copied}");
}

#[test]
fn a_card_with_both_kinds_of_win_gives_both() {
    let mut game = Bench::open(r###"Pack(name: "One", levels: [(rows: ["R..", "##O"])])"###, &[]);
    game.press("\n").press("RLRD").press("r").press("h").press("RD").press("\n");
    game.assert_says("2, unaided 4").assert_says("1 unaided");
}
