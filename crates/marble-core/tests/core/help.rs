use marble_core::{Act, Cell, Colour, DeadEnd, KeyEvent, Position, Solver};

use crate::piece_reference::{Place, Reference, State};
use crate::pieces::boards_with_pieces;
use crate::*;

fn after(board: &Board, tilts: &[Direction]) -> Position {
    board.tilts(board.start(), tilts).last().map_or(board.start().clone(), |it| it.position)
}

fn why(rows: &str, letters: &str) -> Option<DeadEnd> {
    let board = board(rows);
    Solver::new().why_dead(&board, &after(&board, &moves(letters))).unwrap()
}

fn place(cell: Cell) -> Place {
    (cell.row.into(), cell.column.into())
}

fn cells(list: &[(u8, u8)]) -> Vec<Cell> {
    list.iter().map(|&(row, column)| Cell::new(row, column)).collect()
}

#[test]
fn each_kind_of_dead_end_is_told_from_the_others() {
    assert_eq!(why("R.. ..O", "R"), None);
    assert_eq!(why("RS.C", "R"), Some(DeadEnd::NoCupLeft));
    assert_eq!(why("R.%. #O##", "RL"), Some(DeadEnd::WasNeeded(Cell::new(0, 2))));
    assert_eq!(why("BR.O", ""), Some(DeadEnd::BlueWouldFall));
    let reach = cells(&[(0, 3), (0, 4)]);
    assert_eq!(
        why("OR>..", "R"),
        Some(DeadEnd::ShutOut { marble: 0, reach: reach.clone(), barrier: Cell::new(0, 2) })
    );
    assert_eq!(why("O.#R.", ""), Some(DeadEnd::Confined { marble: 0, reach }));
    let (reach, crossings) = (cells(&[(0, 0), (0, 1), (0, 2)]), cells(&[(0, 1)]));
    assert_eq!(why("R.. #O#", ""), Some(DeadEnd::NothingStops { marble: 0, reach, crossings }));
}

#[test]
fn the_key_event_of_an_open_board_is_red_stopping_against_blue() {
    let island = board("..... ..#B. .~..# ..#.O ...R#");
    let route = Solver::new().solve(&island).route().unwrap().to_vec();
    let expected =
        KeyEvent { marble: 1, act: Act::StopsAgainst(Colour::Blue), cell: Cell::new(3, 3) };
    assert_eq!(Solver::new().key_event(&island, island.start(), &route), Some(expected));
}

/// The events of each win in so many moves.
fn solutions(board: &Board, position: &Position, moves: usize) -> Vec<Vec<KeyEvent>> {
    if moves == 0 || position.is_lost() {
        return Vec::from_iter(position.is_won().then(Vec::new));
    }
    let outcomes = Direction::ALL.map(|way| board.tilt(position, way));
    let through = |outcome: &marble_core::Outcome| {
        let rests = solutions(board, &outcome.position, moves - 1);
        Vec::from_iter(
            rests.into_iter().map(|rest| [KeyEvent::all_in(board, outcome), rest].concat()),
        )
    };
    outcomes.iter().filter(|it| it.moved()).flat_map(through).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_reason_for_a_dead_end_holds_in_the_reference(board in boards_with_pieces(3..=5, 7), tilts in tilts(4)) {
        let position = after(&board, &tilts);
        let Some(reason) = Solver::new().why_dead(&board, &position).unwrap() else { return Ok(()) };
        let (mut reference, mut state) = (Reference::new(&board), State::of(&board, &position));
        prop_assert_eq!(reference.par(state.clone()), None);
        if let DeadEnd::ShutOut { reach, .. } | DeadEnd::NothingStops { reach, .. } | DeadEnd::Confined { reach, .. } = &reason {
            for later in reference.ahead(state.clone()) {
                prop_assert!(reach.iter().any(|&cell| later.marbles.get(&place(cell)) == Some(&'R')));
            }
        }
        let lets_a_lone_red_in = |reference: &Reference, cell: &Cell| {
            let alone = State { marbles: [(place(*cell), 'R')].into(), spent: state.spent.clone() };
            reference.par(alone) == Some(1)
        };
        match reason {
            DeadEnd::NoCupLeft => {
                let open = |glyph: char| reference.0.iter().filter(|it| *it.1 == glyph && !state.spent.contains(it.0)).count();
                prop_assert!(open('O') == 0 && open('C') < state.marbles.values().filter(|&&it| it == 'R').count());
            }
            DeadEnd::WasNeeded(cell) => prop_assert!(state.spent.remove(&place(cell)) && reference.par(state).is_some()),
            DeadEnd::BlueWouldFall => {
                state.marbles.values_mut().filter(|it| **it == 'B').for_each(|it| *it = 'S');
                prop_assert!(reference.par(state).is_some());
            }
            DeadEnd::ShutOut { reach, barrier, .. } => {
                let was = reference.0.insert(place(barrier), '.').unwrap();
                prop_assert!("^>v<D".contains(was) && !reach.contains(&barrier) && reference.par(state).is_some());
            }
            DeadEnd::NothingStops { crossings, .. } => {
                prop_assert!(!crossings.is_empty() && crossings.iter().all(|it| lets_a_lone_red_in(&reference, it)));
            }
            DeadEnd::Confined { .. } => {}
        }
    }

    #[test]
    fn a_key_event_is_in_every_shortest_solution_where_they_share_one(board in boards_with_pieces(4..=6, 6)) {
        let Ok(Some(route)) = Solver::new().route_within(&board, board.start(), 7) else { return Ok(()) };
        let event = Solver::new().key_event(&board, board.start(), &route).unwrap();
        let ahead = event.moves_along(&board, board.start(), &route).unwrap();
        prop_assert!(ahead > 1 || route.len() == 1);
        let all = solutions(&board, board.start(), route.len());
        let is_shared = |event: &KeyEvent| all.iter().all(|events| events.contains(event));
        let is_on_the_way = |it: &&KeyEvent| {
            it.moves_along(&board, board.start(), &route).is_some_and(|at| (2..route.len()).contains(&at))
                && board.start().marbles()[it.marble].cell != it.cell
        };
        prop_assert!(is_shared(&event) || !all[0].iter().filter(is_on_the_way).any(is_shared));
    }
}
