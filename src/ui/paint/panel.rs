//! A box of text over the board.

use std::ops::Range;

use super::{Numeral, Placement, Rect, Span, draw_spans, spans_width, without_snake_symbols};
use crate::term::{Color, Frame, Style};
use crate::ui::look::palette::{self, Tone};
use crate::ui::look::{Look, Medium};

#[derive(Default)]
pub struct Panel {
    lines: Vec<Vec<Span>>,
    /// Follow the lines where there is room.
    details: Vec<Vec<Span>>,
    /// Stands large below the first line where there is room.
    score: Option<u32>,
}

/// One way to lay a panel out.
struct Plan<'a> {
    lines: Vec<&'a Vec<Span>>,
    numeral: Option<Numeral>,
    /// Blank rows above and below the text.
    padding: i32,
}

impl Plan<'_> {
    /// With the blank rows round it.
    fn numeral_rows(&self) -> i32 {
        self.numeral.as_ref().map_or(0, |numeral| numeral.extent().rows + 1 + self.padding)
    }

    fn height(&self) -> i32 {
        self.lines.len() as i32 + self.numeral_rows() + 2 * self.padding + 2
    }

    fn width(&self) -> i32 {
        let lines = self.lines.iter().map(|line| spans_width(line));
        let widest = lines.chain(self.numeral.iter().map(|numeral| numeral.extent().columns)).max();
        widest.unwrap_or(0) + 8 + 8 * self.padding
    }
}

fn cleaned(spans: Vec<Span>) -> Vec<Span> {
    spans.into_iter().map(|(text, style)| (without_snake_symbols(&text), style)).collect()
}

impl Panel {
    pub fn with_score(score: u32) -> Self {
        Self { score: Some(score), ..Self::default() }
    }

    pub fn line(self, text: impl Into<String>, style: Style) -> Self {
        self.spans(vec![(text.into(), style)])
    }

    pub fn spans(mut self, spans: Vec<Span>) -> Self {
        self.lines.push(cleaned(spans));
        self
    }

    pub fn detail(mut self, spans: Vec<Span>) -> Self {
        self.details.push(cleaned(spans));
        self
    }

    /// In the middle of the board, unless that would hide the head at `head` or what it hit.
    pub fn draw(&self, frame: &mut Frame, place: &Placement, head: Option<Rect>, look: &Look) {
        let (extent, board, side) = (frame.extent(), place.border(), place.scale.down);
        let clear = head.map(|head| match look.is_ascii() {
            true => Rect { left: 0, top: head.top - 1, width: extent.columns, height: 3 },
            false => Rect { left: head.left - side, width: head.width + 2 * side, ..head }
                .grown(side / 2),
        });
        // The middle first, and then the places round what must stay clear.
        let places = |plan: &Plan| {
            let (width, height) = (plan.width().min(extent.columns), plan.height());
            let around = clear
                .iter()
                .flat_map(|clear| [clear.top - height, clear.bottom() + 1, board.top - 1 - height]);
            let tops = [board.top + (board.height - height) / 2].into_iter().chain(around);
            Vec::from_iter(tops.map(|top| Rect {
                left: (extent.columns - width) / 2,
                top,
                width,
                height,
            }))
        };
        let suits = |rect: &Rect, rows: Range<i32>| {
            rows.contains(&rect.top)
                && rows.contains(&rect.bottom())
                && clear.is_none_or(|clear| !clear.overlaps(*rect))
        };
        let over_the_board = |plan: &Plan| {
            places(plan).into_iter().find(|rect| suits(rect, board.top..board.bottom()))
        };

        let roomy = [self.plan(look, (side + 1) / 2, i32::from(side > 2)), self.plan(look, 1, 0)];
        let mut roomy = roomy
            .into_iter()
            .filter(|plan| !look.is_ascii() && side > 1 && plan.width() <= board.width);
        if let Some((rect, plan)) = roomy.find_map(|plan| Some((over_the_board(&plan)?, plan))) {
            return draw_plan(frame, &plan, rect, look);
        }
        let plan = Plan { lines: self.lines.iter().collect(), numeral: None, padding: 0 };
        // The keys lie on the border's last row, or below it.
        let end =
            if look.is_ascii() { extent.rows } else { (board.bottom() + 1).min(extent.rows - 1) };
        let places = places(&plan);
        let elsewhere = || places.iter().copied().rev().find(|rect| suits(rect, 0..end));
        let middle = Rect { top: places[0].top.max(0), ..places[0] };
        draw_plan(frame, &plan, over_the_board(&plan).or_else(elsewhere).unwrap_or(middle), look);
    }

    /// With all that it has to show.
    fn plan(&self, look: &Look, zoom: i32, padding: i32) -> Plan<'_> {
        let score = self.score.filter(|_| look.medium == Medium::Pixels);
        let numeral = score.map(|number| Numeral { number, zoom });
        Plan { lines: self.lines.iter().chain(&self.details).collect(), numeral, padding }
    }
}

fn draw_plan(frame: &mut Frame, plan: &Plan, rect: Rect, look: &Look) {
    // Like the field, it has its own ground, and so its text needs an ink of its own.
    let on_panel = |style: Style| match style {
        _ if !look.is_painted() || style.paper != Color::Default => style,
        Style { ink: Color::Default, .. } => {
            Style { ink: look.color(palette::LIGHT), ..style }.on(look.color(palette::BLACK))
        }
        _ => style.on(look.color(palette::BLACK)),
    };
    rect.draw_box(frame, on_panel(look.border()));
    let mut row = rect.top + 1 + plan.padding;
    for (place, line) in plan.lines.iter().enumerate() {
        let spans: Vec<_> =
            line.iter().map(|(text, style)| (text.clone(), on_panel(*style))).collect();
        draw_spans(frame, rect.left + ((rect.width - spans_width(line)) / 2).max(1), row, &spans);
        row += 1;
        if let Some(numeral) = plan.numeral.as_ref().filter(|_| place == 0) {
            let left = rect.left + (rect.width - numeral.extent().columns) / 2;
            numeral.draw(frame, (left, row + 1), look.snake(look.skin(0), Tone::Mid));
            row += plan.numeral_rows();
        }
    }
}
