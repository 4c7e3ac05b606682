//! The stars of one win, and totals over several levels.

use crate::locale::{Words, say};
use crate::model::stars::{Stars, Tally};
use crate::ui::interface::{Element, Role};
use crate::ui::theme::*;

pub fn rating(stars: Stars, size: f32) -> Element {
    let (symbol, colour, words) = match stars {
        Stars::Earned(count) => return star_row(count, size),
        Stars::Pending => (Icon::Ellipsis, MUTED, say!("stars-pending")),
        Stars::Unrated => (Icon::Trophy, ACCENT, say!("stars-unrated")),
    };
    row(2.0).spoken(Role::Image, words).child(icon(symbol, size).coloured(colour))
}

/// The stars earned, as an argument of a message.
pub fn earned(tally: Tally) -> String {
    tally.earned.map_or("…".to_owned(), |stars| stars.to_string())
}

/// As "5 of 36".
pub fn stars_of(tally: Tally) -> Words {
    say!("stars-of", stars = earned(tally), most = tally.most)
}
