//! Two pages: each mode beside a chart of its last games, and the causes of death beside a map.

use super::{Next, Screen};
use crate::career::figures::{long_clock, stopwatch};
use crate::game::{Mode, Size};
use crate::store::{ModeStats, Stats};
use crate::term::{Frame, Key, Style};
use crate::ui::geometry::{Cells, Rect};
use crate::ui::input::{Cursor, Pick};
use crate::ui::paint::{Clicks, Page, Row, draw_bars, draw_heat, right_aligned, wrapped};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::fitted;

const NAME_COLUMNS: i32 = 12;

pub struct Statistics {
    stats: Stats,
    of_deaths: bool,
    cursor: Cursor,
}

impl Statistics {
    pub fn open(context: &mut Context) -> Next {
        Next::open(Self { stats: context.stats(), of_deaths: false, cursor: Cursor::default() })
    }

    fn rows(&self, ui: &Ui) -> Vec<Row> {
        let all_deaths = self.deaths().max(1);
        let cause = |(cause, count): (&str, u64)| {
            let share = format!("{}%", u128::from(count) * 100 / u128::from(all_deaths));
            columns([text::cause_of_death(cause, ui.words), &count.to_string(), &share])
        };
        let mode = |(mode, played): (Mode, &ModeStats)| {
            let best = match self.stats.best_sprint(Mode::SPRINT_GOALS[0]) {
                best_ms if mode == Mode::Sprint => best_ms.map(stopwatch).unwrap_or_default(),
                _ => played.best.to_string(),
            };
            columns([ui.say(text::mode(mode).0), &played.games.to_string(), &best])
        };
        match self.of_deaths {
            true => self.stats.deaths().into_iter().map(cause).map(Row::plain).collect(),
            false => self.stats.modes().map(mode).map(Row::plain).collect(),
        }
    }

    fn deaths(&self) -> u64 {
        self.stats.deaths().iter().fold(0, |sum, &(_, count)| sum.saturating_add(count))
    }

    /// Draws the chart, below a caption with its lowest and highest value.
    fn draw_chart(&self, frame: &mut Frame, room: Rect, ui: &Ui) {
        let Some((mode, played)) = self.stats.modes().nth(self.cursor.index) else { return };
        let values = played.chart();
        let is_sprint = mode == Mode::Sprint;
        let least = values.iter().copied().min();
        let most = values.iter().copied().max();
        let figure =
            |value: u32| if is_sprint { stopwatch(value.into()) } else { value.to_string() };
        let mut caption =
            String::from(ui.say(if is_sprint { text::RECENT_TIMES } else { text::RECENT_SCORES }));
        caption.extend(least.zip(most).filter(|(least, most)| least < most).map(
            |(least, most)| {
                format!(" ({})", ui.fill(text::LEAST_TO_MOST, &[&figure(least), &figure(most)]))
            },
        ));
        frame.text(room.left + 1, room.top, &fitted(&caption, room.width - 1), Style::BOLD);
        let bars = Rect { width: room.width - 1, height: room.height - 1, ..room.grown(-1) };
        let best = if is_sprint { least } else { most.filter(|&most| most > 0) };
        draw_bars(frame, bars, &values, best, &ui.look);
    }
}

fn columns([name, count, figure]: [&str; 3]) -> String {
    fitted(name, NAME_COLUMNS) + &right_aligned(count, 7) + &right_aligned(figure, 8)
}

impl Screen for Statistics {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Pick::Turned(_) =
            self.cursor.key(key, self.rows(&context.ui()).len(), context.keys())
        {
            self.of_deaths = !self.of_deaths;
            self.cursor = Cursor::default();
        }
        Next::leave_on(key, context)
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let Stats { games, foods, played_ms, longest, .. } = &self.stats;
        let mut page = Page {
            rows: self.rows(ui),
            clicks: Clicks::MoveCursor,
            preview: Some(Cells::of(Size::STANDARD)),
            hints: ui.keys.leave_hints().into(),
            ..Page::default()
        };
        let (heading, other_page, nothing) = if self.of_deaths {
            page.about = ui.fill(text::DEATH_MAP_ABOUT, &[&self.deaths()]);
            page.scroll = self.cursor.index;
            (text::WHERE_YOU_DIE, text::HINT_SCORES, text::NO_DEATHS)
        } else {
            page.about = ui.fill(text::TOTALS, &[games, &long_clock(*played_ms), foods, longest]);
            page.header = Some(columns(
                [text::RULE_MODE, text::COLUMN_GAMES, text::COLUMN_BEST].map(|it| ui.say(it)),
            ));
            page.cursor = Some(self.cursor.index);
            (text::STATISTICS, text::HINT_DEATHS, text::NO_GAMES)
        };
        if page.rows.is_empty() {
            page = Page {
                rows: wrapped(ui.say(nothing), Page::room(frame.extent().columns))
                    .into_iter()
                    .map(Row::plain)
                    .collect(),
                hints: page.hints,
                ..Page::default()
            };
        }
        page.heading = ui.say(heading).into();
        page.hints.insert(0, ui.keys.sideways_hint(other_page));
        match page.draw(frame, ui) {
            Some(room) if self.of_deaths => {
                draw_heat(frame, room, |cells| self.stats.death_map(cells), &ui.look)
            }
            Some(room) => self.draw_chart(frame, room, ui),
            None => {}
        }
    }
}
