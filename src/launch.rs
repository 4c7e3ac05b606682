//! The command line, and what the game opens with.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use clap::Parser;
use marble_core::{Document, Level, Replay, Solver, parse_moves};
use marble_store::{DataFolder, name_from_path};

use crate::board::Palette;
use crate::campaign::Chapter;
use crate::game::Origin;
use crate::notices::Notices;
use crate::saving::Data;
use crate::{menus, play, replay};

/// Tilt the board, sink the red marbles, and keep the blue ones out.
#[derive(Parser)]
#[command(name = "marble-escape", version)]
pub struct Arguments {
    /// A level, pack, replay, Baekjoon board, folder of levels or share code
    file: Option<PathBuf>,
    /// Watch a shortest solution of FILE
    #[arg(long, requires = "file", conflicts_with = "moves")]
    solution: bool,
    /// Watch these moves on FILE, as far as the game goes
    #[arg(long, requires = "file", value_name = "LDR…")]
    moves: Option<String>,
    /// Keep progress, settings and replays here, and not in the platform's usual folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

/// Everything that can be refused is settled here, before a window opens.
pub struct Launch {
    data: DataFolder,
    document: Option<(Document, String)>,
    warnings: Vec<String>,
}

impl Arguments {
    pub fn prepare(self) -> Result<Launch, String> {
        let data = self.data_dir.map(DataFolder::at).or_else(DataFolder::usual);
        let data =
            data.ok_or("there is no home folder to keep data in; name one with --data-dir")?;
        let Some(path) = self.file else {
            return Ok(Launch { data, document: None, warnings: Vec::new() });
        };
        let (mut document, warnings) =
            marble_store::read_document(&path).map_err(|error| error.to_string())?;
        let mut warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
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
        Ok(Launch { data, document: Some((document, name_from_path(&path))), warnings })
    }
}

impl Launch {
    /// Adds the game to an app that has Bevy's plugins.
    pub fn install(self, app: &mut App) {
        app.insert_resource(Data(self.data)).add_plugins(crate::plugin);
        crate::platform::run_systems_in_turn(app);
        let world = app.world_mut();
        self.warnings.iter().for_each(|warning| world.resource_mut::<Notices>().warn(warning));
        match self.document {
            Some((document, name)) => open(world, document, &name),
            None => menus::go_to_title(world),
        }
    }
}

/// Plays a level, watches a replay, or lists a pack. `name` serves for what has none.
pub fn open(world: &mut World, document: Document, name: &str) {
    match document {
        Document::Replay(found) => replay::watch(world, found.named_or(name), Origin::Single),
        Document::Pack(pack) => {
            let title = if pack.name().is_empty() { name } else { pack.name() }.to_owned();
            let named =
                |(index, level): (usize, Level)| level.named_or(&format!("{title} {}", index + 1));
            let levels = pack.into_levels().into_iter().enumerate().map(named).collect();
            menus::browse(
                world,
                Arc::new(Chapter { title, levels, palette: Palette::of_chapter(4) }),
                None,
            );
        }
        other => {
            play::resuming::open(world, other.levels()[0].clone().named_or(name), Origin::Single)
        }
    }
}
