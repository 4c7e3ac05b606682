//! The kinds of endless play.

use marble_core::{Piece, Request};
use marble_work::Generate;

use crate::locale::{Words, say};

pub struct Difficulty {
    /// Stored with progress, so it never changes.
    pub id: &'static str,
    pub name: fn() -> Words,
    side: usize,
    pub par: (u32, u32),
    /// The number of marbles of each colour.
    pub marbles: usize,
}

pub static DIFFICULTIES: [Difficulty; 5] = [
    Difficulty {
        id: "Gentle",
        name: || say!("difficulty-gentle"),
        side: 7,
        par: (4, 6),
        marbles: 1,
    },
    Difficulty {
        id: "Tricky",
        name: || say!("difficulty-tricky"),
        side: 8,
        par: (7, 11),
        marbles: 1,
    },
    Difficulty {
        id: "Hard",
        name: || say!("difficulty-hard"),
        side: 10,
        par: (12, 18),
        marbles: 1,
    },
    Difficulty {
        id: "Fiendish",
        name: || say!("difficulty-fiendish"),
        side: 10,
        par: (22, 30),
        marbles: 1,
    },
    Difficulty {
        id: "Crowded",
        name: || say!("difficulty-crowded"),
        side: 9,
        par: (10, 16),
        marbles: 2,
    },
];

/// Limits on the pieces that one board needs: a small board has room for few, and a player can track few.
const CELLS_FOR_A_PIECE: usize = 18;
const MOST_PIECES: usize = 2;
/// Some pairs of pieces cannot be made to work at some sizes, so a few others are tried.
const TRIES: u64 = 4;

#[derive(Clone)]
pub struct Endless {
    pub difficulty: &'static Difficulty,
    /// The chosen pieces. Each board needs one or two of them.
    pub pieces: Vec<Piece>,
}

/// Translates a name that [`Endless::name`] gave.
pub fn translated(name: &str) -> Option<Words> {
    let (id, number) = name.strip_prefix("Endless ")?.split_once(' ')?;
    let difficulty = DIFFICULTIES.iter().find(|difficulty| difficulty.id == id)?;
    Some(say!(
        "endless-level",
        difficulty = (difficulty.name)(),
        number = number.parse::<u32>().ok()?
    ))
}

impl Endless {
    /// The untranslated name of the level generated from `seed`.
    pub fn name(&self, seed: u64) -> String {
        format!("Endless {} {seed}", self.difficulty.id)
    }

    /// The id of this kind of endless play, such as `Tricky felt glass`.
    pub fn id(&self) -> String {
        self.pieces.iter().fold(self.difficulty.id.to_owned(), |id, piece| format!("{id} {piece}"))
    }

    pub fn with_id(id: &str) -> Option<Self> {
        let mut words = id.split(' ');
        let first = words.next()?;
        let piece = |name: &str| Piece::ALL.iter().copied().find(|piece| piece.name() == name);
        let difficulty = DIFFICULTIES.iter().find(|difficulty| difficulty.id == first)?;
        Some(Self { difficulty, pieces: words.map(piece).collect::<Option<_>>()? })
    }

    pub fn question(&self, seed: u64) -> Generate {
        let &Difficulty { side, par: (least, most), marbles, .. } = self.difficulty;
        let request = Request::new(side, side, least..=most).with_counts(marbles, marbles, 1);
        let with_pieces = |seed| (request.clone().needing(&self.pieces_for(seed)), seed);
        Generate { tries: (seed..seed + TRIES).map(with_pieces).collect() }
    }

    fn pieces_for(&self, seed: u64) -> Vec<Piece> {
        let room = ((self.difficulty.side - 2).pow(2) / CELLS_FOR_A_PIECE).min(MOST_PIECES);
        let (mut left, mut dice) = (self.pieces.clone(), seed as usize);
        let mut draw = |_| {
            let place = dice % left.len();
            dice /= left.len();
            left.remove(place)
        };
        (0..room.min(self.pieces.len())).map(&mut draw).collect()
    }
}

#[cfg(test)]
mod tests {
    use marble_core::Solver;

    use super::*;

    #[test]
    fn every_kind_gives_levels_in_its_range_with_only_the_pieces_chosen() {
        let choices = [&[], &[Piece::Tunnel][..], &[Piece::Felt, Piece::Glass], Piece::ALL];
        for (seed, difficulty) in (0..).zip(&DIFFICULTIES) {
            for pieces in choices {
                let kind = Endless::with_id(&Endless { difficulty, pieces: pieces.to_vec() }.id())
                    .unwrap();
                let board =
                    marble_work::ask_once(kind.question(seed), &Default::default()).unwrap();
                let par = Solver::new().solve(&board).par().unwrap();
                assert!((difficulty.par.0..=difficulty.par.1).contains(&par));
                assert!(board.pieces().all(|piece| pieces.contains(&piece)));
                assert_eq!(board.pieces().next().is_none(), pieces.is_empty());
            }
        }
    }
}
