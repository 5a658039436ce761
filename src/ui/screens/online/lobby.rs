//! A room before its match: who is here, and what will be played.

use super::room_choices::{Line, RoomChoices};
use crate::game::{Board, Seat, Twist};
use crate::net::{RoomView, Session};
use crate::store::Action;
use crate::store::SnakeColor;
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::input::{Cursor, Hint, Pick};
use crate::ui::paint::{Clicks, Page, Row};
use crate::ui::screens::connection::Connection;
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::fitted;

/// The widest word for a colour.
const COLOR_COLUMNS: i32 = 6;

pub struct Lobby {
    cursor: Cursor,
    /// This is set while the list of twists is open.
    twist_cursor: Option<Cursor>,
    choices: RoomChoices,
}

fn may_choose(room: &RoomView) -> bool {
    room.name.is_some() && room.you == Some(0)
}

fn is_ready(room: &RoomView) -> bool {
    room.you.is_some_and(|you| room.players[usize::from(you)].ready)
}

fn comes_with_maze(twist: Twist, room: &RoomView) -> bool {
    room.choices.maze.as_ref().is_some_and(|maze| maze.twists.has(twist))
}

impl Lobby {
    pub fn new(context: &Context) -> Self {
        Self { cursor: Cursor::default(), twist_cursor: None, choices: RoomChoices::new(context) }
    }

    /// Whether Escape closes a list, and does not leave the room.
    pub fn has_list_open(&self) -> bool {
        self.twist_cursor.is_some()
    }

    pub fn close_list(&mut self) {
        self.twist_cursor = None;
    }

    pub fn key(&mut self, key: Key, session: &mut Session, context: &Context) {
        let Some(room) = session.room() else { return };
        if let Some(cursor) = &mut self.twist_cursor {
            let pick = cursor.key(key, Twist::ALL.len(), context.keys());
            let twist = Twist::ALL[cursor.index];
            let is_open = room.twists_on_offer.has(twist) && !comes_with_maze(twist, room);
            if matches!(pick, Pick::Chosen | Pick::Turned(_)) && is_open {
                let mut choices = room.choices.clone();
                choices.twists.toggle(twist);
                session.choose(choices);
            }
            return;
        }
        let pick = self.cursor.key(key, Line::ALL.len(), context.keys());
        match (pick, Line::ALL[self.cursor.index]) {
            (Pick::Chosen, _) => session.set_ready(!is_ready(room)),
            _ if !may_choose(room) => {}
            (Pick::Turned(_), Line::Twists) => self.twist_cursor = Some(Cursor::default()),
            (Pick::Turned(by), line) => session.choose(self.choices.turned(line, by, room)),
            _ => {}
        }
    }

