//! `stats.json`: the sums of the history up to a mark. Whatever follows the mark is counted on
//! reading, so the file only saves time.

use std::path::Path;

use anyhow::{Error, Result};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::summing::{Sums, sum_up};
use super::{Counter, Stats};
use crate::game::GameId;
use crate::store::disk::{self, Lock, Megabytes};
use crate::store::history::{self, History, Mark};
use crate::store::ledger::Ledger;
use crate::store::{Fact, Pending, Store, migration};

pub const FILE: &str = "stats.json";
/// Version 1 had no mark, and could count a game twice.
const VERSION: u64 = 2;
const LIMIT: Megabytes = Megabytes(16);
/// This much history and scores can be summed up in a few milliseconds.
const QUICK_BYTES: u64 = 256 << 10;

#[derive(Default, Serialize, Deserialize)]
pub struct StatsFile<Body = Stats> {
    v: u64,
    history: Option<Mark>,
    pub newest: Option<GameId>,
    pub stats: Body,
}

impl<Body: DeserializeOwned + Default> StatsFile<Body> {
    /// A file that is missing or damaged has counted nothing.
    fn read(directory: &Path) -> Result<Self> {
        disk::read_json_or_default(&directory.join(FILE), VERSION, LIMIT)
    }

    pub fn may_count_twice(&self) -> bool {
        self.v < VERSION
    }

    /// How much of the history it has counted. `None` if that part has changed since, or is unknown.
    pub fn counted_bytes(&self, history: &History) -> Result<Option<u64>> {
        Ok(match &self.history {
            Some(mark) => history.has(mark)?.then_some(mark.bytes),
            None => (self.v == 0).then_some(0),
        })
    }
}

impl Store {
    /// The statistics that could be read, and why the rest could not. This is slow unless
    /// [`Self::has_stats_at_hand`].
    pub fn stats(&self) -> (Stats, Vec<Error>) {
        let load = |ledger: &mut Ledger, pending: &[Pending]| {
            let own = pending.iter().filter(|game| self.owns(&game.fact.row));
            let sums = match &self.personal {
                Some(directory) => self.load_stats(directory, &Vec::from_iter(own)),
                None => Sums { counter: self.guest_stats.clone(), ..Sums::default() },
            };
            ledger.stats.insert(self.player(), sums);
        };
        self.read_ledger(load, |mut ledger, ()| {
            let sums = ledger.stats.remove(&self.player()).unwrap_or_default();
            (sums.counter.stats, sums.failure.into_iter().chain(sums.damage).collect())
        })
    }

    /// Whether reading the statistics is quick.
    pub fn has_stats_at_hand(&self) -> bool {
        let Some(directory) = &self.personal else { return true };
        let history = History::in_directory(directory);
        let counted = || counted_bytes(directory).ok()?;
        history.bytes() + self.score_bytes() <= QUICK_BYTES
            || migration::is_due(directory).is_ok_and(|is_due| !is_due)
                && history.bytes().saturating_sub(counted().unwrap_or(0)) <= QUICK_BYTES
    }

    /// Whether tidying has old data to migrate, or statistics to bring up to date.
    pub fn lacks_stats(&self) -> bool {
        let lacks = |directory: &Path| -> Result<bool> {
            let has_games = History::in_directory(directory).bytes() + self.score_bytes() > 0
                || self.replay_folder()?.exists()
                || migration::has_old_files(directory)?;
            Ok(has_games && migration::is_due(directory)? || !is_up_to_date(directory)?)
        };
        self.personal.as_deref().is_some_and(|own| lacks(own).unwrap_or(false))
    }

    /// Sums up all games but the pending ones, and readies the counter for those.
    pub(in crate::store) fn load_stats(&self, directory: &Path, pending: &[&Pending]) -> Sums {
        let mut failure = None;
        let old = self.old_data(directory, pending).map_err(|error| failure = Some(error));
        let saved = StatsFile::read(directory).map_err(|error| failure = Some(error));
        let history = History::in_directory(directory);
        match sum_up(&history, saved.unwrap_or_default(), old.unwrap_or_default(), pending) {
            Ok(sums) => Sums { failure, ..sums },
            Err(error) => Sums { failure: Some(error), ..Sums::default() },
        }
    }

    /// Brings the file up to date with the history, and returns any damage that it found there.
    pub(in crate::store) fn restore_stats(
        &self,
        directory: &Path,
        pending: &[&Pending],
        lock: &Lock,
    ) -> Result<Option<Error>> {
        // A mark must not stand in a line that a pending game is about to complete.
        let history = History::in_directory(directory);
        if is_up_to_date(directory)? || history.is_being_written(history.bytes(), pending)? {
            return Ok(None);
        }
        let Sums { counter, failure, damage } = self.load_stats(directory, pending);
        failure.map_or(Ok(()), Err)?;
        write(directory, counter, self.check_room().is_ok(), lock)?;
        Ok(damage)
    }

    fn score_bytes(&self) -> u64 {
        let file = self.score_file().ok().and_then(|file| file.size_and_date());
        file.map_or(0, |(bytes, _)| bytes)
    }
}

/// Adds games to the history, and writes the sums that `counter` has with them. In an arcade that
/// is full, only what the games have earned is kept, unless their lines take no new block.
pub fn save<'a>(
    directory: &Path,
    facts: impl IntoIterator<Item = &'a Fact>,
    counter: Counter,
    has_room: bool,
    lock: &Lock,
) -> Result<()> {
    let history = History::in_directory(directory);
    let lines = history::lines(facts)?;
    if lines.is_empty() {
        return Ok(());
    }
    if has_room || history.has_room_for(&lines) {
        history.append(&lines, lock)?;
        return write(directory, counter, has_room, lock);
    }
    let mut saved = StatsFile::<Stats>::read(directory)?;
    let Some(counted) = saved.counted_bytes(&history)? else { return Ok(()) };
    saved.stats.keep_bests_of(&counter.stats);
    let history = Some(history.mark_at(counted)?);
    write_file(directory, &StatsFile { v: VERSION, history, ..saved }, has_room)
}

fn is_up_to_date(directory: &Path) -> Result<bool> {
    Ok(counted_bytes(directory)? == Some(History::in_directory(directory).bytes()))
}

/// It skips the sums, which take milliseconds to read after years of daily games.
fn counted_bytes(directory: &Path) -> Result<Option<u64>> {
    StatsFile::<IgnoredAny>::read(directory)?.counted_bytes(&History::in_directory(directory))
}

/// `counter` must have counted the whole history.
fn write(directory: &Path, counter: Counter, has_room: bool, lock: &Lock) -> Result<()> {
    let history = History::in_directory(directory);
    let mark = history.mark_at(history.bytes())?;
    let Counter { stats, newest, .. } = counter;
    lock.check()?;
    write_file(directory, &StatsFile { v: VERSION, history: Some(mark), newest, stats }, has_room)
}

/// In an arcade that is full, it writes only if the file needs no more blocks.
fn write_file(directory: &Path, file: &StatsFile, has_room: bool) -> Result<()> {
    let path = directory.join(FILE);
    let json = serde_json::to_vec(file)?;
    let fits = json.len() as u64 <= disk::bytes_in_blocks(&path).max(disk::BLOCK);
    if has_room || fits { disk::replace(&path, &json) } else { Ok(()) }
}
