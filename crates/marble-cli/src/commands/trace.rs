//! `marble trace`.

use std::io::{self, BufWriter, Write};

use marble_core::{
    Board, Cell, Colour, Direction, Document, Event, Outcome, Replay, Status, Tile, parse_moves,
};

use crate::exit::{Exit, Failure, warn};
use crate::input::Input;
use crate::memory::Memory;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  marble trace level.ron\n  marble trace board.txt --moves LDR")]
pub struct Trace {
    #[command(flatten)]
    input: Input,
    /// Play these moves, and not the replay's or a shortest solution
    #[arg(long, value_name = "LDR…")]
    moves: Option<String>,
    #[command(flatten)]
    memory: Memory,
}

impl Trace {
    pub fn run(self) -> Result<Exit, Failure> {
        let given = self
            .moves
            .as_deref()
            .map(parse_moves)
            .transpose()
            .map_err(|error| Failure::bad_input(format!("--moves: {error}")))?;
        let document = self.input.document()?;
        let level = self.input.only_level(&document)?;
        let (level, tilts) = match (given, &document) {
            (Some(moves), _) => (level.clone(), moves),
            (None, Document::Replay(replay)) => (level.clone(), replay.moves().to_vec()),
            (None, _) => match self.memory.solution(level)? {
                Some(replay) => (replay.level().clone(), replay.moves().to_vec()),
                None => {
                    return Ok(writeln!(
                        io::stdout(),
                        "{}The board cannot be won.",
                        level.board().grid()
                    )
                    .map(|()| Exit::Answered)?);
                }
            },
        };
        let (replay, left_over) = Replay::as_far_as_possible(level, &tilts);
        print(&replay, &tilts)?;
        left_over.iter().for_each(warn);
        Ok(Exit::Answered)
    }
}

/// `tilts` are the replay's moves with those that moved nothing still among them.
fn print(replay: &Replay, tilts: &[Direction]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (board, mut session) =
        (replay.level().board(), marble_core::Session::new(replay.level().clone()));
    writeln!(out, "Start\n{}", board.grid())?;
    for &direction in tilts {
        match session.tilt(direction) {
            Ok(outcome) => writeln!(
                out,
                "Move {}: {}\n{}{}",
                session.move_count(),
                direction.letter(),
                board.grid_at(session.position()),
                story(board, &outcome),
            )?,
            Err(marble_core::Refusal::NothingMoves) => {
                writeln!(out, "{} moves nothing, so it is not a move.\n", direction.letter())?
            }
            Err(_) => break,
        }
    }
    let moves = replay.moves().len();
    match replay.status() {
        Status::Won => writeln!(out, "Won on move {moves}: every red marble is in."),
        Status::Lost(loss) => writeln!(out, "Lost on move {moves}: {loss}."),
        Status::Playing => writeln!(out, "Not over after move {moves}."),
    }?;
    if replay.status() == Status::Won
        && moves > 10
        && board.is_classic()
        && replay.level().move_limit().is_none()
    {
        writeln!(out, "That is over the ten moves that problems 13459, 13460 and 15644 allow.")?;
    }
    out.flush()
}

/// A line for each thing that a board's pieces did, and for each that a marble hides.
fn story(board: &Board, outcome: &Outcome) -> String {
    if board.pieces().next().is_none() {
        return String::new();
    }
    let marbles = outcome.position.marbles();
    let who = |marble: usize| match marbles[marble].colour {
        Colour::Red => "Red",
        Colour::Blue => "Blue",
        Colour::Steel => "Steel",
    };
    let at = |cell: Cell| format!("row {}, column {}", cell.row + 1, cell.column + 1);
    let told = outcome.events.iter().filter_map(|event| match *event {
        Event::Fell { marble, cell } => {
            Some(format!("{} falls into the hole at {}", who(marble), at(cell)))
        }
        Event::Filled { marble, cell } => {
            Some(format!("{} fills the cup at {}", who(marble), at(cell)))
        }
        Event::WentThrough { marble, mouth, .. } => {
            Some(format!("{} goes through tunnel {}", who(marble), board.grid()[mouth].glyph()))
        }
        Event::Shattered { marble, cell } => {
            Some(format!("{} shatters the glass at {}", who(marble), at(cell)))
        }
        Event::DoorMoved { cell, open } => {
            Some(format!("The door at {} {}", at(cell), if open { "opens" } else { "shuts" }))
        }
        Event::PlateMoved { .. } => None,
    });
    let hidden = marbles.iter().enumerate().filter_map(|(index, marble)| {
        let tile = board.grid()[marble.cell];
        let is_there = tile.marble().is_none() && !outcome.position.is_spent(marble.cell);
        let piece = tile.piece().filter(|_| is_there)?;
        let name = if tile == Tile::Plate { "plate" } else { piece.name() };
        Some(format!(
            "{} rests on the {name} ({}) at {}",
            who(index),
            tile.glyph(),
            at(marble.cell)
        ))
    });
    told.chain(hidden).map(|line| line + ".\n").collect()
}
