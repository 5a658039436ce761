//! Reading files as people save them.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The least that a file takes of the disk.
pub const BLOCK: u64 = 4_096;
const LINE_BUFFER: usize = 32 << 10;
const WHOLE: Range<u64> = 0..u64::MAX;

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
    read_with(path, WHOLE, limit, |source| {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes).map(|_| bytes)
    })
}

/// Like [`read`], but with one line in memory at a time. Lines count from 1, and blank ones are
/// passed over.
pub fn read_lines(path: &Path, limit: Megabytes, visit: impl FnMut(usize, &[u8])) -> Result<()> {
    read_lines_within(path, WHOLE, limit, visit)
}

/// Like [`read_lines`], for some of the file's bytes.
pub fn read_lines_within(
    path: &Path,
    bytes: Range<u64>,
    limit: Megabytes,
    mut visit: impl FnMut(usize, &[u8]),
) -> Result<()> {
    let visit_each = |source: &mut dyn Read| {
        let mut source = BufReader::with_capacity(LINE_BUFFER, source);
        let (mut number, mut buffer) = (0, Vec::new());
        while source.read_until(b'\n', &mut buffer)? > 0 {
            let (lines, mut start) = (buffer.trim_ascii(), 0);
            // A carriage return by itself ends a line too.
            for end in memchr::memchr_iter(b'\r', lines).chain([lines.len()]) {
                // Where files were joined, the second one's BOM stands in the middle.
                let line = &lines[start..end];
                let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
                (number, start) = (number + 1, end + 1);
                if !line.is_empty() {
                    visit(number, line);
                }
            }
            buffer.clear();
        }
        Ok(())
    };
    read_with(path, bytes, limit, visit_each).map(drop)
}

fn read_with<T>(
    path: &Path,
    bytes: Range<u64>,
    limit: Megabytes,
    consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
) -> Result<Option<T>> {
    let failure = || format!("cannot read {}", path.display());
    let too_large = || anyhow!("it is over the limit of {} MB", limit.0).context(failure());
    let mut file = match File::open(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        opened => opened.with_context(failure)?,
    };
    ensure!(file.metadata().with_context(failure)?.len() <= limit.bytes(), too_large());
    if bytes.start > 0 {
        file.seek(SeekFrom::Start(bytes.start)).with_context(failure)?;
    }
    // A pipe or a device states no size.
    let mut source = file.take(bytes.end.saturating_sub(bytes.start)).take(limit.bytes() + 1);
    let result = consume(&mut decoded(&mut source)).with_context(failure)?;
    ensure!(source.limit() > 0, too_large());
    Ok(Some(result))
}

/// Bytes that are not UTF-8 pass unchanged, so that the caller can say on which line they are.
fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Replaces bytes that are not UTF-8. Use it only for files that are never written back.
pub fn read_text(path: &Path, limit: Megabytes) -> Result<String> {
    let bytes =
        read(path, limit)?.with_context(|| format!("there is no file {}", path.display()))?;
    Ok(String::from_utf8_lossy(&with_line_feeds(bytes)).into_owned())
}

/// Converts a file whose lines end in a carriage return alone.
pub fn with_line_feeds(mut bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.contains(&b'\n') {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    bytes
}

/// The first and the last bytes of a UTF-8 file, or `None` if they would be all of it.
pub fn read_ends(path: &Path, first: u64, last: u64) -> io::Result<Option<[String; 2]>> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    let mut part = |start, length| {
        let mut bytes = vec![0; length as usize];
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes).map(|()| String::from_utf8_lossy(&bytes).into_owned())
    };
    (size > first + last).then(|| Ok([part(0, first)?, part(size - last, last)?])).transpose()
}

/// Some bytes of a file as they are. There are fewer if it ends before them, or is absent.
pub fn read_raw(path: &Path, bytes: Range<u64>) -> Result<Vec<u8>> {
    let length = bytes.end.saturating_sub(bytes.start);
    let mut found = Vec::with_capacity(length as usize);
    let read = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(bytes.start))?;
        file.take(length).read_to_end(&mut found)
    });
    match read {
        Err(error) if !is_absent(&error) => {
            Err(error).with_context(|| format!("cannot read {}", path.display()))
        }
        _ => Ok(found),
    }
}

/// Like [`read_json`], but a damaged file gives the default too.
pub fn read_json_or_default<T: DeserializeOwned + Default>(
    path: &Path,
    version: u64,
    limit: Megabytes,
) -> Result<T> {
    match read_json(path, version, limit) {
        Err(error) if error.is::<serde_json::Error>() => Ok(T::default()),
        read => read,
    }
}

/// Reads a JSON object whose `v` is its version. An absent file gives the default.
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

/// Visits the names in a directory, in no order. An absent directory has none.
pub fn each_in(directory: &Path, mut visit: impl FnMut(&OsStr)) -> Result<()> {
    match fs::read_dir(directory) {
        // Systems differ in the error that they give when a file stands in the directory's place.
        Err(error) if is_absent(&error) || directory.is_file() => Ok(()),
        entries => entries
            .and_then(|mut all| all.try_for_each(|one| one.map(|one| visit(&one.file_name())))),
    }
    .with_context(|| format!("cannot read {}", directory.display()))
}

pub fn bytes_in_blocks(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len().next_multiple_of(BLOCK))
}

pub fn exists(path: &Path) -> Result<bool> {
    match path.try_exists() {
        Err(error) if is_absent(&error) => Ok(false),
        found => found.with_context(|| format!("cannot read {}", path.display())),
    }
}

/// The kind of I/O error behind a failure, or `None` if the file's contents were at fault.
pub fn system_error(error: &Error) -> Option<io::ErrorKind> {
    error.downcast_ref().map(io::Error::kind)
}

/// The paths in a directory, sorted by name. A directory that cannot be read has none.
pub fn list(directory: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let _ = each_in(directory, |name| paths.push(directory.join(name)));
    paths.sort_unstable();
    paths
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
