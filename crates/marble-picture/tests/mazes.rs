//! How a maze is laid out.

use marble_core::{Board, Level, Maze, Solver};
use marble_picture::maze::MazePicture;
use marble_picture::places::Place;

fn maze_of(rows: &str) -> Maze {
    let board = Board::from_rows(&Vec::from_iter(rows.split(' '))).unwrap();
    Solver::new().maze(&Level::new(board)).unwrap()
}

#[test]
fn the_route_is_a_line_with_what_can_be_won_above_it_and_what_is_lost_below() {
    for rows in [
        "R.O",
        "R#O",
        "#.### #.R.# #.#O# #.###",
        "..#.. .B... #.R#. ..O%. .#..R",
        "R.R..# B#..S. ...#.. #.B... ..#.#O",
    ] {
        let maze = maze_of(rows);
        for size in [[900.0, 82.0], [720.0, 348.0], [330.0, 172.0], [44.0, 44.0]] {
            let picture = MazePicture::of(&maze, &[], Place::usual(), size, 1.0);
            assert_eq!(picture, MazePicture::of(&maze, &[], Place::usual(), size, 1.0));
            let line = picture.points[0][1];
            for (number, (room, &[x, y])) in maze.rooms.iter().zip(&picture.points).enumerate() {
                let expected = match (number == 0 || maze.route.contains(&number), room.is_lost()) {
                    (true, _) => std::cmp::Ordering::Equal,
                    (false, false) => std::cmp::Ordering::Less,
                    (false, true) => std::cmp::Ordering::Greater,
                };
                assert_eq!(y.total_cmp(&line), expected, "{rows} at {size:?}");
                assert!((0.0..=size[0]).contains(&x), "{rows} at {size:?}: {x}");
                assert!((0.0..=size[1]).contains(&y), "{rows} at {size:?}: {y}");
            }
        }
    }
}
