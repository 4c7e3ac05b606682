//! The boards to try: a mix of the kinds on which programs go wrong.

use std::collections::HashSet;

use marble_core::Solver;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::judge_board::JudgeBoard;
use super::misreadings::{Fault, Reading};

#[derive(Clone, Copy)]
enum Kind {
    Any,
    /// Par is between the two numbers, inclusive.
    Par(u32, u32),
    /// Of this par, with one position before the last move. So the first tilt tried from the first
    /// position at that depth wins, in one of the board's turns.
    Funnel(u32),
    Narrow,
    Largest,
    /// Red could not reach the hole even alone.
    OutOfReach,
    /// Red alone could win, and with blue cannot.
    SpoiltByBlue,
    /// Red can win only by stopping against blue.
    NeedsBlue,
    /// A program with this fault answers it wrongly.
    Telling(Fault),
}

/// The par of each staircase board, and the extra length of its first step. The pars lie on both sides of the
/// judge's limit of 10.
const STAIRCASES: [(usize, usize); 6] = [(9, 0), (10, 0), (10, 1), (11, 0), (11, 1), (12, 0)];
/// With at least this many cases, the staircases are included in all eight orientations.
const MANY: u32 = 100;

/// The cases cycle through these kinds, so that even a few cases are a mix.
const KINDS: [Kind; 25] = [
    Kind::Par(11, 11),
    Kind::Par(10, 10),
    Kind::Telling(Fault::BlueFollows),
    Kind::Telling(Fault::HoleMissed),
    Kind::Telling(Fault::RearFirst),
    Kind::Telling(Fault::OnlyRedRemembered),
    Kind::Telling(Fault::GivesUpOnBlue),
    Kind::OutOfReach,
    Kind::Par(1, 1),
    Kind::Narrow,
    Kind::Largest,
    Kind::SpoiltByBlue,
    Kind::Par(9, 9),
    Kind::Par(12, 12),
    Kind::Par(13, 45),
    Kind::NeedsBlue,
    Kind::Par(2, 8),
    Kind::Par(6, 10),
    Kind::Narrow,
    Kind::Any,
    Kind::Funnel(11),
    Kind::Funnel(10),
    Kind::Funnel(12),
    Kind::Funnel(9),
    Kind::Par(10, 11),
];

/// Generates `count` boards, smallest first. The same `seed` gives the same boards.
pub fn cases(count: u32, seed: u64) -> Vec<JudgeBoard> {
    let case = |number: u32| {
        let (round, index) = (number as usize / KINDS.len(), number as usize % KINDS.len());
        // Eight rounds share a funnel, each in another turn or mirror.
        let way = if let Kind::Funnel(_) = KINDS[index] { round % 8 } else { 0 };
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        dice.set_stream(((round - way) * KINDS.len() + index) as u64);
        Maker { dice, solver: Solver::new() }.make(KINDS[index]).oriented(way)
    };
    let turns = |(par, lead)| (0..8).map(move |way| staircase(par, lead).oriented(way));
    let mut cases =
        Vec::from_iter(STAIRCASES.into_iter().flat_map(turns).filter(|_| count >= MANY));
    cases.par_extend((0..count - cases.len() as u32).into_par_iter().map(case));
    cases.sort_by_key(JudgeBoard::size);
    cases
}

/// A board with a single route. In one orientation, a search with no visited set tries that route first.
fn staircase(par: usize, lead: usize) -> JudgeBoard {
    let (rows, columns) = (par / 2 + 3, par.div_ceil(2) + 3 + lead);
    let step = |moves: usize| (rows - 2 - moves / 2) * columns + 1 + lead + moves.div_ceil(2);
    let (blue, mut walls) = (columns + 1, vec![true; rows * columns]);
    (0..=par).map(step).chain([step(0) - lead, blue]).for_each(|cell| walls[cell] = false);
    JudgeBoard { columns, walls, red_blue_hole: [step(0) - lead, blue, step(par)] }
}

/// The number of positions that are first reached after exactly `moves` moves.
fn positions_at(drawn: &JudgeBoard, moves: u32) -> usize {
    let start = [drawn.red_blue_hole[0], drawn.red_blue_hole[1]];
    let mut seen = HashSet::from([start]);
    let deeper = |layer: Vec<[usize; 2]>, _| {
        layer
            .into_iter()
            .flat_map(|it| Reading::positions_after(drawn, it))
            .filter(|&it| seen.insert(it))
            .collect()
    };
    (0..moves).fold(vec![start], deeper).len()
}

struct Maker {
    dice: ChaCha8Rng,
    solver: Solver,
}

