use std::io::Read;

use marble_core::{BoardError, Cause, Cell, Document, Entry, Reader};
use proptest::prelude::*;

use crate::*;

const ROWS: &str = "#####\n#R.O#\n#B###\n";

/// Hands over one byte at a time, so that every character and line ending is cut in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Each board as its rows, each warning and error as its place.
fn story(input: impl Read) -> Vec<String> {
    let tell = |entry| match entry {
        Ok(Entry::Document(document)) => document.levels()[0].board().grid().to_string(),
        Ok(Entry::Warning(warning)) => format!("warning {:?}", warning.place().unwrap()),
        Ok(Entry::Unreadable(error)) | Err::<_, marble_core::Diagnostic>(error) => {
            format!("error {:?}", error.place().unwrap_or_default())
        }
    };
    Reader::new(input).map(tell).collect()
}

fn error(text: &str) -> String {
    Document::parse(text.as_bytes()).unwrap_err().in_file("b.txt").to_string()
}

#[test]
fn a_code_is_found_late_in_a_message_and_through_a_slow_pipe() {
    let code = Document::parse(ROWS.as_bytes()).unwrap().levels()[0].to_share_code();
    let message = format!("{}Try this: {code}\nSee you!\n", "Some news first.\n".repeat(200));
    assert_eq!(story(message.as_bytes()), [ROWS]);
    assert_eq!(story(Trickle(message.as_bytes())), [ROWS]);
}

#[test]
fn pasted_forms_read_as_the_clean_one() {
    let clean = format!("3 5\n{ROWS}");
    let prefixed =
        |mark: &str| clean.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}🙂 제목\r\n{clean}").encode_utf16().flat_map(unit).collect()
    };
    let texts = [
        ROWS.to_owned(),
        ROWS.replace('\n', "\n\n"),
        ROWS.replace('\n', " "),
        format!("### Input\n{ROWS}0\nor\n"),
        format!("1\n{clean}0 0\n"),
        format!("1 {}", clean.replace('\n', " ")),
        format!("(note: hard)\n{clean}1\nR\n"),
        format!("Level (hard)\n```text\n{clean}```\n"),
        format!("\u{feff}{}", clean.replace('\n', "\u{a0}\r\n")),
        clean.replace('\n', "\r"),
        clean.to_lowercase().replace('o', "0"),
        "3 5\n# # # # #\n# R . O #\n# B # # #".to_owned(),
        "# 3 5\n# # # # # #\n#\n# # R . O #\n# # B # # #".to_owned(),
        prefixed("// "),
        prefixed("> > "),
        prefixed("# "),
    ];
    let encoded: [Vec<u8>; 3] = [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"\xb9\xdd\xb7\n", clean.as_bytes()].concat(),
    ];
    for bytes in texts.map(String::into_bytes).iter().chain(&encoded) {
        let shown = String::from_utf8_lossy(bytes);
        assert_eq!(story(&bytes[..]), [ROWS], "{shown}");
        assert_eq!(story(Trickle(bytes)), [ROWS], "{shown}");
    }
}

#[test]
fn an_error_gives_the_place_the_cause_and_the_line() {
    let expected = "b.txt:3:3: 'X' is not a tile; use # (wall), . (floor), O (hole), R (red) or B (blue)\n 3 | #RXO#\n   |   ^";
    assert_eq!(error("3 5\n#####\n#RXO#\n#B###"), expected);
}

#[test]
fn the_cause_of_a_stray_character_names_its_cell() {
    let error = Document::parse(b"2 3\nR.O\n..?\n").unwrap_err();
    let stray = BoardError::StrayCharacter { cell: Cell::new(1, 2), found: '?' };
    assert_eq!(error.cause(), Some(&Cause::Board(stray)));
}

