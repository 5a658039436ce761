//! An online match, from connecting to the last result.

use std::io;
use std::time::{Duration, Instant};

use super::connection::{Connection, Origin, draw_message};
use super::ending;
use super::lobby::Lobby;
use crate::game::{Direction, Name, Seat};
use crate::net::{
    ConnectionError, Entry, Hosting, Predictor, Reason, RoomPhase, RoomView, Session, Status,
};
use crate::store::Action;
use crate::term::{Frame, Key, Style};
use crate::ui::app::{Next, Screen};
use crate::ui::controls::{self, Hint};
use crate::ui::paint::Panel;
use crate::ui::roster::Roster;
use crate::ui::view::{Scene, Stage, View};
use crate::ui::{Context, Ui, text};

pub struct Online {
    connection: Connection,
    hosting: Option<Hosting>,
    lobby: Lobby,
    roster: Roster,
    view: View,
    /// The round that `view` is of, and our seat in it.
    viewed: Option<(u16, Option<Seat>)>,
    /// The last round whose result the player has left for the lobby.
    result_seen: Option<u16>,
    /// What a yes to the question on screen will do.
    leaving: Option<Next>,
}

impl Online {
    pub fn new(address: &str, origin: Origin, entry: Entry, context: &Context) -> Self {
        let (session, network) = (Session::new(entry), context.network.clone());
        Self {
            connection: Connection::new(address, origin, session, network, context.now),
            hosting: None,
            lobby: Lobby::new(context),
            roster: Roster::default(),
            view: View::default(),
            viewed: None,
            result_seen: None,
            leaving: None,
        }
    }

    /// Runs a server on a thread of this process, and joins it.
    pub fn host(context: &Context) -> io::Result<Self> {
        let hosting = context.network.host(context.preferences.name())?;
        let entry = Entry { name: context.preferences.name(), room: None, spectator: false };
        let joined = Self::new(&hosting.own_address.to_string(), Origin::OwnServer, entry, context);
        Ok(Self { hosting: Some(hosting), ..joined })
    }

    fn session(&self) -> &Session {
        &self.connection.client.session
    }

    /// The round on screen, or `None` while the lobby is shown.
    fn round(&self) -> Option<(&RoomView, &Predictor)> {
        let (room, round) = (self.session().room()?, self.connection.client.session.predictor()?);
        let shows_result =
            room.standings.champion().is_some() && self.result_seen != Some(round.round());
        let matches = room.seats.len() == round.confirmed().snakes().len();
        (matches && (room.phase != RoomPhase::Lobby || shows_result)).then_some((room, round))
    }

    fn others_depend_on_us(&self) -> bool {
        let room = self.session().room().filter(|_| self.connection.is_up());
        let in_match = |room: &RoomView| room.phase != RoomPhase::Lobby && room.you.is_some();
        room.is_some_and(|room| {
            room.players.len() > 1 && (in_match(room) || self.hosting.is_some())
        })
    }

    fn key_in_room(&mut self, key: Key, context: &Context) {
        let showing = self.round().map(|(room, round)| (room.phase, round.round()));
        let session = &mut self.connection.client.session;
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
        let before = self.session().predictor().map(|round| round.shown().clone());
        self.connection.client.session.steer(direction, self.connection.client.time(context.now));
        if let Some((before, round)) = before.zip(self.connection.client.session.predictor()) {
            self.view.correct(&before, round.shown(), context);
        }
    }

    fn watch_round(&mut self, context: &mut Context) {
        let events = self.connection.client.session.take_events();
        let Some(round) = self.connection.client.session.predictor() else { return };
        if let Some(room) = self.connection.client.session.room() {
            self.roster.follow(round.round(), &room.seats, context.now);
        }
        let (seat, shown) = (round.seat(), round.shown());
        if self.viewed != Some((round.round(), seat)) {
            self.viewed = Some((round.round(), seat));
            self.view = View::new(seat.map_or(0..0, |seat| seat..seat + 1), shown, context.now);
        }
        events.iter().for_each(|events| self.view.observe(events, round.confirmed(), context));
        self.view.follow(shown, Duration::from_millis(shown.step_ms().into()), context.now);
    }

    fn question(&self, ui: &Ui) -> Option<String> {
        let text = if self.hosting.is_some() { text::CONFIRM_CLOSE } else { text::CONFIRM_QUIT };
        self.leaving.as_ref().map(|_| ui.say(text).into())
    }

    /// What is wrong with the connection, if anything.
    fn connection_error(&self, ui: &Ui) -> Option<String> {
        let host_left = self.departed_host().map(|host| ui.fill(text::HOST_LEFT, &[host]));
        host_left.or_else(|| self.connection.connection_error(ui))
    }

    /// Only a hosted server shuts down without warning, and its room has the host's name.
    fn departed_host(&self) -> Option<&Name> {
        let has_shut_down = *self.connection.client.status()
            == Status::Ended(ConnectionError::Refused(Reason::ShuttingDown));
        self.session().room().filter(|room| has_shut_down && !room.closing)?.name.as_ref()
    }

