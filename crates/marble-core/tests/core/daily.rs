use marble_core::{Control, Day, Piece, PieceRole, Solver};

use crate::*;

/// If this fails, players of different releases no longer share a daily level. Keep the old
/// generator for the daily level; never change the samples.
fn frozen(sample: &str, day: fn(u32) -> Day) -> Vec<Board> {
    let made = |line: &str| {
        let (number, rows) = line.split_once(' ').unwrap();
        let made = day(number.parse().unwrap()).board(&Control::default()).unwrap();
        assert_eq!(made.grid().to_rows().join("/"), rows, "day {number}");
        made
    };
    sample.lines().map(made).collect()
}

#[test]
fn a_year_of_classic_days_is_frozen() {
    assert_eq!(frozen(include_str!("../samples/days-classic.txt"), Day::Classic).len(), 368);
}

#[test]
fn a_year_of_weeks_is_frozen_and_grows_harder_towards_sunday_with_each_piece_needed_once_a_week() {
    let boards = frozen(include_str!("../samples/days-in-weeks.txt"), Day::InWeeks);
    assert_eq!(boards.len(), 53 * 7);
    let (mut solver, mut difficulties) = (Solver::new(), [0.0; 7]);
    for week in boards.chunks(7) {
        let mut roles: Vec<_> =
            week.iter().flat_map(|it| solver.piece_roles(it).unwrap()).collect();
        roles.sort_by_key(|it| it.0);
        assert_eq!(roles, Vec::from_iter(Piece::ALL.iter().map(|&it| (it, PieceRole::Needed))));
        for (sum, board) in difficulties.iter_mut().zip(week) {
            *sum += solver.rate(board).unwrap().unwrap().difficulty() / 53.0;
        }
    }
    assert!(
        difficulties.is_sorted() && difficulties[6] > difficulties[0] + 1.5,
        "{difficulties:?}"
    );
}

#[test]
fn half_a_year_of_chosen_days_is_frozen_and_has_fewer_flaws_than_the_same_days_had() {
    let chosen = frozen(include_str!("../samples/days-chosen.txt"), Day::Chosen);
    assert_eq!(chosen.len(), 26 * 7);
    let unchosen = include_str!("../samples/days-in-weeks.txt").lines().skip(28).take(26 * 7);
    let unchosen = unchosen.map(|line| board(&line.split_once(' ').unwrap().1.replace('/', " ")));
    let flaws = |board: Board| Solver::new().flaws(&board).unwrap();
    assert!(chosen.into_iter().map(flaws).sum::<u32>() < unchosen.map(flaws).sum());
}
