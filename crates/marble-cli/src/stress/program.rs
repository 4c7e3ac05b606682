//! Running someone's program once, however it behaves.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use marble_core::printable;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::exit::Failure;

/// More output than this is taken to be endless.
const MOST_BYTES: usize = 1 << 20;
/// How many bytes of each output stream are kept for the report.
const KEPT_BYTES: usize = 2000;

pub struct Program<'a> {
    pub name: &'a OsString,
    pub arguments: &'a [OsString],
    pub time_limit: Duration,
    pub is_interrupted: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    EndlessOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// The start and the end of the program's output, with surrounding white space trimmed.
    pub output: String,
    pub errors: String,
}

impl Program<'_> {
    pub fn run(&self, input: &str) -> Result<Run, Failure> {
        let name = printable(&self.name.to_string_lossy());
        let mut child = self.start().map_err(|error| {
            Failure::bad_input(format!(
                "cannot start {name}: {}",
                why_not_started(Path::new(self.name), &error)
            ))
        })?;
        // A board fits in any pipe, and a program that ends without reading it is judged by its output.
        child.stdin().take().into_iter().for_each(|mut pipe| _ = pipe.write_all(input.as_bytes()));
        let (output, errors) =
            (collect(child.stdout().take(), false), collect(child.stderr().take(), true));
        let (began, mut bytes) = (Instant::now(), None);
        let is_endless =
            |bytes: &Option<Vec<u8>>| bytes.as_ref().is_some_and(|it| it.len() > MOST_BYTES);
        let status = loop {
            bytes = bytes.or_else(|| output.try_recv().ok());
            let status = child.try_wait().ok().flatten();
            if status.is_some()
                || is_endless(&bytes)
                || began.elapsed() > self.time_limit
                || (self.is_interrupted)()
            {
                break status;
            }
            std::thread::sleep(
                (began.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(20)),
            );
        };
        // Also after an ordinary end, for any children that it left running.
        let _ = child.start_kill();
        if status.is_none() {
            let _ = child.wait();
        }
        if (self.is_interrupted)() {
            return Err(Failure::bad_input("interrupted"));
        }
        // A child that has left the group could hold a pipe open for ever.
        let rest = |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(Duration::from_secs(5)).ok();
        let bytes = bytes.or_else(|| rest(output));
        let ending = if is_endless(&bytes) {
            Ending::EndlessOutput
        } else {
            status.map_or(Ending::TimedOut, Ending::Exited)
        };
        Ok(Run { ending, output: ends(bytes), errors: ends(rest(errors)) })
    }

    fn start(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = Command::new(self.name);
        command
            .args(self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }
}

fn why_not_started(program: &Path, error: &io::Error) -> String {
    let name = printable(&program.to_string_lossy());
    let compiled = |command: &str| {
        format!(
            "it is source code. Compile it first, with {command} {name} -o mine, and give -- ./mine"
        )
    };
    let interpreted = |command: &str| format!("name what runs it: -- {command} {name}");
    match program.extension().and_then(|it| it.to_str()) {
        _ if !program.is_file() => format!(
            "{error}. Give a path such as ./a.out, and for a script name its interpreter: -- python3 mine.py"
        ),
        Some("cpp" | "cc" | "cxx") => compiled("g++ -O2"),
        Some("c") => compiled("gcc -O2"),
        Some("rs") => compiled("rustc -O"),
        Some("py") => interpreted("python3"),
        Some("js") => interpreted("node"),
        Some("java") => interpreted("java"),
        Some("jar") => interpreted("java -jar"),
        _ if error.kind() == io::ErrorKind::NotFound && program.components().count() == 1 => {
            format!("a program in this folder needs its path: -- ./{name}")
        }
        _ => format!("{error}. Compile it first, or name what runs it, as in -- python3 mine.py"),
    }
}

/// Reads to the end of `pipe`, or just past the limit. If it `drains`, what follows is read and dropped.
fn collect(pipe: Option<impl Read + Send + 'static>, drains: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(mut pipe) = pipe {
        std::thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = pipe.by_ref().take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
            let _ = sender.send(bytes);
            if drains {
                let _ = io::copy(&mut pipe, &mut io::sink());
            }
        });
    }
    receiver
}

fn ends(bytes: Option<Vec<u8>>) -> String {
    let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
    match text.trim() {
        long if long.len() > KEPT_BYTES => {
            let [head, tail] = [KEPT_BYTES / 2, long.len() - KEPT_BYTES / 2]
                .map(|at| long.floor_char_boundary(at));
            format!("{}…{}", &long[..head], &long[tail..])
        }
        short => short.to_owned(),
    }
}
