//! Which mazes are cleared, in `progress.json`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Pending;
use super::disk::{self, Lock, Megabytes};

const VERSION: u64 = 1;
const FILE: &str = "progress.json";

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    v: u64,
    cleared: BTreeSet<String>,
}

/// The fingerprints of the cleared mazes, not counting the pending games.
pub fn cleared(directory: &Path) -> Result<BTreeSet<String>> {
    Ok(disk::read_json::<Progress>(&directory.join(FILE), VERSION, Megabytes(1))?.cleared)
}

/// Adds the games' clears. A damaged file is set aside, and one from a newer version is left alone.
pub fn merge(directory: &Path, games: &[&Pending], _: &Lock) -> Result<()> {
    if games.iter().all(|game| game.fact.cleared.is_none()) {
        return Ok(());
    }
    let path = directory.join(FILE);
    let mut cleared = match cleared(directory) {
        Err(error) if error.is::<serde_json::Error>() => {
            disk::set_aside(&path)?;
            BTreeSet::new()
        }
        other => other?,
    };
    cleared.extend(games.iter().filter_map(|game| game.fact.cleared.clone()));
    disk::replace(&path, &serde_json::to_vec_pretty(&Progress { v: VERSION, cleared })?)
}
