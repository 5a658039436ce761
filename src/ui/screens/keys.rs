//! Rebinding keys.

use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::app::{Next, Screen};
use crate::ui::controls::{self, Hint};
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::{Context, text};

#[derive(Default)]
pub struct Keys {
    cursor: Cursor,
    awaiting_key: bool,
}

impl Screen for Keys {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if !std::mem::take(&mut self.awaiting_key) {
            self.awaiting_key = self.cursor.key(key, Action::ALL.len(), context) == Pick::Chosen;
            return if self.awaiting_key { Next::Stay } else { context.leave_on(key) };
        }
        if let Some(binding) = controls::binding(key) {
            let (action, mut keys) = (Action::ALL[self.cursor.place], context.settings.keys);
            keys.set(action, binding);
            if let Some(rival) = keys.rival(action) {
                let (key, rival) = (context.key_name(rival), text::action(rival, context));
                return context.refuse(context.fill(text::KEY_TAKEN, &[&key, &rival]));
            }
            context.change_settings(|settings| settings.keys = keys);
        }
        Next::Stay
    }

    fn escape_goes_back(&self) -> bool {
        !self.awaiting_key
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let row = |action| Row::new(text::action(action, context), context.key_name(action));
        let mut rows = Vec::from(Action::ALL.map(row));
        let hints = if self.awaiting_key {
            rows[self.cursor.place].value = context.say(text::PRESS_KEY).into();
            vec![Hint::new("Esc", text::HINT_CANCEL)]
        } else {
            context.menu_hints(text::HINT_CHANGE)
        };
        let heading = context.say(text::KEYS).into();
        let cursor = Some(self.cursor.place);
        Page { heading, rows, cursor, least: (36, 0), hints, ..Page::default() }
            .draw(frame, context);
    }
}
