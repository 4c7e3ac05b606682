//! Which mouths are twins, and the layouts of them that are refused.

use crate::{BoardError, Cell, Direction, Grid, Tile};

/// The two mouths of each tunnel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tunnels {
    pairs: [[Cell; 2]; Tile::MOUTHS.len()],
    count: u8,
}

impl Tunnels {
    pub(crate) fn of(grid: &Grid) -> Result<Self, BoardError> {
        let mut tunnels = Self::default();
        for &mouth in Tile::MOUTHS {
            let glyph = mouth.glyph();
            match grid.cells_with(mouth).take(3).collect::<Vec<Cell>>()[..] {
                [] => {}
                [cell] => return Err(BoardError::LoneMouth { cell, glyph }),
                [one, other] => {
                    tunnels.pairs[usize::from(tunnels.count)] = [one, other];
                    tunnels.count += 1;
                }
                [.., cell] => return Err(BoardError::ThirdMouth { cell, glyph }),
            }
        }
        // A ring that runs one way along an axis runs the other way too.
        for &cell in tunnels.pairs().as_flattened() {
            if [Direction::Right, Direction::Down]
                .iter()
                .any(|&way| tunnels.is_ring(grid, cell, way))
            {
                return Err(BoardError::Ring { cell, glyph: grid[cell].glyph() });
            }
        }
        Ok(tunnels)
    }

    fn pairs(&self) -> &[[Cell; 2]] {
        &self.pairs[..self.count.into()]
    }

    pub(crate) fn twin(&self, mouth: Cell) -> Option<Cell> {
        let pair = self.pairs().iter().find(|pair| pair.contains(&mouth))?;
        Some(pair[usize::from(pair[0] == mouth)])
    }

    /// Whether a marble leaving `mouth` would roll in a loop for ever. Each cell has only one predecessor, so
    /// an endless walk must come back to its start.
    fn is_ring(&self, grid: &Grid, mouth: Cell, direction: Direction) -> bool {
        let next = |&cell: &Cell| Some(self.twin(cell).unwrap_or(cell).step(direction));
        std::iter::successors(next(&mouth), next)
            .take_while(|&cell| !matches!(grid.tile(cell), Tile::Wall | Tile::Hole))
            .any(|cell| cell == mouth)
    }
}
