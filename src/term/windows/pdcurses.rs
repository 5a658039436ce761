//! Where PDCurses differs from ncurses.

use std::ffi::{c_char, c_int};

use pancurses::chtype;

use super::console::default_colors;

unsafe extern "C" {
    fn assume_default_colors(ink: c_int, paper: c_int) -> c_int;
    fn _putenv(assignment: *const c_char) -> c_int;
}

/// PDCurses takes its size from these, and ends the process if that is too large. It reads the C
/// runtime's copy of the environment, which `env::remove_var` does not change.
pub fn forget_exported_size() {
    for removal in [c"LINES=", c"COLS="] {
        // SAFETY: it is a C string, and no other thread is running yet.
        unsafe { _putenv(removal.as_ptr()) };
    }
}

/// PDCurses takes the console's own colours with red and blue swapped, so it is always told them.
pub fn tune_curses(_: &pancurses::Window) {
    let (ink, paper) = default_colors();
    pancurses::start_color();
    // SAFETY: curses has started, and takes plain numbers.
    unsafe { assume_default_colors(ink.into(), paper.into()) };
}

/// -1 is the console's own colour.
pub fn define_pair(number: i16, ink: i16, paper: i16) {
    let (own_ink, own_paper) = default_colors();
    let or_own = |color: i16, own| if color < 0 { own } else { color };
    pancurses::init_pair(number, or_own(ink, own_ink), or_own(paper, own_paper));
}

pub fn count_colors_and_pairs() -> (i32, i32) {
    (pancurses::COLORS(), pancurses::COLOR_PAIRS())
}

/// PDCurses gives a column to every character, even a mark, and cuts those above U+FFFF.
pub fn columns_in_curses(character: char, _is_utf8: bool) -> Option<i32> {
    (character <= '\u{ffff}').then_some(1)
}

pub fn line_drawing(character: char) -> Option<chtype> {
    Some(match character {
        '─' => pancurses::ACS_HLINE(),
        '│' => pancurses::ACS_VLINE(),
        '┌' => pancurses::ACS_ULCORNER(),
        '┐' => pancurses::ACS_URCORNER(),
        '└' => pancurses::ACS_LLCORNER(),
        '┘' => pancurses::ACS_LRCORNER(),
        '├' => pancurses::ACS_LTEE(),
        '┤' => pancurses::ACS_RTEE(),
        _ => return None,
    })
}
