//! Reading files as people save them, and writing them so that a crash leaves the old one whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;

const LOCK_PATIENCE: Duration = Duration::from_secs(15);
const LOCK_RETRY: Duration = Duration::from_millis(5);

/// A bound on a file's size.
#[derive(Clone, Copy, Debug)]
pub struct Megabytes(pub u64);

impl Megabytes {
    pub const fn bytes(self) -> u64 {
        self.0 << 20
    }
}

/// The right to change a directory's files. The system frees it however the process ends.
pub struct Lock(#[expect(dead_code, reason = "held for its lock")] File);

impl Lock {
    pub fn directory(directory: &Path) -> Result<Self> {
        let failure = || format!("cannot write to {}", directory.display());
        fs::create_dir_all(directory).with_context(failure)?;
        let give_up = Instant::now() + LOCK_PATIENCE;
        loop {
            match Self::try_file(&directory.join("lock")).with_context(failure)? {
                Some(lock) => return Ok(lock),
                None if Instant::now() < give_up => thread::sleep(LOCK_RETRY),
                None => bail!("another snake keeps {} locked", directory.display()),
            }
        }
    }

    /// `None` while another process holds it.
    pub fn try_file(path: &Path) -> io::Result<Option<Self>> {
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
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

/// Replaces a file in one move. The lock makes the temporary name ours alone.
pub fn replace(path: &Path, bytes: &[u8], _: &Lock) -> Result<()> {
    // A link, as dotfile managers make, stays a link.
    let target = fs::read_link(path).and_then(|_| fs::canonicalize(path)).unwrap_or(path.into());
    let mut temporary = target.clone().into_os_string();
    temporary.push(".tmp");
    let temporary = PathBuf::from(temporary);
    let written = write_and_rename(&temporary, &target, bytes);
    if written.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn append(path: &Path, bytes: &[u8], _: &Lock) -> Result<()> {
    File::options()
        .create(true)
        .append(true)
        .open(path)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| sync(&file)))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// What a directory holds, in order of name; nothing if it cannot be read.
pub fn list(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_unstable();
    paths
}

fn write_and_rename(temporary: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    let directory = target.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(directory)?;
    let mut file = File::create(temporary)?;
    if let Ok(old) = fs::metadata(target) {
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        // Some file systems have no permissions to set, which is no reason to lose a save.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    sync(&file)?;
    drop(file);
    fs::rename(temporary, target)?;
    // Makes the rename itself durable, on systems that can open a directory.
    let _ = File::open(directory).and_then(|directory| directory.sync_all());
    Ok(())
}

/// A file system that cannot be made to sync, such as SMB on macOS, is no reason to lose a save.
fn sync(file: &File) -> io::Result<()> {
    // ENOTTY and ENOTSUP, for which std has no kind there.
    let macos_refusals: &[i32] = if cfg!(target_os = "macos") { &[25, 45] } else { &[] };
    file.sync_all().or_else(|error| match (error.kind(), error.raw_os_error()) {
        (io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput, _) => Ok(()),
        (_, Some(code)) if macos_refusals.contains(&code) => Ok(()),
        _ => Err(error),
    })
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
