//! A game with its history, as letters.

use marble_core::{Direction, Level, Session, Step, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

/// Stands for a restart among the letters of a history.
const RESTART: char = '|';
/// Enclose the moves of a return.
const RETURN: [char; 2] = ['(', ')'];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Unfinished {
    history: String,
    steps_done: usize,
    /// The steps at which attempts with help began.
    #[serde(rename = "haunted")]
    pub helped_attempts: Vec<usize>,
    /// The moves that lead to the bookmark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<String>,
}

impl Unfinished {
    pub(super) fn of(session: &Session, helped_attempts: &[usize]) -> Self {
        let letters = |(step, done): (&Step, usize)| match step {
            Step::Tilt(direction) => direction.letter().to_string(),
            Step::Restart => RESTART.to_string(),
            Step::Return => {
                format!("{}{}{}", RETURN[0], format_moves(session.opening_at(done)), RETURN[1])
            }
        };
        Self {
            history: session.history().iter().zip(1..).map(letters).collect(),
            steps_done: session.steps_done(),
            helped_attempts: helped_attempts.to_vec(),
            bookmark: session.bookmark().map(format_moves),
        }
    }

    pub(super) fn session(&self, level: &Level) -> Session {
        let mut session = Session::new(level.clone());
        // Of a history that was edited into nonsense, the part before the nonsense is kept.
        let mut letters = self.history.chars();
        while let Some(letter) = letters.next() {
            let is_legal = match Direction::from_letter(letter) {
                Some(direction) => session.tilt(direction).is_ok(),
                None if letter == RETURN[0] => {
                    let moves: String =
                        letters.by_ref().take_while(|&it| it != RETURN[1]).collect();
                    parse_moves(&moves).is_ok_and(|moves| session.return_to(&moves))
                }
                None => letter == RESTART && session.restart(),
            };
            if !is_legal {
                break;
            }
        }
        session.seek(self.steps_done);
        if let Some(Ok(moves)) = self.bookmark.as_deref().map(parse_moves) {
            session = session.with_bookmark(&moves);
        }
        session
    }
}
