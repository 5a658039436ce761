//! Asks for the name of a private room, to play or to watch in.

use super::text_field::TextField;
use super::{Entering, Next, Origin, Screen};
use crate::game::Name;
use crate::net::{Entry, Session};
use crate::term::{Frame, Key};
use crate::ui::input::Hint;
use crate::ui::paint::{Clicks, Page};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::width_of;

pub struct RoomQuestion {
    address: String,
    spectator: bool,
    field: TextField,
}

impl RoomQuestion {
    pub fn open(address: &str, spectator: bool) -> Next {
        let field = TextField::new("", Name::has_room_for);
        Next::open(Self { address: address.into(), spectator, field })
    }
}

impl Screen for RoomQuestion {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let room = Name::new(&self.field.text());
        match key {
            Key::Escape => Next::Back,
            Key::Enter if room.is_some() || self.spectator => {
                let entry = Entry { person: context.person(), room, spectator: self.spectator };
                match Entering::server(&self.address, Origin::Menu, Session::new(entry), context) {
                    Next::Open(entering) => Next::Replace(entering),
                    refusal => refusal,
                }
            }
            _ => {
                self.field.key(key, context);
                Next::Stay
            }
        }
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let label = ui.say(text::ROOM);
        let room = Page::room(frame.extent().columns) - width_of(label) - 4;
        let about = if self.spectator { text::ROOM_TO_WATCH_ABOUT } else { text::ROOM_ABOUT };
        let page = Page {
            heading: ui.say(text::ONLINE).into(),
            rows: vec![self.field.row(label, room.min(Name::MAX_COLUMNS as i32))],
            cursor: Some(0),
            about: ui.say(about).into(),
            clicks: Clicks::None,
            hints: vec![
                Hint::new(Key::Enter, text::HINT_RESUME),
                Hint::new(Key::Escape, text::HINT_CANCEL),
            ],
            ..Page::default()
        };
        page.draw(frame, ui);
    }
}
