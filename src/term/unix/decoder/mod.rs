//! Decodes what curses lets through: text, keys in a form that terminfo does not list, keys that
//! came in pieces, and the terminal's answers.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::sequence::{Meaning, Reply, Sequence, mouse_event};
use crate::term::images::ImageAnswer;
use crate::term::{Answer, Event, Key};

pub const ESC: u8 = 0x1b;
/// The pieces of one key may be 200 ms apart on a bad link; the rest is margin.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(300);
/// On a good link they come together, so by now a lone Esc is very likely the key.
pub const LIKELY_ESCAPE_DELAY: Duration = Duration::from_millis(20);
/// After a silence this long, the end of a paste is taken to be lost.
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Decoder {
    state: State,
    /// An Esc came just before the one that began `state`. Before an arrow it means Alt.
    holds_escape: bool,
    is_in_paste: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Escape,
    /// Still nothing after [`LIKELY_ESCAPE_DELAY`].
    LikelyEscape,
    Sequence(Sequence),
    /// After `ESC [ [`, which the Linux console sends for F1 to F5.
    FunctionKey,
    /// After `ESC [ M`: the button, the column and the row follow, each as a byte 32 too high.
    OldMouse {
        numbers: [u16; 3],
        length: usize,
    },
    Utf8 {
        bytes: [u8; 4],
        length: usize,
    },
    /// After `ESC _`, which may begin an answer in kitty's protocol.
    Underscore,
    /// After `ESC _ G`, with the last three bytes.
    KittyAnswer([u8; 3]),
    /// After the Esc that ends it.
    KittyEnd([u8; 3]),
}

impl Decoder {
    /// Returns the terminal's reply, if this byte ends one.
    pub fn feed(&mut self, byte: u8, events: &mut impl Extend<Event>) -> Option<Reply> {
        if !self.is_in_paste {
            return self.decode(byte, events);
        }
        let mut decoded = Vec::new();
        let reply = self.decode(byte, &mut decoded);
        // Only text is pasted. Even a line end would press Enter.
        events.extend(decoded.into_iter().filter_map(|event| match event {
            Event::Key(Key::Char(character)) => Some(Event::Pasted(character)),
            _ => None,
        }));
        reply
    }

    fn decode(&mut self, byte: u8, events: &mut impl Extend<Event>) -> Option<Reply> {
        match (std::mem::take(&mut self.state), byte) {
            (State::Idle, ESC) => self.state = State::Escape,
            (State::Idle, 0..=0x7f) => events.extend(Key::typed(byte.into()).map(Event::Key)),
            (State::Idle, 0xc2..=0xf4) => {
                self.state = State::Utf8 { bytes: [byte, 0, 0, 0], length: 1 };
            }
            (State::Idle, _) | (State::FunctionKey, b'A'..=b'E') => self.holds_escape = false,

            (State::Escape, ESC) => {
                self.release_escape(events);
                (self.state, self.holds_escape) = (State::Escape, true);
            }
            (state @ (State::Escape | State::LikelyEscape), b'[' | b'O') => {
                events.extend((state == State::LikelyEscape).then_some(Event::EscapeCancelled));
                self.state = State::Sequence(Sequence::after(byte));
            }

            (state @ (State::Escape | State::LikelyEscape), b'_') => {
                events.extend((state == State::LikelyEscape).then_some(Event::EscapeCancelled));
                self.state = State::Underscore;
            }
            (State::Underscore, b'G') => {
                self.release_escape(events);
                self.state = State::KittyAnswer([0; 3]);
            }
            (State::KittyAnswer(last), ESC) => self.state = State::KittyEnd(last),
            (State::KittyAnswer([_, older, old]), b' '..) => {
                self.state = State::KittyAnswer([older, old, byte]);
            }
            (State::KittyEnd(last), b'\\') => {
                let answer = Reply::Answer(Answer::Images(ImageAnswer::Kitty));
                return (last == *b";OK").then_some(answer);
            }
            (State::KittyEnd(_), _) => {
                self.state = State::Escape;
                return self.decode(byte, events);
            }

            (State::Sequence(sequence), b'[') if sequence.is_empty() => {
                self.state = State::FunctionKey;
            }
            (State::Sequence(sequence), b'$') if sequence.is_answer() => {
                self.state = State::Sequence(sequence);
            }
            // rxvt ends some shifted keys with `$`.
            (State::Sequence(sequence), b'@'..=b'~' | b'$') => match sequence.end(byte) {
                Meaning::Key(key) => self.end_with(key, events),
                Meaning::Reply(reply) => {
                    self.release_escape(events);
                    return Some(reply);
                }
                Meaning::Report(event) => {
                    self.release_escape(events);
                    events.extend(event);
                }
                meaning @ (Meaning::PasteBegins | Meaning::PasteEnds) => {
                    self.release_escape(events);
                    self.is_in_paste = matches!(meaning, Meaning::PasteBegins);
                }
                Meaning::OldMouse => {
                    self.release_escape(events);
                    self.state = State::OldMouse { numbers: [0; 3], length: 0 };
                }
            },
            (State::Sequence(sequence), b'0'..=b'?') => {
                self.state = State::Sequence(sequence.with(byte));
            }

            // A place that no byte can hold is sent as 0.
            (State::OldMouse { mut numbers, length }, 0 | b' '..) => {
                numbers[length] = byte.saturating_sub(32).into();
                match length + 1 {
                    3 => events.extend(mouse_event(numbers)),
                    length => self.state = State::OldMouse { numbers, length },
                }
            }

            (State::Utf8 { mut bytes, length }, 0x80..=0xbf) => {
                bytes[length] = byte;
                match str::from_utf8(&bytes[..=length]) {
                    Ok(text) => events.extend(text.chars().filter_map(Key::typed).map(Event::Key)),
                    Err(error) if error.error_len().is_none() => {
                        self.state = State::Utf8 { bytes, length: length + 1 };
                    }
                    Err(_) => {}
                }
            }

            (unfinished, _) => {
                self.abandon(unfinished, events);
                return self.decode(byte, events);
            }
        }
        None
    }

