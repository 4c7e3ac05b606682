//! A level in the making, and the changes of its shape.

use marble_core::{Board, Cell, Direction, Document, Grid, Level, MarbleEvent, Tile};
use marble_store::Draft;
use marble_work::Terms;

use super::Content;
use crate::locale::{Explain, Words};
use marble_core::limits::MAX_SIDE;

/// Where an event of the idea goes when its cell leaves the board. No later edit brings it back by chance.
const OFF_THE_BOARD: Cell = Cell::new(MAX_SIDE as u8 - 1, MAX_SIDE as u8 - 1);

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub grid: Grid,
    pub name: String,
    pub author: String,
    pub note: String,
    pub hint: String,
    pub place: String,
    pub move_limit: Option<u32>,
    pub idea: Vec<MarbleEvent>,
}

impl Sketch {
    /// An empty room.
    pub fn blank() -> Self {
        let is_inside = |at: u8| (1..7).contains(&at);
        let grid = Grid::from_fn(8, 8, |cell| {
            if is_inside(cell.row) && is_inside(cell.column) { Tile::Floor } else { Tile::Wall }
        });
        let [name, author, note, hint, place] = Default::default();
        Self {
            grid: grid.expect("8 × 8 is within the limits"),
            name,
            author,
            note,
            hint,
            place,
            move_limit: None,
            idea: Vec::new(),
        }
    }

    pub fn of(level: &Level) -> Self {
        let [name, author, note, hint, place] =
            [level.name(), level.author(), level.note(), level.hint(), level.place()]
                .map(str::to_owned);
        Self {
            grid: level.board().grid().clone(),
            name,
            author,
            note,
            hint,
            place,
            move_limit: level.move_limit(),
            idea: level.idea().to_vec(),
        }
    }

    /// The level, or exactly what is wrong.
    pub fn level(&self) -> Result<Level, Words> {
        let level = Level::new(Board::new(self.grid.clone()).map_err(|error| error.explain())?);
        let described = level.with_name(&self.name).and_then(|it| {
            it.with_author(&self.author)?
                .with_note(&self.note)?
                .with_hint(&self.hint)?
                .with_place(&self.place)?
                .with_idea(&self.idea)?
                .with_move_limit(self.move_limit)
        });
        described.map_err(|error| error.explain())
    }

    pub fn terms(&self) -> Terms {
        Terms { move_limit: self.move_limit, idea: self.idea.clone() }
    }

    /// Replaces the grid with `grid`, and moves each cell of the idea to where `moved` maps it.
    pub fn reshape(&mut self, grid: Grid, moved: impl Fn(Cell) -> Option<Cell>) {
        for cell in self.idea.iter_mut().filter_map(|event| event.cell.as_mut()) {
            let now = Some(*cell).filter(|&it| self.grid.contains(it)).and_then(&moved);
            *cell = now.filter(|&it| grid.contains(it)).unwrap_or(OFF_THE_BOARD);
        }
        self.grid = grid;
    }

    /// A quarter turn clockwise.
    pub fn turn(&mut self) {
        let last_row = self.grid.rows() as u8 - 1;
        self.reshape(self.grid.turned(), |cell| Some(Cell::new(cell.column, last_row - cell.row)));
    }

    pub fn mirror(&mut self) {
        let last_column = self.grid.columns() as u8 - 1;
        self.reshape(self.grid.mirrored(), |cell| {
            Some(Cell::new(cell.row, last_column - cell.column))
        });
    }

    /// A bare board leaves the sketch's words, limit and idea as they are.
    pub fn paste(&mut self, level: &Level) {
        match *level == Level::new(level.board().clone()) {
            true => self.grid = level.board().grid().clone(),
            false => *self = Self::of(level),
        }
    }

    /// Resizes by adding or removing lines at the bottom and on the right. A frame of walls is kept
    /// unless there is no room for one.
    pub fn set_size(&mut self, rows: usize, columns: usize) {
        let (old, is_framed) = (&self.grid, self.grid.is_framed() && rows.min(columns) > 2);
        let frame = usize::from(is_framed);
        let tile = |cell: Cell| {
            let (row, column) = (usize::from(cell.row), usize::from(cell.column));
            match () {
                _ if is_framed && (row % (rows - 1) == 0 || column % (columns - 1) == 0) => {
                    Tile::Wall
                }
                _ if row + frame < old.rows() && column + frame < old.columns() => old[cell],
                _ => Tile::Floor,
            }
        };
        let is_kept = |cell: &Cell| {
            usize::from(cell.row) + frame < rows && usize::from(cell.column) + frame < columns
        };
        if let Ok(resized) = Grid::from_fn(rows, columns, tile) {
            self.reshape(resized, |cell| Some(cell).filter(is_kept));
        }
    }

    /// Adds a line of cells on `side`, or takes one away. A frame of walls stays a frame.
    pub fn resize(&mut self, side: Direction, grows: bool) {
        let turns = [Direction::Down, Direction::Right, Direction::Up, Direction::Left]
            .iter()
            .position(|&it| it == side)
            .unwrap_or(0);
        (0..turns).for_each(|_| self.turn());
        let grid = &self.grid;
        let (frame, mut rows) = (usize::from(grid.is_framed()), grid.to_rows());
        if grows {
            let wall = "#".repeat(frame);
            rows.insert(
                grid.rows() - frame,
                format!("{wall}{}{wall}", ".".repeat(grid.columns() - 2 * frame)),
            );
        } else if grid.rows() > 1 + 2 * frame {
            rows.remove(grid.rows() - 1 - frame);
        }
        if let Ok(resized) = Grid::from_rows(&rows) {
            let kept_rows = resized.rows() - frame;
            self.reshape(resized, |cell| Some(cell).filter(|it| usize::from(it.row) < kept_rows));
        }
        (turns..4).for_each(|_| self.turn());
    }
}

impl Content for Sketch {
    fn of_document(document: &Document) -> Option<Self> {
        match document {
            Document::Level(level) => Some(Self::of(level)),
            Document::Pack(_) | Document::Replay(_) | Document::Results(_) => None,
        }
    }

    fn to_document(&self, _: &str) -> Result<Document, Words> {
        self.level().map(Document::Level)
    }

    fn from_draft(draft: &Draft) -> Option<Self> {
        let [name, author, note, hint, place] =
            [&draft.name, &draft.author, &draft.note, &draft.hint, &draft.place].map(String::clone);
        Some(Self {
            grid: Grid::from_rows(&draft.rows).ok()?,
            name,
            author,
            note,
            hint,
            place,
            move_limit: draft.move_limit,
            idea: draft.idea.iter().map(|event| event.parse().ok()).collect::<Option<_>>()?,
        })
    }

    fn to_draft(&self) -> Draft {
        let mut draft = Draft::default();
        draft.idea = self.idea.iter().map(ToString::to_string).collect();
        (draft.rows, draft.move_limit) = (self.grid.to_rows(), self.move_limit);
        [draft.name, draft.author, draft.note, draft.hint, draft.place] =
            [&self.name, &self.author, &self.note, &self.hint, &self.place].map(String::clone);
        draft
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn grid_unlike(&self, _: &Self) -> Option<&Grid> {
        Some(&self.grid)
    }
}
