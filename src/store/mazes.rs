//! Players' own mazes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::Store;
use super::disk::{self, Megabytes};
use crate::game::{Maze, printable};

pub const LIMIT: Megabytes = Megabytes(1);

/// A file in the `mazes` folder.
pub struct OwnMaze {
    pub path: PathBuf,
    /// The error has the file's name, and says why it is not a maze.
    pub maze: Result<Arc<Maze>, String>,
}

pub fn read_maze(path: &Path) -> Result<Arc<Maze>> {
    parse_maze(&disk::read_text(path, LIMIT)?, path).map(Arc::new)
}

pub fn parse_maze(text: &str, path: &Path) -> Result<Maze> {
    let maze = Maze::parse(text).with_context(|| path.display().to_string())?;
    Ok(if maze.name.is_empty() { Maze { name: maze_name(path), ..maze } } else { maze })
}

/// The name for a maze whose file gives it none.
pub fn maze_name(path: &Path) -> String {
    Maze::label(&path.file_stem().unwrap_or_default().to_string_lossy())
}

impl Store {
    pub fn own_mazes(&self) -> Vec<OwnMaze> {
        let read = |path: PathBuf| {
            let name = path.file_name().unwrap_or_default().display();
            let why = |error: anyhow::Error| printable(&format!("{name}: {}", error.root_cause()));
            OwnMaze { maze: read_maze(&path).map_err(why), path }
        };
        self.maze_files().into_iter().map(read).collect()
    }

    /// Finds a maze by its file's name, with or without the extension, or by its own name.
    pub fn own_maze(&self, name: &str) -> Option<Result<Arc<Maze>>> {
        let named =
            |path: &PathBuf| [path.file_name(), path.file_stem()].contains(&Some(name.as_ref()));
        let by_file = self.maze_files().into_iter().find(named).map(|path| read_maze(&path));
        let readable = || self.own_mazes().into_iter().flat_map(|own| own.maze);
        by_file.or_else(|| readable().find(|maze| maze.is_called(name)).map(Ok))
    }

    pub fn delete_maze(&self, maze: &OwnMaze) -> Result<()> {
        disk::remove(&maze.path)
    }

    pub(super) fn maze_folder(&self) -> Result<PathBuf> {
        ensure!(!self.is_arcade(), "an arcade has no mazes but the built-in ones");
        Ok(self.shared()?.join("mazes"))
    }

    fn maze_files(&self) -> Vec<PathBuf> {
        let Ok(folder) = self.maze_folder() else { return Vec::new() };
        let hidden =
            |path: &Path| path.file_name().is_some_and(|n| n.as_encoded_bytes()[0] == b'.');
        disk::list(&folder).into_iter().filter(|path| path.is_file() && !hidden(path)).collect()
    }
}
