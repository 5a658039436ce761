//! Unix terminals, through ncurses.

mod console_font;
mod decoder;
mod erasure;
mod input;
mod key_report;
#[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
pub mod name_service;
mod ncurses;
mod outbox;
mod process;
mod questions;
mod ready;
mod reports;
mod sequence;
mod signals;
mod stall;
mod startup;
mod terminfo;
#[cfg(test)]
mod tests;
mod tty;

pub use console_font::font_lacks;
#[cfg(any(test, feature = "internals"))]
pub use decoder::Decoder;
pub use erasure::{erase_images, has_images, note_images};
pub use input::Input;
pub use ncurses::{
    backspace_is_left, columns_in_curses, count_colors_and_pairs, define_pair, line_drawing,
};
pub use process::{ChildGuard, allow_many_sockets, shell_command};
pub use reports::{start_reports, stop_reports};
pub use signals::{Waker, on_stop_request, stop_after, suspend, was_left_idle};
pub use stall::may_restore_screen;
pub use startup::{prepare, system_language, tune_curses};
pub use terminfo::speaks_ansi;
pub use tty::{character_size, extent, send};

/// On Unix only the terminal knows, and it is asked later.
pub fn has_wide_blocks() -> bool {
    false
}

pub fn after_resize() {}

pub fn end_curses() {
    pancurses::endwin();
}
