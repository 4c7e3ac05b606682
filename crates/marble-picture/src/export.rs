//! How an exported picture is to look.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use marble_core::{Direction, Grid, Replay};

use serde::{Deserialize, Serialize};

use crate::drawing::Sheet;
use crate::maze::{self, NamedMaze};
use crate::places::Place;

/// The size and the words of a PNG or a GIF.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Export {
    pub(crate) size: Option<u16>,
    pub(crate) caption: Option<[String; 2]>,
    pub(crate) place: String,
    pub(crate) stages: Vec<(usize, String)>,
}

impl Export {
    /// The sizes that can be asked for.
    pub const SIZES: RangeInclusive<u16> = 128..=4096;

    /// Sets the length of the longer side in pixels, clamped to [`Export::SIZES`].
    pub fn with_size(self, pixels: u16) -> Self {
        Self { size: Some(pixels.clamp(*Self::SIZES.start(), *Self::SIZES.end())), ..self }
    }

    /// Uses the colours of `place`.
    pub fn in_place(self, place: &Place) -> Self {
        Self { place: place.id.clone(), ..self }
    }

    pub(crate) fn place(&self) -> &'static Place {
        Place::or_usual(&self.place)
    }

    /// Whether the game's font and the system's have every letter of `text`.
    pub fn can_draw(text: &str) -> bool {
        let lettering = crate::lettering::Lettering { size: 1.0, bold: false };
        lettering.has(&text.replace(|it: char| !it.is_alphabetic(), ""))
    }

    /// Adds two lines above the board and, in a GIF, a move counter. Text that no font can draw is left out.
    pub fn with_caption(self, title: &str, details: &str) -> Self {
        Self { caption: Some([title, details].map(marble_core::printable)), ..self }
    }

    /// Adds a sentence under the board of a GIF for each stage. The number is the move after
    /// which the stage ends.
    pub fn with_stages(self, stages: Vec<(usize, String)>) -> Self {
        Self { stages, ..self }
    }

    /// Writes a picture of `grid`.
    pub fn write_png(&self, grid: &Grid, out: impl Write) -> io::Result<()> {
        encode(&Sheet::on_the_table(grid, 72, self, 0).with_starting_marbles(), out)
    }

    /// Writes one PNG of all `boards`, each over its two lines of words.
    pub fn write_contact_sheet(
        &self,
        boards: &[(&Grid, [String; 2])],
        out: impl Write,
    ) -> io::Result<()> {
        encode(&crate::contact_sheet::draw(self, boards), out)
    }

    /// Writes a PNG of one maze, with its board, a key, and the way of each of `games`.
    pub fn write_maze(
        &self,
        maze: &NamedMaze,
        games: &[Vec<Direction>],
        out: impl Write,
    ) -> io::Result<()> {
        encode(&maze::poster(self, maze, games), out)
    }

    /// Writes one PNG of all `mazes`.
    pub fn write_mazes(&self, mazes: &[NamedMaze], out: impl Write) -> io::Result<()> {
        encode(&maze::contact_sheet(self, mazes), out)
    }

    /// About how many bytes the GIF of `replay` takes, if that is so many that whoever asks for it
    /// should be told first. It is worked out from the first moves.
    pub fn bytes_of_large_gif(&self, replay: &Replay) -> Option<u64> {
        const SAMPLE: usize = 12;
        let bytes_of = |moves: usize| {
            let mut gif = Vec::new();
            let opening = Replay::new(replay.level().clone(), &replay.moves()[..moves]).ok()?;
            self.write_gif(&opening, &mut gif, |_| true).ok().map(|()| gif.len() as u64)
        };
        let moves = Some(replay.moves().len()).filter(|&moves| moves > 10 * SAMPLE)?;
        let bytes = bytes_of(SAMPLE)?.saturating_sub(bytes_of(0)?) * moves as u64 / SAMPLE as u64;
        Some(bytes).filter(|&bytes| bytes >= 50_000_000)
    }

    /// Writes `replay` as a looping animation. Before each move `keep_going` is told how many are
    /// done; if it answers false, writing ends with an error.
    pub fn write_gif(
        &self,
        replay: &Replay,
        out: impl Write,
        keep_going: impl FnMut(usize) -> bool,
    ) -> io::Result<()> {
        crate::animation::write(self, replay, out, keep_going)
    }
}

fn encode(picture: &tiny_skia::Pixmap, out: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.data())?;
    Ok(writer.finish()?)
}
