//! `marble render`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use marble_core::{Document, Level, Replay};
use marble_picture::Export;

use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::memory::Memory;
use crate::{output, progress};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marble render level.ron -o level.png\n  marble render best.replay.ron -o best.gif --size 800 --caption"
)]
pub struct Render {
    #[command(flatten)]
    input: Input,
    /// A .png for a picture of the level; a .gif for its replay or a shortest solution
    #[arg(short, long = "output", value_name = "OUT")]
    out: PathBuf,
    /// The picture's longer side, from 128 to 4096 [default: to suit the board]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(i64::from(*Export::SIZES.start())..=i64::from(*Export::SIZES.end())))]
    size: Option<u16>,
    /// Show the level's name, author and par, and in a GIF count the moves
    #[arg(long)]
    caption: bool,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    memory: Memory,
}

impl Render {
    pub fn run(self) -> Result<Exit, Failure> {
        let ending = self.out.extension().unwrap_or_default().to_ascii_lowercase();
        if ending != "png" && ending != "gif" {
            return Err(Failure::bad_input(format!(
                "{} must end in .png or .gif",
                self.out.display()
            )));
        }
        output::check_path(&self.out, self.force)?;
        let document = self.input.document()?;
        let level = self.input.only_level(&document)?;
        let export = self.export(level);
        match &document {
            _ if ending == "png" => marble_store::write_with(&self.out, self.force, |file| {
                export.write_png(level.board().grid(), file)
            })?,
            Document::Replay(replay) => self.animate(&export, replay)?,
            _ => {
                let hopeless = || {
                    Failure::bad_input(
                        "the board cannot be won, so there is no solution to animate",
                    )
                };
                self.animate(&export, &self.memory.solution(level)?.ok_or_else(hopeless)?)?;
            }
        }
        Ok(Exit::Answered)
    }

    fn export(&self, level: &Level) -> Export {
        let export = self.size.into_iter().fold(Export::default(), Export::with_size);
        if !self.caption {
            return export;
        }
        let author = (!level.author().is_empty()).then(|| format!("by {}", level.author()));
        let par = self
            .memory
            .search(|solver| solver.solve(level.board()))
            .par()
            .map(|par| format!("Par {par}"));
        let details: Vec<String> = par.into_iter().chain(author).collect();
        export.with_caption(&self.input.name_of(level, 1), &details.join("  ·  "))
    }

    fn animate(&self, export: &Export, replay: &Replay) -> Result<(), Failure> {
        // Ending by an error and not by the signal lets the unfinished file be removed.
        let is_interrupted = crate::exit::catch_interrupt();
        let done = AtomicUsize::new(0);
        let keep_going = |moves: usize| {
            done.store(moves, Relaxed);
            !is_interrupted()
        };
        let describe =
            || format!("drawing move {} of {}", done.load(Relaxed) + 1, replay.moves().len());
        let write = || {
            marble_store::write_with(&self.out, self.force, |file| {
                export.write_gif(replay, file, keep_going)
            })
        };
        Ok(progress::while_showing(describe, write)?)
    }
}
