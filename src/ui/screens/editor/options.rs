//! The editor's page for all of a maze but its map.

use super::draft::{Draft, resize};
use crate::game::{Maze, Mode, Rules, Size, Twist, printable};
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick};
use crate::ui::paint::{Clicks, Page, Row};
use crate::ui::screens::Next;
use crate::ui::screens::text_field::TextField;
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Text};

const FIELD_COLUMNS: i32 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Name,
    Author,
    Goal,
    Speed,
    Foods,
    Length,
    Width,
    Height,
    Wrap,
    Twist(Twist),
}

fn lines() -> Vec<Line> {
    let settings = [
        Line::Name,
        Line::Author,
        Line::Goal,
        Line::Speed,
        Line::Foods,
        Line::Length,
        Line::Width,
        Line::Height,
        Line::Wrap,
    ];
    settings.into_iter().chain(Twist::ALL.into_iter().map(Line::Twist)).collect()
}

impl Line {
    fn label(self) -> Text {
        match self {
            Self::Name => text::NAME,
            Self::Author => text::AUTHOR,
            Self::Goal => text::RULE_GOAL,
            Self::Speed => text::RULE_SPEED,
            Self::Foods => text::RULE_FOODS,
            Self::Length => text::RULE_LENGTH,
            Self::Width => text::RULE_WIDTH,
            Self::Height => text::RULE_HEIGHT,
            Self::Wrap => text::RULE_WRAP,
            Self::Twist(twist) => twist.definition().name,
        }
    }

    /// A rising speed is 0.
    fn number(self, maze: &Maze) -> Option<i32> {
        let usual = Mode::Maze.rules();
        match self {
            Self::Goal => maze.goal.or(usual.goal).map(i32::from),
            Self::Speed => Some(maze.pacing.step_ms.unwrap_or(0).into()),
            Self::Foods => Some(maze.pacing.foods.unwrap_or(usual.foods).into()),
            Self::Length => Some(maze.pacing.length.unwrap_or(usual.length).into()),
            Self::Width => Some(maze.size.width()),
            Self::Height => Some(maze.size.height()),
            _ => None,
        }
    }

    /// The number that Left or Right leads to.
    fn turned(self, maze: &Maze, by: i32) -> Option<i32> {
        Some(match (self, self.number(maze)?) {
            (Self::Speed, 0) => Rules::FIRST_STEP_MS.into(),
            (Self::Speed, step_ms) => (step_ms + 10 * by).max(0),
            (_, number) => number + by,
        })
    }

    /// The value as text, or `None` for a switch.
    fn text(self, maze: &Maze) -> Option<String> {
        match self {
            Self::Name => Some(maze.name.clone()),
            Self::Author => Some(maze.author.clone()),
            _ => self.number(maze).map(|number| number.to_string()),
        }
    }

