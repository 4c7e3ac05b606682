//! `marble generate`.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, Ordering};

use indicatif::HumanCount;
use marble_core::{
    Control, Document, GenerateError, Generator, Level, LevelError, MarbleEvent, Pack, Piece,
    Request,
};

use crate::exit::{Exit, Failure, tell};
use crate::output::{Output, OutputFormat};
use crate::progress;
use crate::values::{par, piece, seed_or_new, size};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marble generate --size 8x8 --par 12\n  marble generate --size 8x8 --par 10 --with felt,glass\n  marble generate --size 7x7 --par 8 --idea \"blue breaks glass\"\n  marble generate --size 10x10 --par 15-20 --reds 2 --count 12 --seed 7 -o pack.ron"
)]
pub struct Generate {
    /// Rows and columns, counting the frame of walls
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: (usize, usize),
    /// The fewest moves that win: a number, or a range such as 8-12
    #[arg(long, value_name = "N[-M]", value_parser = par)]
    par: RangeInclusive<u32>,
    /// Red marbles
    #[arg(long, value_name = "N", default_value_t = 1)]
    reds: usize,
    /// Blue marbles
    #[arg(long, value_name = "N", default_value_t = 1)]
    blues: usize,
    /// Holes
    #[arg(long, value_name = "N", default_value_t = 1)]
    holes: usize,
    /// Pieces that each level must need. Cups take the place of the holes
    #[arg(long, value_name = "PIECE,…", value_delimiter = ',', ignore_case = true, value_parser = piece())]
    with: Vec<Piece>,
    /// An event that every win must have, such as "red stops against blue"; it can be given up to 8 times
    #[arg(long, value_name = "EVENT")]
    idea: Vec<MarbleEvent>,
    /// The same seed gives the same levels [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many levels to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "ron")]
    to: OutputFormat,
    #[command(flatten)]
    output: Output,
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Size
            | GenerateError::Pieces
            | GenerateError::Par
            | GenerateError::Idea => Self::bad_input(error),
            _ => Self::Error(Exit::GaveUp, error.to_string()),
        }
    }
}

impl Generate {
    pub fn run(self) -> Result<Exit, Failure> {
        self.output.check()?;
        if self.idea.len() > marble_core::limits::MAX_IDEA_EVENTS {
            return Err(LevelError::Idea.into());
        }
        let mut pieces =
            self.with.iter().copied().chain(self.idea.iter().flat_map(|it| it.pieces()));
        if let (OutputFormat::Text, Some(piece)) = (self.to, pieces.next()) {
            return Err(Failure::bad_input(format!(
                "board text cannot hold the {piece} piece; use --to ron or --to code"
            )));
        }
        let request = Request::new(self.size.0, self.size.1, self.par.clone())
            .with_counts(self.reds, self.blues, self.holes)
            .needing(&self.with)
            .with_idea(&self.idea);
        let (control, made) = (Control::default(), AtomicU32::new(0));
        let mut generator =
            Generator::new(request, seed_or_new(self.seed))?.with_control(control.clone());
        let describe = || {
            format!(
                "{} of {} levels; {} boards tried",
                made.load(Ordering::Relaxed),
                self.count,
                HumanCount(control.progress())
            )
        };
        let mut levels = Vec::new();
        let finished = progress::while_showing(describe, || {
            (1..=self.count).try_for_each(|number| {
                levels.extend(Level::new(generator.board()?).with_idea(&self.idea));
                made.store(number, Ordering::Relaxed);
                Ok::<(), GenerateError>(())
            })
        });
        let fitting = most_in_a_pack(&levels, self.to);
        let left_out = levels.drain(fitting..).count();
        match (levels.len(), self.count) {
            (0, _) => {}
            (_, 1) => self.output.write(&Document::Level(levels.remove(0)), self.to)?,
            (made, wanted) => {
                self.output.write(&Document::Pack(Pack::new(levels)?), self.to)?;
                if made < wanted as usize {
                    tell(format!("only {made} of the {wanted} levels were made and written"));
                }
            }
        }
        finished?;
        match self.to {
            _ if left_out == 0 => Ok(Exit::Answered),
            OutputFormat::Code => {
                Err(Failure::bad_input("a share code has room for no more; use --to ron"))
            }
            _ => Err(LevelError::PackTooLarge.into()),
        }
    }
}

/// How many of the first `levels` a pack has room for in that form.
fn most_in_a_pack(levels: &[Level], form: OutputFormat) -> usize {
    let fit = |&count: &usize| {
        let pack = Pack::new(levels[..count].to_vec());
        match form {
            OutputFormat::Ron => pack.is_ok_and(|it| it.to_ron().is_ok()),
            OutputFormat::Code => count == 1 || pack.is_ok_and(|it| it.to_share_code().is_some()),
            OutputFormat::Text => true,
        }
    };
    Vec::from_iter(1..=levels.len()).partition_point(fit)
}

#[test]
fn a_pack_takes_as_many_levels_as_its_file_has_room_for() {
    let mut rows = vec![".".repeat(64); 64];
    rows[0].replace_range(..2, "RO");
    let levels = vec![Level::new(marble_core::Board::from_rows(&rows).unwrap()); 300];
    let most = most_in_a_pack(&levels, OutputFormat::Ron);
    let fits = |count: usize| Pack::new(levels[..count].to_vec()).unwrap().to_ron().is_ok();
    assert_eq!([most, most + 1].map(fits), [true, false]);
    assert_eq!(most_in_a_pack(&levels[..3], OutputFormat::Ron), 3);

    let levels = vec![Level::new(marble_core::Board::from_rows(&["R.O"; 9]).unwrap()); 900];
    let most = most_in_a_pack(&levels, OutputFormat::Code);
    let code = |count: usize| Pack::new(levels[..count].to_vec()).unwrap().to_share_code();
    assert!(code(most).is_some() && code(most + 1).is_none());
}
