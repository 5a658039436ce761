//! Waits for keys, signals and a deadline at once.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use rustix::stdio::{stdin, stdout};

use super::decoder::{Decoder, ESC, LIKELY_ESCAPE_DELAY};
use super::ncurses::{self, Typed};
use super::outbox::Outbox;
use super::questions::{Question, Questions};
use super::ready::{Ready, is_ready, wait_for};
use super::reports::stop_reports;
use super::sequence::Reply;
use super::signals::{Signals, Waker};
use super::tty;
use crate::term::{Answer, Event, HALF_BLOCK, Signal};

const KEYBOARD: Ready = Ready::ToRead(stdin());
const SCREEN: Ready = Ready::ToWrite(stdout());
/// A flood of input must not keep signals and deadlines waiting.
const MOST_READ_AT_ONCE: usize = 256;
/// A terminal that is ready this many times in a row but gives nothing has hung up. That is the
/// only sign when SIGHUP is ignored or goes to another process. A signal can cause one or two empty
/// reads.
const EMPTY_READS_OF_A_HANG_UP: u8 = 8;
const MOUSE_AT_REST: Duration = Duration::from_secs(1);
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
const WHICH_MODEL: &str = "\x1b[>c";
const HAS_SYNCHRONIZED_OUTPUT: &str = "\x1b[?2026$p";

