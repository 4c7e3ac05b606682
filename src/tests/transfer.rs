//! Exports and imports, and what every file that leaves the game may hold.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use marble_store::{DataFolder, FileName};

use super::bench::Bench;
use super::nothing_lost::flaky::Flaky;

const LEVEL: &str = "// Hush.\nLevel(name: \"Old\", rows: [\"R..\", \"..O\"])";
const PACK: &str = "// Hush.\nPack(name: \"Two\", levels: [\n// Hush.\n(name: \"A\", rows: [\"R.O\"]), (name: \"B\", rows: [\"O.R\"])])";

/// The name and the text of a file, or of each file in it if it is a zip.
fn texts_in(file: &Path) -> Vec<(String, String)> {
    let (name, bytes) = (file.display().to_string(), fs::read(file).unwrap());
    let Ok(mut zip) = zip::ZipArchive::new(std::io::Cursor::new(&bytes)) else {
        return vec![(name, String::from_utf8_lossy(&bytes).into_owned())];
    };
    let entry = |index| {
        let entry = zip.by_index(index).unwrap();
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        (name.clone(), name + &std::io::read_to_string(entry).unwrap())
    };
    (0..zip::ZipArchive::new(std::io::Cursor::new(&bytes)).unwrap().len()).map(entry).collect()
}

#[test]
fn no_file_that_leaves_the_game_has_a_path_or_a_comment_of_an_outside_file() {
    let mut game = Bench::fresh();
    let outside = game.folder.path().join("private-folder");
    fs::create_dir(&outside).unwrap();
    let [level, pack] = [("level.ron", LEVEL), ("pack.ron", PACK)].map(|(name, text)| {
        fs::write(outside.join(name), text).unwrap();
        outside.join(name).to_str().unwrap().to_owned()
    });
    game.paste(&level).press("RD").click("watch-a-replay").click("replay-this-game");
    for format in ["export-gif", "export-png"] {
        game.click("more").click("export").click(format);
    }
    game.paste(&pack).press("\nR").press("~").click("levels").click("results-send").type_in("Kim");
    game.press("~")
        .click("edit")
        .click("Export")
        .click("export-anyway")
        .press("~")
        .press(".")
        .paste(&level);
    game.click("place 1").click("Edit").stroke((0, 1), (0, 1)).paste(&level).stroke((1, 0), (1, 0));
    let mut game = game.relaunch();
    let drafts = game.folder.path().join("data/drafts");
    let damaged = format!("(\n    version: 3,\n    file: {level:?},\n    file_text: \"// Hush.");
    fs::write(drafts.join("1.ron"), damaged).unwrap();
    let export = game.exported("all.zip");
    game.press("~").export_to(&export);

    let files = fs::read_dir(game.exported("")).unwrap().map(|it| it.unwrap().path());
    let texts = Vec::from_iter(files.flat_map(|file| texts_in(&file)));
    for kind in [".gif", ".png", "two.ron", "results", "replays/", "progress.ron"] {
        assert!(texts.iter().any(|it| it.0.contains(kind)), "no {kind} was made");
    }
    assert_eq!(texts.iter().filter(|it| it.0.starts_with("drafts/")).count(), 4);
    assert!(texts.iter().any(|it| it.1.contains("\"#.O\"")), "the draft's board is missing");
    let folder = game.folder.path().file_name().unwrap().to_str().unwrap();
    for (name, text) in texts {
        for secret in [folder, "private-folder", "Hush"] {
            assert!(!text.contains(secret), "{name} has {secret}: {text}");
        }
    }
}

/// A game with a win and a level, and its export.
fn exported() -> (Bench, std::path::PathBuf) {
    let mut game = Bench::fresh();
    let file = game.folder.path().join("all.zip");
    fs::write(game.own("old.ron"), LEVEL).unwrap();
    game.press("\nR").press("~").click("main-menu").export_to(&file);
    (game, file)
}

#[test]
fn an_import_reports_only_what_it_added() {
    let ((_old, file), mut game) = (exported(), Bench::fresh());
    game.import_from(&file).assert_says("Imported 1 new or better win and 2 new files.");
    game.import_from(&file).assert_says("You already have every win and file");
}

#[test]
fn an_export_is_imported_by_its_pasted_path_by_a_drop_and_from_the_command_line() {
    let (_old, file) = exported();
    let path = file.to_str().unwrap();
    let (mut pasted, mut dropped, mut typed) = (Bench::fresh(), Bench::fresh(), Bench::fresh());
    pasted.paste(path);
    let window = dropped.window();
    dropped
        .app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf: file.clone() });
    let mut launched = Bench::launch(tempfile::tempdir().unwrap(), &[path]);
    for game in [&mut pasted, &mut dropped, &mut launched] {
        assert_eq!(game.settle().click("import-it").wins(), 1);
    }
    typed
        .click("Settings")
        .click("Your data")
        .click("data-import")
        .assert_says("paste the file's path");
    assert_eq!(typed.type_in(url::Url::from_file_path(&file).unwrap().as_str()).wins(), 1);
}

#[test]
fn a_file_that_is_no_whole_export_is_refused_in_plain_words() {
    let (mut game, file) = exported();
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    game.import_from(&file).assert_says("is cut short or damaged. Copy it again");
    let [level, absent] = ["old.ron", "absent.zip"].map(|it| game.own(it));
    game.import_from(level).assert_says("is not an export of Marble Escape. Choose the zip");
    game.import_from(absent).assert_says("there is no such file or folder");
}

#[test]
fn a_replaced_export_is_known_in_the_trash_and_restored_where_import_finds_it() {
    let (mut game, file) = exported();
    game.export_to(&file).click("My levels").click("trash").assert_says("Replaced export");
    game.click("all").click("Restore").assert_says("exports");
    assert!(game.exported("all.zip").exists());
    game.click("import-it").assert_says("You already have");
}

/// Presses `control`, and then Cancel while the storage holds the work up.
fn cancel(game: &mut Bench, storage: &Flaky, control: &str) {
    let place = game.click("Settings").click("Your data").place_of(control).center();
    game.point_at(place);
    storage.stall_at(FileName::new("levels/b.ron"));
    game.send("\n");
    while !storage.is_stalled() {
        game.frames(1);
    }
    game.frames(2).send("~").frames(3);
    storage.go_on();
    game.settle();
}

#[test]
fn cancel_stops_an_export_and_says_how_much_of_an_import_is_in() {
    let (storage, file) = (Flaky::default(), FileName::new("/elsewhere/all.zip"));
    let (data, mut game) = (DataFolder::new(storage.clone()), Bench::on(&storage));
    for name in ["a", "b", "c"] {
        data.add_own(name, LEVEL).unwrap();
    }
    game.export_to("/elsewhere/all.zip");
    let before = data.read_bytes(&file).unwrap();
    data.add_own("d", LEVEL).unwrap();
    cancel(&mut game, &storage, "data-export");
    game.assert_says("The export was cancelled");
    assert_eq!((data.read_bytes(&file).unwrap() == before, data.trash().len()), (true, 0));

    let storage = Flaky::default();
    let (data, mut game) = (DataFolder::new(storage.clone()), Bench::on(&storage));
    data.write(&file, marble_store::Mode::Create, &before).unwrap();
    cancel(game.will_choose(Path::new("/elsewhere/all.zip")), &storage, "data-import");
    game.assert_says("Cancelled, but a part is in: 0 new or better wins and 2 new files");
    assert_eq!(data.own_levels().len(), 2);
}
