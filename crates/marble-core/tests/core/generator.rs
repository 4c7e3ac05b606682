use std::collections::HashSet;

use marble_core::{Direction, GenerateError, Generator, Piece, Request, Solver};

use crate::*;

fn batch(request: Request, seed: u64, count: usize) -> Vec<Board> {
    let mut generator = Generator::new(request, seed).unwrap();
    (0..count).map(|_| generator.board().unwrap()).collect()
}

fn has_sealed_floor(grid: &Grid) -> bool {
    let mut reached: Vec<_> = grid.cells_with(Tile::Red).take(1).collect();
    for next in 0.. {
        let Some(&cell) = reached.get(next) else { break };
        for neighbour in Direction::ALL.map(|direction| cell.step(direction)) {
            if grid.tile(neighbour) != Tile::Wall && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
    }
    reached.len() + grid.count(Tile::Wall) != grid.rows() * grid.columns()
}

#[test]
fn boards_have_the_par_asked_for_no_sealed_floor_and_are_interesting() {
    for (par, seed) in (1..=30).chain([3; 8]).zip(1..) {
        let board = &batch(Request::new(10, 10, par..=par), seed, 1)[0];
        assert_eq!(reference::par(&reference::picture(board.grid())), Some(par));
        assert!(!has_sealed_floor(board.grid()) && board.is_classic(), "{board:?}");
        assert_eq!(Solver::new().rate(board).unwrap().unwrap().is_interesting(), par > 2);
    }
}

#[test]
fn the_size_the_pieces_and_a_range_of_pars_are_respected() {
    for board in batch(Request::new(7, 9, 6..=9).with_counts(2, 0, 2), 1, 8) {
        let grid = board.grid();
        assert_eq!(
            [
                grid.rows(),
                grid.columns(),
                grid.count(Tile::Red),
                grid.count(Tile::Blue),
                grid.count(Tile::Hole)
            ],
            [7, 9, 2, 0, 2]
        );
        assert!((6..=9).contains(&Solver::new().solve(&board).par().unwrap()));
    }
}

#[test]
fn no_board_of_a_batch_is_a_turn_or_mirror_of_another() {
    let boards = batch(Request::new(5, 5, 1..=1), 3, 60);
    assert_eq!(
        boards.iter().map(|board| board.grid().canonical()).collect::<HashSet<_>>().len(),
        60
    );
}

#[test]
fn a_seed_decides_the_boards() {
    let with_seed = |seed| batch(Request::new(8, 8, 9..=9), seed, 2);
    let first = with_seed(1);
    assert_eq!(with_seed(1), first);
    assert_ne!(with_seed(2), first);
}

#[test]
fn a_request_that_cannot_be_met_ends() {
    let error = |request| {
        Generator::new(request, 0).and_then(|mut generator| generator.board()).unwrap_err()
    };
    assert_eq!(error(Request::new(5, 5, 30..=30)), GenerateError::NotFound);
    let greatest_par = Request::new(5, 5, u32::MAX..=u32::MAX).needing(&[Piece::Felt]);
    assert_eq!(error(greatest_par), GenerateError::NotFound);
    assert_eq!(error(Request::new(3, 4, 1..=1)), GenerateError::NoRoom);
    assert_eq!(error(Request::new(2, 65, 1..=1)), GenerateError::Size);
}

#[test]
fn what_is_drawn_stays_and_counts() {
    let drawn = Grid::from_rows(&["R....", "..#..", ".....", "..~..", "....."]).unwrap();
    let request =
        Request::new(0, 0, 5..=7).with_counts(1, 0, 1).needing(&[Piece::Felt]).around(&drawn);
    for board in batch(request, 1, 3) {
        let kept = [(1, 1), (2, 3), (4, 3)]
            .map(|(row, column)| board.grid()[marble_core::Cell::new(row, column)]);
        assert_eq!(kept, [Tile::Red, Tile::Wall, Tile::Felt]);
        assert_eq!(
            [Tile::Red, Tile::Felt, Tile::Blue, Tile::Hole].map(|it| board.grid().count(it)),
            [1, 1, 0, 1]
        );
    }
}
