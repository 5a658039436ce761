//! The custom game: a preset, any twists, and the rules, in three columns. This file has its keys.

mod form;
mod layout;
mod pictures;

use form::{Form, Rule};

use super::{Next, Play, Screen};
use crate::bot::Lineup;
use crate::game::{Dice, Mode, Setup, Stream, Twist, Twists};
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Pick, cycle};
use crate::ui::state::{Access, Context, Permission, Ui};
use crate::ui::text::{self, Words};

/// The digits 1 to 9 and then 0 choose these.
const PRESETS: [Mode; 10] = [
    Mode::Classic,
    Mode::Wrap,
    Mode::Obstacles,
    Mode::Levels,
    Mode::Items,
    Mode::Pocket,
    Mode::Feast,
    Mode::Sprint,
    Mode::Battle,
    Mode::Versus,
];
const COLUMNS: usize = 3;
const TWIST_COLUMN: usize = 1;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Preset(Mode),
    Twist(Twist),
    Surprise,
    Rule(Rule),
}

fn lines(column: usize, access: &Access) -> Vec<Line> {
    let may_play = |mode: &Mode| mode.players() == 1 || access.allows(Permission::ShareKeyboard);
    match column {
        0 => PRESETS.into_iter().filter(may_play).map(Line::Preset).collect(),
        TWIST_COLUMN => Twist::ALL.into_iter().map(Line::Twist).chain([Line::Surprise]).collect(),
        _ => Rule::offered(access).iter().copied().map(Line::Rule).collect(),
    }
}

pub struct Custom {
    form: Form,
    ticked: Twists,
    column: usize,
    /// Each column keeps its own. The first one's is the preset.
    cursors: [Cursor; COLUMNS],
    /// Whether a digit adds to the number under the cursor, or starts it afresh.
    is_typing: bool,
    /// The best score or the tally of the game that Enter would start.
    record: Option<String>,
}

impl Custom {
    pub fn open(context: &mut Context) -> Next {
        let mut custom = Self {
            form: Form::new(context),
            ticked: Twists::NONE,
            column: 0,
            cursors: Default::default(),
            is_typing: false,
            record: None,
        };
        custom.reveal(context);
        Next::open(custom)
    }

    fn line(&self, access: &Access) -> Line {
        lines(self.column, access)[self.cursors[self.column].index]
    }

    /// It has the ticked twists, or the one under the cursor if none is ticked.
    fn game(&self, access: &Access, words: Words) -> Result<(Setup, Lineup), String> {
        let twists = match self.line(access) {
            Line::Twist(twist) if self.ticked.is_empty() => Twists::from_iter([twist]),
            _ => self.ticked,
        };
        self.form.game(twists, words)
    }

    fn play(&mut self, context: &mut Context) -> Next {
        if self.line(&context.access) == Line::Surprise {
            self.ticked = surprise(context.system.random(), self.ticked);
        }
        match self.game(&context.access, context.words()) {
            Ok((setup, lineup)) => Play::against(setup, lineup, context),
            Err(cause) => Next::refuse(cause),
        }
    }

    /// The number under the cursor, if it can be typed.
    fn typed_rule(&self, access: &Access) -> Option<Rule> {
        let Line::Rule(rule) = self.line(access) else { return None };
        (rule.is_number() && access.allows(Permission::SetRules)).then_some(rule)
    }

    fn digit(&mut self, digit: u32, was_typing: bool, access: &Access) {
        if let Some(rule) = self.typed_rule(access) {
            let so_far = if was_typing { self.form.chosen(rule).unwrap_or(0) } else { 0 };
            if let Ok(number) = format!("{so_far}{digit}").parse() {
                self.form.choose(rule, number);
            }
            self.is_typing = true;
            return;
        }
        let index = cycle(digit as usize, -1, PRESETS.len());
        if index < lines(0, access).len() {
            self.column = 0;
            self.cursors[0].index = index;
        }
    }

    /// Takes a key that changes the form or moves the cursor. Returns what is left to do.
    fn edit(&mut self, key: Key, context: &Context) -> Pick {
        let access = &context.access;
        let was_typing = std::mem::take(&mut self.is_typing);
        match (key, self.line(access)) {
            (Key::Char(digit @ '0'..='9'), _) => {
                self.digit(digit as u32 - '0' as u32, was_typing, access)
            }
            (Key::Char(' ' | '+' | '=' | '-'), Line::Twist(twist)) => self.ticked.toggle(twist),
            (Key::Char(' ' | '+' | '='), Line::Rule(rule)) => self.form.turn(rule, 1, access),
            (Key::Char('-'), Line::Rule(rule)) => self.form.turn(rule, -1, access),
            (Key::Backspace | Key::Delete, Line::Rule(rule)) => self.form.reset(rule),
            (Key::Tab, _) => self.column = cycle(self.column, 1, COLUMNS),
            _ => {
                let rows = lines(self.column, access).len();
                match self.cursors[self.column].key(key, rows, context.keys()) {
                    Pick::Turned(by) => self.column = cycle(self.column, by, COLUMNS),
                    pick => return pick,
                }
            }
        }
        Pick::Moved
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

impl Screen for Custom {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        match self.edit(key, context) {
            Pick::Chosen => self.play(context),
            Pick::Other => Next::leave_on(key, context),
            Pick::Moved | Pick::Turned(_) => {
                self.form.mode = PRESETS[self.cursors[0].index];
                self.reveal(context);
                Next::Stay
            }
        }
    }

    fn reveal(&mut self, context: &mut Context) {
        let words = context.words();
        self.record = None;
        let Ok((setup, lineup)) = self.game(&context.access, words) else { return };
        if setup.rules.is_solo() && !setup.is_sprint() {
            let best = context.best(&setup);
            self.record = (best > 0).then(|| words.fill(text::BEST, &[&best]));
        } else if setup.mode.players() == 1 && !lineup.kinds.is_empty() {
            let rivals = lineup.named_rivals();
            let tally = context.stats().against(&Vec::from_iter(rivals.iter().map(|it| it.word())));
            let names = Vec::from_iter(rivals.iter().map(|&it| words.say(text::rival(it).name)));
            let figures = words.fill(text::WINS_AND_LOSSES, &[&tally.wins, &tally.losses]);
            self.record = Some(words.fill(text::AGAINST_RIVAL, &[&names.join(", "), &figures]));
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        self.draw_columns(frame, ui);
    }
}
