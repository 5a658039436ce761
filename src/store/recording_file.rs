//! Reads a recording: all of it, or only as much as a list or a shadow needs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::disk::{self, Megabytes};
use crate::game::{GameId, Name, Outcome, Recording, Setup};

const LIMIT: Megabytes = Megabytes(16);
/// Enough for the fact that comes first in a pending game's file.
pub const FACT_BYTES: u64 = 4 << 10;
/// Enough for the largest maze, or for some 35,000 turns.
const START_BYTES: u64 = 128 << 10;
/// Enough for the lines that follow the turns.
const END_BYTES: u64 = 1 << 10;

/// What a recording says of its game, apart from the turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub setup: Setup,
    pub seed: u64,
    pub by_bots: bool,
    pub outcome: Option<Outcome>,
    pub steps: u32,
    /// The name and the score are those of the first seat.
    pub name: Name,
    pub score: u32,
}

impl From<Recording> for Summary {
    fn from(Recording { id, setup, seed, by_bots, mut tracks, claim }: Recording) -> Self {
        let (name, outcome, steps) = (tracks.swap_remove(0).name, claim.outcome, claim.steps);
        Self { id, setup, seed, by_bots, outcome, steps, name, score: claim.scores[0] }
    }
}

/// Where the text of a recording is.
#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    /// It has not been saved yet.
    Memory(Arc<str>),
}

impl Source {
    /// Refuses a recording that is too large to be read back.
    pub fn of(recording: &Recording) -> Result<Self> {
        let text = recording.to_string();
        let fits = text.len() as u64 + FACT_BYTES <= LIMIT.bytes();
        ensure!(
            fits && recording.claim.steps <= Recording::MAX_STEPS,
            "this game is too long to keep a recording of"
        );
        Ok(Self::Memory(text.into()))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Memory(_) => None,
        }
    }

    pub fn text(&self) -> Result<String> {
        Ok(match self {
            Self::File(path) => after_fact(&disk::read_text(path, LIMIT)?).into(),
            Self::Memory(text) => text.to_string(),
        })
    }

    pub fn whole(&self) -> Result<Recording> {
        match self {
            Self::File(path) => read_recording(path),
            Self::Memory(text) => Ok(Recording::parse(text)?),
        }
    }

    pub fn summary(&self) -> Result<Summary> {
        let abridged = self.path().and_then(|path| read_abridged(path, |line| !is_turns(line)));
        Ok(abridged.map_or_else(|| self.whole(), Ok)?.into())
    }

    /// The recording, cut short if it is very long. What is left still covers hours of play.
    pub fn start(&self) -> Result<Recording> {
        let abridged = self.path().and_then(|path| read_abridged(path, |_| true));
        let Some(mut start) = abridged else { return self.whole() };
        start.claim.steps = start.tracks[0].orders.last().map_or(0, |&(step, _)| step);
        Ok(start)
    }
}

/// Reads a recording from its own file, or from a pending game's.
pub fn read_recording(path: &Path) -> Result<Recording> {
    let text = disk::read_text(path, LIMIT)?;
    Recording::parse(after_fact(&text)).with_context(|| path.display().to_string())
}

/// Writes a recording at `wanted`, or under a number beside it if something else is there. A file
/// that has the same game already is left as it is. Returns where the game is.
pub fn write_recording(wanted: &Path, recording: &Recording) -> Result<PathBuf> {
    let is_same_game = |path: &PathBuf| {
        read_recording(path)
            .is_ok_and(|found| Recording { id: recording.id.clone(), ..found } == *recording)
    };
    match disk::and_numbered(wanted).take_while(|path| path.exists()).find(is_same_game) {
        Some(path) => Ok(path),
        None => {
            disk::write_new(disk::and_numbered(wanted), Source::of(recording)?.text()?.as_bytes())
        }
    }
}

fn after_fact(text: &str) -> &str {
    match text.split_once('\n') {
        Some((_, rest)) if text.starts_with('{') => rest,
        _ => text,
    }
}

/// Reads a recording without the turns in its middle. `None` if the file is short, or is not laid
/// out as ours are.
fn read_abridged(path: &Path, keeps: impl Fn(&str) -> bool) -> Option<Recording> {
    let [start, end] = disk::read_ends(path, START_BYTES, END_BYTES).ok()??;
    // Both parts were cut in the middle of a word.
    let (start, end) =
        (after_fact(&start).rsplit_once(char::is_whitespace)?.0, end.lines().skip(1));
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

        let source = Source::File(file.path().into());
        assert!(source.whole().is_err());
        assert_eq!(source.summary().unwrap(), long.clone().into());
        let start = source.start().unwrap();
        assert!(long.tracks[0].orders.starts_with(&start.tracks[0].orders));
        assert_eq!(start.claim.steps as usize + 1, start.tracks[0].orders.len());
        assert!(start.claim.steps > 35_000);
    }
}
