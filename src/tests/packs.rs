use std::fs;
use std::path::PathBuf;

use bevy::input::ButtonState::{Pressed, Released};
use marble_core::{Document, Pack};

use super::bench::Bench;
use crate::model::edited_pack::EditedPack;
use crate::model::screens::Screen;

const TYPED: &str = r##"// Ours.
Pack(
    name: "Three",
    levels: [
        // The first.
        (name: "A", rows: ["R.O"]),
        (name: "B", move_limit: 8, rows: ["R.", "#O"]), // a corner
        (name: "C", rows: ["O..R"]),
    ],
)
"##;

impl Bench {
    pub fn order(&self) -> String {
        self.get::<EditedPack>().sketch.levels.iter().map(|level| level.name()).collect()
    }

    pub fn exported(&self, name: &str) -> PathBuf {
        self.folder.path().join("data/exports").join(name)
    }

    pub fn receive(&mut self, pack: &str) -> &mut Self {
        self.paste(pack).click("pack-install")
    }
}

pub fn pack_in(path: PathBuf) -> Pack {
    let Ok(Document::Pack(pack)) = Document::parse(&fs::read(path).unwrap()) else { panic!() };
    pack
}

#[test]
fn a_pack_is_made_of_picked_levels_exported_and_found_again_in_my_levels() {
    let mut game = Bench::fresh();
    for (name, rows) in [("a", "R.O"), ("b", "R. #O"), ("c", "R..O")] {
        fs::write(game.own(&format!("{name}.ron")), rows).unwrap();
    }
    game.click("My levels").click("Make a pack").click("item 2").click("item 0").click("pack-them");
    game.click("Add levels").click("From My levels").click("item 1").click("pack-them");
    assert_eq!(game.order(), "cab");
    assert!(game.says("Par 2  ·  difficulty"));
    game.click("Export").type_in("Three");
    assert_eq!(pack_in(game.exported("three.ron")), pack_in(game.own("three.ron")));
    assert!(game.press("~~").click("item 3").click("Edit").order() == "cab");
}

#[test]
fn levels_are_dragged_moved_by_keys_and_removed_each_in_one_step() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    let [first, second, third] = [1, 2, 3].map(|it| game.place_of(&format!("place {it}")).center());
    game.point_at(first).mouse(Pressed).point_at(second).point_at(third).mouse(Released).settle();
    assert_eq!(game.order(), "BCA");
    assert_eq!(game.press(",").order(), "BAC");
    assert_eq!(game.click("place 1").click("Remove from the pack").order(), "AC");
    assert_eq!(["z"; 3].map(|key| game.press(key).order()), ["BAC", "BCA", "ABC"]);
}

#[test]
fn a_level_is_revised_in_the_editor_and_the_file_keeps_its_comments() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    game.click("place 2").click("Edit").stroke((0, 1), (0, 1)).save();
    let identity = format!("    id: \"{}\",\n", pack_in(game.file()).id());
    let saved = fs::read_to_string(game.file()).unwrap().replace(&identity, "");
    assert_eq!(saved.replace("    version: 3,\n", ""), TYPED.replace("\"R.\"", "\"R#\""));
    game.press("~").click("Back to the pack");
    assert!(
        *game.get::<Screen>() == Screen::Pack
            && game.says("Cannot be won")
            && !game.says("not saved")
    );
}

#[test]
fn unsaved_changes_to_a_pack_come_back_as_a_draft() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    game.press(".").describe("Revision", "4");
    let mut game = game.relaunch();
    assert!(game.press("\n").order() == "BAC" && game.says("revision 4"));
    assert!(fs::read_to_string(game.save().file()).unwrap().contains("// a corner"));
    assert_eq!(pack_in(game.file()).revision(), Some(4));
}

#[test]
fn a_draft_with_a_damaged_level_says_so_and_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("data/drafts/1.ron");
    let draft = r#"(version: 2, rows: ["R.O"], levels: ["ME1-yexTVTToOJC", "ME1-damaged"])"#;
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, draft).unwrap();
    let mut game = Bench::launch(folder, &[]);
    assert!(game.press("\n").says("This draft is damaged"));
    game.paste("R#O");
    let _game = game.relaunch();
    assert_eq!(fs::read_to_string(&path).unwrap(), draft);
}

