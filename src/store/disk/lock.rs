//! Locks on files. The system frees them however the process ends.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::write::{create_directory, create_file};

const RETRY: Duration = Duration::from_millis(5);

pub struct Lock(#[expect(dead_code, reason = "held for its lock")] File);

impl Lock {
    /// Takes the right to change the files of a directory. `None` if it is not free in time.
    pub fn directory(directory: &Path, timeout: Duration) -> Result<Option<Self>> {
        create_directory(directory)?;
        let give_up = Instant::now() + timeout;
        loop {
            match Self::try_file(&directory.join("lock"))? {
                None if Instant::now() < give_up => thread::sleep(RETRY),
                lock => return Ok(lock),
            }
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
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).with_context(failure),
        }
    }
}
