//! Choosing how long a sprint is.

use super::{Next, Play, Screen};
use crate::career::figures::stopwatch;
use crate::game::{Mode, Setup};
use crate::store::Stats;
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text;

pub struct Sprints {
    stats: Stats,
    cursor: Cursor,
}

impl Sprints {
    pub fn open(context: &mut Context) -> Next {
        Next::open(Self { stats: context.stats(), cursor: Cursor::default() })
    }
}

impl Screen for Sprints {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        match self.cursor.key(key, Mode::SPRINT_GOALS.len(), context.keys()) {
            Pick::Chosen => {
                Play::open(Setup::sprint(Mode::SPRINT_GOALS[self.cursor.index]), context)
            }
            _ => Next::leave_on(key, context),
        }
    }

    fn reveal(&mut self, context: &mut Context) {
        self.stats = context.stats();
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |goal| {
            let best = self
                .stats
                .best_sprint(goal)
                .map(|ms| (ui.fill(text::BEST, &[&stopwatch(ms)]), ui.look.prize()));
            Row::styled(ui.fill(text::SPRINT_TO, &[&goal]), Vec::from_iter(best))
        };
        let rows = Mode::SPRINT_GOALS.map(row).into();
        let menu = Page::menu(ui.say(text::SPRINT), rows, self.cursor, text::HINT_PLAY, ui);
        Page {
            least: Extent { columns: 28, rows: 0 },
            about: ui.say(text::SPRINT_FOOT).into(),
            ..menu
        }
        .draw(frame, ui);
    }
}
