//! The ways into an online match.

use std::io;

use super::Online;
use crate::game::Name;
use crate::net::Entry;
use crate::term::{Frame, Key, width_of};
use crate::ui::access::{Access, Permission};
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Clicks, Page, Row};
use crate::ui::text::{self, Text};
use crate::ui::text_field::TextField;
use crate::ui::{Context, Ui};

/// The longest host name, with its final dot and a port.
const LONGEST_ADDRESS: usize = 260;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Join,
    Room,
    Spectate,
    Host,
}

const WAYS: [(Way, Permission, Text, Text); 4] = [
    (Way::Join, Permission::PlayOnline, text::JOIN, text::JOIN_ABOUT),
    (Way::Room, Permission::PlayOnline, text::PRIVATE_ROOM, text::PRIVATE_ROOM_ABOUT),
    (Way::Spectate, Permission::PlayOnline, text::SPECTATE, text::SPECTATE_ABOUT),
    (Way::Host, Permission::Host, text::HOST, text::HOST_ABOUT),
];

enum Question {
    Address,
    Room { address: String },
}

pub struct OnlineMenu {
    ways: Vec<(Way, Text, Text)>,
    cursor: Cursor,
    asking: Option<(Question, TextField)>,
}

impl OnlineMenu {
    pub fn new(access: &Access) -> Self {
        let offer = |(way, permission, name, about)| match way {
            _ if !access.allows(permission) => None,
            Way::Join if !access.allows(Permission::ChooseServer) => {
                Some((way, text::QUICK_MATCH, text::QUICK_MATCH_ABOUT))
            }
            _ => Some((way, name, about)),
        };
        Self {
            ways: WAYS.into_iter().filter_map(offer).collect(),
            cursor: Cursor::default(),
            asking: None,
        }
    }

    fn way(&self) -> Way {
        self.ways[self.cursor.place].0
    }

    fn go_to(&mut self, address: String, context: &Context) -> Next {
        if self.way() == Way::Join {
            return self.enter(&address, None, context);
        }
        self.asking = Some((Question::Room { address }, TextField::new("", Name::has_room_for)));
        Next::Stay
    }

    fn enter(&self, address: &str, room: Option<Name>, context: &Context) -> Next {
        let name = context.records.store.held_name().unwrap_or_else(|| context.preferences.name());
        let entry = Entry { name, room, spectator: self.way() == Way::Spectate };
        Next::open(Online::new(address, entry, None, context))
    }

    fn answer(&mut self, question: Question, field: TextField, context: &mut Context) -> Next {
        let answer = field.text().trim().to_owned();
        match question {
            Question::Address if !answer.is_empty() => self.go_to(answer, context),
            Question::Room { address } if !answer.is_empty() || self.way() == Way::Spectate => {
                self.enter(&address, Name::new(&answer), context)
            }
            question => {
                self.asking = Some((question, field));
                Next::Stay
            }
        }
    }
}

/// Runs a server on a thread of this process, and joins it.
fn host(context: &Context) -> io::Result<Online> {
    let hosting = context.network.host(context.preferences.name())?;
    let entry = Entry { name: context.preferences.name(), room: None, spectator: false };
    Ok(Online::new(&hosting.own_address.to_string(), entry, Some(hosting), context))
}

impl Screen for OnlineMenu {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some((question, mut field)) = self.asking.take() {
            if key == Key::Enter {
                return self.answer(question, field, context);
            }
            field.key(key, context);
            self.asking = (key != Key::Escape).then_some((question, field));
            return Next::Stay;
        }
        match (self.cursor.key(key, self.ways.len(), context.keys()), self.way()) {
            (Pick::Chosen, Way::Host) => match host(context) {
                Ok(online) => Next::open(online),
                Err(error) => Next::refuse(context.words().fill(text::CANNOT_HOST, &[&error])),
            },
            (Pick::Chosen, _) if !context.access.allows(Permission::ChooseServer) => context
                .access
                .server
                .clone()
                .map_or(Next::Stay, |server| self.go_to(server, context)),
            (Pick::Chosen, _) => {
                let has_room_for = |address: &str| address.len() <= LONGEST_ADDRESS;
                let last = TextField::new(&context.preferences.settings.server, has_room_for);
                self.asking = Some((Question::Address, last));
                Next::Stay
            }
            _ => context.keys().leave_on(key),
        }
    }

    fn escape_goes_back(&self) -> bool {
        self.asking.is_none()
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let mut page = Page { heading: ui.say(text::ONLINE).into(), ..Page::default() };
        if let Some((question, field)) = &self.asking {
            let (label, about) = match (question, self.way()) {
                (Question::Address, _) => (text::ADDRESS, text::ADDRESS_ABOUT),
                (_, Way::Spectate) => (text::ROOM, text::ROOM_TO_WATCH_ABOUT),
                _ => (text::ROOM, text::ROOM_ABOUT),
            };
            let room = Page::room(frame.extent().columns) - width_of(ui.say(label)) - 4;
            let columns = match question {
                Question::Address => room,
                Question::Room { .. } => room.min(Name::MAX_COLUMNS as i32),
            };
            (page.rows, page.cursor) =
                (vec![Row::new(ui.say(label), field.shown(columns))], Some(0));
            (page.about, page.clicks) = (ui.say(about).into(), Clicks::None);
            page.hints = vec![
                Hint::new(Key::Enter, text::HINT_RESUME),
                Hint::new(Key::Escape, text::HINT_CANCEL),
            ];
        } else {
            let row = |&(_, name, about): &(_, _, _)| Row::new(ui.say(name), ui.say(about));
            (page.rows, page.cursor) =
                (self.ways.iter().map(row).collect(), Some(self.cursor.place));
            page.describes = true;
            page.hints = ui.keys.menu_hints(text::HINT_CHOOSE);
        }
        page.draw(frame, ui);
    }
}
