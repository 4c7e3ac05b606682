//! Boards inside programs.

use marble_core::{Document, Reader};

const ROWS: [&str; 3] = ["#####", "#R.O#", "#B###"];

/// The number of boards and of warnings. `$1` to `$3` stand for the rows, and `%1` to `%3` for lists of their cells.
fn read(source: &str) -> (usize, usize) {
    let text = ROWS.iter().zip(1..).fold(source.to_owned(), |text, (row, number)| {
        let cells = Vec::from_iter(row.chars().map(|cell| format!("'{cell}'"))).join(", ");
        text.replace(&format!("${number}"), row).replace(&format!("%{number}"), &cells)
    });
    let (document, warnings) = Reader::new(text.as_bytes())
        .into_document()
        .unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert!(document.levels().iter().all(|it| it.board().grid().to_rows() == ROWS), "{text}");
    (document.levels().len(), warnings.len())
}

#[test]
fn a_board_reads_the_same_in_any_spelling_alone_or_twice_or_beside_a_plain_one() {
    for source in [
        "given = \"\"\"3 5\n$1\n$2\n$3\"\"\"",
        "check(`$1\n$2\n$3`, 1);",
        "auto given = R\"(3 5\n$1\n$2\n$3)\";",
        "let given = r#\"3 5\n$1\n$2\n$3\"#;",
        "char *given = \"3 5\\n\\\n$1\\n\\\n$2\\n\\\n$3\";",
        "run('3 5\\r\\n$1\\r\\n$2\\r\\n$3\\r\\n')",
        "run(\"$1\\n$2\\n$3\\n\", 1)",
        "given = \"3 5\\n\" +\n \"$1\\n\" +\n \"$2\\n\" +\n \"$3\";",
        "maze = [\"$1\", \"$2\", \"$3\"]",
        "maze = [\"$1\", \"$2\",\n  \"$3\"]",
        "maze = [list('$1'), list('$2'), list('$3')]",
        "char maze[3][6] = {\n {\"$1\"},\n {\"$2\"}, // red's row\n {\"$3\"}\n};",
        "// set up\nmaze[0] = \"$1\".toCharArray();\nmaze[1] = \"$2\".toCharArray();\nmaze[2] = \"$3\".toCharArray();",
        "{\nmaze.add(\"$1\");\nmaze.add(\"$2\");\nmaze.add(\"$3\");\n}",
        "// set up\nput(0, \"$1\");\nput(1, \"$2\");\nput(2, \"$3\");",
        "3 5<br>$1<br>$2<br>$3",
        "<p>$1<br/>$2<BR />$3</p>",
        "3 5<br>\n$1<br>\n$2<br>\n$3<br>",
        "maze = [[%1], [%2], [%3]]",
        "char[][] maze = {\n  {%1},\n  {%2},\n  {%3},\n};",
        "maze = [“$1”, “$2”, “$3”]",
        "{\"input\": \"3 5\\n$1\\n$2\\n$3\", \"output\": \"1\"}",
        "input: 3 5 $1 $2 $3",
        "input = $1 $2 $3",
        "<pre>$1 $2 $3</pre>",
        "/*\n3 5\n$1\n$2   <- it's \"here\"\n$3*/",
    ] {
        assert_eq!(read(source), (1, 0), "{source}");
        assert_eq!(read(&format!("{source}\n{source}")), (2, 0), "{source}");
        let (boards, warnings) = read(&format!("3 5\n$1\n$2\n$3\n\n{source}"));
        assert_eq!(boards + warnings, 2, "{source}");
    }
}

#[test]
fn rows_that_each_end_in_a_break_need_no_size_line() {
    assert_eq!(read("$1<br>\n$2<br>\n$3<br>"), (1, 0));
}

#[test]
fn code_and_prose_that_are_made_of_glyphs_spoil_nothing() {
    let code = "red.r = row;\nR.x = 0;\nb.r++;\nr.o = b.o\nif (c == 'R' || c == '#' || c == 'O') {\nprint(\"...\")\nred.r,\n# # print(board)\n";
    assert_eq!(read(&format!("{code}$1\n$2  # here\n$3\n{code}")), (1, 0));
    assert_eq!(read("\"#R.O#\" becomes \"#..O#\" and not \"#O..#\"\n$1\n$2\n$3"), (1, 1));
    assert!(Document::parse(code.as_bytes()).unwrap_err().message().contains("no board"));
}

#[test]
fn comments_and_legends_beside_a_board_are_passed_over() {
    for aside in [
        "#room",
        "#bob",
        "# 0. setup",
        "#TODO",
        "#roo",
        "#room\n#bob\n#door",
        "red.r",
        "Cells: '.', '#', 'O', 'R', 'B' only.",
        "tiles = '#.ORB'",
    ] {
        for board in ["g = [\"$1\", \"$2\", \"$3\"]", "3 5\n$1\n$2\n$3"] {
            assert_eq!(read(&format!("{aside}\n\n{board}\n\n{aside}")), (1, 0), "{aside}");
        }
    }
}

#[test]
fn a_message_quotes_a_list_of_cells_as_it_was_typed() {
    let error = Document::parse(
        b"[['#', '#', '#', '#', '#'],\n['#', 'R', '?', 'O', '#'],\n['#', '#', '#', '#', '#']]",
    )
    .unwrap_err();
    assert!(error.to_string().contains("['#', 'R', '?', 'O', '#']"), "{error}");
}

#[test]
fn what_looks_like_a_board_and_cannot_be_read_gets_a_warning_or_an_error() {
    for other in [
        "- $1\n- $2\n- $3",
        "case $1/$2/$3",
        "tiles = \"#ORB\"",
        "a = [f(x,'$1'), f(x,'$2'), f(x,'$3')]",
        "empty = [\"$1\", \"#..O#\", \"$1\"]",
        "$1\n#..O#\n$1",
    ] {
        assert_eq!(read(&format!("$1\n$2\n$3\n\nand\n{other}")), (1, 1), "{other}");
    }
    let error = Document::parse(b"maze = ['#####', '#R?O#', '#####']").unwrap_err();
    assert_eq!(error.place(), Some((1, 21)));
    let misspelt = "# mine\nLevel(\n name: \"A\",\n row: [\"###\", \"R.O\", \"###\"],\n)";
    assert!(Document::parse(misspelt.as_bytes()).is_err(), "RON is never read without its name");
}

#[test]
fn a_comment_is_no_board() {
    let error = Document::parse(b"import sys\n#board\nprint(1)\n").unwrap_err();
    assert!(error.message().starts_with("no board found"), "{error}");
}
