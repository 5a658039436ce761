//! The custom game: the rule flags as a form.

use std::sync::Arc;

use super::{Next, Play, Screen};
use crate::bot::{Lineup, Skill};
use crate::game::{Items, Maze, Mode, Pace, Setup, Size, Tweaks, Twist, Twists, builtin_mazes};
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick, cycle_choice};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Text};

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Mode,
    Maze,
    Wrap,
    Items,
    Skill,
    ClosingWalls,
    Twist(Twist),
    Number(Number),
}

#[derive(Clone, Copy, PartialEq)]
enum Number {
    Width,
    Height,
    Speed,
    Length,
    Foods,
    Obstacles,
    Rivals,
    Seed,
}

const LINES: [(Line, Text); 14] = [
    (Line::Mode, text::RULE_MODE),
    (Line::Number(Number::Width), text::RULE_WIDTH),
    (Line::Number(Number::Height), text::RULE_HEIGHT),
    (Line::Number(Number::Speed), text::RULE_SPEED),
    (Line::Number(Number::Length), text::RULE_LENGTH),
    (Line::Number(Number::Foods), text::RULE_FOODS),
    (Line::Number(Number::Obstacles), text::RULE_OBSTACLES),
    (Line::Wrap, text::RULE_WRAP),
    (Line::Items, text::RULE_ITEMS),
    (Line::Maze, text::RULE_MAZE),
    (Line::Number(Number::Rivals), text::RULE_RIVALS),
    (Line::Skill, text::RULE_SKILL),
    (Line::ClosingWalls, text::RULE_CLOSING_WALLS),
    (Line::Number(Number::Seed), text::RULE_SEED),
];

/// The rules, and then the twists.
fn lines() -> Vec<(Line, Text)> {
    let twists = Twist::ALL.into_iter().map(|twist| (Line::Twist(twist), twist.definition().name));
    LINES.into_iter().chain(twists).collect()
}

#[derive(Default)]
pub struct Custom {
    cursor: Cursor,
    mode: Mode,
    maze: Option<Arc<Maze>>,
    wrap: Option<bool>,
    items: Option<bool>,
    twists: Twists,
    closing_walls: bool,
    skill: Skill,
    /// These are indexed by [`Number`]. `None` keeps the mode's own value.
    numbers: [Option<u64>; Number::Seed as usize + 1],
    /// Whether a digit adds to the number under the cursor, or starts it afresh.
    typing: bool,
    mazes: Vec<Option<Arc<Maze>>>,
}

impl Custom {
    pub fn new(context: &Context) -> Self {
        let own = context.storage.store.own_mazes().into_iter().flat_map(|own| own.maze);
        let mazes = builtin_mazes().iter().cloned().chain(own).map(Some);
        Self { mazes: [None].into_iter().chain(mazes).collect(), ..Self::default() }
    }

    /// The value in force, or `None` for a rising speed or a random seed.
    fn number(&self, number: Number) -> Option<u64> {
        let rules = self.mode.rules();
        let maze_size = self.maze.as_ref().map(|maze| maze.size);
        let chosen = self.numbers[number as usize];
        match (number, maze_size, rules.pace) {
            (Number::Width, Some(size), _) => Some(size.width() as u64),
            (Number::Height, Some(size), _) => Some(size.height() as u64),
            _ if chosen.is_some() => chosen,
            (Number::Width, ..) => Some(rules.size.width() as u64),
            (Number::Height, ..) => Some(rules.size.height() as u64),
            (Number::Speed, _, Pace::Constant { step_ms }) => Some(step_ms.into()),
            (Number::Length, ..) => Some(rules.length.into()),
            (Number::Foods, ..) if rules.foods == u16::from(rules.snakes) => {
                Some(self.number(Number::Rivals)?.saturating_add(self.mode.players().into()))
            }
            (Number::Foods, ..) => Some(rules.foods.into()),
            (Number::Rivals, ..) => Some(Setup::preset(self.mode).rivals() as u64),
            (Number::Obstacles, ..) => Some(rules.obstacles.into()),
            (Number::Speed | Number::Seed, ..) => None,
        }
    }

    fn wraps(&self) -> bool {
        self.wrap
            .unwrap_or(self.mode.rules().wrap || self.maze.as_ref().is_some_and(|maze| maze.wrap))
    }

    fn has_items(&self) -> bool {
        self.items.unwrap_or(self.mode.rules().items != Items::Off)
    }

