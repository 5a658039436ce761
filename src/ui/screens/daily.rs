//! A day's game before it starts: its rules, its targets, the streak and a calendar.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Next, Play, Screen};
use crate::career::daily_targets;
use crate::game::{Direction, Setup};
use crate::store::{Metal, Stats};
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::input::{Cursor, Hint, Pick, keys_across};
use crate::ui::paint::{Button, Page, Row, Span, spans_width};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::{fitted, width_of};

/// The width of the rules, with the gap after them.
const RULES_COLUMNS: i32 = 38;
const CALENDAR_COLUMNS: i32 = 28;
/// The month and the weekdays.
const HEAD_ROWS: usize = 2;
const CALENDAR_ROWS: usize = HEAD_ROWS + 6;

type Line = Vec<Span>;

pub struct Daily {
    today: Date,
    /// The day under the cursor, whose game these are.
    date: Date,
    setup: Setup,
    targets: [u32; 3],
    stats: Stats,
    /// Where there is room for only one, whether the calendar is shown and not the rules.
    shows_calendar: bool,
    /// It scrolls the rules where a low terminal cannot show them all.
    cursor: Cursor,
}

impl Daily {
    pub fn open(context: &mut Context) -> Next {
        Next::open(Self::new(context))
    }

    fn new(context: &mut Context) -> Self {
        let today = context.system.today();
        let (setup, targets) = game_of(today);
        let stats = context.stats();
        let cursor = Cursor::default();
        Self { today, date: today, setup, targets, stats, shows_calendar: false, cursor }
    }

    /// The calendar reaches back a year, or to the first game if that is older.
    fn first_day(&self) -> Date {
        let first_played = self.stats.days().next().map_or(self.today, |(date, _)| date);
        first_played.min(self.today.saturating_sub(1.year()))
    }

    fn move_by(&mut self, days: i32) {
        self.date = self.date.saturating_add(days.days()).clamp(self.first_day(), self.today);
        (self.setup, self.targets) = game_of(self.date);
    }

    fn rules(&self, ui: &Ui) -> Vec<Line> {
        let plain = |text: String| vec![(text, Style::PLAIN)];
        let best = self.stats.day(self.date).map(|day| day.best);
        let target = |metal: Metal| {
            let score = self.targets[metal as usize];
            let tick = if best >= Some(score) { "[x] " } else { "[ ] " };
            let label = ui.fill(text::TARGET_AT, &[&ui.say(text::metal(metal)), &score]);
            vec![(tick.into(), Style::PLAIN), (label, ui.look.metal(metal))]
        };
        let (played, unplayed) = match self.date == self.today {
            true => (text::DAILY_BEST, text::DAILY_UNPLAYED),
            false => (text::YOUR_BEST, text::DAILY_MISSED),
        };
        let played = best.map_or(ui.say(unplayed).into(), |best| ui.fill(played, &[&best]));
        let streaks = [self.stats.streak(self.today), self.stats.longest_streak()];

        let mut lines = Vec::from_iter(
            text::rule_sentences(&self.setup.rules, ui.words).into_iter().map(plain),
        );
        lines.push(Vec::new());
        lines.extend(Metal::ALL.map(target));
        lines.push(Vec::new());
        lines.push(vec![(played, Style::BOLD)]);
        lines.push(plain(ui.fill(text::STREAKS, &[&streaks[0], &streaks[1]])));
        lines
    }

    fn calendar(&self, ui: &Ui) -> Vec<Line> {
        let first = self.date.first_of_month();
        let name = first.strftime(ui.say(text::MONTH_STRFTIME)).to_string();
        let indent = " ".repeat(((CALENDAR_COLUMNS - 2 - width_of(&name)) / 2).max(0) as usize);
        let blanks =
            (0..first.weekday().to_monday_zero_offset()).map(|_| ("   ".into(), Style::PLAIN));
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        let cells = Vec::from_iter(blanks.chain(dates.map(|date| self.cell(date, ui))));
        let week = |days: &[Span]| {
            days.iter().flat_map(|day| [day.clone(), (" ".into(), Style::PLAIN)]).collect()
        };
        let mut lines = vec![
            vec![(indent + &name, Style::BOLD)],
            vec![(ui.say(text::WEEKDAYS).into(), Style::PLAIN)],
        ];
        lines.extend(cells.chunks(7).map(week));
        lines.resize(CALENDAR_ROWS, Vec::new());
        let key = |metal: Option<Metal>| {
            let (mark, style) = mark(metal, ui);
            let name = ui.say(metal.map_or(text::PLAYED, text::metal));
            (fitted(&format!("{mark} {name}"), CALENDAR_COLUMNS / 2), style)
        };
        let marks = [[None, Some(Metal::Bronze)], [Some(Metal::Silver), Some(Metal::Gold)]];
        lines.extend(marks.map(|pair| pair.map(key).into()));
        lines.push(vec![(format!("+ b s g  {}", ui.say(text::PLAYED_LATER)), Style::PLAIN)]);
        lines
    }

    fn cell(&self, date: Date, ui: &Ui) -> Span {
        let (mark, style) = match self.stats.day(date) {
            Some(day) if day.late => (late_mark(day.metal), Style::PLAIN),
            Some(day) => mark(day.metal, ui),
            None if date > self.today => (' ', Style::DIM),
            None => (' ', Style::PLAIN),
        };
        (
            format!("{:>2}{mark}", date.day()),
            if date == self.date { style.reversed() } else { style },
        )
    }

