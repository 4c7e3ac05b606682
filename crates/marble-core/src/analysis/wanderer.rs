//! The chance that an aimless player wins.
//!
//! Its choices depend on where it has been, so each way of wandering is followed apart, with its
//! probability. Those that can no longer win in time are dropped. While few enough are left the
//! sum is exact; beyond that they are thinned at random, and the survivors weigh more.

use super::graph::{Edge, Graph};
use crate::generator::Random;
use crate::{Board, Direction, GaveUp, Solver};

/// A graph with more positions than this is not explored to find the hopeless ones.
const MOST_POSITIONS: usize = 30_000;
/// Each step of a walk may look back over all before it, so a long level gets fewer walks.
const MOST_LOOKS: usize = 16_000_000;
const NO_STEP: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Walk {
    /// The last of its steps.
    step: u32,
    chance: f64,
    reverse: Option<Direction>,
    /// A bit for each position visited, modulo 128. This filter avoids most scans of the earlier steps.
    passed: u128,
}

#[derive(Clone, Copy)]
struct Tilted {
    position: u32,
    /// The index of the step before it, or [`NO_STEP`].
    previous: u32,
}

impl Solver {
    /// The wanderer's chance of winning within 2 × `par` moves, following at most `most_walks` walks at once.
    pub(super) fn wanderer_chance(
        &self,
        board: &Board,
        par: u32,
        most_walks: usize,
    ) -> Result<f64, GaveUp> {
        let mut graph = Graph::new(board, self)?;
        let to_win =
            if graph.explore(MOST_POSITIONS)? { graph.moves_to_win()? } else { Vec::new() };
        let most_walks = most_walks
            .min(self.memory / 64 / (par as usize + 8))
            .min(MOST_LOOKS / (par as usize).pow(2).max(1))
            .max(1);
        let (mut steps, mut random) =
            (vec![Tilted { position: 0, previous: NO_STEP }], Random::new(0));
        let mut walks = vec![Walk { step: 0, chance: 1.0, reverse: None, passed: 1 }];
        let (mut next_walks, mut chance) = (Vec::new(), 0.0);
        for moves_left in (0..2 * par).rev() {
            self.control.advance(walks.len())?;
            for walk in walks.drain(..) {
                let edges = graph.edges(steps[walk.step as usize].position as usize)?;
                if edges.contains(&Edge::Win) {
                    chance += walk.chance;
                    continue;
                }
                let choices = walk.choices(edges, &steps);
                let share = walk.chance / choices.iter().flatten().count() as f64;
                for (direction, next) in Direction::ALL.into_iter().zip(choices) {
                    let can_win = |&next: &u32| {
                        to_win
                            .get(next as usize)
                            .is_none_or(|moves| moves.is_some_and(|it| it <= moves_left))
                    };
                    let Some(next) = next.filter(can_win) else { continue };
                    let (reverse, passed) =
                        (Some(direction.opposite()), walk.passed | 1 << (next % 128));
                    next_walks
                        .push((next, Walk { step: walk.step, chance: share, reverse, passed }));
                }
            }
            thin(&mut next_walks, most_walks, &mut random);
            for (next, walk) in next_walks.drain(..) {
                steps.push(Tilted { position: next, previous: walk.step });
                walks.push(Walk { step: steps.len() as u32 - 1, ..walk });
            }
        }
        Ok(chance)
    }
}

impl Walk {
    /// Where each tilt that the wanderer would consider leads.
    fn choices(&self, edges: [Edge; 4], steps: &[Tilted]) -> [Option<u32>; 4] {
        let has_passed = |position: u32| {
            let mut earlier = std::iter::successors(steps.get(self.step as usize), |it| {
                steps.get(it.previous as usize)
            });
            self.passed >> (position % 128) & 1 == 1
                && earlier.any(|step| step.position == position)
        };
        let preferring = |all: [Option<u32>; 4], liked: &dyn Fn(usize, u32) -> bool| {
            let some: [Option<u32>; 4] =
                std::array::from_fn(|way| all[way].filter(|&next| liked(way, next)));
            if some == [None; 4] { all } else { some }
        };
        let open = edges.map(|edge| if let Edge::To(next) = edge { Some(next) } else { None });
        let onwards = preferring(open, &|way, _| Some(Direction::ALL[way]) != self.reverse);
        preferring(onwards, &|_, next| !has_passed(next))
    }
}

/// Keeps about `most` walks, each with a probability in proportion to its chance, so that the
/// expected sum stays the same.
fn thin(walks: &mut Vec<(u32, Walk)>, most: usize, random: &mut Random) {
    if walks.len() <= most {
        return;
    }
    let stride = walks.iter().map(|(_, walk)| walk.chance).sum::<f64>() / most as f64;
    let mut owed = stride * random.below(1024) as f64 / 1024.0;
    walks.retain_mut(|(_, walk)| {
        if walk.chance >= stride {
            return true;
        }
        owed += std::mem::replace(&mut walk.chance, stride);
        let is_kept = owed >= stride;
        owed -= if is_kept { stride } else { 0.0 };
        is_kept
    });
}
