//! A box of text over the board.

use super::{Rect, Span, draw_spans, spans_width, without_snake_symbols};
use crate::term::{Frame, Style};

#[derive(Default)]
pub struct Panel {
    lines: Vec<Vec<Span>>,
}

impl Panel {
    pub fn line(self, text: impl Into<String>, style: Style) -> Self {
        self.spans(vec![(text.into(), style)])
    }

    pub fn spans(mut self, spans: Vec<Span>) -> Self {
        let clean = |(text, style): Span| (without_snake_symbols(&text), style);
        self.lines.push(spans.into_iter().map(clean).collect());
        self
    }

    /// In the middle of the board, unless that would hide `clear_row`.
    pub fn draw(&self, frame: &mut Frame, board: Rect, clear_row: Option<i32>, border: Style) {
        let extent = frame.extent();
        let widest = self.lines.iter().map(|line| spans_width(line)).max().unwrap_or(0);
        let (width, height) = ((widest + 8).min(extent.columns), self.lines.len() as i32 + 2);
        let middle = board.top + (board.height - height) / 2;
        let tops = match clear_row {
            Some(row) => vec![middle, row - 1 - height, row + 2, board.top - 1 - height],
            None => vec![middle],
        };
        let suits = |least_top: i32, &top: &i32| {
            let hides = clear_row.is_some_and(|row| (top - 1..=top + height).contains(&row));
            !hides && top >= least_top && top + height <= extent.rows
        };
        let over_the_board = |top: &i32| suits(board.top, top) && top + height <= board.bottom();
        let top = (tops.iter().copied().find(over_the_board))
            .or_else(|| tops.iter().copied().rev().find(|top| suits(0, top)))
            .unwrap_or(middle.max(0));
        let rect = Rect { left: (extent.columns - width) / 2, top, width, height };
        rect.draw_box(frame, border);
        for (row, line) in (top + 1..).zip(&self.lines) {
            draw_spans(frame, rect.left + ((width - spans_width(line)) / 2).max(1), row, line);
        }
    }
}
