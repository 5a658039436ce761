//! Windows consoles, through PDCurses.

mod console;
mod input;
mod pdcurses;
mod process;
mod records;
mod stop;

use anyhow::{Result, ensure};
pub use console::{after_resize, end_curses, extent, has_wide_blocks, start_reports};
pub use input::Input;
pub use pdcurses::{
    columns_in_curses, count_colors_and_pairs, define_pair, line_drawing, tune_curses,
};
pub use process::{ChildGuard, shell_command};
pub use stop::{Waker, on_stop_request};
use windows_sys::Win32::Globalization::{
    GetLocaleInfoW, GetUserDefaultUILanguage, LOCALE_SISO639LANGNAME,
};

/// Returns false for wide text, which in PDCurses shifts the rest of its row.
pub fn prepare() -> Result<(bool, ())> {
    // Git Bash without ConPTY has pipes that pass for a terminal, and PDCurses would just exit.
    ensure!(
        console::input_mode().is_some(),
        "this terminal is no Windows console; run `winpty snake`, or use Windows Terminal or cmd.exe"
    );
    console::default_colors();
    // PDCurses ends the process on a smaller one.
    let usable = extent().is_some_and(|extent| extent.columns >= 2 && extent.rows >= 2);
    ensure!(usable, "this needs a Windows console, such as Windows Terminal or cmd.exe");
    pdcurses::forget_exported_size();
    Ok((false, ()))
}

pub fn backspace_is_left() -> bool {
    false
}

pub fn font_lacks(_: char) -> bool {
    false
}

pub fn speaks_ansi() -> bool {
    false
}

/// The console is never asked about images or updates, so none of these has anything to do.
pub fn send(_: &[u8]) {}

pub fn character_size() -> Option<super::CharacterSize> {
    None
}

pub fn note_images(_: &[u8]) {}

pub fn has_images() -> bool {
    false
}

pub fn erase_images() {}

pub fn may_restore_screen() -> bool {
    true
}

/// `endwin` puts the console's modes back.
pub fn stop_reports() {}

pub fn suspend() -> bool {
    true
}

pub fn stop_after(_: std::time::Duration) {}

pub fn was_left_idle() -> bool {
    false
}

pub fn allow_many_sockets() -> Option<u32> {
    None
}

/// The language's code, such as `ko`.
pub fn system_language() -> String {
    let mut name = [0; 9];
    // SAFETY: the pointer and the room describe one live array, which stays zero on a failure.
    unsafe {
        let (locale, room) = (GetUserDefaultUILanguage().into(), name.len() as i32);
        GetLocaleInfoW(locale, LOCALE_SISO639LANGNAME, name.as_mut_ptr(), room);
    }
    String::from_utf16_lossy(&name).trim_end_matches('\0').into()
}
