//! The mazes that are cleared, and how well.

use serde::{Deserialize, Serialize};

use super::Stats;
use crate::game::{Maze, builtin_maze};
use crate::store::Fact;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MazeBest {
    /// This is 0 until the maze is cleared.
    pub stars: u8,
    /// The best time of a clear under the maze's own rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ms: Option<u64>,
}

impl MazeBest {
    pub const MOST_STARS: u8 = 3;
    pub(super) const CLEARED: Self = Self { stars: 1, ms: None };

    /// The more stars and the better time of the two.
    fn or_better(self, other: Self) -> Self {
        Self { stars: self.stars.max(other.stars), ms: self.ms.into_iter().chain(other.ms).min() }
    }
}

impl Stats {
    pub(super) fn count_maze(&mut self, fact: &Fact) {
        let Some(cleared) = &fact.cleared else { return };
        // Only games under a maze's own rules get stars. For a game of version 0.1, its table's key
        // tells.
        let row = &fact.row;
        let has_own_rules = fact.stars.is_some() || row.is_in_plain_builtin_maze();
        let ms = (has_own_rules && row.has_speed_of(cleared)).then_some(row.played_ms);
        let earned = MazeBest { stars: fact.stars.unwrap_or(1), ms };
        self.improve_maze(cleared, earned);
        // Version 0.2 credited a copy's clear to the original. That stays, and the copy gets it too.
        // It wrote the map's fingerprint alone, and a key that has rules needs no such help.
        let is_fingerprint = !cleared.contains(' ');
        if fact.stars.is_some()
            && is_fingerprint
            && let Some(played) = row.maze_key()
        {
            self.improve_maze(&played, earned);
        }
    }

    pub(super) fn improve_maze(&mut self, key: &str, new: MazeBest) {
        let best = self.mazes.entry(key.into()).or_insert(MazeBest::CLEARED);
        *best = best.or_better(new);
    }

    pub fn maze(&self, maze: &Maze) -> MazeBest {
        let best = self.best_in(&maze.key());
        let fingerprint = maze.fingerprint();
        if builtin_maze(&fingerprint).is_some() {
            return best;
        }
        // Earlier releases knew a player's own maze by its map alone.
        best.or_better(self.best_in(&fingerprint))
    }

    /// `key` is a maze's own.
    pub fn best_in(&self, key: &str) -> MazeBest {
        let best = self.mazes.get(key).copied().unwrap_or_default();
        MazeBest { stars: best.stars.min(MazeBest::MOST_STARS), ..best }
    }
}
