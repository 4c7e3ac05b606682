//! Why a game can no longer be won. Each reason is proved, and has one cell to look at.

use serde::{Deserialize, Serialize};

use super::ideas::Proofs;
use crate::{Act, Board, Cell, Colour, GaveUp, MarbleEvent, Position, Replay, Solver};

/// Why there is no win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    /// A blue marble has fallen in here.
    BlueFell(Cell),
    /// It could be won but for the move limit.
    TooFewMoves,
    /// There is no hole, and fewer empty cups than reds, one of which is here.
    NoCupLeft(Cell),
    /// It could be won if the glass at this cell were whole, or the cup there empty.
    WasNeeded(Cell),
    /// It could be won if blue were allowed to fall, and the one here would.
    BlueWouldFall(Cell),
    /// Every win from the last position that had one needed this event, and it can no longer happen.
    Missed(MarbleEvent),
    /// The red marble here can never fall.
    Stuck(Cell),
}

impl DeadEnd {
    /// The cell that this reason points at, if any.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::BlueFell(cell)
            | Self::NoCupLeft(cell)
            | Self::WasNeeded(cell)
            | Self::BlueWouldFall(cell)
            | Self::Stuck(cell) => Some(cell),
            Self::Missed(event) => event.cell,
            Self::TooFewMoves => None,
        }
    }
}

impl Solver {
    /// Why the position at the end of `game` cannot be won. None if it can, or if no reason can be proved.
    pub fn why_dead(&mut self, game: &Replay) -> Result<Option<DeadEnd>, GaveUp> {
        let (board, mut session) = (game.level().board(), game.session());
        session.seek(usize::MAX);
        let position = session.position();
        if let Some(blue) = position.marbles().iter().find(|it| it.fallen && it.colour.must_stay())
        {
            return Ok(Some(DeadEnd::BlueFell(blue.cell)));
        }
        if let Some(par) = self.par_from(board, position)? {
            return Ok(session
                .moves_left()
                .filter(|&left| left < par)
                .map(|_| DeadEnd::TooFewMoves));
        }
        let kept = self.last_winnable(&session)?;
        let before = kept.and_then(|it| session.position_after(it));
        if let Some(reason) =
            self.spent_too_soon(board, before.unwrap_or(board.start()), position)?
        {
            return Ok(Some(reason));
        }
        if let Some(route) = self.route_within(board, &position.with_blue_as_steel(), u32::MAX)? {
            let end = board.tilts(position, &route).last().map(|it| it.position);
            let mut marbles = position.marbles().iter().zip(end.iter().flat_map(Position::marbles));
            let blue = marbles.find(|(_, then)| then.fallen && then.colour.must_stay());
            return Ok(blue.map(|(now, _)| DeadEnd::BlueWouldFall(now.cell)));
        }
        if let Some((kept, before)) = kept.zip(before)
            && let Some(event) =
                self.missed_event(board, before, &game.moves()[kept as usize..], position)?
        {
            return Ok(Some(DeadEnd::Missed(event)));
        }
        self.stuck_red(board, position)
    }

    /// Looks for a cup or a pane of glass that was used up too soon. Pieces already spent at `before`, when
    /// the game could still be won, are not blamed.
    fn spent_too_soon(
        &mut self,
        board: &Board,
        before: &Position,
        position: &Position,
    ) -> Result<Option<DeadEnd>, GaveUp> {
        let grid = board.grid();
        let goals =
            || grid.cells().filter(|&cell| grid[cell].swallows() && !position.is_spent(cell));
        let mut reds = position.on_board().filter(|it| it.colour.must_fall());
        if goals().all(|cell| grid[cell].keeps_its_marble())
            && let Some(left_over) = reds.nth(goals().count())
        {
            return Ok(Some(DeadEnd::NoCupLeft(left_over.cell)));
        }
        for &cell in position
            .spent()
            .iter()
            .filter(|&&cell| !before.is_spent(cell) && position.marble_on(cell).is_none())
        {
            let others = position.spent().iter().copied().filter(|&other| other != cell);
            let put_back = Position::from((position.marbles.clone(), others.collect()));
            if self.par_from(board, &put_back)?.is_some() {
                return Ok(Some(DeadEnd::WasNeeded(cell)));
            }
        }
        Ok(None)
    }

    /// Finds an event that every win from `before` needed and that can no longer happen. The moves `since`
    /// lead from `before` to `now`. Any other event is preferred to a plain stop, and red's own fall is left
    /// to [`Self::stuck_red`].
    fn missed_event(
        &mut self,
        board: &Board,
        before: &Position,
        since: &[crate::Direction],
        now: &Position,
    ) -> Result<Option<MarbleEvent>, GaveUp> {
        let Some(route) = self.route_within(board, before, u32::MAX)? else { return Ok(None) };
        let mut earlier = Proofs::new(board, before, self)?;
        let (mut needed, done) = (earlier.needed(&route, u32::MAX)?, earlier.events_of(since));
        drop(earlier);
        let is_the_win = |it: &MarbleEvent| it.act.is_fall() && it.colour == Colour::Red;
        needed.retain(|it| !done.contains(it) && !is_the_win(it) && it.cell.is_some());
        needed.sort_by_key(|it| it.act == Act::Stops);
        let mut ahead = Proofs::new(board, now, self)?;
        for event in needed {
            if !ahead.can_happen(event)? {
                return Ok(Some(event));
            }
        }
        Ok(None)
    }

    /// Finds a red marble that can never fall, by solving with each red in turn as the only one that must.
    fn stuck_red(&mut self, board: &Board, position: &Position) -> Result<Option<DeadEnd>, GaveUp> {
        for red in position.on_board().filter(|it| it.colour.must_fall()) {
            let mut alone = position.clone();
            let others = alone.marbles.iter_mut().filter(|it| it.colour.must_fall() && *it != red);
            others.for_each(|it| it.colour = Colour::Steel);
            if self.par_from(board, &alone)?.is_none() {
                return Ok(Some(DeadEnd::Stuck(red.cell)));
            }
        }
        Ok(None)
    }
}
