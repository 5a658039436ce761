//! `games.jsonl`: a line for every game that a person has played.

use std::path::Path;

use anyhow::{Error, Result, anyhow};

use super::disk::{self, Lock, Megabytes};
use super::record::write_line;
use super::{Fact, Pending};

pub const FILE: &str = "games.jsonl";
/// This is enough for some ten million games.
const LIMIT: Megabytes = Megabytes(4_096);

pub fn bytes(directory: &Path) -> u64 {
    directory.join(FILE).metadata().map_or(0, |file| file.len())
}

/// Visits each game, oldest first. Returns what is wrong with the lines that it had to leave out.
pub fn each(directory: &Path, mut visit: impl FnMut(Fact)) -> Result<Option<Error>> {
    let (path, mut first_bad, mut bad) = (directory.join(FILE), None, 0_u64);
    disk::read_lines(&path, LIMIT, |number, line| match Fact::parse(line) {
        Ok(fact) => visit(fact),
        Err(_) => (first_bad, bad) = (first_bad.or(Some(number)), bad + 1),
    })?;
    let more = if bad > 1 { format!(" (and {} more)", bad - 1) } else { String::new() };
    let cause = "is damaged or from a newer snake, and counts in no statistics";
    Ok(first_bad.map(|number| anyhow!("{}: line {number}{more} {cause}", path.display())))
}

pub fn lines(games: &[&Pending]) -> Result<Vec<u8>> {
    let mut lines = Vec::new();
    for (place, Pending { fact, .. }) in games.iter().enumerate() {
        // On a full disk, the same fact may have been saved once before without its recording.
        if !fact.bots_only && games[..place].iter().all(|earlier| earlier.fact != *fact) {
            write_line(&mut lines, fact)?;
        }
    }
    Ok(lines)
}

pub fn append(directory: &Path, lines: &[u8], _: &Lock) -> Result<()> {
    if lines.is_empty() { Ok(()) } else { disk::append(&directory.join(FILE), lines) }
}
