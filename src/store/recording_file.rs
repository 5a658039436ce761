//! Reads a recording: all of it, or only as much as a list or a shadow needs.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::disk::{self, Megabytes};
use crate::game::{GameId, Name, Recording, Setup};

const LIMIT: Megabytes = Megabytes(16);
/// Holds the largest maze, and some 35,000 turns without one.
const START_BYTES: u64 = 128 << 10;
/// Holds the lines that follow the turns.
const END_BYTES: u64 = 1 << 10;

/// What a recording says of its game, apart from the turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub setup: Setup,
    pub seed: u64,
    pub by_bots: bool,
    pub is_over: bool,
    /// Of the first seat.
    pub name: Name,
    pub score: u32,
}

impl From<Recording> for Summary {
    fn from(Recording { id, setup, seed, by_bots, mut tracks, claim }: Recording) -> Self {
        let (name, is_over) = (tracks.swap_remove(0).name, claim.outcome.is_some());
        Self { id, setup, seed, by_bots, is_over, name, score: claim.scores[0] }
    }
}

pub fn read_recording(path: &Path) -> Result<Recording> {
    Recording::parse(&disk::read_text(path, LIMIT)?).with_context(|| path.display().to_string())
}

pub fn read_summary(path: &Path) -> Result<Summary> {
    let abridged = read_abridged(path, |line| !is_turns(line));
    Ok(abridged.map_or_else(|| read_recording(path), Ok)?.into())
}

/// A very long recording is cut short, after hours of play.
pub fn read_start(path: &Path) -> Result<Recording> {
    let Some(mut start) = read_abridged(path, |_| true) else { return read_recording(path) };
    start.claim.steps = start.tracks[0].orders.last().map_or(0, |&(step, _)| step);
    Ok(start)
}

/// Refuses what [`read_recording`] would.
pub fn readable_text(recording: &Recording) -> Result<String> {
    let text = recording.to_string();
    let fits = text.len() as u64 <= LIMIT.bytes() && recording.claim.steps <= Recording::MAX_STEPS;
    ensure!(fits, "this game is too long to keep a recording of");
    Ok(text)
}

/// Without the turns in the middle. `None` if the file is short, or is not laid out as ours are.
fn read_abridged(path: &Path, keeps: impl Fn(&str) -> bool) -> Option<Recording> {
    let [start, end] = disk::read_ends(path, START_BYTES, END_BYTES).ok()??;
    // Each was cut in a word.
    let (start, end) = (start.rsplit_once(char::is_whitespace)?.0, end.lines().skip(1));
    let lines = start.lines().filter(|line| keeps(line)).chain(end.filter(|line| !is_turns(line)));
    Recording::parse(&Vec::from_iter(lines).join("\n")).ok()
}

fn is_turns(line: &str) -> bool {
    line.starts_with("turns")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Direction, Order};
    use crate::store::tests::recording;

    #[test]
    fn a_long_recording_is_summed_up_and_begun_without_reading_its_middle() {
        let mut long = recording(1);
        let circles = (0..200_000).zip(Direction::ALL.map(Order::Turn).into_iter().cycle());
        (long.tracks[0].orders, long.claim.steps) = (circles.collect(), 200_000);
        let mut bytes = long.to_string().into_bytes();
        bytes[300_000..300_010].fill(b'?');
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();

        assert!(read_recording(file.path()).is_err());
        assert_eq!(read_summary(file.path()).unwrap(), long.clone().into());
        let start = read_start(file.path()).unwrap();
        assert!(long.tracks[0].orders.starts_with(&start.tracks[0].orders));
        assert_eq!(start.claim.steps as usize + 1, start.tracks[0].orders.len());
        assert!(start.claim.steps > 35_000);
    }
}
