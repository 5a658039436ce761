//! The parts of ncurses that pancurses lacks or gets wrong for us. openSUSE's build has no
//! `stdscr`, `COLORS` or `acs_map` variables, so nothing here may read them.

use std::ffi::{CString, c_char, c_int};

use pancurses::chtype;

use crate::term::Key;

/// What curses has read.
pub enum Typed {
    Byte(u8),
    Key(Key),
    /// A code that is no key of ours.
    Other,
}

/// Past the usual codes, ncurses gives one to each of an entry's extended capabilities.
const KEY_CODES: c_int = 1_024;

unsafe extern "C" {
    fn keyok(code: c_int, is_enabled: bool) -> c_int;
    fn key_defined(sequence: *const c_char) -> c_int;
    safe fn wcwidth(character: libc::wchar_t) -> c_int;
}

pub fn tune() {
    // Curses changes size only when told to, and a waiting key does not cut a frame short.
    ncurses::use_env(false);
    ncurses::typeahead(-1);
    // If the host's entry is in force after all, its other keys and its mouse must come as bytes.
    for code in (ncurses::KEY_MIN..KEY_CODES).filter(|&code| key_of(code).is_none()) {
        // SAFETY: curses has started, and takes plain values.
        unsafe { keyok(code, false) };
    }
}

/// Reads a byte or a key, or returns `None` when nothing is waiting. The `getch` of pancurses loses
/// a character that comes in pieces, and lets an invalid byte swallow the next three keys.
pub fn read() -> Option<Typed> {
    let code = ncurses::getch();
    match u8::try_from(code) {
        Ok(byte) => Some(Typed::Byte(byte)),
        Err(_) if code == ncurses::ERR => None,
        Err(_) => Some(key_of(code).map_or(Typed::Other, Typed::Key)),
    }
}

/// The terminal's own key that sends these bytes.
pub fn key_sending(bytes: &[u8]) -> Option<Key> {
    let sequence = CString::new(bytes).ok()?;
    // SAFETY: curses has started, and is given a C string.
    key_of(unsafe { key_defined(sequence.as_ptr()) })
}

pub fn backspace_is_left() -> bool {
    key_sending(b"\x08") == Some(Key::Left)
}

/// Our terminfo entry has no other keys.
fn key_of(code: c_int) -> Option<Key> {
    Some(match code {
        ncurses::KEY_UP => Key::Up,
        ncurses::KEY_DOWN => Key::Down,
        ncurses::KEY_LEFT => Key::Left,
        ncurses::KEY_RIGHT => Key::Right,
        ncurses::KEY_HOME => Key::Home,
        ncurses::KEY_END => Key::End,
        ncurses::KEY_DC => Key::Delete,
        ncurses::KEY_ENTER => Key::Enter,
        _ => return None,
    })
}

pub fn count_colors_and_pairs() -> (i32, i32) {
    (ncurses::tigetnum("colors"), ncurses::tigetnum("pairs"))
}

pub fn define_pair(number: i16, ink: i16, paper: i16) {
    pancurses::init_pair(number, ink, paper);
}

/// Without UTF-8 there is no telling what a byte above ASCII would show.
pub fn columns_in_curses(character: char, is_utf8: bool) -> Option<i32> {
    is_utf8.then(|| wcwidth(character as libc::wchar_t))
}

/// The ACS character for a box character. ncurses knows each by the VT100's letter for it.
pub fn line_drawing(character: char) -> Option<chtype> {
    let letter = match character {
        '─' => b'q',
        '│' => b'x',
        '┌' => b'l',
        '┐' => b'k',
        '└' => b'm',
        '┘' => b'j',
        '├' => b't',
        '┤' => b'u',
        _ => return None,
    };
    Some(chtype::from(letter) | pancurses::A_ALTCHARSET)
}
