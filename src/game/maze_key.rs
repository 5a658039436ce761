//! Tells mazes apart for progress. The same map with other rules is another maze.

use super::{Maze, Mode, Pacing, Rules, Twists, builtin_maze};

/// What a maze's file says besides its map and its labels.
#[derive(PartialEq)]
pub struct MazeRules {
    pub goal: Option<u16>,
    pub wrap: bool,
    pub twists: Twists,
    pub pacing: Pacing,
}

impl MazeRules {
    fn of(maze: &Maze) -> Self {
        let goal = maze.goal.or(Mode::Maze.rules().goal);
        Self { goal, wrap: maze.wrap, twists: maze.twists, pacing: maze.pacing }
    }

    /// The key of the maze that has this map and these rules. Progress holds it, so it never
    /// changes. A built-in maze's key is its fingerprint alone.
    pub fn key(&self, fingerprint: &str) -> String {
        let mut key = fingerprint.to_owned();
        if builtin_maze(fingerprint).is_some_and(|builtin| Self::of(builtin) == *self) {
            return key;
        }
        key += &format!(" goal={}", self.goal.unwrap_or(0));
        if self.wrap {
            key += " wrap=on";
        }
        if !self.twists.is_empty() {
            key += &format!(" twists={}", self.twists);
        }
        for (word, value) in self.pacing.entries() {
            key += &format!(" {word}={value}");
        }
        key
    }
}

impl Maze {
    pub fn key(&self) -> String {
        MazeRules::of(self).key(&self.fingerprint())
    }
}

impl Rules {
    /// The key of a solo game's maze. What the player has added with flags makes no other maze.
    pub fn maze_key(&self) -> Option<String> {
        let maze = self.maze.as_ref()?;
        let fingerprint = maze.fingerprint();
        // In a recording of version 0.1, only the rules have the maze's goal and its wrap.
        let wraps_as_builtin = self.wrap && builtin_maze(&fingerprint).is_some_and(|it| it.wrap);
        let wrap = maze.wrap || wraps_as_builtin;
        Some(MazeRules { goal: self.goal, wrap, ..MazeRules::of(maze) }.key(&fingerprint))
    }
}
