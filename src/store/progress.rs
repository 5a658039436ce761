//! Which mazes are cleared, in `progress.json`.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::disk::{self, Lock, Megabytes};
use super::{Fact, Pending, Store};
use crate::game::{Maze, builtin_mazes};

const VERSION: u64 = 1;
const FILE: &str = "progress.json";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    v: u64,
    /// Fingerprints.
    pub(super) cleared: BTreeSet<String>,
}

impl Progress {
    pub fn has_cleared(&self, maze: &Maze) -> bool {
        self.cleared.contains(&maze.fingerprint())
    }

    pub fn count(&mut self, fact: &Fact) {
        self.cleared.extend(fact.cleared.clone());
    }

    pub fn merge(&mut self, other: &Self) {
        self.cleared.extend(other.cleared.iter().cloned());
    }

    /// Whether the built-in maze at `place` may be played from the menu.
    pub fn has_opened(&self, place: usize) -> bool {
        let up_to_here = &builtin_mazes()[place.saturating_sub(1)..=place];
        place == 0 || up_to_here.iter().any(|maze| self.has_cleared(maze))
    }

    /// The first built-in maze that is not cleared, or else the last.
    pub fn next_maze(&self) -> &'static Arc<Maze> {
        let mazes = builtin_mazes();
        mazes.iter().find(|maze| !self.has_cleared(maze)).unwrap_or(&mazes[mazes.len() - 1])
    }
}

impl Store {
    pub fn progress(&self) -> Result<Progress> {
        let Some(directory) = &self.personal else { return Ok(Progress::default()) };
        let pending = self.pending();
        let mut progress = read(&directory.join(FILE))?;
        let facts = pending.iter().map(|game| &game.fact);
        facts.filter(|fact| self.owns(&fact.record)).for_each(|fact| progress.count(fact));
        Ok(progress)
    }
}

/// A damaged file is set aside, and a newer one left.
pub fn merge(directory: &Path, games: &[&Pending], _: &Lock) -> Result<()> {
    if games.iter().all(|game| game.fact.cleared.is_none()) {
        return Ok(());
    }
    let path = directory.join(FILE);
    let mut progress = match read(&path) {
        Err(error) if error.is::<serde_json::Error>() => {
            disk::set_aside(&path)?;
            Progress::default()
        }
        other => other?,
    };
    progress.v = VERSION;
    games.iter().for_each(|game| progress.count(&game.fact));
    disk::replace(&path, &serde_json::to_vec_pretty(&progress)?)
}

fn read(path: &Path) -> Result<Progress> {
    disk::read_json(path, VERSION, Megabytes(1))
}
