//! A replay as a looping GIF. Frames are written as they are drawn, each holding only what changed.

use std::io::{self, Write};

use marble_core::{Outcome, Position, Replay, Stop};
use tiny_skia::Pixmap;

use crate::drawing::{Sheet, centre};
use crate::palette::{Palette, UNCHANGED};
use crate::timing::{FALL, Timing};

/// In hundredths of a second. Browsers slow down anything shorter than a frame of 2.
const FRAME: u16 = 2;
const AFTER_A_MOVE: u16 = 22;
const AT_EITHER_END: u16 = 110;
/// The game's seconds that pass in a frame. It is slower than the game, since the viewer did not
/// choose the move.
const SECONDS_A_FRAME: f32 = FRAME as f32 / 100.0 / 1.5;

/// Writes `replay` as an animation. Before each move `keep_going` is told how many are done; if it
/// answers false, writing ends with an error.
pub fn write_gif(
    replay: &Replay,
    out: impl Write,
    mut keep_going: impl FnMut(usize) -> bool,
) -> io::Result<()> {
    let board = replay.level().board();
    let sheet = Sheet::on_paper(board.grid(), 48);
    let mut film = Film::new(&sheet, out)?;
    film.shoot(AT_EITHER_END, |picture| draw_resting(&sheet, picture, board.start(), 0.0))?;
    for (done, outcome) in board.tilts(board.start(), replay.moves()).enumerate() {
        if !keep_going(done) {
            return Err(io::Error::other("it was cancelled"));
        }
        let last_seen = |timing: Timing| {
            if timing.roll.stop == Stop::Hole { timing.end() } else { timing.arrival() }
        };
        let seconds = Timing::of(&outcome).into_iter().map(last_seen).fold(0.0, f32::max);
        let frames = (seconds / SECONDS_A_FRAME).ceil();
        let progress = |frame: f32| (done as f32 + frame / frames) / replay.moves().len() as f32;
        for frame in (1..frames as u32).map(|frame| frame as f32) {
            film.shoot(FRAME, |picture| {
                sheet.arrow(picture, outcome.direction);
                sheet.progress(picture, progress(frame));
                draw_rolling(&sheet, picture, &outcome, frame * SECONDS_A_FRAME);
            })?;
        }
        let pause = if done + 1 == replay.moves().len() { AT_EITHER_END } else { AFTER_A_MOVE };
        film.shoot(pause, |picture| {
            draw_resting(&sheet, picture, &outcome.position, progress(frames))
        })?;
    }
    film.encoder.into_inner().map(drop).map_err(io::Error::other)
}

fn draw_resting(sheet: &Sheet, picture: &mut Pixmap, position: &Position, progress: f32) {
    sheet.progress(picture, progress);
    for marble in position.marbles().iter().filter(|marble| !marble.fallen) {
        sheet.marble(picture, marble.colour, centre(marble.cell), 1.0);
    }
}

fn draw_rolling(sheet: &Sheet, picture: &mut Pixmap, outcome: &Outcome, seconds: f32) {
    let (down, right) = outcome.direction.offset();
    let timings = Timing::of(outcome);
    for roll in &outcome.rolls {
        let timing = timings.iter().find(|timing| timing.roll.marble == roll.marble);
        let cells = timing.map_or(0.0, |timing| timing.cells_at(seconds));
        let fallen = timing
            .filter(|_| roll.stop == Stop::Hole)
            .map_or(0.0, |timing| ((seconds - timing.arrival()) / FALL).clamp(0.0, 1.0));
        let (x, y) = centre(roll.from);
        let at = (x + cells * f32::from(right), y + cells * f32::from(down));
        sheet.marble(picture, outcome.position.marbles()[roll.marble].colour, at, 1.0 - fallen);
    }
}

struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    palette: Palette,
    empty: Pixmap,
    shown: Pixmap,
    next: Pixmap,
}

impl<W: Write> Film<W> {
    fn new(sheet: &Sheet, out: W) -> io::Result<Self> {
        let (empty, palette) = (sheet.board(), Palette::new());
        let mut encoder =
            gif::Encoder::new(out, empty.width() as u16, empty.height() as u16, palette.bytes())
                .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let mut shown = empty.clone();
        shown.fill(tiny_skia::Color::TRANSPARENT);
        Ok(Self { encoder, palette, shown, next: empty.clone(), empty })
    }

    fn shoot(&mut self, delay: u16, draw: impl FnOnce(&mut Pixmap)) -> io::Result<()> {
        self.next.data_mut().copy_from_slice(self.empty.data());
        draw(&mut self.next);
        let width = self.next.width() as usize;
        let rows = || self.next.data().chunks(4 * width).zip(self.shown.data().chunks(4 * width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0);
        let mut indices = vec![UNCHANGED; width * (bottom + 1 - top)];
        for (line, (new, old)) in
            indices.chunks_mut(width).zip(rows().skip(top)).filter(|(_, (new, old))| new != old)
        {
            let pixels = new.as_chunks::<4>().0.iter().zip(old.as_chunks::<4>().0);
            for (index, (&[red, green, blue, _], _)) in
                line.iter_mut().zip(pixels).filter(|(_, (new, old))| new != old)
            {
                *index = self.palette.index_of([red, green, blue]);
            }
        }
        let mut frame = gif::Frame::from_indexed_pixels(
            width as u16,
            (bottom + 1 - top) as u16,
            indices,
            Some(UNCHANGED),
        );
        (frame.top, frame.delay, frame.dispose) = (top as u16, delay, gif::DisposalMethod::Keep);
        std::mem::swap(&mut self.shown, &mut self.next);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}
