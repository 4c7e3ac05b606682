//! A storage that is full or blocked, and a trash that can take nothing.

use std::fs;

use marble_store::{DataFolder, FileName, Mode};

use super::bench::Bench;
use super::nothing_lost::flaky::Flaky;
use crate::platform::state::Incoming;

const LEVEL: &str = r#"Level(name: "Old", rows: ["R..", "..O"])"#;
const EXPORT: &str = "/elsewhere/all.zip";

fn with_a_level() -> (Flaky, DataFolder) {
    let storage = Flaky::default();
    let data = DataFolder::new(storage.clone());
    data.add_own("old", LEVEL).unwrap();
    (storage, data)
}

impl Bench {
    pub fn export_to(&mut self, file: impl AsRef<std::path::Path>) -> &mut Self {
        self.will_choose(file.as_ref())
            .click("Settings")
            .click("Your data")
            .click("data-export")
            .press("~")
    }

    pub fn import_from(&mut self, file: impl AsRef<std::path::Path>) -> &mut Self {
        self.will_choose(file.as_ref())
            .click("Settings")
            .click("Your data")
            .click("data-import")
            .press("~")
    }

    /// So that the trash can take nothing.
    fn block_the_trash(&mut self) -> &mut Self {
        self.own("");
        fs::write(self.folder.path().join("data/trash"), "in the way").unwrap();
        self
    }
}

#[test]
fn an_outside_file_is_saved_over_without_the_trash_only_after_a_question() {
    let mut game = Bench::open(LEVEL, &["--edit"]);
    game.block_the_trash().stroke((1, 0), (1, 0)).save().assert_says("The trash cannot take it");
    assert_eq!((game.focused_id(), &*fs::read_to_string(game.file()).unwrap()), ("back", LEVEL));
    game.click("save-anyway").assert_says("Saved");
    assert_eq!(fs::read_to_string(game.file()).unwrap(), LEVEL.replace("..O", "#.O"));
}

#[test]
fn what_the_trash_has_no_room_for_can_be_deleted_for_good() {
    let (storage, data) = with_a_level();
    storage.condition().is_trash_full = true;
    let mut game = Bench::on(&storage);
    game.click("My levels").click("Old").click("Delete").assert_says("the disk is full");
    assert_eq!((game.focused_id(), data.own_levels().len()), ("back", 1));
    game.click("delete-for-good").assert_says("Deleted for good");
    assert_eq!((data.own_levels().len(), data.trash().len()), (0, 0));
}

#[test]
fn discarding_pasting_and_removing_ask_too() {
    let mut game = Bench::open(LEVEL, &["--edit"]);
    game.block_the_trash().stroke((1, 0), (1, 0));
    assert_eq!(game.paste("R.O").rows(), "R.. #.O");
    assert_eq!(game.click("replace-anyway").rows(), "R.O");
    game.press("~").click("editor-leave").click("unsaved-discard").click("delete-for-good");
    game.assert_says("Deleted for good").assert_does_not_say("Unsaved draft");

    let mut game = Bench::open(
        r#"Pack(levels: [(name: "A", rows: ["R.O"]), (name: "B", rows: ["O.R"])])"#,
        &["--edit"],
    );
    assert_eq!(game.block_the_trash().click("place 1").click("pack-remove").order(), "AB");
    assert_eq!(game.click("delete-for-good").order(), "B");
}

#[test]
fn an_export_has_the_win_and_the_replay_that_could_not_be_stored() {
    let storage = Flaky::default();
    storage.condition().is_full = true;
    let mut game = Bench::on(&storage);
    game.press("\nR").press("~").click("main-menu").export_to(EXPORT);
    storage.condition().is_full = false;
    let import = DataFolder::new(storage).read_export(&FileName::new(EXPORT)).unwrap();
    let elsewhere = DataFolder::new(Flaky::default());
    elsewhere.import_files(&import, &Default::default());
    assert_eq!((import.progress.wins(), elsewhere.saved_replays().len()), (1, 1));
}

#[test]
fn with_storage_blocked_an_import_can_be_played_and_exported_again() {
    let (old, data) = with_a_level();
    Bench::on(&old).press("\nR").press("~").click("main-menu").export_to(EXPORT);
    let (storage, file) = (Flaky::default(), FileName::new(EXPORT));
    storage.condition().is_blocked = true;
    let downloads = DataFolder::new(storage.clone());
    downloads.write(&file, Mode::Create, &data.read_bytes(&file).unwrap()).unwrap();

    let mut game = Bench::on(&storage);
    game.import_from(EXPORT)
        .assert_says("1 new or better win and 2 new files, but only until the game closes");
    assert_eq!(game.wins(), 1);
    game.export_to("/elsewhere/again.zip").click("My levels").click("Old").click("Play");
    assert_eq!(game.session().level().name(), "Old");
    let again = downloads.read_export(&FileName::new("/elsewhere/again.zip")).unwrap();
    assert_eq!(
        DataFolder::new(Flaky::default()).import_files(&again, &Default::default()).files,
        2
    );
}

#[test]
fn one_cause_gives_one_notice_that_says_what_is_at_risk() {
    let storage = Flaky::default();
    storage.condition().is_full = true;
    let mut game = Bench::on(&storage);
    game.press("\n").press("v").press("R");
    assert_eq!(
        game.notices(),
        "Your progress is not being saved: the disk is full. Make room on it. To keep it, export your data in Settings."
    );
    game.press("~").click("edit-a-copy").stroke((1, 2), (1, 2)).save();
    assert_eq!(game.notices(), "Not saved: the disk is full. Make room on it.");
}

#[test]
fn blocked_storage_is_told_of_once() {
    let storage = Flaky::default();
    storage.condition().is_blocked = true;
    let mut game = Bench::on(&storage);
    game.hear_of(Incoming::StorageBlocked)
        .assert_says("Your progress and levels are not being saved");
    assert_eq!(game.frames(400).press("\nR").notices(), "");
}

#[test]
fn the_trash_gives_the_date_of_each_earlier_version() {
    let mut game = Bench::open(LEVEL, &["--edit"]);
    game.stroke((1, 0), (1, 0)).save().press("~").click("editor-leave").click("trash");
    let year = jiff::ZonedDateTime::now().year();
    game.assert_says("Until ")
        .assert_says(&format!("{year}, "))
        .click("Old")
        .assert_says("In the trash since");
}
