use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use marble_core::{Document, Help, format_moves};

use super::bench::Bench;
use crate::model::game::Game;
use crate::model::screens::Screen;

const PACK: &str = r###"Pack(name: "Two", levels: [
    (name: "Fork", hint: "Keep right.", rows: ["#.###", "#.R.#", "#.#O#", "#.###"]),
    (name: "Ways", rows: ["R...", ".##.", ".#O.", "..##", "#.##", "#..O"]),
])"###;

/// The friend's game, and the file that it has made.
fn sent(name: &str, play: fn(&mut Bench) -> &mut Bench) -> (Bench, PathBuf) {
    let mut game = Bench::open(PACK, &[]);
    play(game.press("\n")).press("~").click("levels").click("results-send").type_in(name);
    let file = fs::read_dir(game.exported("")).unwrap().next().unwrap().unwrap().path();
    (game, file)
}

fn stuck_and_then_through(game: &mut Bench) -> &mut Bench {
    game.press("LD").press("rn").press("RD").press("\nDRDR").press("r")
}

#[test]
fn results_hold_each_attempt_with_its_help_and_the_name_given() {
    let (_game, file) = sent("Kim", stuck_and_then_through);
    let Ok(Document::Results(results)) = Document::parse(&fs::read(file).unwrap()) else {
        panic!()
    };
    let attempts = results
        .attempts()
        .iter()
        .map(|it| format!("{} {} {}", it.level, format_moves(&it.moves), it.help.name()));
    assert_eq!(
        (results.player(), Vec::from_iter(attempts).join(", ").as_str()),
        ("Kim", "0 LD none, 0 RD idea, 1 DRDR none")
    );
}

#[test]
fn an_author_drops_several_results_watches_an_attempt_and_mends_the_level() {
    let friends = [sent("Kim", stuck_and_then_through), sent("", |game| game.press("LD"))];
    let mut game = Bench::fresh();
    fs::write(game.own("two.ron"), PACK).unwrap();
    let window = game.window();
    for (_, file) in &friends {
        game.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf: file.clone() });
    }
    for words in [
        "1 of 2",
        "Kim",
        "Player 2",
        "Move 2 was fatal",
        "Won in 2 moves",
        "Saw the idea",
        "down × 2",
    ] {
        assert!(game.settle().says(words), "{words}");
    }
    assert_eq!(*game.click("attempt 1").get::<Screen>(), Screen::Viewer);
    assert!(
        game.press("~").click("next-level").says("Skipped the idea") && !game.says("Older board")
    );
    game.click("edit").stroke((1, 0), (1, 0)).save().press("~").click("Back to the pack");
    game.assert_says("Older board, and no longer wins").assert_says("2 of 2");
    game.press("~").assert_says("Player 2");

    let mut game = game.relaunch();
    game.click("My levels").click("Two").click("Edit").assert_says("Kim").assert_says("Player 2");
    game.click("results")
        .click("results-sets")
        .click("results-remove 1")
        .assert_does_not_say("Kim")
        .assert_says("0 of 1");
    game.press("~~").click("trash").assert_says("Results");
}

#[test]
fn a_card_names_no_winner_whose_moves_fail_on_the_board_as_it_is_now() {
    for (row, is_named) in [("#.R.#", true), ("#R#.#", false)] {
        let mut game = Bench::fresh();
        fs::write(game.own("two.ron"), PACK.replace("#.R.#", row)).unwrap();
        game.paste(&results_of("Kim", &["RD"]));
        let mut game = game.relaunch();
        game.click("My levels").click("Two").click("Edit");
        assert_eq!(game.says("Kim"), is_named, "{row}");
    }
}

#[test]
fn watching_a_lost_game_counts_as_seeing_the_idea() {
    let mut game = Bench::open(r#"(rows: ["B.O", "R.."])"#, &[]);
    assert_eq!(game.press("R").get::<Game>().help(), Help::None);
    game.click("watch-a-replay").click("replay-this-game").press("~");
    assert_eq!(game.get::<Game>().help(), Help::Idea);
}

#[test]
fn a_game_is_shared_in_one_press_won_or_stuck_and_can_be_kept() {
    let mut game = Bench::open(PACK, &[]);
    let stuck = game.press("\nLD~").click("share-this-game").clipboard().unwrap();
    assert_ne!(game.press("~r").win().click("share-this-game").clipboard().unwrap(), stuck);
    let mut author = Bench::fresh();
    author.paste(&stuck).click("more").click("keep-replay");
    assert!(author.saved_replays()[0].contains("\"LD\""));
}

#[test]
fn a_packs_level_is_continued_in_its_pack_and_help_seen_before_is_still_told() {
    let mut game = Bench::fresh();
    game.receive(PACK).press("\n").press("n").press("~").click("levels");
    game.press("\n").press("L");
    let mut game = game.relaunch();
    game.press("\n").press("zRD").click("Next level");
    assert_eq!(game.session().level().name(), "Ways");
    game.press("~").click("levels").click("results-send").type_in("Kim");
    let file = fs::read_dir(game.exported("")).unwrap().next().unwrap().unwrap().path();
    let Ok(Document::Results(results)) = Document::parse(&fs::read(file).unwrap()) else {
        panic!()
    };
    let attempts = results.attempts().iter().map(|it| (format_moves(&it.moves), it.help.name()));
    assert_eq!(Vec::from_iter(attempts), [("L".into(), "idea"), ("RD".into(), "idea")]);
}

fn results_of(player: &str, attempts: &[&str]) -> String {
    let attempts = attempts.iter().map(|it| format!(r#"(level: 1, moves: "{it}", help: "none"),"#));
    format!(
        "Results(version: 3, player: {player:?}, attempts: [{}], pack: {PACK})",
        String::from_iter(attempts)
    )
}

#[test]
fn a_second_file_from_one_player_adds_only_what_is_new() {
    for (name, again) in [("Kim", " kim"), ("", "")] {
        let mut game = Bench::fresh();
        game.paste(&results_of(name, &["LD", "R"])).paste(&results_of(again, &["LD", "RD"]));
        game.assert_says("1 of 1").assert_says("down × 1").assert_does_not_say("Stopped after");
        game.paste(&results_of("", &["RD"])).assert_says("2 of 2");
    }
}

#[test]
fn every_attempt_of_a_class_is_listed() {
    let mut game = Bench::fresh();
    for pupil in 1..=20 {
        game.paste(&results_of(&format!("Pupil {pupil}"), &["LD"; 12]));
    }
    game.assert_says("Attempts 1 to 50 of 240");
    (0..4).for_each(|_| _ = game.click("next-page"));
    game.assert_says("Attempts 201 to 240 of 240").assert_says("Pupil 20");
}
