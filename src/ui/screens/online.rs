//! An online match, from connecting to the last result.

use std::time::{Duration, Instant};

use super::ending;
use super::lobby::Lobby;
use crate::game::{Direction, Name, Seat};
use crate::net::{
    Client, Entry, Hosting, Predictor, Reason, RoomPhase, RoomView, Session, Status, Trouble,
};
use crate::store::Action;
use crate::term::{Frame, Key, Style};
use crate::ui::access::Permission;
use crate::ui::app::{Next, Screen};
use crate::ui::controls::{self, Hint};
use crate::ui::paint::{Page, Panel, Row, wrapped};
use crate::ui::roster::Roster;
use crate::ui::view::{Scene, Stage, View};
use crate::ui::{Context, Ui, text};

pub struct Online {
    client: Client,
    address: String,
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
    /// Started by `snake join`, so failing to get in is the command's failure.
    is_command: bool,
}

impl Online {
    pub fn new(address: &str, entry: Entry, hosting: Option<Hosting>, context: &Context) -> Self {
        let client =
            Client::new(address, Session::new(entry), context.network.clone(), context.now);
        let (address, lobby) = (address.to_owned(), Lobby::new(context));
        Self {
            client,
            address,
            hosting,
            lobby,
            roster: Roster::default(),
            view: View::default(),
            viewed: None,
            result_seen: None,
            leaving: None,
            is_command: false,
        }
    }

    pub fn for_command(address: &str, entry: Entry, context: &Context) -> Self {
        Self { is_command: true, ..Self::new(address, entry, None, context) }
    }

    /// Unless the lobby is showing.
    fn round(&self) -> Option<(&RoomView, &Predictor)> {
        let (room, round) = (self.client.session.room()?, self.client.session.predictor()?);
        let shows_result =
            room.standings.champion().is_some() && self.result_seen != Some(round.round());
        let matches = room.seats.len() == round.confirmed().snakes().len();
        (matches && (room.phase != RoomPhase::Lobby || shows_result)).then_some((room, round))
    }

    fn others_depend_on_us(&self) -> bool {
        let room = self.client.session.room().filter(|_| self.is_connected());
        let in_match = |room: &RoomView| room.phase != RoomPhase::Lobby && room.you.is_some();
        room.is_some_and(|room| {
            room.players.len() > 1 && (in_match(room) || self.hosting.is_some())
        })
    }

    fn key_in_room(&mut self, key: Key, context: &Context) {
        let showing = self.round().map(|(room, round)| (room.phase, round.round()));
        let session = &mut self.client.session;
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
        self.is_connected() && self.round().is_some_and(|(_, round)| round.steered_seat().is_some())
    }

    fn is_connected(&self) -> bool {
        *self.client.status() == Status::Connected
    }

    fn steer(&mut self, direction: Direction, context: &Context) {
        let before = self.client.session.predictor().map(|round| round.shown().clone());
        self.client.session.steer(direction, self.client.time(context.now));
        if let Some((before, round)) = before.zip(self.client.session.predictor()) {
            self.view.correct(&before, round.shown(), context);
        }
    }

