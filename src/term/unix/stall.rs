//! Keeps a terminal that takes no more output from holding up the program's end.

use std::io::{self, IsTerminal};
use std::os::fd::BorrowedFd;
use std::thread;
use std::time::Duration;

use libc::c_int;
use rustix::fs::{self, Mode, OFlags};
use rustix::stdio::{dup2_stderr, dup2_stdout, stderr, stdout};
use rustix::termios::{QueueSelector, tcflush};

use super::erasure::erase_images;
use super::ready::{Ready, is_ready};
use super::reports::stop_reports;
use super::tty;

const EXIT_TIMEOUT: Duration = Duration::from_millis(400);
const SIGNAL_TIMEOUT: Duration = Duration::from_millis(100);
const QUEUE_CHECKS: u32 = 20;

/// Whether `endwin` can be called. On a stalled link it would block for ever, so there only the
/// modes are restored. The reports are stopped here, since that write shows whether the queue
/// moves.
pub fn may_restore_screen() -> bool {
    let is_writable = make_room(stdout(), EXIT_TIMEOUT) && io::stdout().is_terminal();
    if is_writable {
        erase_images();
        stop_reports();
    }
    let moves = is_writable && queue_moves(EXIT_TIMEOUT);
    if !moves {
        tty::restore_shell_modes();
    }
    moves
}

/// Redirects output to /dev/null if a stalled link blocks it. This is safe in a signal handler.
pub fn abandon_stalled_output() {
    let nowhere = || fs::open(c"/dev/null", OFlags::WRONLY, Mode::empty());
    if !make_room(stdout(), Duration::ZERO) || !queue_moves(SIGNAL_TIMEOUT) {
        tty::restore_shell_modes();
        let _ = nowhere().and_then(dup2_stdout);
    }
    if !make_room(stderr(), Duration::ZERO) {
        tty::restore_shell_modes();
        let _ = nowhere().and_then(dup2_stderr);
    }
}

/// Whether a write would be accepted. If the terminal's queue is full, its frames are dropped, so
/// that the bytes that restore the terminal can wait there until the link recovers.
fn make_room(output: BorrowedFd, timeout: Duration) -> bool {
    if is_ready(Ready::ToWrite(output), timeout) {
        return true;
    }
    let _ = tcflush(output, QueueSelector::OFlush);
    is_ready(Ready::ToWrite(output), Duration::ZERO)
}

/// On macOS, and on a serial line, a stalled terminal still takes writes into a queue, and `endwin`
/// waits for that to empty.
fn queue_moves(timeout: Duration) -> bool {
    let at_first = queued_bytes();
    let has_shrunk_after_a_while = |_| {
        thread::sleep(timeout / QUEUE_CHECKS);
        queued_bytes() < at_first
    };
    at_first == 0 || (0..QUEUE_CHECKS).any(has_shrunk_after_a_while)
}

fn queued_bytes() -> c_int {
    let mut count = 0;
    // SAFETY: TIOCOUTQ fills one `int`, and is given one.
    unsafe { libc::ioctl(libc::STDOUT_FILENO, libc::TIOCOUTQ, &mut count) };
    count
}
