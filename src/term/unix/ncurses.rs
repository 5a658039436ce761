//! Parts of ncurses that pancurses lacks, or offers in a way that does not serve.
//!
//! Only functions are imported. openSUSE's build has no `stdscr`, `COLORS` or `acs_map` variables,
//! so whatever in pancurses reads them would not link there.

use std::ffi::{c_char, c_int, c_void};

use pancurses::chtype;

unsafe extern "C" {
    fn initscr() -> *mut c_void;
    fn use_env(enabled: bool);
    fn leaveok(window: *mut c_void, enabled: bool) -> c_int;
    fn typeahead(fd: c_int) -> c_int;
    fn tigetnum(capability: *const c_char) -> c_int;
}

pub fn tune() {
    // SAFETY: curses has started, so `initscr` only returns its window. In turn: curses changes
    // size only when told to, a hidden cursor is not moved back, and a waiting key does not cut a
    // frame short.
    unsafe {
        use_env(false);
        leaveok(initscr(), true);
        typeahead(-1);
    }
}

pub fn count_colors_and_pairs() -> (i32, i32) {
    // SAFETY: curses has started, and both are C strings that name numbers.
    unsafe { (tigetnum(c"colors".as_ptr()), tigetnum(c"pairs".as_ptr())) }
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
