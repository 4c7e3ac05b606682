//! The rules of the seven pieces, and the solver and analysis on boards that have them.

use marble_core::{
    Answer, Board, BoardError, Cell, Control, Direction, Event, GaveUp, GenerateError, Generator,
    Grid, Piece, PieceRole, Remark, Request, Session, Solver, Stop, Tile, format_moves,
};
use proptest::prelude::*;

use crate::piece_reference::{Reference, State};
use crate::{board, level, moves, seeded, tilts};

pub const ALL_SEVEN: &str = "R.~.%.1# #####D## #1S>._C# B####O##";

/// Boards with up to `most` pieces and marbles beside the first red and its hole or cup.
pub fn boards_with_pieces(
    side: std::ops::RangeInclusive<usize>,
    most: usize,
) -> impl Strategy<Value = Board> {
    let sets = [
        "~", "~", "^", ">", "v", "<", "%", "%%", "S", "C", "_D", "_DD", "D", "11", "22", "33", "R",
        "B", "O", "#", "##", "###",
    ];
    let chosen = prop::sample::subsequence(sets.to_vec(), 1..=most);
    boards_of(side, vec!["RO", "RC"], chosen)
}

/// With enough marbles for the search to join lanes over what is spent, and more of that than it follows.
fn crowds_among_cups_and_glass() -> impl Strategy<Value = Board> {
    let more = vec!["%", "%", "%%", "C", "C", "_D", "D", "~", ">", "11", "R", "S", "#", "##"];
    boards_of(5..=6, vec!["RRBS%CO", "RRRB%CO", "RRSS%CC"], prop::sample::subsequence(more, 2..=8))
}

fn boards_of(
    side: std::ops::RangeInclusive<usize>,
    first: Vec<&'static str>,
    chosen: impl Strategy<Value = Vec<&'static str>>,
) -> impl Strategy<Value = Board> {
    let laid = (side.clone(), side, prop::sample::select(first), chosen).prop_flat_map(
        |(rows, columns, first, chosen)| {
            let mut glyphs: Vec<char> = (first.to_owned() + &chosen.concat()).chars().collect();
            glyphs.resize(rows * columns, '.');
            (Just(columns), Just(glyphs).prop_shuffle())
        },
    );
    laid.prop_filter_map("a ring or a lone mouth", |(columns, glyphs)| {
        Board::from_rows(&glyphs.chunks(columns).map(String::from_iter).collect::<Vec<_>>()).ok()
    })
}

fn after(rows: &str, letters: &str) -> String {
    let board = board(rows);
    let last = board.tilts(board.start(), &moves(letters)).last().unwrap();
    board.grid_at(&last.position).to_rows().join(" ")
}

fn refusal(rows: &str) -> BoardError {
    Board::from_rows(&rows.split(' ').collect::<Vec<_>>()).unwrap_err()
}

#[test]
fn each_piece_does_what_its_rule_says() {
    for (rows, letters, expected) in [
        ("R.~..#O", "R", "..R..#O"),
        ("R.~..#O", "RR", "..~.R#O"),
        ("RB.~.#O", "R", "..RB.#O"),
        ("R..<.#O", "R", "..R<.#O"),
        ("R.>v.#O", "R", "..>vR#O"),
        ("R.%..#O", "R", ".R...#O"),
        (".R%B.#O", "R", ".R%.B#O"),
        ("R~%..#O", "R", ".R%..#O"),
        ("BR.C.", "R", "....B"),
        ("RS.C.", "R", "....R"),
        ("R._D.#O", "R", "..RD.#O"),
        ("R._D.#O", "RR", ".._DR#O"),
        ("R_.D.#O", "RR", "._RD.#O"),
        ("R.1#O 1..##", "R", "..1#O 1.R##"),
        ("R.1#O .1###", "R", ".R1#O .1###"),
        ("BR1#O #1.##", "R", ".B1#O #1R##"),
    ] {
        assert_eq!(after(rows, letters), expected, "{letters} on {rows}");
    }
}

#[test]
fn an_outcome_gives_paths_and_events_in_order() {
    let board = board("RS.1##### 1.C..%#O# B.._#D###");
    let outcome = board.tilt(board.start(), Direction::Right);
    let cell = Cell::new;
    assert_eq!(
        outcome.events,
        [
            Event::WentThrough { marble: 1, mouth: cell(0, 3), twin: cell(1, 0), after: 2 },
            Event::WentThrough { marble: 0, mouth: cell(0, 3), twin: cell(1, 0), after: 3 },
            Event::Filled { marble: 1, cell: cell(1, 2) },
            Event::Shattered { marble: 0, cell: cell(1, 5) },
            Event::PlateMoved { cell: cell(2, 3), pressed: true },
            Event::DoorMoved { cell: cell(2, 5), open: true },
        ]
    );
    let stops: Vec<_> =
        outcome.rolls.iter().map(|it| (it.marble, it.length, it.stop, it.stopped_by)).collect();
    assert_eq!(
        stops,
        [
            (2, 3, Stop::Wall, cell(2, 4)),
            (1, 4, Stop::Cup, cell(1, 2)),
            (0, 7, Stop::Glass, cell(1, 5))
        ]
    );
    assert_eq!(
        outcome.path(&outcome.rolls[2]),
        [[cell(0, 0), cell(0, 3)], [cell(1, 0), cell(1, 4)]]
    );
}

