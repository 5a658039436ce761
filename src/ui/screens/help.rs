//! The keys, the rules and a legend, on one page, and the twists on another.

use super::host_keys::HostKeys;
use super::{Next, Screen};
use crate::game::{Board, Definition, Direction, ItemKind, Seat, Thing, Twist};
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::geometry::Cells;
use crate::ui::input::{Cursor, Hint, Pick};
use crate::ui::look::Look;
use crate::ui::look::palette::Tone;
use crate::ui::paint::{Clicks, Links, Page, Row, Scale, Segment, Tile};
use crate::ui::state::{Context, Permission, Ui};
use crate::ui::text::{self, Text};

type Legend = Vec<(Tile, Text, Text)>;

fn body(seat: Seat, look: &Look) -> Tile {
    Tile::Body(Segment::new(look.skin(seat), Tone::Mid, straight()))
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
        (body(Seat(1), look), text::RIVAL, text::RIVAL_ABOUT),
        (Tile::Shadow(straight()), text::SHADOW, text::SHADOW_ABOUT),
    ]
}

fn online_legend(look: &Look) -> Legend {
    let mut legend = basic_legend(look);
    legend.retain(|&(_, name, _)| name != text::SLOW && name != text::SHADOW);
    legend
}

fn arena_legend(look: &Look) -> Legend {
    vec![
        (Tile::Thing(Thing::Food), text::FOOD, text::ARENA_FOOD_ABOUT),
        (body(Seat(1), look), text::RIVAL, text::ARENA_RIVAL_ABOUT),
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
            _ => vec![(body(Seat::FIRST, look), name, about)],
        }
    };
    Twist::ALL.into_iter().flat_map(rows).collect()
}

/// What a page of the help is about. A screen with keys of its own brings its own topic.
pub struct Topic {
    pub heading: Text,
    pub about: Text,
    pub legend: fn(&Look) -> Legend,
    /// These follow the legend.
    pub rows: fn(&Ui) -> Vec<Row>,
}

impl Topic {
    pub const GAME: Self =
        Self { heading: text::HELP, about: text::HELP_AIM, legend: basic_legend, rows: game_rows };
    pub const ARENA: Self = Self {
        heading: text::ARENA,
        about: text::HELP_ARENA,
        legend: arena_legend,
        rows: arena_rows,
    };
    pub const ONLINE_MATCH: Self = Self {
        heading: text::ONLINE,
        about: text::HELP_ONLINE,
        legend: online_legend,
        rows: online_match_rows,
    };
    pub const ONLINE_ARENA: Self =
        Self { about: text::HELP_ONLINE, rows: online_arena_rows, ..Self::ARENA };
    const TWISTS: Self = Self {
        heading: text::TWISTS,
        about: text::TWISTS_HELP,
        legend: twists_legend,
        rows: |_| Vec::new(),
    };
}

pub struct Help {
    cursor: Cursor,
    /// Whether the second page is shown.
    of_twists: bool,
    first_page: &'static Topic,
}

impl Help {
    /// It begins on the page that explains the `board`, if there is one.
    pub fn new(first_page: &'static Topic, board: Option<&Board>) -> Self {
        let of_twists = board.is_some_and(|board| board.rules().has_twists_or_portals());
        Self { cursor: Cursor::default(), of_twists, first_page }
    }

    pub fn open(board: &Board) -> Next {
        Next::open(Self::new(&Topic::GAME, Some(board)))
    }

    pub fn about(topic: &'static Topic) -> Next {
        Next::open(Self::new(topic, None))
    }

    fn topic(&self) -> &'static Topic {
        if self.of_twists { &Topic::TWISTS } else { self.first_page }
    }

    fn rows(&self, icon_scale: Scale, ui: &Ui) -> Vec<Row> {
        let icon = icon_scale.extent(Cells::ONE);
        let mut rows = Vec::new();
        for (tile, name, about) in (self.topic().legend)(&ui.look) {
            let label = format!("{} {}", " ".repeat(icon.columns as usize), ui.say(name));
            rows.push(Row { icon: Some(tile), ..Row::new(label, ui.say(about)) });
            rows.extend((1..icon.rows).map(|_| Row::default()));
        }
        rows.extend((self.topic().rows)(ui));
        rows
    }
}

