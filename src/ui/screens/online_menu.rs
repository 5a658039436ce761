//! The ways into an online match.

use std::io;

use super::Online;
use crate::game::Name;
use crate::net::Entry;
use crate::term::{Frame, Key};
use crate::ui::Context;
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::text::{self, Text};
use crate::ui::text_field::TextField;

const ADDRESS_COLUMNS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Join,
    Room,
    Spectate,
    Host,
}

const WAYS: [(Way, Text, Text); 4] = [
    (Way::Join, text::JOIN, text::JOIN_ABOUT),
    (Way::Room, text::PRIVATE_ROOM, text::PRIVATE_ROOM_ABOUT),
    (Way::Spectate, text::SPECTATE, text::SPECTATE_ABOUT),
    (Way::Host, text::HOST, text::HOST_ABOUT),
];

/// The first three ways, which an arcade leads to its own server.
const ARCADE_WAYS: [(Way, Text, Text); 3] =
    [(Way::Join, text::QUICK_MATCH, text::QUICK_MATCH_ABOUT), WAYS[1], WAYS[2]];

fn ways(context: &Context) -> &'static [(Way, Text, Text)] {
    if context.store.is_arcade() { &ARCADE_WAYS } else { &WAYS }
}

enum Question {
    Address,
    Room { address: String },
}

#[derive(Default)]
pub struct OnlineMenu {
    cursor: Cursor,
    asking: Option<(Question, TextField)>,
}

impl OnlineMenu {
    fn way(&self) -> Way {
        WAYS[self.cursor.place].0
    }

    fn go_to(&mut self, address: String, context: &Context) -> Next {
        if self.way() == Way::Join {
            return self.enter(&address, None, context);
        }
        self.asking = Some((Question::Room { address }, TextField::new("", Name::MAX_COLUMNS)));
        Next::Stay
    }

    fn enter(&self, address: &str, room: Option<Name>, context: &Context) -> Next {
        let name = context.store.held_name().unwrap_or_else(|| context.name());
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
    let hosting = context.network.host(context.name())?;
    let entry = Entry { name: context.name(), room: None, spectator: false };
    Ok(Online::new(&hosting.own_address.to_string(), entry, Some(hosting), context))
}

impl Screen for OnlineMenu {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some((question, mut field)) = self.asking.take() {
            if key == Key::Enter {
                return self.answer(question, field, context);
            }
            field.key(key);
            self.asking = (key != Key::Escape).then_some((question, field));
            return Next::Stay;
        }
        match (self.cursor.key(key, ways(context).len(), context), self.way()) {
            (Pick::Chosen, Way::Host) => match host(context) {
                Ok(online) => Next::open(online),
                Err(error) => context.refuse(context.fill(text::CANNOT_HOST, &[&error])),
            },
            (Pick::Chosen, _) if context.store.is_arcade() => context
                .arcade_server()
                .map_or(Next::Stay, |server| self.go_to(server.into(), context)),
            (Pick::Chosen, _) => {
                let last = TextField::new(&context.settings.server, ADDRESS_COLUMNS);
                self.asking = Some((Question::Address, last));
                Next::Stay
            }
            _ => context.leave_on(key),
        }
    }

    fn escape_goes_back(&self) -> bool {
        self.asking.is_none()
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let mut page = Page { heading: context.say(text::ONLINE).into(), ..Page::default() };
        if let Some((question, field)) = &self.asking {
            let (label, about) = match (question, self.way()) {
                (Question::Address, _) => (text::ADDRESS, text::ADDRESS_ABOUT),
                (_, Way::Spectate) => (text::ROOM, text::ROOM_TO_WATCH_ABOUT),
                _ => (text::ROOM, text::ROOM_ABOUT),
            };
            (page.rows, page.cursor) = (vec![Row::new(context.say(label), field.shown())], Some(0));
            page.about = context.say(about).into();
            page.hints =
                vec![Hint::new("Enter", text::HINT_RESUME), Hint::new("Esc", text::HINT_CANCEL)];
        } else {
            let row =
                |&(_, name, about): &(_, _, _)| Row::new(context.say(name), context.say(about));
            (page.rows, page.cursor) =
                (ways(context).iter().map(row).collect(), Some(self.cursor.place));
            page.describes = true;
            page.hints = context.menu_hints(text::HINT_CHOOSE);
        }
        page.draw(frame, context);
    }
}
