//! Waits for keys, signals and a deadline in one `poll`.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::decoder::Decoder;
use super::signals::{Signals, Waker};
use super::tty;
use crate::term::{Event, HALF_BLOCK, Key, Signal};

/// The pieces of one key may be 200 ms apart on a bad link; the rest is margin.
const PIECE_PATIENCE: Duration = Duration::from_millis(300);
/// On a good link they come together, so by now a lone Esc is very likely the key.
const LIKELY_ESCAPE_DELAY: Duration = Duration::from_millis(20);
/// How long after a question the terminal is not yet handed back without its answer.
const ANSWER_PATIENCE: Duration = Duration::from_millis(500);

pub struct Input {
    signals: Signals,
    decoder: Decoder,
    keys: VecDeque<Key>,
    last_byte: Instant,
    escape_reported: bool,
    hung_up: bool,
    /// When the terminal was asked for the cursor's position, until it answers.
    asked: Option<Instant>,
    /// What the bytes have told besides keys.
    news: VecDeque<Event>,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            signals: Signals::catch_for_terminal()?,
            decoder: Decoder::default(),
            keys: VecDeque::new(),
            last_byte: Instant::now(),
            escape_reported: false,
            hung_up: false,
            asked: None,
            news: VecDeque::new(),
        })
    }

    pub fn waker(&self) -> Waker {
        self.signals.waker()
    }

    pub fn has_pending_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    pub(in crate::term) fn wait(&mut self, deadline: Option<Instant>) -> Signal {
        loop {
            if self.hung_up || self.signals.stop_requested() {
                return Signal::Event(Event::Stop);
            } else if let Some(event) = self.news.pop_front() {
                return Signal::Event(event);
            } else if let Some(key) = self.keys.pop_front() {
                return Signal::Event(Event::Key(key));
            } else if let Some(signal) = self.signals.take() {
                return signal;
            }
            let wake_at = deadline.into_iter().chain(self.decoder_deadline()).min();
            let timeout = wake_at.map(|at| at.saturating_duration_since(Instant::now()));
            let watched = [(libc::STDIN_FILENO, libc::POLLIN), (self.signals.fd(), libc::POLLIN)];
            let [keyboard, signal] = tty::poll(watched, timeout);
            if signal {
                self.signals.drain();
            }
            if keyboard {
                self.read_keys();
            } else if self.decoder_deadline().is_some_and(|at| at <= Instant::now()) {
                if self.has_unreported_escape() {
                    self.escape_reported = true;
                    return Signal::Event(Event::EscapeLikely);
                }
                self.keys.extend(self.decoder.give_up());
                self.escape_reported = false;
            }
            if self.keys.is_empty() && deadline.is_some_and(|at| at <= Instant::now()) {
                return Signal::Event(Event::Wake);
            }
        }
    }

    /// Prints a half block and asks where that has left the cursor. Nothing waits for the answer.
    pub fn measure_block(&mut self) {
        let mut output = io::stdout();
        let sent = write!(output, "\x1b[H{HALF_BLOCK}\x1b[6n\r  ").and_then(|()| output.flush());
        self.asked = sent.ok().map(|()| Instant::now());
    }

    /// Call before the shell gets the terminal, or it would take a late answer for typing.
    pub fn await_answer(&mut self) {
        while let Some(asked) = self.asked.filter(|_| !self.hung_up) {
            let Some(time_left) = ANSWER_PATIENCE.checked_sub(asked.elapsed()) else { return };
            if tty::poll([(libc::STDIN_FILENO, libc::POLLIN)], Some(time_left)) == [true] {
                self.read_keys();
            }
        }
    }

    /// False if the program is told to stop first.
    pub fn wait_for_output(&mut self) -> bool {
        while !self.signals.stop_requested() {
            let watched = [(libc::STDOUT_FILENO, libc::POLLOUT), (self.signals.fd(), libc::POLLIN)];
            if tty::poll(watched, None)[0] {
                return true;
            }
            self.signals.drain();
        }
        false
    }

    fn has_unreported_escape(&self) -> bool {
        self.decoder == Decoder::AfterEscape && !self.escape_reported
    }

    fn decoder_deadline(&self) -> Option<Instant> {
        let patience =
            if self.has_unreported_escape() { LIKELY_ESCAPE_DELAY } else { PIECE_PATIENCE };
        (self.decoder != Decoder::Idle).then(|| self.last_byte + patience)
    }

    fn read_keys(&mut self) {
        let mut bytes = [0; 256];
        match tty::read(&mut bytes) {
            Ok(count @ 1..) => {
                for &byte in &bytes[..count] {
                    let column = self.decoder.feed(byte, &mut self.keys);
                    if column.is_some() && self.asked.take().is_some() && column == Some(3) {
                        self.news.push_back(Event::WideBlocks);
                    }
                }
                if self.escape_reported && self.keys.is_empty() {
                    self.news.push_back(Event::EscapeRefuted);
                }
                (self.last_byte, self.escape_reported) = (Instant::now(), false);
            }
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock
                ) => {}
            // This is how a hang-up shows when SIGHUP is ignored or goes to another process.
            Ok(0) | Err(_) => self.hung_up = true,
        }
    }
}
