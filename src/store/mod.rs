//! Everything that is kept on disk. `docs/files.md` describes the formats.
//!
//! A game is saved as one `pending` file. The `ledger` says what it does to all the others, and
//! `tidy` writes that down later.

mod arcade;
mod bindings;
mod continuing;
mod disk;
mod exports;
mod fact;
mod history;
mod kept;
mod known_servers;
mod last_games;
mod ledger;
mod line_filter;
mod maze_file;
mod mazes;
mod merge;
mod migration;
mod pending;
mod recording_file;
mod replays;
mod saving;
mod score_file;
mod score_row;
mod scores;
mod server_key;
mod settings;
mod settings_file;
mod stats;
mod system;
mod table_key;
#[cfg(test)]
pub mod tests;
mod tidy;

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use arcade::{ArcadeLimits, Arrival, NameRefusal, Visit};
pub use bindings::{Action, Binding, Bindings};
pub use continuing::{KeptGameLock, KeptList};
pub use disk::check_writable;
pub use fact::Fact;
pub use known_servers::KnownServer;
#[cfg(any(test, feature = "internals"))]
pub use line_filter::{LineFilter, Wanted};
pub use maze_file::MazeFile;
pub use mazes::{OwnMaze, maze_name, read_maze};
pub use pending::Pending;
pub use recording_file::{Source, Summary, read_recording, write_recording};
pub use score_file::ScoreProblems;
pub use score_row::ScoreRow;
pub use scores::ScoreBook;
pub use settings::{
    Choice, LagChoice, Language, Layout, LookChoice, Motion, PaceChoice, Settings, SnakeColor,
    Theme,
};
#[cfg(any(test, feature = "internals"))]
pub use stats::Counter;
pub use stats::{Day, MazeBest, Metal, ModeStats, Stats, WinsAndLosses};
use system::random;
pub use system::{RealSystem, System, date_of};

const FOLDER: &str = "curses-snake";

/// Where things are kept. A directory is `None` if the system names none, or the player is a guest.
#[derive(Clone, Debug, Default)]
pub struct Store {
    /// Scores, replays and mazes.
    shared: Option<PathBuf>,
    /// The kept games, the history and its statistics.
    personal: Option<PathBuf>,
    settings: Option<PathBuf>,
    /// The directory that `--data-dir` names, which takes every file.
    chosen: Option<PathBuf>,
    arcade: Option<arcade::Arcade>,
    /// Games that could not be written yet, oldest first.
    unsaved: Vec<saving::Unsaved>,
    /// A game that is about to be saved, which readers already include.
    previewed: Option<Pending>,
    /// Nothing is stored for a guest, so their statistics last only while the program runs.
    guest_stats: stats::Counter,
    last_reading: RefCell<Option<scores::Reading>>,
}

impl Store {
    /// Uses `directory` for everything, or else the user's own directories.
    pub fn locate(directory: Option<&Path>) -> Self {
        let chosen = directory.map(|path| std::path::absolute(path).unwrap_or(path.into()));
        let data = chosen.clone().or_else(|| Some(dirs::data_dir()?.join(FOLDER)));
        let settings = chosen.clone().or_else(|| Some(dirs::config_dir()?.join(FOLDER)));
        Self { shared: data.clone(), personal: data, settings, chosen, ..Self::default() }
    }

    /// Finds out now, not at the end of a good game, whether a score could be saved.
    pub fn check_writable(&self) -> Result<()> {
        disk::check_writable(self.shared()?)
    }

    fn shared(&self) -> Result<&Path> {
        self.shared.as_deref().context("this user has no data directory; pass --data-dir")
    }
}