    fn watch_round(&mut self, context: &mut Context) {
        let events = self.client.session.take_events();
        let Some(round) = self.client.session.predictor() else { return };
        if let Some(room) = self.client.session.room() {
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
    fn trouble(&self, ui: &Ui) -> Option<String> {
        match self.client.status() {
            Status::Connected => None,
            Status::Connecting => Some(ui.fill(text::CONNECTING, &[&self.address])),
            Status::Reconnecting { until } => {
                let seconds = until.saturating_duration_since(ui.now).as_secs() + 1;
                Some(ui.fill(text::RECONNECTING, &[&seconds]))
            }
            Status::Ended(Trouble::Unreachable(_) | Trouble::NoAnswer)
                if !ui.access.allows(Permission::ChooseServer) =>
            {
                Some(ui.say(text::MATCHES_DOWN).into())
            }
            Status::Ended(trouble) => Some(match self.departed_host() {
                Some(host) => ui.fill(text::HOST_LEFT, &[host]),
                None => text::trouble(trouble, &self.address, ui.words),
            }),
        }
    }

    /// Only a hosted server shuts down without warning, and its room has the host's name.
    fn departed_host(&self) -> Option<&Name> {
        let has_shut_down =
            *self.client.status() == Status::Ended(Trouble::Refused(Reason::ShuttingDown));
        self.client.session.room().filter(|room| has_shut_down && !room.closing)?.name.as_ref()
    }

    fn countdown(&self, ui: &Ui) -> Option<u32> {
        let ms = self.client.session.countdown(self.client.time(ui.now));
        let ms = ms.filter(|_| self.is_connected())?;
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
        let ping = self.client.session.round_trip().filter(|_| self.is_connected());
        stage.title = ping.map(|ms| ui.fill(text::PING, &[&ms])).unwrap_or_default();
        stage.tags.extend(
            seat.filter(|_| round.shown().steps() == 0)
                .map(|seat| (seat, ui.say(text::YOU).into())),
        );
        stage.message = self.trouble(ui).or_else(|| self.message(room, round, &names, ui));
        if board.outcome().is_some() {
            stage.panel = Some(ending::match_panel(board, &names, Some(room.standings), seat, ui));
        }
        if room.phase == RoomPhase::Lobby && self.is_connected() {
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
            Next::Stay if key == Key::Enter && matches!(self.client.status(), Status::Ended(_)) => {
                return Next::Back;
            }
            Next::Stay if !self.is_connected() => {}
            Next::Stay => self.key_in_room(key, context),
            next if self.others_depend_on_us() => self.leaving = Some(next),
            next => return next,
        }
        Next::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let own = self.client.deadline(context.now);
        self.round().map_or(own, |(_, round)| self.view.deadline(own, round.shown(), context))
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        let had_place = self.client.session.has_place();
        self.client.session.set_terminal_lag(context.forgiven_lag());
        self.client.poll(context.now);
        self.watch_round(context);
        if self.round().is_some() || !self.is_connected() {
            self.lobby.close_list();
        }
        match (self.client.status(), self.client.session.has_place()) {
            (Status::Ended(_), false) if self.is_command => {
                return self.trouble(&context.ui()).map_or(Next::Quit, Next::Fail);
            }
            (_, true)
                if !had_place
                    && self.hosting.is_none()
                    && context.access.allows(Permission::ChooseServer) =>
            {
                context.preferences.change(&mut context.notices, |settings| {
                    settings.server = self.address.clone()
                });
            }
            _ => {}
        }
        Next::Stay
    }

    fn takes_turns(&self, _: &Context) -> bool {
        self.can_steer()
    }

    fn close(&mut self, _: &mut Context) {
        self.client.leave();
        self.hosting = None;
    }

    fn escape_goes_back(&self) -> bool {
        self.leaving.is_none() && !self.others_depend_on_us() && !self.lobby.has_list_open()
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        if let Some((room, round)) = self.round() {
            self.draw_round(frame, room, round, ui);
        } else if let Some(words) = self.question(ui).or_else(|| self.trouble(ui)) {
            let rows = wrapped(&words, Page::room(frame.extent().columns.min(70)))
                .into_iter()
                .map(Row::plain)
                .collect();
            let hints = if self.leaving.is_some() {
                controls::confirm_hints()
            } else {
                ui.keys.leave_hints().into()
            };
            Page { heading: ui.say(text::ONLINE).into(), rows, hints, ..Page::default() }
                .draw(frame, ui);
        } else {
            let hosted_at = self.hosting.as_ref().map(|hosting| hosting.address);
            self.lobby.draw(frame, &self.client.session, hosted_at, ui);
        }
    }
}
