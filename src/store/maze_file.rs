//! The file of a maze that is being edited. Nothing here destroys what another program has written.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::Store;
use super::disk::{self, Lock};
use super::mazes::{LIMIT, parse_maze};
use crate::game::Maze;

const LOCK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct MazeFile {
    /// A new maze in the `mazes` folder has no file until it is saved.
    own: Option<KnownFile>,
    /// The file as it was opened, whose comments are kept.
    original: Vec<u8>,
    /// Another program's change, for which the last save was refused.
    refused_for: Option<Vec<u8>>,
    /// Where the maze went when it could not go to its own file.
    rescued: Option<KnownFile>,
}

struct KnownFile {
    path: PathBuf,
    /// What was last read from it or written to it.
    bytes: Vec<u8>,
}

pub struct SavedMaze {
    pub path: PathBuf,
    /// The copy of another program's version, if the save has replaced one.
    pub replaced: Option<PathBuf>,
}

impl KnownFile {
    /// What is in the file now, if another program has changed it.
    fn change_by_another(&self) -> Result<Option<Vec<u8>>> {
        Ok(disk::read(&self.path, LIMIT)?.filter(|found| *found != self.bytes))
    }

    /// Whether it is still there as we left it. Another editor may have taken a freed name.
    fn is_ours(&self) -> bool {
        disk::read(&self.path, LIMIT).is_ok_and(|found| found.as_ref() == Some(&self.bytes))
    }
}

impl MazeFile {
    /// Returns the file and its maze. There is no maze if the file is empty or does not exist yet.
    pub fn open(path: &Path) -> Result<(Self, Option<Maze>)> {
        let bytes = disk::read(path, LIMIT)?.unwrap_or_default();
        let mut file = Self::default();
        let mut maze = None;
        if !bytes.trim_ascii().is_empty() {
            file.original = disk::with_line_feeds(bytes.clone());
            maze = Some(parse_maze(&String::from_utf8_lossy(&file.original), path)?);
        }
        file.own = Some(KnownFile { path: path.into(), bytes });
        Ok((file, maze))
    }

    /// A new file in the `mazes` folder, with this one's comments.
    pub fn into_copy(self) -> Self {
        Self { original: self.original, ..Self::default() }
    }

    /// If another program has changed the file meanwhile, the first try is refused, and the second
    /// keeps a copy of that version.
    pub fn save(&mut self, maze: &Maze, store: &Store) -> Result<SavedMaze> {
        let _lock = store.lock_mazes();
        let bytes = maze.rewrite(&self.original);
        let saved = match &self.own {
            None => SavedMaze { path: store.write_new_maze("maze.txt", &bytes)?, replaced: None },
            Some(own) => {
                let change = own.change_by_another()?;
                if change.is_some() && change != self.refused_for {
                    self.refused_for = change;
                    let path = own.path.display();
                    bail!("{path} was changed by another program; save again to keep both");
                }
                let replaced = change.map(|_| copy_beside(&own.path)).transpose()?;
                disk::replace(&own.path, &bytes)?;
                SavedMaze { path: own.path.clone(), replaced }
            }
        };
        self.own = Some(KnownFile { path: saved.path.clone(), bytes });
        self.refused_for = None;
        if let Some(rescued) = self.rescued.take().filter(KnownFile::is_ours) {
            let _ = disk::remove(&rescued.path);
        }
        Ok(saved)
    }

    /// Writes a copy into the `mazes` folder, for when the maze cannot be saved and the player
    /// cannot be asked.
    pub fn rescue(&mut self, maze: &Maze, store: &Store) -> Result<PathBuf> {
        let bytes = maze.rewrite(&self.original);
        let path = match &self.rescued {
            Some(earlier) if earlier.is_ours() => {
                disk::replace(&earlier.path, &bytes)?;
                earlier.path.clone()
            }
            _ => store.write_new_maze("unsaved.txt", &bytes)?,
        };
        self.rescued = Some(KnownFile { path: path.clone(), bytes });
        Ok(path)
    }
}

fn copy_beside(path: &Path) -> Result<PathBuf> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    disk::write_new(disk::and_numbered(path), &bytes)
}

impl Store {
    /// The file is numbered, since a maze's name is not safe as a file name.
    fn write_new_maze(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        disk::write_new(disk::from_one(&self.maze_folder()?.join(name)), bytes)
    }

    /// Makes editors that save at the same moment take turns. A maze is saved even without it.
    fn lock_mazes(&self) -> Option<Lock> {
        Lock::briefly(&self.shared().ok()?.join("mazes.lock"), LOCK_TIMEOUT).ok()?
    }
}
