//! `marble check`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use marble_core::{
    Answer, Diagnostic, Document, Entry, Grid, Level, Mark, PieceRole, Rating, Replay, Status,
    printable,
};

use serde::Serialize;

use crate::attempts;
use crate::exit::{self, Exit, Failure, tell, warn};
use crate::input::Input;
use crate::json;
use crate::memory::Memory;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  marble check my-levels/ best.replay.ron")]
pub struct Check {
    /// Levels, packs, replays, results, board text, or folders of them; - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a line: file, name, status (as for solve, or unreadable), par, rating, verdict; for a replay, wins; for results, player and attempts
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    memory: Memory,
}

#[derive(Serialize)]
struct Report {
    file: String,
    name: String,
    status: json::Status,
    par: Option<u32>,
    rating: Option<f64>,
    /// For a replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<bool>,
    #[serde(flatten)]
    results: Option<attempts::Report>,
    /// For people.
    verdict: String,
}

/// What has been checked so far.
struct Survey {
    json: bool,
    memory: Memory,
    exits: Vec<Exit>,
    /// Each board, whichever way up, and where it was first seen.
    boards: HashMap<Grid, String>,
}

impl Check {
    pub fn run(self) -> Result<Exit, Failure> {
        let mut survey = Survey {
            json: self.json,
            memory: self.memory,
            exits: Vec::new(),
            boards: HashMap::new(),
        };
        exit::unless_closed(survey.paths(&self.paths))?;
        Ok(survey.exits.into_iter().max().unwrap_or(Exit::Answered))
    }
}

impl Survey {
    fn paths(&mut self, paths: &[PathBuf]) -> io::Result<()> {
        for path in paths {
            let files = if path.is_dir() {
                marble_store::level_files(path)
            } else {
                vec![Ok(path.clone())]
            };
            if files.is_empty()
                && let Err(no_level) = marble_store::read_document(path)
            {
                self.refuse(&no_level);
            }
            for file in files {
                match file {
                    Ok(file) => self.file(&Input::at(&file))?,
                    Err(error) => self.refuse(&error),
                }
            }
        }
        let faults = self.exits.iter().filter(|&&exit| exit != Exit::Answered).count();
        if self.exits.len() > 1 && !self.json {
            writeln!(io::stdout(), "{} checked, {faults} with a problem", self.exits.len())?;
        }
        Ok(())
    }

    fn refuse(&mut self, error: &Diagnostic) {
        tell(format!("error: {error}"));
        self.exits.push(Exit::BadInput);
        if self.json {
            let file = error.file().unwrap_or_default().to_owned();
            let name = marble_store::name_from_path(file.as_ref());
            let (status, verdict) = (json::Status::Unreadable, error.message().to_owned());
            let report = Report {
                file,
                name,
                status,
                par: None,
                rating: None,
                wins: None,
                results: None,
                verdict,
            };
            // The exit status tells of this already, so a closed output adds nothing.
            let _ = json::write_line(&mut io::stdout(), &report);
        }
    }

    fn file(&mut self, input: &Input) -> io::Result<()> {
        let entries =
            input.entries(|| ()).unwrap_or_else(|error| Box::new([Err(error)].into_iter()));
        let mut number = 0;
        for entry in entries {
            match entry {
                Ok(Entry::Document(document)) => {
                    for index in 0..document.levels().len() {
                        number += 1;
                        self.report(input, (&document, index), number)?;
                    }
                }
                Ok(Entry::Warning(warning)) => warn(warning),

                Ok(Entry::Unreadable(error)) => {
                    number += 1;
                    self.refuse(&error);
                }
                Err(error) => self.refuse(&error),
            }
        }
        Ok(())
    }

    fn report(
        &mut self,
        input: &Input,
        (document, index): (&Document, usize),
        number: usize,
    ) -> io::Result<()> {
        let level = &document.levels()[index];
        let place = match (level.name(), number) {
            ("", 1) => input.label(),
            ("", _) => format!("{}, board {number}", input.label()),
            (name, _) => format!("{}, \"{}\"", input.label(), printable(name)),
        };
        let replay = if let Document::Replay(replay) = document { Some(replay) } else { None };
        let answer = self.memory.search(|solver| solver.solve(level.board()));
        let status = json::Status::of(level, &answer);
        let rating = (matches!(status, json::Status::Solved) && (self.json || replay.is_none()))
            .then(|| self.memory.search(|solver| solver.rate(level.board())).ok()?)
            .flatten();
        let results = match document {
            Document::Results(results) => Some(attempts::Report::of(results, index, &self.memory)),
            _ => None,
        };
        let (exit, verdict) = match (replay, &results) {
            (_, Some(results)) => results.verdict(answer.par()),
            (Some(replay), _) => self.replay(replay, &answer),
            (None, None) => self.level(level, &place, &answer, rating),
        };
        self.exits.push(exit);
        if !self.json {
            return writeln!(io::stdout(), "{place}: {verdict}");
        }
        let report = Report {
            file: input.label(),
            name: input.name_of(level, number),
            status,
            par: answer.par(),
            rating: rating.and_then(|it| format!("{:.1}", it.difficulty()).parse().ok()),
            wins: replay.map(|replay| replay.status() == Status::Won),
            results,
            verdict,
        };
        json::write_line(&mut io::stdout(), &report)
    }

    fn level(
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
            (PieceRole::Replaceable, "needs, or a classic tile in place of:"),
            (PieceRole::ChangesPar, "par depends on"),
            (PieceRole::Spare, "spare:"),
        ]
        .into_iter()
        .filter_map(clause)
        .collect()
    }

    fn replay(&self, replay: &Replay, answer: &Answer) -> (Exit, String) {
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

/// To two figures, however small.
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
