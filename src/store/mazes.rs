//! Players' own mazes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::Store;
use super::disk::{self, Megabytes};
use crate::game::{Maze, printable};

/// A maze without a name takes its file's.
pub fn read_maze(path: &Path) -> Result<Arc<Maze>> {
    let text = disk::read_text(path, Megabytes(1))?;
    let mut maze = Maze::parse(&text).with_context(|| path.display().to_string())?;
    if maze.name.is_empty() {
        maze.name = Maze::label(&path.file_stem().unwrap_or_default().to_string_lossy());
    }
    Ok(Arc::new(maze))
}

impl Store {
    /// Each file in the `mazes` folder, or its name and why it is no maze.
    pub fn own_mazes(&self) -> Vec<Result<Arc<Maze>, String>> {
        let read = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().display();
            read_maze(path).map_err(|error| printable(&format!("{name}: {}", error.root_cause())))
        };
        self.maze_files().iter().map(read).collect()
    }

    /// By its file's name, with or without the extension, or by its own.
    pub fn own_maze(&self, name: &str) -> Option<Result<Arc<Maze>>> {
        let named =
            |path: &PathBuf| [path.file_name(), path.file_stem()].contains(&Some(name.as_ref()));
        let by_file = self.maze_files().into_iter().find(named).map(|path| read_maze(&path));
        by_file.or_else(|| {
            self.own_mazes().into_iter().flatten().find(|maze| maze.is_called(name)).map(Ok)
        })
    }

    fn maze_files(&self) -> Vec<PathBuf> {
        let Some(shared) = self.shared.as_ref().filter(|_| !self.is_arcade()) else {
            return Vec::new();
        };
        let hidden =
            |path: &Path| path.file_name().is_some_and(|n| n.as_encoded_bytes()[0] == b'.');
        disk::list(&shared.join("mazes"))
            .into_iter()
            .filter(|path| path.is_file() && !hidden(path))
            .collect()
    }
}
