//! Which games were the last, in `last-games.json`. People and bots each have a list, so that
//! watching bots costs nobody a recording.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::disk::{self, Lock, Megabytes};
use super::{Source, Store, Summary, replays};
use crate::game::GameId;

/// Version 1 had one list for all.
const VERSION: u64 = 2;
const LAST: usize = 20;
/// Only this many of the newest recordings are dated, since looking at thousands is slow.
const CANDIDATES: usize = 10 * LAST;

/// Each list is newest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LastGames {
    v: u64,
    #[serde(rename = "games")]
    pub of_people: Vec<GameId>,
    #[serde(rename = "bots", default)]
    pub of_bots: Vec<GameId>,
}

impl LastGames {
    pub fn add(&mut self, id: &GameId, by_bots: bool) {
        let list = if by_bots { &mut self.of_bots } else { &mut self.of_people };
        list.retain(|other| other != id);
        list.insert(0, id.clone());
        list.truncate(LAST);
    }

    pub fn all(&self) -> impl Iterator<Item = &GameId> {
        self.of_people.iter().chain(&self.of_bots)
    }
}

impl Store {
    /// The last games that have a recording: people's and then bots', each newest first.
    pub fn last_games(&self) -> Vec<Summary> {
        self.read_ledger(
            |ledger, _| ledger.last_games = self.load_last_games().unwrap_or_default(),
            |ledger, ()| {
                ledger.last_games.all().filter_map(|id| self.summary(id, &ledger)).collect()
            },
        )
    }

    /// Whether the lists have yet to be made. Until then, finding the last games searches all
    /// recordings.
    pub fn lacks_last_games(&self) -> bool {
        let exists = |path: Result<PathBuf>| path.is_ok_and(|path| path.exists());
        !exists(self.last_games_path()) && exists(self.replay_folder())
    }

    /// The pending games are not among them.
    pub(super) fn load_last_games(&self) -> Result<LastGames> {
        let saved: LastGames =
            disk::read_json_or_default(&self.last_games_path()?, VERSION, Megabytes(1))?;
        Ok(match saved.v {
            VERSION => saved,
            1 => self.by_who_played(saved.of_people),
            _ => self.by_who_played(self.recorded_ids_by_date()?),
        })
    }

    pub(super) fn write_last_games(&self, last: &LastGames, _: &Lock) -> Result<()> {
        disk::replace(&self.last_games_path()?, &serde_json::to_vec_pretty(last)?)
    }

    /// Sorts games, which come newest first, into the two lists.
    fn by_who_played(&self, ids: Vec<GameId>) -> LastGames {
        let mut last = LastGames { v: VERSION, ..LastGames::default() };
        for id in ids {
            let summary = self.filed_replay(&id).and_then(|it| Source::File(it).summary().ok());
            let by_bots = summary.is_some_and(|summary| summary.by_bots);
            if by_bots { &mut last.of_bots } else { &mut last.of_people }.push(id);
            if last.of_people.len() == LAST {
                break;
            }
        }
        last.of_bots.truncate(LAST);
        last
    }

    /// Stands in for lists that are damaged or missing, as in the data of version 0.1.
    fn recorded_ids_by_date(&self) -> Result<Vec<GameId>> {
        let folder = self.replay_folder()?;
        let mut candidates = BTreeMap::<OsString, _>::new();
        disk::each_in(&folder, |name| {
            let is_full = candidates.len() == CANDIDATES;
            if !is_full || candidates.keys().next().is_none_or(|oldest| name > oldest) {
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
        Ok(games.into_iter().rev().map(|(_, id)| id).collect())
    }

    fn last_games_path(&self) -> Result<PathBuf> {
        Ok(self.shared()?.join("last-games.json"))
    }
}
