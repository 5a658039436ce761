//! The colour and markings that set one snake apart.

use super::palette::Tone;
use crate::bot::Rival;
use crate::game::{MAX_SNAKES, Seat};
use crate::store::SnakeColor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub seat: Seat,
    /// Whether it is the player's snake, which the ASCII look draws with `@`.
    pub own: bool,
    pub color: SnakeColor,
    /// An index into [`MARKINGS`].
    pub(super) markings: u8,
    pub(super) has_shades: bool,
    pub(super) is_plain: bool,
    pub(super) has_long_bands: bool,
    /// The tones of its head and of the tip of its tail.
    pub head: Tone,
    pub tip: Tone,
}

/// Each pattern repeats along the body, a letter for each segment: d`i`m, `d`ark, `m`id, or `*` for
/// the mark.
const MARKINGS: [&[u8]; MAX_SNAKES] =
    [b"ddddmmmm", b"*mmm", b"*m", b"**mm", b"*m*mmm", b"***mmm", b"*mm", b"**mmmm"];

/// Where coils touch, only bands of clearly different shades show which way each goes.
const BANDS: &[u8] = b"iiiiddddmmmm";
const BANDS_IN_FEW_COLORS: &[u8] = b"mmmm***";

/// Curses sends all of a short snake with each step, so fewer changes of shade save bytes.
const LONG_BANDS: &[u8] = b"ddddddddmmmmmmmm";

/// A rival's own colour, and the index of its markings.
pub(super) fn of_rival(rival: Rival) -> (SnakeColor, u8) {
    match rival {
        Rival::Dozy => (SnakeColor::Teal, 7),
        Rival::Noodle => (SnakeColor::Yellow, 1),
        Rival::Gobble => (SnakeColor::Orange, 3),
        Rival::Prudence => (SnakeColor::Blue, 4),
        Rival::Jitters => (SnakeColor::Pink, 2),
        Rival::Magpie => (SnakeColor::Silver, 5),
        Rival::Fang => (SnakeColor::Violet, 6),
        Rival::Sphinx => (SnakeColor::Yellow, 7),
    }
}

impl Skin {
    /// The tone of the segment that was laid down at this step, so that it keeps its shade as the
    /// snake moves. `side` is the height of a cell in pixels.
    pub fn tone(self, step: i64, side: i32) -> Tone {
        let markings = match (self.markings, side) {
            _ if self.is_plain => return Tone::Mid,
            (0, 1) if self.has_shades => BANDS,
            (0, 1) => BANDS_IN_FEW_COLORS,
            (0, _) if self.has_long_bands => LONG_BANDS,
            (index, _) => MARKINGS[usize::from(index)],
        };
        match markings[step.rem_euclid(markings.len() as i64) as usize] {
            b'i' => Tone::Dim,
            b'd' => Tone::Dark,
            b'm' => Tone::Mid,
            _ => Tone::Mark,
        }
    }

    /// What becomes of a tone when the snake is a ghost, or dead.
    pub fn faded(self, tone: Tone) -> Tone {
        if self.has_shades { tone.darker() } else { Tone::Dim }
    }

    pub fn in_color(self, color: SnakeColor) -> Self {
        Self { color, ..self }
    }

    /// One colour but for the player's head, which takes the fewest bytes to send.
    pub fn plain(self) -> Self {
        let head = if self.own { self.head } else { Tone::Mid };
        Self { is_plain: true, head, tip: Tone::Mid, ..self }
    }

    pub fn unmarked(self) -> Self {
        Self { markings: 0, ..self }
    }

    /// Which of the eight patterns it has.
    pub fn markings(self) -> u8 {
        self.markings
    }

    /// The letter for its body, where there is no colour to tell snakes apart.
    pub fn symbol(self) -> char {
        ['o', '=', '+', '/', '~', '%', '&', '-'][self.symbol_index()]
    }

    /// The letter for its head, where there is no colour to tell snakes apart.
    pub fn head_symbol(self) -> char {
        if self.own { '@' } else { (b'1' + self.symbol_index() as u8).into() }
    }

    /// The seats of an arena share the symbols.
    pub(super) fn symbol_index(self) -> usize {
        self.seat.index() % MAX_SNAKES
    }
}
