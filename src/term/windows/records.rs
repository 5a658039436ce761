//! Makes events of the console's input records.

use windows_sys::Win32::System::Console::{
    DOUBLE_CLICK, FOCUS_EVENT, FROM_LEFT_1ST_BUTTON_PRESSED, INPUT_RECORD, KEY_EVENT,
    KEY_EVENT_RECORD, MOUSE_EVENT, MOUSE_EVENT_RECORD, MOUSE_MOVED, MOUSE_WHEELED,
};

use crate::term::{Event, Key, Mouse};

/// By virtual-key code.
const KEYS: [(u16, Key); 7] = [
    (0x23, Key::End),
    (0x24, Key::Home),
    (0x25, Key::Left),
    (0x26, Key::Up),
    (0x27, Key::Right),
    (0x28, Key::Down),
    (0x2e, Key::Delete),
];

#[derive(Default)]
pub struct Decoder {
    /// The first half of a character above U+FFFF, which comes as two keys.
    surrogate: Option<u16>,
}

impl Decoder {
    pub fn decode(&mut self, record: &INPUT_RECORD) -> Option<Event> {
        // SAFETY: the union holds only integers, and is read as the kind that the record names.
        unsafe {
            match record.EventType.into() {
                KEY_EVENT => self.key(record.Event.KeyEvent).map(Event::Key),
                MOUSE_EVENT => mouse(record.Event.MouseEvent).map(Event::Mouse),
                FOCUS_EVENT => (record.Event.FocusEvent.bSetFocus == 0).then_some(Event::FocusLost),
                _ => None,
            }
        }
    }

    fn key(&mut self, key: KEY_EVENT_RECORD) -> Option<Key> {
        // SAFETY: the union holds only integers.
        let unit = unsafe { key.uChar.UnicodeChar };
        if key.bKeyDown == 0 {
            None
        } else if let Some(&(_, key)) = KEYS.iter().find(|(code, _)| *code == key.wVirtualKeyCode) {
            Some(key)
        } else {
            let units = self.surrogate.replace(unit).into_iter().chain([unit]);
            let typed = char::decode_utf16(units).last()?.ok()?;
            self.surrogate = None;
            Key::typed(typed)
        }
    }
}

fn mouse(mouse: MOUSE_EVENT_RECORD) -> Option<Mouse> {
    let (buttons, at) = (mouse.dwButtonState, mouse.dwMousePosition);
    match mouse.dwEventFlags {
        0 | DOUBLE_CLICK if buttons == FROM_LEFT_1ST_BUTTON_PRESSED => {
            Some(Mouse::Click { column: at.X.into(), row: at.Y.into() })
        }
        0 if buttons == 0 => Some(Mouse::Release),
        MOUSE_MOVED if buttons == FROM_LEFT_1ST_BUTTON_PRESSED => {
            Some(Mouse::Drag { column: at.X.into(), row: at.Y.into() })
        }
        // The upper half of the buttons holds the distance, with its sign.
        MOUSE_WHEELED if buttons.cast_signed() < 0 => Some(Mouse::WheelDown),
        MOUSE_WHEELED => Some(Mouse::WheelUp),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use windows_sys::Win32::System::Console::COORD;

    use super::*;

    fn of_kind(kind: u32) -> INPUT_RECORD {
        INPUT_RECORD { EventType: kind as u16, ..INPUT_RECORD::default() }
    }

    fn decoded(records: &[INPUT_RECORD]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        records.iter().filter_map(|record| decoder.decode(record)).collect()
    }

    #[test]
    fn a_character_in_two_halves_is_one_key_and_a_lone_half_swallows_nothing() {
        let pressed = |unit| {
            let mut record = of_kind(KEY_EVENT);
            (record.Event.KeyEvent.bKeyDown, record.Event.KeyEvent.uChar.UnicodeChar) = (1, unit);
            record
        };
        let typed = decoded(&[0xd83d, 0xdc0d, 0xd83d, 0x77].map(pressed));
        assert_eq!(typed, ['🐍', 'w'].map(|typed| Event::Key(Key::Char(typed))));
    }

    #[test]
    fn a_drag_the_wheel_and_the_loss_of_focus_are_events_and_a_bare_move_is_none() {
        let mouse = |flags, buttons| {
            let mut record = of_kind(MOUSE_EVENT);
            record.Event.MouseEvent = MOUSE_EVENT_RECORD {
                dwMousePosition: COORD { X: 3, Y: 4 },
                dwButtonState: buttons,
                dwEventFlags: flags,
                dwControlKeyState: 0,
            };
            record
        };
        let (up, down) = (mouse(MOUSE_WHEELED, 0x0078_0000), mouse(MOUSE_WHEELED, 0xff88_0000));
        let records =
            [mouse(0, 1), mouse(MOUSE_MOVED, 1), mouse(0, 0), mouse(MOUSE_MOVED, 0), up, down];
        let (click, drag) = (Mouse::Click { column: 3, row: 4 }, Mouse::Drag { column: 3, row: 4 });
        assert_eq!(
            decoded(&records),
            [click, drag, Mouse::Release, Mouse::WheelUp, Mouse::WheelDown].map(Event::Mouse)
        );
        assert_eq!(decoded(&[of_kind(FOCUS_EVENT)]), [Event::FocusLost]);
    }
}