#[test]
fn undo_redo_restart_and_seeking_restore_cups_and_glass() {
    let mut session = Session::new(level("RS.C.%. ######O"));
    let spent = [Cell::new(0, 3), Cell::new(0, 5)];
    session.tilt(Direction::Right).unwrap();
    assert_eq!(session.position().spent(), spent);
    session.undo();
    assert_eq!(session.position().spent(), []);
    session.redo();
    assert_eq!(session.position().spent(), spent);
    session.restart();
    assert_eq!(session.position().spent(), []);
    session.seek(1);
    assert_eq!(session.position().spent(), spent);
}

#[test]
fn mouths_without_one_twin_and_rings_are_refused_with_their_place() {
    assert_eq!(refusal("R.1.O"), BoardError::LoneMouth { cell: Cell::new(0, 2), glyph: '1' });
    assert_eq!(refusal("R2#2#2O"), BoardError::ThirdMouth { cell: Cell::new(0, 5), glyph: '2' });
    for ring in ["1.R.1 ##O##", "1R%C1", "3# R# ~# 3O", "R#11#O", "1R2# 2.1O"] {
        assert!(matches!(refusal(ring), BoardError::Ring { .. }), "{ring}");
    }
    assert_eq!(Solver::new().solve(&board("1.OR1")).par(), Some(1));
}

#[test]
fn a_door_or_a_plate_alone_is_legal_but_remarked_on() {
    let remarks = |rows| board(rows).remarks().collect::<Vec<_>>();
    assert_eq!(remarks("RDO"), [Remark::DoorWithoutPlate]);
    assert_eq!(remarks("R_O"), [Remark::PlateWithoutDoor]);
    assert_eq!(remarks("R_DO"), []);
}

#[test]
fn turning_and_mirroring_turn_the_arrows() {
    let grid = Grid::from_rows(&["^>v<"]).unwrap();
    assert_eq!(grid.turned().to_rows(), [">", "v", "<", "^"]);
    assert_eq!(grid.mirrored().to_rows(), [">v<^"]);
}

#[test]
fn the_same_tilt_twice_can_be_the_shortest_way() {
    for (rows, route) in [("R.~.O", "RR"), ("R.%O", "RR"), ("R._DO", "RR"), ("R~~~O", "RRRR")] {
        assert_eq!(
            Solver::new().solve(&board(rows)).route().map(format_moves).as_deref(),
            Some(route)
        );
    }
}

#[test]
fn the_largest_boards_are_solved_or_given_up_within_the_budget() {
    let filled = |pattern: &str| {
        let mut glyphs = pattern.chars().cycle();
        let mut grid =
            Grid::from_fn(64, 64, |_| Tile::from_glyph(glyphs.next().unwrap()).unwrap()).unwrap();
        (0..63).for_each(|row| grid[Cell::new(row, 0)] = Tile::Steel);
        (grid[Cell::new(63, 0)], grid[Cell::new(63, 1)], grid[Cell::new(63, 3)]) =
            (Tile::Red, Tile::Floor, Tile::Hole);
        grid
    };
    assert_eq!(Solver::new().solve(&Board::new(filled("%")).unwrap()).par(), Some(2));
    let mut crowded = filled("..%..~.%^");
    (0..60).for_each(|row| crowded[Cell::new(row, 0)] = Tile::Red);
    let crowded = Board::new(crowded).unwrap();
    assert_eq!(
        Solver::new().with_memory(1 << 20).solve(&crowded),
        Answer::GaveUp(GaveUp::OutOfMemory)
    );
    let control = Control::default();
    control.cancel();
    assert_eq!(
        Solver::new().with_control(control).solve(&crowded),
        Answer::GaveUp(GaveUp::Cancelled)
    );
}

#[test]
fn analysis_tells_positions_apart_by_what_is_spent() {
    let mut solver = Solver::new();
    // Red is at its start twice: once it can still stop over the hole, and once the glass is gone.
    assert_eq!(solver.dead_end_share(&board("R.%. #O##")), Ok(2.0 / 4.0));
    let hardest = solver.hardest_start(&board(".~S~R~O")).unwrap().unwrap();
    assert_eq!(hardest.grid().count(Tile::Felt), 3, "marbles start on plain floor");
}

