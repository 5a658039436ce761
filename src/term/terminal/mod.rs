//! The open terminal: its events, and what it is known to do. `drawing` sends it frames.

mod drawing;

use std::env;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
pub use drawing::Wishes;

use super::curses::Curses;
use super::images::{ImageSupport, Pace, Protocol, ShownImages};
use super::{
    Abilities, Answer, Event, Extent, Key, NoImages, Options, Profile, Signal, Waker, program,
    system,
};

/// The terminal is restored when this is dropped, and after a panic.
pub struct Terminal {
    curses: Curses,
    input: system::Input,
    options: Options,
    profile: Profile,
    abilities: Abilities,
    /// Whether the abilities have changed since the last event that told them.
    owes_abilities: bool,
    /// Whether the terminal has yet to be asked what it is, and how wide it draws an emoji.
    owes_profile: bool,
    owes_emoji_width: bool,
    /// Whether the terminal's reports include the mouse; `None` until they are asked for.
    reports_mouse: Option<bool>,
    image_support: ImageSupport,
    images: ShownImages,
    pace: Pace,
    /// Whether a frame has been left out, because the terminal was busy.
    owes_frame: bool,
    /// Whether the round trip is to be measured ahead of the next frame's images.
    owes_round_trip: bool,
    /// Whether [`Event::Frozen`] has been sent since the last answer to a frame.
    is_frozen: bool,
    /// How long the last frame has taken to make.
    frame_work: Duration,
}

