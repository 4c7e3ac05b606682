//! `marble convert`.

use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::output::{Form, Output};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marble convert board.txt --to ron -o level.ron\n  marble convert level.ron --to text"
)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Form,
    #[command(flatten)]
    output: Output,
}

impl Convert {
    pub fn run(self) -> Result<Exit, Failure> {
        self.output.write(&self.input.document()?, self.to)?;
        Ok(Exit::Answered)
    }
}
