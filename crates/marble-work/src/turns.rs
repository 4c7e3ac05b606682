//! Which search may start next.

use serde::{Deserialize, Serialize};

/// The most that one search gets. The background has one such share, and the player another or both.
pub(crate) const FULL_SHARE: usize = 224 << 20;
/// The memory for all quick searches together, however many cores run them.
const QUICK_BYTES: usize = 32 << 20;

/// Who is waiting for a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Urgency {
    /// The position in front of the player, or something that they have asked for and are waiting on.
    Player,
    /// Nobody is waiting for the result yet.
    Background,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Share {
    /// So little that it is used up within a frame or two.
    Quick,
    /// So many bytes of a full share.
    Part(usize),
}

/// A search's place in the queue. Turns are served in sorted order: by urgency, then by ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn {
    urgency: Urgency,
    ticket: u64,
    pub(crate) share: Share,
}

pub(crate) struct Queue {
    cores: usize,
    tickets: u64,
    waiting: Vec<Turn>,
    running: Vec<Turn>,
}

impl Queue {
    pub(crate) fn new(cores: usize) -> Self {
        Self { cores, tickets: 0, waiting: Vec::new(), running: Vec::new() }
    }

    pub(crate) fn bytes_of(&self, share: Share) -> usize {
        match share {
            Share::Quick => QUICK_BYTES / (self.cores + 2),
            Share::Part(bytes) => bytes,
        }
    }

    pub(crate) fn join(&mut self, urgency: Urgency, share: Share) -> Turn {
        self.tickets += 1;
        *self.waiting.push_mut(Turn { urgency, ticket: self.tickets, share })
    }

    /// Starts `turn` if it may run now, and returns whether it started. A search overtakes an earlier one
    /// only if that one cannot start and one of the two is quick.
    pub(crate) fn start(&mut self, turn: Turn) -> bool {
        let comes_first = |other: &Turn| {
            *other < turn
                && (self.has_room_for(*other) || ![other.share, turn.share].contains(&Share::Quick))
        };
        let starts = self.has_room_for(turn) && !self.waiting.iter().any(comes_first);
        if starts {
            self.leave(turn);
            self.running.push(turn);
        }
        starts
    }

    pub(crate) fn leave(&mut self, turn: Turn) {
        self.waiting.retain(|it| *it != turn);
        self.running.retain(|it| *it != turn);
    }

    /// Whether there is a core and enough memory for `turn`. The player's searches never wait for a core.
    fn has_room_for(&self, turn: Turn) -> bool {
        let fits = |most: usize, counts: &dyn Fn(&Turn) -> bool| {
            let counted = self.running.iter().chain([&turn]).filter(|it| counts(it));
            counted.map(|it| self.bytes_of(it.share)).sum::<usize>() <= most
        };
        (turn.urgency == Urgency::Player || self.running.len() < self.cores)
            && fits(QUICK_BYTES, &|it| it.share == Share::Quick)
            && fits(2 * FULL_SHARE, &|it| it.share != Share::Quick)
            && fits(FULL_SHARE, &|it| it.share != Share::Quick && it.urgency == Urgency::Background)
    }
}

#[cfg(test)]
mod tests {
    use super::Urgency::{Background, Player};
    use super::*;

    const FULL: Share = Share::Part(FULL_SHARE);

    fn starts(queue: &mut Queue, urgency: Urgency, share: Share) -> bool {
        let turn = queue.join(urgency, share);
        queue.start(turn)
    }

    #[test]
    fn the_background_leaves_a_full_share_to_the_player_and_there_is_no_third() {
        let mut queue = Queue::new(8);
        let wishes = [
            (Background, FULL),
            (Background, FULL),
            (Player, FULL),
            (Player, FULL),
            (Player, Share::Quick),
        ];
        assert_eq!(
            wishes.map(|(urgency, share)| starts(&mut queue, urgency, share)),
            [true, false, true, false, true]
        );
    }

    #[test]
    fn the_background_fills_the_cores_and_the_player_does_not_wait_for_one() {
        let mut queue = Queue::new(3);
        assert_eq!(
            [(); 4].map(|()| starts(&mut queue, Background, Share::Quick)),
            [true, true, true, false]
        );
        assert!(starts(&mut queue, Player, Share::Quick) && starts(&mut queue, Player, FULL));
    }

    #[test]
    fn a_freed_share_goes_to_the_player_even_if_the_background_asked_first() {
        let mut queue = Queue::new(8);
        let holders = [(); 2].map(|()| queue.join(Player, FULL));
        assert_eq!(holders.map(|turn| queue.start(turn)), [true; 2]);
        let waiting = [Background, Player].map(|urgency| queue.join(urgency, FULL));
        queue.leave(holders[0]);
        assert_eq!(waiting.map(|turn| queue.start(turn)), [false, true]);
        assert!(starts(&mut queue, Background, Share::Quick), "a quick search passes a heavy one");
    }
}
