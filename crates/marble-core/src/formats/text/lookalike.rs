//! Notices a board in lines that are read as prose, so that it is not passed over in silence.

use super::line::{has_terrain, is_glyph};

/// Runs of glyphs of one width that have followed each other.
#[derive(Default)]
pub(super) struct Lookalike {
    width: usize,
    rows: usize,
    has_red: bool,
    has_hole: bool,
    is_told: bool,
}

impl Lookalike {
    /// The row of `prose`, if any, with which they first amount to a board.
    pub(crate) fn completed_in<'a>(&mut self, prose: &'a str) -> Option<&'a str> {
        let is_row = |run: &&str| run.len() > 2 && has_terrain(run);
        let mut rows = prose.split(|it| !is_glyph(it)).filter(is_row).peekable();
        if rows.peek().is_none() {
            *self = Self::default();
        }
        rows.fold(None, |found, row| {
            if row.len() != self.width {
                *self = Self { width: row.len(), ..Self::default() };
            }
            self.rows += 1;
            self.has_red |= row.contains('R');
            self.has_hole |= row.contains(['O', '0']);
            let is_news = self.rows > 2 && self.has_red && self.has_hole && !self.is_told;
            self.is_told |= is_news;
            found.or(is_news.then_some(row))
        })
    }
}
