//! `games.jsonl`: a line for each time that a person's game was saved.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use memchr::memmem::Finder;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::disk::{self, Lock, Megabytes};
use super::line_filter::text_after;
use super::recording_file::FACT_BYTES;
use super::score_row::write_line;
use super::{Fact, Pending};

pub const FILE: &str = "games.jsonl";
/// This is enough for some ten million games.
const LIMIT: Megabytes = Megabytes(4_096);
/// This is more than a line, and so holds a game's id.
const HASHED_BYTES: u64 = 1_024;
const SEARCHED_BYTES: u64 = 64 << 10;

pub struct History(PathBuf);

/// A place in the history. The hash of what comes before it tells whether that is still there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub bytes: u64,
    hash: u32,
}

impl History {
    pub fn in_directory(directory: &Path) -> Self {
        Self(directory.join(FILE))
    }

    pub fn bytes(&self) -> u64 {
        self.0.metadata().map_or(0, |file| file.len())
    }

    pub fn mark_at(&self, bytes: u64) -> Result<Mark> {
        let before = disk::read_raw(&self.0, bytes.saturating_sub(HASHED_BYTES)..bytes)?;
        let hash = Sha256::digest(before);
        Ok(Mark { bytes, hash: u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]]) })
    }

    pub fn has(&self, mark: &Mark) -> Result<bool> {
        Ok(mark.bytes <= self.bytes() && self.mark_at(mark.bytes)? == *mark)
    }

    /// Whether the first `bytes` end within a line that may be a pending game's.
    pub fn is_being_written(&self, bytes: u64, pending: &[&Pending]) -> Result<bool> {
        Ok(bytes > 0 && !pending.is_empty() && disk::read_raw(&self.0, bytes - 1..bytes)? != b"\n")
    }

    /// Visits each game, oldest first. Returns what is wrong with the lines that it had to leave out.
    pub fn each(&self, bytes: Range<u64>, mut visit: impl FnMut(Fact)) -> Result<Option<Error>> {
        let mut first_bad = None;
        let mut bad = 0_u64;
        self.each_line(bytes.clone(), |number, line| match Fact::parse(line) {
            Ok(fact) => visit(fact),
            Err(_) => {
                first_bad.get_or_insert(number);
                bad += 1;
            }
        })?;
        let Some(first_bad) = first_bad else { return Ok(None) };
        let mut lines_before = 0;
        self.each_line(0..bytes.start, |number, _| lines_before = number)?;
        let number = lines_before + first_bad;
        let more = if bad > 1 { format!(" (and {} more)", bad - 1) } else { String::new() };
        let cause = "is damaged or from a newer snake, and counts in no statistics";
        Ok(Some(anyhow!("{}: line {number}{more} {cause}", self.0.display())))
    }

    /// Visits each line with its game's id. Finding only that is far quicker than parsing the line.
    pub fn each_id(&self, bytes: Range<u64>, mut visit: impl FnMut(&[u8], &[u8])) -> Result<()> {
        let key = Finder::new("\"id\":");
        self.each_line(bytes, |_, line| {
            if let Some(id) = text_after(&key, line) {
                visit(id, line);
            } else if let Ok(fact) = Fact::parse(line) {
                visit(fact.row.id.as_str().as_bytes(), line);
            }
        })
    }

    /// Where to start reading so as to meet every line that has one of these ids, among the first
    /// `bytes`. For a few ids this is several times quicker than visiting the lines.
    pub fn start_of_search(&self, ids: &[Vec<u8>], bytes: u64) -> Result<u64> {
        let finders = Vec::from_iter(ids.iter().map(Finder::new));
        for start in (0..bytes).step_by(SEARCHED_BYTES as usize) {
            // The parts overlap, since an id may lie across their border.
            let part = disk::read_raw(&self.0, start..start + SEARCHED_BYTES + FACT_BYTES)?;
            if finders.iter().any(|id| id.find(&part).is_some()) {
                return Ok(start.saturating_sub(FACT_BYTES));
            }
        }
        Ok(bytes)
    }

    /// Whether these lines take no new block of the disk.
    pub fn has_room_for(&self, lines: &[u8]) -> bool {
        self.bytes() + lines.len() as u64 <= disk::bytes_in_blocks(&self.0)
    }

    pub fn append(&self, lines: &[u8], _: &Lock) -> Result<()> {
        if lines.is_empty() { Ok(()) } else { disk::append(&self.0, lines) }
    }

    /// Rewrites a history that an editor has saved as UTF-16 or with a BOM. Otherwise our lines
    /// could not be appended to it, nor a part of it be read.
    pub fn make_plain(&self, _: &Lock) -> Result<()> {
        if disk::read_raw(&self.0, 0..1)?.is_ascii() {
            return Ok(());
        }
        let text = disk::read(&self.0, LIMIT)?.unwrap_or_default();
        disk::replace(&self.0, &text)
    }

    fn each_line(&self, bytes: Range<u64>, visit: impl FnMut(usize, &[u8])) -> Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        disk::read_lines_within(&self.0, bytes, LIMIT, visit)
    }
}

/// The lines that these games add to the history.
pub fn lines<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> io::Result<Vec<u8>> {
    let mut lines = Vec::new();
    let mut previous = None;
    for fact in facts.into_iter().filter(|fact| !fact.bots_only) {
        // On a full disk, the same fact may have been saved once before without its recording.
        if previous.replace(fact) != Some(fact) {
            write_line(&mut lines, fact)?;
        }
    }
    Ok(lines)
}
