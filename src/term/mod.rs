//! The terminal and the operating system: frames go out, events come in. This is the only
//! place that knows pancurses, signals or `unsafe`.
#![allow(unsafe_code)]

mod curses;
mod frame;
mod glyph;
mod images;
mod key;
mod pairs;
mod profile;
mod program;
mod right_to_left;
mod shown;
mod style;
mod terminal;
#[cfg(test)]
mod testing;

#[cfg(unix)]
mod unix;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
mod windows;
use std::time::Duration;

pub use frame::{Extent, Frame, HALF_BLOCK};
pub use images::{CharacterSize, Image, Layer, NoImages, Rgb};
pub use key::{Key, Mouse};
pub use profile::Font;
use profile::{Answer, Profile};
pub use program::launch;
pub use style::{Color, Hue, Style};
#[cfg(all(unix, any(test, feature = "internals")))]
pub use system::Decoder;
pub use system::{Waker, allow_many_sockets, on_stop_request, system_language};
pub use terminal::{Terminal, Wishes};
#[cfg(windows)]
use windows as system;

/// Between these, the terminal holds back what it is sent, and then shows it at once.
const BEGIN_UPDATE: &str = "\x1b[?2026h";
const END_UPDATE: &str = "\x1b[?2026l";

/// Call this first of all.
pub fn prepare_process() {
    #[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
    system::name_service::limit_name_service();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// One character of pasted text. It is never a control character.
    #[cfg_attr(windows, allow(dead_code))]
    Pasted(char),
    Mouse(Mouse),
    FocusLost,
    /// The terminal has been busy with one frame for so long that the player sees no game.
    Frozen,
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
    /// The size of a character, if a frame may have images.
    pub images: Result<CharacterSize, NoImages>,
    /// tmux, screen or Zellij stands between us and the real terminal.
    pub is_multiplexed: bool,
    /// It keeps the memory of an image that has been replaced, as iTerm2 does.
    pub hoards_images: bool,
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
