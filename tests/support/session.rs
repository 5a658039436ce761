//! A program in a pseudo-terminal.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow, tcgetattr};

use super::images::{Images, Protocol};
use super::{DOWN, LEFT, RIGHT, Screen, TIMEOUT, UP, eventually};

/// Among a session's variables, it makes a terminal that answers no question.
pub const MUTE: (&str, &str) = ("TERMINAL_ANSWERS", "");

/// These make one that shows images, in characters of 9 by 18 pixels.
pub const KITTY: (&str, &str) = ("TERMINAL_IMAGES", "kitty");
pub const SIXELS: (&str, &str) = ("TERMINAL_IMAGES", "sixels");

/// How long a program that is hung up on at the end of a test may take, before it is killed.
const LAST_WORDS: Duration = Duration::from_millis(200);

struct Output {
    screen: Screen,
    bytes: Vec<u8>,
    /// When each read came, and its size.
    arrivals: Vec<(Instant, usize)>,
    hanging_up: bool,
    is_mute: bool,
}

pub struct Session {
    pub launched: Instant,
    child: Child,
    /// Our end of the terminal, until we hang up.
    pty: Option<Arc<Pty>>,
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
        let mut command =
            Command::new(program).args(arguments).current_dir(std::env::temp_dir()).env_clear();
        let path = std::env::var("PATH").unwrap();
        let usual = [
            ("TERM", "xterm-256color"),
            ("LANG", "C.UTF-8"),
            ("USER", "tester"),
            ("PATH", &path),
            // So a game neither hosts on this machine's networks nor listens to them.
            ("SNAKE_HOST_ADDRESS", "127.0.0.1:0"),
        ];
        for &(name, value) in usual.iter().chain(variables) {
            command =
                if value.is_empty() { command.env_remove(name) } else { command.env(name, value) };
        }
        let (pty, programs_end) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let modes_at_start = modes_of(&pty);
        let launched = Instant::now();
        let child = command.spawn(programs_end).unwrap();
        let mut screen = Screen::new(80, 24);
        for (variable, protocol) in [(KITTY, Protocol::Kitty), (SIXELS, Protocol::Sixel)] {
            if variables.contains(&variable) {
                screen.images = Some(Images::new(protocol, (9, 18)));
            }
        }
        let output = Output {
            screen,
            bytes: Vec::new(),
            arrivals: Vec::new(),
            hanging_up: false,
            is_mute: variables.contains(&MUTE),
        };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let pty = Arc::new(pty);
        let source = Arc::clone(&pty);
        let shared = Arc::clone(&output);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 16_384];
            let mut source = &*source;
            // A program's last bytes and its end can come together, so a failed read is tried again.
            while let Ok(count @ 1..) =
                source.read(&mut buffer).or_else(|_| source.read(&mut buffer))
            {
                let mut output = shared.0.lock().unwrap();
                output.arrivals.push((Instant::now(), count));
                output.screen.feed(&buffer[..count]);
                output.bytes.extend(&buffer[..count]);
                let answers = std::mem::take(&mut output.screen.answers);
                if !output.is_mute && !answers.is_empty() {
                    let _ = source.write_all(&answers);
                }
                shared.1.notify_all();
                if output.hanging_up {
                    break;
                }
            }
        });
        Self { launched, child, pty: Some(pty), output, reader: Some(reader), modes_at_start }
    }

    pub fn process(&self) -> u32 {
        self.child.id()
    }

    fn pty(&self) -> &Pty {
        self.pty.as_ref().expect("we have not hung up")
    }

    /// The terminal as the program has it.
    fn open_programs_end(&self) -> OwnedFd {
        let path = rustix::pty::ptsname(self.pty(), Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        rustix::fs::open(path, flags, Mode::empty()).unwrap()
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.pty().write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits until the program has read all that was sent.
    #[track_caller]
    pub fn until_read(&mut self) -> &mut Self {
        let terminal = self.open_programs_end();
        eventually("the keys to be read", || {
            // Linux passes keys on lazily, and catches up when it is polled.
            let _ = poll(&mut [PollFd::new(&terminal, PollFlags::IN)], Some(&Timespec::default()));
            // This fails once the program has ended.
            rustix::io::ioctl_fionread(&terminal).unwrap_or(0) == 0
        });
        self
    }

    /// What `look` makes of the screen as it is now.
    pub fn look<T>(&self, look: impl FnOnce(&Screen) -> T) -> T {
        look(&self.output.0.lock().unwrap().screen)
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
    /// Waits until a whole word follows this text.
    pub fn word_after(&self, text: &str) -> String {
        self.find(text, |screen| {
            let screen = screen.text();
            Some(screen.split_once(text)?.1.split_once([' ', '\n'])?.0.to_owned())
        })
    }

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
        self.look(|screen| screen.questions)
    }

    /// Answers no more questions. Returns how many there have been.
    pub fn fall_silent(&mut self) -> usize {
        let mut output = self.output.0.lock().unwrap();
        output.is_mute = true;
        output.screen.questions
    }

    /// From now on the terminal only answers, and keeps no image.
    pub fn stop_decoding(&mut self) -> &mut Self {
        self.output.0.lock().unwrap().screen.images.as_mut().unwrap().decodes = false;
        self
    }

    /// Gives a character this width and height in pixels. The program notices at the next resize.
    pub fn change_font(&mut self, character: (usize, usize)) -> &mut Self {
        self.output.0.lock().unwrap().screen.images.as_mut().unwrap().character = character;
        self
    }

    pub fn arrivals_since(&self, time: Instant) -> Vec<(Instant, usize)> {
        let arrivals = &self.output.0.lock().unwrap().arrivals;
        arrivals[arrivals.partition_point(|&(came, _)| came < time)..].into()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.output.0.lock().unwrap().screen.resize(columns, rows);
        self.pty().resize(Size::new(rows, columns)).unwrap();
        self
    }

    /// Takes no more output, like a link that has stalled.
    pub fn stall(&mut self) -> &mut Self {
        tcflow(self.open_programs_end(), Action::OOff).unwrap();
        self
    }

    /// Reads nothing until the program has ended, like a link that is clogged for a while.
    pub fn clog_and_terminate(&mut self) -> &mut Self {
        let terminal = self.open_programs_end();
        let output = Arc::clone(&self.output);
        let _reader_is_held_up = output.0.lock().unwrap();
        // The system moves bytes between its buffers for a while, which makes room again.
        let settling = Timespec { tv_sec: 0, tv_nsec: 200_000_000 };
        while poll(&mut [PollFd::new(&terminal, PollFlags::OUT)], Some(&settling)) != Ok(0) {
            let _ = rustix::io::write(&terminal, &[0; 256]);
        }
        drop(terminal);
        super::signal(self.process(), "TERM");
        self.exit_code();
        self
    }

    /// Closes our end, as a dropped link does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.output.0.lock().unwrap().hanging_up = true;
        // The redraw wakes the reader, which holds the terminal open too.
        self.send("\x0c").reader.take().unwrap().join().unwrap();
        self.pty = None;
        self
    }

    /// It is 1 if a signal has ended the program.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        eventually("the program's end", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().code().map_or(1, i32::cast_unsigned)
    }

    #[track_caller]
    pub fn assert_leaves_terminal_as_it_was(&mut self) {
        assert_eq!(self.exit_code(), 0);
        self.until("the shell's screen, cursor and modes", Screen::is_restored);
        assert_eq!(modes_of(self.pty()), self.modes_at_start);
    }

    /// Plays a game of [`super::LONG_SNAKE`].
    #[track_caller]
    pub fn assert_never_scrolls_the_field(&mut self) {
        self.expect("to start").send(UP).expect("GAME OVER");
        let sent = String::from_utf8_lossy(&self.bytes()).into_owned();
        let sequences = sent.split("\x1b[");
        let ends = sequences.filter_map(|it| it.chars().find(char::is_ascii_alphabetic));
        assert_eq!(ends.filter(|&end| "rLMST".contains(end)).collect::<String>(), "");
    }

    /// After [`super::Home::start_then_count_a_line`]: whether the shell gets only what is typed now.
    #[track_caller]
    pub fn has_left_nothing_for_the_shell(&mut self) -> bool {
        self.expect("over").send("typed\r").expect(" bytes.");
        self.find("the count", |screen| Some(screen.has("\n5 bytes.")))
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
                let &head = screen.cells('@').first()?;
                let &food = screen.cells('O').first()?;
                if Some(head) == last_head {
                    return None;
                }
                Some(Ok((head, food, screen.cells('#'), screen.inside_border()?)))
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
            let across = 0..field[0].len() as i32 / 2;
            let down = 0..field.len() as i32;
            let ways = [(UP, 0, -1), (DOWN, 0, 1), (LEFT, -1, 0), (RIGHT, 1, 0)];
            let is_free = |to: &(i32, i32)| {
                across.contains(&to.0) && down.contains(&to.1) && !body.contains(to)
            };
            let steps = ways.map(|(key, dx, dy)| (key, (head.0 + dx, head.1 + dy)));
            let free = steps.into_iter().filter(|(_, to)| is_free(to));
            let (key, _) =
                free.min_by_key(|(_, to)| (to.0 - food.0).abs() + (to.1 - food.1).abs()).unwrap();
            last_head = Some(head);
            self.send(key);
        }
    }
}

fn modes_of(pty: &Pty) -> String {
    format!("{:?}", tcgetattr(pty))
}

impl Drop for Session {
    fn drop(&mut self) {
        let is_running = |child: &mut Child| child.try_wait().is_ok_and(|status| status.is_none());
        if is_running(&mut self.child) {
            let _ = kill_process(Pid::from_child(&self.child), Signal::HUP);
            let give_up = Instant::now() + LAST_WORDS;
            while is_running(&mut self.child) && Instant::now() < give_up {
                thread::sleep(super::GLANCE);
            }
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
