//! Runs the real binary, in a home of its own.
#![allow(dead_code, unused_imports, reason = "each test program uses its own part")]

#[cfg(unix)]
mod emulator;
#[cfg(unix)]
pub mod images;
#[cfg(unix)]
mod session;
#[cfg(unix)]
pub mod ssh;

mod proxy;
mod server;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

pub use proxy::{Proxy, Way};
use serde_json::Value;
pub use server::Server;
use tempfile::TempDir;
#[cfg(unix)]
pub use {emulator::Screen, session::KITTY, session::MUTE, session::SIXELS, session::Session};

pub const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(45);
/// The time between two looks at something that nothing announces.
const GLANCE: Duration = Duration::from_millis(4);

/// Food on every cell: one press of Right scores 10 and then nothing moves for ten seconds.
pub const SLOW_FEAST: &str = "play --size 6x4 --foods 21 --speed 10000";
/// One press of Right scores 20 and ends at the wall.
pub const SHORT_FEAST: &str = "play --size 6x4 --foods 21 --speed 10";

/// When it moves up, ncurses would like to scroll the field.
pub const LONG_SNAKE: &str = "--ascii play --length 9 --speed 20 --seed 1";

pub const UP: &str = "\x1bOA";
pub const DOWN: &str = "\x1bOB";
pub const RIGHT: &str = "\x1bOC";
pub const LEFT: &str = "\x1bOD";

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns the path, for a command line.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self.path(name).to_str().unwrap().into()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Compiles C into a library for `LD_PRELOAD`, and returns its path.
    pub fn compile(&self, source: &str) -> String {
        let source = self.write("preload.c", source);
        let library = self.write("preload.so", "");
        let compiled =
            Command::new("cc").args(["-shared", "-fPIC", "-o", &library, &source, "-ldl"]).status();
        assert!(compiled.unwrap().success());
        library
    }

    /// The words of `line`, after the flag that keeps all files in `data`.
    pub fn arguments(&self, line: &str) -> Vec<String> {
        let own = ["--data-dir".into(), self.path("data").to_str().unwrap().into()];
        own.into_iter().chain(line.split_whitespace().map(String::from)).collect()
    }

    /// Shell that runs the game, says `over`, and then says how many bytes its next line has.
    pub fn then_count_a_line(&self, line: &str) -> String {
        let game = self.arguments(line).join(" ");
        format!("{SNAKE} {game}; echo over; read line; echo \"${{#line}} bytes.\"")
    }

    /// Runs that in a terminal that answers nothing by itself.
    #[cfg(unix)]
    pub fn start_then_count_a_line(&self, line: &str, variables: &[(&str, &str)]) -> Session {
        Session::start("sh", &["-c", &self.then_count_a_line(line)], &[variables, &[MUTE]].concat())
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(SNAKE);
        command.args(self.arguments(line)).stdin(Stdio::null());
        command
    }

    /// Without a terminal.
    pub fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }

    pub fn scores(&self) -> Vec<Value> {
        serde_json::from_str(&self.run("scores --json").out).unwrap()
    }

    pub fn points(&self) -> Vec<u64> {
        self.scores().iter().map(|row| row["score"].as_u64().unwrap()).collect()
    }

    #[cfg(unix)]
    pub fn start(&self, line: &str) -> Session {
        self.start_with(line, &[])
    }

    /// An empty value unsets its variable.
    #[cfg(unix)]
    pub fn start_with(&self, line: &str, variables: &[(&str, &str)]) -> Session {
        Session::start(SNAKE, &self.arguments(line), variables)
    }

    /// Runs the game after a line of shell.
    #[cfg(unix)]
    pub fn start_after(&self, shell: &str, line: &str) -> Session {
        let wrapper = ["-c".into(), format!("{shell}; exec \"$0\" \"$@\""), SNAKE.into()];
        Session::start("sh", &[&wrapper[..], &self.arguments(line)].concat(), &[])
    }

    /// Types the command into a shell that has job control.
    #[cfg(unix)]
    pub fn start_in_shell(&self, line: &str, variables: &[(&str, &str)]) -> Session {
        let variables = [variables, &[("PS1", "ready> "), ("HISTFILE", "/dev/null")]].concat();
        let mut shell = Session::start("bash", &["--norc", "--noediting", "-i"], &variables);
        shell.expect("ready>").send(format!("{SNAKE} {}\r", self.arguments(line).join(" ")));
        shell
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn assert_refused(&self, code: i32, cause: &str) {
        assert_eq!((self.code, self.err.lines().count()), (Some(code), 1), "{self:?}");
        assert!(self.err.contains(cause) && !self.err.contains('\x1b'), "{cause:?} in {self:?}");
    }
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// For conditions that nothing announces.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let give_up = Instant::now() + TIMEOUT;
    while !holds() {
        assert!(Instant::now() < give_up, "never happened: {what}");
        std::thread::sleep(GLANCE);
    }
}

/// For input that the game waits for only so long. `attempt` returns whether it has passed, and how
/// long its input took at most. On a busy machine that may be over the game's `patience`, and then a
/// failure proves nothing, so the attempt is made again.
#[track_caller]
pub fn assert_if_in_time(what: &str, patience: Duration, attempt: impl Fn() -> (bool, Duration)) {
    eventually(what, || {
        let (has_passed, time) = attempt();
        assert!(has_passed || time > patience, "{what}: failed, though it took only {time:?}");
        has_passed
    });
}

#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let kill = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status();
    assert!(kill.unwrap().success());
}
