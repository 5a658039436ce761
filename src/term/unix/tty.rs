//! The terminal itself: its size, its modes, and what curses does not send.

use std::io::{self, Write};
use std::mem::MaybeUninit;
use std::sync::OnceLock;

use libc::{STDIN_FILENO, STDOUT_FILENO, termios};

use crate::term::Extent;

static SHELL_MODES: OnceLock<termios> = OnceLock::new();

/// `None` where the terminal does not tell, as on a serial line.
pub fn extent() -> Option<Extent> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: TIOCGWINSZ fills one `winsize`, and is given one.
    unsafe { libc::ioctl(STDOUT_FILENO, libc::TIOCGWINSZ, &mut size) };
    let extent = Extent { columns: size.ws_col.into(), rows: size.ws_row.into() };
    (extent.columns > 0 && extent.rows > 0).then_some(extent)
}

/// Writes at once, and not through curses.
pub fn send(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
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
        return modes.c_iflag & libc::IUTF8 != 0;
    }
    false
}

/// Ctrl-S lies beside WASD, and would freeze the screen.
pub fn disable_flow_control() {
    change_modes(|modes| modes.c_iflag &= !libc::IXON);
}

/// Some old terminals have an arrow that sends Ctrl-Z or Ctrl-\.
pub fn disable_signals_of(is_key: impl Fn(u8) -> bool) {
    change_modes(|modes| {
        for signal in [libc::VINTR, libc::VQUIT, libc::VSUSP] {
            if is_key(modes.c_cc[signal]) {
                modes.c_cc[signal] = libc::_POSIX_VDISABLE;
            }
        }
    });
}

/// Even with its signal ignored, Ctrl-Z would discard output that is under way.
pub fn disable_suspend_key() {
    change_modes(|modes| modes.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE);
}

pub fn restore_shell_modes() {
    SHELL_MODES.get().into_iter().for_each(set_modes);
}

fn change_modes(change: impl FnOnce(&mut termios)) {
    if let Some(mut modes) = modes() {
        change(&mut modes);
        set_modes(&modes);
    }
}

fn modes() -> Option<termios> {
    let mut modes = MaybeUninit::zeroed();
    // SAFETY: `tcgetattr` fills the struct, whose fields are all valid as zero besides.
    unsafe { (libc::tcgetattr(STDIN_FILENO, modes.as_mut_ptr()) == 0).then(|| modes.assume_init()) }
}

fn set_modes(modes: &termios) {
    // SAFETY: only reads the struct that it is given.
    unsafe { libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, modes) };
}
