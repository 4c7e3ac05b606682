//! Help, plans and dead ends, on every level of the campaign.

use std::collections::{HashSet, VecDeque};

use marble_core::{Board, Direction, KeyEvent, Level, Position, Replay, Solver};

use crate::{CHAPTERS, Entry, entry};

/// Where each way of doing what `help` says in the fewest moves ends.
fn obeying(board: &Board, from: &Position, help: &KeyEvent) -> (usize, Vec<Position>) {
    let mut reached = HashSet::from([from.clone()]);
    for moves in 1..20 {
        let going_on = reached.iter().filter(|it| !it.is_lost() && !it.is_won());
        let outcomes =
            Vec::from_iter(going_on.flat_map(|it| Direction::ALL.map(|way| board.tilt(it, way))));
        let done = Vec::from_iter(
            outcomes.iter().filter(|it| help.is_done_by(board, it)).map(|it| it.position.clone()),
        );
        if !done.is_empty() {
            return (moves, done);
        }
        reached = outcomes.into_iter().map(|it| it.position).collect();
    }
    panic!("{help:?} cannot be done");
}

#[test]
fn doing_what_help_says_in_the_fewest_moves_never_loses_a_level() {
    const MOST_OF_A_LEVEL: usize = 300;
    let (mut solver, mut asked, mut put_off) = (Solver::new(), 0, 0);
    for Entry { level, .. } in CHAPTERS.iter().flat_map(|it| &it.entries) {
        let (board, limit) = (level.board(), level.move_limit().unwrap_or(u32::MAX));
        let (mut seen, mut waiting) =
            (HashSet::new(), VecDeque::from([(board.start().clone(), limit)]));
        while let Some((position, left)) =
            waiting.pop_front().filter(|_| seen.len() < MOST_OF_A_LEVEL)
        {
            let route = solver.route_within(board, &position, left).unwrap();
            let Some(route) = route.filter(|it| !it.is_empty() && seen.insert(position.clone()))
            else {
                continue;
            };
            let help =
                solver.key_event_within((board, level.idea()), &position, &route, left, None);
            let help = help.unwrap_or_else(|| panic!("{}: no help at {position:?}", level.name()));
            let (moves, endings) = obeying(board, &position, &help);
            for ending in endings {
                let onwards = solver.route_within(board, &ending, left - moves as u32).unwrap();
                assert!(onwards.is_some(), "{}: {help:?} at {position:?}", level.name());
            }
            (asked, put_off) = (asked + 1, put_off + usize::from(help.not_yet.is_some()));
            waiting
                .extend(Direction::ALL.map(|way| (board.tilt(&position, way).position, left - 1)));
        }
    }
    println!("help was asked for in {asked} positions, and said \"not yet\" in {put_off}");
    assert!(asked > 5000, "{asked}");
    assert!(put_off > 10, "{put_off}");
}

#[test]
fn every_level_has_a_short_plan_whose_needed_events_are_proved() {
    let mut solver = Solver::new();
    for Entry { level, rating, .. } in CHAPTERS.iter().flat_map(|it| &it.entries) {
        let plan = solver.plan(&Replay::unplayed(level.clone())).unwrap().unwrap();
        assert!(plan.needed.is_some(), "{}", level.name());
        assert!(plan.stages.len() <= 4 || rating.par > 12, "{}", level.name());
        assert!(plan.stages.len() > 1 || rating.par < 7, "{}", level.name());
    }
}

/// One for each position, lost ones too.
fn games_within(level: &Level, moves: u32) -> Vec<Replay> {
    let letters = |number: usize| {
        Vec::from_iter((0..moves).map(|turn| Direction::ALL[number >> (2 * turn) & 3]))
    };
    let games = (0..4_usize.pow(moves))
        .map(|number| Replay::as_far_as_possible(level.clone(), &letters(number)).0);
    let mut seen = HashSet::new();
    games.filter(|game| seen.insert(end_of(game))).collect()
}

fn end_of(game: &Replay) -> Position {
    let board = game.level().board();
    board.tilts(board.start(), game.moves()).last().map_or(board.start().clone(), |it| it.position)
}

#[test]
fn four_in_five_of_the_dead_ends_near_a_start_have_a_reason() {
    let (mut solver, mut dead_ends, mut reasons) = (Solver::new(), 0, 0);
    for Entry { level, .. } in CHAPTERS.iter().flat_map(|it| &it.entries) {
        for game in games_within(level, 3) {
            let position = end_of(&game);
            if !position.is_lost() && solver.solve_from(level.board(), &position).par().is_none() {
                dead_ends += 1;
                reasons += usize::from(solver.why_dead(&game).unwrap().is_some());
            }
        }
    }
    println!("{reasons} of {dead_ends} dead ends have a reason");
    assert!(dead_ends > 100, "{dead_ends}");
    assert!(5 * reasons >= 4 * dead_ends, "{reasons} of {dead_ends}");
}

#[test]
fn glass_that_the_plan_itself_broke_is_not_blamed_for_a_later_mistake() {
    let level = &entry("grand-tour").level;
    let game = Replay::new(level.clone(), &marble_core::parse_moves("LDU").unwrap()).unwrap();
    let reason = Solver::new().why_dead(&game).unwrap();
    assert!(!matches!(reason, Some(marble_core::DeadEnd::WasNeeded(_))), "{reason:?}");
}
