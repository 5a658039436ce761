//! The Twists screen: tick any set, beside a picture of each.

use super::modes::permission;
use super::twist_pictures::{CELLS, draw_twist};
use super::{Next, Play, Screen};
use crate::game::{Dice, Mode, Rules, Setup, Stream, Twist, Twists};
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick, cycle_choice};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text;

const LIST_COLUMNS: i32 = 28;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Twist(Twist),
    Mode,
    Surprise,
}

fn lines() -> Vec<Line> {
    Twist::ALL.into_iter().map(Line::Twist).chain([Line::Mode, Line::Surprise]).collect()
}

pub struct TwistMenu {
    cursor: Cursor,
    ticked: Twists,
    /// The game that the twists change.
    base: Setup,
    /// The best score of the game that Enter would start.
    best: u32,
}

impl TwistMenu {
    pub fn open(context: &mut Context) -> Next {
        let mut menu = Self {
            cursor: Cursor::default(),
            ticked: Twists::NONE,
            base: Setup::preset(Mode::Classic),
            best: 0,
        };
        menu.reveal(context);
        Next::open(menu)
    }

    fn line(&self) -> Line {
        lines()[self.cursor.index]
    }

    /// The ticked twists, or the one under the cursor if none is ticked.
    fn chosen(&self) -> Twists {
        match self.line() {
            Line::Twist(twist) if self.ticked.is_empty() => Twists::from_iter([twist]),
            _ => self.ticked,
        }
    }

    fn setup(&self) -> Option<Setup> {
        let rules = Rules { twists: self.chosen(), ..self.base.rules.clone() };
        (!rules.twists.is_empty()).then(|| Setup { rules, ..self.base.clone() })
    }

    fn play(&mut self, context: &mut Context) -> Next {
        if self.line() == Line::Surprise {
            self.ticked = surprise(context.system.random(), self.ticked);
        }
        match self.setup() {
            Some(setup) => Play::open(setup, context),
            None => Next::refuse(context.words().say(text::TICK_ONE)),
        }
    }

    fn turn_mode(&mut self, by: i32, context: &Context) {
        let modes = Mode::open_to_change().filter(|&mode| context.access.allows(permission(mode)));
        let mut bases = Vec::from_iter(modes.map(Setup::preset));
        bases.insert(1, Setup::relaxed());
        self.base = cycle_choice(&bases, &self.base, by);
    }

    fn row(&self, line: Line, ui: &Ui) -> Row {
        match line {
            Line::Twist(twist) => {
                Row::tick(ui.say(twist.definition().name), self.ticked.has(twist))
            }
            Line::Mode => Row::choice(ui.say(text::RULE_MODE), &text::title(&self.base, ui.words)),
            Line::Surprise => Row::plain(ui.say(text::SURPRISE)),
        }
    }
}

/// Picks two or three twists, and none of the `last`. Peaceful is left out, since it cannot be
/// lost.
fn surprise(random: u32, last: Twists) -> Twists {
    let mut dice = Dice::new(random.into(), Stream::Surprise, 0);
    let is_stale = |twist| last.has(twist) && last.iter().count() <= 3;
    let mut left =
        Vec::from_iter(Twist::ALL.into_iter().filter(|&it| it != Twist::Peaceful && !is_stale(it)));
    (0..2 + dice.below(2))
        .map(|_| left.swap_remove(dice.below(left.len() as u32) as usize))
        .collect()
}

impl Screen for TwistMenu {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let before = self.setup();
        match (self.line(), self.cursor.key(key, lines().len(), context.keys())) {
            (_, Pick::Other) => return Next::leave_on(key, context),
            (Line::Surprise, Pick::Chosen) => return self.play(context),
            (_, Pick::Chosen) if key == Key::Enter => return self.play(context),
            (Line::Twist(twist), Pick::Chosen | Pick::Turned(_)) => self.ticked.toggle(twist),
            (Line::Mode, Pick::Turned(by)) => self.turn_mode(by, context),
            (Line::Mode, Pick::Chosen) => self.turn_mode(1, context),
            (_, Pick::Moved | Pick::Turned(_)) => {}
        }
        if self.setup() != before {
            self.reveal(context);
        }
        Next::Stay
    }

    fn reveal(&mut self, context: &mut Context) {
        self.best = self.setup().map_or(0, |setup| context.best(&setup));
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let mut about = String::from(ui.say(match self.line() {
            Line::Twist(twist) => twist.definition().about,
            Line::Mode if self.base == Setup::relaxed() => text::RELAXED_ABOUT,
            Line::Mode => text::mode(self.base.mode).1,
            Line::Surprise => text::SURPRISE_ABOUT,
        }));
        if self.best > 0 && self.line() != Line::Surprise && !self.base.is_sprint() {
            about += &format!(". {}", ui.fill(text::BEST, &[&self.best]));
        }
        let mut hints = ui.keys.menu_hints(text::HINT_PLAY);
        match self.line() {
            Line::Twist(_) => hints.insert(0, Hint::new(Key::Char(' '), text::HINT_TICK)),
            Line::Mode => hints.insert(0, ui.keys.sideways_hint(text::HINT_CHANGE)),
            Line::Surprise => {}
        }
        let page = Page {
            heading: ui.say(text::TWISTS).into(),
            rows: lines().into_iter().map(|line| self.row(line, ui)).collect(),
            cursor: Some(self.cursor.index),
            least: Extent { columns: LIST_COLUMNS, rows: 0 },
            preview: Some(CELLS),
            about,
            hints,
            ..Page::default()
        };
        if let Some(room) = page.draw(frame, ui) {
            let twist = if let Line::Twist(twist) = self.line() { Some(twist) } else { None };
            draw_twist(frame, room, twist, &ui.look);
        }
    }
}
