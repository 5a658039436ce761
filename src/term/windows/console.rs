//! The console's size and modes.

use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::sync::OnceLock;

use windows_sys::Win32::System::Console::{
    CONSOLE_SCREEN_BUFFER_INFO, COORD, ENABLE_EXTENDED_FLAGS, ENABLE_MOUSE_INPUT,
    ENABLE_QUICK_EDIT_MODE, ENABLE_WINDOW_INPUT, GetConsoleMode, GetConsoleOutputCP,
    GetConsoleScreenBufferInfo, SMALL_RECT, SetConsoleMode, SetConsoleScreenBufferSize,
    SetConsoleWindowInfo,
};

use crate::term::Extent;

/// Asks a fresh `CONOUT$`: standard output is not the buffer that PDCurses has put in front.
fn screen() -> Option<CONSOLE_SCREEN_BUFFER_INFO> {
    let console = File::options().read(true).write(true).open("CONOUT$").ok()?;
    let mut info = CONSOLE_SCREEN_BUFFER_INFO::default();
    // SAFETY: the handle is open, and the struct is ours to fill.
    (unsafe { GetConsoleScreenBufferInfo(console.as_raw_handle(), &mut info) } != 0).then_some(info)
}

pub fn extent() -> Option<Extent> {
    let window = screen()?.srWindow;
    Some(Extent {
        columns: (i32::from(window.Right - window.Left) + 1).max(1),
        rows: (i32::from(window.Bottom - window.Top) + 1).max(1),
    })
}

/// The ink and the paper at the first call, as curses numbers them. The console has blue in the
/// lowest bit, where curses has red.
pub fn default_colors() -> (i16, i16) {
    const WHITE_ON_BLACK: u16 = 7;
    static ATTRIBUTES: OnceLock<u16> = OnceLock::new();
    let attributes =
        *ATTRIBUTES.get_or_init(|| screen().map_or(WHITE_ON_BLACK, |screen| screen.wAttributes));
    let swapped = |color: u16| (color & 0b1010 | (color & 1) << 2 | (color >> 2) & 1) as i16;
    (swapped(attributes), swapped(attributes >> 4))
}

/// The Japanese, Korean and two Chinese code pages have fonts whose blocks take two columns.
pub fn has_wide_blocks() -> bool {
    // SAFETY: takes nothing and returns a number.
    matches!(unsafe { GetConsoleOutputCP() }, 932 | 936 | 949 | 950)
}

/// Asks for resizes too, which PDCurses turns off. The loss of focus is always reported.
pub fn start_reports(mouse: bool) {
    // The player's own quick-edit setting, which uses the mouse for selecting text.
    static QUICK_EDIT: OnceLock<u32> = OnceLock::new();
    let quick_edit = *QUICK_EDIT.get_or_init(|| input_mode().unwrap_or(0) & ENABLE_QUICK_EDIT_MODE);
    let mouse = if mouse { ENABLE_MOUSE_INPUT } else { quick_edit };
    // SAFETY: standard input stays open, and the mode is a plain number.
    unsafe {
        SetConsoleMode(
            io::stdin().as_raw_handle(),
            ENABLE_EXTENDED_FLAGS | ENABLE_WINDOW_INPUT | mouse,
        )
    };
}

/// `None` if standard input is no console.
pub fn input_mode() -> Option<u32> {
    let mut mode = 0;
    // SAFETY: standard input stays open, and `mode` is ours to fill.
    (unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &mut mode) } != 0).then_some(mode)
}

/// A resize brings the cursor back.
pub fn after_resize() {
    pancurses::curs_set(0);
}

/// Windows Terminal resizes only the buffer that is in front, so the shell's may still have the size
/// from before the game (microsoft/terminal#16231).
pub fn end_curses() {
    let games_size = screen().map(|screen| screen.dwSize);
    pancurses::endwin();
    let (Some(size), Some(shell)) = (games_size, screen()) else { return };
    // The older console keeps its history in the buffer, and fits its window to that by itself.
    let has_history = shell.dwSize.Y > shell.srWindow.Bottom - shell.srWindow.Top + 1;
    if !has_history && (shell.dwSize.X, shell.dwSize.Y) != (size.X, size.Y) {
        resize_shell(size);
    }
}

fn resize_shell(size: COORD) {
    let output = io::stdout().as_raw_handle();
    let window = SMALL_RECT { Left: 0, Top: 0, Right: size.X - 1, Bottom: size.Y - 1 };
    // The window must lie within the buffer at all times, so each is set again after the other.
    for _ in 0..2 {
        // SAFETY: standard output stays open, and the rectangle outlives the call.
        unsafe {
            SetConsoleWindowInfo(output, 1, &window);
            SetConsoleScreenBufferSize(output, size);
        }
    }
}
