//! Keys as kitty's keyboard protocol and xterm's `modifyOtherKeys` report them. We ask for neither,
//! but another program may have left one on.

use crate::term::Key;

const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
/// Super, Hyper and Meta make shortcuts of the desktop's.
const DESKTOP: u32 = 8 | 16 | 32;
const CAPS_LOCK: u32 = 64;

/// kitty numbers the keys that have no character in Unicode's private area.
const FUNCTION_KEYS: std::ops::RangeInclusive<u32> = 57344..=63743;
const KEYPAD_0: u32 = 57399;
const KEYPAD_TEXT: &str = "0123456789./*-+\r=,";

/// kitty may leave out what Shift makes of a key. A US keyboard is then the best guess.
const UNSHIFTED: &str = "`1234567890-=[]\\;',./";
const SHIFTED: &str = "~!@#$%^&*()_+{}|:\"<>?";

/// A number that the terminal has left out is 0.
#[derive(Default)]
pub struct KeyReport {
    pub code: u32,
    /// What the key gives with Shift, and what it is on a US keyboard.
    pub shifted_code: u32,
    pub us_code: u32,
    /// One more than the sum of the keys that are held.
    pub modifiers: u32,
    /// The character that was typed.
    pub text: u32,
}

impl KeyReport {
    /// `None` is a key that we have no use for. Alt is ignored.
    pub fn key(&self) -> Option<Key> {
        if self.holds(DESKTOP) {
            None
        } else if FUNCTION_KEYS.contains(&self.code) {
            keypad_key(self.code)
        } else if self.holds(CONTROL) {
            self.control_key()
        } else {
            Key::typed(self.character()?)
        }
    }

    fn holds(&self, keys: u32) -> bool {
        self.modifiers.saturating_sub(1) & keys != 0
    }

    fn control_key(&self) -> Option<Key> {
        let code = if self.code < 0x80 { self.code } else { self.us_code };
        match u8::try_from(code).ok()? {
            // As a signal, it would have ended the game too.
            b'\\' => Some(Key::Control('c')),
            byte @ (b'A'..=b'[' | b'a'..=b'z') => Key::typed((byte & 0x1f).into()),
            byte if byte.is_ascii_control() => Key::typed(byte.into()),
            _ => None,
        }
    }

    fn character(&self) -> Option<char> {
        if let Some(told) = [self.text, self.shifted_code].into_iter().find(|&code| code != 0) {
            return char::from_u32(told);
        }
        let plain = char::from_u32(self.code)?;
        match UNSHIFTED.find(plain) {
            Some(place) if self.holds(SHIFT) => SHIFTED.chars().nth(place),
            _ if self.holds(SHIFT) != self.holds(CAPS_LOCK) => plain.to_uppercase().next(),
            _ => Some(plain),
        }
    }
}

fn keypad_key(code: u32) -> Option<Key> {
    Some(match code {
        57417 => Key::Left,
        57418 => Key::Right,
        57419 => Key::Up,
        57420 => Key::Down,
        57423 => Key::Home,
        57424 => Key::End,
        57426 => Key::Delete,
        _ => Key::typed(KEYPAD_TEXT.chars().nth(code.checked_sub(KEYPAD_0)? as usize)?)?,
    })
}
