//! The rules of a board, in the words and values of a recording.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::packed_maze::{PackedMaze, suits_a_round};
use crate::game::{Items, Mode, Pace, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleWords {
    pub entries: Vec<(String, String)>,
    maze: Option<PackedMaze>,
}

impl RuleWords {
    pub fn of(rules: &Rules) -> Self {
        let entries = rules.all_entries().map(|(word, value)| (word.to_owned(), value));
        Self { entries: entries.collect(), maze: rules.maze.as_deref().and_then(PackedMaze::pack) }
    }

    /// `None` if a word or a value is unknown, or the rules are not for an online game. No word is
    /// skipped, because a client that lacks a rule cannot follow the game.
    pub fn rules(&self) -> Option<Rules> {
        let mut rules = Rules::CLASSIC;
        for (word, value) in &self.entries {
            rules.set(word, value)?;
        }
        if let Some(packed) = &self.maze {
            rules.maze = Some(Arc::new(packed.unpack()?));
        }
        can_be_followed(&rules).then_some(rules)
    }
}

/// A client has no seed to place obstacles by, and its clock needs an even pace.
fn can_be_followed(rules: &Rules) -> bool {
    if rules.is_arena {
        return *rules == Mode::Arena.rules();
    }
    matches!(rules.pace, Pace::Constant { .. })
        && rules.items != Items::All
        && rules.obstacles == 0
        && !rules.is_solo()
        && suits_a_round(rules.size)
}
