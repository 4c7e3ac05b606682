//! The slow work of Marble Escape. A question and its replies are plain data, so [`answer`] can run
//! on another thread or in another process.
//!
//! ```
//! use marble_core::{Board, Control};
//! use marble_work::{Solve, ask_once};
//!
//! let question = Solve::start_of(&Board::from_rows(&["R.", "#O"])?);
//! assert_eq!(ask_once(question, &Control::default()).par(), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(unreachable_pub)]

mod assists;
mod drawing;
mod examining;
mod generating;
mod searches;
mod solving;
mod suggesting;
mod turns;

use std::sync::Mutex;

use marble_core::{
    Answer, Board, Cell, Control, Day, DeadEnd, Direction, GenerateError, Grid, IdeaVerdict,
    Judgement, KeyEvent, Level, Mark, Maze, Plan, Position, Replay, Request, Tile,
};
use marble_picture::Export;
use marble_picture::maze::MazePicture;
use serde::{Deserialize, Serialize};

pub use assists::{AssistError, AssistKind};
pub use drawing::Subject;
pub use examining::{Findings, Terms, WouldBe};
pub use searches::limit_searches_to;
pub use solving::Figures;
pub use suggesting::{Aim, BoardsWanted, Candidate, NewBoards};
pub use turns::Urgency;

/// Something that can be asked.
pub trait Question: Into<AnyQuestion> + Send + 'static {
    /// What comes back: once, unless the question says otherwise.
    type Reply: Send + 'static;

    /// Extracts this question's reply. None for a reply to another kind of question.
    fn own(reply: AnyReply) -> Option<Self::Reply>;
}

/// Takes each reply as it is found.
type Sink<'a, T> = &'a (dyn Fn(T) + Sync);

macro_rules! questions {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Debug, Serialize, Deserialize)]
            #[allow(missing_docs, reason = "the question's own words cover them")]
            pub struct $name { $(pub $field: $type),* }

            impl From<$name> for AnyQuestion {
                fn from(question: $name) -> Self {
                    Self::$name(question)
                }
            }

            impl Question for $name {
                type Reply = $reply;

                fn own(reply: AnyReply) -> Option<$reply> {
                    if let AnyReply::$name(reply) = reply { Some(reply) } else { None }
                }
            }
        )*

        /// A question of any kind.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum AnyQuestion { $($(#[$doc])* $name($name)),* }

        /// A reply of any kind.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyReply { $($(#[$doc])* $name($reply)),* }

        /// Does the work, once it is its turn. `control` tells how far it is, and cancels it.
        pub fn answer(question: AnyQuestion, control: &Control, reply: Sink<AnyReply>) {
            match question {
                $(AnyQuestion::$name(it) => it.work(control, &|it| reply(AnyReply::$name(it)))),*
            }
        }
    };
}

questions! {
    /// A shortest route from a position.
    Solve { board: Board, position: Position, urgency: Urgency } -> Answer;
    /// The figures of each level, in order, for a player who waits.
    SolveInOrder { levels: Vec<Level> } -> Vec<Figures>;
    /// A reply for each attempt, in order. None where the solver gave up.
    Judge { attempts: Vec<Replay> } -> Option<Judgement>;
    /// A reply for each board, the quick ones first.
    SolveMany { boards: Vec<Board> } -> (Board, Answer);
    /// A reply with the difficulty of each board.
    RateMany { boards: Vec<Board> } -> (Board, Option<f32>);
    /// After how many moves of a game it could last be won.
    LastWinnable { game: Replay } -> Option<u32>;
    /// What to bring about, given one shortest route.
    FindKeyEvent { level: Level, position: Position, route: Vec<Direction>, moves_left: u32, told: Option<KeyEvent> } -> Option<KeyEvent>;
    /// The plan of a game.
    FindPlan { game: Replay } -> Option<Plan>;
    /// The mark of one tilt, with so many moves left before it.
    MarkMove { board: Board, position: Position, moves_left: u32, direction: Direction } -> Mark;
    /// Why a game cannot be won after its last move.
    WhyDead { game: Replay } -> Option<DeadEnd>;
    /// A reply for each move. Unless `insists` is set, once the solver gives up on a move the
    /// rest are unknown.
    Review { replay: Replay, insists: bool } -> Mark;
    /// What an author wants to know of a level.
    Examine { level: Level } -> Findings;
    /// Whether its idea can be skipped. None where the solver gave up.
    JudgeIdea { level: Level } -> Option<IdeaVerdict>;
    /// A reply for each cell, with the answer for `brush` used there if that makes another board.
    WhatIf { grid: Grid, brush: Tile, terms: Terms } -> (Cell, Option<WouldBe>);
    /// A change that the solver makes for an author.
    Assist { kind: AssistKind, level: Level } -> Result<Grid, AssistError>;
    /// A reply for each of a few boards to choose from, and then None.
    Suggest { wanted: BoardsWanted, grid: Grid, terms: Terms, seed: u64 } -> Option<Candidate>;
    /// A board for the first of these requests and seeds that has one.
    Generate { tries: Vec<(Request, u64)> } -> Result<Board, GenerateError>;
    /// The daily board of each day.
    DailyBoards { days: Vec<Day> } -> Vec<Result<Board, GenerateError>>;
    /// A picture's file, in as many replies as it takes. An error is the last.
    Draw { export: Export, subject: Subject } -> Result<Vec<u8>, String>;
    /// A level's maze with the way of each game, `size` large at `scale` pixels to the unit. None if it is too large.
    DrawMaze { level: Level, games: Vec<Vec<Direction>>, place: String, size: [f32; 2], scale: f32 } -> Option<(Maze, MazePicture)>;
    /// About how many bytes the file of a picture takes, if they are so many that the player should know first.
    Weigh { picture: Draw } -> Option<u64>;
}

impl AnyQuestion {
    /// Whether the player is waiting for the answer. Where each question has its own worker,
    /// this is its priority.
    pub fn urgency(&self) -> Urgency {
        match self {
            Self::Solve(solve) => solve.urgency,
            Self::SolveMany(_)
            | Self::RateMany(_)
            | Self::Judge(_)
            | Self::Review(_)
            | Self::Examine(_)
            | Self::WhatIf(_)
            | Self::DailyBoards(_)
            | Self::DrawMaze(_) => Urgency::Background,
            _ => Urgency::Player,
        }
    }
}

/// [`answer`] for a question of a known kind.
pub fn ask<Q: Question>(question: Q, control: &Control, reply: Sink<Q::Reply>) {
    answer(question.into(), control, &|any| Q::own(any).into_iter().for_each(reply));
}

/// [`ask`] for a question that has one reply.
pub fn ask_once<Q: Question>(question: Q, control: &Control) -> Q::Reply {
    let last = Mutex::new(None);
    ask(question, control, &|reply| *searches::locked(&last) = Some(reply));
    searches::locked(&last).take().expect("it has a reply even if it is cancelled")
}
