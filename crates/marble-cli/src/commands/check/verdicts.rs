//! What `marble check` says of a level or a replay.

use marble_core::{
    Answer, GaveUp, IdeaVerdict, Level, Mark, PieceWork, Rating, Replay, Status, format_moves,
};

use super::Survey;
use crate::exit::Exit;

impl Survey {
    pub(super) fn level(
        &mut self,
        level: &Level,
        place: &str,
        answer: &Answer,
        rating: Option<Rating>,
    ) -> (Exit, String) {
        let (exit, mut verdict) = match (answer.par(), level.move_limit()) {
            (Some(par), Some(limit)) if par > limit => {
                (Exit::FoundFault, format!("cannot be won: par {par} is over the limit of {limit}"))
            }
            (Some(par), Some(limit)) => (Exit::Answered, format!("par {par}, limit {limit}")),
            (Some(par), None) => (Exit::Answered, format!("par {par}")),
            (None, _) if *answer == Answer::Unsolvable => {
                (Exit::FoundFault, "cannot be won".to_owned())
            }
            (None, _) => (Exit::GaveUp, self.memory.ran_out()),
        };
        if exit == Exit::Answered {
            verdict += &match rating {
                Some(rating) => format!(
                    ", rating {:.1} (wanderer wins {} %, forks {}, detours {}{})",
                    rating.difficulty(),
                    percent(rating.wanderer_chance()),
                    rating.forks,
                    rating.detours,
                    if rating.is_interesting() { ", interesting" } else { "" },
                ),
                None => ", too large to rate".to_owned(),
            };
        }
        if exit == Exit::Answered && level.board().pieces().next().is_some() {
            verdict += &self.roles(level);
        }
        level.board().remarks().for_each(|remark| verdict += &format!("; {remark}"));
        let board = level.board().grid().canonical();
        match self.boards.get(&board) {
            Some(first) => verdict += &format!("; repeats the board of {first}"),
            None => drop(self.boards.insert(board, place.to_owned())),
        }
        (exit, verdict)
    }

    fn roles(&self, level: &Level) -> String {
        let Ok(works) = self.memory.search(|solver| solver.piece_work(level)) else {
            return "; too large to say what its pieces do".to_owned();
        };
        let clause = |PieceWork { piece, in_every_win, par_without }: &PieceWork| match (
            &in_every_win[..],
            par_without,
        ) {
            ([], None) => format!("; {piece}: no win without it"),
            ([], Some(par)) => format!("; {piece}: par {par} without it"),
            (events, _) => format!(
                "; {piece}: in every win {}",
                Vec::from_iter(events.iter().map(ToString::to_string)).join(", ")
            ),
        };
        works.iter().map(clause).collect()
    }

    /// The exit status for a level's idea, and the text to append to the level's verdict.
    pub(super) fn idea(&self, judged: &Result<IdeaVerdict, GaveUp>) -> (Exit, String) {
        let Ok(verdict) = judged else {
            return (
                Exit::GaveUp,
                format!("; the search for a win without its idea {}", self.memory.ran_out()),
            );
        };
        let never: String = verdict
            .impossible
            .iter()
            .map(|event| format!("; no win can have \"{event}\""))
            .collect();
        match &verdict.win_without {
            Some(moves) => (
                Exit::FoundFault,
                format!(
                    "; its idea can be skipped in {} with {}{never}",
                    moves.len(),
                    format_moves(moves)
                ),
            ),
            None if verdict.is_sound() => (Exit::Answered, "; every win has its idea".to_owned()),
            None => (Exit::FoundFault, never),
        }
    }

    pub(super) fn replay(&self, replay: &Replay, answer: &Answer) -> (Exit, String) {
        let moves = replay.moves().len();
        let (exit, result) = match replay.status() {
            Status::Won => (Exit::Answered, format!("wins on move {moves}")),
            Status::Lost(loss) => (Exit::FoundFault, format!("loses on move {moves}: {loss}")),
            Status::Playing => {
                (Exit::FoundFault, format!("stops after move {moves} without a win"))
            }
        };
        let marks: Vec<Mark> = self.memory.search(|solver| {
            solver.review(replay).take_while(|&mark| mark != Mark::Unknown).collect()
        });
        let mut findings = vec![result];
        findings.extend(answer.par().map(|par| format!("par {par}")));
        findings
            .extend((*answer == Answer::Unsolvable).then(|| "the board cannot be won".to_owned()));
        // Naming the better move would show a part of the solution.
        findings.extend(marks.iter().zip(1..).find_map(|(mark, number)| match mark {
            Mark::Wasteful { by, .. } => {
                Some(format!("move {number} is the first wasteful one, by {by}"))
            }
            _ => None,
        }));
        findings.extend(
            marks
                .iter()
                .position(|mark| matches!(mark, Mark::Fatal { .. }))
                .map(|index| format!("move {} is fatal", index + 1)),
        );
        if marks.len() < moves {
            findings.push(format!(
                "from move {} on, the analysis {}",
                marks.len() + 1,
                self.memory.ran_out()
            ));
            return (exit.max(Exit::GaveUp), findings.join("; "));
        }
        (exit, findings.join("; "))
    }
}

/// Formats `chance` as a percentage, with enough digits that a small chance does not show as 0.
fn percent(chance: f32) -> String {
    match 100.0 * chance {
        0.0 => "0".to_owned(),
        tiny @ ..1e-6 => format!("{tiny:.1e}"),
        percent => format!("{percent:.0$}", (-1.0 - chance.log10().floor()).max(0.0) as usize),
    }
}

#[test]
fn a_chance_keeps_two_figures_however_small() {
    let printed = [1.0, 0.25, 0.0123, 4.56e-7, 3.21e-15, 0.0].map(percent);
    assert_eq!(printed, ["100", "25", "1.2", "0.000046", "3.2e-13", "0"]);
}
