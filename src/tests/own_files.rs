use std::fs;
use std::path::PathBuf;

use marble_core::Document;

use super::bench::Bench;

const TYPED: &str = "// Mine.\nLevel(\n    name: \"Old\",\n    rows: [\n        \"R..\", // top\n        \"..O\",\n    ],\n)\n";

impl Bench {
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("board.ron")
    }

    pub fn own(&self, name: &str) -> PathBuf {
        fs::create_dir_all(self.folder.path().join("data/levels")).unwrap();
        self.folder.path().join("data/levels").join(name)
    }

    /// As a text editor does: a new file, renamed over the old.
    pub fn change_outside(&mut self, text: &str, is_seen: impl Fn(&mut Self) -> bool) {
        self.change_file(self.file(), text, is_seen);
    }

    pub fn change_file(&mut self, file: PathBuf, text: &str, is_seen: impl Fn(&mut Self) -> bool) {
        fs::write(self.folder.path().join("new"), text).unwrap();
        fs::rename(self.folder.path().join("new"), file).unwrap();
        let seen = (0..1000).any(|_| {
            (std::thread::sleep(std::time::Duration::from_millis(20)), is_seen(self.settle())).1
        });
        assert!(seen, "the change never showed");
    }
}

#[test]
fn saving_keeps_the_comments_of_the_file_that_was_opened() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    game.stroke((1, 0), (1, 0)).save();
    assert_eq!(fs::read_to_string(game.file()).unwrap(), TYPED.replace("\"..O\"", "\"#.O\""));
    assert!(!game.relaunch().says("unsaved draft"));
}

#[test]
fn a_board_from_text_is_saved_under_a_new_name_and_over_no_other_level() {
    let mut game = Bench::open("R.O", &["--edit"]);
    fs::write(game.own("untitled.ron"), "another").unwrap();
    game.save();
    assert_eq!(
        [game.file(), game.own("untitled.ron")].map(|path| fs::read_to_string(path).unwrap()),
        ["R.O", "another"]
    );
    assert!(fs::read_to_string(game.own("untitled-2.ron")).unwrap().starts_with("Level("));
}

#[test]
fn a_change_made_outside_is_not_overwritten_without_asking() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    game.change_outside("Level(\n  rows: [\"R?O\"])", |game| {
        game.says("broken at line 2, column 12")
    });
    assert!(game.rows() == "R.. ..O" && game.save().says("changed outside"));
    assert!(
        fs::read_to_string(game.press("\n").file()).unwrap().contains("R?O")
            && game.own("old.ron").exists()
    );
}

#[test]
fn a_level_reloads_in_play_and_in_the_editor() {
    let mut game = Bench::open(TYPED, &[]);
    game.press("R").change_outside(&TYPED.replace("Old", "New"), |game| game.says("New"));
    game.change_outside("Level(", |game| game.says("broken at line 1"));
    assert_eq!(game.moves(), "R");
    game.change_outside("RB.O", |game| game.says("cannot be won"));
    game.assert_drawn_as_in_session();

    let mut game = Bench::open(TYPED, &["--edit"]);
    game.stroke((1, 0), (1, 0))
        .save()
        .change_outside(&TYPED.replace("R..", ".R."), |game| game.rows() == ".R. ..O");
    assert_eq!(game.press("z").rows(), "R.. #.O");
}

#[test]
fn a_draft_that_is_no_level_yet_is_offered_again() {
    let mut game = Bench::fresh();
    let drawn = game.click("Editor").stroke((2, 2), (2, 5)).rows();
    let mut game = game.relaunch();
    assert!(game.says("An unsaved draft"));
    assert_eq!(game.press("\n").rows(), drawn);
}

#[test]
fn the_frozen_draft_of_version_one_opens_whole() {
    let game = Bench::fresh();
    fs::create_dir_all(game.folder.path().join("data/drafts")).unwrap();
    fs::write(
        game.folder.path().join("data/drafts/7.ron"),
        include_str!("../../crates/marble-store/tests/samples/draft-1.ron"),
    )
    .unwrap();
    let mut game = game.relaunch();
    let sketch = game.press("\n").sketch();
    assert_eq!(
        (
            game.rows().as_str(),
            [sketch.name, sketch.author, sketch.note].join("/").as_str(),
            sketch.move_limit
        ),
        ("R.# ...", "a/b/c", Some(5))
    );
    assert_eq!(game.press("z").rows(), "R.O");
}

#[test]
fn own_levels_are_renamed_duplicated_deleted_and_restored_beside_a_broken_one() {
    let mut game = Bench::fresh();
    fs::write(game.own("a.ron"), TYPED).unwrap();
    fs::write(game.own("b.ron"), "Level(rows: [\"R?O\"])").unwrap();
    assert!(game.click("My levels").says("Broken at 1:16") && game.says("Old"));
    game.click("item 0").click("Rename").type_in("New").click("item 0").click("Duplicate");
    assert_eq!(
        fs::read_to_string(game.own("new-copy.ron")).unwrap(),
        TYPED.replace("Old", "New copy")
    );
    assert!(!game.click("item 0").click("Delete").own("a.ron").exists());
    assert_eq!(
        fs::read_to_string(game.click("Undo delete").own("a.ron")).unwrap(),
        TYPED.replace("Old", "New")
    );
    assert_eq!(game.click("item 0").click("Play").session().level().name(), "New");
}

