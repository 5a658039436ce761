//! Locks on files. The system frees them however the process ends.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::lease::Lease;
use super::write::{create_directory, create_file, directory_of};

const RETRY: Duration = Duration::from_millis(5);
/// `ENOLCK`, and on macOS also `ENOTSUP`. std has no kind for them.
const NO_LOCKS_CODES: &[i32] = if cfg!(target_os = "linux") {
    &[37]
} else if cfg!(unix) {
    &[77, 45]
} else {
    &[]
};

pub enum Lock {
    OfSystem(#[expect(dead_code, reason = "held for its lock")] File),
    Leased(Lease),
}

impl Lock {
    /// Takes the right to change the files of a directory. `None` if it is not free in time.
    pub fn directory(directory: &Path, timeout: Duration) -> Result<Option<Self>> {
        Self::briefly(&directory.join("lock"), timeout)
    }

    /// Takes a lock that is held only for moments, so that a lease can stand in for it where the
    /// file system has no locks. `None` if it is not free in time.
    pub fn briefly(path: &Path, timeout: Duration) -> Result<Option<Self>> {
        create_directory(directory_of(path))?;
        let give_up = Instant::now() + timeout;
        loop {
            let lock = match Self::try_file(path) {
                Err(error) if error.downcast_ref().is_some_and(means_no_locks) => {
                    Lease::try_take(&path.with_extension("lease"))?.map(Self::Leased)
                }
                tried => tried?,
            };
            if lock.is_some() || Instant::now() >= give_up {
                return Ok(lock);
            }
            thread::sleep(RETRY);
        }
    }

    /// Whether a process holds the lock. Two that only ask do not block each other.
    pub fn is_held(path: &Path) -> bool {
        let asked = File::open(path).map(|file| file.try_lock_shared());
        matches!(asked, Ok(Err(TryLockError::WouldBlock)))
    }

    /// Locks a file, or returns `None` if another process holds it.
    pub fn try_file(path: &Path) -> Result<Option<Self>> {
        let failure = || format!("cannot lock {}", path.display());
        let file = match create_file(path) {
            // NFS locks only a file that is open for writing. Elsewhere, a file that we may only
            // read will do.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                File::options().write(true).open(path).or_else(|_| File::open(path))
            }
            created => created,
        };
        let file = file.with_context(failure)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self::OfSystem(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).with_context(failure),
        }
    }

    /// Fails if the lock has been lost, as a lease is when its process is suspended for long. Call
    /// it just before a change that would undo another holder's work.
    pub fn check(&self) -> io::Result<()> {
        match self {
            Self::OfSystem(_) => Ok(()),
            Self::Leased(lease) => lease.check(),
        }
    }
}

fn means_no_locks(error: &io::Error) -> bool {
    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| NO_LOCKS_CODES.contains(&code))
}
