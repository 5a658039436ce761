//! The terminal itself: its size, its modes, and what curses does not send.

use std::io::{self, Write};
use std::sync::OnceLock;

use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, InputModes, OptionalActions, SpecialCodeIndex, Termios};

use crate::term::Extent;

static SHELL_MODES: OnceLock<Termios> = OnceLock::new();

/// `None` where the terminal does not tell, as on a serial line.
pub fn extent() -> Option<Extent> {
    let size = termios::tcgetwinsize(stdout()).ok()?;
    let extent = Extent { columns: size.ws_col.into(), rows: size.ws_row.into() };
    (extent.columns > 0 && extent.rows > 0).then_some(extent)
}

/// Writes at once, and not through curses.
pub fn send(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}

/// Has the terminal hold back all that `draw` sends, and then show it at once.
pub fn show_at_once(draw: impl FnOnce()) {
    // A terminal that has gone shows in the next read.
    let _ = send("\x1b[?2026h");
    draw();
    let _ = send("\x1b[?2026l");
}

pub fn remember_shell_modes() {
    if let Some(modes) = modes() {
        SHELL_MODES.get_or_init(|| modes);
    }
}

/// Whether the terminal's modes say UTF-8. Not all of the BSDs have that mode.
pub fn has_utf8_mode() -> bool {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    if let Some(modes) = modes() {
        return modes.input_modes.contains(InputModes::IUTF8);
    }
    false
}

/// Ctrl-S lies beside WASD, and would freeze the screen.
pub fn disable_flow_control() {
    change_modes(|modes| modes.input_modes.remove(InputModes::IXON));
}

/// Some old terminals have an arrow that sends Ctrl-Z or Ctrl-\.
pub fn disable_signals_of(is_key: impl Fn(u8) -> bool) {
    change_modes(|modes| {
        for signal in [SpecialCodeIndex::VINTR, SpecialCodeIndex::VQUIT, SpecialCodeIndex::VSUSP] {
            if is_key(modes.special_codes[signal]) {
                modes.special_codes[signal] = libc::_POSIX_VDISABLE;
            }
        }
    });
}

/// Even with its signal ignored, Ctrl-Z would discard output that is under way.
pub fn disable_suspend_key() {
    change_modes(|modes| modes.special_codes[SpecialCodeIndex::VSUSP] = libc::_POSIX_VDISABLE);
}

pub fn restore_shell_modes() {
    SHELL_MODES.get().into_iter().for_each(set_modes);
}

fn change_modes(change: impl FnOnce(&mut Termios)) {
    if let Some(mut modes) = modes() {
        change(&mut modes);
        set_modes(&modes);
    }
}

fn modes() -> Option<Termios> {
    termios::tcgetattr(stdin()).ok()
}

fn set_modes(modes: &Termios) {
    // A terminal that has gone shows in the next read.
    let _ = termios::tcsetattr(stdin(), OptionalActions::Now, modes);
}
