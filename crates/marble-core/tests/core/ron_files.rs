use marble_core::{Document, LevelError, Pack, Replay};
use proptest::prelude::*;

use crate::*;

fn parse(text: &str) -> Document {
    Document::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

pub fn levels() -> impl Strategy<Value = Level> {
    let text = || prop_oneof![Just(String::new()), "(?s).{0,12}"];
    (boards(2..=6, 6), text(), text(), text(), prop::option::of(1..=100_000_u32))
        .prop_map(|(board, name, author, note, limit)| {
            Level::new(board)
                .with_name(&name)?
                .with_author(&author)?
                .with_note(&note)?
                .with_move_limit(limit)
        })
        .prop_map(Result::unwrap)
}

#[test]
fn a_level_is_written_tidily() {
    let level = level("R.O B.#").with_name("A \"b\"").unwrap().with_move_limit(Some(3)).unwrap();
    let expected = "Level(\n    version: 1,\n    name: \"A \\\"b\\\"\",\n    move_limit: 3,\n    rows: [\n        \"R.O\",\n        \"B.#\",\n    ],\n)\n";
    assert_eq!(level.to_ron(), expected);
}

#[test]
fn typed_forms_read_as_the_tidy_one() {
    let expected = Document::Level(level("R.O").with_move_limit(Some(4)).unwrap());
    for text in [
        "(rows: [\"r.0\"], move_limit: Some(4))",
        "#![enable(implicit_some)]\n/* a /* b */ */ Level (move_limit: 4, // c\n rows: [r\"R.O\",],)",
        "\u{feff}Level(\r\nversion: 1, name: None, move_limit: 4, rows: [\"R.O\"])\r\n",
        "Level(\n\u{a0}\u{a0}move_limit:\u{a0}4, rows: [\"R.O\"])",
        "```ron\nLevel(move_limit: 4, rows: [\"R.O\"])\n```\n",
    ] {
        assert_eq!(parse(text), expected);
    }
}

#[test]
fn faults_are_named_and_placed() {
    let long_name = format!("Level(name: \"{}\", rows: [\"RO\"])", "é".repeat(201));
    for (text, expected) in [
        (
            "Level(\n  nmae: \"a\", rows: [\"RO\"])",
            "2:3: a Level has no field `nmae`; the nearest is `name`",
        ),
        ("Levle(rows: [\"RO\"])", "1:1: expected `Level`, not `Levle`"),
        ("Level(name: \"a\")", "1:1: the field `rows` is missing"),
        ("Level(rows: [\"RO\"], rows: [])", "1:21: the field `rows` is given twice"),
        ("Level(name: \"é\", rows: [\"R?O\"])", "1:27: '?' is not a tile"),
        ("Level(name: 7, rows: [\"RO\"])", "1:13: expected text"),
        ("Level(move_limit: 0, rows: [\"RO\"])", "1:19: a move limit is from 1 to 100000"),
        ("Level(version: 5, lasers: {1: Up})", "1:16: version 5 needs a newer release"),
        ("Pack(levels: [(version: 5)])", "1:25: version 5 needs a newer release"),
        ("Pack(levels: [])", "1:14: the pack has no levels"),
        ("Level(name: \"a\"\n  rows: [])", "2:3: expected a comma"),
        ("Level(rows: [\"RO\"", "1:18: the file ends"),
        ("Replay(level: (rows: [\"R.O\"]), moves: \"u r l\")", "1:44: move 3 cannot be made"),
        ("Replay(level: (rows: [\"R.O\"]), moves: \"LX\")", "1:41: move 2 is 'X'"),
        (&long_name, "1:13: the name is over the limit of 200"),
    ] {
        let error = Document::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_name_in_another_encoding_is_refused_and_not_mangled() {
    let error = Document::parse(b"Level(name: \"caf\xe9\", rows: [\"RO\"])").unwrap_err();
    assert_eq!((error.place(), error.message().contains("UTF-8")), (Some((1, 17)), true));
}

#[test]
fn a_replay_skips_moves_that_move_nothing() {
    let Document::Replay(replay) = parse("Replay(level: Level(rows: [\"R.O\"]), moves: \"u l R\")")
    else {
        panic!()
    };
    assert_eq!(replay.moves(), moves("R"));
}

#[test]
fn a_pack_too_large_to_read_is_not_written() {
    let level = level("RO").with_note(&"n".repeat(2000)).unwrap();
    assert_eq!(Pack::new(vec![level; 600]).unwrap().to_ron(), Err(LevelError::PackTooLarge));
}

const COMMENTED: &str = "// Mine.\n(\n  name: \"Old\", // to rename\n  // The board.\n  rows: [\n    \"R.O\", // top\n    \"B.#\" /* bottom */\n  ]\n)\n";

#[test]
fn saving_over_a_file_touches_only_what_changed() {
    let edited = level("R.O B.. ...").with_name("New").unwrap().with_move_limit(Some(5)).unwrap();
    let expected = "// Mine.\n(\n  name: \"New\", // to rename\n  move_limit: 5,\n  // The board.\n  rows: [\n    \"R.O\", // top\n    \"B..\",\n    \"...\", /* bottom */\n  ]\n)\n";
    assert_eq!(edited.to_ron_over(COMMENTED.as_bytes()).unwrap(), expected);
}

#[test]
fn saving_over_a_file_indented_with_no_break_spaces_keeps_its_comments() {
    let pasted = "// Mine.\nLevel(\n\u{a0}\u{a0}rows: [\"R.O\"],\n)\n";
    let saved = level("O.R").to_ron_over(pasted.as_bytes());
    assert_eq!(saved.as_deref(), Some("// Mine.\nLevel(\n  rows: [\"O.R\"],\n)\n"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_document_survives_a_round_trip(levels in prop::collection::vec(levels(), 1..4), tilts in tilts(9)) {
        let (replay, _) = Replay::as_far_as_possible(levels[0].clone(), &tilts);
        let pack = Pack::new(levels.clone()).unwrap().with_name(levels[0].note()).unwrap();
        prop_assert_eq!(parse(&levels[0].to_ron()), Document::Level(levels[0].clone()));
        prop_assert_eq!(parse(&replay.to_ron()), Document::Replay(replay));
        prop_assert_eq!(parse(&pack.to_ron().unwrap()), Document::Pack(pack));
    }

    #[test]
    fn any_edit_keeps_every_comment(level in levels(), one_row in any::<bool>()) {
        let level = if one_row { crate::level("OR") } else { level };
        let saved = level.to_ron_over(COMMENTED.as_bytes()).unwrap();
        prop_assert_eq!(parse(&saved), Document::Level(level));
        for comment in ["// Mine.", "// to rename", "// The board.", "// top", "/* bottom */"] {
            prop_assert!(saved.contains(comment), "{}", saved);
        }
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_reason(at in 0..COMMENTED.len(), cut in 0..4_usize, put in "[\\[\\](){}\",:/*é \n]{0,2}") {
        let damaged = format!("{}{put}{}", &COMMENTED[..at], &COMMENTED[(at + cut).min(COMMENTED.len())..]);
        match Document::parse(damaged.as_bytes()) {
            Ok(document) => prop_assert_eq!(document.levels().len(), 1),
            Err(error) => prop_assert!(error.place().is_some() || error.message().contains("no board"), "{}", error),
        }
    }
}