    fn countdown(&self, ui: &Ui) -> Option<u32> {
        let ms = self.connection.client.session.countdown(self.connection.client.time(ui.now));
        let ms = ms.filter(|_| self.connection.is_up())?;
        Some(((ms + 999) / 1_000).min(3) as u32)
    }

    fn message(
        &self,
        room: &RoomView,
        round: &Predictor,
        names: &[Name],
        ui: &Ui,
    ) -> Option<String> {
        let crash = round.seat().and_then(|seat| round.confirmed().snakes()[seat].crash);
        let say = |text| Some(ui.say(text).to_owned());
        let news = self.roster.news(room.standings.champion().is_some(), ui.words, ui.now);
        match (self.countdown(ui), crash) {
            _ if room.closing => say(text::SERVER_CLOSING),
            (None, _) if news.is_some() => news,
            _ if room.phase == RoomPhase::Skipping => say(text::ONLY_BOTS_LEFT),
            _ if room.phase == RoomPhase::Lobby => None,
            _ if room.phase == RoomPhase::BetweenRounds && room.standings.champion().is_some() => {
                say(text::REMATCH_SOON)
            }
            _ if room.phase == RoomPhase::BetweenRounds => say(text::NEXT_ROUND_SOON),
            (Some(count), _) => Some(ui.fill(text::COUNTDOWN, &[&count])),
            (_, Some(crash)) => Some(ui.fill(text::OUT, &[&ending::cause(crash.cause, names, ui)])),
            _ if room.you.is_none() => say(text::SPECTATING),
            _ if round.seat().is_none() => say(text::IN_NEXT_ROUND),
            _ => None,
        }
    }

    fn draw_round(&self, frame: &mut Frame, room: &RoomView, round: &Predictor, ui: &Ui) {
        let names = self.roster.names(ui.words);
        let (board, seat) = (round.confirmed(), round.seat());
        let mut stage = Stage::new(Scene { own: seat, ..Scene::of(round.shown()) }, &names);
        stage.standings = Some(room.standings);
        let number = u32::from(room.standings.rounds_played) + u32::from(board.outcome().is_none());
        stage.set_scores(board, seat, ui.fill(text::ROUND, &[&number]), ui);
        stage.title = self.connection.ping(ui).unwrap_or_default();
        stage.tags.extend(
            seat.filter(|_| round.shown().steps() == 0)
                .map(|seat| (seat, ui.say(text::YOU).into())),
        );
        stage.message = self.connection_error(ui).or_else(|| self.message(room, round, &names, ui));
        if board.outcome().is_some() {
            stage.panel = Some(ending::match_panel(board, &names, Some(room.standings), seat, ui));
        }
        if room.phase == RoomPhase::Lobby && self.connection.is_up() {
            stage.hints.extend(room.you.map(|_| Hint::new(Key::Enter, text::HINT_REMATCH)));
            stage.hints.push(Hint::new(Key::Tab, text::HINT_LOBBY));
        } else if self.can_steer() {
            stage.hints.push(ui.keys.steering_hint());
        }
        stage.hints.extend(ui.keys.leave_hints());
        if let Some(question) = self.question(ui) {
            stage.panel = Some(Panel::default().line(question, Style::BOLD));
            stage.hints = controls::confirm_hints();
        }
        stage.lag = ui.lag;
        stage.countdown = self.countdown(ui);
        stage.running = room.phase == RoomPhase::Playing;
        self.view.draw(stage, frame, ui);
    }
}

impl Screen for Online {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some(next) = self.leaving.take() {
            return if controls::is_yes(key) { next } else { Next::Stay };
        }
        match context.keys().leave_on(key) {
            Next::Back if self.lobby.has_list_open() => self.lobby.close_list(),
            Next::Stay if key == Key::Enter && self.connection.has_ended() => {
                return Next::Back;
            }
            Next::Stay if !self.connection.is_up() => {}
            Next::Stay => self.key_in_room(key, context),
            next if self.others_depend_on_us() => self.leaving = Some(next),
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
        self.connection.next(|| self.connection_error(&context.ui()))
    }

    fn takes_turns(&self, _: &Context) -> bool {
        self.can_steer()
    }

    fn close(&mut self, _: &mut Context) {
        self.connection.client.leave();
        self.hosting = None;
    }

    fn escape_goes_back(&self) -> bool {
        self.leaving.is_none() && !self.others_depend_on_us() && !self.lobby.has_list_open()
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        if let Some((room, round)) = self.round() {
            self.draw_round(frame, room, round, ui);
        } else if let Some(words) = self.question(ui).or_else(|| self.connection_error(ui)) {
            let hints = if self.leaving.is_some() {
                controls::confirm_hints()
            } else {
                ui.keys.leave_hints().into()
            };
            draw_message(frame, &words, hints, ui);
        } else {
            let hosted_at = self.hosting.as_ref().map(|hosting| hosting.address);
            self.lobby.draw(frame, self.session(), hosted_at, ui);
        }
    }
}
