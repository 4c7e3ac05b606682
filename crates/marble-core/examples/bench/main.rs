//! The solver against textbook searches, on boards made from a seed: `bench [SEED [FOLDER]]`.
//! With a folder, the heavy boards are written there too. See docs/performance.md.

mod textbook;

use std::time::Instant;

use marble_core::{Board, Generator, Grid, Level, Request, Solver, Tile};
use peak_alloc::PeakAlloc;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use textbook::Search;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const BOARDS: usize = 10;
/// A heavy board is any on which the textbook search stores so many positions.
const HEAVY: std::ops::Range<usize> = 200_000..1_000_000;

/// With `things` on its floor, if that can be played.
fn random_board(dice: &mut ChaCha8Rng, side: usize, things: &str) -> Option<Board> {
    let mut below = |bound: usize| dice.next_u32() as usize % bound;
    let (walls, is_inside) = (8 + below(20), |at: u8| (1..side - 1).contains(&usize::from(at)));
    let mut grid = Grid::from_fn(side, side, |it| {
        if is_inside(it.row) && is_inside(it.column) && below(100) >= walls {
            Tile::Floor
        } else {
            Tile::Wall
        }
    })
    .ok()?;
    let mut floor: Vec<_> = grid.cells_with(Tile::Floor).collect();
    for glyph in things.chars() {
        grid[floor.swap_remove(below(floor.len()))] = Tile::from_glyph(glyph)?;
    }
    Board::new(grid).ok()
}

fn heavy_boards(dice: &mut ChaCha8Rng, mixes: &[&str]) -> Vec<Board> {
    let is_heavy =
        |board: &Board| Search::of(board).par(HEAVY.end).is_some_and(|it| HEAVY.contains(&it.1));
    let boards = (0..).filter_map(|it| random_board(dice, 14 + it % 3, mixes[it % mixes.len()]));
    boards.filter(is_heavy).take(BOARDS).collect()
}

/// The answer, the median seconds of three runs, and the most bytes held.
fn measure<T>(mut work: impl FnMut() -> T) -> (T, f64, f64) {
    let mut runs = [(); 3].map(|()| {
        HEAP.reset_peak_usage();
        let (before, began) = (HEAP.current_usage(), Instant::now());
        (work(), began.elapsed().as_secs_f64(), (HEAP.peak_usage() - before) as f64)
    });
    runs.sort_by(|one, other| one.1.total_cmp(&other.1));
    let [_, median, _] = runs;
    median
}

fn compare_each(name: &str, boards: &[Board]) {
    let (mut speeds, mut totals) = (Vec::new(), [0.0; 4]);
    for board in boards {
        let theirs = measure(|| Search::of(board).par(usize::MAX).and_then(|it| it.0));
        let ours = measure(|| Solver::new().solve(board).par());
        assert_eq!(ours.0, theirs.0, "{}", board.grid());
        speeds.push(theirs.1 / ours.1);
        totals
            .iter_mut()
            .zip([theirs.1, ours.1, theirs.2, ours.2])
            .for_each(|(sum, it)| *sum += it);
    }
    speeds.sort_by(f64::total_cmp);
    println!(
        "| {BOARDS} {name} | {:.0} × in total, {:.0} × on the worst | {:.2} |",
        totals[0] / totals[1],
        speeds[0],
        totals[3] / totals[2]
    );
}

fn compare_stream(name: &str, boards: &[Board]) {
    let theirs = measure(|| Vec::from_iter(boards.iter().map(textbook::classic_par)));
    let mut solver = Solver::new();
    let ours = measure(|| Vec::from_iter(boards.iter().map(|it| solver.solve(it).par())));
    assert_eq!(ours.0, theirs.0);
    println!("| {} {name} | {:.1} × | |", boards.len(), theirs.1 / ours.1);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |it| it.parse())?;
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    println!(
        "| Boards of seed {seed} | Speed against the textbook | Share of its memory |\n|---|---|---|"
    );
    let crowds = heavy_boards(&mut dice, &["ORRRRBBB", "ORRRBBBBB", "ORRRRBBBB", "ORRRRBBBBBB"]);
    compare_each("crowded boards", &crowds);
    let with_pieces = heavy_boards(
        &mut dice,
        &["ORRRBBS~~~11DD__", "ORRRBB~~><^%%C", "ORRRRBB~v^%%1122", "OCCRRRBBS~<%D_"],
    );
    compare_each("boards with pieces", &with_pieces);
    if let Some(folder) = std::env::args().nth(2) {
        for (number, board) in crowds.into_iter().chain(with_pieces).enumerate() {
            std::fs::write(format!("{folder}/{number:02}.ron"), Level::new(board).to_ron())?;
        }
    }
    let random: Vec<Board> = std::iter::repeat_with(|| random_board(&mut dice, 10, "ORB"))
        .flatten()
        .take(100_000)
        .collect();
    compare_stream("random classic boards", &random);
    let mut generator = Generator::new(Request::new(10, 10, 20..=36), seed)?;
    let hard: Result<Vec<Board>, _> = (0..1000).map(|_| generator.board()).collect();
    compare_stream("classic boards of par 20 to 36", &hard?);
    Ok(())
}
