//! A lock for a file system that has none, such as NFS without its lock service. Whoever creates
//! the file holds it. Nothing frees it if the holder is killed, so it runs out.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::temporary::temporary_for;
use super::write::{create_file, remove};
use crate::store::random;

/// A file that has not changed for this long has been left behind by its process.
pub const TERM: Duration = Duration::from_secs(60);

pub struct Lease {
    path: PathBuf,
    /// The file's text, which tells it from a later holder's.
    token: String,
}

impl Lease {
    /// `None` if another process holds it.
    pub fn try_take(path: &Path) -> Result<Option<Self>> {
        let taken = match Self::create(path) {
            Ok(None) if has_run_out(path).unwrap_or(false) => {
                remove(path)?;
                Self::create(path)
            }
            taken => taken,
        };
        taken.with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn check(&self) -> io::Result<()> {
        if fs::read(&self.path).is_ok_and(|text| text == self.token.as_bytes()) {
            return Ok(());
        }
        Err(io::Error::other(format!("another process has taken {}", self.path.display())))
    }

    fn create(path: &Path) -> io::Result<Option<Self>> {
        let mut file = match create_file(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(None),
            created => created?,
        };
        let token = format!("{:08x}{:08x}", random(), random());
        file.write_all(token.as_bytes()).inspect_err(|_| _ = remove(path))?;
        Ok(Some(Self { path: path.into(), token }))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if self.check().is_ok() {
            let _ = remove(&self.path);
        }
    }
}

/// The time comes from a new file, since the server's clock may differ from ours.
fn has_run_out(path: &Path) -> io::Result<bool> {
    let probe = temporary_for(path);
    let now = create_file(&probe)?.metadata().and_then(|file| file.modified());
    let _ = remove(&probe);
    Ok(now?.duration_since(path.metadata()?.modified()?).is_ok_and(|age| age > TERM))
}
