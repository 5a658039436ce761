//! The keys, the rules and a legend, on one page, and the twists on another.

use crate::game::{Board, Definition, Direction, ItemKind, Seat, Thing, Twist};
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::controls::Hint;
use crate::ui::look::Look;
use crate::ui::look::palette::Tone;
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Clicks, Links, Page, Row, Scale, Segment, Tile};
use crate::ui::screen::{Next, Screen};
use crate::ui::text::{self, Text};
use crate::ui::view::Layout;
use crate::ui::{Context, Ui};

type Legend = Vec<(Tile, Text, Text)>;

fn body(seat: Seat, look: &Look) -> Tile {
    Tile::Body(Segment { skin: look.skin(seat), tone: Tone::Mid, links: straight() })
}

fn straight() -> Links {
    Links::of([Direction::Left, Direction::Right])
}

fn basic_legend(look: &Look) -> Legend {
    let item = |kind| Tile::Thing(Thing::Item(kind));
    vec![
        (Tile::Thing(Thing::Food), text::FOOD, text::FOOD_ABOUT),
        (item(ItemKind::Golden), text::GOLDEN, text::GOLDEN_ABOUT),
        (item(ItemKind::Slow), text::SLOW, text::SLOW_ABOUT),
        (item(ItemKind::Ghost), text::GHOST, text::GHOST_ABOUT),
        (Tile::Wall, text::WALL, text::WALL_ABOUT),
        (body(1, look), text::RIVAL, text::RIVAL_ABOUT),
        (Tile::Shadow(straight()), text::SHADOW, text::SHADOW_ABOUT),
    ]
}

/// Lists each twist by the things that it brings, or else by its own name.
fn twists_legend(look: &Look) -> Legend {
    let rows = |twist: Twist| {
        let &Definition { name, about, .. } = twist.definition();
        match twist {
            Twist::Portals => vec![
                (Tile::Thing(Thing::Portal), text::PORTAL, about),
                (Tile::FixedPortal(0), text::FIXED_PORTAL, text::FIXED_PORTAL_ABOUT),
            ],
            Twist::Bricks => vec![(Tile::Wall, text::BRICK, about)],
            Twist::Poison => vec![(Tile::Thing(Thing::Rotten), text::ROTTEN, about)],
            Twist::Wings => vec![(Tile::Winged { is_up: true }, text::WINGED, about)],
            Twist::Keys => vec![
                (Tile::Thing(Thing::Key), text::KEY, text::KEY_ABOUT),
                (Tile::Thing(Thing::Locked), text::LOCKED, text::LOCKED_ABOUT),
            ],
            Twist::Boxes => vec![
                (Tile::Thing(Thing::Box), text::BOX, text::BOX_ABOUT),
                (Tile::Thing(Thing::Mark), text::MARK, text::MARK_ABOUT),
            ],
            Twist::Bonus => vec![(Tile::Thing(Thing::Bonus), text::CREATURE, text::CREATURE_ABOUT)],
            Twist::Dark => vec![(Tile::LitGround, name, about)],
            _ => vec![(body(0, look), name, about)],
        }
    };
    Twist::ALL.into_iter().flat_map(rows).collect()
}

#[derive(Default)]
pub struct Help {
    cursor: Cursor,
    /// Whether the second page is shown.
    of_twists: bool,
    of_arena: bool,
}

impl Help {
    /// Opens the help on the page that explains this game.
    pub fn open(board: &Board) -> Next {
        let of_twists = board.rules().has_twists_or_portals();
        Next::open(Self { of_twists, ..Self::default() })
    }

    pub fn of_arena() -> Self {
        Self { of_arena: true, ..Self::default() }
    }

    fn rows(&self, icon_scale: Scale, ui: &Ui) -> Vec<Row> {
        let legend = if self.of_twists { twists_legend } else { basic_legend };
        let (icon, mut rows) = (icon_scale.extent((1, 1)), Vec::new());
        for (tile, name, about) in legend(&ui.look) {
            let label = format!("{} {}", " ".repeat(icon.columns as usize), ui.say(name));
            rows.push(Row { icon: Some(tile), ..Row::new(label, ui.say(about)) });
            rows.extend((1..icon.rows).map(|_| Row::default()));
        }
        rows.extend(key_rows(self.of_arena, ui).into_iter().filter(|_| !self.of_twists));
        rows
    }
}

fn key_rows(of_arena: bool, ui: &Ui) -> Vec<Row> {
    let (one, two) = (ui.keys.steering_name(0), ui.keys.steering_name(1));
    let key = |action, about| Row::new(ui.keys.key_name(action), ui.say(about));
    let of_mode = match of_arena {
        true => vec![
            Row::new("Space Enter", ui.say(text::HELP_DASH)),
            key(Action::Pause, text::HELP_PAUSE),
        ],
        false => vec![
            Row::new(format!("{one} / {two}"), ui.say(text::HELP_VERSUS)),
            Row::new(ui.keys.key_name(Action::Pause) + " Space", ui.say(text::HELP_PAUSE)),
            key(Action::Restart, text::HELP_RESTART),
            Row::new("V", ui.say(text::HELP_REPLAY)),
            Row::new("N", ui.say(text::HELP_RENAME)),
            key(Action::Shadow, text::HELP_SHADOW),
        ],
    };
    let steering =
        [Row::default(), Row::new(format!("{two} {one} hjkl"), ui.say(text::HELP_STEER))];
    let last = [
        Row::new("Esc", ui.say(text::HELP_ESCAPE)),
        key(Action::Quit, text::HELP_QUIT),
        Row::new("Ctrl-L", ui.say(text::HELP_REDRAW)),
    ];
    steering.into_iter().chain(of_mode).chain(last).collect()
}

impl Screen for Help {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let rows = self.rows(Scale::ONE_ROW, &context.ui()).len();
        if let Pick::Turned(_) = self.cursor.key(key, rows, context.keys()) {
            (self.of_twists, self.cursor) = (!self.of_twists, Cursor::default());
        }
        match (key, context.keys().action(key)) {
            (Key::Enter, _) | (_, Some(Action::Help | Action::Pause)) => Next::Back,
            _ => context.keys().leave_on(key),
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let [heading, about, other_page] = match self.of_twists {
            true => [text::TWISTS, text::TWISTS_HELP, text::HINT_BASICS],
            false if self.of_arena => [text::ARENA, text::HELP_ARENA, text::HINT_TWISTS],
            false => [text::HELP, text::HELP_AIM, text::HINT_TWISTS],
        };
        let page = |icon_scale| Page {
            heading: ui.say(heading).into(),
            rows: self.rows(icon_scale, ui),
            clicks: Clicks::MoveCursor,
            describes: true,
            about: ui.say(about).into(),
            hints: [ui.keys.sideways_hint(other_page)]
                .into_iter()
                .chain(ui.keys.leave_hints())
                .collect(),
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