#[test]
fn exporting_warns_of_levels_that_cannot_be_won_or_are_there_twice() {
    let mut game = Bench::open(&TYPED.replace("O..R", "O.R").replace("8", "1"), &["--edit"]);
    game.paste("R#O").click("Export");
    for warning in
        ["3 has the same board as level 1", "par 2 is over its limit of 1", "4 cannot be won."]
    {
        assert!(game.says(warning), "{warning}");
    }
    assert!(!game.press("\n").exported("three.ron").exists());
    assert!(game.click("Export").click("Export anyway").exported("three.ron").exists());
    game.press("~")
        .click("place 4")
        .click("Remove from the pack")
        .click("Export")
        .click("Export anyway");
    assert_eq!(
        pack_in(game.click("Export as revision 2").exported("three-r2.ron")).revision(),
        Some(2)
    );
}

#[test]
fn an_export_says_where_it_went_after_a_question_about_saving() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    let mut permissions = game.file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.file(), permissions).unwrap();
    assert!(game.press(".").click("Export").says("The file is read-only"));
    assert!(game.click("Save a copy in My levels").says("The pack is exported"));
    assert_eq!(pack_in(game.exported("three.ron")), pack_in(game.own("three.ron")));
    assert!(!game.press("~").says("The pack is exported"));
}

#[test]
fn an_update_says_what_changed_and_keeps_the_stars_that_still_apply() {
    let mut game = Bench::fresh();
    game.receive(TYPED).click("level 1").press("R\nRD\nL");
    let revised = TYPED.replace("\"Three\",", "\"Three\", revision: 2,").replace("8", "9");
    game.receive(&revised.replace("[\"O..R\"]),", "[\"O...R\"]), (name: \"D\", rows: [\"RO\"]),"));
    for news in ["This is revision 2", "New: No. 4 D", "Changed: No. 2 B, No. 3 C", "on 2 of the 3"]
    {
        assert!(game.says(news), "{news}");
    }
    assert!(game.click("Replace mine").says("6 of 12"));
    assert_eq!(fs::read_dir(game.own("")).unwrap().count(), 1);
    assert!(game.press("~").says("6 of 12") && *game.get::<Screen>() == Screen::Map);
    assert!(game.click("pack 1").says("revision 2"));
    assert_eq!(game.receive(TYPED).focused_id(), "back", "an older edition is not the default");
}

#[test]
fn the_level_editor_and_a_test_run_go_through_the_pack() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    assert!(game.click("place 1").click("Edit").says("Three  ·  1 of 3"));
    game.describe("Author", "Me").click("next-level");
    assert!(game.says("2 of 3") && pack_in(game.file()).levels()[0].author() == "Me");
    assert!(game.press("t").win().press("\n").win().says("Back to the editor"));
    assert!(game.press("\n").click("new-level").says("4 of 4"));
    game.click("Assists")
        .click("Generate boards")
        .click("add 2")
        .click("add 3")
        .click("candidate 1")
        .click("previous-level");
    let pack = pack_in(game.file());
    assert_eq!((pack.levels().len(), pack.author(), game.sketch().name.as_str()), (6, "Me", "C"));
}

#[test]
fn cards_are_renamed_duplicated_copied_and_sorted() {
    let mut game = Bench::open(TYPED, &["--edit"]);
    assert_eq!(
        game.click("place 2").click("rename").type_in("X").click("pack-sort").order(),
        "ACX"
    );
    assert!(game.click("place 1").click("duplicate").order().starts_with("AA"));
    let code = game.click("place 4").click("copy-code").clipboard().unwrap();
    assert!(game.paste(&code).order().ends_with("CXX"));
    assert!(
        game.paste("##.... #..##. ..B... ..#.O# .R..##")
            .click("Export")
            .says("5 has the same name as level 4")
            && game.says("6 is a steep jump")
    );
    game.click("Export anyway").click("export-pack-picture");
    assert!(fs::read(game.exported("three.png")).unwrap().starts_with(b"\x89PNG"));
}
