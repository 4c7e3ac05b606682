use marble_core::{BlueRole, Cell, Direction, Solver};
use proptest::prelude::*;

use crate::*;

fn solutions_of_length(picture: &reference::Picture, moves: u32) -> u64 {
    if moves == 0 || reference::is_won(picture) {
        return u64::from(moves == 0 && reference::is_won(picture));
    }
    Direction::ALL
        .iter()
        .filter_map(|&way| reference::tilt(picture, way))
        .map(|next| solutions_of_length(&next, moves - 1))
        .sum()
}

#[test]
fn a_long_corridor_is_easy_and_has_no_forks() {
    let rating = Solver::new().rate(&board("R.... ####. ..... .#### ....O")).unwrap().unwrap();
    assert_eq!(
        (rating.par, rating.wanderer_wins, rating.forks, rating.difficulty()),
        (5, 200, 0, 1.2)
    );
    assert!(!rating.is_interesting());
}

#[test]
fn a_tempting_wrong_turn_is_a_fork_but_another_optimal_move_is_not() {
    let forks = |rows| Solver::new().rate(&board(rows)).unwrap().unwrap().forks;
    assert_eq!([forks(".R. ##O"), forks("R. .O"), forks("BR. O#O")], [1, 0, 0]);
}

#[test]
fn the_share_of_dead_ends_counts_reachable_positions() {
    // Start, both ends of the row and both ends of the trap; only the trap's two are dead.
    assert_eq!(Solver::new().dead_end_share(&board(".### .R.. .##O .###")), Ok(0.4));
}

#[test]
fn blue_is_told_apart_as_a_brake_an_obstacle_or_neither() {
    let role = |rows| Solver::new().blue_role(&board(rows)).unwrap();
    assert_eq!(role(EXAMPLE), Some(BlueRole::Brake));
    let breaks_the_glass =
        "######## #......# #.#.#..# #..#R#.# #...%..# #.##B#.# #.#O.#.# ########";
    assert_eq!(role(breaks_the_glass), Some(BlueRole::Needed));
    assert_eq!(role("O.R.B ####."), Some(BlueRole::InTheWay(1)));
    assert_eq!(
        [role("R.O#B"), role("R.O"), role("RBO")],
        [Some(BlueRole::Bystander), Some(BlueRole::Absent), None]
    );
}

#[test]
fn a_wall_that_stops_the_marble_is_not_idle() {
    assert_eq!(
        Solver::new().idle_walls(&board("####### #R..#.# #.#...# ###O###")),
        Ok(vec![Cell::new(2, 2)])
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn shortest_solutions_are_counted_as_by_trying_every_sequence(board in boards(2..=5, 3)) {
        let start = reference::picture(board.grid());
        let par = reference::par(&start);
        prop_assume!(par < Some(8));
        prop_assert_eq!(Solver::new().shortest_solutions(&board), Ok(par.map_or(0, |par| solutions_of_length(&start, par))));
    }

    #[test]
    fn the_hardest_start_is_the_hardest_of_all_starts(board in boards(2..=4, 0), with_blue in any::<bool>()) {
        let mut empty = board.grid().clone();
        empty[board.start().marbles()[0].cell] = Tile::Floor;
        let floor: Vec<Cell> = empty.cells_with(Tile::Floor).collect();
        let pairs = floor.iter().flat_map(|&red| floor.iter().map(move |&blue| (red, blue))).filter(|(red, blue)| (red != blue) == with_blue);
        let starts: Vec<Board> = pairs.map(|(red, blue)| {
            let mut grid = empty.clone();
            (grid[blue], grid[red]) = (Tile::Blue, Tile::Red);
            Board::new(grid).unwrap()
        }).collect();
        prop_assume!(!starts.is_empty());
        let par = |board: &Board| reference::par(&reference::picture(board.grid()));
        let hardest = Solver::new().hardest_start(&starts[0]).unwrap();
        prop_assert_eq!(hardest.as_ref().and_then(par), starts.iter().filter_map(par).max());
    }

    #[test]
    fn taking_away_the_idle_walls_keeps_par(board in boards(4..=7, 2)) {
        let mut grid = board.grid().clone();
        Solver::new().idle_walls(&board).unwrap().into_iter().for_each(|cell| grid[cell] = Tile::Floor);
        prop_assert_eq!(reference::par(&reference::picture(&grid)), reference::par(&reference::picture(board.grid())));
    }
}
