//! A cursor on a list.

use super::controls::Controls;
use crate::game::Direction;
use crate::term::Key;

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub index: usize,
}

/// What a key asks of the row under the cursor.
#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Moved,
    Chosen,
    /// Left is -1 and right is 1.
    Turned(i32),
    Other,
}

impl Cursor {
    pub fn key(&mut self, key: Key, rows: usize, keys: Controls) -> Pick {
        self.index = match (key, keys.direction(key)) {
            (_, Some(Direction::Up)) => cycle(self.index, -1, rows),
            (Key::Tab, _) | (_, Some(Direction::Down)) => cycle(self.index, 1, rows),
            (Key::Home, _) => 0,
            (Key::End, _) => rows.saturating_sub(1),
            (_, Some(Direction::Left)) => return Pick::Turned(-1),
            (_, Some(Direction::Right)) => return Pick::Turned(1),
            (Key::Enter | Key::Char(' '), _) => return Pick::Chosen,
            _ => return Pick::Other,
        };
        Pick::Moved
    }
}

/// Moves `by` places on in a ring of `count`.
pub fn cycle(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}

/// The choice `by` places on from `current`.
pub fn cycle_choice<T: Clone + PartialEq>(choices: &[T], current: &T, by: i32) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    choices[cycle(index, by, choices.len())].clone()
}
