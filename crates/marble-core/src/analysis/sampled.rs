//! Estimates the wanderer's chance of winning from seeded games, without first turning the board.
//! Do not change any detail of this: the daily levels depend on it.

use std::hint::select_unpredictable;

use super::Rating;
use super::graph::{Edge, Graph};
use crate::generator::Random;
use crate::{Board, Direction, GaveUp, Solver};

/// What the wanderer sees in a position.
#[derive(Clone, Copy, Default)]
struct Exits {
    wins: bool,
    /// The directions that lead on, and where to.
    open: u32,
    next: [u32; 4],
}

impl Exits {
    fn with(edges: [Edge; 4]) -> Self {
        let mut exits = Self { wins: edges.contains(&Edge::Win), ..Self::default() };
        for (way, edge) in edges.into_iter().enumerate() {
            if let Edge::To(next) = edge {
                exits.open |= 1 << way;
                exits.next[way] = next;
            }
        }
        exits
    }
}

impl Solver {
    /// How many of the seeded games are won. Sets of directions are bit masks, which avoids branches
    /// that the processor cannot predict: making a daily board spends most of its time here.
    pub(super) fn sampled_wins(&self, board: &Board, par: u32) -> Result<u32, GaveUp> {
        let preferring =
            |set: u32, liked: u32| select_unpredictable(set & liked == 0, set, set & liked);
        let (mut graph, mut random) = (Graph::new(board, self)?, Random::new(0));
        let mut known_exits: Vec<Option<Exits>> = vec![None];
        let mut seen_in_run: Vec<u32> = vec![0];
        let mut wins = 0;
        for run in 1..=Rating::WANDERER_RUNS {
            let (mut at, mut reverse) = (0, 0);
            for _ in 0..2 * par {
                let exits = match known_exits[at] {
                    Some(exits) => exits,
                    None => {
                        let exits = *known_exits[at].insert(Exits::with(graph.edges(at)?));
                        known_exits.resize(graph.len(), None);
                        seen_in_run.resize(graph.len(), 0);
                        exits
                    }
                };
                if exits.wins || exits.open == 0 {
                    wins += u32::from(exits.wins);
                    break;
                }
                seen_in_run[at] = run;
                let is_new = |way: usize| seen_in_run[exits.next[way] as usize] != run;
                let new = (0..4).map(|way| u32::from(is_new(way)) << way).sum();
                let mut choices = preferring(preferring(exits.open, !reverse), new);
                let skipped = random.below(choices.count_ones() as usize);
                for passed in 0..3 {
                    choices &= choices - u32::from(passed < skipped);
                }
                let way = choices.trailing_zeros() as usize;
                (at, reverse) =
                    (exits.next[way] as usize, 1 << Direction::ALL[way].opposite() as u32);
            }
        }
        Ok(wins)
    }
}
