//! The settings screen. Each change is saved as it is made.

use std::collections::BTreeSet;

use super::keys::Keys;
use super::name_field::{NameField, Naming};
use super::text_field::TextField;
use super::{Next, Screen};
use crate::game::{ItemKind, Seat, Thing};
use crate::store::{Choice, LagChoice};
use crate::term::{Extent, Frame, Key};
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::input::{Cursor, Hint, Pick, Question, cycle_choice};
use crate::ui::look::Look;
use crate::ui::paint::{Clicks, Page, Picture, Placement, Row, Scale, Tile, draw_picture};
use crate::ui::state::{Context, Permission, Ui};
use crate::ui::text::{self, Text};

enum_table! {
    enum Line {
        Name => (text::NAME, text::NAME_ABOUT),
        Look => (text::LOOK, text::LOOK_ABOUT),
        Theme => (text::THEME, text::THEME_ABOUT),
        SnakeColor => (text::SNAKE_COLOR, text::SNAKE_COLOR_ABOUT),
        Motion => (text::MOTION, text::MOTION_ABOUT),
        Lag => (text::LAG, text::LAG_ABOUT),
        Language => (text::LANGUAGE, text::LANGUAGE_ABOUT),
        Bell => (text::BELL, text::BELL_ABOUT),
        Shadow => (text::SHADOW, text::SHADOW_SETTING_ABOUT),
        Mouse => (text::MOUSE, text::MOUSE_ABOUT),
        Layout => (text::LAYOUT, text::LAYOUT_ABOUT),
        Keys => (text::KEYS, text::KEYS_ABOUT),
    }
    /// Its label, and a line about it.
    fn texts(self) -> (Text, Text);
}

const LAG_STEP_MS: usize = 25;
const LIST_COLUMNS: i32 = 35;
const SAMPLE_CELLS: Cells = Cells::new(16, 8);

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
    typing_name: Option<NameField>,
    /// The way in which the layout turns, once the player agrees to lose their own keys.
    layout_turn: i32,
}

impl SettingsScreen {
    pub fn open(_: &mut Context) -> Next {
        Next::open(Self::default())
    }

    fn turn_layout(&mut self, by: i32, context: &mut Context) -> Next {
        self.layout_turn = by;
        context.preferences.reload_keys(&context.notices);
        let settings = &context.preferences.settings;
        if settings.keys == settings.layout.bindings() {
            return self.confirm(context);
        }
        Next::Ask(Question {
            text: text::CONFIRM_LAYOUT,
            yes: text::HINT_CHANGE,
            no: text::HINT_CANCEL,
        })
    }

    fn row(&self, line: Line, ui: &Ui) -> Row {
        let settings = &ui.preferences.settings;
        let label = ui.say(line.texts().0);
        let choice = |text| Row::choice(label, ui.say(text));
        match (line, &self.typing_name) {
            (Line::Name, Some(field)) => {
                let (name, caret) = field.shown();
                Row { focus: Some(caret + 2), ..Row::new(label, format!("  {name}")) }
            }
            (Line::Name, None) => Row::new(label, format!("  {}", ui.preferences.name())),
            (Line::Look, _) => choice(text::look(settings.look)),
            (Line::SnakeColor, _) => choice(text::snake_color(settings.snake_color)),
            (Line::Motion, _) => choice(text::motion(settings.motion)),
            (Line::Lag, _) => match settings.lag {
                LagChoice::Auto => choice(text::AUTO),
                LagChoice::OFF => choice(text::OFF),
                LagChoice::Fixed { ms } => Row::choice(label, &format!("{ms} ms")),
            },
            (Line::Theme, _) => choice(text::theme(settings.theme)),
            (Line::Language, _) => choice(text::language(settings.language)),
            (Line::Bell, _) => choice(text::switch(settings.bell)),
            (Line::Shadow, _) => choice(text::switch(settings.shadow)),
            (Line::Mouse, _) => choice(text::switch(settings.mouse)),
            (Line::Layout, _) => Row::choice(label, &settings.layout.word().to_uppercase()),
            (Line::Keys, _) => Row::new(label, "  ..."),
        }
    }
}

/// Changes a setting. A choice made here is newer than a flag, and replaces it.
fn turn(line: Line, by: i32, context: &mut Context) {
    let Context { preferences, notices, .. } = context;
    let now = preferences.settings.clone();
    let flags = &mut preferences.flags;
    match line {
        Line::Look | Line::Theme => (flags.ascii, flags.look) = (false, None),
        Line::Motion => flags.no_motion = false,
        Line::Lag => flags.lag = None,
        Line::Language => flags.language = None,
        _ => {}
    }
    preferences.change(notices, |new| match line {
        Line::Look => new.look = cycle_choice(Choice::ALL, &now.look, by),
        Line::Theme => new.theme = cycle_choice(Choice::ALL, &now.theme, by),
        Line::SnakeColor => new.snake_color = cycle_choice(Choice::ALL, &now.snake_color, by),
        Line::Motion => new.motion = cycle_choice(Choice::ALL, &now.motion, by),
        Line::Lag => new.lag = cycle_choice(&lag_choices(now.lag), &now.lag, by),
        Line::Language => new.language = cycle_choice(Choice::ALL, &now.language, by),
        Line::Bell => new.bell = !now.bell,
        Line::Shadow => new.shadow = !now.shadow,
        Line::Mouse => new.mouse = !now.mouse,
        Line::Layout => {
            new.layout = cycle_choice(Choice::ALL, &now.layout, by);
            new.keys = new.layout.bindings();
        }
        Line::Name | Line::Keys => {}
    });
    context.bell_due = line == Line::Bell;
}

