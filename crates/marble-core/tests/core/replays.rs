use marble_core::{Document, Mark, Replay, Solver};
use proptest::prelude::*;

use crate::ron_files::levels;
use crate::*;

fn parse(text: &str) -> Result<Document, String> {
    Document::parse(text.as_bytes()).map_err(|error| error.message().to_owned())
}

#[test]
fn a_classic_level_takes_at_most_forty_characters() {
    let unframed = format!("R........B {} O.........", ".#.#.#.#.. ".repeat(8));
    let code = level(&unframed).with_move_limit(Some(100_000)).unwrap().to_share_code();
    assert!(
        code.len() <= 40 && code.chars().all(|it| it.is_ascii_alphanumeric() || it == '-'),
        "{code}"
    );
}

#[test]
fn a_code_is_found_inside_what_chat_and_mail_put_around_it() {
    let code = level(EXAMPLE).to_share_code();
    for text in [
        format!("`{code}`"),
        format!("```\n{code}\n```"),
        format!(" <{code}>.\r\n"),
        format!("{}\n{}", &code[..9], &code[9..]),
    ] {
        assert_eq!(parse(&text), Ok(Document::Level(level(EXAMPLE))), "{text}");
    }
    assert!(parse(&code.replace("ME1", "ME5")).unwrap_err().contains("newer"));
}

#[test]
fn no_cut_and_no_single_slip_in_a_code_goes_unnoticed() {
    let code = level(EXAMPLE).to_share_code();
    for at in 4..code.len() {
        assert!(parse(&code[..at]).unwrap_err().contains("cut short"));
        for slip in ('0'..='z')
            .filter(|&slip| !code[at..].starts_with(slip) && slip.is_ascii_alphanumeric())
        {
            assert!(parse(&format!("{}{slip}{}", &code[..at], &code[at + 1..])).is_err());
        }
    }
}

#[test]
fn the_frozen_samples_of_version_one_open_whole() {
    let named = level(EXAMPLE)
        .with_name("Blue Brake")
        .and_then(|it| it.with_author("구슬")?.with_note("Blue helps.")?.with_move_limit(Some(10)))
        .unwrap();
    let replay = Document::Replay(Replay::new(named.clone(), &moves("DLURDRULU")).unwrap());
    assert_eq!(parse(include_str!("../samples/level-1.ron")), Ok(Document::Level(named.clone())));
    assert_eq!(parse(include_str!("../samples/replay-1.ron")).as_ref(), Ok(&replay));
    assert_eq!(parse(include_str!("../samples/code-1.txt")), Ok(replay));
    let pack = marble_core::Pack::new(vec![level("R.O"), named])
        .and_then(|it| it.with_name("Two")?.with_author("Us"))
        .unwrap();
    assert_eq!(parse(include_str!("../samples/pack-1.ron")), Ok(Document::Pack(pack)));
}

#[test]
fn where_the_solver_gives_up_the_mark_says_so() {
    let replay = Replay::new(level(EXAMPLE), &moves("D")).unwrap();
    assert_eq!(Solver::new().with_memory(1).review(&replay).collect::<Vec<_>>(), [Mark::Unknown]);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn codes_survive_a_round_trip(level in levels(), tilts in tilts(30)) {
        let (replay, _) = Replay::as_far_as_possible(level.clone(), &tilts);
        prop_assert_eq!(parse(&level.to_share_code()), Ok(Document::Level(level)));
        prop_assert_eq!(parse(&replay.to_share_code()), Ok(Document::Replay(replay)));
    }

    #[test]
    fn marks_agree_with_the_reference(board in boards(3..=6, 2), tilts in tilts(14), limit in prop::option::of(2..12_u32)) {
        let (replay, _) = Replay::as_far_as_possible(Level::new(board.clone()).with_move_limit(limit).unwrap(), &tilts);
        let marks: Vec<Mark> = Solver::new().review(&replay).collect();
        prop_assert_eq!(marks.len(), replay.moves().len());
        let mut picture = reference::picture(board.grid());
        for ((&direction, mark), done) in replay.moves().iter().zip(marks).zip(0..) {
            let in_time = |par: Option<u32>, done: u32| par.filter(|par| done + par <= limit.unwrap_or(u32::MAX));
            let after = |direction| in_time(reference::tilt(&picture, direction).as_ref().and_then(reference::par), done + 1);
            match (in_time(reference::par(&picture), done), after(direction), mark) {
                (None, _, Mark::Hopeless) => {}
                (Some(before), Some(now), Mark::Optimal) => prop_assert_eq!(now + 1, before),
                (Some(before), Some(now), Mark::Wasteful { by, better }) => prop_assert!(by > 0 && by + before == now + 1 && after(better) == Some(before - 1)),
                (Some(before), None, Mark::Fatal { better }) => prop_assert_eq!(after(better), Some(before - 1)),
                wrong => prop_assert!(false, "{:?}", wrong),
            }
            picture = reference::tilt(&picture, direction).unwrap_or_default();
        }
    }

    #[test]
    fn seeking_to_a_move_equals_playing_up_to_it(board in boards(3..=7, 4), tilts in tilts(30), stops in prop::collection::vec(0..30_usize, 5)) {
        let (replay, _) = Replay::as_far_as_possible(Level::new(board), &tilts);
        let mut sought = replay.session();
        for stop in stops {
            sought.seek(stop);
            let mut played = marble_core::Session::new(replay.level().clone());
            replay.moves().iter().take(stop).for_each(|&direction| drop(played.tilt(direction)));
            prop_assert_eq!((sought.position(), sought.status(), sought.moves()), (played.position(), played.status(), played.moves()));
        }
    }
}

#[test]
fn a_code_or_a_link_is_read_among_words_unless_there_is_a_board_or_a_second_code() {
    let (one, other) = (crate::level("R.O"), crate::level("R..O"));
    let (code, read) = (one.to_share_code(), |text: &str| Document::parse(text.as_bytes()));
    let (start, end) = code.split_at(9);
    for message in [
        format!("Try https://example.org/#{code} now, it's hard!"),
        format!("{code} is my best one"),
        format!("Try this one\n{code}\n\nRob.\n"),
        format!("Try this one\n{code}\n\nBob.\n"),
        format!("Try {code} or the ME2-thing"),
        format!("Hi,\n\nhere: <https://example.org/#{start}\n{end}>\n\nYours"),
        format!("[{code}](https://example.org/#{code})"),
        format!("이거 https://example.org/#{code}를 해 봐"),
    ] {
        assert_eq!(read(&message), Ok(Document::Level(one.clone())), "{message}");
    }
    assert_eq!(read(&format!("From {code}:\n1 4\nR..O\n")), Ok(Document::Level(other.clone())));
    for (message, cause) in [
        (format!("Try {code} or {}", other.to_share_code()), "a second share code"),
        (format!("Try {start} now"), "cut short"),
    ] {
        let fault = read(&message).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}
