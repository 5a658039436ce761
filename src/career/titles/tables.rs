//! The score tables as a player knows them: their titles, and their order in an index.

use std::cmp::Reverse;

use super::stored_maze_name;
use super::words::*;
use crate::career::journey::Stage;
use crate::game::{Mode, Setup, builtin_fingerprints, builtin_index, builtin_mazes};
use crate::store::{Choice, PaceChoice, ScoreRow};
use crate::translation::{Text, Words};

const RULES: [(&str, Text); 9] = [
    ("size", RULE_SIZE),
    ("speed", RULE_SPEED),
    ("length", RULE_LENGTH),
    ("foods", RULE_FOODS),
    ("wrap", RULE_WRAP),
    ("obstacles", RULE_OBSTACLES),
    ("items", RULE_ITEMS),
    ("goal", RULE_GOAL),
    ("closing-walls", RULE_CLOSING_WALLS),
];

/// The tables that the menu leads to come first within their mode, in the menu's own order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Pace(usize),
    Sprint(u16),
    Stage {
        index: usize,
        has_other_speed: bool,
    },
    /// A numbered maze, whatever was changed in it.
    Maze(usize),
    Other,
    /// The newest is first, and they are the last of all, since there is one for each day.
    Daily(Reverse<String>),
}

impl Kind {
    fn of(row: &ScoreRow) -> Self {
        let is_of = |setup: Setup| setup.table() == row.table;
        if row.is(Mode::Daily) {
            Self::Daily(Reverse(row.table.clone()))
        } else if let Some(index) = PaceChoice::ALL.iter().position(|pace| is_of(pace.setup())) {
            Self::Pace(index)
        } else if let Some(stage) = Stage::of_table(&row.table) {
            Self::Stage { index: stage.index, has_other_speed: row.table != stage.table }
        } else if let Some(index) = row.maze_fingerprint().and_then(builtin_index) {
            Self::Maze(index)
        } else if let Some(goal) = row.goal().filter(|&goal| is_of(Setup::sprint(goal))) {
            Self::Sprint(goal)
        } else {
            Self::Other
        }
    }
}

/// Sorts tables, each of which is best first and not empty.
pub fn in_index_order<T: AsRef<[ScoreRow]>>(mut tables: Vec<T>) -> Vec<T> {
    tables.sort_by_cached_key(|table| {
        let row = &table.as_ref()[0];
        let mode = row.mode.parse::<Mode>().ok();
        (row.is(Mode::Daily), mode, Kind::of(row), row.maze.clone(), row.table.clone())
    });
    tables
}

/// The title of the table that this row is in.
pub fn table_title(row: &ScoreRow, words: Words) -> String {
    let mut key = Vec::from_iter(row.table.split(' '));
    let game = match Kind::of(row) {
        Kind::Pace(index) => return words.say(pace(PaceChoice::ALL[index]).0).into(),
        Kind::Sprint(goal) => return words.fill(SPRINT_OF, &[&goal]),
        Kind::Stage { index, has_other_speed } => {
            key.retain(|word| has_other_speed && word.starts_with("speed="));
            Some(Stage::at(index).title(words))
        }
        Kind::Maze(index) => {
            let maze = &builtin_mazes()[index];
            let name = row.maze.as_deref().unwrap_or(&maze.name);
            let name = stored_maze_name(name, &builtin_fingerprints()[index], words);
            // What the maze itself says is no change.
            let is_its_own =
                |word: &str| word.starts_with("maze") || (maze.wrap && word == "wrap=on");
            key.retain(|word| !is_its_own(word));
            Some(words.fill(NUMBERED_MAZE, &[&(index + 1), &name]))
        }
        Kind::Other | Kind::Daily(_) => None,
    };
    let rules = key.into_iter().map(|word| key_word(word, row, words));
    Vec::from_iter(game.into_iter().chain(rules)).join(", ")
}

/// One word of a table's key. One that we do not know stays as it is.
fn key_word(word: &str, row: &ScoreRow, words: Words) -> String {
    match (word.split_once('='), word.parse()) {
        (Some(("maze", fingerprint)), _) => match &row.maze {
            Some(name) => stored_maze_name(name, fingerprint, words).into(),
            None => fingerprint.into(),
        },
        (Some(("twists", list)), _) => {
            list.parse().map_or(list.into(), |twists| twist_names(twists, words))
        }
        (Some((rule, value)), _) => {
            let known = RULES.iter().find(|(known, _)| *known == rule);
            let rule = known.map_or(rule, |&(_, text)| words.say(text)).to_lowercase();
            let is_switch = matches!(value, "on" | "off");
            format!("{rule} {}", if is_switch { words.say(switch(value == "on")) } else { value })
        }
        (None, Ok(known)) => words.say(mode(known).0).into(),
        _ if word == "seeded" => words.say(SEEDED).into(),
        _ if word == "online" => words.say(ONLINE).to_lowercase(),
        _ => word.into(),
    }
}
