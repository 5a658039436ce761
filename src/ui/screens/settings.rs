//! The settings screen. Each change is saved as it is made.

use super::keys::Keys;
use crate::game::{Direction, ItemKind, Meal};
use crate::store::Choice;
use crate::term::{Frame, Key};
use crate::ui::access::Permission;
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::look::Thing;
use crate::ui::menu::{Cursor, Pick, cycle_choice};
use crate::ui::paint::{Page, Row};
use crate::ui::text::{self, Text};
use crate::ui::text_field::{Naming, TextField};
use crate::ui::{Context, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Name,
    Theme,
    Language,
    Bell,
    Shadow,
    Layout,
    Keys,
}

const LINES: [(Line, Text, Text); 7] = [
    (Line::Name, text::NAME, text::NAME_ABOUT),
    (Line::Theme, text::THEME, text::THEME_ABOUT),
    (Line::Language, text::LANGUAGE, text::LANGUAGE_ABOUT),
    (Line::Bell, text::BELL, text::BELL_ABOUT),
    (Line::Shadow, text::SHADOW, text::SHADOW_SETTING_ABOUT),
    (Line::Layout, text::LAYOUT, text::LAYOUT_ABOUT),
    (Line::Keys, text::KEYS, text::KEYS_ABOUT),
];

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
    typing_name: Option<TextField>,
}

impl SettingsScreen {
    fn row(&self, line: Line, label: &str, ui: &Ui) -> Row {
        let settings = &ui.preferences.settings;
        let choice = |text| Row::choice(label, ui.say(text));
        match (line, &self.typing_name) {
            (Line::Name, Some(field)) => Row::new(label, format!("  {}", field.shown())),
            (Line::Name, None) => Row::new(label, format!("  {}", ui.preferences.name())),
            (Line::Theme, _) => choice(text::theme(settings.theme)),
            (Line::Language, _) => choice(text::language(settings.language)),
            (Line::Bell, _) => choice(text::switch(settings.bell)),
            (Line::Shadow, _) => choice(text::switch(settings.shadow)),
            (Line::Layout, _) => Row::choice(label, &settings.layout.word().to_uppercase()),
            (Line::Keys, _) => Row::new(label, "  ..."),
        }
    }
}

/// A choice made here is newer than a flag, and replaces it.
fn turn(line: Line, by: i32, context: &mut Context) {
    let now = context.preferences.settings.clone();
    match line {
        Line::Theme => {
            context.preferences.flags.ascii = false;
            context.preferences.change(&mut context.notices, |new| {
                new.theme = cycle_choice(Choice::ALL, &now.theme, by)
            });
        }
        Line::Language => {
            context.preferences.flags.language = None;
            context.preferences.change(&mut context.notices, |new| {
                new.language = cycle_choice(Choice::ALL, &now.language, by)
            });
        }
        Line::Bell => {
            context.preferences.change(&mut context.notices, |new| new.bell = !now.bell);
            context.bell_due = true;
        }
        Line::Shadow => {
            context.preferences.change(&mut context.notices, |new| new.shadow = !now.shadow)
        }
        Line::Layout => context.preferences.change(&mut context.notices, |new| {
            new.layout = cycle_choice(Choice::ALL, &now.layout, by);
            new.keys = new.layout.bindings();
        }),
        Line::Name | Line::Keys => {}
    }
}

impl Screen for SettingsScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some(field) = &mut self.typing_name {
            if field.name_key(key, context) != Naming::Typing {
                self.typing_name = None;
            }
            return Next::Stay;
        }
        match (self.cursor.key(key, LINES.len(), context.keys()), LINES[self.cursor.place].0) {
            (Pick::Chosen, Line::Name) if !context.access.allows(Permission::ChooseName) => {
                return Next::refuse(context.words().say(text::GUEST_NAME));
            }
            (Pick::Chosen, Line::Name) => {
                self.typing_name = Some(TextField::for_name(&context.preferences));
            }
            (Pick::Chosen, Line::Keys) => return Next::open(Keys::default()),
            (Pick::Chosen, line) => turn(line, 1, context),
            (Pick::Turned(by), line) => turn(line, by, context),
            _ => return context.keys().leave_on(key),
        }
        Next::Stay
    }

    fn escape_goes_back(&self) -> bool {
        self.typing_name.is_none()
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |&(line, label, _)| self.row(line, ui.say(label), ui);
        let hints = if self.typing_name.is_some() {
            vec![Hint::new("Enter", text::HINT_SAVE), Hint::new("Esc", text::HINT_CANCEL)]
        } else {
            let arrows = Hint::new(ui.say(text::LEFT_RIGHT), text::HINT_CHANGE);
            [arrows, Hint::new("Enter", text::HINT_CHOOSE)]
                .into_iter()
                .chain(ui.keys.leave_hints())
                .collect()
        };
        let trouble = [text::SETTINGS_BROKEN, text::SETTINGS_NOT_SAVED];
        let unsaved = trouble.into_iter().any(|headline| ui.notices.has(headline));
        let about = if unsaved { text::SETTINGS_NOT_SAVED } else { LINES[self.cursor.place].2 };
        let page = Page {
            heading: ui.say(text::SETTINGS).into(),
            rows: LINES.iter().map(row).collect(),
            cursor: Some(self.cursor.place),
            least: (36, LINES.len() as i32 + 2),
            about: ui.say(about).into(),
            hints,
            ..Page::default()
        };
        let inside = page.draw(frame, ui);
        if inside.height > LINES.len() as i32 && inside.width >= 36 {
            for (x, thing) in sample() {
                ui.look.sprite(thing).draw(frame, inside.left + 2 * x, inside.bottom(), 2);
            }
        }
    }
}

/// A row of things that shows the theme.
fn sample() -> Vec<(i32, Thing)> {
    let mut things = vec![(4, Thing::Meal(Meal::Food)), (12, Thing::Wall), (13, Thing::Wall)];
    things.extend((6..).step_by(2).zip(ItemKind::ALL.map(|kind| Thing::Meal(Meal::Item(kind)))));
    for (seat, head, back, heading) in [(0, 2, -1, Direction::Right), (1, 15, 1, Direction::Left)] {
        let own = seat == 0;
        things.push((head, Thing::Head { seat, own, heading }));
        things.extend([1, 2].map(|segment| (head + back * segment, Thing::Body { seat, own })));
    }
    things
}
