//! The rules of one tilt. `effects.rs` says what each tile does.

use crate::rules::{Effect, Lasts};
use crate::{Board, Cell, Direction, Event, Outcome, Position, Roll, Stop};

impl Board {
    /// Tilts the board with its marbles at `position`.
    pub fn tilt(&self, position: &Position, direction: Direction) -> Outcome {
        let marbles = position.marbles();
        let (down, right) = direction.offset();
        let lead = |cell: Cell| {
            i16::from(cell.row) * i16::from(down) + i16::from(cell.column) * i16::from(right)
        };
        let mut front_first: Vec<usize> =
            (0..marbles.len()).filter(|&index| !marbles[index].fallen).collect();
        front_first.sort_by_key(|&index| -lead(marbles[index].cell));

        let rolls = Vec::with_capacity(front_first.len());
        let outcome = Outcome { direction, rolls, events: Vec::new(), position: position.clone() };
        let mut tilt = Tilt { board: self, before: position, outcome, begun: 0 };
        front_first.into_iter().for_each(|marble| tilt.roll(marble));
        tilt.put_in_order();
        if self.has_pieces() {
            tilt.shatter();
            tilt.move_plates_and_doors();
        }
        tilt.outcome
    }

    /// What each of `tilts` does in turn, from `position`. Unlike a [`Session`](crate::Session) it
    /// goes on after a win or a loss, and keeps tilts that move nothing.
    ///
    /// ```
    /// use marble_core::{Board, parse_moves};
    /// let board = Board::from_rows(&["R.", "#O"])?;
    /// let last = board.tilts(board.start(), &parse_moves("RD")?).last();
    /// assert!(last.is_some_and(|outcome| outcome.position.is_won()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tilts(&self, position: &Position, tilts: &[Direction]) -> impl Iterator<Item = Outcome> {
        tilts.iter().scan(position.clone(), |position, &direction| {
            let outcome = self.tilt(position, direction);
            position.clone_from(&outcome.position);
            Some(outcome)
        })
    }
}

/// A tilt while it is being worked out.
struct Tilt<'a> {
    board: &'a Board,
    before: &'a Position,
    outcome: Outcome,
    /// A bit for each marble that has had its turn.
    begun: u64,
}

impl Tilt<'_> {
    fn roll(&mut self, marble: usize) {
        if self.begun >> marble & 1 == 1 {
            return;
        }
        self.begun |= 1 << marble;
        let from = self.before.marbles[marble].cell;
        let (mut at, mut length, mut mouths) = (from, 0, Vec::new());
        let (stop, stopped_by) = loop {
            let next = self
                .board
                .ahead(at, self.outcome.direction, |mouth, twin| mouths.push((mouth, twin)));
            let stop = match (self.effect_at(next), self.marble_stopped_on(next)) {
                (Effect::Blocks(stop), _) => break (stop, next),
                (_, Some(leader)) => break (Stop::Marble(leader), next),
                (Effect::Holds(stop) | Effect::Swallows(stop), None) => Some(stop),
                (Effect::Passes | Effect::Carries, None) => None,
            };
            for (mouth, twin) in mouths.drain(..) {
                length += 1;
                self.outcome.events.push(Event::WentThrough { marble, mouth, twin, after: length });
            }
            (at, length) = (next, length + 1);
            if let Some(stop) = stop {
                break (stop, at);
            }
        };
        let Outcome { position, rolls, events, .. } = &mut self.outcome;
        (position.marbles[marble].cell, position.marbles[marble].fallen) = (at, stop.is_fall());
        rolls.push(Roll { marble, from, to: at, stop, stopped_by, length });
        if stop.is_fall() && self.board.grid()[at].lasts() == Lasts::Once {
            position.spend(at);
            events.push(Event::Filled { marble, cell: at });
        } else if stop.is_fall() {
            events.push(Event::Fell { marble, cell: at });
        }
    }

    fn effect_at(&self, cell: Cell) -> Effect {
        let (effect, lasts) = self.board.grid().tile(cell).rule(self.outcome.direction);
        let is_floor = match lasts {
            Lasts::Always => false,
            Lasts::Once => self.outcome.position.is_spent(cell),
            Lasts::WhileShut => self.board.is_open(self.before, cell),
        };
        if is_floor { Effect::Passes } else { effect }
    }

    /// The marble that ends up on `cell`. A marble there that has not rolled yet, which can happen beyond a
    /// tunnel, is rolled first.
    fn marble_stopped_on(&mut self, cell: Cell) -> Option<usize> {
        let found = self.outcome.position.marble_on(cell)?;
        self.roll(found);
        self.outcome.position.marble_on(cell)
    }

    /// Sorts the rolls and events by when they happen. The sorts are stable, so a leader stays
    /// before its follower.
    fn put_in_order(&mut self) {
        let Outcome { rolls, events, .. } = &mut self.outcome;
        let mut stopped = [0; crate::limits::MAX_MARBLES];
        for roll in rolls.iter() {
            // A follower that stays before a tunnel can roll less far than its leader.
            let leader = if let Stop::Marble(leader) = roll.stop { stopped[leader] } else { 0 };
            stopped[roll.marble] = roll.length.max(leader);
        }
        rolls.sort_by_key(|roll| stopped[roll.marble]);
        events.sort_by_key(|event| match *event {
            Event::WentThrough { after, .. } => after,
            Event::Fell { marble, .. } | Event::Filled { marble, .. } => stopped[marble],
            Event::Shattered { .. } | Event::PlateMoved { .. } | Event::DoorMoved { .. } => {
                u16::MAX
            }
        });
    }

    fn shatter(&mut self) {
        let Outcome { position, rolls, events, .. } = &mut self.outcome;
        for &Roll { marble, stopped_by: cell, length, .. } in rolls.iter() {
            let is_whole =
                self.board.grid().tile(cell).lasts() == Lasts::Once && !position.is_spent(cell);
            if is_whole && length > 0 {
                position.spend(cell);
                events.push(Event::Shattered { marble, cell });
            }
        }
    }

    fn move_plates_and_doors(&mut self) {
        let Outcome { position: after, rolls, events, .. } = &mut self.outcome;
        let (board, before) = (self.board, self.before);
        let ends = rolls.iter().flat_map(|roll| [roll.from, roll.to]);
        let mut changed: Vec<Cell> = ends
            .filter(|&cell| {
                board.grid().tile(cell).piece().is_some() && !board.grid()[cell].is_plain()
            })
            .filter(|&cell| before.marble_on(cell).is_some() != after.marble_on(cell).is_some())
            .collect();
        for &cell in changed.iter().filter(|&&cell| board.grid()[cell].opens_doors()) {
            events.push(Event::PlateMoved { cell, pressed: after.marble_on(cell).is_some() });
        }
        if board.is_pressed(before) != board.is_pressed(after) {
            changed = board.grid().cells().collect();
        }
        for cell in changed {
            let open = board.is_open(after, cell);
            if open != board.is_open(before, cell) {
                events.push(Event::DoorMoved { cell, open });
            }
        }
    }
}
