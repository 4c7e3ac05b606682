//! `marble completions`.

use std::io::{self, Write};

use clap::CommandFactory;

use crate::exit::{Exit, Failure};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(marble completions bash)")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit, Failure> {
        // Into memory first, since clap_complete panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut crate::Arguments::command(),
            "marble",
            &mut script,
        );
        io::stdout().write_all(&script)?;
        Ok(Exit::Answered)
    }
}
