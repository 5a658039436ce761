//! The file of a maze that is being edited.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::mazes::{LIMIT, parse_maze};
use super::{Store, disk};
use crate::game::Maze;

#[derive(Default)]
pub struct MazeFile {
    /// A new maze in the `mazes` folder has no path until it is saved.
    path: Option<PathBuf>,
    /// What was last read from that path or written to it.
    on_disk: Option<Vec<u8>>,
    /// The file as it was opened, whose comments are kept.
    original: Vec<u8>,
    /// Where the maze went when it could not go to `path`.
    rescue_path: Option<PathBuf>,
}

impl MazeFile {
    /// Returns the file and its maze. There is no maze if the file is empty or does not exist yet.
    pub fn open(path: &Path) -> Result<(Self, Option<Maze>)> {
        let on_disk = disk::read(path, LIMIT)?;
        let original = on_disk.clone().filter(|bytes| !bytes.trim_ascii().is_empty());
        let original = original.map(disk::with_line_feeds);
        let maze = original.as_ref().map(|bytes| parse_maze(&String::from_utf8_lossy(bytes), path));
        let (path, original) = (Some(path.to_owned()), original.unwrap_or_default());
        Ok((Self { path, on_disk, original, rescue_path: None }, maze.transpose()?))
    }

    /// A new file in the `mazes` folder, with this one's comments.
    pub fn into_copy(self) -> Self {
        Self { original: self.original, ..Self::default() }
    }

    /// If another program has changed the file meanwhile, the first try is refused.
    pub fn save(&mut self, maze: &Maze, store: &Store) -> Result<PathBuf> {
        let path = self.path.clone().map_or_else(|| store.unused_maze_path("maze"), Ok)?;
        let found = disk::read(&path, LIMIT)?;
        if found.is_some() && found != self.on_disk {
            self.on_disk = found;
            bail!("{} was changed by another program; save again to replace it", path.display());
        }
        let bytes = maze.rewrite(&self.original);
        disk::replace(&path, &bytes)?;
        (self.path, self.on_disk) = (Some(path.clone()), Some(bytes));
        if let Some(rescue_path) = self.rescue_path.take() {
            let _ = disk::remove(&rescue_path);
        }
        Ok(path)
    }

    /// Writes a copy into the `mazes` folder, for when the maze cannot be saved and the player
    /// cannot be asked.
    pub fn rescue(&mut self, maze: &Maze, store: &Store) -> Result<PathBuf> {
        let path =
            self.rescue_path.clone().map_or_else(|| store.unused_maze_path("unsaved"), Ok)?;
        disk::replace(&path, &maze.rewrite(&self.original))?;
        Ok(self.rescue_path.insert(path).clone())
    }
}

impl Store {
    /// The file is numbered, since a maze's name is not safe as a file name.
    fn unused_maze_path(&self, stem: &str) -> Result<PathBuf> {
        let folder = self.maze_folder()?;
        let mut paths = (1..u32::MAX).map(|number| folder.join(format!("{stem}-{number}.txt")));
        paths.find(|path| path.symlink_metadata().is_err()).context("the mazes folder is full")
    }
}
