//! Today's game before it starts: its rules, its targets, the streak and a calendar.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Next, Play, Screen};
use crate::career::daily_targets;
use crate::game::Setup;
use crate::store::{Metal, Stats};
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::input::{Cursor, Pick};
use crate::ui::paint::{Page, Row, Span, spans_width};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::{fitted, width_of};

/// The width of the rules, with the gap after them.
const RULES_COLUMNS: i32 = 38;
const CALENDAR_COLUMNS: i32 = 28;
/// The month, the weekdays and six weeks.
const CALENDAR_ROWS: usize = 8;

type Line = Vec<Span>;

pub struct Daily {
    today: Date,
    setup: Setup,
    targets: [u32; 3],
    stats: Stats,
    /// The first day of the month that the player has turned to. With `None`, this month is shown
    /// if there is room beside the rules.
    month: Option<Date>,
    /// The cursor scrolls what a low terminal cannot show at once.
    cursor: Cursor,
}

impl Daily {
    pub fn open(context: &mut Context) -> Next {
        Next::open(Self::new(context))
    }

    fn new(context: &mut Context) -> Self {
        let today = context.system.today();
        let setup = Setup::daily(today);
        let targets = daily_targets(&setup.rules, setup.chosen_seed.unwrap_or(0));
        let stats = context.stats();
        let cursor = Cursor::default();
        Self { today, setup, targets, stats, month: None, cursor }
    }

    /// Turns the calendar, back as far as the month of the first game.
    fn turn(&mut self, by: i32, is_wide: bool) {
        let this_month = self.today.first_of_month();
        let first = self.stats.days().next().map_or(this_month, |(date, _)| date.first_of_month());
        self.cursor = Cursor::default();
        self.month = match self.month.or(is_wide.then_some(this_month)) {
            None => Some(this_month),
            Some(month) => Some(month.saturating_add(by.months()).max(first.min(this_month)))
                .filter(|&month| month <= this_month),
        };
        // A low terminal cannot show the whole month, so its end is scrolled into view.
        if self.month == Some(this_month) && !is_wide {
            self.cursor.index = (self.today.day() as usize / 7).saturating_sub(1);
        }
    }

    fn rules(&self, ui: &Ui) -> Vec<Line> {
        let plain = |text: String| vec![(text, Style::PLAIN)];
        let best = self.stats.day(self.today).map(|day| day.best);
        let target = |metal: Metal| {
            let score = self.targets[metal as usize];
            let tick = if best >= Some(score) { "[x] " } else { "[ ] " };
            let label = ui.fill(text::TARGET_AT, &[&ui.say(text::metal(metal)), &score]);
            vec![(tick.into(), Style::PLAIN), (label, ui.look.metal(metal))]
        };
        let played = best.map(|best| ui.fill(text::DAILY_BEST, &[&best]));
        let streaks = [self.stats.streak(self.today), self.stats.longest_streak()];

        let mut lines = Vec::from_iter(
            text::rule_sentences(&self.setup.rules, ui.words).into_iter().map(plain),
        );
        lines.push(Vec::new());
        lines.extend(Metal::ALL.map(target));
        lines.push(Vec::new());
        lines.push(vec![(played.unwrap_or(ui.say(text::DAILY_UNPLAYED).into()), Style::BOLD)]);
        lines.push(plain(ui.fill(text::STREAKS, &[&streaks[0], &streaks[1]])));
        lines
    }

    fn calendar(&self, ui: &Ui) -> Vec<Line> {
        let first = self.month.unwrap_or(self.today.first_of_month());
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
        lines
    }

    fn cell(&self, date: Date, ui: &Ui) -> Span {
        let (mark, style) = match self.stats.day(date) {
            Some(day) => mark(day.metal, ui),
            None if date > self.today => (' ', Style::DIM),
            None => (' ', Style::PLAIN),
        };
        (
            format!("{:>2}{mark}", date.day()),
            if date == self.today { style.reversed() } else { style },
        )
    }

    fn lines(&self, columns: i32, ui: &Ui) -> Vec<Line> {
        let mut lines = self.rules(ui);
        if !is_wide(columns) {
            return if self.month.is_some() { self.calendar(ui) } else { lines };
        }
        for (line, week) in lines.iter_mut().zip(self.calendar(ui)) {
            let gap = (RULES_COLUMNS - spans_width(line)).max(0) as usize;
            line.extend([(" ".repeat(gap), Style::PLAIN)].into_iter().chain(week));
        }
        lines
    }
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
        match self.cursor.key(key, self.lines(columns, &context.ui()).len(), context.keys()) {
            // After midnight the rules on screen are yesterday's, so the new ones show first.
            Pick::Chosen if context.system.today() != self.today => self.reveal(context),
            Pick::Chosen => return Play::open(self.setup.clone(), context),
            Pick::Turned(by) => self.turn(by, is_wide(columns)),
            Pick::Moved | Pick::Other => return Next::leave_on(key, context),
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
        let rows = self.lines(extent.columns, ui).into_iter().map(|line| Row::styled("", line));
        let mut page = Page {
            heading: ui.fill(text::DAILY_HEADING, &[&self.today]),
            rows: rows.collect(),
            scroll: self.cursor.index,
            least: Extent {
                columns: if is_wide(extent.columns) {
                    RULES_COLUMNS + CALENDAR_COLUMNS
                } else {
                    32
                },
                rows: 0,
            },
            about: ui.say(text::DAILY_FOOT).into(),
            hints: ui.keys.menu_hints(text::HINT_PLAY),
            ..Page::default()
        };
        page.hints.insert(1, ui.keys.sideways_hint(text::HINT_CALENDAR));
        page.draw(frame, ui);
    }
}
