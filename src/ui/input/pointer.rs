//! Turns the mouse into keys. The screen is drawn once more with a [`Pointer`] at hand, and
//! whatever lies under it offers the keys that it stands for. So only the editor's map needs the
//! mouse itself.

use std::cell::RefCell;

use crate::term::{Key, Mouse};
use crate::ui::geometry::{Position, Rect};

#[derive(Default)]
pub struct Pointer {
    /// `None` when a frame is drawn to be shown.
    mouse: Option<Mouse>,
    keys: RefCell<Vec<Key>>,
}

impl Pointer {
    pub fn new(mouse: Mouse) -> Self {
        Self { mouse: Some(mouse), ..Self::default() }
    }

    pub fn into_keys(self) -> Vec<Key> {
        self.keys.into_inner()
    }

    /// A click in `area` presses these keys. A later offer wins.
    pub fn offer_keys(&self, area: Rect, keys: impl IntoIterator<Item = Key>) {
        if matches!(self.mouse, Some(Mouse::Click { column, row }) if area.contains(Position::new(column, row)))
        {
            self.keys.replace(keys.into_iter().collect());
        }
    }

    pub fn offer_key(&self, area: Rect, key: Key) {
        self.offer_keys(area, [key]);
    }

    /// A click in `area` moves the cursor to `index`, and presses `key` there.
    pub fn offer_row(&self, area: Rect, cursor: usize, index: usize, key: Option<Key>) {
        self.offer_keys(area, keys_down(cursor, index).chain(key));
    }

    /// The wheel moves the cursor, and stops at the ends.
    pub fn offer_list(&self, cursor: usize, rows: usize) {
        match self.mouse {
            Some(Mouse::WheelUp) if cursor > 0 => drop(self.keys.replace(vec![Key::Up])),
            Some(Mouse::WheelDown) if cursor + 1 < rows => drop(self.keys.replace(vec![Key::Down])),
            _ => {}
        }
    }
}

/// The keys that move a cursor from one row to another.
pub fn keys_down(from: usize, to: usize) -> impl Iterator<Item = Key> {
    std::iter::repeat_n(if to < from { Key::Up } else { Key::Down }, to.abs_diff(from))
}

/// The keys that move a cursor from one column to another.
pub fn keys_across(from: usize, to: usize) -> impl Iterator<Item = Key> {
    std::iter::repeat_n(if to < from { Key::Left } else { Key::Right }, to.abs_diff(from))
}
