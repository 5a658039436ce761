//! One line of typed text.

use unicode_segmentation::UnicodeSegmentation;

use crate::game::printable;
use crate::term::Key;
use crate::ui::paint::Row;
use crate::ui::state::Context;
use crate::ui::text;
use crate::width::{fitted, width_of};

#[derive(Clone)]
pub struct TextField {
    /// The text on either side of the caret.
    before: String,
    after: String,
    has_room_for: fn(&str) -> bool,
    /// The text is only a suggestion, which typing replaces.
    is_suggestion: bool,
}

impl TextField {
    pub fn new(suggestion: &str, has_room_for: fn(&str) -> bool) -> Self {
        Self {
            before: printable(suggestion),
            after: String::new(),
            has_room_for,
            is_suggestion: true,
        }
    }

    pub fn text(&self) -> String {
        self.before.clone() + &self.after
    }

    pub fn key(&mut self, key: Key, context: &mut Context) {
        let last = self.before.len() - self.before.graphemes(true).next_back().map_or(0, str::len);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Char(command) => self.insert(context.typed.unwrap_or(command), context),
            Key::Left if context.preferences.abilities.backspace_is_left => {
                self.before.truncate(last)
            }
            Key::Left => self.move_to(last),
            Key::Right => self.move_to(self.before.len() + next),
            Key::Home => self.move_to(0),
            Key::End => self.move_to(self.before.len() + self.after.len()),
            Key::Backspace => self.before.truncate(last),
            Key::Delete => self.after.replace_range(..next, ""),
            Key::Control('u') => (self.before, self.after) = Default::default(),
            _ => return,
        }
        self.is_suggestion = false;
    }

    /// Inserts a character, or says that there is no room.
    pub fn insert(&mut self, typed: char, context: &mut Context) {
        let kept = if std::mem::take(&mut self.is_suggestion) { "" } else { &self.before };
        let before = printable(&format!("{kept}{typed}"));
        if (self.has_room_for)(&(before.clone() + &self.after)) {
            self.before = before;
        } else {
            context.notices.refusal = Some(context.words().say(text::FIELD_FULL).into());
        }
    }

    fn move_to(&mut self, index: usize) {
        self.before = self.text();
        self.after = self.before.split_off(index);
    }

    /// A row of a menu that shows the field.
    pub fn row(&self, label: &str, columns: i32) -> Row {
        let (text, caret) = self.shown(columns);
        Row { focus: Some(caret), ..Row::new(label, text) }
    }

    /// The text with its caret, and the caret's column. The caret takes one more column. Longer text
    /// scrolls to keep it in sight, and `<` and `>` mark the ends that are hidden.
    pub fn shown(&self, columns: i32) -> (String, i32) {
        let right = width_of(&self.after).min((columns / 2).max(columns - width_of(&self.before)));
        let before = within(self.before.graphemes(true).rev(), columns - right, "<");
        let after = within(self.after.graphemes(true), right, ">");
        let caret = if self.after.is_empty() { "_" } else { "|" };
        let before = String::from_iter(before.into_iter().rev());
        (fitted(&format!("{before}{caret}{}", after.concat()), columns + 1), width_of(&before))
    }
}

/// All of the letters if they fit, or else the first ones and then `more`.
fn within<'a>(letters: impl Iterator<Item = &'a str>, columns: i32, more: &'a str) -> Vec<&'a str> {
    let mut letters = Vec::from_iter(letters);
    let mut width: i32 = letters.iter().copied().map(width_of).sum();
    if width > columns {
        while width >= columns
            && let Some(letter) = letters.pop()
        {
            width -= width_of(letter);
        }
        letters.push(more);
    }
    letters
}
