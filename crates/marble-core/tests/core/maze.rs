//! The maze against plain searches over its own rooms, and against the solver.

use std::collections::HashSet;

use marble_core::{Board, Edge, GaveUp, Generator, Level, Maze, Piece, Request, Solver};

/// The rooms that can be reached from `from` without entering `avoided`.
fn reached(maze: &Maze, from: usize, avoided: Option<usize>) -> HashSet<usize> {
    let (mut seen, mut waiting) = (HashSet::from([from]), vec![from]);
    while let Some(room) = waiting.pop() {
        waiting.extend(
            maze.rooms[room].next_rooms().filter(|&it| Some(it) != avoided && seen.insert(it)),
        );
    }
    seen
}

#[test]
fn regions_passes_and_distances_are_what_plain_searches_find() {
    let mut solver = Solver::new();
    for (seed, pieces) in
        (0..12).zip([&[][..], &[Piece::Glass], &[Piece::Arrow]].into_iter().cycle())
    {
        let board = Generator::new(Request::new(7, 7, 5..=9).needing(pieces), seed)
            .unwrap()
            .board()
            .unwrap();
        let maze = solver.maze(&Level::new(board.clone())).unwrap();
        let onwards = Vec::from_iter((0..maze.rooms.len()).map(|it| reached(&maze, it, None)));
        for (number, room) in maze.rooms.iter().enumerate() {
            let moves = maze.moves_to(number);
            let position = board
                .tilts(board.start(), &moves)
                .last()
                .map_or(board.start().clone(), |it| it.position);
            assert_eq!(room.moves_to_win, solver.solve_from(&board, &position).par());
            assert_eq!(maze.walk(&moves).last(), Some(&Edge::To(number as u32)));
            let can_be_avoided = reached(&maze, 0, Some(number))
                .iter()
                .any(|&it| maze.rooms[it].exits.contains(&Edge::Win));
            assert_eq!(room.is_passed, number > 0 && !can_be_avoided, "{seed}: {number}");
            let region = HashSet::from_iter(
                (0..maze.rooms.len()).filter(|&it| maze.rooms[it].region == room.region),
            );
            assert_eq!(
                region,
                HashSet::<usize>::from_iter(
                    onwards[number].iter().copied().filter(|&it| onwards[it].contains(&number))
                )
            );
            assert_eq!(maze.regions[room.region].size, region.len());
        }
        assert_eq!(maze.stage_ends.last(), Some(&maze.route.len()));
    }
}

#[test]
fn a_board_with_too_many_positions_has_no_maze() {
    let rows = [
        "R.R..#..B...",
        "..#....R..#.",
        "B....#......",
        "...#....#..R",
        ".#..B.......",
        ".....#..#...",
        "#..R......B.",
        "....#..B..#.",
        ".#.....#...#",
        "...#......#O",
    ];
    let level = Level::new(Board::from_rows(&rows).unwrap());
    assert_eq!(Solver::new().maze(&level).err(), Some(GaveUp::OutOfMemory));
}
