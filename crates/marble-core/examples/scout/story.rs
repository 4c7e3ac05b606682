//! A solution as *motifs*: which marble does what to which piece.

use marble_core::{Board, Cell, Colour, Direction, Event, Outcome, Position, Roll, Stop, Tile};

/// Each motif, with the number of the move in which it happens.
pub fn of(board: &Board, route: &[Direction]) -> Vec<(usize, String)> {
    let (mut before, mut told) = (board.start().clone(), Vec::new());
    for (outcome, number) in board.tilts(board.start(), route).zip(1..) {
        let tilt = Tilt { board, before: &before, outcome: &outcome };
        if number > 1 && route[number - 2] == outcome.direction {
            told.push((number, "same tilt again".to_owned()));
        }
        for roll in &outcome.rolls {
            let deeds =
                [tilt.leaving(roll), tilt.crossing(roll), tilt.stopping(roll), tilt.saved(roll)];
            told.extend(
                deeds
                    .into_iter()
                    .flatten()
                    .map(|deed| (number, format!("{} {deed}", tilt.name(roll.marble)))),
            );
        }
        before = outcome.position.clone();
    }
    told
}

struct Tilt<'a> {
    board: &'a Board,
    before: &'a Position,
    outcome: &'a Outcome,
}

impl Tilt<'_> {
    fn name(&self, marble: usize) -> String {
        format!("{:?}", self.before.marbles()[marble].colour).to_lowercase()
    }

    /// The piece that lies at `cell`, as a word.
    fn piece(&self, cell: Cell) -> Option<&'static str> {
        match self.board.grid().tile(cell) {
            Tile::Plate => Some("plate"),
            Tile::Glass if self.before.is_spent(cell) => Some("shards"),
            tile => Some(tile.piece().filter(|_| tile.marble().is_none())?.name()),
        }
    }

    fn leaving(&self, roll: &Roll) -> Option<String> {
        let backwards =
            self.board.grid()[roll.from].pointing() == Some(self.outcome.direction.opposite());
        (roll.length > 0 && backwards).then(|| "backs off arrow".to_owned())
    }

    fn crossing(&self, roll: &Roll) -> Option<String> {
        let went_through = |event: &&Event| matches!(event, Event::WentThrough { marble, .. } if *marble == roll.marble);
        match self.outcome.events.iter().filter(went_through).count() {
            0 => {}
            1 => return Some("takes tunnel".to_owned()),
            _ => return Some("takes two tunnels".to_owned()),
        }
        let cells =
            std::iter::successors(Some(roll.from), |cell| Some(cell.step(self.outcome.direction)));
        let mut crossed =
            cells.take(roll.length.into()).skip(1).filter_map(|cell| self.piece(cell));
        let piece = crossed.find(|piece| ["shards", "cup", "door"].contains(piece))?;
        let by_a_doorstop = piece == "door"
            && self.before.marbles().iter().all(|it| self.piece(it.cell) != Some("plate"));
        Some(if by_a_doorstop {
            "crosses held door".to_owned()
        } else {
            format!("crosses {piece}")
        })
    }

    fn stopping(&self, roll: &Roll) -> Option<String> {
        let colour = |marble: usize| self.before.marbles()[marble].colour;
        let is_beyond_a_tunnel =
            !roll.stop.is_fall() && self.board.twin(roll.to.step(self.outcome.direction)).is_some();
        let deed = match roll.stop {
            Stop::Glass if roll.length == 0 => "leans on glass",
            Stop::Marble(_) if is_beyond_a_tunnel => "finds tunnel plugged",
            _ if roll.length == 0 => return None,
            Stop::Cup => "fills cup",
            Stop::Hole
                if colour(roll.marble) == Colour::Steel || !self.outcome.position.is_won() =>
            {
                "falls"
            }
            Stop::Felt => "stops on felt",
            Stop::Arrow => "hits arrow",
            Stop::Glass => "breaks glass",
            Stop::Door => "hits door",
            Stop::Marble(leader) => {
                let under = self
                    .piece(roll.stopped_by)
                    .filter(|&piece| piece == "felt" || piece == "plate");
                let is_notable =
                    under.is_some() || [leader, roll.marble].map(colour).contains(&Colour::Steel);
                let brake = format!(
                    "hits {}{}",
                    self.name(leader),
                    under.map_or(String::new(), |it| format!(" on {it}"))
                );
                return self
                    .piece(roll.to)
                    .map(|it| format!("is braked onto {it}"))
                    .or(is_notable.then_some(brake));
            }
            _ if is_beyond_a_tunnel => "hits tunnel",
            _ => return self.piece(roll.to).map(|piece| format!("rests on {piece}")),
        };
        Some(deed.to_owned())
    }

    /// Whether a piece kept blue from the hole that it was heading for.
    fn saved(&self, roll: &Roll) -> Option<String> {
        let onwards =
            std::iter::successors(Some(roll.to), |cell| Some(cell.step(self.outcome.direction)));
        let end = onwards
            .map(|cell| self.board.grid().tile(cell))
            .find(|it| matches!(it, Tile::Wall | Tile::Hole));
        let by_a_piece = matches!(roll.stop, Stop::Felt | Stop::Arrow | Stop::Glass | Stop::Door);
        let is_blue = self.before.marbles()[roll.marble].colour == Colour::Blue;
        (is_blue && by_a_piece && end == Some(Tile::Hole)).then(|| "is saved".to_owned())
    }
}
