//! What the game is asked to open with.

use marble_core::{Diagnostic, Document};
use marble_store::{DataFolder, FileName};

use super::host::Host;
use crate::locale::Language;

pub struct LaunchRequest {
    pub data: DataFolder,
    pub host: Host,
    /// None for a share code.
    pub file: Option<FileName>,
    /// The file as it was typed.
    pub typed: String,
    /// None for a file that is yet to be made.
    pub document: Option<Document>,
    /// An export of everything, which was given in place of a file.
    pub export: Option<FileName>,
    pub warnings: Vec<Diagnostic>,
    pub edit: bool,
    pub solution: bool,
    pub moves: Option<String>,
    pub language: Option<Language>,
}
