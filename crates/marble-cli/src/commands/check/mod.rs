//! `marble check`.

mod attempts;
mod verdicts;

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Write};
use std::path::PathBuf;

use marble_core::{Diagnostic, Document, Entry, Grid, Level, Status, format_moves, printable};
use marble_picture::places::Place;
use serde::Serialize;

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
    /// Print one JSON object a line: file, name, status (as for solve, or unreadable), par, rating, verdict; for a level with an idea, win_without_idea; for a replay, wins; for results, player and attempts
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
    /// For a level with an idea.
    #[serde(skip_serializing_if = "Option::is_none")]
    win_without_idea: Option<Option<String>>,
    /// For a replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<bool>,
    #[serde(flatten)]
    results: Option<attempts::Report>,
    /// The verdict in words, for people to read.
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
                win_without_idea: None,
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
                    warn_of_unknown_places(input, &document);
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
        let mut status = json::Status::of(level, &answer);
        let rating = (matches!(status, json::Status::Solved) && (self.json || replay.is_none()))
            .then(|| self.memory.search(|solver| solver.rate(level.board())).ok()?)
            .flatten();
        let results = match document {
            Document::Results(results) => Some(attempts::Report::of(results, index, &self.memory)),
            _ => None,
        };
        let (mut exit, mut verdict) = match (replay, &results) {
            (_, Some(results)) => results.verdict(answer.par()),
            (Some(replay), _) => self.replay(replay, &answer),
            (None, None) => self.level(level, &place, &answer, rating),
        };
        let has_an_idea = !level.idea().is_empty() && replay.is_none() && results.is_none();
        let mut win_without_idea = has_an_idea.then_some(None);
        if has_an_idea && status != json::Status::GaveUp {
            let judged = self.memory.search(|solver| solver.judge_idea(level));
            let (its_exit, words) = self.idea(&judged);
            (exit, verdict) = (exit.max(its_exit), verdict + &words);
            match judged {
                Ok(judged) => {
                    win_without_idea = Some(judged.win_without.as_deref().map(format_moves))
                }
                Err(_) => status = json::Status::GaveUp,
            }
        }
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
            win_without_idea,
            wins: replay.map(|replay| replay.status() == Status::Won),
            results,
            verdict,
        };
        json::write_line(&mut io::stdout(), &report)
    }
}

fn warn_of_unknown_places(input: &Input, document: &Document) {
    let of_the_pack = if let Document::Pack(pack) = document { pack.place() } else { "" };
    let named =
        BTreeSet::from_iter(document.levels().iter().map(Level::place).chain([of_the_pack]));
    for typed in named.into_iter().filter(|it| !it.is_empty() && Place::with_id(it).is_none()) {
        let distance =
            |place: &&Place| strsim::damerau_levenshtein(&place.id, &typed.to_lowercase());
        let nearest = Place::all().iter().min_by_key(distance).unwrap_or_else(Place::usual);
        let (file, typed) = (input.label(), printable(typed));
        warn(format!("{file}: there is no place `{typed}`; the nearest is `{}`", nearest.id));
    }
}
