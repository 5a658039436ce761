//! The one unfinished game that Continue takes up.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Store;
use super::disk::{self, Lock};
use super::recording_file::{read_recording, readable_text};
use crate::game::{GameId, Recording, RecordingError};

pub(super) const SLOT: &str = "continue.replay";

/// While this lives, no other process can continue the same game.
pub struct Hold(#[expect(dead_code, reason = "held for its lock")] Lock);

impl Store {
    /// The kept game, unless there is none or it is being played.
    pub fn kept_game(&self) -> Result<Option<Recording>> {
        Ok(self.take_up_kept_game()?.map(|(recording, _)| recording))
    }

    /// The slot stays filled meanwhile, so that even `kill -9` loses only the new steps.
    pub fn take_up_kept_game(&self) -> Result<Option<(Recording, Hold)>> {
        let Some(directory) = self.personal.as_deref() else { return Ok(None) };
        if !directory.join(SLOT).exists() {
            return Ok(None);
        }
        let _lock = Lock::directory(directory)?;
        let Some(recording) = read_slot(directory)? else { return Ok(None) };
        let path = hold_path(directory, &recording.id);
        Ok(Lock::try_file(&path)?.map(|lock| (recording, Hold(lock))))
    }

    /// Puts a game in the slot, in place of any other.
    pub fn keep_game(&self, recording: &Recording) -> Result<()> {
        let Some(directory) = self.personal.as_deref() else { return Ok(()) };
        let text = readable_text(recording)?;
        self.make_room(text.len())?;
        let lock = Lock::directory(directory)?;
        if let Err(error) = read_slot(directory) {
            if error.downcast_ref() == Some(&RecordingError::Newer) {
                return Err(error);
            }
            fs::rename(directory.join(SLOT), directory.join("continue.damaged"))?;
        }
        remove_idle_holds(directory, &lock);
        disk::replace(&directory.join(SLOT), text.as_bytes())
    }

    /// Empties the slot, if it still has this game.
    pub fn finish_kept_game(&self, id: &GameId, hold: Hold) -> Result<()> {
        let Some(directory) = self.personal.as_deref() else { return Ok(()) };
        let lock = Lock::directory(directory)?;
        if read_slot(directory).is_ok_and(|kept| kept.is_some_and(|kept| kept.id == *id)) {
            fs::remove_file(directory.join(SLOT))?;
        }
        drop(hold);
        remove_idle_holds(directory, &lock);
        Ok(())
    }
}

fn read_slot(directory: &Path) -> Result<Option<Recording>> {
    let path = directory.join(SLOT);
    let recording = path.exists().then(|| read_recording(&path)).transpose()?;
    Ok(recording.filter(|kept| kept.setup.rules.is_solo() && kept.claim.outcome.is_none()))
}

/// One for each game, so that an old game being played does not block a newer one.
fn hold_path(directory: &Path, id: &GameId) -> PathBuf {
    directory.join(format!("continue-{}.hold", id.as_str()))
}

/// Holds are taken only under the directory's lock, so an idle one stays idle meanwhile.
fn remove_idle_holds(directory: &Path, _: &Lock) {
    for path in disk::list(directory) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_hold = name.starts_with("continue-") && name.ends_with(".hold");
        if is_hold && Lock::try_file(&path).is_ok_and(|lock| lock.is_some()) {
            let _ = fs::remove_file(&path);
        }
    }
}