    fn setup(&self, ui: &Ui) -> Result<Setup, String> {
        let small =
            |number: Number| self.numbers[number as usize].map(|n| n.min(u16::MAX.into()) as u16);
        let side = |number| self.number(number).unwrap_or(0).min(u16::MAX.into()) as usize;
        let size = Size::new(side(Number::Width), side(Number::Height));
        let tweaks = Tweaks {
            seed: self.number(Number::Seed),
            size: Some(size.map_err(|_| ui.say(text::BAD_SIZE))?),
            step_ms: small(Number::Speed),
            length: small(Number::Length),
            foods: small(Number::Foods),
            wrap: self.wrap,
            obstacles: small(Number::Obstacles),
            items: self.items,
            twists: self.twists,
            closing_walls: self.closing_walls,
            maze: self.maze.clone(),
            rivals: small(Number::Rivals).map(|rivals| rivals.min(u8::MAX.into()) as u8),
            goal: None,
        };
        Setup::new(self.mode, &tweaks).map_err(|error| text::rules_error(&error, ui.words))
    }

    fn turn(&mut self, line: Line, by: i32) {
        match line {
            Line::Mode => {
                let modes = Vec::from_iter(Mode::open_to_change());
                self.mode = cycle_choice(&modes, &self.mode, by);
            }
            Line::Maze => self.maze = cycle_choice(&self.mazes, &self.maze, by),
            Line::Skill => self.skill = cycle_choice(&Skill::ALL, &self.skill, by),
            Line::Twist(twist) => self.twists.toggle(twist),
            Line::ClosingWalls => self.closing_walls = !self.closing_walls,
            Line::Wrap => self.wrap = Some(!self.wraps()),
            Line::Items => self.items = Some(!self.has_items()),
            Line::Number(number) => {
                let (stride, first) = if number == Number::Speed { (10, 150) } else { (1, 1) };
                let moved = |now: u64| now.saturating_add_signed(i64::from(by * stride));
                self.numbers[number as usize] = Some(self.number(number).map_or(first, moved));
            }
        }
    }

    fn value(&self, line: Line, ui: &Ui) -> String {
        match line {
            Line::Mode => ui.say(text::mode(self.mode).0).into(),
            Line::Maze => self
                .maze
                .as_ref()
                .map_or(ui.say(text::NONE), |maze| text::maze_name(maze, ui.words))
                .into(),
            Line::Skill => ui.say(text::skill(self.skill)).into(),
            Line::Twist(twist) => {
                let is_in_maze = self.maze.as_ref().is_some_and(|maze| maze.twists.has(twist));
                ui.say(text::switch(is_in_maze || self.twists.has(twist))).into()
            }
            Line::ClosingWalls => ui.say(text::switch(self.closing_walls)).into(),
            Line::Wrap => ui.say(text::switch(self.wraps())).into(),
            Line::Items => ui.say(text::switch(self.has_items())).into(),
            Line::Number(number) => match (self.number(number), number) {
                (Some(ms), Number::Speed) => ui.fill(text::MS_A_STEP, &[&ms]),
                (Some(value), _) => value.to_string(),
                (None, Number::Speed) => ui.say(text::RISING).into(),
                (None, _) => ui.say(text::RANDOM).into(),
            },
        }
    }
}

impl Screen for Custom {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let line = lines()[self.cursor.index].0;
        let typing = std::mem::take(&mut self.typing);
        match (key, line) {
            (Key::Char(digit @ '0'..='9'), Line::Number(number)) => {
                let slot = &mut self.numbers[number as usize];
                let so_far = if typing { slot.unwrap_or(0) } else { 0 };
                *slot = format!("{so_far}{digit}").parse().ok().or(*slot);
                self.typing = true;
            }
            // Digits are ignored here, or the keypad would move on to a number and then type into
            // it.
            (Key::Char('0'..='9'), _) => {}
            (Key::Backspace | Key::Delete, Line::Number(number)) => {
                self.numbers[number as usize] = None
            }
            _ => match self.cursor.key(key, lines().len(), context.keys()) {
                Pick::Turned(by) => self.turn(line, by),
                Pick::Chosen => match self.setup(&context.ui()) {
                    Ok(setup) => {
                        let lineup = Lineup::rivals(self.skill, setup.rivals());
                        return Play::against(setup, lineup, context);
                    }
                    Err(cause) => return Next::refuse(cause),
                },
                Pick::Moved | Pick::Other => return Next::leave_on(key, context),
            },
        }
        Next::Stay
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |&(line, label)| Row::choice(ui.say(label), &self.value(line, ui));
        let advice = match lines()[self.cursor.index].0 {
            Line::Number(_) => ui.say(text::NUMBER_ADVICE),
            Line::Twist(twist) => ui.say(twist.definition().about),
            Line::ClosingWalls => ui.say(text::CLOSING_WALLS_ABOUT),
            _ => "",
        };
        let hints =
            [ui.keys.sideways_hint(text::HINT_CHANGE), Hint::new(Key::Enter, text::HINT_PLAY)];
        let page = Page {
            heading: ui.say(text::CUSTOM).into(),
            rows: lines().iter().map(row).collect(),
            cursor: Some(self.cursor.index),
            least: Extent { columns: 40, rows: 0 },
            about: advice.into(),
            hints: ui.keys.and_leave_hints(hints),
            ..Page::default()
        };
        page.draw(frame, ui);
    }
}
