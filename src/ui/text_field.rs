//! One line of typed text.

use super::{Context, Preferences, text};
use crate::game::{Name, printable};
use crate::store::NameRefusal;
use crate::term::{Key, width_of};

#[derive(Clone)]
pub struct TextField {
    text: String,
    most_columns: i32,
    /// The text is only a suggestion, which typing replaces.
    suggested: bool,
}

#[derive(PartialEq)]
pub enum Naming {
    Typing,
    Named(Name),
    Skipped,
}

impl TextField {
    pub fn new(suggestion: &str, most_columns: usize) -> Self {
        Self { text: printable(suggestion), most_columns: most_columns as i32, suggested: true }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn for_name(preferences: &Preferences) -> Self {
        Self::new(preferences.name().as_str(), Name::MAX_COLUMNS)
    }

    /// Enter makes the text the player's name. One that is refused stays, to be typed over.
    pub fn name_key(&mut self, key: Key, context: &mut Context) -> Naming {
        match (key, Name::new(&self.text)) {
            (Key::Enter, Some(name)) if rename(&name, context) => return Naming::Named(name),
            (Key::Enter, Some(_)) => self.suggested = true,
            (Key::Enter | Key::Escape, _) => return Naming::Skipped,
            _ => self.key(context.typed.map_or(key, Key::Char)),
        }
        Naming::Typing
    }

    /// With the place where typing goes, and padded so that what surrounds it keeps still.
    pub fn shown(&self) -> String {
        let padding = (self.most_columns - width_of(&self.text)).max(0);
        format!("{}_{}", self.text, " ".repeat(padding as usize))
    }

    pub fn key(&mut self, key: Key) {
        match key {
            Key::Char(character) => {
                if self.suggested {
                    self.text.clear();
                }
                let typed = printable(&character.to_string());
                if width_of(&self.text) + width_of(&typed) <= self.most_columns {
                    self.text += &typed;
                }
            }
            Key::Backspace | Key::Delete => drop(self.text.pop()),
            Key::Control('u') => self.text.clear(),
            _ => return,
        }
        self.suggested = false;
    }
}

/// Returns whether the name is now the player's, and otherwise says why not.
fn rename(name: &Name, context: &mut Context) -> bool {
    let Err(error) = context.preferences.rename(name, &mut context.notices) else { return true };
    let cause = match error.downcast_ref() {
        Some(NameRefusal::Taken) => text::NAME_TAKEN,
        Some(NameRefusal::Letters) => text::NAME_LETTERS,
        None => text::NAME_NOT_SAVED,
    };
    context.notices.refusal = Some(context.words().fill(cause, &[&error]));
    false
}
