//! A program in a pseudo-terminal.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{DOWN, LEFT, RIGHT, Screen, TIMEOUT, UP, eventually};

/// Among a session's variables, it makes a terminal that answers no question.
pub const MUTE: (&str, &str) = ("TERMINAL_ANSWERS", "");

struct Output {
    screen: Screen,
    bytes: Vec<u8>,
    /// When each read came, and its size.
    arrivals: Vec<(Instant, usize)>,
    hanging_up: bool,
}

struct Link {
    master: Box<dyn MasterPty + Send>,
    keys: Arc<Mutex<Box<dyn Write + Send>>>,
}

pub struct Session {
    pub launched: Instant,
    child: Box<dyn Child + Send + Sync>,
    link: Option<Link>,
    output: Arc<(Mutex<Output>, Condvar)>,
    reader: Option<JoinHandle<()>>,
    modes_at_start: String,
}

impl Session {
    /// On an 80×24 xterm, with nothing of our own environment but `PATH`.
    pub fn start(
        program: &str,
        arguments: &[impl AsRef<OsStr>],
        variables: &[(&str, &str)],
    ) -> Self {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(std::env::temp_dir());
        command.env_clear();
        let path = std::env::var("PATH").unwrap();
        let usual =
            [("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("USER", "tester"), ("PATH", &path)];
        for &(name, value) in usual.iter().chain(variables) {
            if value.is_empty() { command.env_remove(name) } else { command.env(name, value) }
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pty.master.get_termios());
        let launched = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        let output = Output {
            screen: Screen::new(80, 24),
            bytes: Vec::new(),
            arrivals: Vec::new(),
            hanging_up: false,
        };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let (mut source, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&output));
        let keys = Arc::new(Mutex::new(pty.master.take_writer().unwrap()));
        let keyboard = Arc::downgrade(&keys);
        let is_mute = variables.contains(&MUTE);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 16_384];
            while let Ok(count @ 1..) = source.read(&mut buffer) {
                let mut output = shared.0.lock().unwrap();
                output.arrivals.push((Instant::now(), count));
                output.screen.feed(&buffer[..count]);
                output.bytes.extend(&buffer[..count]);
                let answers = std::mem::take(&mut output.screen.answers);
                if let Some(keys) = keyboard.upgrade().filter(|_| !is_mute && !answers.is_empty()) {
                    let _ = keys.lock().unwrap().write_all(&answers);
                }
                shared.1.notify_all();
                if output.hanging_up {
                    break;
                }
            }
        });
        let link = Link { keys, master: pty.master };
        Self { launched, child, link: Some(link), output, reader: Some(reader), modes_at_start }
    }

    pub fn process(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.link.as_ref().unwrap().keys.lock().unwrap().write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits until `look` finds something on the screen.
    #[track_caller]
    pub fn find<T>(&self, what: &str, mut look: impl FnMut(&Screen) -> Option<T>) -> T {
        let mut found = None;
        let searching = |output: &mut Output| {
            found = look(&output.screen);
            found.is_none()
        };
        let output = self.output.0.lock().unwrap();
        let shown =
            self.output.1.wait_timeout_while(output, TIMEOUT, searching).unwrap().0.screen.text();
        let Some(found) = found else { panic!("never saw {what} on:\n{shown}") };
        found
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        self.find(what, |screen| holds(screen).then_some(()));
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.has(text))
    }

    /// Moves down a menu to the entry, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, entry: &str) -> &mut Self {
        let marked = |screen: &Screen| {
            let rows = screen.rows();
            let mut listed = rows.iter().map(|row| row.trim_start_matches([' ', '│']));
            // The title has several entries in one row.
            let in_bar = || rows.iter().find(|row| row.contains("Medals"))?.split_once("> ");
            let in_bar = || in_bar()?.1.split("  ").next();
            let found = listed.find(|row| row.starts_with("> ") && !row.contains("Medals  "));
            found.or_else(in_bar).map(String::from)
        };
        // The rest of a row can change while the cursor stays, as the arena's head count does.
        let label = |row: &str| row.split("  ").next().unwrap_or_default().to_owned();
        let mut row = self.expect(entry).find("a cursor", marked);
        while !row.contains(entry) {
            row = self.send(DOWN).find("the cursor move", |screen| {
                marked(screen).filter(|new| label(new) != label(&row))
            });
        }
        // Or the next search could find its words on this screen.
        self.send("\r")
            .until("the choice take effect", |screen| marked(screen).as_ref() != Some(&row))
    }

    /// Of a `snake serve`.
    pub fn listening_address(&self) -> String {
        self.find("the address", |screen| {
            Some(screen.text().split_once("listening on ")?.1.split_once('\n')?.0.trim().into())
        })
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.output.0.lock().unwrap().bytes.clone()
    }

    /// How often the terminal has been asked for the cursor's position.
    pub fn questions(&self) -> usize {
        String::from_utf8_lossy(&self.bytes()).matches("\x1b[6n").count()
    }

    pub fn arrivals_since(&self, time: Instant) -> Vec<(Instant, usize)> {
        let arrivals = &self.output.0.lock().unwrap().arrivals;
        arrivals[arrivals.partition_point(|&(came, _)| came < time)..].into()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.output.0.lock().unwrap().screen.resize(columns, rows);
        let size = PtySize { rows, cols: columns, ..PtySize::default() };
        self.link.as_ref().unwrap().master.resize(size).unwrap();
        self
    }

    /// Takes no more output, like a link that has stalled.
    pub fn stall(&mut self) -> &mut Self {
        let terminal = self.link.as_ref().unwrap().master.tty_name().unwrap();
        let stop = "import os, sys, termios; termios.tcflow(os.open(sys.argv[1], os.O_RDWR | os.O_NOCTTY), termios.TCOOFF)";
        assert!(
            Command::new("python3").args(["-c", stop]).arg(terminal).status().unwrap().success()
        );
        self
    }

    /// Reads nothing until the program has ended, like a link that is clogged for a while.
    pub fn clog_and_terminate(&mut self) -> &mut Self {
        let terminal = self.link.as_ref().unwrap().master.tty_name().unwrap();
        let fill = "import os, select, sys\nfd = os.open(sys.argv[1], os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK)\n\
                    while select.select([], [fd], [], 0.2)[1]: os.write(fd, bytes(256))";
        let output = Arc::clone(&self.output);
        let _reader_is_held_up = output.0.lock().unwrap();
        assert!(
            Command::new("python3").args(["-c", fill]).arg(terminal).status().unwrap().success()
        );
        super::signal(self.process(), "TERM");
        self.exit_code();
        self
    }

    /// Closes our end, as a dropped link does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.output.0.lock().unwrap().hanging_up = true;
        // The redraw wakes the reader, which holds the terminal open too.
        self.send("\x0c").reader.take().unwrap().join().unwrap();
        self.link = None;
        self
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        eventually("the program's end", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_leaves_terminal_as_it_was(&mut self) {
        assert_eq!(self.exit_code(), 0);
        self.until("the shell's screen, cursor and modes", Screen::is_restored);
        let modes = format!("{:?}", self.link.as_ref().unwrap().master.get_termios());
        assert_eq!(modes, self.modes_at_start);
    }

    /// In the ASCII look: reads the screen and steers to food, until the score is `Score: 10`.
    /// A test that is held up may crash the snake, and then tries again.
    pub fn steer_to_food(&mut self) -> &mut Self {
        let mut last_head = None;
        loop {
            let sight = self.find("the snake's next step", |screen| {
                if screen.has("Score: 10") || screen.has("play again") {
                    return Some(Err(screen.has("Score: 10")));
                }
                let (&head, &food) = (screen.cells('@').first()?, screen.cells('O').first()?);
                (Some(head) != last_head)
                    .then(|| Ok((head, food, screen.cells('#'), screen.field())))
            });
            let (head, food, body, field) = match sight {
                Ok(sight) => sight,
                Err(true) => return self,
                Err(false) => {
                    last_head = None;
                    self.send("r").expect("to start");
                    continue;
                }
            };
            let field = field.unwrap();
            let (across, down) = (0..field[0].len() as i32 / 2, 0..field.len() as i32);
            let ways = [(UP, 0, -1), (DOWN, 0, 1), (LEFT, -1, 0), (RIGHT, 1, 0)];
            let (key, _) = (ways
                .map(|(key, dx, dy)| (key, (head.0 + dx, head.1 + dy)))
                .into_iter())
            .filter(|(_, to)| across.contains(&to.0) && down.contains(&to.1) && !body.contains(to))
            .min_by_key(|(_, to)| (to.0 - food.0).abs() + (to.1 - food.1).abs())
            .unwrap();
            last_head = Some(head);
            self.send(key);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
