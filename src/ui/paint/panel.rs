//! A box of text over the board.

use std::ops::Range;

use super::{Numeral, Span, draw_spans, spans_width, wrapped};
use crate::career::figures::maze_stars;
use crate::term::{Extent, Frame, Style};
use crate::ui::geometry::{Position, Rect};
use crate::ui::look::palette::{self, Paint};
use crate::ui::look::{Detail, Look, Medium};
use crate::width::width_of;

#[derive(Default)]
pub struct Panel {
    lines: Vec<Vec<Span>>,
    /// These follow the lines if there is room.
    details: Vec<Vec<Span>>,
    /// A figure that is drawn large below the first line, if there is room.
    emblem: Option<String>,
    /// This stands after the figure.
    unit: &'static str,
    /// The figure is drawn in gold.
    is_prize: bool,
    /// The line that has the figure in it, and what is left of that where the figure is drawn large.
    without_figure: Option<(usize, Option<Span>)>,
    /// The column of the caret, if the last line is a text field.
    caret: Option<i32>,
}

/// One way to lay a panel out.
struct Plan {
    lines: Vec<Vec<Span>>,
    numeral: Option<(Numeral, Paint)>,
    unit: &'static str,
    /// Blank rows above and below the text.
    padding: i32,
    caret: Option<i32>,
}

impl Plan {
    /// The rows of the numeral, with the blank rows round it.
    fn numeral_rows(&self) -> i32 {
        self.numeral.as_ref().map_or(0, |(numeral, _)| numeral.extent().rows + 1 + self.padding)
    }

    /// The columns of the numeral and its unit.
    fn numeral_columns(&self) -> i32 {
        let unit = if self.unit.is_empty() { 0 } else { 1 + width_of(self.unit) };
        self.numeral.as_ref().map_or(0, |(numeral, _)| numeral.extent().columns + unit)
    }

    fn height(&self) -> i32 {
        self.lines.len() as i32 + self.numeral_rows() + 2 * self.padding + 2
    }

    fn width(&self) -> i32 {
        let lines = self.lines.iter().map(|line| spans_width(line));
        let widest = lines.chain([self.numeral_columns()]).max();
        widest.unwrap_or(0) + 8 + 8 * self.padding
    }
}

impl Panel {
    pub fn with_figure(figure: impl ToString, unit: &'static str) -> Self {
        Self { emblem: Some(figure.to_string()), unit, ..Self::default() }
    }

    /// Shows stars in place of the figure.
    pub fn starred(self, stars: u8) -> Self {
        let emblem = Some(maze_stars(stars).replace('.', "-"));
        Self { emblem, unit: "", is_prize: true, without_figure: None, ..self }
    }

    /// Adds a line that has the figure in it. Where that is drawn large, only the `rest` is shown.
    pub fn line_with_figure(mut self, whole: String, rest: Option<String>, style: Style) -> Self {
        self.without_figure = Some((self.lines.len(), rest.map(|rest| (rest, style))));
        self.line(whole, style)
    }

    pub fn line(self, text: impl Into<String>, style: Style) -> Self {
        self.spans(vec![(text.into(), style)])
    }

    pub fn spans(mut self, spans: Vec<Span>) -> Self {
        self.lines.push(spans);
        self
    }

    /// It must be the last line. `caret` is a column of `text`.
    pub fn text_field(mut self, label: String, text: String, caret: i32) -> Self {
        self.caret = Some(width_of(&label) + caret);
        self.spans(vec![(label, Style::PLAIN), (text, Style::PLAIN.reversed())])
    }

    pub fn detail(mut self, spans: Vec<Span>) -> Self {
        self.details.push(spans);
        self
    }

    /// Draws the panel in the middle of the board, unless that would hide the head at `head` or
    /// what it hit. `side` is the height of a cell in pixels.
    pub fn draw(&self, frame: &mut Frame, board: Rect, side: i32, head: Option<Rect>, look: &Look) {
        let screen = frame.extent();
        let clear = head.map(|head| {
            Rect { left: head.left - side, width: head.width + 2 * side, ..head }.grown(side / 2)
        });
        let site = Site { screen, board, clear };
        let roomy = [self.roomy(look, (side + 1) / 2, i32::from(side > 2)), self.roomy(look, 1, 0)];
        for plan in roomy.iter().filter(|plan| side > 1 && plan.width() <= board.width) {
            if let Some(rect) = site.over_the_board(plan) {
                return draw_plan(frame, plan, rect, look);
            }
        }
        let mut plan = self.plain(screen);
        // The status line lies above the board, and the keys on its last row or below it.
        let end = (board.bottom() + 1).min(screen.rows - 1);
        // The last line is kept, because the player may be typing a name in it.
        while plan.lines.len() > 2 && plan.height() > end - board.top {
            plan.lines.remove(plan.lines.len() - 2);
        }
        let rect = site.over_the_board(&plan).unwrap_or_else(|| site.anywhere_above(end, &plan));
        draw_plan(frame, &plan, snapped(rect, board), look);
    }

    /// The rows that it needs for all but its figure and its details.
    pub fn least_rows(&self, screen: Extent) -> i32 {
        self.plain(screen).height()
    }

