use serde_json::{Value, json};

use crate::*;

fn explained(arguments: &[&str], input: &str) -> (i32, Value) {
    let run = marble(&[&["explain", "--json"], arguments].concat(), input);
    (run.status, serde_json::from_str(&run.out).unwrap())
}

#[test]
fn the_plan_is_told_in_sentences_with_its_moves() {
    let run = marble(&["explain"], r#"(name: "Pane", rows: ["R.%.O"])"#);
    let expected = "Pane: par 2, RR
  1. Red breaks the glass, which opens the way.
     R; in every win: red breaks glass at 1,3
  2. Red falls in the hole.
     R; in every win: red falls in a hole at 1,5
";
    assert_eq!((run.status, &*run.out), (0, expected));
}

#[test]
fn json_has_what_solve_has_and_the_stages_and_the_needed_events() {
    let (status, report) = explained(&[], r#"(name: "Drop", rows: ["R.O"])"#);
    let stage = json!({"moves": "R", "sentence": "Red falls in the hole.", "event": "red falls in a hole at 1,3", "holds_for": "every_win"});
    let needed = ["red falls in a hole", "red falls in a hole at 1,3"];
    let expected = json!({"name": "Drop", "status": "solved", "par": 1, "moves": "R", "stages": [stage], "needed": needed});
    assert_eq!((status, report), (0, expected));
}

#[test]
fn a_level_with_no_win_needs_nothing() {
    for (level, word) in
        [("RB.O", "unsolvable"), (r#"(rows: ["R.", ".O"], move_limit: 1)"#, "over_limit")]
    {
        let (status, report) = explained(&[], level);
        assert_eq!(
            (status, &report["status"], &report["stages"], &report["needed"]),
            (0, &json!(word), &json!([]), &Value::Null)
        );
    }
}

#[test]
fn a_board_that_is_too_large_gives_up_and_claims_nothing_of_every_win() {
    let rows =
        "R.###### #O###### ######## S..B.... ..#..BS. .B...#.. .S..B... .#....S. ...B..#. ..S.....";
    let crowded = format!("Level(rows: {:?})", Vec::from_iter(rows.split(' ')));
    let (status, report) = explained(&["--memory", "1"], &crowded);
    assert_eq!((status, &report["needed"]), (3, &Value::Null));
    assert!(!report.to_string().contains("every_win"), "{report}");
    let told = marble(&["explain", "--memory", "1"], &crowded).out;
    assert!(told.contains("gave up at 1 MiB"), "{told}");
}
