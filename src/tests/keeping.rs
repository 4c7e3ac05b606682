//! Ways in which work could be lost, each through the screens.

use std::fs;

use bevy::prelude::KeyCode;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::bench::Bench;
use super::packs::pack_in;
use crate::model::saving::{Preferences, Saved};
use crate::model::screens::Screen;
use crate::platform::state::{Incoming, PageState};

const LEVEL: &str = r#"Level(name: "Old", rows: ["R..", "..O"])"#;
const PACK: &str =
    r#"Pack(name: "My pack", levels: [(name: "A", rows: ["R.O"]), (name: "B", rows: ["O.R"])])"#;

impl Bench {
    /// The file's draft is being resumed when the file turns out to hold `text`.
    fn resume_over(self, text: &str) -> Self {
        let Self { app, folder, .. } = self;
        drop(app);
        fs::write(folder.path().join("board.ron"), text).unwrap();
        let mut game = Self::launch(folder, &[]);
        game.click("Go on editing").change_outside(text, |game| game.says("The file has changed"));
        game
    }

    /// A second copy, on the same data.
    fn beside(&self) -> Self {
        let data = self.folder.path().join("data");
        Self::launch_on(tempfile::tempdir().unwrap(), &data, &[])
    }

    fn asks_to_close(&mut self) -> bool {
        let window = self.window();
        self.app.world_mut().write_message(WindowCloseRequested { window });
        !(0..4).any(|_| self.frames(1).app.should_exit().is_some())
    }

    pub fn wins(&self) -> usize {
        self.get::<Saved>().progress().wins()
    }
}

#[test]
fn a_draft_and_its_changed_file_are_both_kept_whichever_is_chosen() {
    let changed = LEVEL.replace("R..", ".R.");
    for (choice, rows, trashed) in [
        ("Keep both", "R.. #.O", ""),
        ("Keep my changes", "R.. #.O", "Level"),
        ("Keep the file's", ".R. ..O", "Discarded changes"),
    ] {
        let mut game = Bench::open(LEVEL, &["--edit"]);
        game.stroke((1, 0), (1, 0));
        let mut game = game.resume_over(&changed);
        assert!(
            game.focused() == "Keep both" && game.says("Your changes") && game.says("In the file")
        );
        assert_eq!(game.click(choice).save().rows(), rows);
        assert_eq!(
            fs::read_to_string(game.file()).unwrap() == changed,
            choice != "Keep my changes"
        );
        assert_eq!(game.own("old.ron").exists(), choice == "Keep both");
        assert!(game.relaunch().click("My levels").click("trash").says(trashed));
    }
}

#[test]
fn a_draft_of_a_pack_outlasts_a_change_to_its_file() {
    let mut game = Bench::open(PACK, &["--edit"]);
    game.press(".");
    let mut game = game.resume_over(&PACK.replace("\"A\"", "\"C\""));
    assert_eq!(game.press("\n").save().order(), "BA");
    assert_eq!(
        [game.file(), game.own("my-pack.ron")].map(|it| pack_in(it).levels()[0].name().to_owned()),
        ["C", "B"]
    );
}

