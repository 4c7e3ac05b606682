//! The command line, and what the game opens with.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use marble_core::{Diagnostic, Document, Replay, parse_moves};
use marble_store::{DataFolder, Disk, FileName, share_code_in};

use crate::engine::host::Host;
use crate::engine::searches::{Urgency, solve};
use crate::locale::{Explain, Language, Words, say};
use crate::model::language::LanguageChoice;
use crate::model::navigation::{Destination, EditorSource, Navigate};
use crate::model::opening::{Source, destination, solution};
use crate::model::saving::Data;
use crate::ui::notices::Notices;
use crate::workflows::drafts::offer_draft;

/// Tilt the board, sink the red marbles, and keep the blue ones out.
#[derive(Parser)]
#[command(name = "marble-escape", version)]
pub struct Arguments {
    /// A level, pack, replay, Baekjoon board, folder of levels or share code
    file: Option<PathBuf>,
    /// Edit the level or the pack, or a new level if FILE does not exist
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
    /// For this run, in place of the setting and the system's
    #[arg(long, value_name = "TAG", value_parser = language)]
    pub language: Option<Language>,
    /// Print the script that completes these arguments in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
}

fn language(tag: &str) -> Result<Language, String> {
    let tags = || Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    Language::nearest([tag]).ok_or_else(|| format!("expected one of {}", tags()))
}

/// Everything that can be refused is settled here, before a window opens.
pub struct Launch {
    disk: Disk,
    path: Option<PathBuf>,
    document: Option<Document>,
    edit: bool,
    warnings: Vec<Diagnostic>,
    language: Option<Language>,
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

    pub fn prepare(self) -> Result<Launch, Words> {
        let disk = self.data_dir.as_deref().map(Disk::at).or_else(Disk::usual);
        let disk = disk.ok_or(say!("launch-no-home"))?;
        let is_new = |path: &PathBuf| self.edit && !path.exists() && share_code_in(path).is_none();
        let Some(path) = self.file.clone().filter(|path| !is_new(path)) else {
            return Ok(Launch {
                disk,
                path: self.file,
                document: None,
                edit: self.edit,
                warnings: Vec::new(),
                language: self.language,
            });
        };
        let (mut document, mut warnings) = marble_store::read_document(&path)
            .map_err(|error| say!("cause-as-given", cause = error.to_string()))?;
        if self.solution || self.moves.is_some() {
            let [level] = document.levels() else {
                let count = document.levels().len();
                return Err(say!(
                    "launch-replay-several",
                    path = path.to_string_lossy(),
                    count = count
                ));
            };
            document = Document::Replay(match &self.moves {
                Some(letters) => {
                    let moves = parse_moves(letters)
                        .map_err(|error| say!("launch-bad-moves", cause = error.to_string()))?;
                    let (replay, left_over) = Replay::as_far_as_possible(level.clone(), &moves);
                    warnings.extend(left_over.map(Diagnostic::new));
                    replay
                }
                None => solution(
                    level,
                    solve(Urgency::Player, &default(), level.board(), level.board().start()),
                )
                .map_err(|cause| {
                    say!("launch-file-fault", path = path.to_string_lossy(), cause = cause)
                })?,
            });
        }
        Ok(Launch {
            disk,
            path: Some(path),
            document: Some(document),
            edit: self.edit,
            warnings,
            language: self.language,
        })
    }
}

impl Launch {
    /// Adds the game to an app that has Bevy's plugins.
    pub fn install(self, app: &mut App) {
        let Self { disk, path, document, edit, warnings, language } = self;
        let (data, offers_draft) = (DataFolder::new(disk.clone()), edit || document.is_none());
        let file: Option<FileName> =
            path.filter(|path| share_code_in(path).is_none()).map(|path| data.resolve(&*path));
        let first = match (document, file.clone()) {
            (Some(document), file) if edit => {
                Destination::editor_of(&document, file.as_ref(), &data)
            }
            (None, file) if edit => Destination::Editor(EditorSource::Blank(file)),
            (Some(document), file) => {
                destination(document, file.map_or(Source::ShareCode, Source::File), &data)
            }
            (None, _) => Destination::Title,
        };
        app.insert_resource(Data(data))
            .insert_resource(Host::new(disk))
            .insert_resource(LanguageChoice::new(language))
            .add_plugins(crate::plugin);
        crate::engine::platform::run_systems_in_turn(app);
        let world = app.world_mut();
        warnings.iter().for_each(|warning| world.resource_mut::<Notices>().warn(warning.explain()));
        world.commands().trigger(Navigate::To(first));
        if offers_draft {
            world.commands().run_system_cached_with(offer_draft, file);
        }
        world.flush();
    }
}
