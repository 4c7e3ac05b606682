//! The score of a layout, by the cheapest means that will do, and the best board so far.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::bit_board::{BitBoard, Room};
use super::lanes::Axis;
use super::pairs::Pairs;
use super::probe::{Probe, Prober};
use crate::{Board, Solver};

/// The size of the cache of scores. Most changes are rejected, so about a third of the layouts
/// tried are recent repeats.
const CACHE_SLOTS: usize = 1 << 12;
/// A layout is rejected with no full search if its estimate is more than this below the score needed.
const ESTIMATE_MARGIN: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scored {
    layout: BitBoard,
    pub score: u32,
    is_estimate: bool,
    pub probe: Option<Probe>,
}

#[derive(Debug)]
pub(super) struct Scorer {
    room: Room,
    best: Option<(u32, Board)>,
    cache: Vec<Scored>,
    pairs: Pairs,
    prober: Prober,
}

impl Scorer {
    pub(crate) fn new(room: Room) -> Self {
        Self {
            room,
            best: None,
            cache: vec![Scored::default(); CACHE_SLOTS],
            pairs: Pairs::default(),
            prober: Prober::default(),
        }
    }

    pub(crate) fn best_par(&self) -> u32 {
        self.best.as_ref().map_or(0, |&(par, _)| par)
    }

    pub(crate) fn best(&self) -> Option<&Board> {
        self.best.as_ref().map(|(_, board)| board)
    }

    /// Scores `layout`. None if it scores less than `needed`, or if the estimate from a similar layout's
    /// `probe` says so.
    pub(crate) fn score_if_at_least(
        &mut self,
        needed: u32,
        layout: BitBoard,
        probe: Option<Probe>,
    ) -> Option<Scored> {
        let will_do = |it: &Scored| !it.is_estimate || it.score + ESTIMATE_MARGIN < needed;
        let slot = FixedState::default().hash_one(layout) as usize % CACHE_SLOTS;
        if self.cache[slot].layout != layout || !will_do(&self.cache[slot]) {
            let axes = Axis::both(layout);
            let estimate = probe.and_then(|probe| self.prober.estimate(&axes, probe));
            let estimate =
                estimate.map(|score| Scored { layout, score, is_estimate: true, probe: None });
            self.cache[slot] =
                estimate.filter(will_do).unwrap_or_else(|| self.score_exactly(layout, &axes));
        }
        Some(self.cache[slot]).filter(|it| it.score >= needed)
    }

    /// The par of the layout's hardest start. That start is looked for only on a new best, which is rare.
    pub(crate) fn score(&mut self, layout: BitBoard, axes: &[Axis; 2]) -> u32 {
        let par = self.pairs.hardest_par(axes);
        if par > self.best_par()
            && let Some(board) = hardest_start(self.room, layout)
        {
            self.best = Some((par, board));
        }
        par
    }

    fn score_exactly(&mut self, layout: BitBoard, axes: &[Axis; 2]) -> Scored {
        let score = self.score(layout, axes);
        // The probe goes an eighth of the way along the route, since breaking its first moves hardly shortens it.
        let moves_before_probe = score / 8;
        let is_worth_holding_on_to = 8 * score as usize > 3 * self.room.area();
        let node =
            self.pairs.needing(score - moves_before_probe).filter(|_| is_worth_holding_on_to);
        let probe = node.and_then(|node| Probe::new(axes, node, moves_before_probe));
        Scored { layout, score, is_estimate: false, probe }
    }
}

pub(super) fn hardest_start(room: Room, layout: BitBoard) -> Option<Board> {
    Solver::new().hardest_start(&room.board(layout)?).ok()?
}
