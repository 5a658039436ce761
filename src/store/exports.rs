//! Files that a player saves in order to pass them on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Store, disk, mazes, write_recording};
use crate::game::{Maze, Recording};

/// The folder that people look in first.
fn usual_folder() -> Option<PathBuf> {
    dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir)
}

/// Each returns where the file is. None overwrites a file, or writes the same one twice. A name
/// that somebody has typed is never part of a file's name.
impl Store {
    pub fn export_recording(&self, recording: &Recording) -> Result<PathBuf> {
        let mode = recording.setup.mode.word();
        let name = format!("snake-{mode}-{}.replay", recording.claim.scores[0]);
        write_recording(&self.export_folder()?.join(name), recording)
    }

    pub fn export_maze(&self, maze: &Maze) -> Result<PathBuf> {
        self.export_maze_text(maze.to_text().as_bytes())
    }

    /// The copy keeps the file's comments.
    pub fn export_maze_file(&self, path: &Path) -> Result<PathBuf> {
        self.export_maze_text(&disk::read(path, mazes::LIMIT)?.context("that file has gone")?)
    }

    fn export_maze_text(&self, text: &[u8]) -> Result<PathBuf> {
        let wanted = self.export_folder()?.join("snake-maze.txt");
        let is_same = |path: &PathBuf| {
            disk::read(path, mazes::LIMIT).is_ok_and(|found| found.as_deref() == Some(text))
        };
        match disk::and_numbered(&wanted).take_while(|path| path.exists()).find(is_same) {
            Some(path) => Ok(path),
            None => disk::write_new(disk::and_numbered(&wanted), text),
        }
    }

    fn export_folder(&self) -> Result<PathBuf> {
        ensure!(!self.is_arcade(), "an arcade's visitors cannot save files");
        let folder = self.chosen.clone().or_else(usual_folder);
        folder.context("this user has no home directory; pass --data-dir")
    }
}
