use marble_core::{Cell, Document, Help, Judgement, Replay, Solver};

use crate::*;

const SAMPLE: &str = include_str!("../samples/results-3.ron");

#[test]
fn the_frozen_sample_opens_whole_and_is_written_the_same() {
    let Ok(Document::Results(results)) = Document::parse(SAMPLE.as_bytes()) else { panic!() };
    let attempts = results.attempts().iter().map(|it| (it.level, it.moves.len(), it.help));
    assert_eq!(
        Vec::from_iter(attempts),
        [(0, 2, Help::None), (0, 2, Help::Idea), (1, 1, Help::Moves)]
    );
    assert_eq!((results.player(), results.to_ron().unwrap().as_str()), ("A friend", SAMPLE));
}

#[test]
fn a_faulty_attempt_is_refused_at_its_place() {
    let many = "(level: 1, moves: \"\"),".repeat(5001) + "(level: 2";
    for (right, wrong, line, cause) in [
        ("level: 2", "level: 3", 7, "no level of that number"),
        ("level: 2", "level: 0", 7, "no level of that number"),
        ("\"R\"", "\"RL\"", 7, "already ended"),
        ("\"idea\"", "\"lots\"", 6, "expected \"none\""),
        ("(level: 2", &many, 7, "at most 5000 attempts"),
    ] {
        let error = Document::parse(SAMPLE.replace(right, wrong).as_bytes()).unwrap_err();
        assert!(error.message().contains(cause) && error.place().unwrap().0 == line, "{error}");
    }
}

#[test]
fn an_attempt_is_judged_by_its_fatal_move_or_by_the_idea_that_it_skips() {
    let judge = |rows, letters| {
        Solver::new().judge(&Replay::new(level(rows), &moves(letters)).unwrap()).unwrap()
    };
    let fatal = Judgement { fatal: Some((2, Cell::new(1, 1))), skips_the_idea: false };
    assert_eq!(judge("#.### #.R.# #.#O# #.###", "RLDUD"), fatal);
    assert_eq!(judge("#.### #.R.# #.#O# #.###", "RL"), Judgement::default());
    assert_eq!(judge("R.## O### #B.O", "R").fatal, Some((0, Cell::new(2, 1))));
    let two_ways = "R... .##. .#O. ..## #.## #..O";
    assert_eq!(
        ["RDL", "DRDR", "DURDL"].map(|it| judge(two_ways, it).skips_the_idea),
        [false, true, false]
    );
}
