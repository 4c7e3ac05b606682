//! Variants of the search that students write. For every seed, several cases must catch each wrong variant.

use std::collections::{HashSet, VecDeque};

use rayon::prelude::*;

use super::judge_board::JudgeBoard;
use super::misreadings::{Fault, Reading};

type Pair = [usize; 2];

/// Where the limit of ten is tested, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Limit {
    OnTaking(u32),
    OnPutting(u32),
    AfterTheFirstTilt(u32),
    AfterEachTilt(u32),
    AfterAllTilts(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Visited {
    Both,
    Red,
    Blue,
    EachAlone,
    /// It only leaves out tilts that move nothing, and those along the line of the last.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Walk {
    Breadth,
    /// Breadth first, but a position is marked as visited when it is dequeued instead of when it is queued.
    BreadthMarkingLate,
    /// Depth first, keeping the shortest win that it finds.
    Depth,
    DepthToTheFirstWin,
}

#[derive(Clone, Copy, Debug)]
struct Search {
    order: [usize; 4],
    limit: Limit,
    visited: Visited,
    walk: Walk,
}

/// The marbles' cells after a tilt, and whether red fell. None if blue falls.
fn tilt(board: &JudgeBoard, before: Pair, way: usize) -> Option<(Pair, bool)> {
    let (step, hole) =
        ([-(board.columns as isize), board.columns as isize, -1, 1][way], board.red_blue_hole[2]);
    let mut after = before.map(|mut cell| {
        while cell != hole && !board.walls[cell.wrapping_add_signed(step)] {
            cell = cell.wrapping_add_signed(step);
        }
        cell
    });
    if after[1] == hole {
        return None;
    } else if after[0] == after[1] {
        let rear = usize::from(before[1].abs_diff(after[1]) > before[0].abs_diff(after[0]));
        after[rear] = after[rear].wrapping_add_signed(-step);
    }
    Some((after, after[0] == hole))
}

impl Search {
    fn answer(self, board: &JudgeBoard) -> Option<u32> {
        let mut seen = HashSet::new();
        let mut is_new = |[red, blue]: Pair| match self.visited {
            Visited::Both => seen.insert([red, blue]),
            Visited::Red => seen.insert([red, 0]),
            Visited::Blue => seen.insert([0, blue]),
            Visited::EachAlone => seen.insert([red, 0]) | seen.insert([0, blue]),
            Visited::Nothing => true,
        };
        let start = [board.red_blue_hole[0], board.red_blue_hole[1]];
        let (is_late, is_deep) = (
            self.walk == Walk::BreadthMarkingLate,
            matches!(self.walk, Walk::Depth | Walk::DepthToTheFirstWin),
        );
        if !is_late {
            is_new(start);
        }
        let (mut waiting, mut best) = (VecDeque::from([(start, 0, None)]), None::<u32>);
        while let Some((marbles, moves, line)) =
            if is_deep { waiting.pop_back() } else { waiting.pop_front() }
        {
            if is_late && !is_new(marbles)
                || matches!(self.limit, Limit::OnTaking(most) if moves >= most)
            {
                continue;
            }
            for (turn, way) in self.order.into_iter().enumerate() {
                match tilt(board, marbles, way) {
                    Some((_, true)) if self.walk != Walk::Depth => return Some(moves + 1),
                    Some((_, true)) => best = Some(best.map_or(moves + 1, |it| it.min(moves + 1))),
                    Some((after, _))
                        if self.visited == Visited::Nothing
                            && (after == marbles || line == Some(way / 2)) => {}
                    Some(_) if matches!(self.limit, Limit::OnPutting(most) if moves + 1 >= most) => {
                    }
                    Some((after, _)) if is_late || is_new(after) => {
                        waiting.push_back((after, moves + 1, Some(way / 2)))
                    }
                    _ => {}
                }
                match self.limit {
                    Limit::AfterTheFirstTilt(most) if turn == 0 && moves >= most => return best,
                    Limit::AfterEachTilt(most) if moves >= most => break,
                    Limit::AfterAllTilts(most) if turn == 3 && moves >= most => return best,
                    _ => {}
                }
            }
        }
        best
    }
}

fn searches() -> Vec<Search> {
    let mut all = Vec::new();
    for order in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 2], [2, 0, 3, 1]] {
        let right = Search {
            order,
            limit: Limit::OnTaking(10),
            visited: Visited::Both,
            walk: Walk::Breadth,
        };
        let places = [
            Limit::OnTaking,
            Limit::OnPutting,
            Limit::AfterTheFirstTilt,
            Limit::AfterEachTilt,
            Limit::AfterAllTilts,
        ];
        for limit in places.into_iter().flat_map(|place| [9, 10, 11].map(place)) {
            all.extend([Visited::Both, Visited::Nothing].map(|visited| Search {
                limit,
                visited,
                ..right
            }));
        }
        for walk in [Walk::Breadth, Walk::BreadthMarkingLate, Walk::Depth, Walk::DepthToTheFirstWin]
        {
            all.extend(
                [Visited::Both, Visited::Red, Visited::Blue, Visited::EachAlone]
                    .map(|visited| Search { visited, walk, ..right }),
            );
        }
    }
    all
}

#[test]
fn each_fault_that_shows_on_some_board_is_caught_by_several_with_every_seed() {
    const SEVERAL: usize = 3;
    let with_answers = |seed| {
        let answer = |board: JudgeBoard| (Reading::RIGHT.par(&board, 10), board);
        Vec::from_iter(super::cases(600, seed).into_iter().map(answer))
    };
    let seeds = Vec::from_iter((1..=20).map(with_answers));
    // As problem 13460 judges it, and as 13459 does.
    for is_same in [
        |one, other| one == other,
        |one: Option<u32>, other: Option<u32>| one.is_some() == other.is_some(),
    ] {
        let catches = |answer: &dyn Fn(&JudgeBoard) -> Option<u32>| {
            let count = |cases: &Vec<(Option<u32>, JudgeBoard)>| {
                cases
                    .iter()
                    .filter(|(par, board)| !is_same(answer(board), *par))
                    .take(SEVERAL)
                    .count()
            };
            Vec::from_iter(seeds.iter().map(count))
        };
        let of_a_search = |it: Search| (format!("{it:?}"), catches(&|board| it.answer(board)));
        let mut caught: Vec<_> = searches().into_par_iter().map(of_a_search).collect();
        caught.retain(|(_, counts)| counts.iter().any(|&it| it > 0));
        assert!(caught.len() > 100, "{}", caught.len());
        for fault in Fault::ALL.into_iter().filter(|&it| it != Fault::LimitOfTen) {
            let of_a_reading =
                |it: Reading| (format!("{fault:?}"), catches(&|board| it.par(board, 10)));
            caught.par_extend(Reading::all_with(fault).into_par_iter().map(of_a_reading));
        }
        caught.retain(|(_, counts)| counts.iter().any(|&it| it < SEVERAL));
        assert!(caught.is_empty(), "{caught:?}");
    }
}
