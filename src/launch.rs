//! The command line, and what the game opens with.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use marble_core::{Document, Replay, Solver, parse_moves};
use marble_store::{DataFolder, share_code_in};

use crate::editor::{self, OpenedFile, Sketch};
use crate::notices::Notices;
use crate::saving::Data;
use crate::{menus, opening, replay};

/// Tilt the board, sink the red marbles, and keep the blue ones out.
#[derive(Parser)]
#[command(name = "marble-escape", version)]
pub struct Arguments {
    /// A level, pack, replay, Baekjoon board, folder of levels or share code
    file: Option<PathBuf>,
    /// Open the editor, on a new level if FILE does not exist
    #[arg(long, conflicts_with_all = ["solution", "moves"])]
    edit: bool,
    /// Watch a shortest solution of FILE
    #[arg(long, requires = "file", conflicts_with = "moves")]
    solution: bool,
    /// Watch these moves on FILE, as far as the game goes
    #[arg(long, requires = "file", value_name = "LDR…")]
    moves: Option<String>,
    /// Keep progress, settings and replays here, and not in the platform's usual folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print the script that completes these arguments in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
}

/// Everything that can be refused is settled here, before a window opens.
pub struct Launch {
    data: DataFolder,
    path: Option<PathBuf>,
    document: Option<Document>,
    edit: bool,
    warnings: Vec<String>,
}

impl Arguments {
    /// The completion script, if that is what is asked for.
    pub fn completions(&self) -> Option<Vec<u8>> {
        let mut script = Vec::new();
        clap_complete::generate(
            self.completions?,
            &mut Self::command(),
            "marble-escape",
            &mut script,
        );
        Some(script)
    }

    pub fn prepare(self) -> Result<Launch, String> {
        let data = self.data_dir.map(DataFolder::at).or_else(DataFolder::usual);
        let data =
            data.ok_or("there is no home folder to keep data in; name one with --data-dir")?;
        let is_new = |path: &PathBuf| self.edit && !path.exists() && share_code_in(path).is_none();
        let Some(path) = self.file.clone().filter(|path| !is_new(path)) else {
            return Ok(Launch {
                data,
                path: self.file,
                document: None,
                edit: self.edit,
                warnings: Vec::new(),
            });
        };
        let (mut document, warnings) =
            marble_store::read_document(&path).map_err(|error| error.to_string())?;
        let mut warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
        if self.edit && document.levels().len() > 1 {
            return Err(format!(
                "{} holds several levels; open it without --edit and choose \"Edit a copy\"",
                path.display()
            ));
        }
        if self.solution || self.moves.is_some() {
            let [level] = document.levels() else {
                return Err(format!(
                    "{} holds {} levels, but a replay is of one",
                    path.display(),
                    document.levels().len()
                ));
            };
            document = Document::Replay(match &self.moves {
                Some(letters) => {
                    let moves =
                        parse_moves(letters).map_err(|error| format!("--moves: {error}"))?;
                    let (replay, left_over) = Replay::as_far_as_possible(level.clone(), &moves);
                    warnings.extend(left_over.map(|error| error.to_string()));
                    replay
                }
                None => replay::solution(level, Solver::new().solve(level.board()))
                    .map_err(|cause| format!("{}: {cause}", path.display()))?,
            });
        }
        Ok(Launch { data, path: Some(path), document: Some(document), edit: self.edit, warnings })
    }
}

impl Launch {
    /// Adds the game to an app that has Bevy's plugins.
    pub fn install(self, app: &mut App) {
        app.insert_resource(Data(self.data)).add_plugins(crate::plugin);
        crate::platform::run_systems_in_turn(app);
        let world = app.world_mut();
        self.warnings.iter().for_each(|warning| world.resource_mut::<Notices>().warn(warning));
        let path = self.path.as_deref();
        match self.document {
            Some(document) if self.edit => {
                let level = &document.levels()[0];
                editor::open(
                    world,
                    Sketch::of(level),
                    path.and_then(|path| OpenedFile::holding(path, level)),
                );
            }
            None if self.edit => {
                editor::open(world, Sketch::blank(), path.map(OpenedFile::not_yet_there))
            }
            Some(document) => return opening::open(world, document, path),
            None => menus::go_to_title(world),
        }
        editor::offer_draft(world, path);
    }
}