fn game_rows(ui: &Ui) -> Vec<Row> {
    let versus =
        format!("{} / {}", ui.keys.steering_name(Seat::FIRST), ui.keys.steering_name(Seat(1)));
    vec![
        Row::default(),
        steering_row(ui),
        Row::new(versus, ui.say(text::HELP_VERSUS)),
        Row::new(ui.keys.key_name(Action::Pause) + " Space", ui.say(text::HELP_PAUSE)),
        key_row(Action::Restart, text::HELP_RESTART, ui),
        match ui.access.allows(Permission::SaveFiles) {
            true => Row::new("V, F", ui.say(text::HELP_REPLAY_OR_SAVE)),
            false => Row::new("V", ui.say(text::HELP_REPLAY)),
        },
        Row::new("N", ui.say(text::HELP_RENAME)),
        key_row(Action::Shadow, text::HELP_SHADOW, ui),
        Row::new("Esc", ui.say(text::HELP_ESCAPE)),
        key_row(Action::Quit, text::HELP_QUIT, ui),
        Row::new("Ctrl-L", ui.say(text::HELP_REDRAW)),
    ]
}

fn arena_rows(ui: &Ui) -> Vec<Row> {
    let mut rows = arena_basics(ui);
    rows.push(key_row(Action::Pause, text::HELP_PAUSE, ui));
    rows.push(Row::new("Esc", ui.say(text::HELP_ESCAPE)));
    rows.push(key_row(Action::Quit, text::QUIT, ui));
    rows
}

fn online_arena_rows(ui: &Ui) -> Vec<Row> {
    [arena_basics(ui), online_rows(ui)].concat()
}

fn arena_basics(ui: &Ui) -> Vec<Row> {
    vec![
        Row::new(ui.say(text::SHIELD), ui.say(text::SHIELD_ABOUT)),
        Row::new(ui.say(text::MAP), ui.say(text::MAP_ABOUT)),
        Row::default(),
        steering_row(ui),
        Row::new("Space Enter", ui.say(text::HELP_DASH)),
    ]
}

fn online_match_rows(ui: &Ui) -> Vec<Row> {
    let rows = vec![
        Row::default(),
        steering_row(ui),
        Row::new("Enter", ui.say(text::HELP_READY)),
        Row::new("Tab", ui.say(text::HELP_LOBBY)),
    ];
    [rows, online_rows(ui)].concat()
}

fn online_rows(ui: &Ui) -> Vec<Row> {
    let mut rows = HostKeys::help_rows(ui);
    rows.push(Row::new("Esc", ui.say(text::HELP_LEAVE)));
    rows.push(key_row(Action::Quit, text::QUIT, ui));
    rows
}

fn steering_row(ui: &Ui) -> Row {
    let keys =
        format!("{} {} hjkl", ui.keys.steering_name(Seat(1)), ui.keys.steering_name(Seat::FIRST));
    Row::new(keys, ui.say(text::HELP_STEER))
}

fn key_row(action: Action, about: Text, ui: &Ui) -> Row {
    Row::new(ui.keys.key_name(action), ui.say(about))
}

impl Screen for Help {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let rows = self.rows(Scale::ONE_ROW, &context.ui()).len();
        if let Pick::Turned(_) = self.cursor.key(key, rows, context.keys()) {
            self.of_twists = !self.of_twists;
            self.cursor = Cursor::default();
        }
        match (key, context.keys().action(key)) {
            (Key::Enter, _) | (_, Some(Action::Help | Action::Pause)) => Next::Back,
            _ => Next::leave_on(key, context),
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let &Topic { heading, about, .. } = self.topic();
        let other_page = if self.of_twists { text::HINT_BASICS } else { text::HINT_TWISTS };
        let page = |icon_scale| Page {
            heading: ui.say(heading).into(),
            rows: self.rows(icon_scale, ui),
            clicks: Clicks::MoveCursor,
            describes: true,
            about: ui.say(about).into(),
            hints: ui.keys.and_leave_hints([ui.keys.sideways_hint(other_page)]),
            icon_scale: Some(icon_scale),
            ..Page::default()
        };
        // The legend shows things as large as the field does, if that fits.
        let usual = Scale::usual(ui.look.medium, frame.extent());
        let mut page = match page(usual) {
            large if usual.across > 2 && large.has_room_for_all(frame.extent()) => large,
            _ => page(Scale::ONE_ROW),
        };
        // On a small terminal it becomes a list to move through.
        if !page.has_room_for_all(frame.extent()) {
            page.cursor = Some(self.cursor.index);
            page.hints.insert(0, Hint::unclickable(ui.say(text::UP_DOWN), text::HINT_MOVE));
        }
        page.draw(frame, ui);
    }
}
