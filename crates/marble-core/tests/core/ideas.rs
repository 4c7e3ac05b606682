use std::collections::{BTreeSet, HashSet};

use marble_core::{GaveUp, MarbleEvent, Plan, Proof, Replay, Snag, Solver};

use crate::pieces::boards_with_pieces;
use crate::*;

const TWO_REDS: &str = "####### ##.RR.# #..#..# #...#.# #O.#..# #..##.# #######";

fn needed(level: &Level) -> Vec<String> {
    Solver::new().needed_events(level).unwrap().unwrap().iter().map(ToString::to_string).collect()
}

fn plan(rows: &str, letters: &str) -> Plan {
    Solver::new().plan(&Replay::new(level(rows), &moves(letters)).unwrap()).unwrap().unwrap()
}

fn sentences(plan: &Plan) -> Vec<String> {
    plan.stages.iter().map(ToString::to_string).collect()
}

#[test]
fn events_are_spelt_as_in_level_files() {
    let events = |rows: &str| {
        let board = board(rows);
        let events = MarbleEvent::all_in(&board, &board.tilt(board.start(), Direction::Right));
        Vec::from_iter(events.iter().map(ToString::to_string)).join("; ")
    };
    assert_eq!(events("R.~%O"), "red stops at 1,3; red stops on felt at 1,3");
    assert_eq!(
        events("R._%O"),
        "red stops at 1,3; red breaks glass at 1,4; red presses a plate at 1,3"
    );
    assert_eq!(
        events("R1#1.B#O"),
        "red goes through a tunnel at 1,2; red stops at 1,5; red stops against blue at 1,5"
    );
    assert_eq!(events("S.C#R#"), "steel fills a cup at 1,3");
}

#[test]
fn what_a_longer_win_avoids_is_needed_only_under_a_limit_that_rules_it_out() {
    let brake = "red stops against red".to_owned();
    assert!(!needed(&level(TWO_REDS)).contains(&brake));
    assert!(needed(&level(TWO_REDS).with_move_limit(Some(8)).unwrap()).contains(&brake));
    assert_eq!(Solver::new().needed_events(&level("RB.O")), Ok(None));
}

#[test]
fn a_plan_names_what_cannot_be_undone_and_what_it_is_for() {
    let plan = plan("R.%.O", "");
    assert_eq!(
        sentences(&plan),
        ["Red breaks the glass, which opens the way.", "Red falls in the hole."]
    );
    assert_eq!(
        Vec::from_iter(plan.stages.iter().map(|it| (it.end, it.proof))),
        [(1, Proof::EveryWin), (2, Proof::EveryWin)]
    );
}

#[test]
fn a_plan_says_why_the_plain_way_fails() {
    let plan = plan("..... ..#B. .~..# ..#.O ...R#", "");
    assert_eq!(plan.snag, Some(Snag::NeedsBrake(marble_core::Colour::Blue)));
}

#[test]
fn the_plan_of_a_lost_game_follows_it_while_it_could_be_won() {
    let plan = plan("#.### #.R.# #.#O# #.###", "RLD");
    assert_eq!(plan.route, moves("RLRD"));
    assert_eq!(plan.stages_within(&moves("RLD")).last().filter(|it| it.event.act.is_fall()), None);
}

#[test]
fn a_search_that_gives_up_claims_nothing_of_every_win() {
    let crowded = level(
        "R.###### #O###### ######## S..B.... ..#..BS. .B...#.. .S..B... .#....S. ...B..#. ..S.....",
    );
    let mut solver = Solver::new().with_memory(200_000);
    assert_eq!(solver.needed_events(&crowded), Err(GaveUp::OutOfMemory));
    let plan = solver.plan(&Replay::unplayed(crowded)).unwrap().unwrap();
    assert_eq!(plan.needed, None);
    assert_eq!(plan.stages.iter().find(|it| it.proof == Proof::EveryWin), None);
}

/// Depth first, on positions as they are.
fn can_win_without(board: &Board, event: MarbleEvent) -> bool {
    let (mut seen, mut waiting) = (HashSet::new(), vec![board.start().clone()]);
    while let Some(position) = waiting.pop() {
        for outcome in Direction::ALL.map(|way| board.tilt(&position, way)) {
            if !event.is_among(&MarbleEvent::all_in(board, &outcome))
                && !outcome.position.is_lost()
                && seen.insert(outcome.position.clone())
            {
                waiting.push(outcome.position);
            }
        }
    }
    seen.iter().any(|it| it.is_won())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn exactly_the_events_that_no_win_avoids_are_needed_and_no_stage_claims_more(board in boards_with_pieces(3..=5, 6)) {
        let Some(plan) = Solver::new().plan(&Replay::unplayed(Level::new(board.clone()))).unwrap() else { return Ok(()) };
        let events = board.tilts(board.start(), &plan.route).flat_map(|it| MarbleEvent::all_in(&board, &it));
        let expected: BTreeSet<_> = events.flat_map(|it| [it, it.anywhere()]).filter(|&it| !can_win_without(&board, it)).collect();
        prop_assert_eq!(BTreeSet::from_iter(plan.needed.clone().unwrap()), expected.clone());
        prop_assert_eq!(plan.stages.last().unwrap().end, plan.route.len());
        for stage in &plan.stages {
            prop_assert_eq!(stage.proof == Proof::EveryWin, expected.contains(&stage.proved_event()), "{:?}", stage);
        }
    }
}
