//! Rebinding keys.

use super::{Next, Screen};
use crate::store::Action;
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick, binding};
use crate::ui::paint::{Clicks, Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text;

#[derive(Default)]
pub struct Keys {
    cursor: Cursor,
    awaiting_key: bool,
}

impl Screen for Keys {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if !std::mem::take(&mut self.awaiting_key) {
            self.awaiting_key =
                self.cursor.key(key, Action::ALL.len(), context.keys()) == Pick::Chosen;
            return if self.awaiting_key { Next::Stay } else { Next::leave_on(key, context) };
        }
        // Punctuation is bound as it was typed, even where some layout has it on a letter's key.
        let key = context.typed.filter(char::is_ascii).map_or(key, Key::Char);
        if let Some(binding) = binding(key) {
            context.preferences.reload_keys(&context.notices);
            let action = Action::ALL[self.cursor.index];
            let mut keys = context.preferences.settings.keys;
            keys.set(action, binding);
            if let Some(conflict) = keys.conflict(action) {
                let key = context.keys().key_name(conflict);
                let conflict = text::action(conflict, context.words());
                return Next::refuse(context.words().fill(text::KEY_TAKEN, &[&key, &conflict]));
            }
            context.change_settings(|settings| settings.keys.set(action, binding));
        }
        Next::Stay
    }

    fn escape_goes_back(&self) -> bool {
        !self.awaiting_key
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |action| Row::new(text::action(action, ui.words), ui.keys.key_name(action));
        let mut rows = Vec::from(Action::ALL.map(row));
        let hints = if self.awaiting_key {
            rows[self.cursor.index].value = ui.say(text::PRESS_KEY).into();
            vec![Hint::new(Key::Escape, text::HINT_CANCEL)]
        } else {
            ui.keys.menu_hints(text::HINT_CHANGE)
        };
        let heading = ui.say(text::KEYS).into();
        let cursor = Some(self.cursor.index);
        let clicks = if self.awaiting_key { Clicks::None } else { Clicks::Choose };
        Page {
            heading,
            rows,
            cursor,
            clicks,
            least: Extent { columns: 36, rows: 0 },
            hints,
            ..Page::default()
        }
        .draw(frame, ui);
    }
}
