//! The recordings in `replays/`.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::disk::{self, Lock};
use super::recording_file::{read_recording, read_start, read_summary, readable_text};
use super::sieve::Wanted;
use super::{Store, Summary};
use crate::game::{GameId, Recording};

/// Kept besides those in a score table.
const RECENT: usize = 20;
const EXTENSION: &str = "replay";

impl Store {
    /// Save the game's score first: recordings without one make way for newer ones.
    pub fn save_replay(&self, recording: &Recording) -> Result<()> {
        let text = readable_text(recording)?;
        self.make_room(text.len())?;
        let _lock = Lock::directory(self.shared()?)?;
        disk::replace(&self.replay_place(&recording.id)?, text.as_bytes())?;
        // A record that we cannot read may still name its recording.
        if let Some((book, _)) = self.all_scores().ok().filter(|(_, flaws)| flaws.is_empty()) {
            let in_tables: BTreeSet<_> = book.records().map(|record| &record.id).collect();
            for id in self.replay_ids().iter().skip(RECENT).filter(|id| !in_tables.contains(id)) {
                let _ = fs::remove_file(self.replay_place(id)?);
            }
        }
        Ok(())
    }

    pub fn replay_path(&self, id: &GameId) -> Option<PathBuf> {
        self.replay_place(id).ok().filter(|path| path.is_file())
    }

    pub fn replay(&self, id: &GameId) -> Result<Recording> {
        read_recording(&self.replay_place(id)?)
    }

    /// Newest first.
    pub fn last_games(&self) -> Vec<Summary> {
        self.replay_ids().iter().take(RECENT).filter_map(|id| self.summary(id)).collect()
    }

    /// The player's best earlier run of a solo game's chosen seed, among those that are still kept.
    pub fn best_run(&self, game: &Recording) -> Option<Recording> {
        let seed = game.setup.chosen_seed.filter(|_| game.setup.rules.is_solo())?;
        let (scores, _) = self.score_book(Wanted::Seed(seed)).unwrap_or_default();
        let scored = scores.records().filter(|row| self.owns(row));
        let is_own = |run: &Summary| !self.is_arcade() || run.name == game.tracks[0].name;
        let best = scored
            .filter_map(|row| self.summary(&row.id))
            .chain(self.last_games().into_iter().filter(is_own))
            .filter(|run| run.seed == seed && run.setup.rules == game.setup.rules)
            .filter(|run| run.id != game.id && run.score > 0 && !run.by_bots)
            .max_by_key(|run| run.score)?;
        read_start(&self.replay_place(&best.id).ok()?).ok()
    }

    fn summary(&self, id: &GameId) -> Option<Summary> {
        read_summary(&self.replay_place(id).ok()?).ok()
    }

    /// Newest first. Files that a player has named are not ours to count or remove.
    fn replay_ids(&self) -> Vec<GameId> {
        let Ok(folder) = self.replay_folder() else { return Vec::new() };
        let dated_id = |path: PathBuf| {
            let stem = path.file_stem().filter(|_| path.extension() == Some(EXTENSION.as_ref()))?;
            let id =
                GameId::try_from(stem.to_str()?.to_owned()).ok().filter(GameId::is_generated)?;
            Some(Reverse((path.metadata().ok()?.modified().ok()?, id)))
        };
        let mut ids: Vec<_> = disk::list(&folder).into_iter().filter_map(dated_id).collect();
        ids.sort_unstable();
        ids.into_iter().map(|Reverse((_, id))| id).collect()
    }

    fn replay_place(&self, id: &GameId) -> Result<PathBuf> {
        Ok(self.replay_folder()?.join(format!("{}.{EXTENSION}", id.as_str())))
    }

    pub(super) fn replay_folder(&self) -> Result<PathBuf> {
        Ok(self.shared()?.join("replays"))
    }
}
