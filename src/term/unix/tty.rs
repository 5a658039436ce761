//! Safe wrappers for the system calls on the terminal itself.

use std::io::{self, IsTerminal};
use std::mem::MaybeUninit;
use std::os::fd::RawFd;
use std::sync::OnceLock;
use std::time::Duration;

use libc::{STDIN_FILENO, STDOUT_FILENO, c_int, c_short, termios};

use crate::term::Extent;

const STALLED_EXIT_PATIENCE: Duration = Duration::from_millis(400);

static SHELL_MODES: OnceLock<termios> = OnceLock::new();

/// Which descriptors are ready or broken. A signal ends the wait with none.
pub fn poll<const N: usize>(
    watched: [(RawFd, c_short); N],
    timeout: Option<Duration>,
) -> [bool; N] {
    let mut fds = watched.map(|(fd, events)| libc::pollfd { fd, events, revents: 0 });
    // Rounded up: waking early would cost a second wake-up.
    let ms = timeout.map_or(-1, |time| time.as_micros().div_ceil(1000).min(1 << 30) as c_int);
    // SAFETY: the pointer and the count describe the same live array.
    unsafe { libc::poll(fds.as_mut_ptr(), N as libc::nfds_t, ms) };
    fds.map(|fd| fd.revents != 0)
}

pub fn is_writable(fd: RawFd, patience: Duration) -> bool {
    poll([(fd, libc::POLLOUT)], Some(patience)) == [true]
}

/// `None` where the terminal does not tell, as on a serial line.
pub fn extent() -> Option<Extent> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: TIOCGWINSZ fills one `winsize`, and is given one.
    unsafe { libc::ioctl(STDOUT_FILENO, libc::TIOCGWINSZ, &mut size) };
    let extent = Extent { columns: size.ws_col.into(), rows: size.ws_row.into() };
    (extent.columns > 0 && extent.rows > 0).then_some(extent)
}

pub fn remember_shell_modes() {
    if let Some(modes) = modes() {
        SHELL_MODES.get_or_init(|| modes);
    }
}

/// The BSDs do not all have that mode.
pub fn has_utf8_mode() -> bool {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    if let Some(modes) = modes() {
        return modes.c_iflag & libc::IUTF8 != 0;
    }
    false
}

/// Ctrl-S lies beside WASD, and would freeze the screen.
pub fn disable_flow_control() {
    if let Some(mut modes) = modes() {
        modes.c_iflag &= !libc::IXON;
        set_modes(&modes);
    }
}

/// Even with its signal ignored, Ctrl-Z would throw away output that is under way.
pub fn disable_suspend_key() {
    if let Some(mut modes) = modes() {
        modes.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE;
        set_modes(&modes);
    }
}

/// Lets a write that a stalled link holds up run into the void. Safe in a signal handler.
pub fn abandon_stalled_output() {
    for output in [STDOUT_FILENO, libc::STDERR_FILENO] {
        if !is_writable(output, Duration::ZERO) {
            // SAFETY: the path is a C string, and the rest are plain numbers.
            unsafe { libc::dup2(libc::open(c"/dev/null".as_ptr(), libc::O_WRONLY), output) };
        }
    }
}

/// On a stalled link `endwin` would block for ever, so there only the modes are put back.
pub fn may_restore_screen() -> bool {
    let writable = is_writable(STDOUT_FILENO, STALLED_EXIT_PATIENCE) && io::stdout().is_terminal();
    if let (false, Some(modes)) = (writable, SHELL_MODES.get()) {
        set_modes(modes);
    }
    writable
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
