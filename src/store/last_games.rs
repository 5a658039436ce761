//! Which games were the last, in `last-games.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::disk::{self, Lock, Megabytes};
use super::pending::Pending;
use super::{Store, Summary, replays};
use crate::game::{GameId, Mode};

const VERSION: u64 = 1;
const LAST: usize = 20;
/// Only this many of the newest recordings are dated, since looking at thousands is slow.
const CANDIDATES: usize = 10 * LAST;

#[derive(Default, Serialize, Deserialize)]
struct LastGames {
    v: u64,
    /// Newest first.
    games: Vec<GameId>,
}

impl Store {
    /// The last games that have a recording, newest first.
    pub fn last_games(&self) -> Vec<Summary> {
        self.with_pending(|pending| self.last_summaries(pending))
    }

    /// Whether the list has yet to be made. Until then, finding the last games searches all
    /// recordings.
    pub fn lacks_last_games(&self) -> bool {
        let exists = |path: Result<PathBuf>| path.is_ok_and(|path| path.exists());
        !exists(self.last_games_path()) && exists(self.replay_folder())
    }

    pub(super) fn last_summaries(&self, pending: &[Pending]) -> Vec<Summary> {
        let ids = after(&self.last_ids().unwrap_or_default(), pending);
        ids.iter().filter_map(|id| self.summary(id, pending)).collect()
    }

    /// The ids in the list, newest first. The pending games are not among them.
    pub(super) fn last_ids(&self) -> Result<Vec<GameId>> {
        match disk::read_json(&self.last_games_path()?, VERSION, Megabytes(1)) {
            Ok(LastGames { v: VERSION, games }) => Ok(games),
            Err(error) if !error.is::<serde_json::Error>() => Err(error),
            _ => self.last_ids_by_date(),
        }
    }

    pub(super) fn write_last_ids(&self, games: Vec<GameId>, _: &Lock) -> Result<()> {
        let json = serde_json::to_vec_pretty(&LastGames { v: VERSION, games })?;
        disk::replace(&self.last_games_path()?, &json)
    }

    /// Rebuilds the list where it is damaged or missing, as in the data of version 0.1.
    fn last_ids_by_date(&self) -> Result<Vec<GameId>> {
        let (folder, mut candidates) = (self.replay_folder()?, BTreeMap::<OsString, _>::new());
        disk::each_in(&folder, |name| {
            let oldest = candidates.keys().next().filter(|_| candidates.len() == CANDIDATES);
            if oldest.is_none_or(|oldest| name > oldest) {
                candidates.extend(replays::generated_id(name.as_ref()).map(|id| (name.into(), id)));
            }
            if candidates.len() > CANDIDATES {
                candidates.pop_first();
            }
        })?;
        let mut games = BTreeSet::new();
        for (name, id) in candidates {
            let path = folder.join(name);
            let date = path.symlink_metadata().and_then(|file| file.modified());
            games.insert((date.with_context(|| format!("cannot read {}", path.display()))?, id));
        }
        Ok(games.into_iter().rev().take(LAST).map(|(_, id)| id).collect())
    }

    fn last_games_path(&self) -> Result<PathBuf> {
        Ok(self.shared()?.join("last-games.json"))
    }
}

/// The last games once `pending` have followed `earlier`. Lives in an arena have no recording, so
/// they are left out.
pub fn after(earlier: &[GameId], pending: &[Pending]) -> Vec<GameId> {
    let recorded = pending.iter().filter(|game| !game.fact.record.is(Mode::Arena));
    let (new, mut seen) = (recorded.rev().map(Pending::id), BTreeSet::new());
    new.chain(earlier).filter(|id| seen.insert(*id)).take(LAST).cloned().collect()
}