    /// The week and the weekday at which the calendar shows a date, both from 0.
    fn place_of(date: Date) -> (usize, usize) {
        let blanks = date.first_of_month().weekday().to_monday_zero_offset();
        let index = (blanks + date.day() - 1) as usize;
        (index / 7, index % 7)
    }

    fn rows(&self, columns: i32, ui: &Ui) -> Vec<Row> {
        let mut lines = self.rules(ui);
        let mut calendar_left = RULES_COLUMNS;
        if is_wide(columns) {
            let calendar = self.calendar(ui);
            lines.resize(lines.len().max(calendar.len()), Vec::new());
            for (line, week) in lines.iter_mut().zip(calendar) {
                let gap = (RULES_COLUMNS - spans_width(line)).max(0) as usize;
                line.extend([(" ".repeat(gap), Style::PLAIN)].into_iter().chain(week));
            }
        } else if self.shows_calendar {
            lines = self.calendar(ui);
            calendar_left = 0;
        }
        let mut rows = Vec::from_iter(lines.into_iter().map(|line| Row::styled("", line)));
        if is_wide(columns) || self.shows_calendar {
            self.add_buttons(&mut rows, calendar_left);
        }
        rows
    }

    /// The first click shows a day, and a click on the one that is shown plays it.
    fn add_buttons(&self, rows: &mut [Row], calendar_left: i32) {
        let month =
            self.date.first_of_month().series(1.day()).take(self.date.days_in_month() as usize);
        for date in month.filter(|&date| date <= self.today) {
            let (week, weekday) = Self::place_of(date);
            let left = calendar_left + 4 * weekday as i32;
            let keys = keys_across(self.date.day() as usize, date.day() as usize);
            let keys = keys.chain((date == self.date).then_some(Key::Enter)).collect();
            let row = &mut rows[HEAD_ROWS + week];
            row.buttons.push(Button { columns: left..left + 3, keys });
            if date == self.date {
                row.focus = Some(left);
            }
        }
    }
}

fn game_of(date: Date) -> (Setup, [u32; 3]) {
    let setup = Setup::daily(date);
    let targets = daily_targets(&setup.rules, setup.chosen_seed.unwrap_or(0));
    (setup, targets)
}

/// The mark of a day whose game was played only later.
fn late_mark(metal: Option<Metal>) -> char {
    metal.map_or('+', |it| ['b', 's', 'g'][it as usize])
}

/// The mark and style of a day that was played.
fn mark(metal: Option<Metal>, ui: &Ui) -> (char, Style) {
    metal.map_or(('*', ui.look.heading()), |it| (['B', 'S', 'G'][it as usize], ui.look.metal(it)))
}

fn is_wide(columns: i32) -> bool {
    Page::room(columns) >= RULES_COLUMNS + CALENDAR_COLUMNS
}

impl Screen for Daily {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let columns = context.extent.columns;
        let has_calendar = is_wide(columns) || self.shows_calendar;
        match (key, context.keys().direction(key)) {
            (Key::Tab, _) => self.shows_calendar = !self.shows_calendar,
            (_, Some(Direction::Up)) if has_calendar => self.move_by(-7),
            (_, Some(Direction::Down)) if has_calendar => self.move_by(7),
            _ => match self.cursor.key(key, self.rules(&context.ui()).len(), context.keys()) {
                // After midnight the rules on screen are yesterday's, so the new ones show first.
                Pick::Chosen if context.system.today() != self.today => self.reveal(context),
                Pick::Chosen => return Play::open(self.setup.clone(), context),
                Pick::Turned(by) => self.move_by(by),
                Pick::Moved | Pick::Other => return Next::leave_on(key, context),
            },
        }
        Next::Stay
    }

    fn reveal(&mut self, context: &mut Context) {
        if context.system.today() == self.today {
            self.stats = context.stats();
        } else {
            *self = Self::new(context);
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let extent = frame.extent();
        let has_only_calendar = self.shows_calendar && !is_wide(extent.columns);
        let mut page = Page {
            heading: ui.fill(text::DAILY_HEADING, &[&self.date]),
            rows: self.rows(extent.columns, ui),
            scroll: if has_only_calendar { Self::place_of(self.date).0 } else { self.cursor.index },
            least: Extent {
                columns: if is_wide(extent.columns) {
                    RULES_COLUMNS + CALENDAR_COLUMNS
                } else {
                    32
                },
                rows: 0,
            },
            about: ui
                .say(if self.date == self.today { text::DAILY_FOOT } else { text::PAST_DAILY_FOOT })
                .into(),
            hints: ui.keys.menu_hints(text::HINT_PLAY),
            ..Page::default()
        };
        if is_wide(extent.columns) {
            page.hints.insert(1, Hint::unclickable(ui.say(text::ARROWS), text::HINT_OTHER_DAYS));
        } else {
            let other = if self.shows_calendar { text::HINT_RULES } else { text::HINT_CALENDAR };
            page.hints.insert(0, Hint::new(Key::Tab, other));
        }
        page.draw(frame, ui);
    }
}
