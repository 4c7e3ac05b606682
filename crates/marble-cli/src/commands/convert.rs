//! `marble convert`.

use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::output::{Output, OutputFormat};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marble convert board.txt --to ron -o level.ron\n  marble convert level.ron --to text"
)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: OutputFormat,
    #[command(flatten)]
    output: Output,
}

impl Convert {
    pub fn run(self) -> Result<Exit, Failure> {
        let document = self.input.document()?;
        self.output.write(&document, self.to)?;
        Ok(Exit::Answered)
    }
}
