//! Names temporary files, and removes those that killed writers have left behind.

use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::{each_in, follow_links, lease};
use crate::store::random;

/// This ending tells our temporary files from anyone else's.
const ENDING: &str = ".snake.tmp";
/// Version 0.1 added only `.tmp` to these, to a recording's name, and to `probe-` and a number.
const OLD_FILES: [&str; 4] = ["scores.jsonl", "progress.json", "config.toml", "names.json"];

pub fn temporary_for(target: &Path) -> PathBuf {
    let mut path = target.as_os_str().to_owned();
    path.push(format!(".{:08x}{ENDING}", random()));
    path.into()
}

pub fn is_temporary(name: &OsStr) -> bool {
    let is_old = |stem: &str| {
        let is_probe = stem.strip_prefix("probe-").is_some_and(|rest| rest.parse::<u32>().is_ok());
        OLD_FILES.contains(&stem) || stem.ends_with(".replay") || is_probe
    };
    let name = name.to_string_lossy();
    name.ends_with(ENDING) || name.strip_suffix(".tmp").is_some_and(is_old)
}

pub fn remove_leftovers(directory: &Path) {
    sweep(directory, OsStr::new(""));
}

/// Removes only this file's leftovers, since a link may lead to a directory that is not ours.
pub fn remove_leftovers_of(file: &Path) {
    if let Ok(target) = follow_links(file)
        && let Some((directory, name)) = target.parent().zip(target.file_name())
    {
        sweep(directory, name);
    }
}

/// Removes the unlocked temporary files whose names begin with `start`. A running writer keeps its
/// file locked.
fn sweep(directory: &Path, start: &OsStr) {
    let _ = each_in(directory, |name| {
        if is_temporary(name) && name.as_encoded_bytes().starts_with(start.as_encoded_bytes()) {
            let path = directory.join(name);
            if !File::open(&path).is_ok_and(is_in_use) {
                let _ = fs::remove_file(path);
            }
        }
    });
}

fn is_in_use(file: File) -> bool {
    match file.try_lock() {
        Ok(()) => false,
        Err(TryLockError::WouldBlock) => true,
        // Without locks, only its age can tell.
        Err(TryLockError::Error(_)) => {
            let modified = file.metadata().and_then(|file| file.modified());
            modified.is_ok_and(|time| time.elapsed().unwrap_or_default() < lease::TERM)
        }
    }
}
