//! `stats.json`: the sums of the history. If it is lost, it is rebuilt from the history.

use std::path::Path;

use anyhow::{Error, Result};
use serde::{Deserialize, Serialize};

use super::Stats;
use crate::store::disk::{self, Lock, Megabytes};
use crate::store::{Fact, Pending, Store, history, progress};

pub const FILE: &str = "stats.json";
const VERSION: u64 = 1;
const LIMIT: Megabytes = Megabytes(16);
/// This much history and scores can be summed up in a few milliseconds.
const QUICK_BYTES: u64 = 256 << 10;

#[derive(Default, Serialize, Deserialize)]
struct StatsFile {
    v: u64,
    /// If the history is longer than this, something else has added to it and the sums are stale.
    history_bytes: u64,
    stats: Stats,
}

impl Store {
    /// The statistics that could be read, and why the rest could not. This is slow unless
    /// [`Self::has_stats_at_hand`].
    pub fn stats(&self) -> (Stats, Vec<Error>) {
        let Some(directory) = &self.personal else { return Default::default() };
        self.with_pending(|pending| {
            let own = Vec::from_iter(pending.iter().filter(|game| self.owns(&game.fact.record)));
            let mut errors = Vec::new();
            let saved = read(directory).map_err(|error| errors.push(error)).ok().flatten();
            let mut stats = saved.unwrap_or_else(|| self.sum_up(directory, &own, &mut errors));
            own.iter().for_each(|game| stats.count(&game.fact));
            match progress::cleared(directory) {
                Ok(cleared) => cleared.iter().for_each(|maze| _ = stats.count_clear(maze)),
                Err(error) => errors.push(error),
            }
            (stats, errors)
        })
    }

    pub fn has_stats_at_hand(&self) -> bool {
        let is_quick = |directory| self.bytes_to_sum_up(directory) <= QUICK_BYTES;
        self.personal.as_deref().is_none_or(|own| is_quick(own) || matches!(read(own), Ok(Some(_))))
    }

    /// Whether tidying has statistics to make.
    pub fn lacks_stats(&self) -> bool {
        self.personal.as_deref().is_some_and(|own| self.needs_summing_up(own).unwrap_or(false))
    }

    /// Rebuilds the file if it is missing, damaged or out of date, and returns any damage that it
    /// found. Call it before new games push those of version 0.1 out of the tables.
    pub(in crate::store) fn restore_stats(
        &self,
        directory: &Path,
        pending: &[&Pending],
        lock: &Lock,
    ) -> Result<Option<Error>> {
        if !self.needs_summing_up(directory)? {
            return Ok(None);
        }
        let (has_room, mut errors) = (self.adopt_old_games(directory, pending, lock)?, Vec::new());
        let stats = self.sum_up_whole(directory, pending, &mut errors)?;
        write(directory, stats, 0, has_room)?;
        Ok(errors.pop())
    }

    /// Adds games to the file. Call it before the history grows by `new_bytes`, so that the file is
    /// never out of date.
    pub(in crate::store) fn merge_stats(
        &self,
        directory: &Path,
        games: &[&Pending],
        new_bytes: usize,
        has_room: bool,
        _: &Lock,
    ) -> Result<()> {
        let saved = read(directory)?;
        let mut stats =
            saved.map_or_else(|| self.sum_up_whole(directory, games, &mut vec![]), Ok)?;
        games.iter().for_each(|game| stats.count(&game.fact));
        stats.counted.forget_old(games.len());
        write(directory, stats, new_bytes as u64, has_room)
    }

    fn needs_summing_up(&self, directory: &Path) -> Result<bool> {
        let has_games = self.bytes_to_sum_up(directory) > 0 || self.replay_folder()?.exists();
        Ok(read(directory)?.is_none() && has_games)
    }

    fn bytes_to_sum_up(&self, directory: &Path) -> u64 {
        let scores = self.score_file().ok().and_then(|file| file.size_and_date());
        history::bytes(directory) + scores.map_or(0, |(bytes, _)| bytes)
    }

    /// Like [`Self::sum_up`], but fails if the system cannot read a file. Damaged lines are left
    /// out.
    fn sum_up_whole(
        &self,
        directory: &Path,
        pending: &[&Pending],
        damage: &mut Vec<Error>,
    ) -> Result<Stats> {
        let stats = self.sum_up(directory, pending, damage);
        let failure = damage.iter().position(|error| disk::system_error(error).is_some());
        failure.map_or(Ok(stats), |place| Err(damage.remove(place)))
    }

    /// Sums up all games but the pending ones.
    fn sum_up(&self, directory: &Path, pending: &[&Pending], errors: &mut Vec<Error>) -> Stats {
        let mut stats = Stats::default();
        let mut count = |fact: Fact| {
            stats.count(&fact);
            stats.counted.forget_old(pending.len());
        };
        errors.extend(self.each_old_game(directory, pending, &mut count).err());
        errors.extend(history::each(directory, count).unwrap_or_else(Some));
        stats
    }
}

/// Reads the file, or returns `None` if it is missing, damaged or out of date.
fn read(directory: &Path) -> Result<Option<Stats>> {
    let history_bytes = history::bytes(directory);
    match disk::read_json::<StatsFile>(&directory.join(FILE), VERSION, LIMIT) {
        Ok(file) if file.v == VERSION && file.history_bytes >= history_bytes => {
            Ok(Some(file.stats))
        }
        Err(error) if !error.is::<serde_json::Error>() => Err(error),
        _ => Ok(None),
    }
}

/// Writes the file. On a full disk, it does so only if the file needs no more blocks.
fn write(directory: &Path, stats: Stats, new_bytes: u64, has_room: bool) -> Result<()> {
    // One byte is added for a line end that the history may lack.
    let (path, history_bytes) = (directory.join(FILE), history::bytes(directory) + new_bytes + 1);
    let json = serde_json::to_vec(&StatsFile { v: VERSION, history_bytes, stats })?;
    let fits = json.len() as u64 <= disk::bytes_in_blocks(&path).max(disk::BLOCK);
    if has_room || fits { disk::replace(&path, &json) } else { Ok(()) }
}
