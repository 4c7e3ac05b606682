//! `marble check`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use marble_core::{
    Answer, Diagnostic, Document, Entry, Grid, Level, Mark, PieceRole, Replay, Status, printable,
};

use crate::exit::{Exit, Failure, tell, warn};
use crate::input::Input;
use crate::memory::Memory;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  marble check my-levels/ best.replay.ron")]
pub struct Check {
    /// Levels, packs, replays, board text, or folders of them; - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    memory: Memory,
}

/// What has been checked so far.
struct Survey {
    memory: Memory,
    exits: Vec<Exit>,
    /// Each board, whichever way up, and where it was first seen.
    boards: HashMap<Grid, String>,
}

impl Check {
    pub fn run(self) -> Result<Exit, Failure> {
        let mut survey = Survey { memory: self.memory, exits: Vec::new(), boards: HashMap::new() };
        for path in &self.paths {
            let files = if path.is_dir() {
                marble_store::level_files(path)
            } else {
                vec![Ok(path.clone())]
            };
            if files.is_empty() {
                let empty = Diagnostic::new("no level found: the folder has no .ron or .txt file");
                survey.refuse(&empty.in_file(&path.to_string_lossy()));
            }
            for file in files {
                match file {
                    Ok(file) => survey.file(&Input::at(&file))?,
                    Err(error) => survey.refuse(&error),
                }
            }
        }
        let faults = survey.exits.iter().filter(|&&exit| exit != Exit::Answered).count();
        if survey.exits.len() > 1 {
            writeln!(io::stdout(), "{} checked, {faults} with a problem", survey.exits.len())?;
        }
        Ok(survey.exits.into_iter().max().unwrap_or(Exit::Answered))
    }
}

impl Survey {
    fn refuse(&mut self, error: &Diagnostic) {
        tell(format!("error: {error}"));
        self.exits.push(Exit::BadInput);
    }

    fn file(&mut self, input: &Input) -> io::Result<()> {
        let entries =
            input.entries(|| ()).unwrap_or_else(|error| Box::new([Err(error)].into_iter()));
        let mut number = 0;
        for entry in entries {
            match entry {
                Ok(Entry::Document(document)) => {
                    for level in document.levels() {
                        number += 1;
                        let place = match (level.name(), number) {
                            ("", 1) => input.label(),
                            ("", _) => format!("{}, board {number}", input.label()),
                            (name, _) => format!("{}, \"{}\"", input.label(), printable(name)),
                        };
                        let (exit, verdict) = match &document {
                            Document::Replay(replay) => self.replay(replay),
                            _ => self.level(level, &place),
                        };
                        self.exits.push(exit);
                        writeln!(io::stdout(), "{place}: {verdict}")?;
                    }
                }
                Ok(Entry::Warning(warning)) => warn(warning),
                Ok(_) => {}
                Err(error) => self.refuse(&error),
            }
        }
        Ok(())
    }

    fn level(&mut self, level: &Level, place: &str) -> (Exit, String) {
        let answer = self.memory.search(|solver| solver.solve(level.board()));
        let (exit, mut verdict) = match (answer.par(), level.move_limit()) {
            (Some(par), Some(limit)) if par > limit => (
                Exit::CannotBeWon,
                format!("cannot be won: par {par} is over the limit of {limit}"),
            ),
            (Some(par), Some(limit)) => (Exit::Answered, format!("par {par}, limit {limit}")),
            (Some(par), None) => (Exit::Answered, format!("par {par}")),
            (None, _) if answer == Answer::Unsolvable => {
                (Exit::CannotBeWon, "cannot be won".to_owned())
            }
            (None, _) => (Exit::GaveUp, self.memory.ran_out()),
        };
        if exit == Exit::Answered {
            verdict += &match self.memory.search(|solver| solver.rate(level.board())) {
                Ok(Some(rating)) => format!(
                    ", rating {:.1} (wanderer wins {} %, forks {}, detours {}{})",
                    rating.difficulty(),
                    percent(rating.wanderer_chance()),
                    rating.forks,
                    rating.detours,
                    if rating.is_interesting() { ", interesting" } else { "" },
                ),
                _ => ", too large to rate".to_owned(),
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
        let Ok(roles) = self.memory.search(|solver| solver.piece_roles(level.board())) else {
            return "; too large to try without its pieces".to_owned();
        };
        let clause = |(wanted, heading): (PieceRole, &str)| {
            let names: Vec<&str> =
                roles.iter().filter(|it| it.1 == wanted).map(|it| it.0.name()).collect();
            (!names.is_empty()).then(|| format!("; {heading} {}", names.join(", ")))
        };
        [
            (PieceRole::Needed, "needs"),
            (PieceRole::ChangesPar, "par depends on"),
            (PieceRole::Spare, "spare:"),
        ]
        .into_iter()
        .filter_map(clause)
        .collect()
    }

    fn replay(&self, replay: &Replay) -> (Exit, String) {
        let moves = replay.moves().len();
        let (exit, result) = match replay.status() {
            Status::Won => (Exit::Answered, format!("wins on move {moves}")),
            Status::Lost(loss) => (Exit::CannotBeWon, format!("loses on move {moves}: {loss}")),
            Status::Playing => {
                (Exit::CannotBeWon, format!("stops after move {moves} without a win"))
            }
        };
        let (answer, marks) = self.memory.search(|solver| {
            let answer = solver.solve(replay.level().board());
            (
                answer,
                solver
                    .review(replay)
                    .take_while(|&mark| mark != Mark::Unknown)
                    .collect::<Vec<Mark>>(),
            )
        });
        let mut findings = vec![result];
        findings.extend(answer.par().map(|par| format!("par {par}")));
        findings
            .extend((answer == Answer::Unsolvable).then(|| "the board cannot be won".to_owned()));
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

/// To two figures, however small.
fn percent(chance: f32) -> String {
    let decimals = (-1.0 - chance.log10().floor()).clamp(0.0, 10.0) as usize;
    format!("{:.decimals$}", 100.0 * chance)
}
