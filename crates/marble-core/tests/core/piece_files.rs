//! Version 2 of the formats, which is written only for what has one of the seven pieces.

use marble_core::{Document, Level, Pack, Piece, Replay};
use proptest::prelude::*;

use crate::pieces::{ALL_SEVEN, boards_with_pieces};
use crate::{board, level, seeded, tilts};

fn read(text: &str) -> Document {
    Document::parse(text.as_bytes()).unwrap()
}

#[test]
fn the_frozen_samples_of_version_2_open_whole_and_are_written_the_same() {
    let [level, pack, replay, code] = [
        include_str!("../samples/level-2.ron"),
        include_str!("../samples/pack-2.ron"),
        include_str!("../samples/replay-2.ron"),
        include_str!("../samples/code-2.txt"),
    ];
    for text in [level, pack, replay, code] {
        assert_eq!(
            read(text).levels()[0].board().grid().to_rows(),
            ["R.~.%.1#2", "#####D##3", "#1S>._C#4", "B^v<#O###", "2#3#4####"]
        );
    }
    assert_eq!(read(level).levels()[0].to_ron(), level);
    let Document::Replay(played) = read(replay) else { panic!("not a replay") };
    assert_eq!(played.moves().len(), 3);
    assert_eq!((played.to_ron().as_str(), played.to_share_code().as_str()), (replay, code.trim()));
}

#[test]
fn the_glyphs_read_in_either_case_whatever_the_version_says() {
    let read = read(r#"Level(version: 1, rows: ["rsc_dV"])"#);
    assert_eq!(read.levels()[0].board().grid().to_rows(), ["RSC_Dv"]);
    assert_eq!(board(ALL_SEVEN).pieces().collect::<Vec<_>>(), Piece::ALL);
}

#[test]
fn saving_over_a_file_keeps_its_comments_and_gives_it_the_version_that_it_needs() {
    let (plain, felted) = (level("R..O"), level("R.~O"));
    let over = |level: &Level, text: &str| level.to_ron_over(text.as_bytes()).unwrap();
    assert_eq!(over(&felted, &plain.to_ron()), felted.to_ron());
    assert_eq!(over(&plain, &felted.to_ron()), plain.to_ron());
    assert_eq!(
        over(&felted, "// Mine\nLevel(rows: [\"R..O\"])"),
        "// Mine\nLevel(version: 2, rows: [\"R.~O\"])"
    );
    let named = felted.with_name("N").unwrap();
    assert_eq!(
        over(&named, "Level(rows: [\"R..O\"])"),
        "Level(version: 2, name: \"N\", rows: [\"R.~O\"])"
    );
}

#[test]
fn board_text_names_the_piece_that_it_cannot_hold() {
    assert!(board("R.~O").to_text().unwrap_err().to_string().contains("felt"));
    for (text, place) in [("1 5\nR.%.O\n", (2, 3)), ("#####\n#R%O#\n#####\n", (2, 3))] {
        let error = Document::parse(text.as_bytes()).unwrap_err();
        assert!(error.message().contains("glass") && error.place() == Some(place), "{error}");
    }
}

#[test]
fn a_fault_of_a_tunnel_is_shown_at_its_mouth() {
    let error = Document::parse(b"Level(rows: [\"R.1.O\"])").unwrap_err();
    assert_eq!(
        (error.place(), error.message()),
        (Some((1, 17)), "tunnel 1 has only one mouth; it needs a second 1")
    );
}

#[test]
fn a_code_with_the_wrong_version_is_refused() {
    for code in [
        level("R.O").to_share_code().replace("ME1", "ME2"),
        level("R~O").to_share_code().replace("ME2", "ME1"),
    ] {
        assert!(Document::parse(code.as_bytes()).unwrap_err().message().contains("mistyped"));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_has_a_piece_is_version_2_and_reads_back(board in boards_with_pieces(3..=9, 14), tilts in tilts(6)) {
        let version = 1 + usize::from(board.pieces().next().is_some());
        let replay = Replay::as_far_as_possible(Level::new(board), &tilts).0;
        let pack = Pack::new(vec![level("R.O"), replay.level().clone()]).unwrap();
        prop_assert!(replay.to_share_code().starts_with(&format!("ME{version}-")), "{}", replay.to_share_code());
        for ron in [replay.to_ron(), replay.level().to_ron(), pack.to_ron().unwrap()] {
            prop_assert!(ron.contains(&format!("version: {version},")), "{ron}");
        }
        prop_assert_eq!(read(&pack.to_ron().unwrap()), Document::Pack(pack));
        for text in [replay.to_ron(), replay.to_share_code()] {
            prop_assert_eq!(read(&text), Document::Replay(replay.clone()));
        }
    }
}

#[test]
fn a_small_pack_fits_in_a_code_and_a_link() {
    let (sample, code) = (
        read(include_str!("../samples/pack-3.ron")),
        include_str!("../samples/pack-code-3.txt").trim(),
    );
    let Document::Pack(pack) = &sample else { panic!("of another kind") };
    assert_eq!(pack.to_share_code().as_deref(), Some(code));
    for text in [code.to_owned(), format!("<https://example.org/a/?b=c#{code}>.")] {
        assert_eq!(read(&text), sample);
    }
    assert!((5..code.len()).all(|end| Document::parse(&code.as_bytes()[..end]).is_err()));
    let Document::Pack(large) =
        read(&format!("Pack(levels: [{}])", r#"(rows: ["R.O"]),"#.repeat(900)))
    else {
        panic!("of another kind")
    };
    assert_eq!(large.to_share_code(), None);
}

#[test]
fn the_frozen_samples_of_version_3_open_whole_and_are_written_the_same() {
    let [level, pack, replay, code] = [
        include_str!("../samples/level-3.ron"),
        include_str!("../samples/pack-3.ron"),
        include_str!("../samples/replay-3.ron"),
        include_str!("../samples/code-3.txt"),
    ];
    for first in [level, pack, replay, code].map(|text| read(text).levels()[0].clone()) {
        assert_eq!(
            [first.name(), first.place(), first.hint()],
            ["Pad", "tailor", "Felt stops red."]
        );
        assert_eq!(first.board().grid().to_rows(), ["R.~.", "##O#"]);
    }
    let (Document::Pack(packed), Document::Replay(played)) = (read(pack), read(replay)) else {
        panic!("of another kind")
    };
    assert_eq!(
        (packed.id(), packed.place(), packed.to_ron().unwrap().as_str()),
        ("4f2a", "garden", pack)
    );
    assert_eq!(
        (
            played.level().to_ron().as_str(),
            played.to_ron().as_str(),
            played.to_share_code().as_str()
        ),
        (level, replay, code.trim())
    );
}
