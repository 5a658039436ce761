//! Turns a terminal's bytes into keys, however they are split. Curses' own decoding knows one
//! form of the arrows, and lets a bad byte swallow the keys after it.

use crate::term::Key;

const ESC: u8 = 0x1b;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Decoder {
    #[default]
    Idle,
    AfterEscape,
    /// After `ESC [` or `ESC O`, with the first number so far, and the last once that is complete.
    Sequence {
        keypad: bool,
        number: u16,
        last_number: Option<u16>,
    },
    /// After `ESC [ [`, which the Linux console sends for F1 to F5.
    FunctionKey,
    Utf8 {
        bytes: [u8; 4],
        length: usize,
    },
}

impl Decoder {
    /// Returns the column, from 1, if this byte ends a report of the cursor's position.
    pub fn feed(&mut self, byte: u8, keys: &mut impl Extend<Key>) -> Option<u16> {
        let with_digit =
            |number: u16| number.saturating_mul(10).saturating_add((byte - b'0').into());
        match (std::mem::take(self), byte) {
            (Self::Idle, ESC) => *self = Self::AfterEscape,
            (Self::Idle, 0..=0x7f) => keys.extend(Key::typed(byte.into())),
            (Self::Idle, 0xc2..=0xf4) => *self = Self::Utf8 { bytes: [byte, 0, 0, 0], length: 1 },
            (Self::Idle, _) | (Self::FunctionKey, b'A'..=b'E') => {}

            (Self::AfterEscape, b'[' | b'O') => {
                *self = Self::Sequence { keypad: byte == b'O', number: 0, last_number: None };
            }
            (Self::AfterEscape, _) => {
                keys.extend([Key::Escape]);
                self.feed(byte, keys);
            }

            (Self::Sequence { number: 0, .. }, b'[') => *self = Self::FunctionKey,
            (Self::Sequence { keypad, number, last_number: None }, b'0'..=b'9') => {
                *self = Self::Sequence { keypad, number: with_digit(number), last_number: None };
            }
            (Self::Sequence { keypad, number, last_number: Some(last) }, b'0'..=b'9') => {
                *self = Self::Sequence { keypad, number, last_number: Some(with_digit(last)) };
            }
            (Self::Sequence { keypad, number, .. }, b'0'..=b'?') => {
                *self = Self::Sequence { keypad, number, last_number: Some(0) };
            }
            (Self::Sequence { keypad: false, last_number, .. }, b'R') => return last_number,
            // rxvt ends some shifted keys with `$`.
            (Self::Sequence { keypad, number, .. }, b'@'..=b'~' | b'$') => {
                keys.extend(sequence_key(keypad, number, byte));
            }

            (Self::Utf8 { mut bytes, length }, 0x80..=0xbf) => {
                bytes[length] = byte;
                match str::from_utf8(&bytes[..=length]) {
                    Ok(text) => keys.extend(text.chars().filter_map(Key::typed)),
                    Err(error) if error.error_len().is_none() => {
                        *self = Self::Utf8 { bytes, length: length + 1 };
                    }
                    Err(_) => {}
                }
            }

            // What came before is broken, and this byte begins something new.
            _ => return self.feed(byte, keys),
        }
        None
    }

    /// The rest has not come in time: a lone Esc was the key, and anything else was noise.
    pub fn give_up(&mut self) -> Option<Key> {
        (std::mem::take(self) == Self::AfterEscape).then_some(Key::Escape)
    }
}

/// Modifiers are ignored: an arrow steers with Shift or Ctrl held too.
fn sequence_key(keypad: bool, number: u16, last: u8) -> Option<Key> {
    Some(match (last, number) {
        (b'A' | b'a', _) => Key::Up,
        (b'B' | b'b', _) => Key::Down,
        (b'C' | b'c', _) => Key::Right,
        (b'D' | b'd', _) => Key::Left,
        (b'H', _) | (b'~', 1 | 7) => Key::Home,
        (b'F', _) | (b'~', 4 | 8) => Key::End,
        (b'~', 3) => Key::Backspace,
        (b'M', _) if keypad => Key::Enter,
        (b'j'..=b'y', _) if keypad => Key::Char((last - b'j' + b'*').into()),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn keys(bytes: &[u8]) -> Vec<Key> {
        let (mut decoder, mut keys) = (Decoder::default(), Vec::new());
        bytes.iter().for_each(|&byte| _ = decoder.feed(byte, &mut keys));
        keys.extend(decoder.give_up());
        keys
    }

    #[test]
    fn every_form_of_an_arrow_is_that_arrow() {
        for form in ["\x1b[A", "\x1bOA", "\x1b[1;5A", "\x1bO2A", "\x1b[a"] {
            assert_eq!(keys(form.as_bytes()), [Key::Up], "{form:?}");
        }
    }

    #[test]
    fn escape_is_a_key_alone_and_before_another() {
        assert_eq!(keys(b"\x1b\x1bq\x1b"), [Key::Escape, Key::Escape, Key::Char('q'), Key::Escape]);
    }

    #[test]
    fn noise_never_swallows_the_next_key() {
        let noises: [&[u8]; 8] = [
            b"\xff",
            b"\xe3\x85",
            b"\xed\xa0\x80",
            b"\x1b[15~",
            b"\x1b[[A",
            b"\x1b[200~",
            b"\x1b[2$",
            b"\x1bOP",
        ];
        for noise in noises {
            assert_eq!(keys(&[noise, b"w"].concat()), [Key::Char('w')], "{noise:?}");
        }
    }

    #[test]
    fn the_cursors_position_is_an_answer_and_no_key() {
        let (mut decoder, mut keys) = (Decoder::default(), Vec::new());
        let answers = b"\x1b\x1b[12;13Rw".iter().filter_map(|&byte| decoder.feed(byte, &mut keys));
        assert_eq!(answers.collect::<Vec<_>>(), [13]);
        assert_eq!(keys, [Key::Escape, Key::Char('w')]);
    }

    #[test]
    fn text_and_the_keypad_come_through() {
        assert_eq!(
            keys("ㅈ\x1bOq\x1bOM".as_bytes()),
            [Key::Char('ㅈ'), Key::Char('1'), Key::Enter]
        );
    }

    proptest! {
        #[test]
        fn an_arrow_is_heard_after_any_bytes(noise: Vec<u8>) {
            let heard = keys(&[&noise[..], b"\x1b[B"].concat());
            prop_assert_eq!(heard.last(), Some(&Key::Down));
        }
    }
}
