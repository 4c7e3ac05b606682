//! What the pieces are called, and their rules.

use marble_core::Piece;

use super::{Words, say};

fn name_and_rule(piece: Piece) -> (Words, Words) {
    match piece {
        Piece::Felt => (say!("piece-felt"), say!("rule-felt")),
        Piece::Arrow => (say!("piece-arrow"), say!("rule-arrow")),
        Piece::Glass => (say!("piece-glass"), say!("rule-glass")),
        Piece::Steel => (say!("piece-steel"), say!("rule-steel")),
        Piece::Cup => (say!("piece-cup"), say!("rule-cup")),
        Piece::Door => (say!("piece-door"), say!("rule-door")),
        Piece::Tunnel => (say!("piece-tunnel"), say!("rule-tunnel")),
    }
}

pub fn piece_name(piece: Piece) -> Words {
    name_and_rule(piece).0
}

pub fn piece_rule(piece: Piece) -> Words {
    name_and_rule(piece).1
}

/// The names of `pieces` as a list in words. None if there are no pieces.
pub fn piece_list(pieces: impl Iterator<Item = Piece>) -> Option<Words> {
    super::list(pieces.map(piece_name))
}
