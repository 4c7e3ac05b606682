//! The questions that make pictures.

use std::io::{self, BufWriter, Write};

use marble_core::{Control, Grid, Maze, Replay};
use marble_picture::maze::MazePicture;
use marble_picture::places::Place;
use serde::{Deserialize, Serialize};

use crate::searches::with_solver;
use crate::{Draw, DrawMaze, Sink, Urgency, Weigh};

/// What a picture shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Subject {
    /// As a PNG.
    Board(Grid),
    /// As one PNG, each with two lines under it.
    Boards(Vec<(Grid, [String; 2])>),
    /// As a GIF.
    Replay(Replay),
}

/// A writer that sends its bytes as several replies, since a long GIF would not fit in memory.
struct InParts<'a>(Sink<'a, Result<Vec<u8>, String>>);

impl Write for InParts<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(Ok(bytes.to_vec()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draw {
    /// The extension of the picture's file name.
    pub fn ending(&self) -> &'static str {
        match self.subject {
            Subject::Board(_) | Subject::Boards(_) => "png",
            Subject::Replay(_) => "gif",
        }
    }

    pub(crate) fn work(self, control: &Control, reply: Sink<Result<Vec<u8>, String>>) {
        let mut out = BufWriter::with_capacity(1 << 16, InParts(reply));
        let drawn = match &self.subject {
            Subject::Board(grid) => self.export.write_png(grid, &mut out),
            Subject::Boards(boards) => {
                let boards =
                    Vec::from_iter(boards.iter().map(|(grid, lines)| (grid, lines.clone())));
                self.export.write_contact_sheet(&boards, &mut out)
            }
            Subject::Replay(replay) => {
                let keep_going = |done| control.report(done, replay.moves().len());
                self.export.write_gif(replay, &mut out, keep_going)
            }
        };
        if let Err(error) = out.flush().and(drawn) {
            reply(Err(error.to_string()));
        }
    }
}

impl Weigh {
    pub(crate) fn work(self, _: &Control, reply: Sink<Option<u64>>) {
        reply(match &self.picture.subject {
            Subject::Board(_) | Subject::Boards(_) => None,
            Subject::Replay(replay) => self.picture.export.bytes_of_large_gif(replay),
        });
    }
}

impl DrawMaze {
    pub(crate) fn work(self, control: &Control, reply: Sink<Option<(Maze, MazePicture)>>) {
        let maze = with_solver(Urgency::Background, control, |solver| solver.maze(&self.level));
        reply(maze.ok().filter(|_| !control.is_cancelled()).map(|maze| {
            let picture = MazePicture::of(
                &maze,
                &self.games,
                Place::or_usual(&self.place),
                self.size,
                self.scale,
            );
            (maze, picture)
        }));
    }
}