    /// A key that curses has decoded.
    pub fn feed_key(&mut self, key: Key, events: &mut impl Extend<Event>) {
        match std::mem::take(&mut self.state) {
            _ if self.is_in_paste => return self.end_with(None, events),
            // That Esc was Alt.
            State::Escape => self.release_escape(events),
            unfinished => self.abandon(unfinished, events),
        }
        events.extend([Event::Key(key)]);
    }

    pub fn is_after_escape(&self) -> bool {
        matches!(self.state, State::Escape | State::LikelyEscape)
    }

    /// Ends the unfinished sequence as this key. `None` is a key that we have no use for.
    pub fn end_with(&mut self, key: Option<Key>, events: &mut impl Extend<Event>) {
        *self = Self { is_in_paste: self.is_in_paste, ..Self::default() };
        events.extend(key.filter(|_| !self.is_in_paste).map(Event::Key));
    }

    /// How long after the last byte [`Self::time_out`] is due.
    pub fn timeout(&self) -> Option<Duration> {
        match self.state {
            _ if self.is_in_paste => Some(PASTE_TIMEOUT),
            State::Idle => None,
            State::Escape => Some(LIKELY_ESCAPE_DELAY),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    pub fn time_out(&mut self, events: &mut impl Extend<Event>) {
        match std::mem::take(&mut self.state) {
            _ if self.is_in_paste => *self = Self::default(),
            State::Escape => {
                self.release_escape(events);
                self.state = State::LikelyEscape;
                events.extend([Event::EscapeLikely]);
            }
            unfinished => self.abandon(unfinished, events),
        }
    }

    /// The rest will not come: a lone Esc was the key, and anything else was noise.
    fn abandon(&mut self, unfinished: State, events: &mut impl Extend<Event>) {
        self.release_escape(events);
        match unfinished {
            State::Escape | State::LikelyEscape => events.extend([Event::Key(Key::Escape)]),
            State::Underscore => events.extend([Key::Escape, Key::Char('_')].map(Event::Key)),
            _ => {}
        }
    }

    fn release_escape(&mut self, events: &mut impl Extend<Event>) {
        events.extend(std::mem::take(&mut self.holds_escape).then_some(Event::Key(Key::Escape)));
    }
}