#[test]
fn a_thousand_levels_are_listed_a_page_at_a_time() {
    let mut game = Bench::fresh();
    (0..1000).for_each(|number| fs::write(game.own(&format!("{number}.ron")), "R.O").unwrap());
    assert!(
        game.click("My levels").click("previous-page").says("84 of 84")
            && game.says("999")
            && !game.says("987")
    );
}

const PACK: &str = "// Ours.\nPack(\n    levels: [(name: \"A\", rows: [\"R.O\"]), (name: \"B\", rows: [\"O.R\"])],\n)\n";

#[test]
fn a_level_of_a_pack_reloads_though_the_pack_is_reordered() {
    let mut game = Bench::open(PACK, &[]);
    let reordered = r#"Pack(levels: [(name: "B", rows: ["O..R"]), (name: "C", rows: ["RO"]), (name: "A", rows: ["R.O"])])"#;
    game.click("level 2").change_outside(reordered, |game| game.says("1 of 3"));
    assert_eq!(game.session().level().board().grid().to_rows(), ["O..R"]);
    assert_eq!(game.press("L\n").session().level().name(), "C");
}

#[test]
fn a_level_of_a_folder_reloads_and_a_broken_neighbour_is_named() {
    let game = Bench::fresh();
    let [one, two] = ["1.ron", "2.ron"].map(|name| game.own(name));
    [&one, &two].iter().for_each(|path| fs::write(path, "R.O").unwrap());
    let folder = game.own("");
    let mut game = Bench::launch(game.folder, &[folder.to_str().unwrap()]);
    game.click("level 1").change_file(one, "RB.O", |game| game.says("cannot be won"));
    game.change_file(two, "Level(", |game| game.says("2.ron is broken at line 1"));
}

#[test]
fn a_pack_is_renamed_and_duplicated_with_its_comments() {
    let mut game = Bench::fresh();
    fs::write(game.own("a.ron"), PACK).unwrap();
    game.click("My levels")
        .click("item 0")
        .click("Rename")
        .type_in("Two")
        .click("item 0")
        .click("Duplicate");
    let named = |name: &str| PACK.replace("Pack(\n", &format!("Pack(\n    name: \"{name}\",\n"));
    let read = |file: &str| fs::read_to_string(game.own(file)).unwrap();
    assert_eq!(read("a.ron"), named("Two"));
    let copy = super::packs::pack_in(game.own("two-copy.ron"));
    assert!(
        read("two-copy.ron").starts_with("// Ours.")
            && copy.name() == "Two copy"
            && !copy.id().is_empty()
    );
}

#[test]
fn a_file_put_in_the_folder_is_listed_when_the_window_is_back_in_focus() {
    let mut game = Bench::fresh();
    fs::write(game.click("My levels").own("newcomer.ron"), "R.O").unwrap();
    let window = game.window();
    game.app.world_mut().write_message(bevy::window::WindowFocused { window, focused: true });
    assert!(game.frames(1).settle().says("newcomer"));
}

#[test]
fn a_draft_that_cannot_be_read_is_listed_with_the_cause() {
    for (text, cause) in
        [("(rows: [", "damaged (line 1"), ("(version: 5, cells: 1)", "newer release")]
    {
        let mut game = Bench::fresh();
        fs::create_dir_all(game.folder.path().join("data/drafts")).unwrap();
        fs::write(game.folder.path().join("data/drafts/7.ron"), text).unwrap();
        assert!(game.click("My levels").click("item 0").says(cause), "{cause}");
    }
}

#[test]
fn what_is_shown_as_saved_is_what_was_written_whatever_is_pasted_under_the_question() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    game.stroke((1, 0), (1, 0)).change_outside("Level(", |game| game.says("broken at line 1"));
    game.save().paste("RB.O").click("Replace those changes");
    let written = Document::parse(&fs::read(game.file()).unwrap()).unwrap();
    assert_eq!(written.levels()[0].board().grid().to_rows().join(" "), "R.. #.O");
    assert!(game.rows() == "R.. #.O" && !game.says("not saved"));
}

#[test]
fn an_unchanged_copy_is_saved_in_a_file_of_its_own() {
    let mut game = Bench::open("R.O", &[]);
    for _ in 0..2 {
        let mut copy = game.relaunch();
        copy.paste(r#"Level(name: "Foo", rows: ["R.O"])"#).press("~").click("edit-a-copy").save();
        game = copy;
    }
    assert!(game.own("foo.ron").exists() && game.own("foo-2.ron").exists());
}

#[test]
fn a_change_of_words_in_the_file_keeps_the_history_and_the_bookmark() {
    let mut game = Bench::open(r##"Level(rows: ["R..", "#..", "O.#"])"##, &[]);
    game.press("Rm").press("Dz");
    game.change_outside(r##"Level(name: "New", rows: ["R..", "#..", "O.#"])"##, |it| {
        it.says("New")
    });
    assert_eq!(
        (game.session().history().len(), game.session().bookmark().map(<[_]>::len)),
        (2, Some(1))
    );
}
