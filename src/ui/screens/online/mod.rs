//! An online match, from its lobby to the last result. `contents` says what a round shows.

mod contents;
mod lobby;
mod room_choices;
mod roster;

use std::time::{Duration, Instant};

use lobby::Lobby;
use roster::Roster;

use super::help::Topic;
use super::live_help::LiveHelp;
use super::{Next, Screen};
use crate::game::{Direction, Seat};
use crate::net::{Predictor, RoomPhase, RoomView, Session};
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::input::Question;
use crate::ui::screens::connection::{Connection, message_page};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::ui::view::View;

pub struct Online {
    connection: Connection,
    lobby: Lobby,
    roster: Roster,
    help: LiveHelp,
    view: View,
    /// The round that `view` is of, and our seat in it.
    viewed: Option<(u16, Option<Seat>)>,
    /// The last round whose result the player has left for the lobby.
    result_seen: Option<u16>,
}

impl Online {
    pub fn new(connection: Connection, context: &mut Context) -> Self {
        let mut online = Self {
            connection,
            lobby: Lobby::new(context),
            roster: Roster::default(),
            help: LiveHelp::default(),
            view: View::default(),
            viewed: None,
            result_seen: None,
        };
        online.watch_round(context);
        online
    }

    fn session(&self) -> &Session {
        self.connection.session()
    }

    /// The round on screen, or `None` while the lobby is shown.
    fn round(&self) -> Option<(&RoomView, &Predictor)> {
        let room = self.session().room()?;
        let round = self.connection.session().predictor()?;
        let shows_result =
            room.standings.champion().is_some() && self.result_seen != Some(round.round());
        let matches = room.seats.len() == round.confirmed().snakes().len();
        (matches && (room.phase != RoomPhase::Lobby || shows_result)).then_some((room, round))
    }

    fn key_in_room(&mut self, key: Key, context: &Context) {
        let showing = self.round().map(|(room, round)| (room.phase, round.round()));
        let session = self.connection.session_mut();
        match (showing, context.keys().direction(key)) {
            (None, _) => self.lobby.key(key, session, context),
            // A match has ended, and its result is still up.
            (Some((RoomPhase::Lobby, round)), _) => {
                let rematch =
                    key == Key::Enter || context.keys().action(key) == Some(Action::Restart);
                if rematch {
                    session.set_ready(true);
                }
                self.result_seen = (rematch || key == Key::Tab).then_some(round);
            }
            (_, Some(direction)) => self.steer(direction, context),
            (_, None) => {}
        }
    }

    fn can_steer(&self) -> bool {
        self.connection.is_up()
            && self.round().is_some_and(|(_, round)| round.steered_seat().is_some())
    }

    fn steer(&mut self, direction: Direction, context: &Context) {
        if let Some((before, after)) = self.connection.steer(direction, context.now) {
            self.view.correct(&before, after, context);
        }
    }

    fn watch_round(&mut self, context: &mut Context) {
        let events = self.connection.session_mut().take_events();
        let Some(round) = self.connection.session().predictor() else { return };
        if let Some(room) = self.connection.session().room() {
            self.roster.follow(round.round(), &room.seats, context.now);
        }
        let seat = round.seat();
        let shown = round.shown();
        if self.viewed != Some((round.round(), seat)) {
            self.viewed = Some((round.round(), seat));
            self.view = View::new(Vec::from_iter(seat), shown, context.now);
            // A round must not begin behind the help.
            self.help.close();
        }
        events.iter().for_each(|events| self.view.observe(events, round.confirmed(), context));
        self.view.follow(shown, Duration::from_millis(shown.step_ms().into()), context);
    }
}

impl Screen for Online {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if self.connection.host_key(key, context) {
            return Next::Stay;
        }
        if let Some(next) = self.help.key(key, self.can_steer(), context) {
            return next;
        }
        if context.keys().action(key) == Some(Action::Help) && self.connection.is_up() {
            let board = self.connection.session().predictor().map(Predictor::confirmed);
            self.help.open(&Topic::ONLINE_MATCH, board);
            return Next::Stay;
        }
        match Next::leave_on(key, context) {
            Next::Back if self.lobby.has_list_open() => self.lobby.close_list(),
            Next::Stay if key == Key::Enter && self.connection.has_ended() => {
                return Next::Back;
            }
            Next::Stay if !self.connection.is_up() => {}
            Next::Stay => self.key_in_room(key, context),
            next => return next,
        }
        Next::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let own = self.connection.client.deadline(context.now);
        self.round().map_or(own, |(_, round)| self.view.deadline(own, round.shown(), context))
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.connection.poll(context.now, context);
        self.watch_round(context);
        if self.round().is_some() || !self.connection.is_up() {
            self.lobby.close_list();
        }
        self.help.follow(self.can_steer());
        if !self.connection.is_up() {
            self.help.close();
        }
        Next::Stay
    }

    fn takes_turns(&self, _: &Context) -> bool {
        self.can_steer()
    }

    fn question_before_closing(&self, _: &Context) -> Option<Question> {
        if self.connection.has_ended() {
            return None;
        }
        let room = self.session().room()?;
        let is_in_match = room.phase != RoomPhase::Lobby && room.you.is_some();
        let own = is_in_match.then(|| Question::before_leaving(text::CONFIRM_QUIT));
        self.connection.question_for_host().or(own)
    }

    fn close(&mut self, _: &mut Context) {
        self.connection.close();
    }

    fn escape_goes_back(&self) -> bool {
        !self.help.is_open() && !self.lobby.has_list_open() && !self.connection.takes_escape()
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let prompt = self.connection.prompt(ui);
        let ui = &Ui { prompt: prompt.as_ref(), ..*ui };
        if self.help.is_open() {
            self.help.draw(frame, ui);
        } else if let Some((room, round)) = self.round() {
            self.draw_round(frame, room, round, ui);
        } else if let Some(message) = self.connection.connection_error(ui) {
            message_page(&[message], frame, ui).draw(frame, ui);
        } else {
            self.lobby.draw(frame, &self.connection, ui);
        }
    }
}