/// The choices of lag. `current` is among them, since the file may hold any figure.
fn lag_choices(current: LagChoice) -> Vec<LagChoice> {
    let fixed = (0..=LagChoice::MOST_MS).step_by(LAG_STEP_MS).map(|ms| LagChoice::Fixed { ms });
    BTreeSet::from_iter(fixed.chain([LagChoice::Auto, current])).into_iter().collect()
}

impl Screen for SettingsScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some(field) = &mut self.typing_name {
            if field.key(key, context) != Naming::Typing {
                self.typing_name = None;
            }
            return Next::Stay;
        }
        match (self.cursor.key(key, Line::ALL.len(), context.keys()), Line::ALL[self.cursor.index])
        {
            (Pick::Chosen, Line::Name) if !context.access.allows(Permission::ChooseName) => {
                return Next::refuse(context.words().say(text::GUEST_NAME));
            }
            (Pick::Chosen, Line::Name) => {
                self.typing_name = Some(NameField::new(&context.preferences));
            }
            (Pick::Chosen, Line::Keys) => return Next::open(Keys::default()),
            (Pick::Chosen, Line::Layout) => return self.turn_layout(1, context),
            (Pick::Turned(by), Line::Layout) => return self.turn_layout(by, context),
            (Pick::Chosen, line) => turn(line, 1, context),
            (Pick::Turned(by), line) => turn(line, by, context),
            _ => return Next::leave_on(key, context),
        }
        Next::Stay
    }

    fn confirm(&mut self, context: &mut Context) -> Next {
        turn(Line::Layout, self.layout_turn, context);
        Next::Stay
    }

    fn escape_goes_back(&self) -> bool {
        self.typing_name.is_none()
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.typing_name.as_mut().map(NameField::text_field)
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let hints = if self.typing_name.is_some() {
            vec![Hint::new(Key::Enter, text::HINT_SAVE), Hint::new(Key::Escape, text::HINT_CANCEL)]
        } else {
            let arrows = ui.keys.sideways_hint(text::HINT_CHANGE);
            ui.keys.and_leave_hints([arrows, Hint::new(Key::Enter, text::HINT_CHOOSE)])
        };
        let problems = [text::SETTINGS_BROKEN, text::SETTINGS_NOT_SAVED];
        let unsaved = problems.into_iter().any(|headline| ui.notices.has(headline));
        let about =
            if unsaved { text::SETTINGS_NOT_SAVED } else { Line::ALL[self.cursor.index].texts().1 };
        let page = Page {
            heading: ui.say(text::SETTINGS).into(),
            rows: Line::ALL.map(|line| self.row(line, ui)).into(),
            cursor: Some(self.cursor.index),
            least: Extent { columns: LIST_COLUMNS, rows: 0 },
            preview: Some(SAMPLE_CELLS),
            about: ui.say(about).into(),
            hints,
            clicks: if self.typing_name.is_some() { Clicks::None } else { Clicks::Choose },
            ..Page::default()
        };
        if let Some(room) = page.draw(frame, ui) {
            draw_sample(frame, room, &ui.look);
        }
    }
}

/// A bit of a game, in the look that is chosen.
fn draw_sample(frame: &mut Frame, room: Rect, look: &Look) {
    let Some(scale) = Scale::fitting(look.medium, SAMPLE_CELLS, room.extent()) else { return };
    let mut picture = Picture::whole(SAMPLE_CELLS);
    picture.put_path(
        Point::new(1, 6),
        "RRRRULLLLUUUURRRDLLDRRRRR",
        look.skin(Seat::FIRST),
        scale.down,
    );
    picture.put_path(Point::new(14, 3), "DDDLLLLL", look.skin(Seat(1)), scale.down);
    picture.put(Point::new(10, 3), Tile::Thing(Thing::Food));
    for (x, kind) in [8, 11, 14].into_iter().zip(ItemKind::ALL) {
        picture.put(Point::new(x, 1), Tile::Thing(Thing::Item(kind)));
    }
    [Point::new(11, 4), Point::new(12, 4), Point::new(12, 3)]
        .into_iter()
        .for_each(|at| picture.put(at, Tile::Wall));
    draw_picture(frame, &picture, &Placement::centred(picture.window, scale, room), look);
}
