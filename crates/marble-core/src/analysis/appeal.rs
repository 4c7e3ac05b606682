//! What makes a board feel like a search or a corridor, and not like one idea.
//!
//! The daily level is chosen by this from February 2027, so the sum must never change.

use crate::{Act, Board, Direction, GaveUp, Level, Roll, Solver, Stop};

/// A solution with more knocks between marbles is found by trying, and not by thought.
const FEW_KNOCKS: usize = 3;
/// Shortest solutions beyond these are not told apart.
const MANY_SOLUTIONS: usize = 5;

impl Board {
    /// In how many of `moves`, made from the start, a marble rolls and stops against another.
    pub fn knocks(&self, moves: &[Direction]) -> usize {
        let is_a_knock = |roll: &Roll| roll.length > 0 && matches!(roll.stop, Stop::Marble(_));
        self.tilts(self.start(), moves).filter(|it| it.rolls.iter().any(is_a_knock)).count()
    }
}

impl Solver {
    /// 0 for a board that has one shortest solution with few knocks, and two things that every win
    /// must bring about. It counts up with each step away from that.
    pub fn flaws(&mut self, board: &Board) -> Result<u32, GaveUp> {
        let routes = self.shortest_routes(board, MANY_SOLUTIONS)?;
        let knocks = routes.first().map_or(0, |route| board.knocks(route));
        let needed = self.needed_events(&Level::new(board.clone()))?.unwrap_or_default();
        let ideas = needed.iter().filter(|it| {
            let is_the_win = it.colour.must_fall() && it.act.is_fall();
            it.cell.is_none() && it.act != Act::Stops && !is_the_win
        });
        let missing_ideas = 2_usize.saturating_sub(ideas.count());
        let flaws =
            3 * missing_ideas + knocks.saturating_sub(FEW_KNOCKS) + routes.len().saturating_sub(1);
        Ok(flaws as u32)
    }
}
