//! Tests of the built `marble` command.

mod answers;
mod explain;
mod files;
#[cfg(target_os = "linux")]
mod limits;
mod packs;
mod replays;
mod stress;

use std::io::Write;
use std::process::{Child, Command, Stdio};

const EXAMPLE: &str = "7 8\n########\n#.#O.#R#\n#....#B#\n#.#....#\n#......#\n#......#\n########\n";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_marble"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn marble(arguments: &[&str], input: &str) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
