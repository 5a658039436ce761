//! The unfinished games that Continue takes up. Each is a recording in `kept/`, numbered in the
//! order in which they were left.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};

use super::Source;
use super::disk::{self, BLOCK, Lock};
use super::pending::number_and_id;
use crate::game::{GameId, Recording, RecordingError};

const FOLDER: &str = "kept";
const EXTENSION: &str = "replay";
/// Versions 0.1 and 0.2 kept one game, in this file.
pub const OLD_SLOT: &str = "continue.replay";

#[derive(Default)]
pub struct KeptGames {
    /// Oldest first.
    games: Vec<(GameId, Source)>,
    /// The files that were there when the games were loaded, oldest first.
    files: Vec<KeptFile>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KeptFile {
    number: u64,
    id: GameId,
    path: PathBuf,
}

impl KeptGames {
    /// The pending games are not among them.
    pub fn load(directory: &Path) -> Result<Self> {
        // This is read first, so that the game is found in the folder if it is migrated meanwhile.
        let unmigrated = match read_old_slot(directory) {
            Err(error) if disk::system_error(&error).is_some() => return Err(error),
            // The migration reports a file that is damaged or newer.
            read => read.ok().flatten(),
        };
        let files = files_in(directory)?;
        // A tidying that was killed may have left a game's earlier file too.
        let last_numbers = BTreeMap::from_iter(files.iter().map(|file| (&file.id, file.number)));
        let current = files.iter().filter(|file| last_numbers[&file.id] == file.number);
        let games =
            current.map(|file| (file.id.clone(), Source::File(file.path.clone()))).collect();
        let mut kept = Self { games, files };
        if let Some((id, text)) = unmigrated {
            kept.keep(&id, Source::Memory(text.into()));
        }
        Ok(kept)
    }

    /// Keeps a game as the newest, in place of its earlier save.
    pub fn keep(&mut self, id: &GameId, recording: Source) {
        self.end(id);
        self.games.push((id.clone(), recording));
    }

    pub fn end(&mut self, id: &GameId) {
        self.games.retain(|(other, _)| other != id);
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &(GameId, Source)> {
        self.games.iter().rev()
    }

    /// Without room, the games that have a file stay, and a new one is kept only if it is the only one.
    pub fn write(mut self, directory: &Path, has_room: bool, _: &Lock) -> Result<()> {
        if !has_room {
            let newest = self.games.last().cloned();
            self.games.retain(|(id, _)| self.files.iter().any(|file| file.id == *id));
            if self.games.is_empty() {
                self.games.extend(newest);
            }
        }
        disk::remove_leftovers(&directory.join(FOLDER));
        let new = self.games.iter().filter(|(_, recording)| !is_filed(recording));
        let mut number = self.files.last().map_or(0, |file| file.number);
        for (id, recording) in new {
            number = number.saturating_add(1);
            disk::replace(&file_path(directory, number, id), recording.text()?.as_bytes())?;
        }
        let in_use = BTreeSet::from_iter(self.games.iter().flat_map(|(_, it)| it.path()));
        for file in self.files.iter().filter(|file| !in_use.contains(file.path.as_path())) {
            disk::remove(&file.path)?;
        }
        self.remove_idle_locks(directory);
        Ok(())
    }

    /// A kept game's lock file stays, since another process may be about to lock it.
    fn remove_idle_locks(&self, directory: &Path) {
        for path in disk::list(directory) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let id = name.strip_prefix("continue-").and_then(|rest| rest.strip_suffix(".hold"));
            let has_ended = |id| self.games.iter().all(|(kept, _)| kept.as_str() != id);
            if id.is_some_and(has_ended) && !Lock::is_held(&path) {
                let _ = disk::remove(&path);
            }
        }
    }
}

/// Whether a kept game's recording is in its own file, and not in a pending game's.
pub fn is_filed(recording: &Source) -> bool {
    recording.path().is_some_and(|path| number_and_id(path, EXTENSION).is_some())
}

/// Whoever plays a kept game locks this file.
pub fn lock_path(directory: &Path, id: &GameId) -> PathBuf {
    directory.join(format!("continue-{}.hold", id.as_str()))
}

/// The files of a player's kept games: the newest, and then those with the most points.
pub fn paths_by_worth(directory: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(paths_in(directory).rev());
    if let [_newest, others @ ..] = &mut paths[..] {
        let points = |path: &PathBuf| Source::File(path.clone()).summary().ok().map(|it| it.score);
        others.sort_by_cached_key(|path| Reverse(points(path)));
    }
    paths
}

fn paths_in(directory: &Path) -> impl DoubleEndedIterator<Item = PathBuf> {
    files_in(directory).unwrap_or_default().into_iter().map(|file| file.path)
}

/// The disk that a player's kept games take.
pub fn bytes_in(directory: &Path) -> u64 {
    let files = paths_in(directory).chain([directory.join(OLD_SLOT)]);
    let folder = if directory.join(FOLDER).exists() { BLOCK } else { 0 };
    folder + files.map(|path| disk::bytes_in_blocks(&path)).sum::<u64>()
}

/// Moves the game of an earlier release into the folder.
pub fn migrate_old_slot(directory: &Path, _: &Lock) -> Result<()> {
    let slot = directory.join(OLD_SLOT);
    match read_old_slot(directory) {
        Ok(None) => Ok(()),
        Ok(Some((id, text))) => {
            let last = files_in(directory)?.last().map_or(0, |file| file.number);
            disk::replace(&file_path(directory, last.saturating_add(1), &id), text.as_bytes())?;
            disk::remove(&slot)
        }
        Err(error) if is_damage(&error) => disk::set_aside(&slot),
        Err(error) => Err(error.context(slot.display().to_string())),
    }
}

/// Whether a recording could not be read because of a mistake in it.
pub fn is_damage(error: &Error) -> bool {
    error.downcast_ref().is_some_and(|cause: &RecordingError| *cause != RecordingError::Newer)
}

fn read_old_slot(directory: &Path) -> Result<Option<(GameId, String)>> {
    let slot = directory.join(OLD_SLOT);
    if !disk::exists(&slot)? {
        return Ok(None);
    }
    let text = Source::File(slot).text()?;
    Ok(Some((Recording::parse(&text)?.id, text)))
}

fn files_in(directory: &Path) -> Result<Vec<KeptFile>> {
    let folder = directory.join(FOLDER);
    let mut files = Vec::new();
    disk::each_in(&folder, |name| {
        if let Some((number, id)) = number_and_id(name.as_ref(), EXTENSION)
            && let Ok(id) = GameId::try_from(id.to_owned())
        {
            files.push(KeptFile { number, id, path: folder.join(name) });
        }
    })?;
    files.sort_unstable();
    Ok(files)
}

fn file_path(directory: &Path, number: u64, id: &GameId) -> PathBuf {
    directory.join(FOLDER).join(format!("{number}-{}.{EXTENSION}", id.as_str()))
}