#[test]
fn a_draft_of_a_file_in_utf_16_is_resumed_and_saved_without_a_question() {
    let game = Bench::fresh();
    let file = game.file();
    fs::write(
        &file,
        Vec::from_iter(format!("\u{feff}{LEVEL}").encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    let mut game = Bench::launch(game.folder, &[file.to_str().unwrap(), "--edit"]);
    game.stroke((1, 0), (1, 0));
    assert_eq!(game.relaunch().press("\n").save().rows(), "R.. #.O");
}

#[test]
fn a_level_of_a_pack_is_resumed_in_its_pack_and_a_new_one_joins_it() {
    let mut game = Bench::open(PACK, &["--edit"]);
    game.click("place 2").click("Edit").stroke((0, 1), (0, 1));
    let mut game = game.relaunch();
    game.press("\n").save().click("new-level").paste("R..O").settle().save();
    let rows = Vec::from_iter(
        pack_in(game.file()).levels().iter().flat_map(|it| it.board().grid().to_rows()),
    );
    assert_eq!(rows, ["R.O", "O#R", "R..O"]);
    assert_eq!(game.own("").read_dir().unwrap().count(), 0);
    assert!(!game.relaunch().says("unsaved draft"));
}

#[test]
fn a_strangers_pack_of_the_same_name_replaces_nothing_and_an_edition_can_be_brought_back() {
    let mut game = Bench::fresh();
    game.receive(PACK).receive(&PACK.replace('.', ".."));
    assert!(!game.says("Replace mine") && game.own("my-pack-2.ron").exists());
    assert_eq!(game.receive(&PACK.replace("O.R", "O#R")).focused_id(), "back");
    game.click("Replace mine").press("~~").click("My levels").click("Undo delete");
    assert_eq!(pack_in(game.own("my-pack-3.ron")).levels()[1].board().grid().to_rows(), ["O.R"]);
}

#[test]
fn ones_own_export_cannot_replace_its_newer_source() {
    let mut game = Bench::fresh();
    game.receive(PACK)
        .click("Edit")
        .click("Export")
        .click("export-anyway")
        .press("~")
        .paste("R..O")
        .settle()
        .save();
    let sent = fs::read_to_string(game.exported("my-pack.ron")).unwrap();
    assert!(game.receive(&sent).says("You made this pack") && !game.says("Replace mine"));
}

#[test]
fn a_second_copy_is_not_offered_a_live_draft_and_undoes_no_setting() {
    let mut first = Bench::fresh();
    first.click("Editor").stroke((2, 2), (2, 5));
    let mut second = first.beside();
    assert!(!second.says("unsaved draft") && !second.click("My levels").says("Unsaved draft"));
    second.app.world_mut().resource_mut::<Preferences>().volume = 10;
    first.app.world_mut().resource_mut::<Preferences>().flat_view = true;
    second.settle();
    first.settle();
    let mut third = first.relaunch();
    assert!(third.says("unsaved draft"));
    assert!(third.get::<Preferences>().volume == 10 && third.get::<Preferences>().flat_view);
}

#[test]
fn missing_progress_is_restored_from_its_backup() {
    let mut game = Bench::open("R.O", &[]);
    game.press("R");
    let Bench { app, folder, .. } = game;
    drop(app);
    fs::remove_file(folder.path().join("data/progress.ron")).unwrap();
    let mut game = Bench::launch(folder, &[]);
    assert!(game.get::<crate::ui::notices::Notices>().texts().contains("restored from its backup"));
    game.press("\n");
    assert_eq!(game.relaunch().wins(), 1);
}

#[test]
fn playing_on_from_a_won_replay_leaves_the_last_move_and_keeps_the_bookmark() {
    let mut game = Bench::open("R. .O", &[]);
    game.press("D");
    game.app.world_mut().resource_mut::<crate::model::game::Game>().set_bookmark();
    game.paste(r#"Replay(level: (rows: ["R.", ".O"]), moves: "RD")"#).hit(KeyCode::End);
    game.click("more").click("Play from here");
    assert_eq!(
        (&*game.moves(), game.wins(), game.session().bookmark().map(<[_]>::len)),
        ("R", 0, Some(1))
    );
    assert_eq!(game.press("D").wins(), 1);
}

#[test]
fn a_draft_that_cannot_be_written_is_not_called_kept_and_closing_asks() {
    let mut game = Bench::open("R.O", &["--edit"]);
    let data = game.folder.path().join("data");
    fs::write(&data, "in the way").unwrap();
    assert!(game.stroke((0, 1), (0, 1)).save().says("Not saved:") && !game.says("kept as a draft"));
    assert!(game.get::<PageState>().has_unwritten_work && game.asks_to_close());
    assert_eq!(game.settle().focused(), "Try again");
    fs::remove_file(&data).unwrap();
    assert!(!game.asks_to_close() && !game.settle().get::<PageState>().has_unwritten_work);
    assert_eq!(game.relaunch().press("\n").rows(), "R#O");
}

#[test]
fn progress_does_not_say_where_a_pack_from_elsewhere_lies() {
    let mut game = Bench::open(PACK, &[]);
    game.press("\n");
    let (level, origin) = game.get::<Saved>().progress().last_played().unwrap();
    assert_eq!(level.name(), "A");
    assert!(origin.starts_with("Pack recent-packs/"), "{origin}");
}

#[test]
fn a_level_removed_from_a_pack_is_restored_from_the_trash() {
    let mut game = Bench::open(PACK, &["--edit"]);
    game.click("place 2").click("Remove from the pack").save().press("~");
    game.click("trash").click("B").click("Restore");
    assert!(fs::read_to_string(game.own("b.ron")).unwrap().contains("O.R"));
    assert!(
        game.click("Empty the trash").focused_id() == "back"
            && game.click("trash-empty").says("waits here")
    );
}

#[test]
fn a_replay_pasted_in_an_editor_is_watched() {
    for text in [LEVEL, PACK] {
        let mut game = Bench::open(text, &["--edit"]);
        assert_eq!(
            *game.paste(r#"Replay(level: (rows: ["RO"]), moves: "R")"#).get::<Screen>(),
            Screen::Viewer
        );
        assert!(!game.press("~").says("not saved"));
    }
}

#[test]
fn everything_is_exported_and_imported_and_a_fresh_start_is_undone() {
    let (mut old, mut new) = (Bench::fresh(), Bench::fresh());
    let file = old.folder.path().join("all.zip");
    fs::write(old.own("a.ron"), LEVEL).unwrap();
    old.press("\nR");
    let mut old = old.relaunch();
    old.will_choose(&file)
        .click("Settings")
        .click("High contrast")
        .click("Your data")
        .click("data-export");
    new.will_choose(&file).click("Settings").click("Your data").click("Import…");
    assert!(new.wins() == 1 && new.own("a.ron").exists() && new.get::<Preferences>().high_contrast);
    assert_eq!(
        (new.saved_replays().len(), new.click("Your data").click("afresh").focused_id()),
        (1, "back")
    );
    new.click("afresh");
    let mut new = new.relaunch();
    assert_eq!(new.wins(), 0);
    new.click("Settings").click("Your data").click("afresh-undo");
    assert_eq!(new.relaunch().wins(), 1);
}

#[test]
fn a_win_and_the_press_that_leaves_it_in_one_frame_leave_no_game_unfinished() {
    let mut game = Bench::fresh();
    game.press("\n").press("R").press("\n").press("R");
    let level = game.session().level().clone();
    assert!(!game.press("D\n").get::<Saved>().progress().has_unfinished(&level));
    assert_eq!(game.wins(), 2);
}

#[test]
fn a_sketch_that_is_pasted_or_generated_over_goes_to_the_trash() {
    let ways: [fn(&mut Bench) -> &mut Bench; 2] = [
        |game| game.paste(LEVEL),
        |game| game.click("Assists").click("Generate boards").click("candidate 1"),
    ];
    for replace in ways {
        let mut game = Bench::fresh();
        let sketch = game.click("Editor").stroke((2, 2), (2, 5)).rows();
        replace(&mut game).assert_says("Your unsaved sketch is in the trash").save();
        let mut game = game.relaunch();
        game.click("My levels").click("trash").click("item 0").click("Restore");
        assert_eq!(game.relaunch().press("\n").rows(), sketch);
    }
}

#[test]
fn details_apply_as_they_are_typed_with_one_step_for_each_field() {
    let mut game = Bench::open(LEVEL, &["--edit"]);
    game.click("Details").click("Name").type_on("N").frames(2).type_on("ew").settle();
    // The last letters come in the same frame as Escape.
    game.click("Hint").type_on("Go").frames(2).type_on(" on").press("~");
    let words = |game: &Bench| [game.sketch().name, game.sketch().hint];
    assert_eq!(words(&game), ["OldNew", "Go on"]);
    assert_eq!(words(game.press("z")), ["OldNew", ""]);
    assert_eq!(words(game.press("z")), ["Old", ""]);

    game.click("Details").click("Hint").type_on("Back").hear_of(Incoming::Back).settle();
    assert_eq!(words(&game), ["Old", "Back"]);
    game.click("Details").click("Name").type_on("Reloaded").frames(3).settle();
    assert_eq!(words(game.relaunch().press("\n")), ["OldReloaded", "Back"]);
}

#[test]
fn a_kill_just_after_saving_reports_no_unsaved_changes() {
    for (text, change) in [(LEVEL, "L\n"), ("R.. ..O", "L\n"), (PACK, ".")] {
        let mut game = Bench::open(text, &["--edit"]);
        let drafts = game.press(change).folder.path().join("data/drafts");
        let is_a_draft = |path: &std::path::PathBuf| !path.to_string_lossy().contains(".marble-");
        let draft =
            drafts.read_dir().unwrap().map(|it| it.unwrap().path()).find(is_a_draft).unwrap();
        let (bytes, written) =
            (fs::read(&draft).unwrap(), draft.metadata().unwrap().modified().unwrap());
        game.save();
        let Bench { app, folder, .. } = game;
        drop(app);
        fs::write(&draft, bytes).unwrap();
        fs::File::options().append(true).open(&draft).unwrap().set_modified(written).unwrap();
        Bench::launch(folder, &[]).assert_does_not_say("unsaved draft");
        assert!(!draft.exists(), "{text}");
    }
}
