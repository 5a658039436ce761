//! Where PDCurses differs from ncurses.

use pancurses::chtype;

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
