//! Each tile, through every format and every picture.

use std::collections::HashSet;

use marble_core::{Board, Cell, Direction, Document, Grid, Level, Pack, Replay, Tile};

fn level_with(tile: Tile) -> Level {
    let mut grid = Grid::from_rows(&["R..#", "#.O.", "...."]).unwrap();
    grid[Cell::new(2, 1)] = tile;
    if Tile::MOUTHS.contains(&tile) {
        grid[Cell::new(1, 3)] = tile;
    }
    Level::new(Board::new(grid).unwrap())
}

#[test]
fn every_tile_survives_every_format_and_has_a_look_of_its_own_in_every_picture() {
    let mut pictures = HashSet::new();
    for &tile in Tile::ALL {
        let level = level_with(tile);
        let replay = Replay::new(level.clone(), &[Direction::Right]).unwrap();
        let texts = [
            level.to_ron(),
            level.to_ron_over(level_with(Tile::Floor).to_ron().as_bytes()).unwrap(),
            level.to_share_code(),
            Pack::new(vec![level.clone()]).unwrap().to_ron().unwrap(),
            replay.to_ron(),
            replay.to_share_code(),
        ];
        let board_text = level.board().to_text();
        assert_eq!(board_text.is_err(), tile.piece().is_some());
        for text in texts.into_iter().chain(board_text) {
            let read = Document::parse(text.as_bytes()).unwrap();
            assert_eq!(read.levels(), std::slice::from_ref(&level), "{tile:?} in {text}");
        }

        let (grid, mut png, mut gif) = (level.board().grid(), Vec::new(), Vec::new());
        marble_picture::Export::default().write_png(grid, &mut png).unwrap();
        marble_picture::Export::default().write_gif(&replay, &mut gif, |_| true).unwrap();
        let thumbnail = marble_picture::thumbnail(grid, 64, [0; 3]);
        for (form, bytes) in [("PNG", png), ("GIF", gif), ("thumbnail", thumbnail)] {
            assert!(pictures.insert(bytes), "in a {form}, {tile:?} looks like another tile");
        }
    }
}
