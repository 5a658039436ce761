//! Waits for keys, signals and a deadline in one `poll`.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use super::decoder::Decoder;
use super::signals::{Signals, Waker};
use super::tty;
use crate::term::{Event, Key, Signal};

/// The pieces of one key may be 200 ms apart on a bad link; the rest is margin.
const PIECE_PATIENCE: Duration = Duration::from_millis(300);
/// On a good link they come together, so by now a lone Esc is very likely the key.
const ESCAPE_HUNCH: Duration = Duration::from_millis(20);

pub struct Input {
    signals: Signals,
    decoder: Decoder,
    keys: VecDeque<Key>,
    last_byte: Instant,
    hunch_told: bool,
    hung_up: bool,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            signals: Signals::catch_for_terminal()?,
            decoder: Decoder::default(),
            keys: VecDeque::new(),
            last_byte: Instant::now(),
            hunch_told: false,
            hung_up: false,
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
                if self.awaits_hunch() {
                    self.hunch_told = true;
                    return Signal::Event(Event::EscapeLikely);
                }
                self.keys.extend(self.decoder.give_up());
            }
            if self.keys.is_empty() && deadline.is_some_and(|at| at <= Instant::now()) {
                return Signal::Event(Event::Wake);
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

    fn awaits_hunch(&self) -> bool {
        self.decoder == Decoder::AfterEscape && !self.hunch_told
    }

    fn decoder_deadline(&self) -> Option<Instant> {
        let patience = if self.awaits_hunch() { ESCAPE_HUNCH } else { PIECE_PATIENCE };
        (self.decoder != Decoder::Idle).then(|| self.last_byte + patience)
    }

    fn read_keys(&mut self) {
        let mut bytes = [0; 256];
        match tty::read(&mut bytes) {
            Ok(count @ 1..) => {
                bytes[..count].iter().for_each(|&byte| self.decoder.feed(byte, &mut self.keys));
                (self.last_byte, self.hunch_told) = (Instant::now(), false);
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
