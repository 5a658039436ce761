//! Reads the rules out of a table's key. For a game of version 0.1, nothing else records them.

use jiff::civil::Date;

use super::ScoreRow;
use crate::game::{MazeRules, Mode, Pacing, Rules, Size, Twists, builtin_maze};

impl ScoreRow {
    /// The value of a rule that differs from the mode's.
    fn changed(&self, rule: &str) -> Option<&str> {
        self.changes().find(|(changed, _)| *changed == rule).map(|(_, value)| value)
    }

    fn changes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.table.split(' ').filter_map(|word| word.split_once('='))
    }

    fn mode_rules(&self) -> Rules {
        self.mode.parse().map_or(Rules::CLASSIC, Mode::rules)
    }

    pub fn size(&self) -> Size {
        self.changed("size").and_then(|size| size.parse().ok()).unwrap_or(self.mode_rules().size)
    }

    pub fn twists(&self) -> Twists {
        self.changed("twists").and_then(|list| list.parse().ok()).unwrap_or_default()
    }

    pub fn goal(&self) -> Option<u16> {
        self.changed("goal").and_then(|goal| goal.parse().ok()).or(self.mode_rules().goal)
    }

    pub(super) fn first_length(&self) -> u32 {
        let length = self.changed("length").and_then(|length| length.parse().ok());
        length.unwrap_or(self.mode_rules().length.into())
    }

    pub fn maze_fingerprint(&self) -> Option<&str> {
        if self.is(Mode::Maze) { self.changed("maze") } else { None }
    }

    /// The key of the game's maze, given that it ran under that maze's own rules and that the maze
    /// had no [`Pacing`].
    pub(super) fn maze_key(&self) -> Option<String> {
        let wrap = self.changed("wrap").is_some();
        let rules =
            MazeRules { goal: self.goal(), wrap, twists: self.twists(), pacing: Pacing::default() };
        Some(rules.key(self.maze_fingerprint()?))
    }

    /// The date of a daily game, which need not be the day on which it was finished.
    pub fn daily_date(&self) -> Option<Date> {
        self.table.strip_prefix("daily ")?.parse().ok()
    }

    /// Whether these are the only rules that differ from the mode's.
    pub(super) fn changes_only(&self, rules: &[&str]) -> bool {
        self.changes().all(|(changed, _)| rules.contains(&changed))
    }

    /// Whether food is as hard to get as in the mode itself. In an arena it lies in heaps.
    pub(super) fn has_usual_food(&self) -> bool {
        let harmless = ["speed", "twists", "goal", "maze", "wrap", "round", "snakes", "foods"];
        self.changes_only(&[&harmless[..], &["closing-walls"]].concat())
            && self.changed("foods") == self.changed("snakes")
            && !self.is(Mode::Arena)
    }

    /// Whether it ran at the speed of the maze that has this key.
    pub(super) fn has_speed_of(&self, maze_key: &str) -> bool {
        self.changed("speed") == maze_key.split(' ').find_map(|word| word.strip_prefix("speed="))
    }

    /// Whether it ran in a built-in maze, with no rule changed.
    pub(super) fn is_in_plain_builtin_maze(&self) -> bool {
        let maze = self.maze_fingerprint().and_then(builtin_maze);
        maze.is_some_and(|it| {
            self.changes_only(if it.wrap { &["maze", "wrap"] } else { &["maze"] })
        })
    }
}
