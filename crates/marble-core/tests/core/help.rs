use marble_core::{Act, Cell, Colour, DeadEnd, Position, Replay, Solver};

use crate::piece_reference::{Place, Reference, State};
use crate::pieces::boards_with_pieces;
use crate::*;

fn after(board: &Board, tilts: &[Direction]) -> Position {
    board.tilts(board.start(), tilts).last().map_or(board.start().clone(), |it| it.position)
}

fn why(rows: &str, letters: &str) -> Option<DeadEnd> {
    Solver::new().why_dead(&Replay::new(level(rows), &moves(letters)).unwrap()).unwrap()
}

fn place(cell: Cell) -> Place {
    (cell.row.into(), cell.column.into())
}

#[test]
fn each_kind_of_dead_end_is_told_from_the_others() {
    assert_eq!(why("R.. ..O", "R"), None);
    assert_eq!(why("B.O R.#", "R"), Some(DeadEnd::BlueFell(Cell::new(0, 2))));
    assert_eq!(why("RS.C", "R"), Some(DeadEnd::NoCupLeft(Cell::new(0, 3))));
    assert_eq!(why("R.%.B #O###", "L"), Some(DeadEnd::WasNeeded(Cell::new(0, 2))));
    assert_eq!(why("BR.O", ""), Some(DeadEnd::BlueWouldFall(Cell::new(0, 0))));
    assert_eq!(why("OR>..", "R"), Some(DeadEnd::Stuck(Cell::new(0, 4))));
    let Some(DeadEnd::Missed(event)) = why(".R>. O###", "R") else { panic!("no event") };
    assert_eq!(event.to_string(), "red stops at 1,1");
    let limited = level("R.. ##O").with_move_limit(Some(3)).unwrap();
    assert_eq!(
        Solver::new().why_dead(&Replay::new(limited, &moves("RL")).unwrap()),
        Ok(Some(DeadEnd::TooFewMoves))
    );
}

#[test]
fn the_key_event_of_an_open_board_is_the_first_stage_of_its_plan() {
    let island = board("..... ..#B. .~..# ..#.O ...R#");
    let route = Solver::new().solve(&island).route().unwrap().to_vec();
    let stage = Solver::new().key_event(&island, island.start(), &route).unwrap().stage;
    let stop = stage.event.cell.unwrap();
    assert_eq!((stage.event.colour, stage.event.act), (Colour::Red, Act::StopsOnFelt));
    assert_eq!(stage.marbles[0], (Colour::Red, stop));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_reason_for_a_dead_end_holds_in_the_reference(board in boards_with_pieces(3..=5, 7), tilts in tilts(4)) {
        let game = Replay::as_far_as_possible(Level::new(board.clone()), &tilts).0;
        let position = after(&board, game.moves());
        let Some(reason) = Solver::new().why_dead(&game).unwrap().filter(|_| !position.is_lost()) else { return Ok(()) };
        let (reference, mut state) = (Reference::new(&board), State::of(&board, &position));
        prop_assert_eq!(reference.par(state.clone()), None);
        match reason {
            DeadEnd::NoCupLeft(_) => {
                let open = |glyph: char| reference.0.iter().filter(|it| *it.1 == glyph && !state.spent.contains(it.0)).count();
                prop_assert_eq!(open('O'), 0);
                prop_assert!(open('C') < state.marbles.values().filter(|&&it| it == 'R').count());
            }
            DeadEnd::WasNeeded(cell) => {
                prop_assert!(state.spent.remove(&place(cell)));
                prop_assert!(reference.par(state).is_some());
            }
            DeadEnd::BlueWouldFall(cell) => {
                prop_assert_eq!(state.marbles[&place(cell)], 'B');
                state.marbles.values_mut().filter(|it| **it == 'B').for_each(|it| *it = 'S');
                prop_assert!(reference.par(state).is_some());
            }
            DeadEnd::Stuck(cell) => {
                prop_assert_eq!(state.marbles[&place(cell)], 'R');
                state.marbles.iter_mut().filter(|(at, it)| **it == 'R' && **at != place(cell)).for_each(|(_, it)| *it = 'S');
                prop_assert_eq!(reference.par(state), None);
            }
            DeadEnd::Missed(event) if event.act == Act::Stops => {
                let (cell, glyph) = (place(event.cell.unwrap()), event.colour.name().to_uppercase().chars().next());
                // A marble that is there now may stay, but none comes there.
                let is_there = |state: &State| state.marbles.get(&cell).copied() == glyph;
                prop_assert!(is_there(&state) || !reference.ahead(state).iter().any(is_there));
            }
            DeadEnd::Missed(_) => {}
            DeadEnd::BlueFell(_) | DeadEnd::TooFewMoves => prop_assert!(false, "{reason:?}"),
        }
    }
}
