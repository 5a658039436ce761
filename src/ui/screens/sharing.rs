//! The key that saves a recording or a maze as a file, on whatever screen.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Next;
use crate::game::printable;
use crate::term::Key;
use crate::ui::input::{Hint, binding};
use crate::ui::state::{Context, Permission, Ui};
use crate::ui::text;
use crate::width::width_of;

const SAVE_KEY: char = 'f';

/// `None` for those who may not save files.
pub fn save_hint(ui: &Ui) -> Option<Hint> {
    let hint = ui.keys.letter_hint(SAVE_KEY, text::HINT_SAVE_FILE);
    if ui.access.allows(Permission::SaveFiles) { hint } else { None }
}

pub fn is_save_key(key: Key, context: &Context) -> bool {
    save_hint(&context.ui()).is_some() && binding(key) == binding(Key::Char(SAVE_KEY))
}

/// Says where the file is, or why there is none.
pub fn report(saved: Result<PathBuf>, context: &Context) -> Next {
    let words = context.words();
    let (text, detail) = match &saved {
        Ok(path) => (text::SAVED_FILE, from_home(path).display().to_string()),
        Err(error) => (text::FILE_NOT_SAVED, format!("{error:#}")),
    };
    let room = context.extent.columns - 4 - width_of(&words.fill(text, &[&""]));
    let line = words.fill(text, &[&last_columns(&printable(&detail), room)]);
    if saved.is_ok() { Next::Report(line) } else { Next::Refuse(line) }
}

/// A path as a Unix shell takes it, with `~` for the home directory.
fn from_home(path: &Path) -> PathBuf {
    match dirs::home_dir().and_then(|home| path.strip_prefix(home).ok()) {
        Some(below) if cfg!(unix) => Path::new("~").join(below),
        _ => path.into(),
    }
}

/// The end of a path names the file, and the end of an error its cause.
fn last_columns(text: &str, columns: i32) -> String {
    let ends = text.char_indices().map(|(index, _)| format!("...{}", &text[index..]));
    let mut choices = [text.to_owned()].into_iter().chain(ends);
    choices.find(|it| width_of(it) <= columns).unwrap_or_default()
}
