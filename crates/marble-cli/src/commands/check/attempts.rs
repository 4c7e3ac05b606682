//! What `marble check` says of a player's attempts at one level.

use marble_core::{Attempt, Results, Status, format_moves, printable};
use serde::Serialize;

use crate::exit::Exit;
use crate::memory::Memory;

#[derive(Serialize)]
pub struct Report {
    player: String,
    attempts: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    moves: String,
    help: &'static str,
    wins: bool,
    /// The number of the move that threw the win away, counted from 1.
    fatal_move: Option<usize>,
    /// Whether the attempt wins without the level's idea. None if the solver gave up.
    skips_the_idea: Option<bool>,
}

impl Report {
    pub fn of(results: &Results, index: usize, memory: &Memory) -> Self {
        let judged = |attempt: &Attempt| {
            let replay = attempt.replay(&results.pack().levels()[index]);
            let judgement = memory.search(|solver| solver.judge(&replay)).ok();
            Judged {
                moves: format_moves(&attempt.moves),
                help: attempt.help.name(),
                wins: replay.status() == Status::Won,
                fatal_move: judgement.and_then(|it| Some(it.fatal?.0 + 1)),
                skips_the_idea: judgement.map(|it| it.skips_the_idea),
            }
        };
        Self {
            player: results.player().to_owned(),
            attempts: results.attempts_at(index).map(judged).collect(),
        }
    }

    /// The exit status and a summary of the attempts. A player's failure to win is not a fault in the file.
    pub fn verdict(&self, par: Option<u32>) -> (Exit, String) {
        let who =
            if self.player.is_empty() { "the player".to_owned() } else { printable(&self.player) };
        let best = self.attempts.iter().filter(|it| it.wins).min_by_key(|it| it.moves.len());
        let mut findings = vec![match best {
            Some(win) => format!("{who} won in {}, help: {}", win.moves.len(), win.help),
            None if self.attempts.is_empty() => format!("{who} has not tried it"),
            None => format!("{who} has not won"),
        }];
        findings.extend(par.map(|par| format!("par {par}")));
        for (attempt, number) in self.attempts.iter().zip(1..) {
            findings.extend(attempt.fatal_move.map(|fatal| {
                format!("attempt {number} goes fatally wrong with {}", &attempt.moves[..fatal])
            }));
            findings.extend(match attempt.skips_the_idea {
                Some(true) => Some(format!("attempt {number} wins without the idea")),
                Some(false) => None,
                None => Some(format!("attempt {number} is too large to judge")),
            });
        }
        let is_judged = self.attempts.iter().all(|it| it.skips_the_idea.is_some());
        (if is_judged { Exit::Answered } else { Exit::GaveUp }, findings.join("; "))
    }
}
