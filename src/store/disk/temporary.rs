//! Temporary files: their names, and sweeping away those of writers that were killed.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::{each_in, follow_links};
use crate::store::random;

/// It tells our temporary files from anyone else's.
const ENDING: &str = ".snake.tmp";
/// Version 0.1 added only `.tmp` to these, to a recording's name, and to `probe-` and a number.
const OLD_FILES: [&str; 4] = ["scores.jsonl", "progress.json", "config.toml", "names.json"];

pub fn temporary_for(target: &Path) -> PathBuf {
    let mut path = target.as_os_str().to_owned();
    path.push(format!(".{:08x}{ENDING}", random()));
    path.into()
}

pub fn is_temporary(path: &Path) -> bool {
    let is_old = |stem: &str| {
        let is_probe = stem.strip_prefix("probe-").is_some_and(|rest| rest.parse::<u32>().is_ok());
        OLD_FILES.contains(&stem) || stem.ends_with(".replay") || is_probe
    };
    let name = name_of(path);
    name.ends_with(ENDING) || name.strip_suffix(".tmp").is_some_and(is_old)
}

pub fn remove_leftovers(directory: &Path) {
    sweep(directory, "");
}

/// Only this file's, since a link may lead to a directory that is not ours.
pub fn remove_leftovers_of(file: &Path) {
    if let Ok(target) = follow_links(file) {
        target.parent().into_iter().for_each(|directory| sweep(directory, name_of(&target)));
    }
}

/// A living writer keeps its file locked.
fn sweep(directory: &Path, start: &str) {
    let is_in_use = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    let _ = each_in(directory, |path| {
        let is_ours = is_temporary(&path) && name_of(&path).starts_with(start);
        if is_ours && !File::open(&path).is_ok_and(is_in_use) {
            let _ = fs::remove_file(path);
        }
    });
}

fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
