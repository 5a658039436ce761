//! The medals that are earned, and how near the others are.

use super::{Next, Screen};
use crate::career::figures::meter;
use crate::career::medals::{MEDALS, Medal, earned};
use crate::store::Stats;
use crate::term::{Frame, Key, Style};
use crate::ui::input::Cursor;
use crate::ui::paint::{Clicks, Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::fitted;

const NAME_COLUMNS: i32 = 15;
const ABOUT_COLUMNS: i32 = 35;
const METER_COLUMNS: usize = 8;
/// The width of the meter and its figures, with the gap before them.
const PROGRESS_COLUMNS: i32 = 19;

pub struct Medals {
    stats: Stats,
    cursor: Cursor,
}

impl Medals {
    pub fn open(context: &mut Context) -> Next {
        let stats = context.stats();
        let index = MEDALS.iter().position(|medal| !medal.is_earned(&stats)).unwrap_or(0);
        Next::open(Self { stats, cursor: Cursor { index } })
    }

    fn row(&self, medal: &Medal, is_wide: bool, ui: &Ui) -> Row {
        let reached = medal.reached(&self.stats);
        let needed = medal.needed;
        let progress = match medal.is_earned(&self.stats) {
            true => vec![(format!("* {}", ui.say(text::MEDAL_EARNED)), ui.look.prize())],
            false => vec![
                (meter(reached.into(), needed.into(), METER_COLUMNS), ui.look.heading()),
                (format!(" {reached}/{needed}"), Style::PLAIN),
            ],
        };
        let about =
            if is_wide { fitted(ui.say(medal.about), ABOUT_COLUMNS) } else { String::new() };
        Row::styled(fitted(ui.say(medal.name), NAME_COLUMNS) + &about, progress)
    }
}

impl Screen for Medals {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        self.cursor.key(key, MEDALS.len(), context.keys());
        Next::leave_on(key, context)
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let room = Page::room(frame.extent().columns);
        let is_wide = room >= NAME_COLUMNS + ABOUT_COLUMNS + PROGRESS_COLUMNS;
        let page = Page {
            heading: ui.fill(text::MEDALS_HEADING, &[&earned(&self.stats).count(), &MEDALS.len()]),
            rows: MEDALS.iter().map(|medal| self.row(medal, is_wide, ui)).collect(),
            cursor: Some(self.cursor.index),
            clicks: Clicks::MoveCursor,
            about: if is_wide { "" } else { ui.say(MEDALS[self.cursor.index].about) }.into(),
            hints: ui.keys.leave_hints().into(),
            ..Page::default()
        };
        page.draw(frame, ui);
    }
}
