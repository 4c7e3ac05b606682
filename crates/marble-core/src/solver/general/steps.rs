//! An axis as it is while certain pieces are spent and its doors are one way, for each colour, so
//! that the search reads one entry for a marble at each step.

use super::tracks::{Axis, Lane, Obstacle, Run};
use crate::Colour;
use crate::rules::Lasts;
use crate::solver::tokens::Token;

const COLOURS: u16 = Colour::ALL.len() as u16;
pub(super) const COLOUR_BITS: u32 = COLOURS.next_power_of_two().ilog2();
pub(super) const COLOUR_MASK: Token = (1 << COLOUR_BITS) - 1;

/// A lane and a colour as one number, as in a key. 0 is a marble that has fallen.
pub(super) type Code = u16;

pub(super) fn code_of(lane: u16, colour: u16) -> Code {
    lane * COLOURS + colour + 1
}

pub(super) fn lane_of(code: Code) -> u16 {
    (code - 1) / COLOURS
}

pub(super) fn code_bits(lanes: usize) -> usize {
    (lanes * usize::from(COLOURS)).max(1).ilog2() as usize + 1
}

/// A marble's run, if no other is in its way.
#[derive(Clone, Copy, Default)]
pub(super) struct Roll {
    pub last: Token,
    /// Whether what is beyond may do more than stop it.
    pub meets_something: bool,
}

/// Counts of marbles, each in a byte of one word, so that one addition serves for all.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(pub u32);

impl Tally {
    /// Reds, those that need a cup, marbles on plates, and marbles on doors.
    pub(crate) fn counts(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }
}

/// A marble at rest.
#[derive(Clone, Copy, Default)]
pub(super) struct Landing {
    pub tally: Tally,
    pub code: Code,
    /// A lower bound on the tilts that sink the marble, or 0 if it is not red.
    pub distance: u16,
}

/// What is known of the doors before a tilt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doors {
    Shut,
    Open,
    /// Only the doors that have a marble in them are open.
    Mixed,
}

pub(super) struct Steps {
    /// The rolls, indexed by code and then by the end that is tilted towards.
    pub rolls: Vec<[Roll; 2]>,
    /// The landings, indexed by token.
    pub landings: Vec<Landing>,
    /// By token: its code, and its token on the other axis.
    pub turns: Vec<(Code, Token)>,
}

impl Steps {
    /// Builds the steps along one axis. `is_spent` says whether the piece in a slot is spent, and may return
    /// false if that is not known.
    pub(crate) fn along(
        axis: &Axis,
        doors: Doors,
        distances: &[u16],
        is_spent: impl Fn(u16) -> bool,
    ) -> Self {
        let past = |lane: &Lane, end: usize, doors: Doors| {
            axis.run_past(lane, end, |it, slot| match it.lasts {
                Lasts::Always => false,
                Lasts::Once => is_spent(slot),
                Lasts::WhileShut => doors == Doors::Open,
            })
        };

        let mut rolls = Vec::with_capacity(1 + axis.lanes.len() * usize::from(COLOURS));
        rolls.push([Roll::default(); 2]);
        // Lanes that only spent pieces divide are one, and go by the first.
        let mut joined: Vec<u16> = Vec::with_capacity(axis.lanes.len());
        let mut behind = None;
        for (lane, number) in axis.lanes.iter().zip(0..) {
            let runs = [past(lane, 0, Doors::Shut), past(lane, 1, Doors::Shut)];
            let touches_glass = (0..2).any(|end| runs[end].touches_glass(lane.ends[1 - end]));
            let first = behind
                .filter(|&(before, _)| before == runs && !touches_glass)
                .map_or(number, |it| it.1);
            behind = (!touches_glass).then_some((runs, first));
            joined.push(first);

            let runs = if doors == Doors::Open {
                [past(lane, 0, doors), past(lane, 1, doors)]
            } else {
                runs
            };
            let is_no_wall = |it: Obstacle| it.lasts != Lasts::WhileShut || doors == Doors::Mixed;
            let roll = |run: Run, colour: u16| Roll {
                last: run.last << COLOUR_BITS | colour,
                meets_something: run.meets.is_some_and(is_no_wall),
            };
            rolls.extend((0..COLOURS).map(|colour| [roll(runs[0], colour), roll(runs[1], colour)]));
        }

        let tokens = axis.slots.len() << COLOUR_BITS;
        let (mut landings, mut turns) = (vec![Landing::default(); tokens], vec![(0, 0); tokens]);
        for (number, slot) in axis.slots.iter().enumerate() {
            for colour in 0..COLOURS {
                let (token, is_red) =
                    (number << COLOUR_BITS | usize::from(colour), colour == Colour::Red as u16);
                let counted = [is_red, is_red && slot.needs_cup, slot.opens_doors, slot.is_door];
                let code = code_of(joined[usize::from(slot.lane)], colour);
                landings[token] = Landing {
                    tally: Tally(u32::from_le_bytes(counted.map(u8::from))),
                    code,
                    distance: if is_red { distances[usize::from(slot.lane)] } else { 0 },
                };
                turns[token] = (code, slot.crossing << COLOUR_BITS | colour);
            }
        }
        Self { rolls, landings, turns }
    }
}
