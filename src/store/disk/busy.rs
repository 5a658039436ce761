//! Waits for a file that another program has open. On Windows, and on its shares, a virus scanner
//! or an indexer opens each new file for a moment. Meanwhile it cannot be renamed or removed.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::{Duration, Instant};

/// Windows gives a program whose console is closed five seconds to save.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(5);
/// Windows' "access denied", "sharing violation" and "lock violation", or else `EACCES`.
const BUSY_CODES: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[13] };

/// Repeats an operation on one file for as long as that file seems to be busy.
pub fn when_free(operation: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let give_up = Instant::now() + PATIENCE;
    loop {
        match operation() {
            Err(error) if is_busy(&error) && Instant::now() < give_up => thread::sleep(RETRY),
            result => return result,
        }
    }
}

fn is_busy(error: &io::Error) -> bool {
    error.kind() == ErrorKind::ResourceBusy
        || error.raw_os_error().is_some_and(|code| BUSY_CODES.contains(&code))
}
