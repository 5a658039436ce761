//! The terminal and the operating system: frames go out, events come in. This is the only
//! place that knows pancurses, signals or `unsafe`.
#![allow(unsafe_code)]

mod curses;
mod frame;
mod glyph;
mod key;
mod pairs;
mod profile;
mod program;
mod right_to_left;
mod shown;
mod style;
#[cfg(test)]
mod testing;

#[cfg(unix)]
mod unix;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
mod windows;
use std::env;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use curses::Curses;
pub use frame::{Extent, Frame, HALF_BLOCK};
pub use key::{Key, Mouse};
pub use profile::Font;
use profile::{Answer, Profile};
pub use program::launch;
pub use style::{Color, Hue, Style};
#[cfg(all(unix, any(test, feature = "internals")))]
pub use system::Decoder;
pub use system::{Waker, allow_many_sockets, on_stop_request, system_language};
#[cfg(windows)]
use windows as system;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    FocusLost,
    /// An Esc byte has come with nothing after it yet. It may be the Esc key, or the start of an
    /// arrow.
    #[cfg_attr(windows, allow(dead_code))]
    EscapeLikely,
    /// That Esc byte has turned out to begin a sequence.
    #[cfg_attr(windows, allow(dead_code))]
    EscapeCancelled,
    /// An answer from the terminal has changed what it is known to draw.
    Abilities(Abilities),
    /// The terminal took this long to answer a question.
    #[cfg_attr(windows, allow(dead_code))]
    RoundTrip(Duration),
    /// The terminal changed its size, or the program was suspended and is back.
    Interrupted,
    /// A signal, a hang-up or a closed console: save and leave.
    Stop,
    /// The deadline has come, or a [`Waker`] was called.
    Wake,
}

#[derive(Clone, Copy)]
pub struct Options {
    pub color: bool,
    /// For an arcade's visitor. This long without a key gives [`Event::Stop`], and Ctrl-Z does
    /// nothing, since there is no shell to go back to. Unix only.
    pub idle_limit: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColorDepth {
    None,
    Eight,
    Sixteen,
    /// xterm's 256.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub colors: ColorDepth,
    pub font: Font,
    /// Whether double-width text such as Hangul can be drawn.
    pub wide_text: bool,
    /// Whether [`HALF_BLOCK`] can be drawn at all.
    pub half_blocks: bool,
    /// Whether it is known to take two columns, as on some Korean and Japanese terminals.
    pub wide_blocks: bool,
    /// Backspace and Left both send Ctrl-H, as on a Wyse 50, and it arrives as [`Key::Left`].
    pub backspace_is_left: bool,
}

/// The terminal is restored when this is dropped, and after a panic.
pub struct Terminal {
    curses: Curses,
    input: system::Input,
    options: Options,
    profile: Profile,
    /// Whether the terminal has yet to be asked what it is, and how wide it draws an emoji.
    owes_profile: bool,
    owes_emoji_width: bool,
    /// Whether the terminal's reports include the mouse; `None` until they are asked for.
    reports_mouse: Option<bool>,
}

/// What the system layer reports.
enum Signal {
    Event(Event),
    #[cfg_attr(windows, allow(dead_code))]
    Answer(Answer),
    Resized,
    #[cfg_attr(windows, allow(dead_code))]
    Suspend,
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
            system::disable_suspend_key();
            system::stop_after(limit);
        }
        let may_ask = wide_text && system::speaks_ansi();
        Ok(Self {
            curses,
            input,
            options,
            profile,
            owes_profile: may_ask,
            owes_emoji_width: may_ask,
            reports_mouse: None,
        })
    }

    pub fn abilities(&self) -> Abilities {
        self.curses.abilities(&self.profile)
    }

    pub fn extent(&self) -> Extent {
        self.curses.extent()
    }

    pub fn waker(&self) -> Waker {
        self.input.waker()
    }

    /// Blocks while the link is stalled, so the game waits for its player.
    pub fn draw(&mut self, frame: &Frame, wants_mouse: bool) {
        if !self.input.wait_for_output() {
            return;
        }
        if self.reports_mouse.replace(wants_mouse) != Some(wants_mouse) {
            system::start_reports(wants_mouse);
        }
        self.ask_what_is_due(frame);
        self.curses.draw(frame);
    }

    /// The terminal is asked nothing until its answers can make a difference. Some terminals print
    /// a part of a question, so the frame after one is drawn from scratch.
    fn ask_what_is_due(&mut self, frame: &Frame) {
        let has_blocks = || frame.glyphs.iter().any(|glyph| glyph.is_block());
        let is_painted = || frame.glyphs.iter().any(|glyph| glyph.is_block() || glyph.is_ground());
        if self.owes_profile && is_painted() {
            self.owes_profile = false;
            self.input.ask_for_profile();
            self.curses.redraw();
        }
        if self.owes_emoji_width && self.profile.may_draw_emoji() && has_blocks() {
            self.owes_emoji_width = false;
            self.input.measure_emoji();
            self.curses.redraw();
        }
    }

    /// Returns the new abilities, if the answer has changed them.
    fn learn(&mut self, answer: Answer) -> Option<Abilities> {
        let before = self.abilities();
        self.profile.learn(answer);
        self.curses.follow(&self.profile);
        if answer == Answer::BlockIsWide {
            self.curses.redraw();
        }
        let after = self.abilities();
        (after != before).then_some(after)
    }

    /// Call this after a frame, so that on a slow link the question waits behind it as the player
    /// does.
    pub fn measure_round_trip(&mut self) {
        if system::speaks_ansi() && self.input.wait_for_output() {
            self.input.measure_round_trip();
        }
    }

    pub fn bell(&self) {
        pancurses::beep();
    }

    /// Whether [`Self::wait`] has an event at hand.
    pub fn has_pending_events(&self) -> bool {
        self.input.has_pending_events()
    }

    /// Whether it was the idle limit that stopped the program.
    pub fn was_left_idle(&self) -> bool {
        system::was_left_idle()
    }

    /// Sleeps until something happens.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Event {
        loop {
            match self.input.wait(deadline) {
                Signal::Event(Event::Key(Key::Control('c'))) => return Event::Stop,
                Signal::Event(Event::Key(Key::Control('l'))) => {
                    self.start_afresh();
                    return Event::Wake;
                }
                // Even an answer that changes nothing may call for another question.
                Signal::Answer(answer) => {
                    return self.learn(answer).map_or(Event::Wake, Event::Abilities);
                }
                Signal::Event(event) => {
                    let is_player = matches!(event, Event::Key(_) | Event::Mouse(_));
                    if is_player && let Some(limit) = self.options.idle_limit {
                        system::stop_after(limit);
                    }
                    return event;
                }
                Signal::Suspend if self.options.idle_limit.is_some() => continue,
                Signal::Suspend => {
                    self.input.hand_back();
                    self.curses.leave_while(system::suspend);
                    if !self.curses.is_active() {
                        return Event::Stop;
                    }
                }
                Signal::Resized => {}
            }
            self.start_afresh();
            return Event::Interrupted;
        }
    }

    /// Resets the size and the modes, since another program may have had the terminal.
    fn start_afresh(&mut self) {
        self.curses.fit();
        self.reports_mouse = None;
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