impl Terminal {
    pub fn check_present() -> Result<()> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "this needs a terminal, but input or output is redirected (over SSH, use `ssh -t`)"
        );
        Ok(())
    }

    /// Call this before any thread is started, because it may change environment variables.
    pub fn open(options: Options) -> Result<Self> {
        Self::check_present()?;
        program::players_environment();
        let profile = Profile::from_environment(|name| env::var(name).unwrap_or_default());
        let (wide_text, _needed_to_start) = system::prepare()?;
        let input = system::Input::new()?;
        let mut curses = Curses::start(options.color, wide_text);
        curses.follow(&profile);
        if let Some(limit) = options.idle_limit {
            system::stop_after(limit);
        }
        let may_ask = wide_text && system::speaks_ansi();
        let is_visitor = options.idle_limit.is_some();
        let image_support =
            if may_ask { ImageSupport::new(is_visitor) } else { ImageSupport::none() };
        let images = image_support.character_size(None, curses.extent());
        Ok(Self {
            abilities: curses.abilities(&profile, images),
            curses,
            input,
            options,
            profile,
            owes_abilities: false,
            owes_profile: may_ask,
            owes_emoji_width: may_ask,
            reports_mouse: None,
            image_support,
            images: ShownImages::default(),
            pace: Pace::default(),
            owes_frame: false,
            owes_round_trip: false,
            is_frozen: false,
            frame_work: Duration::ZERO,
        })
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub fn extent(&self) -> Extent {
        self.curses.extent()
    }

    pub fn waker(&self) -> Waker {
        self.input.waker()
    }

    /// Whether it was the idle limit that stopped the program.
    pub fn was_left_idle(&self) -> bool {
        system::was_left_idle()
    }

    /// Sleeps until something happens.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Event {
        loop {
            if std::mem::take(&mut self.owes_abilities) {
                return Event::Abilities(self.abilities);
            }
            let deadlines =
                [deadline, self.image_support.deadline(), self.pace.deadline(), self.freezes_at()];
            let signal = self.input.wait(deadlines.into_iter().flatten().min());
            if let Some(event) = self.handle(signal, deadline) {
                return event;
            }
        }
    }

    fn handle(&mut self, signal: Signal, deadline: Option<Instant>) -> Option<Event> {
        match signal {
            Signal::Event(Event::Key(Key::Control('c'))) => Some(Event::Stop),
            Signal::Event(Event::Key(Key::Control('l'))) => {
                self.start_afresh();
                Some(Event::Wake)
            }
            Signal::Event(Event::Key(Key::Control('z'))) | Signal::Suspend => {
                let has_shell = cfg!(unix) && self.options.idle_limit.is_none();
                has_shell.then(|| self.suspend())
            }
            Signal::Event(Event::Wake) => Some(self.notice_silence()),
            Signal::Event(Event::RoundTrip(time)) => {
                self.pace.note_round_trip(time);
                let lag = if self.images.is_empty() { time } else { self.pace.lag(time) };
                Some(Event::RoundTrip(lag))
            }
            Signal::Event(event) => {
                let is_player = matches!(event, Event::Key(_) | Event::Pasted(_) | Event::Mouse(_));
                if is_player && let Some(limit) = self.options.idle_limit {
                    system::stop_after(limit);
                }
                Some(event)
            }
            Signal::Answer(Answer::Frame) => self.note_frame_answered(deadline),
            // xterm keeps only its last few sixels, and cannot repaint a window that was covered.
            Signal::Answer(Answer::HasFocus) => match self.protocol() {
                Some(Protocol::Sixel { .. }) => {
                    self.images.forget();
                    Some(Event::Wake)
                }
                _ => None,
            },
            // Even an answer that changes nothing may call for another question.
            Signal::Answer(answer) => {
                self.learn(answer);
                Some(Event::Wake)
            }
            Signal::Resized => {
                self.start_afresh();
                Some(Event::Interrupted)
            }
        }
    }

    fn suspend(&mut self) -> Event {
        self.input.hand_back();
        self.pace.forget_frames();
        self.image_support.forget_questions();
        self.curses.leave_while(system::suspend);
        if !self.curses.is_active() {
            return Event::Stop;
        }
        self.start_afresh();
        Event::Interrupted
    }

    fn learn(&mut self, answer: Answer) {
        if let Answer::Images(answer) = answer {
            self.image_support.learn(answer);
        }
        self.profile.learn(answer);
        self.curses.follow(&self.profile);
        if answer == Answer::BlockIsWide {
            self.redraw();
        }
        self.review_abilities();
    }

    /// Most answers to a frame need no new one, and so are no event.
    fn note_frame_answered(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let now = Instant::now();
        self.pace.answer(now);
        self.is_frozen = false;
        if self.pace.is_too_slow() {
            self.review_abilities();
        }
        // A frame that was begun now would hold up what is due, which has a frame of its own.
        let is_in_time = deadline.is_none_or(|due| now + self.frame_work < due);
        (self.owes_frame && is_in_time).then_some(Event::Wake)
    }

    /// A screen that nothing is waiting to change does not freeze.
    fn freezes_at(&self) -> Option<Instant> {
        if self.owes_frame && !self.is_frozen { self.pace.freezes_at() } else { None }
    }

    fn notice_silence(&mut self) -> Event {
        let has_passed =
            |deadline: Option<Instant>| deadline.is_some_and(|at| at <= Instant::now());
        if has_passed(self.freezes_at()) {
            self.is_frozen = true;
            return Event::Frozen;
        }
        if has_passed(self.image_support.deadline()) {
            self.image_support.time_out();
            self.review_abilities();
        }
        if has_passed(self.pace.deadline()) {
            self.pace.give_up();
            self.is_frozen = false;
            self.review_abilities();
        }
        Event::Wake
    }

    fn review_abilities(&mut self) {
        let images = match self.pace.is_too_slow() {
            true => Err(NoImages::TooSlow),
            false => self.image_support.character_size(system::character_size(), self.extent()),
        };
        let new = self.curses.abilities(&self.profile, images);
        let old = std::mem::replace(&mut self.abilities, new);
        self.owes_abilities |= new != old;
        if new.colors != old.colors || (new.images != old.images && !self.images.is_empty()) {
            self.redraw();
        }
    }

    /// The protocol in which images are sent, while they may be.
    fn protocol(&self) -> Option<Protocol> {
        let may_send = self.abilities.images.is_ok() && !self.image_support.is_size_in_doubt();
        if may_send { self.image_support.protocol() } else { None }
    }

    /// Resets the size and the modes, since another program may have had the terminal.
    fn start_afresh(&mut self) {
        self.erase_images();
        self.curses.fit();
        self.reports_mouse = None;
        self.image_support.doubt_size();
        self.pace.start_afresh();
        self.review_abilities();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // After a panic the shell has the terminal already, and reading would take it back.
        if self.curses.is_active() {
            self.input.hand_back();
        }
    }
}
