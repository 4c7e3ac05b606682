use serde_json::{Value, json};

use crate::marble;

const PACK: &str =
    r##"Pack(levels: [(name: "A", rows: ["R.O"]), (rows: ["R.", "#O"]), (rows: ["R#O"])])"##;

#[test]
fn one_level_of_a_pack_is_picked_by_its_number() {
    assert_eq!(marble(&["solve", "--level", "2"], PACK).out, "board 2: par 2, RD\n");
    assert_eq!(marble(&["convert", "--level", "3", "--to", "text"], PACK).out, "1 3\nR#O\n");
    assert!(marble(&["trace", "--level", "1"], PACK).out.contains("Won on move 1"));
    assert!(marble(&["trace"], PACK).err.contains("--level"));
    let beyond = marble(&["solve", "--level", "4"], PACK);
    assert!(
        beyond.status == 2 && beyond.err.contains("no level 4: the last is 3"),
        "{}",
        beyond.err
    );
    assert_eq!(marble(&["solve", "--level", "0"], PACK).status, 2);
}

#[test]
fn a_pack_is_rendered_as_one_sheet_of_the_size_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("sheet.png");
    let picture = |more: &[&str]| {
        let arguments =
            [&["render", "--force", "--size", "600", "-o", out.to_str().unwrap()], more];
        assert_eq!(marble(&arguments.concat(), PACK).status, 0);
        let bytes = std::fs::read(&out).unwrap();
        [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()))
    };
    assert_eq!([picture(&[]), picture(&["--level", "2"])], [[500, 600], [600, 600]]);
}

#[test]
fn check_prints_an_object_for_each_level_and_each_unreadable_file() {
    let run = marble(&["check", "--json", "-", "absent.ron"], PACK);
    let reports: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let facts = reports
        .iter()
        .map(|it| json!([it["name"], it["status"], it["par"], it["rating"].is_f64()]));
    let expected = json!([
        ["A", "solved", 1, true],
        ["board 2", "solved", 2, true],
        ["board 3", "unsolvable", null, false],
        ["absent", "unreadable", null, false]
    ]);
    assert_eq!((run.status, Value::from_iter(facts)), (2, expected));
}

#[test]
fn check_tells_what_a_player_did_at_each_level() {
    let results = include_str!("../../../marble-core/tests/samples/results-3.ron");
    let run = marble(&["check", "-"], results);
    assert!(
        run.status == 0 && run.out.contains("A friend won in 2, help: idea; par 2"),
        "{}",
        run.out
    );
    assert!(run.out.contains("A friend has not won"), "{}", run.out);
    let first: Value = serde_json::from_str(
        marble(&["check", "--json", "-"], results).out.lines().next().unwrap(),
    )
    .unwrap();
    assert_eq!(json!([first["player"], first["attempts"][1]["wins"]]), json!(["A friend", true]));
}

#[test]
fn a_level_is_picked_from_results_too_and_keeps_its_packs_place() {
    let pack = r#"Pack(place: "kitchen", levels: [(rows: ["R.O"])])"#;
    assert!(marble(&["convert", "--level", "1", "--to", "ron"], pack).out.contains("kitchen"));
    let results = include_str!("../../../marble-core/tests/samples/results-3.ron");
    assert!(marble(&["solve"], results).out.lines().count() > 1);
    assert_eq!(marble(&["solve", "--level", "2"], results).out.lines().count(), 1);
}

#[test]
fn a_pack_goes_to_a_code_and_back_and_one_of_its_levels_to_a_code_of_its_own() {
    let pack = r#"Pack(name: "Two", levels: [(rows: ["R.O"]), (rows: ["O..R"])])"#;
    let code = marble(&["convert", "--to", "code"], pack).out;
    let as_ron = |input: &str| marble(&["convert", "--to", "ron"], input).out;
    assert_eq!(as_ron(&code), as_ron(pack));
    let one = marble(&["convert", "--to", "code", "--level", "2"], pack).out;
    assert!(as_ron(&one).starts_with("Level("));
}

#[test]
fn check_names_the_place_that_was_meant() {
    let run = marble(&["check", "-"], r#"Level(place: "kitchn", rows: ["R.O"])"#);
    assert!(run.status == 0 && run.err.contains("the nearest is `kitchen`"), "{}", run.err);
    assert_eq!(marble(&["check", "-"], r#"Level(place: "Kitchen", rows: ["R.O"])"#).err, "");
}