    fn plain(&self, screen: Extent) -> Plan {
        let lines = self.lines.iter().flat_map(|line| narrowed(line, screen.columns - 2)).collect();
        Plan { lines, numeral: None, unit: "", padding: 0, caret: self.caret }
    }

    /// A plan with the figure and all details.
    fn roomy(&self, look: &Look, zoom: i32, padding: i32) -> Plan {
        let is_large = look.medium == Medium::Pixels && look.detail != Detail::Plain;
        let emblem = if is_large { self.emblem.as_ref() } else { None };
        let color = match self.is_prize {
            true => palette::GOLD,
            false => palette::tones(look.own_skin().color)[look.name_tone() as usize],
        };
        let numeral = emblem.map(|text| (Numeral::new(text, zoom), color));
        let mut lines = [&self.lines[..], &self.details].concat();
        if let Some((index, rest)) = self.without_figure.clone()
            && numeral.is_some()
        {
            lines.splice(index..=index, rest.map(|rest| vec![rest]));
        }
        Plan { lines, numeral, unit: self.unit, padding, caret: self.caret }
    }
}

/// Where a panel may go.
struct Site {
    screen: Extent,
    board: Rect,
    /// The area that it must not hide.
    clear: Option<Rect>,
}

impl Site {
    fn over_the_board(&self, plan: &Plan) -> Option<Rect> {
        self.places(plan)
            .into_iter()
            .find(|&rect| self.suits(rect, self.board.top..self.board.bottom()))
    }

    /// Finds a place above the row `end` and off the status line, or else falls back on the middle.
    fn anywhere_above(&self, end: i32, plan: &Plan) -> Rect {
        let places = self.places(plan);
        let top = places[0].top.min(end - plan.height()).max(self.board.top);
        let middle = Rect { top, ..places[0] };
        let status = self.board.top - 1;
        let suits = |&rect: &Rect| self.suits(rect, 0..status) || self.suits(rect, status + 1..end);
        places.into_iter().rev().find(suits).unwrap_or(middle)
    }

    /// The places to try: the middle first, and then those round the area that must stay clear.
    fn places(&self, plan: &Plan) -> Vec<Rect> {
        let width = plan.width().min(self.screen.columns);
        let height = plan.height();
        let board = self.board;
        let mut tops = vec![board.top + (board.height - height) / 2];
        if let Some(clear) = self.clear {
            tops.extend([clear.top - height, clear.bottom() + 1, board.top - 1 - height]);
        }
        // A sidebar pushes the board off the middle.
        let spare = self.screen.columns - width;
        let shift = board.left - (self.screen.columns - board.width) / 2;
        let left = (spare / 2 + shift).clamp(0, spare);
        tops.into_iter().map(|top| Rect { left, top, width, height }).collect()
    }

    fn suits(&self, rect: Rect, rows: Range<i32>) -> bool {
        let hides = self.clear.is_some_and(|clear| clear.overlaps(rect));
        rows.contains(&rect.top) && rows.contains(&rect.bottom()) && !hides
    }
}

/// A panel that is about as wide as the board takes the place of its border, which would otherwise
/// look doubled.
fn snapped(rect: Rect, board: Rect) -> Rect {
    if !(0..=2).contains(&(board.width - rect.width)) {
        return rect;
    }
    let gap = i32::from(rect.top == board.top + 1);
    Rect { top: rect.top - gap, height: rect.height + gap, ..board }
}

/// Fits a line that is too wide, by wrapping its words or dropping its spare spaces.
fn narrowed(line: &[Span], columns: i32) -> Vec<Vec<Span>> {
    match line {
        _ if spans_width(line) <= columns => vec![line.into()],
        [(text, style)] => {
            wrapped(text, columns).into_iter().map(|text| vec![(text, *style)]).collect()
        }
        _ => vec![line.iter().filter(|(text, _)| !text.trim().is_empty()).cloned().collect()],
    }
}

fn draw_plan(frame: &mut Frame, plan: &Plan, rect: Rect, look: &Look) {
    rect.draw_box(frame, look.on_ground(look.border()));
    let mut row = rect.top + 1 + plan.padding;
    for (number, line) in plan.lines.iter().enumerate() {
        let spans: Vec<_> =
            line.iter().map(|(text, style)| (text.clone(), look.on_ground(*style))).collect();
        let left = rect.left + ((rect.width - spans_width(line)) / 2).max(1);
        draw_spans(frame, left, row, &spans);
        if number == 0 || plan.caret.is_some() {
            frame.focus(left + plan.caret.unwrap_or(0), row);
        }
        row += 1;
        if number == 0
            && let Some((numeral, color)) = &plan.numeral
        {
            let left = rect.left + (rect.width - plan.numeral_columns()) / 2;
            let Extent { columns, rows } = numeral.extent();
            numeral.draw(frame, Position::new(left, row + 1), *color, look);
            frame.text(left + columns + 1, row + rows - 1, plan.unit, look.on_ground(Style::PLAIN));
            row += plan.numeral_rows();
        }
    }
}
