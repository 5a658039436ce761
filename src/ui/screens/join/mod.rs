//! Where to play: a game on the local network, a server that the player has used, or an address.

mod lookout;

use std::time::Instant;

use lookout::Lookout;

use super::room_question::RoomQuestion;
use super::text_field::TextField;
use super::{Entering, Next, Origin, Screen};
use crate::game::printable;
use crate::net::{Entry, GameKind, NearbyGame, Session, is_address, plain_address};
use crate::store::KnownServer;
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Text};
use crate::width::width_of;

/// This holds the longest host name, with its final dot and a port.
const LONGEST_ADDRESS: usize = 260;
const LISTED_SERVERS: usize = 6;
const WIDEST_LIST: i32 = 50;

/// What the player wants to do there.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    /// Whatever a hosted game plays, or a server's quick match.
    Play,
    Arena,
    Room,
    Spectate,
}

impl Wish {
    pub fn go_to(self, address: &str, context: &Context) -> Next {
        match self {
            Self::Room | Self::Spectate => RoomQuestion::open(address, self == Self::Spectate),
            _ => Entering::server(address, Origin::Menu, self.session(context), context),
        }
    }

    fn session(self, context: &Context) -> Session {
        let person = context.person();
        match self {
            Self::Arena => Session::for_arena(person),
            _ => Session::new(Entry { person, room: None, spectator: self == Self::Spectate }),
        }
    }

    fn suits(self, game: &NearbyGame) -> bool {
        match self {
            Self::Play => true,
            Self::Arena => game.kind == GameKind::Arena,
            Self::Room => false,
            Self::Spectate => game.kind == GameKind::Match,
        }
    }
}

#[derive(Clone, PartialEq)]
enum Place {
    Nearby(NearbyGame),
    Used(KnownServer),
    Typed,
}

pub struct Join {
    heading: Text,
    wish: Wish,
    lookout: Lookout,
    used: Vec<KnownServer>,
    field: TextField,
    /// The cursor stays with this as games come and go, so that Enter never knocks at a game that
    /// has just slipped under it. `None` while there is only the empty address box.
    chosen: Option<Place>,
}

impl Join {
    pub fn open(heading: Text, wish: Wish, context: &mut Context) -> Next {
        let mut join = Self {
            heading,
            wish,
            lookout: Lookout::new(context.now),
            used: Vec::new(),
            field: address_field(),
            chosen: None,
        };
        join.reveal(context);
        Next::open(join)
    }

    fn places(&self) -> Vec<Place> {
        let nearby = self.lookout.games().filter(|game| self.wish.suits(game));
        let used = self.used.iter().cloned().map(Place::Used);
        nearby.map(Place::Nearby).chain(used).chain([Place::Typed]).collect()
    }

    fn cursor(&self, places: &[Place]) -> Cursor {
        let index = places.iter().position(|place| self.chosen.as_ref() == Some(place));
        Cursor { index: index.unwrap_or(places.len() - 1) }
    }

    fn choose_first(&mut self) {
        if self.chosen.is_none() {
            self.chosen = self.places().into_iter().find(|place| *place != Place::Typed);
        }
    }

    fn go_to(&mut self, place: &Place, context: &Context) -> Next {
        let typed = self.field.text();
        let next = match place {
            Place::Nearby(game) => Entering::nearby(*game, self.wish.session(context), context),
            Place::Used(server) => self.wish.go_to(&printable(&server.address), context),
            Place::Typed if typed.trim().is_empty() => Next::Stay,
            Place::Typed if is_address(typed.trim()) => self.wish.go_to(typed.trim(), context),
            Place::Typed => Next::refuse(context.words().say(text::ADDRESS_ABOUT)),
        };
        if matches!(next, Next::Open(_)) {
            self.lookout.stop();
        }
        next
    }

