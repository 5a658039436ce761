//! The keys, the rules and a legend, on one page.

use crate::game::{Direction, ItemKind, Thing};
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::look::Look;
use crate::ui::look::palette::Tone;
use crate::ui::menu::Cursor;
use crate::ui::paint::{Clicks, Links, Page, Row, Scale, Segment, Tile};
use crate::ui::text::{self, Text};
use crate::ui::view::Layout;
use crate::ui::{Context, Ui};

fn legend(look: &Look) -> [(Tile, Text, Text); 7] {
    let (links, item) =
        (Links::of([Direction::Left, Direction::Right]), |kind| Tile::Thing(Thing::Item(kind)));
    [
        (Tile::Thing(Thing::Food), text::FOOD, text::FOOD_ABOUT),
        (item(ItemKind::Golden), text::GOLDEN, text::GOLDEN_ABOUT),
        (item(ItemKind::Slow), text::SLOW, text::SLOW_ABOUT),
        (item(ItemKind::Ghost), text::GHOST, text::GHOST_ABOUT),
        (Tile::Wall, text::WALL, text::WALL_ABOUT),
        (
            Tile::Body(Segment { skin: look.skin(1), tone: Tone::Mid, links }),
            text::RIVAL,
            text::RIVAL_ABOUT,
        ),
        (Tile::Shadow(links), text::SHADOW, text::SHADOW_ABOUT),
    ]
}

#[derive(Default)]
pub struct Help {
    cursor: Cursor,
}

fn rows(icon_scale: Scale, ui: &Ui) -> Vec<Row> {
    let (one, two) = (ui.keys.steering_name(0), ui.keys.steering_name(1));
    let key = |action, about| Row::new(ui.keys.key_name(action), ui.say(about));
    let icon = icon_scale.extent((1, 1));
    let mut rows = Vec::new();
    for (tile, name, about) in legend(&ui.look) {
        let label = format!("{} {}", " ".repeat(icon.columns as usize), ui.say(name));
        rows.push(Row { icon: Some(tile), ..Row::new(label, ui.say(about)) });
        rows.extend((1..icon.rows).map(|_| Row::default()));
    }
    rows.extend([
        Row::default(),
        Row::new(format!("{two} {one} hjkl"), ui.say(text::HELP_STEER)),
        Row::new(format!("{one} / {two}"), ui.say(text::HELP_VERSUS)),
        Row::new(ui.keys.key_name(Action::Pause) + " Space", ui.say(text::HELP_PAUSE)),
        key(Action::Restart, text::HELP_RESTART),
        Row::new("V", ui.say(text::HELP_REPLAY)),
        Row::new("N", ui.say(text::HELP_RENAME)),
        key(Action::Shadow, text::HELP_SHADOW),
        Row::new("Esc", ui.say(text::HELP_ESCAPE)),
        key(Action::Quit, text::HELP_QUIT),
        Row::new("Ctrl-L", ui.say(text::HELP_REDRAW)),
    ]);
    rows
}

impl Screen for Help {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        self.cursor.key(key, rows(Scale::ONE_ROW, &context.ui()).len(), context.keys());
        match (key, context.keys().action(key)) {
            (Key::Enter, _) | (_, Some(Action::Help | Action::Pause)) => Next::Back,
            _ => context.keys().leave_on(key),
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let page = |icon_scale| Page {
            heading: ui.say(text::HELP).into(),
            rows: rows(icon_scale, ui),
            clicks: Clicks::MoveCursor,
            describes: true,
            about: ui.say(text::HELP_AIM).into(),
            hints: ui.keys.leave_hints().into(),
            icon_scale: Some(icon_scale),
            ..Page::default()
        };
        // The legend shows things as large as the field does, if that fits.
        let usual = Layout::usual_scale(frame.extent(), &ui.look);
        let large = Some(page(usual))
            .filter(|page| usual.across > 2 && page.has_room_for_all(frame.extent()));
        let mut page = large.unwrap_or_else(|| page(Scale::ONE_ROW));
        // On a small terminal it becomes a list to move through.
        if !page.has_room_for_all(frame.extent()) {
            page.cursor = Some(self.cursor.place);
            page.hints.insert(0, Hint::unclickable(ui.say(text::UP_DOWN), text::HINT_MOVE));
        }
        page.draw(frame, ui);
    }
}
