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

    pub fn offer_key(&self, area: Rect, key: Key) {
        self.offer_row(area, 0, 0, Some(key));
    }

    /// A click in `area` moves the cursor to `index`, and presses `key` there. A later offer wins.
    pub fn offer_row(&self, area: Rect, cursor: usize, index: usize, key: Option<Key>) {
        if matches!(self.mouse, Some(Mouse::Click { column, row }) if area.contains(Position::new(column, row)))
        {
            let way = if index < cursor { Key::Up } else { Key::Down };
            self.keys
                .replace(std::iter::repeat_n(way, index.abs_diff(cursor)).chain(key).collect());
        }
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
