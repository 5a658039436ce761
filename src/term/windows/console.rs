//! The console's size and modes.

use std::fs::File;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{
    CONSOLE_SCREEN_BUFFER_INFO, ENABLE_WINDOW_INPUT, GetConsoleMode, GetConsoleOutputCP,
    GetConsoleScreenBufferInfo, SetConsoleMode,
};

use crate::term::Extent;

/// Asks a fresh `CONOUT$`: standard output is not the buffer that PDCurses has put in front.
pub fn extent() -> Option<Extent> {
    let console = File::options().read(true).write(true).open("CONOUT$").ok()?;
    let mut info = CONSOLE_SCREEN_BUFFER_INFO::default();
    // SAFETY: the handle is open, and the struct is ours to fill.
    let known = unsafe { GetConsoleScreenBufferInfo(console.as_raw_handle(), &mut info) } != 0;
    let window = info.srWindow;
    known.then(|| Extent {
        columns: (i32::from(window.Right - window.Left) + 1).max(1),
        rows: (i32::from(window.Bottom - window.Top) + 1).max(1),
    })
}

/// The Japanese, Korean and two Chinese code pages have fonts whose blocks take two columns.
pub fn has_wide_blocks() -> bool {
    // SAFETY: takes nothing and returns a number.
    matches!(unsafe { GetConsoleOutputCP() }, 932 | 936 | 949 | 950)
}

/// PDCurses turns resize events off, and a resize brings the cursor back.
pub fn after_resize() {
    let (input, mut mode) = (std::io::stdin().as_raw_handle(), 0);
    // SAFETY: standard input stays open, and `mode` is ours to fill.
    unsafe {
        if GetConsoleMode(input, &mut mode) != 0 {
            SetConsoleMode(input, mode | ENABLE_WINDOW_INPUT);
        }
    }
    pancurses::curs_set(0);
}
