//! Reading files as people save them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A bound on a file's size.
#[derive(Clone, Copy, Debug)]
pub struct Megabytes(pub u64);

impl Megabytes {
    pub const fn bytes(self) -> u64 {
        self.0 << 20
    }
}

/// A file's bytes without a BOM, turned into UTF-8 if they were UTF-16. `None` if it is absent.
pub fn read(path: &Path, limit: Megabytes) -> Result<Option<Vec<u8>>> {
    let failure = || format!("cannot read {}", path.display());
    let file = match File::open(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        opened => opened.with_context(failure)?,
    };
    let stated_size = file.metadata().with_context(failure)?.len();
    // A pipe or a device states no size.
    let (mut source, mut bytes) = (file.take(limit.bytes() + 1), Vec::new());
    if stated_size <= limit.bytes() {
        decoded(&mut source).read_to_end(&mut bytes).with_context(failure)?;
    }
    if stated_size > limit.bytes() || source.limit() == 0 {
        return Err(anyhow!("it is over the limit of {} MB", limit.0).context(failure()));
    }
    Ok(Some(bytes))
}

/// Bytes that are not UTF-8 pass as they are, so that the caller can say where they stand.
fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// For files that we never write back, so a stray byte in a comment need not matter.
pub fn read_text(path: &Path, limit: Megabytes) -> Result<String> {
    let bytes =
        read(path, limit)?.with_context(|| format!("there is no file {}", path.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") })
}

/// A JSON object whose `v` is its version; the default if the file is absent.
pub fn read_json<T: DeserializeOwned + Default>(
    path: &Path,
    version: u64,
    limit: Megabytes,
) -> Result<T> {
    let Some(bytes) = read(path, limit)? else { return Ok(T::default()) };
    if is_newer(&bytes, version) {
        bail!("{} is from a newer snake; upgrade", path.display());
    }
    serde_json::from_slice(&bytes).with_context(|| format!("{} is damaged", path.display()))
}

/// Whether this is a JSON object of a later version, whatever else is in it.
pub fn is_newer(json: &[u8], ours: u64) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        v: u64,
    }
    serde_json::from_slice(json).is_ok_and(|Versioned { v }| v > ours)
}

/// What a directory holds, in order of name; nothing if it cannot be read.
pub fn list(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_unstable();
    paths
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
