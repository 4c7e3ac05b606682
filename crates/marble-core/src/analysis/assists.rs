//! Changes that the solver can make for an author. None spoils a sound idea.

use super::graph::Graph;
use crate::{Board, Cell, Colour, Direction, GaveUp, Grid, Level, Marble, Position, Solver, Tile};

impl Solver {
    /// Walls, not of the outermost cells, that can all be taken away together and leave par, the
    /// number of shortest solutions and one known solution as they are.
    pub fn idle_walls(&mut self, board: &Board) -> Result<Vec<Cell>, GaveUp> {
        self.idle_walls_of(&Level::new(board.clone()))
    }

    /// Like `Self::idle_walls`, but removing the walls must also leave a sound idea sound.
    pub fn idle_walls_of(&mut self, level: &Level) -> Result<Vec<Cell>, GaveUp> {
        let (board, has_an_idea) = (level.board(), self.has_a_sound_idea(level)?);
        let Some(route) = self.route_within(board, board.start(), u32::MAX)? else {
            return Ok(Vec::new());
        };
        let solutions = self.shortest_solutions(board)?;
        let (mut grid, mut idle) = (board.grid().clone(), Vec::new());
        loop {
            let found_before = idle.len();
            for cell in board.grid().cells_with(Tile::Wall) {
                let neighbours = Direction::ALL.map(|direction| cell.step(direction));
                // A wall that no floor touches would leave a sealed cell behind.
                let is_exposed = neighbours.iter().any(|&it| grid.tile(it).bears_marbles());
                if grid[cell] != Tile::Wall || !is_exposed || grid.is_outermost(cell) {
                    continue;
                }
                let mut without = grid.clone();
                without[cell] = Tile::Floor;
                let Ok(opened) = Board::new(without) else { continue };
                let last = opened.tilts(opened.start(), &route).last();
                if last.is_some_and(|outcome| outcome.position.is_won())
                    && self.route_within(&opened, opened.start(), route.len() as u32 - 1)?.is_none()
                    && self.shortest_solutions(&opened)? == solutions
                    && (!has_an_idea || self.is_idea_sound(level, &opened)?)
                {
                    grid[cell] = Tile::Floor;
                    idle.push(cell);
                }
            }
            if idle.len() == found_before {
                return Ok(idle);
            }
        }
    }

    /// The same walls, holes, pieces and number of marbles, with the marbles where par is greatest.
    /// None if no start can be won. It tries every start, so it soon gives up with many marbles.
    pub fn hardest_start(&mut self, board: &Board) -> Result<Option<Board>, GaveUp> {
        self.hardest_start_of(&Level::new(board.clone()))
    }

    /// Like `Self::hardest_start`, but only among the starts that leave a sound idea sound.
    pub fn hardest_start_of(&mut self, level: &Level) -> Result<Option<Board>, GaveUp> {
        let has_an_idea = self.has_a_sound_idea(level)?;
        for start in self.starts_by_par(level.board())? {
            let Ok(board) = Board::new(level.board().grid_at(&start)) else { continue };
            if !has_an_idea || self.is_idea_sound(level, &board)? {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// The starts that can be won, greatest par first. A tie goes to the board's own start.
    fn starts_by_par(&self, board: &Board) -> Result<Vec<Position>, GaveUp> {
        let floor = floor_cells(board.grid());
        let mut graph = Graph::new(board, self)?;
        let mut to_place: Vec<Colour> =
            board.start().marbles().iter().map(|marble| marble.colour).collect();
        to_place.sort();
        let mut free = floor.len();
        let ways = to_place.chunk_by(PartialEq::eq).map(|alike| {
            free -= alike.len();
            choose(free + alike.len(), alike.len())
        });
        if ways.product::<f64>() > graph.capacity() as f64 {
            return Err(GaveUp::OutOfMemory);
        }
        place_everywhere(&mut graph, &floor, &to_place, &mut Vec::new())?;
        let starts = graph.len();
        let moves = graph.moves_to_win()?;
        let mut winnable = Vec::from_iter((0..starts).filter(|&number| moves[number].is_some()));
        winnable.sort_by_key(|&number| std::cmp::Reverse(moves[number]));
        let mut positions = graph.into_positions();
        Ok(winnable
            .into_iter()
            .map(|number| std::mem::replace(&mut positions[number], Position::new(Vec::new())))
            .collect())
    }
}

fn floor_cells(grid: &Grid) -> Vec<Cell> {
    grid.cells().filter(|&cell| grid[cell].is_plain()).collect()
}

fn choose(from: usize, count: usize) -> f64 {
    (0..count).map(|taken| (from - taken) as f64 / (taken + 1) as f64).product()
}

fn place_everywhere(
    graph: &mut Graph,
    floor: &[Cell],
    to_place: &[Colour],
    placed: &mut Vec<Marble>,
) -> Result<(), GaveUp> {
    let Some((&colour, rest)) = to_place.split_first() else {
        return graph.number(Position::new(placed.clone())).map(drop);
    };
    let after = placed.last().filter(|last| last.colour == colour).map(|last| last.cell);
    let free: Vec<Cell> = floor
        .iter()
        .copied()
        .filter(|&cell| Some(cell) > after && placed.iter().all(|it| it.cell != cell))
        .collect();
    let still_needed = rest.iter().filter(|&&it| it == colour).count();
    for &cell in &free[..free.len().saturating_sub(still_needed)] {
        placed.push(Marble { colour, cell, fallen: false });
        place_everywhere(graph, floor, rest, placed)?;
        placed.pop();
    }
    Ok(())
}
