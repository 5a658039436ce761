//! The line that names a screen's keys, each of which can be clicked.

use super::{Span, draw_spans, spans_width};
use crate::term::{Frame, Key, Style};
use crate::ui::geometry::Rect;
use crate::ui::input::Hint;
use crate::ui::state::Ui;
use crate::width::width_of;

#[derive(Clone, Default)]
pub struct HintLine {
    /// Each hint has two spans: the key's name and its use.
    pub spans: Vec<Span>,
    keys: Vec<Option<Key>>,
}

impl HintLine {
    /// Takes as many hints as fit. One that says how to leave always stays.
    pub fn new(hints: &[Hint], columns: i32, ui: &Ui) -> Self {
        let mut hints: Vec<_> = hints.iter().collect();
        loop {
            let mut line = Self::default();
            for hint in &hints {
                let gap = if line.spans.is_empty() { "" } else { "  " };
                line.spans.push((format!("{gap}{}", hint.name), ui.look.heading()));
                line.spans.push((format!(" {}", ui.say(hint.what)), Style::PLAIN));
                line.keys.push(hint.key);
            }
            if line.width() <= columns || hints.len() < 2 {
                return line;
            }
            hints.remove(least_needed(&hints));
        }
    }

    /// Words that stand in the place of the hints.
    pub fn message(text: String, style: Style) -> Self {
        Self { spans: vec![(text, style)], keys: Vec::new() }
    }

    pub fn width(&self) -> i32 {
        spans_width(&self.spans)
    }

    pub fn draw(&self, frame: &mut Frame, mut left: i32, row: i32, ui: &Ui) {
        let mut keys = self.keys.iter();
        for spans in self.spans.chunks(2) {
            let end = draw_spans(frame, left, row, spans);
            if let Some(&Some(key)) = keys.next() {
                ui.pointer.offer_key(Rect::row(left, row, end - left), key);
                // A hint for Right may read "Left/Right", and then its first half presses Left.
                if let (Key::Right, Some((first, _))) = (key, spans[0].0.split_once('/')) {
                    ui.pointer.offer_key(Rect::row(left, row, width_of(first)), Key::Left);
                }
            }
            left = end;
        }
    }

    pub fn centre(&self, frame: &mut Frame, row: i32, ui: &Ui) {
        self.draw(frame, ((frame.extent().columns - self.width()) / 2).max(0), row, ui);
    }
}

/// The hint to drop. The first stays longest, and then those that a menu cannot be used without.
/// Quitting goes before them only if Esc is there to leave by.
fn least_needed(hints: &[&Hint]) -> usize {
    let is_needed = |hint: &Hint| matches!(hint.key, Some(Key::Escape | Key::Enter | Key::Right));
    let last = hints.len() - 1;
    let spare = (1..hints.len() - 1).rfind(|&at| !is_needed(hints[at]));
    spare.unwrap_or(if last > 2 && hints[last - 1].key == Some(Key::Escape) {
        last
    } else {
        last - 1
    })
}
