//! Whose a pack is, and the comments of its levels.

use std::fs;

use marble_core::Document;

use super::bench::Bench;
use super::packs::pack_in;

const GIFT: &str = r#"Pack(version: 3, id: "first", name: "Gift", levels: [(name: "A", rows: ["R.O"]), (name: "B", rows: ["O.R"])])"#;
const COMMENTED: &str = "// Above.\nLevel(\n    version: 1,\n    name: \"A\",\n    rows: [\"R.O\"], // inside\n)\n// Below.\n";

#[test]
fn saving_a_pack_that_was_made_elsewhere_asks_whose_it_is() {
    for (answer, keeps_its_id) in [("whose-pack-mine", true), ("whose-pack-theirs", false)] {
        let mut game = Bench::open(GIFT, &["--edit"]);
        game.press(".");
        let mut game = game.relaunch();
        game.press("\n").save().assert_says("Whose pack is this?");
        assert_eq!((game.focused_id(), &*fs::read_to_string(game.file()).unwrap()), ("back", GIFT));
        game.click(answer).assert_says("Saved");
        assert_eq!(pack_in(game.file()).id() == "first", keeps_its_id);
        let original = game.folder.path().join("data/trash/levels/board.ron");
        assert_eq!(fs::read_to_string(original).ok().as_deref(), (!keeps_its_id).then_some(GIFT));
        game.press(".").save().assert_does_not_say("Whose pack");
    }
}

#[test]
fn exporting_it_asks_too_and_so_does_saving_one_of_its_levels() {
    let mut game = Bench::open(GIFT, &["--edit"]);
    game.click("Export").click("whose-pack-mine").click("export-anyway");
    assert_eq!(pack_in(game.exported("gift.ron")).id(), "first");
    let mut game = Bench::open(GIFT, &["--edit"]);
    game.click("place 1").click("Edit").describe("Note", "New").save().click("whose-pack-mine");
    assert_eq!(
        (pack_in(game.file()).id(), pack_in(game.file()).levels()[0].note()),
        ("first", "New")
    );
}

#[test]
fn a_copied_code_has_the_id_that_the_pack_keeps() {
    let copied_id = |game: &mut Bench| match Document::parse(game.clipboard().unwrap().as_bytes()) {
        Ok(Document::Pack(pack)) => pack.id().to_owned(),
        other => panic!("{other:?}"),
    };
    let mut game = Bench::open(GIFT, &["--edit"]);
    assert_eq!(
        copied_id(game.click("file-menu").click("copy-code").click("whose-pack-mine")),
        "first"
    );
    let mut game = Bench::open(r#"Pack(name: "One", levels: [(rows: ["R.O"])])"#, &["--edit"]);
    assert_eq!(copied_id(game.click("file-menu").click("copy-code")), pack_in(game.file()).id());
}

#[test]
fn editing_ones_own_export_offers_the_pack_that_it_came_from() {
    let typed = r#"Pack(name: "One", levels: [(name: "A", rows: ["R.O"])])"#;
    for is_in_my_levels in [true, false] {
        let mut game = Bench::fresh();
        let source = if is_in_my_levels { game.own("one.ron") } else { game.file() };
        fs::write(&source, typed).unwrap();
        game.paste(source.to_str().unwrap())
            .click("edit")
            .assert_does_not_say("a copy of your pack");
        let export = game.click("Export").press("~~").exported("one.ron");
        game.paste(export.to_str().unwrap())
            .click("edit")
            .assert_says("This is a copy of your pack");
        game.press("\n").assert_does_not_say("a copy of your pack").describe("Note", "New").save();
        assert_eq!([source, export].map(|it| pack_in(it).note().to_owned()), ["New", ""]);
    }
}

#[test]
fn a_levels_comments_go_into_a_pack_through_its_draft_and_on_to_the_trash() {
    let mut game = Bench::fresh();
    fs::write(game.own("a.ron"), COMMENTED).unwrap();
    fs::write(game.own("b.ron"), "O.R").unwrap();
    game.click("My levels").click("Make a pack").click("item 0").click("item 1").click("pack-them");
    let mut game = game.relaunch();
    game.press("\n").paste("/* Pasted. */ Level(rows: [\"R..O\"])").save();
    let comments_in = |file| {
        let text = fs::read_to_string(file).unwrap();
        ["Above", "inside", "Below", "Pasted"].map(|it| text.contains(it))
    };
    assert_eq!(comments_in(game.own("untitled.ron")), [true; 4]);
    game.click("place 1").click("pack-remove").save();
    assert_eq!(comments_in(game.own("untitled.ron")), [false, false, false, true]);
    assert_eq!(comments_in(game.own("../trash/levels/a.ron")), [true, true, true, false]);
    assert_eq!(game.own("../trash/levels").read_dir().unwrap().count(), 1);
}

#[test]
fn a_level_of_a_pack_reloads_in_the_editor_and_asks_if_it_has_changes_too() {
    let mut game = Bench::open(GIFT, &["--edit"]);
    game.click("place 2").click("Edit");
    game.change_outside(&GIFT.replace("O.R", "O..R"), |game| game.rows() == "O..R");
    game.stroke((0, 1), (0, 1));
    game.change_outside(&GIFT.replace("O.R", "O...R"), |game| game.says("The file has changed"));
    assert_eq!(game.click("conflict-keep-theirs").rows(), "O...R");
}
