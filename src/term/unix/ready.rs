//! Waits for descriptors. It uses `select`, since macOS cannot `poll` a terminal that was opened
//! as `/dev/tty`.

use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{FdSetElement, FdSetIter, Timespec, fd_set_insert, select};
use rustix::io::Errno;

/// Some systems refuse a timeout of more than a month.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// It needs no allocation, since a signal handler waits too.
type FdSet = [FdSetElement; libc::FD_SETSIZE / (8 * size_of::<FdSetElement>())];

#[derive(Clone, Copy)]
pub enum Ready<'a> {
    ToRead(BorrowedFd<'a>),
    ToWrite(BorrowedFd<'a>),
}

pub fn can_wait_for(fd: BorrowedFd) -> bool {
    usize::try_from(fd.as_raw_fd()).is_ok_and(|fd| fd < libc::FD_SETSIZE)
}

/// Returns which descriptors are ready or broken. If a signal ends the wait, none is.
pub fn wait_for<const N: usize>(watched: [Ready; N], timeout: Option<Duration>) -> [bool; N] {
    let mut reads = FdSet::default();
    let mut writes = FdSet::default();
    let mut count = 0;
    for ready in watched {
        let (set, fd) = match ready {
            Ready::ToRead(fd) => (&mut reads, fd.as_raw_fd()),
            Ready::ToWrite(fd) => (&mut writes, fd.as_raw_fd()),
        };
        fd_set_insert(set, fd);
        count = count.max(fd + 1);
    }
    let timeout = timeout.and_then(|time| Timespec::try_from(time.min(LONGEST_WAIT)).ok());
    // SAFETY: each descriptor in the sets is borrowed, and so stays open.
    let waited =
        unsafe { select(count, Some(&mut reads), Some(&mut writes), None, timeout.as_ref()) };
    match waited {
        Err(error) => return [error != Errno::INTR; N],
        Ok(0) => return [false; N],
        Ok(_) => {}
    }
    let has = |set: &FdSet, fd: BorrowedFd| FdSetIter::new(set).any(|it| it == fd.as_raw_fd());
    watched.map(|ready| match ready {
        Ready::ToRead(fd) => has(&reads, fd),
        Ready::ToWrite(fd) => has(&writes, fd),
    })
}

pub fn is_ready(ready: Ready, timeout: Duration) -> bool {
    wait_for([ready], Some(timeout)) == [true]
}