#[test]
fn pieces_are_needed_or_change_par_or_are_spare() {
    let roles = |rows| Solver::new().piece_roles(&board(rows)).unwrap();
    assert_eq!(roles("R.~. ##O#"), [(Piece::Felt, PieceRole::Needed)]);
    assert_eq!(roles("R.~O"), [(Piece::Felt, PieceRole::ChangesPar)]);
    assert_eq!(roles("BRC>"), [(Piece::Arrow, PieceRole::Spare), (Piece::Cup, PieceRole::Needed)]);
    assert_eq!(roles("R<O"), []);
    assert_eq!(roles("R..D.O ###### S...._")[0], (Piece::Steel, PieceRole::Replaceable));
    let spare = Solver::new().spare_pieces(&board("R.~.~ ##O#1 1####")).unwrap();
    assert_eq!(spare, [Cell::new(0, 4), Cell::new(1, 4), Cell::new(2, 0)]);
}

#[test]
fn generated_boards_need_each_piece_named() {
    let pairs = [vec![Piece::Felt, Piece::Glass], vec![Piece::Steel, Piece::Cup]];
    for pieces in Piece::ALL.iter().map(|&piece| vec![piece]).chain(pairs) {
        let request = Request::new(8, 8, 10..=10).needing(&pieces);
        let board = Generator::new(request, 1).unwrap().board().unwrap();
        let needed: Vec<_> = pieces.iter().map(|&piece| (piece, PieceRole::Needed)).collect();
        assert_eq!(Solver::new().piece_roles(&board), Ok(needed), "{board:?}");
        assert_eq!(Solver::new().solve(&board).par(), Some(10));
    }
    let cramped = Request::new(4, 4, 3..=3).needing(&[Piece::Tunnel]);
    assert_eq!(Generator::new(cramped, 1).err(), Some(GenerateError::NoRoom));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_simulation_equals_the_reference_and_its_events_explain_the_change(board in boards_with_pieces(3..=7, 12), tilts in tilts(12)) {
        let (reference, mut position) = (Reference::new(&board), board.start().clone());
        for direction in tilts {
            let outcome = board.tilt(&position, direction);
            let expected = reference.tilt(&State::of(&board, &position), direction);
            prop_assert_eq!(expected.is_none(), outcome.position.is_lost());
            let Some(expected) = expected else { break };
            prop_assert_eq!(State::of(&board, &outcome.position), expected);

            let mut spent = position.spent().to_vec();
            let mut open: Vec<Cell> = board.grid().cells().filter(|&it| board.is_open(&position, it)).collect();
            for event in &outcome.events {
                match *event {
                    Event::Filled { cell, .. } | Event::Shattered { cell, .. } => spent.push(cell),
                    Event::DoorMoved { cell, open: true } => open.push(cell),
                    Event::DoorMoved { cell, open: false } => open.retain(|&it| it != cell),
                    _ => {}
                }
            }
            spent.sort();
            open.sort();
            prop_assert_eq!(spent, outcome.position.spent());
            prop_assert!(board.grid().cells().filter(|&it| board.is_open(&outcome.position, it)).eq(open));
            for roll in &outcome.rolls {
                let cells = |[from, to]: [Cell; 2]| u16::from(from.row.abs_diff(to.row) + from.column.abs_diff(to.column));
                prop_assert_eq!(outcome.path(roll).into_iter().map(cells).sum::<u16>(), roll.length);
            }
            position = outcome.position;
        }
    }

    #[test]
    fn the_solver_equals_the_reference_from_any_position(board in prop_oneof![2 => boards_with_pieces(3..=6, 11), 1 => crowds_among_cups_and_glass()], tilts in tilts(4)) {
        let position = board.tilts(board.start(), &tilts).last().map_or(board.start().clone(), |it| it.position);
        for position in [board.start(), &position].into_iter().filter(|it| !it.is_lost()) {
            let answer = Solver::new().solve_from(&board, position);
            prop_assert_eq!(answer.par(), Reference::new(&board).par(State::of(&board, position)));
            let last = board.tilts(position, answer.route().unwrap_or_default()).last();
            prop_assert!(last.is_none_or(|outcome| outcome.position.is_won()));
        }
    }

    #[test]
    fn a_turned_or_mirrored_board_has_the_same_par(board in boards_with_pieces(4..=8, 14)) {
        let par = |grid: Grid| Solver::new().solve(&Board::new(grid).unwrap()).par();
        let grid = board.grid();
        prop_assert_eq!([par(grid.turned()), par(grid.mirrored())], [par(grid.clone()); 2]);
    }

    #[test]
    fn walled_off_glass_and_marbles_that_widen_the_key_change_nothing(board in boards_with_pieces(3..=5, 9), rows in 1..=20_u8, steel in 0..=40_u8) {
        let grid = board.grid();
        let wide = Grid::from_fn(8 + usize::from(rows), 64, |cell| match cell.row {
            0..7 => grid.tile(cell),
            7 => if cell.column < steel { Tile::Steel } else { Tile::Wall },
            _ => Tile::Glass,
        });
        let par = |board: &Board| Solver::new().solve(board).par();
        prop_assert_eq!(par(&Board::new(wide.unwrap()).unwrap()), par(&board));
    }
}
