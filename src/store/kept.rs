//! The one unfinished game that Continue takes up.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::disk::{self, Lock};
use super::pending::Pending;
use super::{Source, Store, Summary};
use crate::game::{GameId, Recording, RecordingError};

pub(super) const SLOT: &str = "continue.replay";

/// While this lives, no other process can continue the same game.
pub struct KeptGameLock(#[expect(dead_code, reason = "held for its lock")] Option<Lock>);

/// What a batch of games does to the slot.
enum Change<'a> {
    None,
    Fill(&'a Source),
    Empty,
}

impl Store {
    /// Whether a game that is cut short now is sure to be kept.
    pub fn keeps_games(&self) -> bool {
        !self.is_guest() && self.check_room().is_ok()
    }

    /// The kept game, unless there is none or it is being played.
    pub fn kept_game(&self) -> Result<Option<Summary>> {
        let Some(directory) = &self.personal else { return Ok(None) };
        let kept = self.read_kept(directory, Source::summary)?;
        let is_free = |kept: &Summary| !Lock::is_held(&lock_path(directory, &kept.id));
        Ok(kept
            .filter(|kept| kept.setup.rules.is_solo() && kept.outcome.is_none() && is_free(kept)))
    }

    /// Locks and returns the kept game. The slot stays filled, so that even `kill -9` loses only
    /// the new steps.
    pub fn take_up_kept_game(&self) -> Result<Option<(Recording, KeptGameLock)>> {
        let (Some(directory), Some(kept)) = (&self.personal, self.kept_game()?) else {
            return Ok(None);
        };
        let lock = match Lock::try_file(&lock_path(directory, &kept.id)) {
            Ok(None) => return Ok(None),
            // Where nothing can be written, the game can still be played.
            lock => KeptGameLock(lock.ok().flatten()),
        };
        // Read it again, since the last holder of the lock saved before releasing it.
        let recording = self.read_kept(directory, Source::whole)?;
        Ok(recording.filter(|recording| recording.id == kept.id).zip(Some(lock)))
    }

    fn read_kept<T>(&self, directory: &Path, read: fn(&Source) -> Result<T>) -> Result<Option<T>> {
        self.with_pending(|pending| {
            let own = Vec::from_iter(pending.iter().filter(|game| self.owns(&game.fact.record)));
            match change(directory, &own)? {
                Change::None => slot(directory)?.as_ref().map(read).transpose(),
                Change::Fill(recording) => read(recording).map(Some),
                Change::Empty => Ok(None),
            }
        })
    }
}

pub fn merge(directory: &Path, games: &[&Pending], _: &Lock) -> Result<()> {
    let (path, change) = (directory.join(SLOT), change(directory, games)?);
    if !matches!(change, Change::None)
        && let Some(Err(error)) = slot(directory)?.map(|old| old.start())
    {
        let is_newer = error.downcast_ref() == Some(&RecordingError::Newer);
        if is_newer || disk::system_error(&error).is_some() {
            return Err(error);
        }
        disk::set_aside(&path)?;
    }
    match change {
        Change::None => {}
        Change::Fill(recording) => disk::replace(&path, recording.text()?.as_bytes())?,
        Change::Empty => disk::remove(&path)?,
    }
    remove_idle_locks(directory, kept_id(directory)?);
    Ok(())
}

/// The last game that was cut short takes the slot, and leaves it empty when it ends.
fn change<'a>(directory: &Path, games: &[&'a Pending]) -> Result<Change<'a>> {
    let ends = |id: &GameId, later: &[&Pending]| {
        later.iter().any(|game| game.id() == id && !game.fact.kept)
    };
    for (place, game) in games.iter().enumerate().rev().filter(|(_, game)| game.fact.kept) {
        match &game.recording {
            Some(_) if ends(game.id(), &games[place..]) => return Ok(Change::Empty),
            Some(recording) => return Ok(Change::Fill(recording)),
            None => {}
        }
    }
    let has_ended = !games.is_empty() && kept_id(directory)?.is_some_and(|id| ends(&id, games));
    Ok(if has_ended { Change::Empty } else { Change::None })
}

fn slot(directory: &Path) -> Result<Option<Source>> {
    let path = directory.join(SLOT);
    Ok(disk::exists(&path)?.then_some(Source::File(path)))
}

/// The kept game's id, or `None` if the slot is empty or damaged.
pub(super) fn kept_id(directory: &Path) -> Result<Option<GameId>> {
    match slot(directory)?.map(|slot| slot.summary()) {
        Some(Err(error)) if disk::system_error(&error).is_some() => Err(error),
        summary => Ok(summary.and_then(Result::ok).map(|summary| summary.id)),
    }
}

/// Each game has its own lock file, so that playing an old game does not block a newer one.
fn lock_path(directory: &Path, id: &GameId) -> PathBuf {
    directory.join(format!("continue-{}.hold", id.as_str()))
}

/// Removes unused lock files. The kept game's stays, since another process may be about to lock it.
fn remove_idle_locks(directory: &Path, kept: Option<GameId>) {
    let needed = kept.map(|id| lock_path(directory, &id));
    for path in disk::list(directory).into_iter().filter(|path| Some(path) != needed.as_ref()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("continue-") && name.ends_with(".hold") && !Lock::is_held(&path) {
            let _ = disk::remove(&path);
        }
    }
}
