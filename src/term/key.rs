//! Keys and the mouse, the same on every system.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    Home,
    End,
    /// Never a control character.
    Char(char),
    /// A lower-case letter with Ctrl held.
    Control(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    /// A press of the left button, or a tap. Counted from 0.
    Click {
        column: i32,
        row: i32,
    },
    /// The pointer has moved here with that button held.
    Drag {
        column: i32,
        row: i32,
    },
    Release,
    WheelUp,
    WheelDown,
}

impl Mouse {
    /// Whether both are clicks, and close enough to be a double click.
    pub fn is_near(self, other: Self) -> bool {
        match (self, other) {
            (Self::Click { column, row }, Self::Click { column: x, row: y }) => {
                column.abs_diff(x) <= 2 && row == y
            }
            _ => false,
        }
    }
}

impl Key {
    pub(super) fn typed(character: char) -> Option<Self> {
        match character {
            '\r' | '\n' => Some(Self::Enter),
            '\t' => Some(Self::Tab),
            '\x08' | '\x7f' => Some(Self::Backspace),
            '\x1b' => Some(Self::Escape),
            '\x01'..='\x1a' => Some(Self::Control((b'a' - 1 + character as u8).into())),
            _ => (!character.is_control()).then_some(Self::Char(character)),
        }
    }
}
