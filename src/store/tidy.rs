//! Merges pending games into the other files, when the lock is free. Nothing waits for this. Each
//! step can safely be done twice, and the pending files are removed last, oldest first. So a run
//! that fails or is killed changes nothing that a reader sees, and the next one finishes it.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::Store;
use super::disk::{self, Lock};
use super::merge::Merged;
use super::pending::{self, Pending};

/// Games that end meanwhile are merged too. The limit makes the work end in a busy arcade.
const PASSES: usize = 4;
/// A score file of this size is rewritten in about 10 ms.
const SMALL_SCORE_FILE: u64 = 256 << 10;
const FEW_GAMES: usize = 10;

impl Store {
    pub fn needs_tidying(&self) -> bool {
        let mut is_untidy = false;
        let look = |name: &OsStr| {
            is_untidy |= pending::number_of(name.as_ref()).is_some() || disk::is_temporary(name);
        };
        self.shared().and_then(|shared| disk::each_in(shared, look)).is_ok() && is_untidy
    }

    /// Whether tidying now is too quick for a player who is leaving to notice.
    pub fn tidies_quickly(&self) -> bool {
        let file = self.score_file().ok().and_then(|file| file.size_and_date());
        file.is_none_or(|(size, _)| size <= SMALL_SCORE_FILE)
            && self.pending_files().is_ok_and(|files| files.len() <= FEW_GAMES)
            && self.has_stats_at_hand()
    }

    /// Merges the pending games, unless another process has the lock. Returns any damage that it
    /// found.
    pub fn tidy(&self) -> Result<Option<String>> {
        self.tidy_within(Duration::ZERO)
    }

    /// Like [`Self::tidy`], but waits for the lock until `timeout`.
    pub fn tidy_within(&self, timeout: Duration) -> Result<Option<String>> {
        let Some(lock) = Lock::directory(self.shared()?, timeout)? else { return Ok(None) };
        disk::remove_leftovers(self.shared()?);
        if self.lacks_last_games() {
            self.write_last_games(&self.load_last_games()?, &lock)?;
        }
        self.prepare_replay_folder(&lock)?;
        let mut damage = None;
        for _ in 0..PASSES {
            let (games, files) = self.games_to_merge(&mut damage, &lock)?;
            if games.is_empty() {
                if self.lacks_stats() {
                    damage = self.prepare_own_files(&lock)?.or(damage);
                }
                break;
            }
            let Some(Merged { held_up, damage: found }) = self.merge(&games, &lock)? else { break };
            damage = found.or(damage);
            lock.check()?;
            for (game, file) in games.iter().zip(files) {
                if !held_up.contains_key(&game.fact.row.player) {
                    disk::remove(&file)?;
                }
            }
            held_up.into_values().next().map_or(Ok(()), Err)?;
        }
        Ok(damage)
    }

    /// The pending games and their files, oldest first.
    fn games_to_merge(
        &self,
        damage: &mut Option<String>,
        _: &Lock,
    ) -> Result<(Vec<Pending>, Vec<PathBuf>)> {
        let (mut games, mut files) = (Vec::new(), Vec::new());
        for (_, path) in self.pending_files()? {
            match Pending::read(&path)? {
                // A visitor's game is left to an arcade process, since only that knows the disk
                // limit.
                Some(game) if game.fact.row.player.is_some() != self.is_arcade() => {}
                Some(game) => {
                    games.push(game);
                    files.push(path);
                }
                None => {
                    disk::set_aside(&path)?;
                    *damage = Some(format!("{} is damaged, and is set aside", path.display()));
                }
            }
        }
        Ok((games, files))
    }
}
