//! The keys, the rules and a legend, on one page.

use crate::game::{ItemKind, Meal};
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::Context;
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::look::Thing;
use crate::ui::menu::Cursor;
use crate::ui::paint::{Page, Row};
use crate::ui::text::{self, Text};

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

fn rows(context: &Context) -> Vec<Row> {
    let (one, two) = (context.steering_name(0), context.steering_name(1));
    let key = |action, about| Row::new(context.key_name(action), context.say(about));
    let legend = |&(thing, name, about)| Row {
        icon: Some(context.look().sprite(thing)),
        ..Row::new(format!("   {}", context.say(name)), context.say(about))
    };
    let mut rows: Vec<_> = LEGEND.iter().map(legend).collect();
    rows.extend([
        Row::default(),
        Row::new(format!("{two} {one} hjkl"), context.say(text::HELP_STEER)),
        Row::new(format!("{one} / {two}"), context.say(text::HELP_VERSUS)),
        Row::new(context.key_name(Action::Pause) + " Space", context.say(text::HELP_PAUSE)),
        key(Action::Restart, text::HELP_RESTART),
        Row::new("V", context.say(text::HELP_REPLAY)),
        key(Action::Shadow, text::HELP_SHADOW),
        Row::new("Esc", context.say(text::HELP_ESCAPE)),
        key(Action::Quit, text::HELP_QUIT),
        Row::new("Ctrl-L", context.say(text::HELP_REDRAW)),
    ]);
    rows
}

impl Screen for Help {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        self.cursor.key(key, rows(context).len(), context);
        match (key, context.action(key)) {
            (Key::Enter, _) | (_, Some(Action::Help | Action::Pause)) => Next::Back,
            _ => context.leave_on(key),
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let mut page = Page {
            heading: context.say(text::HELP).into(),
            rows: rows(context),
            describes: true,
            about: context.say(text::HELP_AIM).into(),
            hints: context.leave_hints().into(),
            ..Page::default()
        };
        // On a small terminal it becomes a list to move through.
        if !page.has_room_for_all(frame.extent()) {
            page.cursor = Some(self.cursor.place);
            page.hints.insert(0, Hint::new(context.say(text::UP_DOWN), text::HINT_MOVE));
        }
        page.draw(frame, context);
    }
}
