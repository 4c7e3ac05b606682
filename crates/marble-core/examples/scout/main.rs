//! Finds candidates for a chapter of the campaign, and groups them by the events that every win needs.
//!
//! `scout PIECES [TRIES [SEED]]`, where PIECES is such as `felt`, or `door,tunnel` for levels that
//! need both. `scout lessons PIECES …` finds small ones that teach one trick. `scout tell ROW...` gives one board's solution in words. See levels/README.md.

mod changes;
mod merit;

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;

use marble_core::{Board, Grid, Level, MarbleEvent, Piece, Replay, Solver, format_moves};

use changes::Dice;
use merit::{Candidate, Kind, judge};

/// How many are shown of each [band](Candidate::band).
const SHOWN: [usize; 4] = [6, 7, 5, 5];

fn main() -> ExitCode {
    let mut words = std::env::args().skip(1).peekable();
    let kind = words.next_if_eq("lessons").map_or(Kind::Puzzle, |_| Kind::Lesson);
    let words: Vec<String> = words.collect();
    let number =
        |place: usize, usual: u64| words.get(place).map_or(Some(usual), |it| it.parse().ok());
    let piece = |name: &str| Piece::ALL.iter().copied().find(|piece| piece.name() == name);
    let pieces: Option<Vec<Piece>> =
        words.first().and_then(|names| names.split(',').map(piece).collect());
    match (words.first().map(String::as_str), pieces, number(1, 200_000), number(2, 1)) {
        (Some("tell"), ..) => match Board::from_rows(&words[1..]) {
            Ok(board) => show(&board),
            Err(error) => {
                eprintln!("error: {error}");
                return ExitCode::from(2);
            }
        },
        (_, Some(pieces), Some(tries), Some(seed)) => {
            most_varied(search(kind, &pieces, tries, seed))
                .iter()
                .for_each(|found| show(&found.board));
        }
        _ => {
            eprintln!(
                "usage: scout [lessons] PIECE[,PIECE...] [TRIES [SEED]], or scout tell ROW..."
            );
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

/// Keeps the best board of each group, and makes new ones by changing those.
fn search(kind: Kind, pieces: &[Piece], tries: u64, seed: u64) -> Vec<Candidate> {
    let (mut dice, mut solver) = (Dice::new(seed), Solver::new().with_memory(16 << 20));
    let mut best: Vec<Candidate> = Vec::new();
    let mut groups: BTreeMap<(usize, BTreeSet<MarbleEvent>), usize> = BTreeMap::new();
    for tried in 0..tries {
        let grid: Grid = match best.len() {
            count if count == 0 || tried < tries / 8 => dice.board(kind, pieces),
            count => {
                // The better of two, so that poor groups take less of the time.
                let [one, other] = [(); 2].map(|()| &best[dice.below(count)]);
                dice.changed(if one.cost < other.cost { one } else { other }.board.grid(), pieces)
            }
        };
        let Some(mut found) = judge(kind, grid, pieces, &mut solver) else { continue };
        let group = (found.band(), found.needed_events.clone());
        let known = groups.get(&group).copied();
        if found.finish_judging(known.map_or(f32::MAX, |place| best[place].cost), &mut solver) {
            let place = *groups.entry(group).or_insert(best.len());
            if known.is_some() { best[place] = found } else { best.push(found) }
        }
    }
    eprintln!(
        "{} groups, of which {} pass",
        best.len(),
        best.iter().filter(|it| it.passes()).count()
    );
    best
}

/// In each band, over and over, the best of those that are least like any taken before.
fn most_varied(mut found: Vec<Candidate>) -> Vec<Candidate> {
    found.retain(Candidate::passes);
    let mut taken: Vec<Candidate> = Vec::new();
    for (band, count) in SHOWN.into_iter().enumerate() {
        for _ in 0..count {
            let dullness = |it: &Candidate| {
                let unlike = |other: &Candidate| {
                    it.needed_events.symmetric_difference(&other.needed_events).count()
                };
                let is_new = |event: &&MarbleEvent| {
                    taken.iter().all(|other| !other.needed_events.contains(*event))
                };
                let novelty = taken.iter().map(unlike).min().unwrap_or(0).min(3)
                    + it.needed_events.iter().filter(is_new).count().min(1);
                it.cost + 1.5 * it.needed_events.len() as f32 - 4.0 * novelty as f32
            };
            let in_band = (0..found.len()).filter(|&place| found[place].band() == band);
            let place = in_band
                .min_by(|&one, &other| dullness(&found[one]).total_cmp(&dullness(&found[other])));
            taken.extend(place.map(|place| found.swap_remove(place)));
        }
    }
    taken
}

fn show(board: &Board) {
    let mut solver = Solver::new();
    println!("{}", board.grid().to_rows().join(" "));
    let found = (solver.route_within(board, board.start(), u32::MAX), solver.rate(board));
    let (route, rating) = match found {
        (Ok(Some(route)), Ok(Some(rating))) => (route, rating),
        (Err(reason), _) | (_, Err(reason)) => return println!("  the solver gave up: {reason}"),
        (Ok(_), Ok(_)) => return println!("  cannot be won"),
    };
    let plan = solver.plan(&Replay::unplayed(Level::new(board.clone()))).ok().flatten();
    let told =
        Vec::from_iter(plan.iter().flat_map(|it| &it.stages).map(|it| format!("{} {it}", it.end)));
    println!("  {} ({}): {}", format_moves(&route), rating.difficulty(), told.join(" "));
}
