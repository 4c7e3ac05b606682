//! Finds candidates for a chapter of the campaign, and groups them by the events that every win needs.
//!
//! levels/README.md says how to run it.

mod changes;
mod merit;
mod telling;
mod variations;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use marble_core::{Board, Document, Grid, Level, MarbleEvent, Piece, Solver};

use changes::Dice;
use merit::{Candidate, Kind, judge};
use telling::show;

/// How many are shown of each [band](Candidate::band).
const SHOWN: [usize; 4] = [8, 10, 8, 3];
const USAGE: &str = "usage: scout [lessons] PIECE[,PIECE...] [TRIES [SEED]], scout tell ROW..., \
    or scout twins|duets|joined FILE...";

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (first, rest) = words.split_first().ok_or(USAGE)?;
    match first.as_str() {
        "tell" => show(&Board::from_rows(rest)?),
        "twins" => levels_in(rest)?.iter().for_each(variations::twins),
        "duets" => variations::duets(&levels_in(rest)?, false),
        "joined" => variations::duets(&levels_in(rest)?, true),
        "lessons" => scout(Kind::Lesson, rest).ok_or(USAGE)?,
        _ => scout(Kind::Puzzle, &words).ok_or(USAGE)?,
    }
    Ok(())
}

fn levels_in(files: &[String]) -> Result<Vec<Level>, Box<dyn Error>> {
    let mut levels = Vec::new();
    for file in files {
        levels.extend_from_slice(Document::parse(&std::fs::read(file)?)?.levels());
    }
    Ok(levels)
}

/// None unless `words` are pieces, and then perhaps the tries and a seed.
fn scout(kind: Kind, words: &[String]) -> Option<()> {
    let number =
        |place: usize, usual: u64| words.get(place).map_or(Some(usual), |it| it.parse().ok());
    let piece = |name: &str| Piece::ALL.iter().copied().find(|piece| piece.name() == name);
    let pieces: Vec<Piece> = words.first()?.split(',').map(piece).collect::<Option<_>>()?;
    let found = search(kind, &pieces, number(1, 200_000)?, number(2, 1)?);
    most_varied(found).iter().for_each(|it| show(&it.board));
    Some(())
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