    fn about(&self, place: &Place, is_only_place: bool, ui: &Ui) -> String {
        match place {
            Place::Nearby(_) => ui.say(text::NEARBY_ABOUT).into(),
            Place::Used(KnownServer { key: Some(key), .. }) => {
                ui.fill(text::KNOWN_KEY, &[&printable(key)])
            }
            Place::Used(_) => ui.say(text::USED_ABOUT).into(),
            Place::Typed if is_only_place && self.field.text().is_empty() => ui
                .say(if self.wish == Wish::Room { text::HOW_TO_SERVE } else { text::HOW_TO_HOST })
                .into(),
            Place::Typed => ui.say(text::ADDRESS_ABOUT).into(),
        }
    }
}

fn address_field() -> TextField {
    TextField::new("", |address| address.len() <= LONGEST_ADDRESS)
}

/// The last servers that were used, and the one that the settings name.
fn used_servers(context: &Context) -> Vec<KnownServer> {
    // A file that cannot be read is reported as soon as a key is needed from it.
    let mut used = context.storage.store.known_servers().unwrap_or_default();
    used.truncate(LISTED_SERVERS);
    let address = plain_address(&context.preferences.settings.server);
    if !address.is_empty() && used.iter().all(|server| server.address != address) {
        used.push(KnownServer { address, key: None });
    }
    used
}

impl Screen for Join {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let places = self.places();
        let mut cursor = self.cursor(&places);
        let is_for_list = matches!(key, Key::Up | Key::Down | Key::Tab | Key::Enter | Key::Escape);
        let is_no_command = matches!(key, Key::Char(_)) && context.keys().action(key).is_none();
        let pick = if is_no_command || (places[cursor.index] == Place::Typed && !is_for_list) {
            cursor.index = places.len() - 1;
            self.field.key(key, context);
            Pick::Moved
        } else {
            cursor.key(key, places.len(), context.keys())
        };
        match pick {
            Pick::Chosen => self.go_to(&places[cursor.index], context),
            Pick::Moved => {
                self.chosen = Some(places[cursor.index].clone());
                Next::Stay
            }
            Pick::Turned(_) | Pick::Other => Next::leave_on(key, context),
        }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.lookout.deadline()
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.lookout.look(context.now);
        self.choose_first();
        Next::Stay
    }

    fn reveal(&mut self, context: &mut Context) {
        self.used = used_servers(context);
        // An address that has led somewhere is now listed, and one that has not stays to be mended.
        if self.used.first().is_some_and(|last| last.address == plain_address(&self.field.text())) {
            self.field = address_field();
            self.chosen = None;
        }
        if self.wish != Wish::Room {
            self.lookout.start(context);
        }
        self.chosen.take_if(|place| *place != Place::Typed);
        self.choose_first();
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        // As with typing, the cursor goes to the address box.
        self.chosen = Some(Place::Typed);
        Some(&mut self.field)
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let places = self.places();
        let cursor = self.cursor(&places);
        let columns = Page::room(frame.extent().columns).min(WIDEST_LIST);
        let row = |place: &Place| match place {
            Place::Nearby(game) => {
                let kind = match game.kind {
                    GameKind::Match => text::NEARBY_MATCH,
                    GameKind::Arena => text::NEARBY_ARENA,
                };
                Row::plain(format!("{}   {}", game.code, ui.say(kind)))
            }
            Place::Used(server) => Row::plain(printable(&server.address)),
            Place::Typed => {
                let label = ui.say(text::ADDRESS);
                self.field.row(label, columns - width_of(label) - 4)
            }
        };
        let heading = ui.say(self.heading);
        let rows = places.iter().map(row).collect();
        let mut page = Page::menu(heading, rows, cursor, text::HINT_JOIN, ui);
        page.header = self.lookout.headline(ui);
        page.about = self.about(&places[cursor.index], places.len() == 1, ui);
        if places[cursor.index] == Place::Typed {
            page.hints = vec![
                Hint::new(Key::Enter, text::HINT_JOIN),
                Hint::new(Key::Escape, text::HINT_BACK),
            ];
        }
        page.draw(frame, ui);
    }
}
