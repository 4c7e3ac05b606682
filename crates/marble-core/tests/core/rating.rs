use marble_core::{Board, Direction, Solver};
use proptest::prelude::*;

use crate::pieces::boards_with_pieces;
use crate::reference::{self, Picture};
use crate::{board, boards, seeded};

/// By trying every game.
fn chance(path: &mut Vec<Picture>, reverse: Option<Direction>, moves_left: u32) -> f64 {
    let now = path[path.len() - 1].clone();
    let tilted =
        Direction::ALL.into_iter().filter_map(|way| Some((way, reference::tilt(&now, way)?)));
    let mut choices: Vec<(Direction, Picture)> = tilted.filter(|(_, next)| *next != now).collect();
    if moves_left == 0 || choices.iter().any(|(_, next)| reference::is_won(next)) {
        return f64::from(moves_left > 0);
    }
    if choices.iter().any(|(way, _)| Some(*way) != reverse) {
        choices.retain(|(way, _)| Some(*way) != reverse);
    }
    if choices.iter().any(|(_, next)| !path.contains(next)) {
        choices.retain(|(_, next)| !path.contains(next));
    }
    let count = choices.len() as f64;
    let mut sum = 0.0;
    for (way, next) in choices {
        path.push(next);
        sum += chance(path, Some(way.opposite()), moves_left - 1) / count;
        path.pop();
    }
    sum
}

#[test]
fn a_move_that_leads_away_from_the_hole_is_a_detour_but_a_bend_in_the_way_is_not() {
    let detours = |rows| Solver::new().rate(&board(rows)).unwrap().unwrap().detours;
    assert_eq!(detours("R.... ####. O...."), 0);
    assert_eq!(detours("O.R.B. #####."), 1);
}

#[test]
fn chances_far_below_one_in_two_hundred_are_told_apart() {
    let rate = |rows| Solver::new().rate(&board(rows)).unwrap().unwrap();
    let hard = rate("######## #..##BR# ##.....# #.#.O.## #.###.## #..#...# ##....## ########");
    let harder = rate(
        "########## ###..#...# ###....#.# ##..#O##.# ##..##...# #..#.#..## #.....#..# ##.#.#...# #BR#...### ##########",
    );
    assert_eq!([hard.wanderer_wins, harder.wanderer_wins], [0, 0]);
    assert!(
        0.0 < harder.wanderer_chance() && harder.wanderer_chance() < hard.wanderer_chance() / 10.0,
        "{hard:?} {harder:?}"
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_wanderers_chance_is_exact(board in boards(3..=6, 3)) {
        if let Some(rating) = Solver::new().rate(&board).unwrap().filter(|it| it.par <= 7) {
            let expected = chance(&mut vec![reference::picture(board.grid())], None, 2 * rating.par);
            prop_assert!((f64::from(rating.wanderer_chance()) - expected).abs() < 1e-6, "{rating:?}, {expected}");
        }
    }

    #[test]
    fn turns_and_mirrors_rate_the_same(board in boards_with_pieces(4..=6, 8)) {
        let rate = |grid| Solver::new().rate(&Board::new(grid).unwrap()).unwrap();
        let grid = board.grid();
        prop_assert_eq!([rate(grid.turned()), rate(grid.mirrored())], [rate(grid.clone()); 2]);
    }
}