pub struct Input {
    signals: Signals,
    decoder: Decoder,
    events: VecDeque<Event>,
    answers: VecDeque<Answer>,
    last_byte: Instant,
    last_mouse: Option<Instant>,
    empty_reads: u8,
    /// Curses may have buffered bytes, which waiting on the terminal would not notice.
    curses_may_hold_bytes: bool,
    questions: Questions,
    outbox: Outbox,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            signals: Signals::catch_for_terminal()?,
            decoder: Decoder::default(),
            events: VecDeque::new(),
            answers: VecDeque::new(),
            last_byte: Instant::now(),
            last_mouse: None,
            empty_reads: 0,
            curses_may_hold_bytes: false,
            questions: Questions::default(),
            outbox: Outbox::default(),
        })
    }

    pub fn waker(&self) -> Waker {
        self.signals.waker()
    }

    pub fn has_pending_events(&self) -> bool {
        !self.events.is_empty() || !self.answers.is_empty()
    }

    pub(in crate::term) fn wait(&mut self, deadline: Option<Instant>) -> Signal {
        loop {
            if self.has_hung_up() || self.signals.stop_requested() {
                return Signal::Event(Event::Stop);
            } else if let Some(answer) = self.answers.pop_front() {
                return Signal::Answer(answer);
            } else if let Some(event) = self.events.pop_front() {
                return Signal::Event(event);
            } else if let Some(signal) = self.signals.take() {
                return signal;
            }
            let sequence_deadline = self.sequence_deadline();
            let wake_at = deadline.into_iter().chain(sequence_deadline).min();
            let timeout = wake_at.map(|at| at.saturating_duration_since(Instant::now()));
            let [keyboard, signal] =
                if self.curses_may_hold_bytes { [true, false] } else { self.sleep(timeout) };
            if signal {
                self.signals.drain();
            }
            if keyboard {
                self.read_keys();
            } else if sequence_deadline.is_some_and(|at| at <= Instant::now()) {
                self.decoder.time_out(&mut self.events);
            }
            if !self.has_pending_events() && deadline.is_some_and(|at| at <= Instant::now()) {
                return Signal::Event(Event::Wake);
            }
        }
    }

    /// Returns whether there is input, and whether a signal has come. Images go out meanwhile.
    fn sleep(&mut self, timeout: Option<Duration>) -> [bool; 2] {
        let signals = Ready::ToRead(self.signals.fd());
        if self.outbox.is_empty() {
            return wait_for([KEYBOARD, signals], timeout);
        }
        let [keyboard, signal, screen] = wait_for([KEYBOARD, signals, SCREEN], timeout);
        if screen {
            self.outbox.send_what_fits();
        }
        [keyboard, signal]
    }

    /// Asks which terminal this is, and where a half block leaves its cursor. Every terminal answers
    /// that last question, which shows that no other answer is still to come. Nothing waits for it.
    pub fn ask_for_profile(&mut self) {
        let questions = format!("\x1b[H{WHICH_MODEL}{HAS_SYNCHRONIZED_OUTPUT}");
        self.ask(Question::BlockWidth, &(questions + &width_question(HALF_BLOCK)));
    }

    pub fn measure_emoji(&mut self) {
        self.ask(Question::EmojiWidth, &width_question('🍎'));
    }

    pub fn ask_about_images(&mut self, questions: &str) {
        self.ask(Question::Images, &[questions, WHERE_IS_THE_CURSOR].concat());
    }

    /// Frames may be on their way, but no other such question.
    pub fn measure_ahead_of_images(&mut self) {
        if !self.questions.has(Question::RoundTrip) {
            self.ask(Question::RoundTrip, WHERE_IS_THE_CURSOR);
        }
    }

    /// Nothing else may be written until they are out. Their answer comes as [`Answer::Frame`].
    pub fn send_images(&mut self, mut bytes: Vec<u8>) {
        bytes.extend(WHERE_IS_THE_CURSOR.as_bytes());
        self.questions.add(Question::Frame, Instant::now());
        self.outbox = Outbox::of(bytes);
        self.outbox.send_what_fits();
    }

    pub fn is_sending_images(&self) -> bool {
        !self.outbox.is_empty()
    }

    /// Drops the images that have yet to go out, but not the question after them.
    pub fn cut_images_short(&mut self) {
        self.outbox.cut_short(WHERE_IS_THE_CURSOR);
        self.outbox.send_what_fits();
    }

    /// One question is open at a time, so a terminal that never answers is asked only once.
    pub fn measure_round_trip(&mut self) {
        self.questions.forget_lost(Instant::now());
        // In the middle of a sequence, a question would make an Esc wait for its answer.
        if self.questions.is_empty() && self.decoder.timeout().is_none() {
            self.ask(Question::RoundTrip, WHERE_IS_THE_CURSOR);
        }
    }

    /// Call this before the shell gets the terminal. It reads what is still on its way, which the
    /// shell would take for typing: an answer, the release of a click, or the last of a spinning
    /// wheel.
    pub fn hand_back(&mut self) {
        self.cut_images_short();
        let is_mouse_busy = self.last_mouse.take().is_some_and(|at| at.elapsed() < MOUSE_AT_REST);
        if is_mouse_busy && self.outbox.is_empty() && is_ready(SCREEN, Duration::ZERO) {
            stop_reports();
            // The answer comes after the last report.
            self.ask(Question::RoundTrip, WHERE_IS_THE_CURSOR);
        }
        let Some(give_up) = self.questions.exit_deadline(Instant::now()) else { return };
        while !self.questions.is_empty() && !self.has_hung_up() {
            let Some(time_left) = give_up.checked_duration_since(Instant::now()) else { break };
            let [keyboard, signal] = self.sleep(Some(time_left));
            if signal {
                self.signals.drain();
            }
            if keyboard {
                self.read_keys();
            }
        }
        self.outbox = Outbox::default();
        self.questions.clear();
    }

    fn ask(&mut self, question: Question, text: &str) {
        tty::send(text.as_bytes());
        self.questions.add(question, Instant::now());
    }

    /// When the decoder is to give up on the rest of a sequence.
    fn sequence_deadline(&self) -> Option<Instant> {
        let timeout = self.decoder.timeout()?;
        let usual = self.last_byte + timeout;
        // The first, short timeout after an Esc discards nothing, so it is never extended.
        if timeout == LIKELY_ESCAPE_DELAY {
            return Some(usual);
        }
        let for_answer = self.questions.piece_deadline(self.decoder.is_after_escape());
        Some(for_answer.map_or(usual, |deadline| deadline.max(usual)))
    }

    /// Waits until the terminal takes output. Returns false if the program is told to stop first.
    pub fn wait_for_output(&mut self) -> bool {
        while !self.signals.stop_requested() {
            let watched = [SCREEN, Ready::ToRead(self.signals.fd())];
            match wait_for(watched, None) {
                [true, _] if self.outbox.is_empty() => return true,
                [true, _] => self.outbox.send_what_fits(),
                _ => self.signals.drain(),
            }
        }
        false
    }

    fn has_hung_up(&self) -> bool {
        self.empty_reads >= EMPTY_READS_OF_A_HANG_UP
    }

    fn read_keys(&mut self) {
        let read = std::iter::from_fn(ncurses::read).take(MOST_READ_AT_ONCE);
        let count = read.map(|typed| self.decode(typed)).count();
        self.curses_may_hold_bytes = count == MOST_READ_AT_ONCE;
        if count == 0 {
            self.empty_reads += 1;
        } else {
            self.empty_reads = 0;
            self.last_byte = Instant::now();
        }
    }

    fn decode(&mut self, typed: Typed) {
        let byte = match typed {
            Typed::Key(key) => return self.decoder.feed_key(key, &mut self.events),
            Typed::Byte(byte) => byte,
            Typed::Other => return,
        };
        // Curses does not know its own keys when they come in pieces, such as a VT52's `ESC A`.
        if self.decoder.is_after_escape()
            && let Some(own_key) = ncurses::key_sending(&[ESC, byte])
        {
            return self.decoder.end_with(Some(own_key), &mut self.events);
        }
        match self.decoder.feed(byte, &mut self.events) {
            Some(Reply::Answer(answer)) => self.answers.push_back(answer),
            Some(Reply::Cursor { column }) => {
                let answer = self.questions.answer(column, Instant::now(), &mut self.events);
                self.answers.extend(answer);
            }
            None if matches!(self.events.back(), Some(Event::Mouse(_))) => {
                self.last_mouse = Some(Instant::now());
            }
            None => {}
        }
    }
}

/// Prints a character in the first column, asks where that has left the cursor, and wipes it.
fn width_question(character: char) -> String {
    format!("\x1b[H{character}{WHERE_IS_THE_CURSOR}\r  ")
}
