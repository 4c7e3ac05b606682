//! How long an author waits for the verdict on an idea, and for the what-if map. See docs/performance.md.

use std::error::Error;
use std::time::Instant;

use marble_core::{Control, Generator, Level, Request, Solver, Tile};
use marble_work::{JudgeIdea, Terms, WhatIf, ask, ask_once};

fn main() -> Result<(), Box<dyn Error>> {
    let (control, mut verdicts, mut maps) = (Control::default(), Vec::new(), Vec::new());
    for seed in 0..20 {
        let request = Request::new(10, 10, 8..=16).with_counts(1 + seed % 2, 2 - seed % 2, 1);
        let level = Level::new(Generator::new(request, seed as u64)?.board()?);
        // An idea that cannot be skipped is the slowest kind, since every way has to be tried.
        let needed = Solver::new().needed_events(&level)?.unwrap_or_default();
        let level = level.with_idea(&needed[needed.len().saturating_sub(3)..])?;
        let (grid, idea) = (level.board().grid().clone(), level.idea().to_vec());
        let began = Instant::now();
        assert!(ask_once(JudgeIdea { level }, &control).is_some_and(|it| it.is_sound()));
        verdicts.push(began.elapsed());
        let (terms, began) = (Terms { move_limit: None, idea }, Instant::now());
        ask(WhatIf { grid, brush: Tile::Wall, terms }, &control, &|_| ());
        maps.push(began.elapsed());
    }
    for (name, mut times) in [("verdict", verdicts), ("what-if map", maps)] {
        times.sort();
        println!(
            "{name}: median {:.1?}, longest {:.1?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    Ok(())
}
