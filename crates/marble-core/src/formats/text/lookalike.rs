//! Notices a board in lines that are read as prose, so that it is not passed over in silence.

use super::line::{has_terrain, is_glyph};

/// Runs of glyphs of one width that have followed each other.
#[derive(Default)]
pub(super) struct Lookalike {
    width: usize,
    rows: usize,
    has_red: bool,
    has_hole: bool,
    has_warned: bool,
}

impl Lookalike {
    /// Takes one line of prose. Gives the row at which the runs first look like a board: three or more
    /// of one width, with a red marble and a hole.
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
            let should_warn = self.rows > 2 && self.has_red && self.has_hole && !self.has_warned;
            self.has_warned |= should_warn;
            found.or(should_warn.then_some(row))
        })
    }
}
