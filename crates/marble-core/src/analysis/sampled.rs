//! The wanderer's chance for daily boards: found by playing seeded games, with the board
//! the way up that it is. The daily levels depend on every detail of this, so it never changes.

use std::hint::select_unpredictable;

use super::Rating;
use super::graph::{Edge, Graph};
use crate::generator::Random;
use crate::{Board, Direction, GaveUp, Solver};

/// What the wanderer sees in a position.
#[derive(Clone, Copy, Default)]
struct Sample {
    wins: bool,
    /// The directions that lead on, and where to.
    open: u32,
    next: [u32; 4],
}

impl Sample {
    fn with(edges: [Edge; 4]) -> Self {
        let mut place = Self { wins: edges.contains(&Edge::Win), ..Self::default() };
        for (way, edge) in edges.into_iter().enumerate() {
            if let Edge::To(next) = edge {
                place.open |= 1 << way;
                place.next[way] = next;
            }
        }
        place
    }
}

impl Solver {
    /// Sets of directions are bits, since each branch here would be a coin toss, and making a
    /// daily board spends most of its time in this loop.
    pub(super) fn sampled_wins(&self, board: &Board, par: u32) -> Result<u32, GaveUp> {
        let preferring =
            |set: u32, liked: u32| select_unpredictable(set & liked == 0, set, set & liked);
        let (mut graph, mut random) = (Graph::new(board, self)?, Random::new(0));
        let mut places: Vec<Option<Sample>> = vec![None];
        let mut seen_in_run: Vec<u32> = vec![0];
        let mut wins = 0;
        for run in 1..=Rating::WANDERER_RUNS {
            let (mut at, mut reverse) = (0, 0);
            for _ in 0..2 * par {
                let place = match places[at] {
                    Some(place) => place,
                    None => {
                        let place = *places[at].insert(Sample::with(graph.edges(at)?));
                        places.resize(graph.len(), None);
                        seen_in_run.resize(graph.len(), 0);
                        place
                    }
                };
                if place.wins || place.open == 0 {
                    wins += u32::from(place.wins);
                    break;
                }
                seen_in_run[at] = run;
                let is_new = |way: usize| seen_in_run[place.next[way] as usize] != run;
                let new = (0..4).map(|way| u32::from(is_new(way)) << way).sum();
                let mut choices = preferring(preferring(place.open, !reverse), new);
                let skipped = random.below(choices.count_ones() as usize);
                for passed in 0..3 {
                    choices &= choices - u32::from(passed < skipped);
                }
                let way = choices.trailing_zeros() as usize;
                (at, reverse) =
                    (place.next[way] as usize, 1 << Direction::ALL[way].opposite() as u32);
            }
        }
        Ok(wins)
    }
}
