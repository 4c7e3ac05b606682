//! Reports for programs: one JSON object a line.

use std::io::{self, Write};

use marble_core::{Answer, Level, printable};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Solved,
    OverLimit,
    Unsolvable,
    GaveUp,
    Unreadable,
}

impl Status {
    pub fn of(level: &Level, answer: &Answer) -> Self {
        match answer {
            Answer::Solved(_) if answer.par() > Some(level.move_limit().unwrap_or(u32::MAX)) => {
                Self::OverLimit
            }
            Answer::Solved(_) => Self::Solved,
            Answer::Unsolvable => Self::Unsolvable,
            Answer::GaveUp(_) => Self::GaveUp,
        }
    }
}

pub fn write_line(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", terminal_safe(&serde_json::to_string(report)?))
}

/// Escapes unprintable characters. JSON escapes only the first 32 control codes, but terminals
/// obey some later ones too.
fn terminal_safe(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for letter in json.chars() {
        if matches!(letter, ' '..='~')
            || printable(letter.encode_utf8(&mut [0; 4])).starts_with(letter)
        {
            safe.push(letter);
        } else {
            safe += &format!("\\u{:04x}", u32::from(letter));
        }
    }
    safe
}
