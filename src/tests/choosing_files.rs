use std::fs;
use std::path::Path;
use std::sync::Arc;

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

use super::bench::Bench;
use crate::platform::host::{Chosen, Host};

const TYPED: &str = "// Mine.\nLevel(name: \"Old\", rows: [\"R..\", \"..O\"])\n";

impl Bench {
    pub fn will_choose(&mut self, path: &Path) -> &mut Self {
        let chosen = Chosen::File(path.into());
        self.app.world_mut().resource_mut::<Host>().choose_file =
            Arc::new(move |_| Box::pin(std::future::ready(chosen.clone())));
        self
    }
}

#[test]
fn a_level_is_saved_elsewhere_with_its_comments_and_opened_from_there() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    let copy = game.folder.path().join("copy");
    game.stroke((1, 0), (1, 0)).will_choose(&copy).click("File").click("Save as…");
    let copy = copy.with_extension("ron");
    assert_eq!(
        [&copy, &game.file()].map(|it| fs::read_to_string(it).unwrap()),
        [&TYPED.replace("..O", "#.O"), TYPED]
    );
    assert!(game.click("File").click("New").says("8 × 8"));
    assert_eq!(game.will_choose(&copy).click("File").click("Open file…").rows(), "R.. #.O");
    assert!(
        fs::read(
            game.click("File").click("Export a picture").folder.path().join("data/exports/old.png")
        )
        .unwrap()
        .starts_with(b"\x89PNG")
    );
}

#[test]
fn without_a_dialog_the_player_is_told_and_can_type_a_path() {
    let mut game = Bench::fresh();
    fs::write(game.file(), TYPED).unwrap();
    assert!(game.click("Open file…").says("no file dialog"));
    let path = game.file();
    assert_eq!(
        game.command("a").frames(2).type_in(path.to_str().unwrap()).session().level().name(),
        "Old"
    );
}

#[test]
fn a_pasted_path_or_address_opens_its_file() {
    let mut game = Bench::fresh();
    for (name, is_address) in [("one two.ron", false), ("구슬 #2.ron", true)] {
        let path = game.folder.path().join(name);
        fs::write(&path, "R.O").unwrap();
        let address = url::Url::from_file_path(&path).unwrap();
        game.paste(&if is_address {
            format!("copy\n{address}\n")
        } else {
            format!("\"{}\"\n", path.display())
        });
        assert_eq!(format!("{}.ron", game.session().level().name()), name);
    }
    let absent = game.folder.path().join("absent.ron");
    assert!(game.paste(absent.to_str().unwrap()).says("no such file"));
}

#[test]
fn a_read_only_file_is_replaced_only_when_that_is_chosen() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    let mut permissions = game.file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.file(), permissions).unwrap();
    assert!(game.stroke((1, 0), (1, 0)).save().says("read-only"));
    assert_eq!(fs::read_to_string(game.file()).unwrap(), TYPED);
    assert!(fs::read_to_string(game.click("Replace it").file()).unwrap().contains("#.O"));
    assert!(game.file().metadata().unwrap().permissions().readonly());
}

#[test]
fn an_untitled_file_takes_the_name_of_its_level_and_the_author_is_remembered() {
    let mut game = Bench::open("R.O", &["--edit"]);
    assert!(game.save().own("untitled.ron").exists());
    game.describe("Name", "Short cut").describe("Author", "Us").save();
    assert!(game.own("short-cut.ron").exists() && !game.own("untitled.ron").exists());
    assert_eq!(game.relaunch().click("Editor").sketch().author, "Us");
}

#[test]
fn a_long_list_is_paged_searched_and_sorted() {
    let mut game = Bench::fresh();
    let folder = game.folder.path().join("data/replays");
    fs::create_dir_all(&folder).unwrap();
    for number in 1..=40 {
        let replay =
            format!("Replay(level: (name: \"Board {number}\", rows: [\"R.O\"]), moves: \"R\")");
        fs::write(folder.join(format!("{number:x}.ron")), replay).unwrap();
    }
    assert_eq!(game.click("Replays").click("sort").click("By name").focused(), "Board 1");
    assert_eq!(game.hit(KeyCode::PageDown).focused(), "Board 13");
    assert_eq!(game.hit(KeyCode::End).focused(), "Board 40");
    assert_eq!(game.hit(KeyCode::PageUp).focused(), "Board 25");
    assert_eq!(game.hit(KeyCode::Home).focused(), "Board 1");
    assert!(game.scroll(MouseScrollUnit::Line, Vec2::NEG_Y).settle().says("2 of 4"));
    assert!(
        game.command("f").settle().type_in("BOARD 37").says("Board 37") && !game.says("Board 1")
    );
    assert!(game.press("~").says("1 of 4"));
}

#[test]
fn a_file_that_is_chosen_after_cancel_is_left_alone_and_the_player_is_told() {
    let mut game = Bench::open("R.O", &["--edit"]);
    let (path, chosen) =
        (game.folder.path().join("late.ron"), std::sync::Arc::new(std::sync::Barrier::new(2)));
    let (file, wait) = (marble_store::FileName::from(&*path), chosen.clone());
    game.app.world_mut().resource_mut::<Host>().choose_file = std::sync::Arc::new(move |_| {
        wait.wait();
        Box::pin(std::future::ready(Chosen::File(file.clone())))
    });
    let save_as = game.click("file-menu").place_of("save-as").center();
    game.point_at(save_as).send("\n").frames(5).send("~").frames(5);
    chosen.wait();
    assert!(game.settle().says("after Cancel") && !path.exists());
}