    fn set(self, maze: &mut Maze, typed: &str) -> Result<(), Text> {
        let usual = Mode::Maze.rules();
        let number = typed.trim().parse::<u16>().unwrap_or(0);
        let [width, height] = [maze.size.width(), maze.size.height()].map(|side| side as usize);
        let size = |width, height| Size::new(width, height).map_err(|_| text::BAD_SIZE);
        match self {
            Self::Name if Maze::label(typed).is_empty() => return Err(text::NEEDS_A_NAME),
            Self::Name => maze.name = Maze::label(typed),
            Self::Author => maze.author = Maze::label(typed),
            Self::Goal if number == 0 => return Err(text::BAD_GOAL),
            Self::Goal => maze.goal = Some(number),
            Self::Speed if matches!(typed.trim(), "" | "0") => maze.pacing.step_ms = None,
            Self::Speed if !Rules::STEP_MS.contains(&number) => return Err(text::BAD_SPEED),
            Self::Speed => maze.pacing.step_ms = Some(number),
            Self::Foods | Self::Length if number == 0 => return Err(text::BAD_COUNT),
            Self::Foods => maze.pacing.foods = (number != usual.foods).then_some(number),
            Self::Length => maze.pacing.length = (number != usual.length).then_some(number),
            Self::Width => resize(maze, size(number.into(), height)?),
            Self::Height => resize(maze, size(width, number.into())?),
            Self::Wrap => maze.wrap = !maze.wrap,
            Self::Twist(twist) => maze.twists.toggle(twist),
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Options {
    cursor: Cursor,
    pub typing: Option<TextField>,
}

impl Options {
    /// `Next::Back` leads to the map.
    pub fn key(&mut self, key: Key, draft: &mut Draft, context: &mut Context) -> Next {
        let line = lines()[self.cursor.index];
        let typed = match (&mut self.typing, key) {
            (Some(field), Key::Enter) => Some(field.text()),
            (Some(_), Key::Escape) => {
                self.typing = None;
                None
            }
            (Some(field), _) => {
                field.key(key, context);
                None
            }
            (None, _) => {
                match (self.cursor.key(key, lines().len(), context.keys()), line.text(&draft.maze))
                {
                    (Pick::Other, _) => return Next::leave_on(key, context),
                    (Pick::Moved, _) => None,
                    (_, None) => Some(String::new()),
                    (Pick::Turned(by), _) => {
                        line.turned(&draft.maze, by).map(|number| number.to_string())
                    }
                    (Pick::Chosen, Some(now)) => {
                        let has_room = |text: &str| text.chars().count() <= Maze::LONGEST_LABEL;
                        self.typing = Some(TextField::new(&now, has_room));
                        None
                    }
                }
            }
        };
        let Some(typed) = typed else { return Next::Stay };
        let mut result = Ok(());
        draft.change(|maze| result = line.set(maze, &typed));
        if let Err(cause) = result {
            return Next::refuse(context.words().say(cause));
        }
        self.typing = None;
        Next::Stay
    }

    pub fn finish_typing(&mut self, draft: &mut Draft, context: &mut Context) -> Next {
        if self.typing.is_some() { self.key(Key::Enter, draft, context) } else { Next::Stay }
    }

    pub fn draw(&self, maze: &Maze, news: Option<&str>, frame: &mut Frame, ui: &Ui) {
        let marked = lines()[self.cursor.index];
        let row = |line: Line| match (line, &self.typing, ui.say(line.label())) {
            (_, Some(field), label) if line == marked => field.row(label, FIELD_COLUMNS),
            (Line::Twist(twist), _, label) => Row::tick(label, maze.twists.has(twist)),
            (Line::Wrap, _, label) => Row::tick(label, maze.wrap),
            (Line::Name | Line::Author, _, label) => {
                Row::new(label, line.text(maze).unwrap_or_default())
            }
            (Line::Speed, _, label) => {
                Row::choice(label, &text::speed(maze.pacing.step_ms, ui.words))
            }
            (_, _, label) => Row::choice(label, &line.text(maze).unwrap_or_default()),
        };
        let about = match marked {
            Line::Name | Line::Author => String::new(),
            Line::Goal => ui.fill(text::MAZE_GOAL, &[&marked.number(maze).unwrap_or(0)]),
            Line::Speed => ui.say(text::MAZE_SPEED_ABOUT).into(),
            Line::Foods => ui.say(text::MAZE_FOODS_ABOUT).into(),
            Line::Length => ui.say(text::MAZE_LENGTH_ABOUT).into(),
            Line::Width | Line::Height => ui.say(text::RESIZE_ABOUT).into(),
            Line::Wrap => ui.say(text::WRAP_ABOUT).into(),
            Line::Twist(twist) => ui.say(twist.definition().about).into(),
        };
        let hints = match self.typing {
            Some(_) => vec![
                Hint::new(Key::Enter, text::HINT_DONE),
                Hint::new(Key::Escape, text::HINT_CANCEL),
            ],
            None => ui.keys.menu_hints(text::HINT_CHANGE),
        };
        let page = Page {
            heading: ui.say(text::MAZE_OPTIONS).into(),
            rows: lines().into_iter().map(row).collect(),
            cursor: Some(self.cursor.index),
            clicks: if self.typing.is_some() { Clicks::None } else { Clicks::Choose },
            least: Extent { columns: FIELD_COLUMNS + 12, rows: 0 },
            about: news.map_or(about, printable),
            hints,
            ..Page::default()
        };
        page.draw(frame, ui);
    }
}
