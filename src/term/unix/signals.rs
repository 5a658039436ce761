//! Signals, turned into flags and a byte that ends a wait.

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32};
use std::time::Duration;

use libc::{SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, c_int};

use super::{ready, stall};
use crate::term::{Event, Signal};

const STOP_SIGNALS: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

static STOP: AtomicBool = AtomicBool::new(false);
static IDLE: AtomicBool = AtomicBool::new(false);
static HAS_TERMINAL: AtomicBool = AtomicBool::new(false);
static SUSPEND: AtomicBool = AtomicBool::new(false);
static RESIZED: AtomicBool = AtomicBool::new(false);
static WOKEN: AtomicBool = AtomicBool::new(false);
/// A byte written here ends the wait. It is never closed, since a handler may run at any time.
static WAKE_SOCKET: AtomicI32 = AtomicI32::new(-1);

/// A process may have only one of these.
pub struct Signals(UnixStream);

/// Ends a wait from any thread.
#[derive(Clone)]
pub struct Waker(());

impl Waker {
    pub fn wake(&self) {
        raise_flag(&WOKEN);
    }
}

impl Signals {
    /// Call before `initscr`, which otherwise installs handlers that exit without saving.
    pub fn catch_for_terminal() -> io::Result<Self> {
        // A file-size limit then fails a save, as a full disk does, in place of ending the process.
        ignore(libc::SIGXFSZ);
        HAS_TERMINAL.store(true, SeqCst);
        Self::catch(&[&STOP_SIGNALS[..], &[SIGALRM, SIGTSTP, SIGCONT, SIGWINCH]].concat())
    }

    fn catch(signals: &[c_int]) -> io::Result<Self> {
        let (listener, wake_socket) = UnixStream::pair()?;
        if !ready::can_wait_for(listener.as_fd()) {
            return Err(io::Error::other("too many open files were handed down to this program"));
        }
        listener.set_nonblocking(true)?;
        wake_socket.set_nonblocking(true)?;
        WAKE_SOCKET.store(wake_socket.into_raw_fd(), SeqCst);
        signals.iter().copied().for_each(install_handler);
        Ok(Self(listener))
    }

    pub fn waker(&self) -> Waker {
        Waker(())
    }

    pub fn fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }

    pub fn drain(&mut self) {
        // The bytes mean nothing, and any left over only end the next wait.
        let _ = self.0.read(&mut [0; 64]);
    }

    pub fn stop_requested(&self) -> bool {
        STOP.load(SeqCst)
    }

    pub(in crate::term) fn take(&self) -> Option<Signal> {
        let flags = [
            (&SUSPEND, Signal::Suspend),
            (&RESIZED, Signal::Resized),
            (&WOKEN, Signal::Event(Event::Wake)),
        ];
        flags.into_iter().find(|(flag, _)| flag.swap(false, SeqCst)).map(|(_, signal)| signal)
    }
}

/// For commands without a terminal: calls `stop`, on a thread of its own, at the first signal
/// that asks the process to end. A second one ends it outright.
pub fn on_stop_request(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // Under `nohup` it was ignored already, and stays so.
    let outlives_hang_up = ignore(SIGHUP);
    let mut caught = Vec::from(STOP_SIGNALS);
    caught.retain(|&signal| signal != SIGHUP || !outlives_hang_up);
    let mut signals = Signals::catch(&caught)?;
    signals.0.set_nonblocking(false)?;
    std::thread::Builder::new().spawn(move || {
        while !signals.stop_requested() {
            signals.drain();
        }
        caught.into_iter().for_each(restore_default);
        stop();
    })?;
    Ok(())
}

/// Stops the whole job until `fg`. SIGSTOP would also stop one that has no shell to wake it.
/// Returns false if it was woken only to end, as by `kill %1`.
pub fn suspend() -> bool {
    restore_default(SIGTSTP);
    // The first thread takes a signal that it sends to its own group, before the call returns.
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
    install_handler(SIGTSTP);
    !STOP.load(SeqCst)
}

/// Stops the program after `time`, in place of any earlier deadline. It uses a signal, since a
/// visitor who stops reading can block the program in a write.
pub fn stop_after(time: Duration) {
    // SAFETY: takes a plain number.
    unsafe { libc::alarm(time.as_secs().try_into().unwrap_or(u32::MAX)) };
}

pub fn was_left_idle() -> bool {
    IDLE.load(SeqCst)
}

/// Returns whether the signal was ignored already.
fn ignore(signal: c_int) -> bool {
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}

fn restore_default(signal: c_int) {
    // SAFETY: the default action runs none of our code.
    unsafe { libc::signal(signal, libc::SIG_DFL) };
}

fn install_handler(signal: c_int) {
    extern "C" fn handle(signal: c_int) {
        match signal {
            SIGTSTP => raise_flag(&SUSPEND),
            SIGWINCH | SIGCONT => raise_flag(&RESIZED),
            _ => {
                match (signal, STOP.load(SeqCst)) {
                    (SIGALRM, true) => stall::abandon_stalled_output(),
                    (SIGALRM, false) => IDLE.store(true, SeqCst),
                    _ => {}
                }
                raise_flag(&STOP);
                // From now on the alarm checks each second that no write is holding up the end.
                if HAS_TERMINAL.load(SeqCst) {
                    stop_after(Duration::from_secs(1));
                }
            }
        }
    }
    // SAFETY: the handler touches only atomics, and makes only signal-safe system calls.
    unsafe { libc::signal(signal, handle as extern "C" fn(c_int) as libc::sighandler_t) };
}

fn raise_flag(flag: &AtomicBool) {
    // Writing once for each flag keeps the socket from filling, so `write` never sets errno.
    if !flag.swap(true, SeqCst) {
        // SAFETY: writes one byte of a live array to a descriptor that is never closed.
        unsafe { libc::write(WAKE_SOCKET.load(SeqCst), [0_u8].as_ptr().cast(), 1) };
    }
}
