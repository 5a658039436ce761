//! Choosing how long a sprint is.

use super::Play;
use crate::game::{Mode, Setup};
use crate::term::{Frame, Key};
use crate::ui::app::{Next, Screen};
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Page, Row, stopwatch};
use crate::ui::{Context, Ui, text};

pub struct Sprints {
    /// The best time for each of [`Mode::SPRINT_GOALS`].
    best_ms: [Option<u64>; 3],
    cursor: Cursor,
}

impl Sprints {
    pub fn new(context: &mut Context) -> Self {
        let stats = context.stats();
        let best_ms = Mode::SPRINT_GOALS.map(|goal| stats.best_sprint(goal));
        Self { best_ms, cursor: Cursor::default() }
    }
}

impl Screen for Sprints {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        match self.cursor.key(key, self.best_ms.len(), context.keys()) {
            Pick::Chosen => {
                Play::open(Setup::sprint(Mode::SPRINT_GOALS[self.cursor.place]), context)
            }
            _ => context.keys().leave_on(key),
        }
    }

    fn reveal(&mut self, context: &mut Context) {
        self.best_ms = Self::new(context).best_ms;
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |(goal, best): (u16, Option<u64>)| {
            let best = best.map(|ms| (ui.fill(text::BEST, &[&stopwatch(ms)]), ui.look.prize()));
            Row::styled(ui.fill(text::SPRINT_TO, &[&goal]), Vec::from_iter(best))
        };
        let page = Page {
            heading: ui.say(text::SPRINT).into(),
            rows: Mode::SPRINT_GOALS.into_iter().zip(self.best_ms).map(row).collect(),
            cursor: Some(self.cursor.place),
            least: (28, 0),
            about: ui.say(text::SPRINT_FOOT).into(),
            hints: ui.keys.menu_hints(text::HINT_PLAY),
            ..Page::default()
        };
        page.draw(frame, ui);
    }
}
