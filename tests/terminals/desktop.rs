//! The game in a real terminal, on an X server of its own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Child, Command, Stdio};

use crate::support::images::{Images, Picture, Protocol, Rgb, are_alike};
use crate::support::{Home, SNAKE, Screen, eventually, signal};

const SIZE: (usize, usize) = (80, 24);

pub struct Desktop {
    pub home: Home,
    display: String,
    window: String,
    /// The X server, then the terminal.
    processes: Vec<Child>,
}

impl Desktop {
    /// `terminal` is a command that takes `-e`, perhaps after variables to set.
    pub fn start(terminal: &str, line: &str) -> Self {
        Self::start_shell(terminal, |home| {
            format!("exec {SNAKE} {}", home.arguments(line).join(" "))
        })
    }

    /// Runs a line of shell.
    pub fn start_shell(terminal: &str, shell: impl FnOnce(&Home) -> String) -> Self {
        let home = Home::new();
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1200x800x24 -fbdir".split(' '))
            .arg(home.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("run this through `make test-terminals`");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, window) = (format!(":{number}"), String::new());
        let mut desktop = Self { home, display, window, processes: vec![server] };

        // `script` keeps a copy of all that the terminal is sent, so that we can wait for it.
        // `setpriv` ends it with the terminal, which it may otherwise outlive.
        let game = shell(&desktop.home);
        let mut command =
            desktop.command(&format!("env {terminal} -e setpriv --pdeathsig KILL script -qfc"));
        let terminal = command.arg(game).arg(desktop.home.write("sent", "")).spawn().unwrap();
        let search = format!("xdotool search --onlyvisible --pid {}", terminal.id());
        desktop.processes.push(terminal);
        eventually("a window", || {
            desktop.window = desktop.run(&search).lines().last().unwrap_or_default().into();
            !desktop.window.is_empty()
        });
        desktop.run(&format!("xdotool windowfocus --sync {}", desktop.window));
        desktop
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path(""))
            .env("NO_AT_BRIDGE", "1");
        command
    }

    pub fn run(&self, line: &str) -> String {
        String::from_utf8(self.command(line).output().unwrap().stdout).unwrap()
    }

    /// By X's names or key codes.
    pub fn press(&self, keys: &str) -> &Self {
        self.run(&format!("xdotool key {keys}"));
        self
    }

    /// Buttons 4 and 5 are the wheel.
    #[track_caller]
    pub fn click(&self, text: &str, button: u8) -> &Self {
        let (column, row) = self.find(text, |screen| screen.place_of(text));
        let (xs, ys) = self.pixels_of(column..column + text.len(), row);
        let (x, y) = (xs.start.midpoint(xs.end), ys.start.midpoint(ys.end));
        self.run(&format!("xdotool mousemove {x} {y} click {button}"));
        self
    }

    pub fn take_the_focus_away(&self) -> &Self {
        self.run("xdotool mousemove 1199 799 search --maxdepth 0 --name ^$ windowfocus");
        self
    }

    pub fn give_the_focus_back(&self) -> &Self {
        self.run(&format!("xdotool windowfocus --sync {}", self.window));
        self
    }

    fn screen(&self) -> Screen {
        let mut screen = Screen::new(SIZE.0 as u16, SIZE.1 as u16);
        screen.feed(&fs::read(self.home.path("sent")).unwrap());
        screen
    }

    /// The screen with its images, as a terminal with this protocol should show it.
    pub fn screen_with(&self, protocol: Protocol) -> Screen {
        let (width, height) = self.window_size();
        let mut screen = Screen::new(SIZE.0 as u16, SIZE.1 as u16);
        screen.images = Some(Images::new(protocol, (width / SIZE.0, height / SIZE.1)));
        screen.feed(&fs::read(self.home.path("sent")).unwrap());
        screen
    }

    #[track_caller]
    pub fn find<T>(&self, what: &str, look: impl Fn(&Screen) -> Option<T>) -> T {
        let mut found = None;
        eventually(what, || {
            found = look(&self.screen());
            found.is_some()
        });
        found.unwrap()
    }

    #[track_caller]
    pub fn expect(&self, text: &str) -> &Self {
        self.find(text, |screen| screen.has(text).then_some(self))
    }

    /// Whether the terminal has drawn an unbroken line through these characters.
    pub fn shows_line(&self, columns: Range<usize>, row: usize) -> bool {
        let screenshot = self.screenshot();
        let (xs, mut ys) = self.pixels_of(columns, row);
        let paper = screenshot[ys.start][20];
        ys.any(|y| xs.clone().all(|x| screenshot[y][x] != paper))
    }

    /// Line by line.
    pub fn screenshot(&self) -> Vec<Vec<Rgb>> {
        // An XWD file: a header of big-endian numbers, a colour map, and the pixels.
        let image = fs::read(self.home.path("Xvfb_screen0")).unwrap();
        let number = |at: usize| u32::from_be_bytes(image[at..at + 4].try_into().unwrap()) as usize;
        let (start, line_bytes) = (number(0) + 12 * number(76), number(48));
        let line = |bytes: &[u8]| {
            bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
        };
        image[start..].chunks(line_bytes).map(line).collect()
    }

    /// Whether the terminal shows these pixels. Its window must have no margin.
    pub fn shows_picture(&self, picture: &Picture) -> bool {
        let (width, height) = self.window_size();
        let (width, height) = (width / SIZE.0, height / SIZE.1);
        let screenshot = self.screenshot();
        picture.iter().all(|(&(column, row), pixels)| {
            let shown = |index: usize| {
                screenshot[row * height + index / width][column * width + index % width]
            };
            pixels.iter().enumerate().all(|(index, &pixel)| are_alike(pixel, shown(index)))
        })
    }

    /// The window is at the top left, and its margin of a pixel or two does no harm.
    fn pixels_of(&self, columns: Range<usize>, row: usize) -> (Range<usize>, Range<usize>) {
        let (width, height) = self.window_size();
        let (x, y) = (|column| column * width / SIZE.0, |row| row * height / SIZE.1);
        (x(columns.start)..x(columns.end), y(row)..y(row + 1))
    }

    fn window_size(&self) -> (usize, usize) {
        let geometry = self.run(&format!("xdotool getwindowgeometry --shell {}", self.window));
        let side = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        (side("WIDTH=").unwrap(), side("HEIGHT=").unwrap())
    }

    #[track_caller]
    pub fn await_exit(&mut self) {
        eventually("the terminal to close", || self.processes[1].try_wait().unwrap().is_some());
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if std::thread::panicking() && self.processes.len() > 1 {
            eprintln!("{}", self.screen().text());
        }
        for process in self.processes.iter_mut().rev() {
            if process.try_wait().is_ok_and(|status| status.is_none()) {
                // Not killed, so that the server removes its socket.
                signal(process.id(), "TERM");
                let _ = process.wait();
            }
        }
    }
}
