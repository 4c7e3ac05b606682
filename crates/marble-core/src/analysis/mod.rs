//! Questions about a board beyond its par. All run within the solver's budget and obey its control.

mod attempts;
mod dead_end;
mod graph;
mod ideas;
mod maze;
mod pieces;
mod rating;
mod review;
mod sampled;
mod wanderer;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Colour, Direction, GaveUp, Grid, Marble, Position, Solver, Tile};
pub use attempts::Judgement;
pub use dead_end::DeadEnd;
pub use graph::Edge;
use graph::Graph;
use ideas::Proofs;
pub use ideas::{Act, Aim, KeyEvent, MarbleEvent, Plan, PlanStage, Proof, Purpose, Snag};
pub use maze::{Maze, Region, Room};
pub use pieces::PieceRole;
pub(crate) use rating::Method;
pub use rating::Rating;
pub use review::Mark;

/// What the blue marbles do to a board that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlueRole {
    /// There are none.
    Absent,
    /// Par is the same without them.
    Bystander,
    /// Par is so many moves less without them.
    InTheWay(u32),
    /// Par is so many moves more without them.
    Shortcut(u32),
    /// The board cannot be won without them, and in every win a red stops against one.
    Brake,
    /// The board cannot be won without them, but they are not proved to be a brake.
    Needed,
}

impl Solver {
    /// The number of different shortest solutions, up to `u64::MAX`. 0 if there is none.
    pub fn shortest_solutions(&mut self, board: &Board) -> Result<u64, GaveUp> {
        let mut graph = Graph::new(board, self)?;
        // Positions are numbered breadth first, so each depth is a range of numbers.
        let (mut ways, mut depth) = (vec![1_u64], 0..1);
        while !depth.is_empty() {
            let mut solutions = 0_u64;
            for number in depth.clone() {
                let edges = graph.edges(number)?;
                ways.resize(graph.len(), 0);
                for edge in edges {
                    match edge {
                        Edge::Win => solutions = solutions.saturating_add(ways[number]),
                        Edge::To(next) if next as usize >= depth.end => {
                            ways[next as usize] = ways[next as usize].saturating_add(ways[number]);
                        }
                        _ => {}
                    }
                }
            }
            if solutions > 0 {
                return Ok(solutions);
            }
            depth = depth.end..graph.len();
        }
        Ok(0)
    }

    /// Of the positions that a game in progress can reach, the share from which it cannot be won.
    pub fn dead_end_share(&mut self, board: &Board) -> Result<f32, GaveUp> {
        let moves = Graph::new(board, self)?.moves_to_win()?;
        Ok(moves.iter().filter(|moves| moves.is_none()).count() as f32 / moves.len() as f32)
    }

    /// What the blue marbles do. None if the board cannot be won.
    pub fn blue_role(&mut self, board: &Board) -> Result<Option<BlueRole>, GaveUp> {
        let Some(route) = self.route_within(board, board.start(), u32::MAX)? else {
            return Ok(None);
        };
        let (par, mut reds) = (route.len() as u32, board.start().clone());
        reds.marbles.retain(|marble| !marble.colour.must_stay());
        if reds == *board.start() {
            return Ok(Some(BlueRole::Absent));
        }
        Ok(Some(match self.par_from(board, &reds)? {
            None if self.is_blue_a_brake(board) == Ok(true) => BlueRole::Brake,
            None => BlueRole::Needed,
            Some(alone) if alone < par => BlueRole::InTheWay(par - alone),
            Some(alone) if alone > par => BlueRole::Shortcut(alone - par),
            Some(_) => BlueRole::Bystander,
        }))
    }

    /// Walls, not of the outermost cells, that can all be taken away together and leave par, the
    /// number of shortest solutions and one known solution as they are.
    pub fn idle_walls(&mut self, board: &Board) -> Result<Vec<Cell>, GaveUp> {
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
        // In reverse, so that a tie goes to the board's own start, which is position 0.
        let hardest = (0..starts)
            .rev()
            .filter(|&number| moves[number].is_some())
            .max_by_key(|&number| moves[number]);
        Ok(hardest.and_then(|number| Board::new(board.grid_at(graph.position(number))).ok()))
    }

    fn is_blue_a_brake(&self, board: &Board) -> Result<bool, GaveUp> {
        let braking =
            MarbleEvent { colour: Colour::Red, act: Act::StopsAgainst(Colour::Blue), cell: None };
        Ok(Proofs::new(board, board.start(), self)?.win_without(braking, u32::MAX)?.is_none())
    }

    fn par_from(&mut self, board: &Board, position: &Position) -> Result<Option<u32>, GaveUp> {
        Ok(self.route_within(board, position, u32::MAX)?.map(|route| route.len() as u32))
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