    pub fn draw(&self, frame: &mut Frame, connection: &Connection, ui: &Ui) {
        let session = connection.session();
        let Some(room) = session.room() else { return };
        if let Some(cursor) = self.twist_cursor {
            twists_page(room, cursor, ui).draw(frame, ui);
            return;
        }
        let mut page = Page {
            least: Extent { columns: 40, rows: 0 },
            clicks: Clicks::TurnChoices,
            ..Page::default()
        };
        if let Some(name) = &room.name {
            let row = |line: Line| match may_choose(room) {
                true => Row::choice(ui.say(line.label()), &line.value(&room.choices, ui)),
                false => Row::new(ui.say(line.label()), line.value(&room.choices, ui)),
            };
            page.heading = match connection.code() {
                Some(code) => ui.fill(text::GAME_CODE, &[&code]),
                None => ui.fill(text::ROOM_HEADING, &[name]),
            };
            page.rows = Line::ALL.map(row).into();
            page.rows.push(Row::default());
            page.cursor = may_choose(room).then_some(self.cursor.index);
            page.hints.extend(room.you.map(|_| {
                Hint::new(Key::Enter, if is_ready(room) { text::NOT_READY } else { text::READY })
            }));
            page.hints.extend(page.cursor.map(|_| ui.keys.sideways_hint(text::HINT_CHANGE)));
        } else {
            page.heading = ui.say(text::QUICK_MATCH).into();
        }
        if let Some(ping) = session.round_trip() {
            page.heading += &format!("  ({})", ui.fill(text::PING, &[&ping]));
        }
        page.rows.extend(people_rows(room, ui));
        let line = page.cursor.map(|index| Line::ALL[index]);
        page.about = match (unplayable(room, ui), connection.join_line()) {
            (Some(why), _) => why,
            _ if line.is_some_and(|line| line.is_set_by_maze(&room.choices)) => {
                ui.say(text::SET_BY_MAZE).into()
            }
            _ if line == Some(Line::ClosingWalls) => ui.say(text::CLOSING_WALLS_ABOUT).into(),
            _ if line == Some(Line::Maze) && self.choices.lacks_large_mazes => {
                ui.say(text::MAZES_TOO_LARGE).into()
            }
            (_, Some(command)) => ui.fill(text::HOSTED_AT, &[&command]),
            _ if room.name.is_none() => ui.say(text::GATHERING).into(),
            _ if room.players.len() < 2 && room.choices.bots.is_none() => {
                ui.say(text::NEEDS_RIVAL).into()
            }
            _ => ui.say(text::WAITING_FOR_READY).into(),
        };
        page.hints.extend(connection.remove_hint(ui));
        page.hints.push(ui.keys.hint(Action::Help, text::HINT_HELP));
        page.hints.extend(ui.keys.leave_hints());
        page.draw(frame, ui);
    }
}

/// Why the server will not start a round with these choices.
fn unplayable(room: &RoomView, ui: &Ui) -> Option<String> {
    let mut choices = room.choices.clone();
    if choices.bots.is_none() {
        choices.seats = room.players.len().max(2) as u8;
    }
    let error = Board::new(&choices.rules()?, 0).err()?;
    Some(text::rules_error(&error, ui.words))
}

fn people_rows(room: &RoomView, ui: &Ui) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, player) in (0..).zip(&room.players) {
        let state = match (player.connected, player.ready || room.name.is_none()) {
            (false, _) => format!("[?] {}", ui.say(text::AWAY)),
            (true, true) => format!("[x] {}", ui.say(text::READY)),
            (true, false) => format!("[ ] {}", ui.say(text::NOT_READY)),
        };
        let you = (room.you == Some(index)).then(|| format!(" ({})", ui.say(text::YOU)));
        let color = SnakeColor::at(player.person.color);
        let badge = ui.look.with_people(&[Some(color)]).badge(Seat::FIRST);
        let color = format!(" {} ", fitted(ui.say(text::snake_color(color)), COLOR_COLUMNS));
        let spans = vec![(color, badge), (format!(" {state}"), Style::PLAIN)];
        rows.push(Row::styled(format!("{}{}", player.person.name, you.unwrap_or_default()), spans));
    }
    if room.spectators > 0 {
        rows.push(Row::new(ui.say(text::SPECTATORS), room.spectators.to_string()));
    }
    rows
}

fn twists_page(room: &RoomView, cursor: Cursor, ui: &Ui) -> Page {
    let row = |twist: Twist| {
        Row::tick(ui.say(twist.definition().name), room.choices.all_twists().has(twist))
    };
    let twist = Twist::ALL[cursor.index];
    let about = match room.twists_on_offer.has(twist) {
        true if comes_with_maze(twist, room) => text::SET_BY_MAZE,
        true => twist.definition().about,
        false => text::TWIST_NOT_ON_OFFER,
    };
    Page {
        heading: ui.say(text::TWISTS).into(),
        rows: Twist::ALL.map(row).into(),
        cursor: Some(cursor.index),
        least: Extent { columns: 40, rows: 0 },
        about: ui.say(about).into(),
        hints: vec![
            Hint::new(Key::Enter, text::HINT_CHANGE),
            Hint::new(Key::Escape, text::HINT_LOBBY),
        ],
        ..Page::default()
    }
}
