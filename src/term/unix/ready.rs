//! Waits for descriptors. It uses `select`, since macOS cannot `poll` a terminal that was opened
//! as `/dev/tty`.

use std::os::fd::RawFd;
use std::time::Duration;
use std::{io, mem, ptr};

#[derive(Clone, Copy)]
pub enum Ready {
    ToRead(RawFd),
    ToWrite(RawFd),
}

pub fn can_wait_for(fd: RawFd) -> bool {
    usize::try_from(fd).is_ok_and(|fd| fd < libc::FD_SETSIZE)
}

/// Returns which descriptors are ready or broken. If a signal ends the wait, none is.
pub fn wait_for<const N: usize>(watched: [Ready; N], timeout: Option<Duration>) -> [bool; N] {
    let watched = watched.map(|ready| match ready {
        Ready::ToRead(fd) => (fd, 0),
        Ready::ToWrite(fd) => (fd, 1),
    });
    assert!(watched.iter().all(|&(fd, _)| can_wait_for(fd)));
    let count = watched.iter().map(|(fd, _)| fd + 1).max().unwrap_or(0);
    // The time is rounded up, because waking early would cost a second wake-up.
    let ms = timeout.map(|time| time.as_micros().div_ceil(1000).min(1 << 30));
    let mut time =
        ms.map(|ms| libc::timeval { tv_sec: (ms / 1000) as _, tv_usec: (ms % 1000 * 1000) as _ });
    let time = time.as_mut().map_or(ptr::null_mut(), ptr::from_mut);
    // SAFETY: a set of zeroes is empty, each descriptor fits in one, and all pointers are to locals.
    unsafe {
        let mut sets: [libc::fd_set; 2] = mem::zeroed();
        watched.iter().for_each(|&(fd, set)| libc::FD_SET(fd, &mut sets[set]));
        let [reads, writes] = &mut sets;
        if libc::select(count, reads, writes, ptr::null_mut(), time) < 0 {
            return [io::Error::last_os_error().kind() != io::ErrorKind::Interrupted; N];
        }
        watched.map(|(fd, set)| libc::FD_ISSET(fd, &sets[set]))
    }
}

pub fn is_ready(ready: Ready, timeout: Duration) -> bool {
    wait_for([ready], Some(timeout)) == [true]
}
