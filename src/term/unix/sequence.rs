//! What a terminal means by a sequence that begins `ESC [` or `ESC O`.

use super::key_report::KeyReport;
use crate::term::images::ImageAnswer;
use crate::term::{Answer, CharacterSize, Event, Key, Mouse};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sequence {
    /// It began `ESC O`.
    is_keypad: bool,
    /// What came after `ESC [`: `<` for the mouse, and `>` or `?` for an answer.
    marker: Option<u8>,
    /// The first three parameters, each with its first three parts, and the number that is being read.
    parameters: [[u32; 3]; 3],
    latest: u32,
    /// How many `;` there have been, and how many `:` since the last of them.
    separators: u8,
    colons: u8,
    /// Whether [`SIXELS`] was among the numbers between the first and the latest.
    lists_sixels: bool,
}

pub enum Meaning {
    /// `None` is a key that we have no use for.
    Key(Option<Key>),
    Reply(Reply),
    /// A report of the mouse or the focus. `None` is one that we have no use for.
    Report(Option<Event>),
    /// Three more bytes follow, for [`mouse_event`].
    OldMouse,
    PasteBegins,
    PasteEnds,
}

/// What the terminal says to a question of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The cursor's position, counted from 1.
    Cursor {
        column: u16,
    },
    Answer(Answer),
}

const SYNCHRONIZED_OUTPUT: u16 = 2026;
/// Among the primary device attributes.
const SIXELS: u32 = 4;
/// The first parameter of a key under `modifyOtherKeys`.
const MODIFIED_KEY: u16 = 27;
/// After the modifiers, in kitty's keyboard protocol.
const RELEASED: u32 = 3;

impl Sequence {
    /// `opening` is the byte after the Esc.
    pub fn after(opening: u8) -> Self {
        Self { is_keypad: opening == b'O', ..Self::default() }
    }

    pub fn is_empty(self) -> bool {
        self.numbers()[0] == 0 && self.separators == 0
    }

    pub fn is_answer(self) -> bool {
        matches!(self.marker, Some(b'>' | b'?'))
    }

    /// Adds one more byte of the parameters.
    pub fn with(mut self, byte: u8) -> Self {
        match byte {
            b'0'..=b'9' => {
                self.latest = self.latest.saturating_mul(10).saturating_add((byte - b'0').into());
                if let Some(parts) = self.parameters.get_mut(usize::from(self.separators))
                    && let Some(part) = parts.get_mut(usize::from(self.colons))
                {
                    *part = self.latest;
                }
            }
            b'<' | b'>' | b'?' => self.marker = Some(byte),
            b';' => {
                self.lists_sixels = self.has_sixels();
                self.separators = self.separators.saturating_add(1);
                self.colons = 0;
                self.latest = 0;
            }
            b':' => {
                self.colons = self.colons.saturating_add(1);
                self.latest = 0;
            }
            _ => {}
        }
        self
    }

    /// The first part of each parameter.
    fn numbers(self) -> [u16; 3] {
        self.parameters.map(|[first, ..]| first.try_into().unwrap_or(u16::MAX))
    }

    fn has_sixels(self) -> bool {
        self.lists_sixels || (self.separators > 0 && self.latest == SIXELS)
    }

    pub fn end(self, last: u8) -> Meaning {
        let is_mouse = self.marker == Some(b'<');
        match (last, self.is_keypad, self.separators) {
            (b'R', false, 1) => Meaning::Reply(Reply::Cursor { column: self.numbers()[1] }),
            (b't', false, 2) if self.numbers()[0] == 6 => {
                let [_, height, width] = self.numbers();
                let size = ImageAnswer::Size(CharacterSize { width, height });
                Meaning::Reply(Reply::Answer(Answer::Images(size)))
            }
            _ if self.is_answer() => match self.answer(last) {
                Some(answer) => Meaning::Reply(Reply::Answer(answer)),
                None => Meaning::Report(None),
            },
            (b'M', false, 2) if is_mouse => Meaning::Report(mouse_event(self.numbers())),
            (b'm', false, 2) if is_mouse => Meaning::Report(Some(Event::Mouse(Mouse::Release))),
            (b'M', false, 0) if self.is_empty() => Meaning::OldMouse,
            (b'~', false, 0) if self.latest == 200 => Meaning::PasteBegins,
            (b'~', false, 0) if self.latest == 201 => Meaning::PasteEnds,
            (b'O', false, 0) => Meaning::Report(Some(Event::FocusLost)),
            (b'I', false, _) => Meaning::Reply(Reply::Answer(Answer::HasFocus)),
            (b'm', false, _) => Meaning::Report(None),
            _ => Meaning::Key(self.key(last)),
        }
    }

    fn answer(self, last: u8) -> Option<Answer> {
        match (self.marker?, self.numbers(), last) {
            (b'>', [model, version, _], b'c') => Some(Answer::Model { model, version }),
            // A mode that the terminal has is either on or off.
            (b'?', [SYNCHRONIZED_OUTPUT, 1 | 2, _], b'y') => Some(Answer::Synchronizes),
            (b'?', _, b'c') if self.has_sixels() => Some(Answer::Images(ImageAnswer::Sixels)),
            (b'?', [1, 0, colors], b'S') => Some(Answer::Images(ImageAnswer::SixelColors(colors))),
            _ => None,
        }
    }

    /// An arrow steers with Shift or Ctrl held too.
    fn key(self, last: u8) -> Option<Key> {
        let [[code, shifted_code, us_code], [modifiers, event, _], [third, ..]] = self.parameters;
        Some(match (last, self.numbers()[0]) {
            _ if event == RELEASED => return None,
            (b'u', _) if !self.is_keypad => {
                KeyReport { code, shifted_code, us_code, modifiers, text: third }.key()?
            }
            (b'~', MODIFIED_KEY) => {
                KeyReport { code: third, modifiers, text: third, ..KeyReport::default() }.key()?
            }
            (b'A' | b'a', _) => Key::Up,
            (b'B' | b'b', _) => Key::Down,
            (b'C' | b'c', _) => Key::Right,
            (b'D' | b'd', _) => Key::Left,
            (b'H', _) | (b'~', 1 | 7) => Key::Home,
            (b'F', _) | (b'~', 4 | 8) => Key::End,
            (b'~', 3) => Key::Delete,
            _ if !self.is_keypad => return None,
            (b'M', _) => Key::Enter,
            // PuTTY's two stand where a VT100 has its comma and PF4. So xterm's F4 is a minus too.
            (b'l', _) => Key::Char('+'),
            (b'S', 0) => Key::Char('-'),
            (b'j'..=b'y', _) => Key::Char((last - b'j' + b'*').into()),
            _ => return None,
        })
    }
}

/// The column and the row count from 1.
pub fn mouse_event([button, column, row]: [u16; 3]) -> Option<Event> {
    const SHIFT_ALT_CTRL: u16 = 4 | 8 | 16;
    let (column, row) = (i32::from(column) - 1, i32::from(row) - 1);
    Some(Event::Mouse(match button & !SHIFT_ALT_CTRL {
        0 => Mouse::Click { column, row },
        3 => Mouse::Release,
        32 => Mouse::Drag { column, row },
        64 => Mouse::WheelUp,
        65 => Mouse::WheelDown,
        _ => return None,
    }))
}