impl Maker {
    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.dice.next_u32() as usize % (most + 1 - least)
    }

    fn make(&mut self, kind: Kind) -> JudgeBoard {
        loop {
            let [rows, columns] = match kind {
                Kind::Largest => [10, 10],
                Kind::Narrow => {
                    let mut sides = [self.between(3, 4), self.between(3, 10)];
                    sides.rotate_left(self.between(0, 1));
                    sides
                }
                _ => [self.between(3, 10), self.between(3, 10)],
            };
            let Some(drawn) = self.scatter(rows, columns) else { continue };
            let (par, alone) =
                (drawn.par(&mut self.solver), drawn.par_without_blue(&mut self.solver));
            let is_wanted = match kind {
                Kind::Any | Kind::Narrow | Kind::Largest => true,
                Kind::OutOfReach => par.is_none() && alone.is_none(),
                Kind::SpoiltByBlue => par.is_none() && alone.is_some(),
                Kind::NeedsBlue => par.is_some() && alone.is_none(),
                Kind::Telling(fault) => {
                    let readings = Reading::all_with(fault);
                    let misread = readings[self.between(0, readings.len() - 1)].par(&drawn, 10);
                    // Wrong even about whether it can be won, so that it tells for all four problems.
                    misread.is_some() != par.is_some_and(|par| par <= 10)
                }
                Kind::Funnel(par) => {
                    match self.steer(drawn, par).filter(|it| positions_at(it, par - 1) == 1) {
                        Some(drawn) => return drawn,
                        None => continue,
                    }
                }
                Kind::Par(least, most) => {
                    let wanted = self.between(least as usize, most as usize) as u32;
                    match self.steer(drawn, wanted) {
                        Some(drawn) => return drawn,
                        None => continue,
                    }
                }
            };
            if is_wanted {
                return drawn;
            }
        }
    }

    /// A random board. None if any two of the marbles and the hole land on the same cell.
    fn scatter(&mut self, rows: usize, columns: usize) -> Option<JudgeBoard> {
        let percent = self.between(0, 40);
        let mut drawn =
            JudgeBoard { columns, walls: vec![true; rows * columns], red_blue_hole: [0; 3] };
        drawn.red_blue_hole = [(); 3].map(|()| self.inner_cell(&drawn));
        for cell in 0..rows * columns {
            drawn.walls[cell] = !drawn.is_inside(cell)
                || !drawn.red_blue_hole.contains(&cell) && self.between(0, 99) < percent;
        }
        drawn.is_legal().then_some(drawn)
    }

    fn inner_cell(&mut self, drawn: &JudgeBoard) -> usize {
        self.between(1, drawn.rows() - 2) * drawn.columns + self.between(1, drawn.columns - 2)
    }

    /// Changes one thing at a time, and keeps what brings par no further from `wanted`.
    fn steer(&mut self, mut drawn: JudgeBoard, wanted: u32) -> Option<JudgeBoard> {
        let mut distance = u32::MAX;
        for _ in 0..600 {
            let (mut changed, cell) = (drawn.clone(), self.inner_cell(&drawn));
            match changed.red_blue_hole.get_mut(self.between(0, 5)) {
                Some(place) => *place = cell,
                None => changed.walls[cell] ^= true,
            }
            let par = changed.is_legal().then(|| changed.par(&mut self.solver)).flatten();
            match par.map(|par| par.abs_diff(wanted)) {
                Some(0) => return Some(changed),
                Some(nearer) if nearer <= distance => (drawn, distance) = (changed, nearer),
                _ => {}
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_cases_are_legal_repeatable_and_cover_every_kind() {
        let (cases, mut solver) = (cases(600, 1), Solver::new());
        assert!(cases == super::cases(600, 1) && cases != super::cases(600, 2));
        for drawn in &cases {
            let board = drawn.board().unwrap();
            assert!(board.is_classic() && board.grid().is_framed(), "{board:?}");
        }
        let sizes = Vec::from_iter(cases.iter().map(|it| (it.rows(), it.columns)));
        assert!(
            sizes
                .iter()
                .all(|(rows, columns)| (3..=10).contains(rows) && (3..=10).contains(columns))
        );
        assert!(
            [(3, 5), (5, 3), (3, 10), (10, 3), (10, 10)].iter().all(|size| sizes.contains(size))
        );
        let pars = Vec::from_iter(cases.iter().map(|it| it.par(&mut solver)));
        assert!((1..=12).all(|par| pars.contains(&Some(par))) && pars.contains(&None));
        for (par, lead) in STAIRCASES {
            assert_eq!(staircase(par, lead).par(&mut solver), Some(par as u32));
            assert!((0..8).all(|way| cases.contains(&staircase(par, lead).oriented(way))));
        }
        assert!(pars.iter().max() > Some(&Some(30)), "{:?}", pars.iter().max());
    }
}
