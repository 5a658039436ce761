//! Asks for the player's name.

use super::text_field::TextField;
use crate::game::Name;
use crate::store::NameRefusal;
use crate::term::Key;
use crate::ui::state::{Context, Preferences};
use crate::ui::text;

pub struct NameField(TextField);

#[derive(PartialEq)]
pub enum Naming {
    Typing,
    Named(Name),
    Skipped,
}

impl NameField {
    pub fn new(preferences: &Preferences) -> Self {
        Self::suggesting(&preferences.name())
    }

    fn suggesting(name: &Name) -> Self {
        Self(TextField::new(name.as_str(), Name::has_room_for))
    }

    /// Enter makes the text the player's name. A name that is refused stays, to be typed over.
    pub fn key(&mut self, key: Key, context: &mut Context) -> Naming {
        match (key, Name::new(&self.0.text())) {
            (Key::Enter, Some(name)) if rename(&name, context) => return Naming::Named(name),
            (Key::Enter, Some(name)) => *self = Self::suggesting(&name),
            (Key::Enter | Key::Escape, _) => return Naming::Skipped,
            _ => self.0.key(key, context),
        }
        Naming::Typing
    }

    pub fn text_field(&mut self) -> &mut TextField {
        &mut self.0
    }

    /// The text, and the column of its caret.
    pub fn shown(&self) -> (String, i32) {
        self.0.shown(Name::MAX_COLUMNS as i32)
    }
}

/// Returns whether the name is now the player's. If not, it shows the reason.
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
