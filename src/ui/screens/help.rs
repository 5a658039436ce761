//! The keys, the rules and a legend, on one page.

use crate::game::{ItemKind, Meal};
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::look::Thing;
use crate::ui::menu::Cursor;
use crate::ui::paint::{Page, Row};
use crate::ui::text::{self, Text};
use crate::ui::{Context, Ui};

const LEGEND: [(Thing, Text, Text); 7] = [
    (Thing::Meal(Meal::Food), text::FOOD, text::FOOD_ABOUT),
    (Thing::Meal(Meal::Item(ItemKind::Golden)), text::GOLDEN, text::GOLDEN_ABOUT),
    (Thing::Meal(Meal::Item(ItemKind::Slow)), text::SLOW, text::SLOW_ABOUT),
    (Thing::Meal(Meal::Item(ItemKind::Ghost)), text::GHOST, text::GHOST_ABOUT),
    (Thing::Wall, text::WALL, text::WALL_ABOUT),
    (Thing::Body { seat: 1, own: false }, text::RIVAL, text::RIVAL_ABOUT),
    (Thing::Shadow, text::SHADOW, text::SHADOW_ABOUT),
];

#[derive(Default)]
pub struct Help {
    cursor: Cursor,
}

fn rows(ui: &Ui) -> Vec<Row> {
    let (one, two) = (ui.keys.steering_name(0), ui.keys.steering_name(1));
    let key = |action, about| Row::new(ui.keys.key_name(action), ui.say(about));
    let legend = |&(thing, name, about)| Row {
        icon: Some(ui.look.sprite(thing)),
        ..Row::new(format!("   {}", ui.say(name)), ui.say(about))
    };
    let mut rows: Vec<_> = LEGEND.iter().map(legend).collect();
    rows.extend([
        Row::default(),
        Row::new(format!("{two} {one} hjkl"), ui.say(text::HELP_STEER)),
        Row::new(format!("{one} / {two}"), ui.say(text::HELP_VERSUS)),
        Row::new(ui.keys.key_name(Action::Pause) + " Space", ui.say(text::HELP_PAUSE)),
        key(Action::Restart, text::HELP_RESTART),
        Row::new("V", ui.say(text::HELP_REPLAY)),
        key(Action::Shadow, text::HELP_SHADOW),
        Row::new("Esc", ui.say(text::HELP_ESCAPE)),
        key(Action::Quit, text::HELP_QUIT),
        Row::new("Ctrl-L", ui.say(text::HELP_REDRAW)),
    ]);
    rows
}

impl Screen for Help {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        self.cursor.key(key, rows(&context.ui()).len(), context.keys());
        match (key, context.keys().action(key)) {
            (Key::Enter, _) | (_, Some(Action::Help | Action::Pause)) => Next::Back,
            _ => context.keys().leave_on(key),
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let mut page = Page {
            heading: ui.say(text::HELP).into(),
            rows: rows(ui),
            describes: true,
            about: ui.say(text::HELP_AIM).into(),
            hints: ui.keys.leave_hints().into(),
            ..Page::default()
        };
        // On a small terminal it becomes a list to move through.
        if !page.has_room_for_all(frame.extent()) {
            page.cursor = Some(self.cursor.place);
            page.hints.insert(0, Hint::new(ui.say(text::UP_DOWN), text::HINT_MOVE));
        }
        page.draw(frame, ui);
    }
}
