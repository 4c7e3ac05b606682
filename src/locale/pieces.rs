//! What the pieces are called, and their rules.

use marble_core::Piece;

use super::{Words, say};

const WORDS: [[fn() -> Words; 2]; Piece::ALL.len()] = [
    [|| say!("piece-felt"), || say!("rule-felt")],
    [|| say!("piece-arrow"), || say!("rule-arrow")],
    [|| say!("piece-glass"), || say!("rule-glass")],
    [|| say!("piece-steel"), || say!("rule-steel")],
    [|| say!("piece-cup"), || say!("rule-cup")],
    [|| say!("piece-door"), || say!("rule-door")],
    [|| say!("piece-tunnel"), || say!("rule-tunnel")],
];

pub fn piece_name(piece: Piece) -> Words {
    WORDS[piece as usize][0]()
}

pub fn piece_rule(piece: Piece) -> Words {
    WORDS[piece as usize][1]()
}

/// None if there are none.
pub fn piece_list(pieces: impl Iterator<Item = Piece>) -> Option<Words> {
    super::list(pieces.map(piece_name))
}
