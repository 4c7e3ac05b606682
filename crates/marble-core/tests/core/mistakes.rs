use marble_core::Document;

const LEVEL: &str = "Level(\n    name: \"Mine\",\n    move_limit: 3,\n    rows: [\n        \"#####\",\n        \"#R.O#\",\n        \"#####\",\n    ],\n)\n";

fn message(text: &str) -> String {
    Document::parse(text.as_bytes()).expect_err(text).to_string().lines().next().unwrap().to_owned()
}

#[test]
fn a_slip_is_named_on_its_own_line() {
    for (from, to, line, cause) in [
        ("\"Mine\"", "\"Mine", 2, "no closing quote"),
        ("\"Mine\"", "Mine\"", 2, "quote"),
        ("\"Mine\"", "My level", 2, "quote"),
        ("\"Mine\"", "'Mine'", 2, "single"),
        ("\"Mine\"", "“Mine”", 2, "curly"),
        ("\"Mine\"", "\"Mine”", 2, "plain \"quote\""),
        ("\"Mine\"", "\"The \"best\" one\"", 2, "\\\""),
        ("\"Mine\"", "\"C:\\levels\"", 2, "backslash"),
        ("\"Mine\",", "\"Mine\"，", 2, "full-width"),
        ("\"Mine\",", "\"Mine\";", 2, "`;`"),
        ("\"Mine\",", "\"Mine\",,", 2, "one too many"),
        ("\"Mine\",", "\"Mine\", # mine", 2, "//"),
        ("\"Mine\",", "", 2, "no value"),
        ("name:", "name =", 2, "`=`"),
        ("name:", "name", 2, "`:`"),
        ("name:", "name：", 2, "full-width"),
        ("name:", "\"name\":", 2, "no quotes"),
        ("move_limit", "move limit", 3, "`_`"),
        ("move_limit", "move-limit", 3, "move_limit"),
        ("3,", "３,", 3, "full-width"),
        ("\"#R.O#\"", "\"#R.O#", 6, "no closing quote"),
        ("\"#R.O#\"", "#R.O#", 6, "quote"),
        ("\"#R.O#\"", "#R.O#\"", 6, "quote"),
        ("rows: [", "rows:", 6, "square brackets"),
        ("rows: [", "rows: {", 4, "braces"),
        ("    ],\n", "", 8, "`[` of line 4 has no closing `]`"),
        ("],\n)", "],\n", 8, "`(` of line 1 has no closing `)`"),
        ("],\n)", "],\n))", 9, "closes the file"),
        ("Level(", "Level {", 1, "round brackets"),
        ("Level(", "{", 1, "round brackets"),
        ("Level(", "Level", 1, "round bracket"),
        ("Level(", "Level（", 1, "full-width"),
        ("Level(", "", 2, "`Level(`"),
        ("Level(", "# mine\nLevel(", 1, "//"),
        ("Level(", "-- mine\nLevel(", 1, "//"),
        ("Level(", "Try this one\nLevel(", 1, "//"),
        ("Level(", "Level(\n    /* easy", 2, "`*/`"),
    ] {
        let said = message(&LEVEL.replacen(from, to, 1));
        assert!(said.starts_with(&format!("{line}:")) && said.contains(cause), "{to}: {said}");
    }
}

#[test]
fn several_levels_are_pointed_to_a_pack_and_a_pack_keeps_the_lines_of_its_levels() {
    assert!(message(&LEVEL.repeat(2)).starts_with("10:1: several levels in one file need a pack"));
    assert!(message(&format!("[{LEVEL},{LEVEL}]")).contains("need a pack"));
    let unclosed = format!("Pack(levels: [\n{}{LEVEL}])", LEVEL.replace(")\n", ""));
    assert_eq!(message(&unclosed), "10:1: the `(` of line 2 has no closing `)` before this");
}

#[test]
fn what_is_right_before_a_slip_is_not_blamed_for_it() {
    let text = "#![enable(implicit_some)]\nLevel(note: \"two\nlines \\\" \\u{41}\", name: r#\"a\"b\"#,\n move_limit: Some(4), /* a */ rows = [\"RO\"])";
    assert!(message(text).starts_with("4:36: use `:`"), "{}", message(text));
}

#[test]
fn an_edition_written_as_a_version_is_pointed_to_revision() {
    for version in ["5", "1.1", "\"v2\""] {
        let said = message(&format!("Pack(version: {version}, levels: [(rows: [\"RO\"])])"));
        assert!(said.contains("`revision`"), "{said}");
    }
}

#[test]
fn prose_about_levels_before_a_board_is_still_board_text() {
    for before in
        ["Level (easy)", "name: first\nrows: 1", "Level\nnote: small", "// Level(rows: [\"RO\"])"]
    {
        assert!(Document::parse(format!("{before}\n1 3\nR.O\n").as_bytes()).is_ok(), "{before}");
    }
}

#[test]
fn a_misplaced_field_and_an_invisible_character_are_named() {
    for (text, message) in [
        ("Pack(hint: \"\", levels: [])", "that belongs in a Level"),
        ("Pack(move_limit: 3, levels: [])", "that belongs in a Level"),
        ("Level(revision: 1, rows: [\"R.O\"])", "that belongs in a Pack"),
        ("Level(name: \"\",\u{200B} rows: [\"R.O\"])", "zero-width space (U+200B)"),
        ("Level(\u{200B}rows: [\"R.O\"])", "zero-width space (U+200B)"),
        ("Level(rows\u{200B}: [\"R.O\"])", "zero-width space (U+200B)"),
    ] {
        let error = marble_core::Document::parse(text.as_bytes()).unwrap_err();
        assert!(error.message().contains(message), "{text}: {error}");
    }
}
