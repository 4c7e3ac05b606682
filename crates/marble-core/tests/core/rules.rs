use marble_core::{Cell, Direction, Stop};
use proptest::prelude::*;

use crate::*;

fn after(rows: &str, direction: Direction) -> String {
    let board = board(rows);
    board.grid_at(&board.tilt(board.start(), direction).position).to_rows().join(" ")
}

#[test]
fn a_follower_stops_behind_its_leader() {
    assert_eq!(after("#R.B..#O", Direction::Right), "#...RB#O");
    let board = board("#R.B..#O");
    let rolls = board.tilt(board.start(), Direction::Right).rolls;
    let told: Vec<_> = rolls.iter().map(|roll| (roll.marble, roll.distance(), roll.stop)).collect();
    assert_eq!(told, [(1, 2, Stop::Wall), (0, 3, Stop::Marble(1))]);
}

#[test]
fn blue_follows_red_into_the_hole_and_that_loses() {
    let board = board("#BR.O#");
    let outcome = board.tilt(board.start(), Direction::Right);
    assert!(outcome.rolls.iter().all(|roll| roll.stop == Stop::Hole));
    assert!(outcome.position.is_lost() && !outcome.position.is_won());
}

#[test]
fn a_hole_takes_a_marble_in_mid_roll() {
    let board = board("R.O...");
    let outcome = board.tilt(board.start(), Direction::Right);
    assert_eq!((outcome.rolls[0].to, outcome.rolls[0].stop), (Cell::new(0, 2), Stop::Hole));
    assert!(outcome.position.is_won());
}

#[test]
fn beyond_the_edge_is_wall() {
    assert_eq!(after("..R O##", Direction::Left), "R.. O##");
    assert_eq!(after("..R O##", Direction::Up), "..R O##");
}

#[test]
fn turns_mirrors_and_frames_share_a_canonical_form() {
    let grid = board("R.# .BO").grid().clone();
    assert_eq!(grid.turned().to_rows(), [".R", "B.", "O#"]);
    assert_eq!(grid.turned().mirrored().canonical(), grid.canonical());
    assert_eq!(board("##### #R.## #.BO# #####").grid().canonical(), grid.canonical());
    assert_ne!(board("R.# B.O").grid().canonical(), grid.canonical());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn tilts_agree_with_the_reference(board in boards(2..=8, 12), tilts in tilts(8)) {
        let mut position = board.start().clone();
        for direction in tilts {
            let expected = reference::tilt(&reference::picture(&board.grid_at(&position)), direction);
            let outcome = board.tilt(&position, direction);
            for (order, roll) in outcome.rolls.iter().enumerate() {
                prop_assert_eq!(roll.from, position.marbles()[roll.marble].cell);
                prop_assert_eq!(roll.to, outcome.position.marbles()[roll.marble].cell);
                if let Stop::Marble(leader) = roll.stop {
                    let leader = outcome.rolls[..order].iter().find(|it| it.marble == leader);
                    prop_assert_eq!(leader.map(|it| it.to), Some(roll.to.step(direction)));
                }
            }
            position = outcome.position;
            prop_assert_eq!(position.is_lost(), expected.is_none());
            let Some(expected) = expected else { break };
            prop_assert_eq!(reference::picture(&board.grid_at(&position)), expected);
        }
    }
}
