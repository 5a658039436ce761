//! What games, mazes and score tables are called, on screen and by `snake scores`.

mod tables;
mod words;

pub use tables::{in_index_order, table_title};
pub use words::*;

use super::journey::{self, Stage};
use crate::game::{Maze, Mode, Setup};
use crate::store::{Choice, PaceChoice};
use crate::translation::Words;

/// A game in a word or two.
pub fn title(setup: &Setup, words: Words) -> String {
    if let Some(stage) = Stage::of(setup) {
        return stage.title(words);
    }
    let steady = PaceChoice::ALL.iter().find(|choice| *setup == choice.setup());
    let game = match (&setup.rules.maze, steady) {
        (Some(maze), _) => Some(maze_name(maze, words).into()),
        (None, Some(&choice)) => Some(words.say(pace(choice).0).into()),
        _ if setup.mode == Mode::Classic && !setup.rules.twists.is_empty() => None,
        _ if setup.is_sprint() => setup.rules.goal.map(|goal| words.fill(SPRINT_OF, &[&goal])),
        _ => Some(words.say(mode(setup.mode).0).into()),
    };
    let twists = match each_twist(setup.rules.twists, |twist| twist.name, words) {
        names if names.len() > 3 => vec![words.fill(TWIST_COUNT, &[&names.len()])],
        names => names.into_iter().map(String::from).collect(),
    };
    Vec::from_iter(game.into_iter().chain(twists)).join(" + ")
}

pub fn maze_name(maze: &Maze, words: Words) -> &str {
    let is_namesake = words.korean && journey::stages().iter().any(|it| it.maze.name == maze.name);
    if is_namesake { stored_maze_name(&maze.name, &maze.fingerprint(), words) } else { &maze.name }
}

/// A copy that has been renamed or redrawn keeps the name that it has.
fn stored_maze_name<'a>(name: &'a str, fingerprint: &str, words: Words) -> &'a str {
    let mut stages = journey::stages().iter();
    let stage = stages.find(|stage| stage.maze.name == name && stage.fingerprint == fingerprint);
    stage.map_or(name, |stage| words.say(stage.name))
}
