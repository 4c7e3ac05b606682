//! An author's idea: how it is spelt, stored and judged.

use marble_core::{
    Document, EventError, Generator, Level, MarbleEvent, Purpose, Replay, Request, Solver, Tile,
    format_moves,
};

const SKIPPED: &str = r########"Level(idea: ["red stops against red"], rows: ["#######", "##.RR.#", "#..#..#", "#...#.#", "#O.#..#", "#..##.#", "#######"])"########;

fn level_in(text: &str) -> Level {
    Document::parse(text.as_bytes()).unwrap().levels()[0].clone()
}

#[test]
fn every_event_is_read_back_whatever_its_case_and_spaces() {
    for event in MarbleEvent::all()
        .flat_map(|it| [it, MarbleEvent { cell: Some(marble_core::Cell::new(3, 63)), ..it }])
    {
        let typed = format!(
            " {} ",
            event.to_string().to_uppercase().replace(' ', "  ").replace(',', " , ")
        );
        assert_eq!([event.to_string().parse(), typed.parse()], [Ok(event), Ok(event)]);
    }
}

#[test]
fn a_slip_is_an_error_at_its_place_with_the_nearest_act() {
    let nearest = |text: &str| text.parse::<MarbleEvent>().unwrap();
    for (typed, error) in [
        ("red brakes glass", EventError::Act(nearest("red breaks glass"))),
        ("steel fills the cup at 2,2", EventError::Act(nearest("steel fills a cup"))),
        ("bleu stops on felt", EventError::Colour(nearest("blue stops on felt"))),
        ("red stops at 0,3", EventError::Cell(nearest("red stops"))),
        ("red presses a plate at 4", EventError::Cell(nearest("red presses a plate"))),
        ("red stops at", EventError::Cell(nearest("red stops"))),
    ] {
        assert_eq!(typed.parse::<MarbleEvent>(), Err(error));
    }
    let fault =
        Document::parse(b"(rows: [\"R.O\"],\n idea: [\"red stops\", \"red flies\"])").unwrap_err();
    assert_eq!(fault.place(), Some((2, 22)));
    let nine = format!("(idea: [{}], rows: [\"R.O\"])", "\"red stops\",".repeat(9));
    assert!(Document::parse(nine.as_bytes()).unwrap_err().message().contains("at most 8"));
}

#[test]
fn the_frozen_samples_of_version_4_open_whole_and_are_written_the_same() {
    for text in [
        include_str!("../samples/level-4.ron"),
        include_str!("../samples/pack-4.ron"),
        include_str!("../samples/replay-4.ron"),
        include_str!("../samples/results-4.ron"),
        include_str!("../samples/code-4.txt"),
        include_str!("../samples/pack-code-4.txt"),
    ] {
        let document = Document::parse(text.as_bytes()).unwrap();
        let idea = Vec::from_iter(document.levels()[0].idea().iter().map(ToString::to_string));
        assert_eq!(idea, ["red stops on felt at 1,3", "red falls in a hole"]);
        let written = match (document, text.starts_with("ME4-")) {
            (Document::Level(it), false) => it.to_ron(),
            (Document::Pack(it), false) => it.to_ron().unwrap(),
            (Document::Replay(it), false) => it.to_ron(),
            (Document::Results(it), _) => it.to_ron().unwrap(),
            (Document::Level(it), true) => it.to_share_code(),
            (Document::Pack(it), true) => it.to_share_code().unwrap(),
            (Document::Replay(it), true) => it.to_share_code(),
        };
        assert_eq!(written.trim(), text.trim());
    }
}

#[test]
fn an_idea_that_is_taken_out_leaves_an_older_version_and_the_comments() {
    let text = "// Mine.\nLevel(version: 4, idea: [\"red stops\"], rows: [\"R.\", \"#O\"])";
    let plain = level_in(text).with_idea(&[]).unwrap();
    assert_eq!(
        plain.to_ron_over(text.as_bytes()).unwrap(),
        text.replace('4', "1").replace("\"red stops\"", "")
    );
}

#[test]
fn a_longer_win_skips_the_idea_unless_the_limit_forbids_it() {
    let (level, mut solver) = (level_in(SKIPPED), Solver::new());
    let skip = solver.judge_idea(&level).unwrap().win_without.unwrap();
    assert_eq!(format_moves(&skip), "DLDLULDLU");
    assert!(solver.judge(&Replay::new(level.clone(), &skip).unwrap()).unwrap().skips_the_idea);
    assert!(
        solver.judge_idea(&level.clone().with_move_limit(Some(8)).unwrap()).unwrap().is_sound()
    );
    assert!(!solver.judge_idea(&level.with_move_limit(Some(6)).unwrap()).unwrap().is_sound());
}

#[test]
fn blue_is_said_to_be_kept_out_only_where_nothing_else_would_have_held_it() {
    for (rows, is_said) in [
        (r##""#R...", "B.%.O", "....#""##, true),
        (r##""#R...", "B.%%O", "....#""##, false),
        (r##""%...#.", "B.R#..", "...~O.""##, false),
    ] {
        let level = level_in(&format!("Level(rows: [{rows}])"));
        let plan = Solver::new().plan(&Replay::new(level, &[]).unwrap()).unwrap().unwrap();
        assert_eq!(plan.stages[0].purpose == Some(Purpose::StaysOut), is_said, "{rows}");
    }
}

#[test]
fn an_idea_with_two_steel_marbles_gets_both() {
    let idea = ["steel stops against steel".parse().unwrap()];
    let mut generator = Generator::new(Request::new(7, 7, 4..=9).with_idea(&idea), 1).unwrap();
    let board = generator.board().unwrap();
    assert_eq!(board.grid().cells().filter(|&it| board.grid()[it] == Tile::Steel).count(), 2);
}

#[test]
fn a_generated_board_needs_the_idea_that_was_asked_for() {
    for (seed, event) in
        (0..).zip(["red stops against red", "blue breaks glass", "red stops against blue at 3,3"])
    {
        let idea = [event.parse().unwrap()];
        let board = Generator::new(Request::new(7, 7, 5..=9).with_idea(&idea), seed)
            .unwrap()
            .board()
            .unwrap();
        assert!(
            Solver::new().needed_events(&Level::new(board)).unwrap().unwrap().contains(&idea[0]),
            "{event}"
        );
    }
}
