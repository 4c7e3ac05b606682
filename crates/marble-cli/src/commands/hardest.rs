//! `marble hardest`.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use marble_core::{Document, HardestSearch, Level};

use crate::exit::{self, Exit, Failure, tell};
use crate::output::{Output, OutputFormat};
use crate::progress;
use crate::values::{seconds, seed_or_new, size};

/// How many layouts are tried between two checks of the clock.
const SHARE: u64 = 2000;
/// A size with at most this many layouts is searched exhaustively even without `--exhaustive`.
const QUICK_TO_PROVE: u64 = 500_000;

#[derive(clap::Args)]
#[command(
    after_help = "Ctrl+C ends the search and prints the best so far.\n\nExample:\n  marble hardest --size 10x10 --seconds 40"
)]
pub struct Hardest {
    /// Rows and columns, counting the frame: at most 10x10
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: (usize, usize),
    /// How long to search
    #[arg(long, value_name = "T", default_value = "30", value_parser = seconds)]
    seconds: Duration,
    /// Where the search starts [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Try every board, however long that takes. Up to 6x6 that is done anyway
    #[arg(long, conflicts_with = "seconds")]
    exhaustive: bool,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "ron")]
    to: OutputFormat,
    #[command(flatten)]
    output: Output,
}

impl Hardest {
    pub fn run(self) -> Result<Exit, Failure> {
        self.output.check()?;
        let search = |seed: u64| {
            HardestSearch::new(self.size.0, self.size.1, seed).ok_or_else(|| {
                Failure::bad_input(
                    "a classic board is at most 10x10, with three or more cells inside its frame",
                )
            })
        };
        let layouts = search(0)?.layouts();
        let to_prove = layouts.filter(|&layouts| self.exhaustive || layouts <= QUICK_TO_PROVE);
        if self.exhaustive && to_prove.is_none() {
            return Err(Failure::bad_input(
                "there are too many boards of that size to try them all",
            ));
        }
        let seed = if to_prove.is_some() { 0 } else { seed_or_new(self.seed) };
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        let mut searches: Vec<HardestSearch> = (0..cores)
            .map(|core| search(seed.wrapping_add(core << 40)))
            .collect::<Result<_, _>>()?;

        let (is_interrupted, began) = (exit::catch_interrupt(), Instant::now());
        let (tried, best_par) = (AtomicU64::new(0), AtomicU32::new(0));
        let work = |search: &mut HardestSearch| loop {
            let first = tried.fetch_add(SHARE, Relaxed);
            match to_prove {
                Some(layouts) if first >= layouts => break,
                Some(layouts) => search.try_numbered(first..layouts.min(first + SHARE)),
                None => search.anneal(SHARE),
            }
            best_par.fetch_max(search.best_par(), Relaxed);
            if is_interrupted() || to_prove.is_none() && began.elapsed() >= self.seconds {
                break;
            }
        };
        let describe = || {
            format!(
                "par {} so far; {} layouts tried",
                best_par.load(Relaxed),
                HumanCount(tried.load(Relaxed))
            )
        };
        progress::while_showing(describe, || {
            std::thread::scope(|scope| {
                searches.iter_mut().for_each(|search| _ = scope.spawn(|| work(search)))
            })
        });

        let board =
            searches.iter().max_by_key(|search| search.best_par()).and_then(HardestSearch::best);
        let board = board.ok_or(Failure::Error(
            Exit::GaveUp,
            "no board of that size was found that can be won".to_owned(),
        ))?;
        tell(match to_prove.filter(|_| !is_interrupted()) {
            Some(layouts) => format!(
                "par {}, proved by trying all {} layouts",
                best_par.load(Relaxed),
                HumanCount(layouts)
            ),
            None => format!(
                "par {}, the best found in {} layouts",
                best_par.load(Relaxed),
                HumanCount(tried.load(Relaxed))
            ),
        });
        self.output.write(&Document::Level(Level::new(board)), self.to)?;
        Ok(Exit::Answered)
    }
}
