//! The editor's keys, with their hints and their page of the help.

use super::tools::Tool;
use crate::term::Key;
use crate::ui::input::Hint;
use crate::ui::paint::Row;
use crate::ui::screens::help::Topic;
use crate::ui::screens::play::TRY_KEY;
use crate::ui::state::Ui;
use crate::ui::text::{self, Text};
use crate::width::fitted;

const KEY_COLUMNS: i32 = 10;

pub const MIRROR_KEY: char = 'm';
pub const UNDO_KEY: char = 'u';
pub const REDO_KEY: char = 'r';
pub const OPTIONS_KEY: char = 'o';
pub const SAVE_KEY: Key = Key::Control('s');

pub fn hint(letter: char, what: Text) -> Hint {
    Hint::new(Key::Char(letter), what)
}

/// The keys for drawing, and those for the whole maze.
pub fn key_hints(mirror: Text) -> [Vec<Hint>; 2] {
    [
        vec![
            hint(' ', text::HINT_DRAW),
            Hint::new(Key::Tab, text::HINT_TOOL),
            hint(MIRROR_KEY, mirror),
            hint(REDO_KEY, text::HINT_REDO),
            hint(UNDO_KEY, text::HINT_UNDO),
        ],
        vec![
            Hint::new(SAVE_KEY, text::HINT_SAVE),
            hint(TRY_KEY, text::HINT_TRY),
            hint(OPTIONS_KEY, text::HINT_OPTIONS),
        ],
    ]
}

pub const HELP: Topic = Topic {
    heading: text::HELP,
    about: text::HELP_EDITOR,
    legend: |_| Vec::new(),
    rows: help_rows,
};

fn help_rows(ui: &Ui) -> Vec<Row> {
    let tool = |tool: Tool| {
        let (name, about) = tool.texts();
        Row::new(format!("{} {}", tool as u8 + 1, ui.say(name)), ui.say(about))
    };
    let keys = key_hints(text::HINT_MIRROR).into_iter().flatten();
    let keys = keys.map(|hint| Row::plain(fitted(&hint.name, KEY_COLUMNS) + ui.say(hint.what)));
    Tool::ALL.map(tool).into_iter().chain([Row::default()]).chain(keys).collect()
}
