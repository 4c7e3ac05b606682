//! The command line.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::{CommandFactory, Parser};

use marble_store::{DataFolder, Disk, share_code_in};

use super::fatal::{HAS_TERMINAL, refuse};
use crate::locale::{Language, Words, say};
use crate::platform::host::Host;
use crate::platform::launch_request::LaunchRequest;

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
    language: Option<Language>,
    /// Print the script that completes these arguments in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
}

fn language(tag: &str) -> Result<Language, String> {
    let tags = || Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    Language::nearest([tag]).ok_or_else(|| format!("expected one of {}", tags()))
}

impl Arguments {
    /// It ends the program where they are wrong, or ask only for something to be printed.
    pub fn of_this_run() -> Self {
        let has_terminal = *HAS_TERMINAL;
        let arguments = Self::try_parse().unwrap_or_else(|error| match error.use_stderr() {
            true if !has_terminal && !cfg!(target_os = "linux") => {
                refuse(&say!("cause-as-given", cause = error.to_string()))
            }
            _ => error.exit(),
        });
        if let Some(shell) = arguments.completions {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Self::command(), "marble-escape", &mut script);
            match std::io::stdout().write_all(&script).and_then(|()| std::io::stdout().flush()) {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                    refuse(&say!("launch-no-output", cause = error.to_string()))
                }
                _ => std::process::exit(0),
            }
        }
        Language::note_the_systems(sys_locale::get_locales());
        arguments.language.unwrap_or_else(Language::of_the_system).choose();
        arguments
    }

    pub fn read(self) -> Result<LaunchRequest, Words> {
        let Self { file: path, edit, solution, moves, data_dir, language, .. } = self;
        let disk =
            data_dir.as_deref().map(Disk::at).or_else(Disk::usual).ok_or(say!("launch-no-home"))?;
        let (data, host) = (DataFolder::new(disk.clone()), Host::new(disk));
        let mut file =
            path.as_deref().filter(|it| share_code_in(it).is_none()).map(|it| data.resolve(it));
        let typed = path.clone().unwrap_or_default().to_string_lossy().into_owned();
        let export = file.take_if(|it| data.is_export(it));
        let read = path
            .filter(|_| export.is_none())
            .filter(|it| !edit || file.is_none() || it.exists())
            .map(|it| marble_store::read_document(&it));
        let (document, warnings) = read
            .transpose()
            .map_err(|error| say!("cause-as-given", cause = error.to_string()))?
            .unzip();
        let warnings = warnings.unwrap_or_default();
        Ok(LaunchRequest {
            data,
            host,
            file,
            typed,
            document,
            export,
            warnings,
            edit,
            solution,
            moves,
            language,
        })
    }
}
