//! Gives a file a name that nothing else has. A name is claimed by creating its file, so two
//! processes never take the same one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::busy::when_free;
use super::write::{create_directory, create_file, directory_of, remove, replace};

const MOST_NAMES: u32 = 100_000;

/// `yard.txt` and 2 give `yard-2.txt`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// The path with 1, then with 2, and so on.
pub fn from_one(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=MOST_NAMES).map(|number| numbered(path, number))
}

/// The path itself, then with 2, and so on.
pub fn and_numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    [path.to_owned()].into_iter().chain(from_one(path).skip(1))
}

/// Writes a file at the first of `paths` that is free, and returns that.
pub fn write_new(paths: impl Iterator<Item = PathBuf>, bytes: &[u8]) -> Result<PathBuf> {
    let path = claim(paths)?;
    replace(&path, bytes).inspect_err(|_| _ = remove(&path))?;
    Ok(path)
}

/// Renames a damaged file, which is of no more use to us but may be to its owner.
pub fn set_aside(path: &Path) -> Result<()> {
    let aside = claim(and_numbered(&path.with_extension("damaged")))?;
    when_free(|| fs::rename(path, &aside))
        .inspect_err(|_| _ = remove(&aside))
        .with_context(|| format!("cannot rename {}", path.display()))
}

fn claim(paths: impl Iterator<Item = PathBuf>) -> Result<PathBuf> {
    for path in paths {
        create_directory(directory_of(&path))?;
        match create_file(&path) {
            Ok(_) => return Ok(path),
            // Windows refuses the name of a folder as "access denied".
            Err(error) if error.kind() == ErrorKind::AlreadyExists || path.is_dir() => {}
            Err(error) => Err(error).with_context(|| format!("cannot write {}", path.display()))?,
        }
    }
    bail!("the folder has {MOST_NAMES} files of that name already")
}
