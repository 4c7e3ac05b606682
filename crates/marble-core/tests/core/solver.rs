use marble_core::{Answer, Control, GaveUp, Replay, Session, Solver, Status};
use proptest::prelude::*;

use crate::*;

const CROWD: &str = "R..#....B.#. .#...B...... ...#..R..#.. B.....#....R ..#.......#. ....R..#.B.. .#...#...... ...B...#..#. #....#...O..";

fn staircase(par: usize) -> Board {
    let side = par / 2 + 2;
    let mut grid = Grid::from_fn(side, side, |_| Tile::Wall).unwrap();
    let cell = |step: usize| marble_core::Cell::new((step / 2) as u8, step.div_ceil(2) as u8);
    for step in 0..=par {
        grid[cell(step)] = Tile::Floor;
    }
    (grid[cell(0)], grid[cell(par)]) = (Tile::Red, Tile::Hole);
    Board::new(grid).unwrap()
}

fn agrees_with_reference(board: &Board) -> Result<(), TestCaseError> {
    let answer = Solver::new().solve(board);
    prop_assert_eq!(answer.par(), reference::par(&reference::picture(board.grid())));
    if let Some(route) = answer.route() {
        let replay = Replay::new(Level::new(board.clone()), route).unwrap();
        prop_assert_eq!((replay.status(), replay.moves()), (Status::Won, route));
    } else {
        prop_assert_eq!(answer, Answer::Unsolvable);
    }
    Ok(())
}

#[test]
fn the_example_has_par_nine() {
    assert_eq!(Solver::new().solve(&board(EXAMPLE)), Answer::Solved(moves("DLURDRULU")));
}

#[test]
fn par_ten_is_within_ten_moves_and_par_eleven_is_not() {
    let within_ten = |board: Board| Solver::new().route_within(&board, board.start(), 10).unwrap();
    assert_eq!(within_ten(staircase(10)), Some(moves("RDRDRDRDRD")));
    assert_eq!(within_ten(staircase(11)), None);
    assert_eq!(Solver::new().solve(&staircase(11)).par(), Some(11));
}

#[test]
fn a_drop_makes_a_second_tilt_along_the_same_axis_useful() {
    assert_eq!(Solver::new().solve(&board("#ROR#")).par(), Some(2));
}

#[test]
fn running_out_of_memory_is_giving_up() {
    assert_eq!(
        Solver::new().with_memory(2000).solve(&board(CROWD)),
        Answer::GaveUp(GaveUp::OutOfMemory)
    );
    assert!(Solver::new().solve(&board(CROWD)).route().is_some());
}

#[test]
fn a_cancelled_search_is_giving_up() {
    let control = Control::default();
    control.cancel();
    assert_eq!(
        Solver::new().with_control(control).solve(&board(CROWD)),
        Answer::GaveUp(GaveUp::Cancelled)
    );
}

#[test]
fn a_position_of_another_board_has_no_route() {
    assert_eq!(Solver::new().solve_from(&board("R.O"), board(EXAMPLE).start()), Answer::Unsolvable);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn par_agrees_with_the_reference(board in boards(2..=7, 4)) {
        agrees_with_reference(&board)?;
    }

    #[test]
    fn the_short_cut_for_two_marbles_agrees_with_the_reference(board in boards(2..=15, 0), place in any::<prop::sample::Index>()) {
        let (mut grid, floor): (Grid, Vec<_>) = (board.grid().clone(), board.grid().cells_with(Tile::Floor).collect());
        prop_assume!(!floor.is_empty());
        grid[*place.get(&floor)] = Tile::Blue;
        agrees_with_reference(&Board::new(grid).unwrap())?;
    }

    #[test]
    fn the_last_winnable_position_agrees_with_the_reference(board in boards(3..=6, 2), tilts in tilts(12), limit in prop::option::of(1..12_u32)) {
        let mut session = Session::new(Level::new(board.clone()).with_move_limit(limit).unwrap());
        tilts.into_iter().for_each(|direction| drop(session.tilt(direction)));
        let winnable = |&count: &u32| {
            let position = session.position_after(count).unwrap();
            !position.is_lost() && reference::par(&reference::picture(&board.grid_at(position))).is_some_and(|par| count + par <= limit.unwrap_or(u32::MAX))
        };
        prop_assert_eq!(Solver::new().last_winnable(&session), Ok((0..=session.move_count()).rfind(winnable)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn boards_too_large_for_a_one_word_key_agree_with_the_reference(board in boards(17..=20, 1)) {
        agrees_with_reference(&board)?;
    }

    #[test]
    fn packed_boards_agree_with_the_reference(board in boards(4..=7, 47).prop_filter("crowded", |it| it.grid().count(Tile::Floor) < 5)) {
        agrees_with_reference(&board)?;
    }
}
