//! Lists the kept games, and takes one up.

use std::path::Path;

use anyhow::{Error, Result};

use super::disk::{self, Lock};
use super::kept::{self, KeptGames};
use super::{Source, Store, Summary};
use crate::game::{GameId, Recording};

/// While this lives, no other process can continue the same game.
pub struct KeptGameLock(#[expect(dead_code, reason = "held for its lock")] Option<Lock>);

/// The kept games that nobody is playing.
#[derive(Default)]
pub struct KeptList {
    /// Newest first.
    pub games: Vec<Summary>,
    /// How many more there are than were asked for.
    pub more: usize,
    /// Why a game is missing, if one could not be read.
    pub problem: Option<Error>,
}

impl Store {
    /// Whether a new game that is cut short now would be kept.
    pub fn keeps_games(&self) -> bool {
        !self.is_guest() && (self.check_room().is_ok() || self.kept_games(0).more == 0)
    }

    /// Reads at most `most` of the games.
    pub fn kept_games(&self, most: usize) -> KeptList {
        let Some(directory) = &self.personal else { return KeptList::default() };
        let is_free = |id: &GameId| {
            // The lock on a game that is about to be saved is our own.
            self.previewed.as_ref().is_some_and(|game| game.id() == id)
                || !Lock::is_held(&kept::lock_path(directory, id))
        };
        let listed = self.read_kept(directory, |kept| {
            let mut list = KeptList::default();
            for (_, recording) in kept.newest_first().filter(|(id, _)| is_free(id)) {
                if list.games.len() == most {
                    list.more += 1;
                    continue;
                }
                match read_or_set_aside(recording, Source::summary) {
                    Ok(game) if game.setup.rules.is_solo() && game.outcome.is_none() => {
                        list.games.push(game);
                    }
                    Ok(_) => {}
                    Err(error) => list.problem = Some(error),
                }
            }
            Ok(list)
        });
        listed.unwrap_or_else(|error| KeptList { problem: Some(error), ..KeptList::default() })
    }

    /// Locks and returns a kept game, unless it has ended or is being played. It stays kept
    /// meanwhile, so that even `kill -9` loses only the new steps.
    pub fn take_up_kept_game(&self, id: &GameId) -> Result<Option<(Recording, KeptGameLock)>> {
        let Some(directory) = &self.personal else { return Ok(None) };
        let lock = match Lock::try_file(&kept::lock_path(directory, id)) {
            Ok(None) => return Ok(None),
            // Where nothing can be written or locked, the game can still be played.
            lock => KeptGameLock(lock.ok().flatten()),
        };
        // It is read only now, since the last holder of the lock saved before releasing it.
        let recording = self.read_kept(directory, |kept| {
            let found = kept.newest_first().find(|(other, _)| other == id);
            found.map(|(_, it)| read_or_set_aside(it, Source::whole)).transpose()
        })?;
        Ok(recording.zip(Some(lock)))
    }

    fn read_kept<T>(&self, directory: &Path, read: impl Fn(&KeptGames) -> Result<T>) -> Result<T> {
        self.read_ledger(
            |ledger, _| KeptGames::load(directory).map(|it| ledger.kept.insert(self.player(), it)),
            |mut ledger, loaded| {
                loaded?;
                read(&ledger.kept.remove(&self.player()).unwrap_or_default())
            },
        )
    }
}

/// A damaged file would otherwise be reported at every start.
fn read_or_set_aside<T>(recording: &Source, read: fn(&Source) -> Result<T>) -> Result<T> {
    read(recording).inspect_err(|error| {
        if kept::is_damage(error) && kept::is_filed(recording) {
            recording.path().into_iter().for_each(|path| _ = disk::set_aside(path));
        }
    })
}
