//! A room before its match: who is here, and what will be played.

use std::net::SocketAddr;

use crate::game::{MAX_SNAKES, builtin_mazes};
use crate::net::{Options, RoomView, Session};
use crate::term::{Frame, Key};
use crate::ui::Ui;
use crate::ui::controls::{Controls, Hint};
use crate::ui::menu::{Cursor, Pick, cycle};
use crate::ui::paint::{Clicks, Page, Row};
use crate::ui::text::{self, Text};

const OPTIONS: [Text; 5] =
    [text::SEATS, text::BOTS, text::RULE_WRAP, text::RULE_ITEMS, text::RULE_MAZE];

#[derive(Default)]
pub struct Lobby {
    cursor: Cursor,
}

fn may_choose(room: &RoomView) -> bool {
    room.name.is_some() && room.you == Some(0)
}

fn is_ready(room: &RoomView) -> bool {
    room.you.is_some_and(|you| room.players[usize::from(you)].ready)
}

impl Lobby {
    pub fn key(&mut self, key: Key, session: &mut Session, keys: Controls) {
        let Some(room) = session.room() else { return };
        match self.cursor.key(key, OPTIONS.len(), keys) {
            Pick::Chosen => session.set_ready(!is_ready(room)),
            Pick::Turned(by) if may_choose(room) => session.configure(self.turned(room, by)),
            _ => {}
        }
    }

    fn turned(&self, room: &RoomView, by: i32) -> Options {
        let mut options = room.options;
        match OPTIONS[self.cursor.place] {
            text::SEATS => {
                let fewest = room.players.len().max(2) as i32;
                options.seats =
                    (i32::from(options.seats) + by).clamp(fewest, MAX_SNAKES as i32) as u8;
            }
            text::BOTS => options.bots = !options.bots,
            text::RULE_WRAP => options.wrap = !options.wrap,
            text::RULE_ITEMS => options.items = !options.items,
            _ => {
                let place = options.maze.map_or(0, |maze| usize::from(maze) + 1);
                options.maze = (cycle(place, by, builtin_mazes().len() + 1) as u8).checked_sub(1);
            }
        }
        options
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        session: &Session,
        hosted_at: Option<SocketAddr>,
        ui: &Ui,
    ) {
        let Some(room) = session.room() else { return };
        let mut page = Page { least: (40, 0), clicks: Clicks::TurnChoices, ..Page::default() };
        if let Some(name) = &room.name {
            page.heading = ui.fill(text::ROOM_HEADING, &[name]);
            page.rows = option_rows(room, ui);
            page.rows.push(Row::default());
            page.cursor = may_choose(room).then_some(self.cursor.place);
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
        for (place, player) in (0..).zip(&room.players) {
            let state = match (player.connected, player.ready || room.name.is_none()) {
                (false, _) => format!("[?] {}", ui.say(text::AWAY)),
                (true, true) => format!("[x] {}", ui.say(text::READY)),
                (true, false) => format!("[ ] {}", ui.say(text::NOT_READY)),
            };
            let you = if room.you == Some(place) {
                format!(" ({})", ui.say(text::YOU))
            } else {
                String::new()
            };
            page.rows.push(Row::new(format!("{}{you}", player.name), state));
        }
        if room.spectators > 0 {
            page.rows.push(Row::new(ui.say(text::SPECTATORS), room.spectators.to_string()));
        }
        page.about = match hosted_at {
            Some(address) => ui.fill(text::HOSTED_AT, &[&address]),
            None if room.name.is_none() => ui.say(text::GATHERING).into(),
            None if room.players.len() < 2 && !room.options.bots => {
                ui.say(text::NEEDS_RIVAL).into()
            }
            None => ui.say(text::WAITING_FOR_READY).into(),
        };
        page.hints.extend(ui.keys.leave_hints());
        page.draw(frame, ui);
    }
}

fn option_rows(room: &RoomView, ui: &Ui) -> Vec<Row> {
    let Options { seats, bots, wrap, items, maze } = room.options;
    let maze = maze.and_then(|place| builtin_mazes().get(usize::from(place)));
    let switch = |on| ui.say(text::switch(on));
    let maze = maze.map_or(ui.say(text::NONE), |maze| text::maze_name(maze, ui.words));
    let values = [&seats.to_string(), switch(bots), switch(wrap), switch(items), maze];
    let row = |(label, value)| match may_choose(room) {
        true => Row::choice(ui.say(label), value),
        false => Row::new(ui.say(label), value),
    };
    OPTIONS.into_iter().zip(values).map(row).collect()
}
