//! What the pieces do during a tilt, and when.
//!
//! A piece is drawn from one number, its *posture*: 0 as it was laid, and 1 when it is broken,
//! full, pressed, open, dipped or lit.

use marble_core::{Board, Cell, Event, Outcome, Position, Stop, Tile};

use crate::timing::{SEATING, Timing};

/// What a piece does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Act {
    Shatters,
    Fills,
    Sinks,
    Rises,
    Opens,
    Shuts,
    Dips,
    Jars,
    Glows,
}

impl Act {
    fn seconds(self) -> f32 {
        match self {
            Self::Shatters => 0.5,
            Self::Fills => SEATING,
            Self::Sinks | Self::Rises => 0.07,
            Self::Opens | Self::Shuts => 0.28,
            Self::Dips | Self::Jars => 0.2,
            Self::Glows => 0.55,
        }
    }

    /// The piece's posture after this act. None for a brief act that leaves the piece as it was.
    pub fn posture_after(self) -> Option<f32> {
        match self {
            Self::Shatters | Self::Fills | Self::Sinks | Self::Opens => Some(1.0),
            Self::Rises | Self::Shuts => Some(0.0),
            Self::Dips | Self::Jars | Self::Glows => None,
        }
    }
}

/// One act of one piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    /// Where the piece is.
    pub cell: Cell,
    /// What it does.
    pub act: Act,
    /// In seconds after the tilt.
    pub start: f32,
}

impl Beat {
    /// All that the pieces of `board` do in a tilt.
    pub fn of(board: &Board, outcome: &Outcome) -> Vec<Self> {
        let timings = Timing::of(outcome);
        let last = Timing::last_arrival(&timings);
        let arrival_at = |cell: Cell| {
            timings.iter().find(|timing| timing.roll.to == cell).map_or(last, Timing::arrival)
        };
        let mut beats = Vec::new();
        let mut add = |cell: Cell, act: Act, start: f32| beats.push(Self { cell, act, start });
        for event in &outcome.events {
            match *event {
                Event::Shattered { cell, .. } => add(cell, Act::Shatters, last),
                Event::Filled { cell, .. } => add(cell, Act::Fills, arrival_at(cell)),
                Event::PlateMoved { cell, pressed: true } => {
                    add(cell, Act::Sinks, arrival_at(cell) - 0.02)
                }
                Event::PlateMoved { cell, pressed: false } => add(cell, Act::Rises, 0.1),
                Event::DoorMoved { cell, open } => {
                    add(cell, if open { Act::Opens } else { Act::Shuts }, last + 0.05)
                }
                Event::Fell { .. } | Event::WentThrough { .. } => {}
            }
        }
        for timing in &timings {
            for (cells, cell) in timing.course.cells() {
                if board.twin(cell).is_some() {
                    add(cell, Act::Glows, timing.time_at(cells - 0.8));
                } else if board.grid().tile(cell).pointing().is_some() {
                    add(cell, Act::Dips, timing.time_at(cells - 0.8));
                }
            }
            if timing.roll.stop == Stop::Arrow {
                add(timing.roll.stopped_by, Act::Jars, timing.arrival());
            }
        }
        beats
    }

    /// When it is over.
    pub fn end(&self) -> f32 {
        self.start + self.act.seconds()
    }

    /// The posture, so long after the tilt, of a piece that had `before` until this beat.
    pub fn posture(&self, before: f32, seconds: f32) -> f32 {
        let part = ((seconds - self.start) / self.act.seconds()).clamp(0.0, 1.0);
        match self.act.posture_after() {
            // A gate falls, and bounces once.
            Some(after) if matches!(self.act, Act::Opens | Act::Shuts) => {
                let bounce = 1.0 - 2.5 * (part - 0.55) * (1.0 - part);
                before + (after - before) * if part < 0.55 { (part / 0.55).powi(2) } else { bounce }
            }
            Some(after) => before + (after - before) * part,
            None => before.max((part / 0.15).min((1.0 - part) / 0.6).min(1.0)),
        }
    }
}

/// The posture of the piece at `cell` between tilts.
pub fn posture_at_rest(board: &Board, position: &Position, cell: Cell) -> f32 {
    let is_pressed = board.grid().tile(cell) == Tile::Plate && position.marble_on(cell).is_some();
    f32::from(is_pressed || position.is_spent(cell) || board.is_open(position, cell))
}
