//! `marble render`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use marble_core::{Document, Level, Maze, Pack, Replay, printable};
use marble_picture::Export;
use marble_picture::maze::NamedMaze;
use marble_picture::places::Place;

use crate::exit::{Exit, Failure, tell, warn};
use crate::input::Input;
use crate::memory::Memory;
use crate::{output, progress};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marble render level.ron -o level.png\n  marble render level.ron --maze -o maze.png\n  marble render best.replay.ron -o best.gif --size 800 --caption"
)]
pub struct Render {
    #[command(flatten)]
    input: Input,
    /// A .png for a picture of the level, or a contact sheet of a pack; a .gif for its replay or a shortest solution
    #[arg(short, long = "output", value_name = "OUT")]
    out: PathBuf,
    /// The picture's longer side, from 128 to 4096 [default: to suit the board]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(i64::from(*Export::SIZES.start())..=i64::from(*Export::SIZES.end())))]
    size: Option<u16>,
    /// Show the level's name, author and par, and in a GIF count the moves and tell the plan
    #[arg(long)]
    caption: bool,
    /// Draw the maze of all positions in place of the board, with a replay's way through it; OUT is a .png
    #[arg(long)]
    maze: bool,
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
                printable(&self.out.to_string_lossy())
            )));
        }
        if self.maze && ending != "png" {
            return Err(Failure::bad_input("a maze is drawn as a .png"));
        }
        output::check_path(&self.out, self.force)?;
        let document = self.input.document()?;
        if self.maze {
            return self.mazes(&document);
        }
        if let Document::Pack(pack) = &document
            && pack.levels().len() > 1
            && ending == "png"
        {
            return self.contact_sheet(pack);
        }
        let level = self.input.only_level(&document)?;
        let in_its_place =
            if let Document::Pack(pack) = &document { pack.level_alone(0) } else { None };
        let level = in_its_place.as_ref().unwrap_or(level);
        let export = self.export(level);
        match &document {
            _ if ending == "png" => {
                self.write(|file, _| export.write_png(level.board().grid(), file))?
            }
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

    fn sized(&self, place: &str) -> Export {
        if !place.is_empty() && Place::with_id(place).is_none() {
            warn(format!(
                "there is no place \"{}\", so the colours are the workshop's",
                printable(place)
            ));
        }
        self.size
            .into_iter()
            .fold(Export::default(), Export::with_size)
            .in_place(Place::or_usual(place))
    }

    fn export(&self, level: &Level) -> Export {
        match self.caption {
            true => self
                .sized(level.place())
                .with_caption(drawable(&self.input.name_of(level, 1)), &self.details(level)),
            false => self.sized(level.place()),
        }
    }

    fn details(&self, level: &Level) -> String {
        let par = self.memory.search(|solver| solver.solve(level.board())).par();
        with_author(par.map(|par| format!("Par {par}")), level.author())
    }

    fn contact_sheet(&self, pack: &Pack) -> Result<Exit, Failure> {
        let mut export = self.sized(pack.place());
        if self.caption {
            let revision = pack.revision().map(|revision| format!("Revision {revision}"));
            export =
                export.with_caption(drawable(pack.name()), &with_author(revision, pack.author()));
        }
        let lines = |level: &Level, number: usize| {
            let details = if self.caption { self.details(level) } else { String::new() };
            [format!("{number}  {}", drawable(level.name())).trim_end().to_owned(), details]
        };
        let numbered = pack.levels().iter().zip(1..);
        let boards: Vec<_> =
            numbered.map(|(level, number)| (level.board().grid(), lines(level, number))).collect();
        self.write(|file, _| export.write_contact_sheet(&boards, file))?;
        Ok(Exit::Answered)
    }

    /// Draws the maze of each level. A maze that is too large is reported and left out.
    fn mazes(&self, document: &Document) -> Result<Exit, Failure> {
        let (levels, mut mazes) = (document.levels(), Vec::new());
        for (level, number) in levels.iter().zip(1..) {
            let name = self.input.name_of(level, number);
            match self.memory.search(|solver| solver.maze(level)) {
                Ok(maze) => mazes.push(NamedMaze { name: drawable(&name).to_owned(), level, maze }),
                Err(_) => tell(format!(
                    "{}: the maze is too large to draw; the limits are {} positions, and --memory",
                    printable(&name),
                    Maze::MOST_ROOMS
                )),
            }
        }
        let (place, games) = match document {
            Document::Replay(replay) => (replay.level().place(), vec![replay.moves().to_vec()]),
            Document::Pack(pack) if levels.len() > 1 || levels[0].place().is_empty() => {
                (pack.place(), Vec::new())
            }
            _ => (levels[0].place(), Vec::new()),
        };
        match &mazes[..] {
            [] => {}
            [maze] if levels.len() == 1 => {
                self.write(|file, _| self.sized(place).write_maze(maze, &games, file))?
            }
            _ => self.write(|file, _| self.sized(place).write_mazes(&mazes, file))?,
        }
        Ok(if mazes.len() < levels.len() { Exit::GaveUp } else { Exit::Answered })
    }

    fn animate(&self, export: &Export, replay: &Replay) -> Result<(), Failure> {
        let plan =
            self.caption.then(|| self.memory.search(|solver| solver.plan(replay)).ok()?).flatten();
        let stages = plan.iter().flat_map(|plan| plan.stages_within(replay.moves()));
        let export =
            &export.clone().with_stages(stages.map(|it| (it.end, it.to_string())).collect());
        if let Some(bytes) = export.bytes_of_large_gif(replay) {
            warn(format!(
                "a GIF of {} moves will take about {} MB; Ctrl+C stops it and leaves no file",
                replay.moves().len(),
                bytes / 1_000_000
            ));
        }
        let done = AtomicUsize::new(0);
        let describe =
            || format!("drawing move {} of {}", done.load(Relaxed) + 1, replay.moves().len());
        progress::while_showing(describe, || {
            self.write(|file, is_interrupted| {
                export.write_gif(replay, file, |moves| {
                    done.store(moves, Relaxed);
                    !is_interrupted()
                })
            })
        })
    }

    /// Writes the output file with `draw`. Ctrl+C becomes an error, so that the unfinished file is removed.
    fn write(
        &self,
        draw: impl FnOnce(&mut dyn Write, &dyn Fn() -> bool) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let is_interrupted = crate::exit::catch_interrupt();
        Ok(marble_store::write_with(&self.out, output::mode(self.force), |file| {
            draw(file, &is_interrupted)?;
            if is_interrupted() { Err(io::Error::other("it was cancelled")) } else { Ok(()) }
        })?)
    }
}

/// Returns `text` if the fonts can draw it. Otherwise prints a warning and returns an empty string.
fn drawable(text: &str) -> &str {
    if Export::can_draw(text) {
        return text;
    }
    warn(format!("\"{}\" is left out: this system has no font for its letters", printable(text)));
    ""
}

fn with_author(fact: Option<String>, author: &str) -> String {
    let author = drawable(author);
    let author = (!author.is_empty()).then(|| format!("by {author}"));
    Vec::from_iter(fact.into_iter().chain(author)).join("  ·  ")
}
