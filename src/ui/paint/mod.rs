//! The pieces that screens are drawn from.

mod art;
mod border;
mod canvas;
mod charts;
mod hints;
mod letters;
mod lines;
mod logo;
mod numeral;
mod page;
mod panel;
mod picture;
mod pixels;
mod placement;
mod rect;
mod sprites;
mod swatch;
mod symbols;

pub use art::Art;
pub use border::draw_border;
pub use canvas::{Canvas, draw_crash, draw_cursor, draw_icon, draw_picture};
pub use charts::{draw_bars, draw_heat};
pub use hints::HintLine;
pub use logo::Logo;
pub use numeral::Numeral;
pub use page::{Clicks, Page, Row};
pub use panel::Panel;
pub use picture::{Joint, Links, Picture, Point, Segment, Tile, beside};
pub use placement::{FIELD_MARGINS, Placement, Scale, room_for_field};
pub use rect::Rect;
pub use swatch::swatch;
pub use symbols::arrow;

use crate::game::longest_start;
use crate::term::{Frame, Style, width_of};

/// A piece of text in one style.
pub type Span = (String, Style);

pub fn spans_width(spans: &[Span]) -> i32 {
    spans.iter().map(|(text, _)| width_of(text)).sum()
}

/// Draws the spans, and returns the column after them.
pub fn draw_spans(frame: &mut Frame, column: i32, row: i32, spans: &[Span]) -> i32 {
    spans.iter().fold(column, |column, (text, style)| frame.text(column, row, text, *style))
}

pub fn centre_spans(frame: &mut Frame, row: i32, spans: &[Span]) {
    draw_spans(frame, ((frame.extent().columns - spans_width(spans)) / 2).max(0), row, spans);
}

/// Cuts or pads the text to exactly `columns`.
pub fn fitted(text: &str, columns: i32) -> String {
    let start = longest_start(text, |start| width_of(start) <= columns);
    start.to_owned() + &" ".repeat((columns - width_of(start)).max(0) as usize)
}

/// Pads the text with spaces on the left.
pub fn right_aligned(text: &str, columns: i32) -> String {
    " ".repeat((columns - width_of(text)).max(0) as usize) + text
}

/// Breaks the text at spaces into lines of at most `columns`. A longer word, such as an address, is
/// split.
pub fn wrapped(text: &str, columns: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for mut word in text.split_whitespace() {
        while let start = longest_start(word, |start| width_of(start) <= columns)
            && (1..word.len()).contains(&start.len())
        {
            lines.push(start.into());
            word = &word[start.len()..];
        }
        match lines.last_mut() {
            Some(line) if width_of(line) + 1 + width_of(word) <= columns => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
