//! A replay as a looping GIF. Frames are written as they are drawn.

use std::io::{self, Write};

use marble_core::{Board, Cell, Marble, Outcome, Position, Replay, Stop};
use tiny_skia::Pixmap;

use crate::Export;
use crate::beats::{Beat, posture_at_rest};
use crate::drawing::{SEATED, Sheet, centre};
use crate::film::Film;
use crate::palette::Palette;
use crate::timing::Timing;

/// In hundredths of a second. Browsers slow down anything shorter than a frame of 2.
const FRAME: u16 = 2;
const AFTER_A_MOVE: u16 = 22;
const AFTER_A_STAGE: u16 = 220;
const AT_EITHER_END: u16 = 110;
/// The game's seconds that pass in a frame. It is slower than the game, since the viewer did not
/// choose the move.
const SECONDS_A_FRAME: f32 = FRAME as f32 / 100.0 / 1.5;

pub(crate) fn write(
    export: &Export,
    replay: &Replay,
    out: impl Write,
    mut keep_going: impl FnMut(usize) -> bool,
) -> io::Result<()> {
    let board = replay.level().board();
    let sheet = Sheet::on_the_table(board.grid(), 48, export, replay.moves().len());
    let bare = sheet.board();
    let mut film = Film::new(bare.clone(), Palette::of(board.grid(), export.place()), out)?;
    board.grid().cells().for_each(|cell| sheet.piece(&mut film.backdrop, cell, 0.0));
    let mut before = board.start().clone();
    // It is drawn once for each stage, into the backdrop.
    let tell = |backdrop: &mut Pixmap, moves_done: usize| {
        let foot =
            backdrop.data().len() - 4 * backdrop.width() as usize * sheet.height_of_sentences();
        backdrop.data_mut()[foot..].copy_from_slice(&bare.data()[foot..]);
        let stage = export.stages.iter().find(|(end, _)| *end > moves_done);
        stage.into_iter().for_each(|(_, sentence)| sheet.sentence(backdrop, sentence));
    };
    let ends_a_stage = |moves_done: usize| export.stages.iter().any(|(end, _)| *end == moves_done);
    if !export.stages.is_empty() {
        tell(&mut film.backdrop, 0);
    }
    film.shoot(AT_EITHER_END, |picture| {
        sheet.count(picture, 0);
        draw_resting(&sheet, picture, board, &before)
    })?;
    for (done, outcome) in board.tilts(board.start(), replay.moves()).enumerate() {
        if !keep_going(done) {
            return Err(io::Error::other("it was cancelled"));
        }
        if ends_a_stage(done) {
            tell(&mut film.backdrop, done);
        }
        let tilt = Tilt::new(&sheet, board, &before, &outcome);
        tilt.acting.iter().for_each(|&cell| sheet.restore(&mut film.backdrop, &bare, cell));
        let frames = (tilt.seconds() / SECONDS_A_FRAME).ceil();
        let progress = |frame: f32| (done as f32 + frame / frames) / replay.moves().len() as f32;
        for frame in (1..frames as u32).map(|frame| frame as f32) {
            film.shoot(FRAME, |picture| {
                sheet.arrow(picture, outcome.direction);
                sheet.progress(picture, progress(frame));
                sheet.count(picture, done + 1);
                tilt.draw(picture, frame * SECONDS_A_FRAME);
            })?;
        }
        for &cell in &tilt.acting {
            sheet.piece(&mut film.backdrop, cell, posture_at_rest(board, &outcome.position, cell));
        }
        let pause = match done + 1 {
            moves if ends_a_stage(moves) => AFTER_A_STAGE,
            moves if moves == replay.moves().len() => AT_EITHER_END,
            _ => AFTER_A_MOVE,
        };
        film.shoot(pause, |picture| {
            sheet.progress(picture, progress(frames));
            sheet.count(picture, done + 1);
            draw_resting(&sheet, picture, board, &outcome.position);
        })?;
        before = outcome.position;
    }
    film.finish()
}

/// Draws the marbles at rest. Those in cups are drawn first, since the others roll over them.
fn draw_resting(sheet: &Sheet, picture: &mut Pixmap, board: &Board, position: &Position) {
    draw_seated(sheet, picture, board, position);
    for marble in position.marbles().iter().filter(|marble| !marble.fallen) {
        sheet.marble(picture, marble.colour, centre(marble.cell), 1.0);
    }
}

fn draw_seated(sheet: &Sheet, picture: &mut Pixmap, board: &Board, position: &Position) {
    let is_seated =
        |marble: &&Marble| marble.fallen && board.grid()[marble.cell].keeps_its_marble();
    for marble in position.marbles().iter().filter(is_seated) {
        sheet.marble(picture, marble.colour, centre(marble.cell), SEATED);
    }
}

/// One move, ready to be drawn at any moment.
struct Tilt<'a> {
    sheet: &'a Sheet<'a>,
    board: &'a Board,
    before: &'a Position,
    outcome: &'a Outcome,
    timings: Vec<Timing>,
    beats: Vec<Beat>,
    /// The pieces that have a beat.
    acting: Vec<Cell>,
}

impl<'a> Tilt<'a> {
    fn new(sheet: &'a Sheet, board: &'a Board, before: &'a Position, outcome: &'a Outcome) -> Self {
        let mut beats = Beat::of(board, outcome);
        beats.sort_by_key(|beat| beat.cell);
        let mut acting: Vec<Cell> = beats.iter().map(|beat| beat.cell).collect();
        acting.dedup();
        Self { sheet, board, before, outcome, timings: Timing::of(outcome), beats, acting }
    }

    /// How long the move lasts. Exported pictures have no bounces, so those are not counted.
    fn seconds(&self) -> f32 {
        self.beats.iter().map(Beat::end).fold(Timing::last_seen(&self.timings), f32::max)
    }

    fn draw(&self, picture: &mut Pixmap, seconds: f32) {
        self.draw_pieces(picture, seconds, false);
        draw_seated(self.sheet, picture, self.board, self.before);
        for roll in &self.outcome.rolls {
            let colour = self.outcome.position.marbles()[roll.marble].colour;
            let Some(timing) = self.timings.iter().find(|timing| timing.roll == *roll) else {
                self.sheet.marble(picture, colour, centre(roll.from), 1.0);
                continue;
            };
            let cells = timing.cells_at(seconds);
            let stopped =
                ((seconds - timing.arrival()) / (timing.end() - timing.arrival())).clamp(0.0, 1.0);
            let shrunk = match roll.stop {
                Stop::Hole => stopped,
                Stop::Cup => stopped * (1.0 - SEATED),
                Stop::Wall
                | Stop::Marble(_)
                | Stop::Felt
                | Stop::Arrow
                | Stop::Glass
                | Stop::Door => 0.0,
            };
            let [x, y] = timing.course.point(cells);
            let scale = 1.0 - shrunk.max(timing.course.hooded(cells) * (1.0 - SEATED));
            self.sheet.marble(picture, colour, (x + 0.5, y + 0.5), scale);
        }
        self.draw_pieces(picture, seconds, true);
    }

    fn draw_pieces(&self, picture: &mut Pixmap, seconds: f32, over_the_marbles: bool) {
        for beats in self.beats.chunk_by(|one, other| one.cell == other.cell) {
            let cell = beats[0].cell;
            if self.board.twin(cell).is_some() == over_the_marbles {
                let at_first = posture_at_rest(self.board, self.before, cell);
                let posture = beats.iter().fold(at_first, |it, beat| beat.posture(it, seconds));
                self.sheet.piece(picture, cell, posture);
            }
        }
    }
}
