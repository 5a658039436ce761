//! The recordings in `replays/`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::disk::{self, Lock};
use super::ledger::Ledger;
use super::line_filter::Wanted;
use super::{Source, Store, Summary};
use crate::game::{GameId, Outcome, Recording};

const EXTENSION: &str = "replay";
const FOLDER: &str = "replays";
/// Where a `replays` folder goes that belongs to another user, so that we cannot add to it.
const OLD_FOLDER: &str = "replays.old";

impl Store {
    pub fn replay(&self, id: &GameId) -> Option<Recording> {
        self.read_unmerged(|ledger| self.source(id, &ledger)?.whole().ok())
    }

    /// The paths of those games that have a recording. A pending game's path is valid only until it
    /// is merged.
    pub fn replay_paths<'a>(&self, ids: &[&'a GameId]) -> BTreeMap<&'a GameId, PathBuf> {
        self.read_unmerged(|ledger| {
            let path = |id| Some((id, self.source(id, &ledger)?.path()?.to_owned()));
            ids.iter().copied().filter_map(path).collect()
        })
    }

    /// The player's best earlier run of a solo game's chosen seed, among those that are still kept.
    /// Of those that reached a goal, it is the quickest.
    pub fn best_run(&self, game: &Recording) -> Option<Recording> {
        if !game.setup.rules.is_solo() {
            return None;
        }
        let seed = game.setup.chosen_seed?;
        let load = |ledger: &mut Ledger, _: &[_]| {
            ledger.scores = self.load_scores(Wanted::Seed(seed)).unwrap_or_default().0;
            ledger.last_games = self.load_last_games().unwrap_or_default();
        };
        let is_own = |run: &Summary| !self.is_arcade() || run.name == game.tracks[0].name;
        self.read_ledger(load, |ledger, ()| {
            let summary = |id| self.summary(id, &ledger);
            let rows = ledger.scores.rows().filter(|row| row.seed == seed && self.owns(row));
            let best = (rows.filter_map(|row| summary(&row.id)))
                .chain(ledger.last_games.of_people.iter().filter_map(summary).filter(is_own))
                .filter(|run| run.seed == seed && run.setup.rules.play_like(&game.setup.rules))
                .filter(|run| run.id != game.id && run.score > 0 && !run.by_bots)
                .max_by_key(|run| match run.outcome {
                    Some(Outcome::Won(_)) if run.setup.rules.goal.is_some() => {
                        (Some(Reverse(run.steps)), run.score)
                    }
                    _ => (None, run.score),
                })?;
            self.source(&best.id, &ledger)?.start().ok()
        })
    }

    pub(super) fn summary(&self, id: &GameId, ledger: &Ledger) -> Option<Summary> {
        self.source(id, ledger)?.summary().ok()
    }

    /// Version 0.1 under `sudo` left a folder that only root can add to. This moves it aside.
    pub(super) fn prepare_replay_folder(&self, _: &Lock) -> Result<()> {
        let folder = self.replay_folder()?;
        let refusal = disk::check_writable(&folder).err().and_then(|why| disk::system_error(&why));
        let is_for_someone = folder.metadata().is_ok_and(|it| !it.permissions().readonly());
        if refusal == Some(ErrorKind::PermissionDenied) && is_for_someone {
            fs::rename(&folder, folder.with_file_name(OLD_FOLDER))
                .with_context(|| format!("{} belongs to another user", folder.display()))?;
        }
        disk::remove_leftovers(&folder);
        Ok(())
    }

    /// Copies recordings out of their pending games. On a full disk, it only replaces existing
    /// ones.
    pub(super) fn file_replays(
        &self,
        recordings: &[(&GameId, &Source)],
        has_room: bool,
        _: &Lock,
    ) -> Result<()> {
        let folder = self.replay_folder()?;
        for (id, recording) in recordings {
            if has_room || self.filed_replay(id).is_some() {
                disk::replace(&folder.join(file_name(id)), recording.text()?.as_bytes())?;
            }
        }
        Ok(())
    }

    /// Files that a player has named are not ours to remove.
    pub(super) fn remove_replay(&self, id: &GameId, _: &Lock) -> Result<()> {
        let path = self.replay_folder()?.join(file_name(id));
        if id.is_generated() { disk::remove(&path) } else { Ok(()) }
    }

    pub(super) fn filed_replay(&self, id: &GameId) -> Option<PathBuf> {
        self.replay_places(id).into_iter().find(|path| path.is_file())
    }

    /// The paths at which a game's recording may be.
    pub(super) fn replay_places(&self, id: &GameId) -> Vec<PathBuf> {
        let folders = self.shared.iter().flat_map(|it| [it.join(FOLDER), it.join(OLD_FOLDER)]);
        folders.map(|folder| folder.join(file_name(id))).collect()
    }

    pub(super) fn replay_folder(&self) -> Result<PathBuf> {
        Ok(self.shared()?.join(FOLDER))
    }

    fn source(&self, id: &GameId, ledger: &Ledger) -> Option<Source> {
        self.newer_source(id, ledger).cloned().or_else(|| self.filed_replay(id).map(Source::File))
    }

    /// The pending recording of a game, unless the filed one has a higher score.
    pub(super) fn newer_source<'a>(&self, id: &GameId, ledger: &'a Ledger) -> Option<&'a Source> {
        let new = ledger.recordings.get(id)?;
        let filed = self.filed_replay(id).and_then(|path| Source::File(path).summary().ok());
        filed.is_none_or(|filed| filed.score <= new.score).then_some(&new.source)
    }
}

/// The id of a recording that still has the file name that we gave it.
pub fn generated_id(path: &Path) -> Option<GameId> {
    if path.extension() != Some(EXTENSION.as_ref()) {
        return None;
    }
    let stem = path.file_stem()?;
    GameId::try_from(stem.to_str()?.to_owned()).ok().filter(GameId::is_generated)
}

fn file_name(id: &GameId) -> String {
    format!("{}.{EXTENSION}", id.as_str())
}
