//! Dialogs, the focus, navigation and jobs, which every screen relies on.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::EXAMPLE;
use super::bench::Bench;
use crate::locale::say;
use crate::model::screens::Screen;
use crate::scene::board::Look;
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::{Focus, Id, Role, Spoken, UiControl};
use crate::ui::waiting::wait_for;

#[test]
fn copy_paste_the_view_and_a_dropped_file_stop_at_a_dialog() {
    let mut game = Bench::open(EXAMPLE, &[]);
    assert_eq!(game.press("D~v").command("c").settle().clipboard(), None);
    let path_buf = game.paste("R.O").folder.path().join("board.ron");
    game.app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    assert!(game.settle().says("Paused") && game.says("Close this dialog first"));
    assert_eq!((game.moves().as_str(), game.get::<Look>().flat), ("D", false));
}

#[test]
fn a_stroke_does_not_go_on_under_a_dialog() {
    let mut game = Bench::open("R.... ....O", &["--edit"]);
    game.point_at_cell(0, 1).mouse(Pressed);
    game.with_commands(|commands| {
        crate::ui::question::ask(commands, say!("editor"), say!("editor"), [])
    });
    assert_eq!(game.frames(2).point_at_cell(0, 4).mouse(Released).rows(), "R#... ....O");
}

#[test]
fn bevy_is_told_of_the_focus_and_enter_still_presses_once() {
    let mut game = Bench::fresh();
    game.click("Settings").press("DDDD");
    assert_eq!(game.focused(), "High contrast");
    assert_eq!(game.get::<InputFocus>().get(), game.get::<Focus>().current());
    assert!(game.press("\n").get::<Look>().high_contrast);
}

#[test]
fn every_control_has_an_id_of_its_own_a_role_and_a_spoken_label() {
    let ways: [&[&str]; 10] = [
        &[],
        &["Play"],
        &["Levels"],
        &["Levels", "chapter felt"],
        &["Daily"],
        &["Endless"],
        &["Editor"],
        &["My levels"],
        &["Settings"],
        &["Settings", "keys"],
    ];
    let games = ways.into_iter().map(|way| {
        let mut game = Bench::fresh();
        way.iter().for_each(|control| _ = game.click(control));
        game
    });
    for mut game in games.chain([Bench::open(EXAMPLE, &["--solution"])]) {
        let mut ids = game.all::<Id, With<UiControl>>();
        let nodes = game.all::<Spoken, With<UiControl>>();
        assert_eq!(nodes.len(), ids.len());
        for (Id(id), Spoken { role, label }) in ids.iter().zip(nodes) {
            assert!(role != Role::Unknown && !label.is_empty() && *id != label, "{id}");
        }
        ids.sort_by(|one, other| one.0.cmp(&other.0));
        assert_eq!(ids.windows(2).find(|pair| pair[0] == pair[1]), None);
    }
}

#[test]
fn the_way_back_leads_through_each_detour_in_turn() {
    let mut game = Bench::open("R.. ..O", &["--edit"]);
    game.stroke((1, 0), (1, 0)).press("t").press("RD").click("Watch a replay").click("This game");
    assert_eq!((*game.press("~").get::<Screen>(), game.moves().as_str()), (Screen::Play, "RD"));
    game.click("Watch a replay").click("This game").click("more").click("Play from here");
    assert_eq!(
        (*game.press("~").get::<Screen>(), game.rows().as_str()),
        (Screen::Editor, "R.. #.O")
    );
}

#[test]
fn a_name_is_shortened_by_its_width_and_not_its_length() {
    let shown = |letter: &str| {
        let pack = format!(r#"Pack(levels: [(name: "{}", rows: ["R.O"])])"#, letter.repeat(40));
        let mut game = Bench::open(&pack, &[]);
        assert!(game.place_of_text(&letter.repeat(3)).width() <= 290.0);
        game.all::<Text, ()>()
            .into_iter()
            .find(|text| text.starts_with(&letter.repeat(3)))
            .unwrap()
            .0
    };
    assert_eq!(shown("i"), "i".repeat(40));
    assert!(shown("W").ends_with("W…") && shown("W").len() > 10);
}

#[test]
fn a_wait_whose_work_panics_ends_with_a_notice() {
    let mut game = Bench::fresh();
    game.with_commands(|commands| {
        wait_for(commands, say!("thinking"), |_| panic!("on purpose"), |_: In<()>| ())
    });
    assert!(game.settle().says("background failed") && !game.get::<Dialogs>().is_open());
}

#[test]
fn three_clicks_in_the_place_of_undo_take_back_three_moves() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let undo = game.press("DLURD").place_of("undo").center();
    assert_eq!(game.click_at(undo).click_at(undo).click_at(undo).moves(), "DL");
}
