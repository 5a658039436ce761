//! The terminal itself: its size, its modes, and what curses does not send.

use std::io::{self, Write};
use std::sync::OnceLock;

use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

use crate::term::{CharacterSize, Extent};

static SHELL_MODES: OnceLock<Termios> = OnceLock::new();

/// `None` where the terminal does not tell, as on a serial line.
pub fn extent() -> Option<Extent> {
    let size = termios::tcgetwinsize(stdout()).ok()?;
    let extent = Extent { columns: size.ws_col.into(), rows: size.ws_row.into() };
    (extent.columns > 0 && extent.rows > 0).then_some(extent)
}

/// `None` where the terminal tells the system no size in pixels.
pub fn character_size() -> Option<CharacterSize> {
    let size = termios::tcgetwinsize(stdout()).ok()?;
    let width = size.ws_xpixel.checked_div(size.ws_col)?;
    let height = size.ws_ypixel.checked_div(size.ws_row)?;
    Some(CharacterSize { width, height })
}

/// Writes at once, and not through curses.
pub fn send(bytes: &[u8]) {
    let mut out = io::stdout().lock();
    // A terminal that has gone shows in the next read.
    let _ = out.write_all(bytes).and_then(|()| out.flush());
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

/// Ctrl-C would otherwise drop what is queued: half an image, a question or its answer.
pub fn keep_queues_on_signals() {
    change_modes(|modes| modes.local_modes.insert(LocalModes::NOFLSH));
}

/// Some old terminals have an arrow that sends Ctrl-\.
pub fn disable_signals_of(is_key: impl Fn(u8) -> bool) {
    change_modes(|modes| {
        for signal in [SpecialCodeIndex::VINTR, SpecialCodeIndex::VQUIT] {
            if is_key(modes.special_codes[signal]) {
                modes.special_codes[signal] = libc::_POSIX_VDISABLE;
            }
        }
    });
}

/// Ctrl-Z then comes as a key, as it does in kitty's protocol. As a signal it would stop a `make`
/// that has started us, and so wake the shell, before the terminal has been put back.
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