#[test]
fn near_misses_are_refused_at_their_place() {
    for (text, expected) in [
        ("2 3\nR.O\n..", "3:3: row 2 has 2 cells"),
        ("2 3\nR.O\n....", "3:4: the row goes on"),
        ("4 2\nR . O .\n. . . B", "2:5: the row goes on"),
        ("3 3\nR.O\n...\nanswer 1", "4:1: the board ends after 2 of the 3 rows"),
        ("1 3\nR.O\n...", "3:1: more rows than the 1"),
        ("1 3\n\nR..", "1:1: the board has no hole"),
        ("65 3\nR.O", "limit of 64"),
        ("0 3\nR.O", "no cells"),
        ("R.O\nB", "2:2: row 2 has 1 cells"),
        ("####\n#R.O#\n#####", "1:5: row 1 has 4 cells where 5"),
        ("only words", "no board found"),
    ] {
        assert!(error(text).contains(expected), "{text}: {}", error(text));
    }
}

#[test]
fn a_bad_board_costs_no_other_where_boards_have_sizes() {
    for bad in [
        "1 3\nR.X",
        "3 3\nR.O\n...",
        "1 3\nR.O\n#..\n#..",
        "2 2\nR.O\n...",
        "1 2\nR.",
        "99 2\nRO",
        "2 3 R.O .X.",
    ] {
        for between in ["\n", "\n\nnext\n"] {
            let story = story(["1 2\nRO", bad, "1 2\nOR", bad].join(between).as_bytes());
            assert_eq!(
                Vec::from_iter(story.iter().map(|it| &it[..2])),
                ["RO", "er", "OR", "er"],
                "{bad}"
            );
        }
    }
    assert_eq!(story(&b"R.O\n...\n\nR.X\n...\n"[..]), ["error (4, 3)"]);
}

#[test]
fn a_diagram_beside_sized_boards_is_skipped_with_a_warning() {
    let text = format!("{ROWS}\n3 5\n{ROWS}\nthen\n{ROWS}");
    assert_eq!(story(text.as_bytes()), ["warning (1, 1)", ROWS, "warning (11, 1)"]);
}

#[test]
fn endless_input_that_is_no_board_is_refused() {
    for byte in [b'a', b'\n', b'/', b' ', 0xFF] {
        let error = Reader::new(std::io::repeat(byte)).next().unwrap().unwrap_err();
        assert!(error.message().contains("1 MiB"), "{error}");
    }
}

#[test]
fn control_codes_in_a_quoted_line_do_not_reach_the_terminal() {
    assert!(!error("1 3\nR.\u{1b}[2J").contains('\u{1b}'));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn boards_survive_a_round_trip(boards in prop::collection::vec(boards(2..=6, 6), 1..4)) {
        let text: String = boards.iter().map(|board| board.to_text().unwrap()).collect();
        let read = Document::parse(text.as_bytes()).unwrap();
        prop_assert_eq!(read.levels().iter().map(|it| it.board().clone()).collect::<Vec<_>>(), boards);
    }

    #[test]
    fn any_text_reads_the_same_however_it_is_cut(text in "([#.RBO0]{1,3}|[1-3] [0-3]|[ \n]|\r\n|# |//|é|x){0,24}") {
        let whole = story(text.as_bytes());
        prop_assert!(!whole.is_empty());
        prop_assert_eq!(story(Trickle(text.as_bytes())), whole);
    }
}

#[test]
fn a_sized_board_that_begins_with_pieces_is_refused_and_not_skipped() {
    let boards = ["SS~", "v^<", "CD_", "121"].map(|row| format!("3 3\n{row}\nR..\n.BO"));
    for board in boards.iter().map(String::as_str).chain(["1 3\nR~O"]) {
        let text = format!("1 3\nR.O\n{board}\n");
        assert!(marble_core::Document::parse(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn a_code_fence_may_share_a_line_with_what_it_holds() {
    let level = marble_core::Level::new(marble_core::Board::from_rows(&["R.O"]).unwrap());
    for text in [level.to_share_code(), level.to_ron().trim().to_owned()] {
        for (before, after) in [("```", "```"), ("```", "\n```"), ("```ron\n", "```")] {
            let read = marble_core::Document::parse(format!("{before}{text}{after}\n").as_bytes());
            assert_eq!(read.unwrap().levels(), std::slice::from_ref(&level));
        }
    }
}

#[test]
fn a_damaged_code_is_not_taken_for_an_address() {
    assert!(marble_core::is_share_code("ME3-wpMV02/E5#jS0"));
}
