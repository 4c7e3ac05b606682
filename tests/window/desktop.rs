//! The real binary on a display of its own, worked with `xdotool`.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// Software rendering takes every core, so one game runs at a time.
static TURN: Mutex<()> = Mutex::new(());

/// A process that ends with the test, however that ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub game: Option<Running>,
    /// For the game.
    pub environment: Vec<(&'static str, PathBuf)>,
    /// Of its data folder.
    pub data_name: &'static str,
    window: String,
    display: String,
    _server: Running,
    pub folder: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(90), "never saw {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    /// None, after saying so, where the tools are missing. Under `CI=true` that is a failure.
    pub fn new() -> Option<Self> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let is_missing =
            |tool: &&str| std::env::split_paths(&path).all(|it| !it.join(tool).exists());
        if let Some(tool) = [
            "Xvfb",
            "xdotool",
            "import",
            "weston",
            "openbox",
            "wmctrl",
            "xprop",
            "dbus-run-session",
        ]
        .into_iter()
        .find(is_missing)
        {
            // Only Linux has these tools.
            let is_needed =
                cfg!(target_os = "linux") && std::env::var("CI").as_deref() == Ok("true");
            assert!(!is_needed, "{tool} is needed under CI=true");
            // Written directly, since the test harness hides what a passing test prints.
            let notice = format!("skipped: a real-window test needs {tool}\n");
            std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
            return None;
        }
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let options =
            ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Running(
            Command::new("Xvfb")
                .args(options)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let folder = tempfile::tempdir().unwrap();
        Some(Self {
            game: None,
            environment: Vec::new(),
            data_name: "data",
            window: String::new(),
            display: format!(":{number}"),
            _server: server,
            folder,
            _turn: turn,
        })
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join(self.data_name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("LANGUAGE", "en")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command.current_dir(self.folder.path());
        command
    }

    /// With the game's environment. `options` are parted by spaces.
    pub fn start(&self, program: &str, options: &str) -> Running {
        let mut command = self.command(program);
        command.envs(self.environment.clone()).args(options.split(' '));
        Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    pub fn start_game(&mut self, arguments: &[&str]) {
        let options = [&["--data-dir", self.data_name], arguments].concat().join(" ");
        self.game = Some(self.start(env!("CARGO_BIN_EXE_marble-escape"), &options));
    }

    /// Starts the game and waits until it shows a board.
    pub fn launch(&mut self, arguments: &[&str]) {
        self.open_window(arguments);
        wait_for("a board", || (self.screenshot().count(is_pale) > 20_000).then_some(()));
    }

    pub fn open_window(&mut self, arguments: &[&str]) {
        self.start_game(arguments);
        let search = || {
            self.xdotool("search --onlyvisible --name Marble.Escape")
                .lines()
                .next()
                .map(str::to_owned)
        };
        self.window = wait_for("the window", search);
        self.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    pub fn xdotool(&self, words: &str) -> String {
        // With --sync it would wait for ever for what never happens.
        String::from_utf8(
            self.command("timeout")
                .args(["90", "xdotool"])
                .args(words.split(' '))
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }

    /// The pauses let the game see the pointer arrive before the button goes down.
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.4 mousedown 1 sleep 0.2 mouseup 1"));
    }

    pub fn wait_for_title(&self, words: &str) {
        wait_for(words, || self.title().contains(words).then_some(()));
    }

    /// Clicks the button that is lit as the thing to do next, wherever it is.
    pub fn click_primary_button(&self) {
        let (x, y) = wait_for("a primary button", || self.screenshot().primary_button());
        self.click(x, y);
    }

    pub fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.window))
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot(
            self.command("import")
                .args(["-silent", "-window", "root", "-depth", "8", "rgb:-"])
                .output()
                .unwrap()
                .stdout,
        )
    }

    /// The text of the first file to appear in a folder of the data folder.
    pub fn first_file_in(&self, folder: &str) -> String {
        let is_whole = |path: &Path| path.extension().is_some_and(|ending| ending == "ron");
        let find = || {
            std::fs::read_dir(self.data().join(folder))
                .ok()?
                .flatten()
                .map(|it| it.path())
                .find(|it| is_whole(it))
        };
        std::fs::read_to_string(wait_for("a saved file", find)).unwrap()
    }
}

pub struct Screenshot(Vec<u8>);

impl Screenshot {
    /// The middle of the button that is lit as the thing to do next.
    pub fn primary_button(&self) -> Option<(u32, u32)> {
        self.middle_of_wide_run(|[red, green, blue]| {
            red > 235 && (180..215).contains(&green) && blue < 150
        })
    }

    /// The middle of the first run of 200 matching pixels that has such a run below it.
    fn middle_of_wide_run(&self, matches: fn([u8; 3]) -> bool) -> Option<(u32, u32)> {
        let pixels: &[[u8; 3]] = self.0.as_chunks().0;
        let is_run = |start: usize| {
            pixels
                .get(start..start + 200)
                .is_some_and(|run| run.iter().all(|&pixel| matches(pixel)))
        };
        let start = (0..pixels.len())
            .step_by(8)
            .find(|&start| is_run(start) && is_run(start + 4 * 1280))?;
        Some((start as u32 % 1280 + 100, start as u32 / 1280 + 16))
    }

    pub fn count(&self, matches: fn([u8; 3]) -> bool) -> usize {
        self.0.as_chunks().0.iter().filter(|&&pixel| matches(pixel)).count()
    }
}

/// As the floor is in every place.
pub fn is_pale([red, green, blue]: [u8; 3]) -> bool {
    red > 170 && green > 160 && blue > 130
}

pub fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 170 && green < 80 && blue < 70
}

pub fn is_blue([red, green, blue]: [u8; 3]) -> bool {
    red < 60 && green < 80 && blue > 110
}

pub fn is_glass([red, green, blue]: [u8; 3]) -> bool {
    (130..200).contains(&red) && green > 185 && blue > red.saturating_add(15)
}
