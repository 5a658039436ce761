//! Games that are saved but not yet merged into the other files. Each is one file, written
//! atomically and without a lock: its fact, then its recording.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::recording_file::FACT_BYTES;
use super::score_row::{BadLine, write_line};
use super::{Fact, Source, Store, disk};
use crate::game::GameId;

const EXTENSION: &str = "pending";
/// How often a read is tried if tidying keeps removing its files.
const ATTEMPTS: usize = 5;

#[derive(Clone, Debug)]
pub struct Pending {
    pub fact: Fact,
    pub recording: Option<Source>,
}

impl Pending {
    pub fn id(&self) -> &GameId {
        &self.fact.row.id
    }

    /// `None` if the file is damaged.
    pub(super) fn read(path: &Path) -> Result<Option<Self>> {
        let first_line = || {
            let (mut file, mut line) = (BufReader::new(File::open(path)?.take(FACT_BYTES)), vec![]);
            file.read_until(b'\n', &mut line)?;
            std::io::Result::Ok((line, !file.fill_buf()?.is_empty()))
        };
        let (line, goes_on) =
            first_line().with_context(|| format!("cannot read {}", path.display()))?;
        let recording = goes_on.then(|| Source::File(path.into()));
        match Fact::parse(&line) {
            Err(BadLine::Newer) => bail!("{} is from a newer snake; upgrade", path.display()),
            fact => Ok(fact.ok().map(|fact| Self { fact, recording })),
        }
    }
}

impl Store {
    /// Runs a read on the pending and unsaved games, oldest first. They are listed before it reads
    /// the merged files, so that a game which is merged meanwhile is found there. It is repeated if
    /// tidying removes any of their files meanwhile.
    pub(super) fn with_pending<T>(&self, read: impl Fn(&[Pending]) -> T) -> T {
        for _ in 1..ATTEMPTS {
            let files = self.pending_files().unwrap_or_default();
            let result = read(&self.read_pending(&files));
            if files.iter().all(|(_, path)| path.exists()) {
                return result;
            }
        }
        read(&self.read_pending(&self.pending_files().unwrap_or_default()))
    }

    /// The pending files with their numbers, oldest first.
    pub(super) fn pending_files(&self) -> Result<Vec<(u64, PathBuf)>> {
        let (shared, mut files) = (self.shared()?, Vec::new());
        disk::each_in(shared, |name| {
            files.extend(number_of(name.as_ref()).map(|number| (number, shared.join(name))))
        })?;
        files.sort_unstable();
        Ok(files)
    }

    /// Skips those that cannot be read. Tidying reports them.
    fn read_pending(&self, files: &[(u64, PathBuf)]) -> Vec<Pending> {
        let saved = files.iter().filter_map(|(_, path)| Pending::read(path).ok().flatten());
        let unsaved = self.unsaved.iter().map(|unsaved| &unsaved.game).chain(&self.previewed);
        saved.chain(unsaved.cloned()).collect()
    }

    pub(super) fn write_pending(&self, Pending { fact, recording }: &Pending) -> Result<()> {
        // Files are numbered and not dated, so that a wrong clock cannot change their order.
        let number = self.pending_files()?.last().map_or(1, |(last, _)| last.saturating_add(1));
        let path = self.shared()?.join(format!("{number}-{}.{EXTENSION}", fact.row.id.as_str()));
        let text = recording.as_ref().map(Source::text).transpose()?.unwrap_or_default();
        disk::replace_with(&path, |out| {
            write_line(out, fact)?;
            out.write_all(text.as_bytes())
        })
    }
}

/// The number of a pending game's file, or `None` for any other file.
pub fn number_of(path: &Path) -> Option<u64> {
    number_and_id(path, EXTENSION).map(|(number, _)| number)
}

/// The parts of a name such as `7-ID.pending`.
pub fn number_and_id<'a>(path: &'a Path, extension: &str) -> Option<(u64, &'a str)> {
    let stem = path.file_name()?.to_str()?.strip_suffix(extension)?.strip_suffix('.')?;
    let (number, id) = stem.split_once('-')?;
    Some((number.parse().ok()?, id))
}
