//! The arena, on a server or offline: what keys and time do. `contents` says what is shown.

mod contents;
mod death;
mod news;

use std::rc::Rc;
use std::time::{Duration, Instant};

use death::{DeathReport, save_life};

use super::connection::Connection;
use super::help::{Help, Topic};
use super::live_help::LiveHelp;
use super::{Next, Screen, ending};
use crate::bot::Rival;
use crate::game::{ARENA_SEATS, Direction, Mode, Name, Seat, told_apart};
use crate::net::{LocalNetwork, Predictor, Session, Trust};
use crate::play::{Life, OwnServer, Pause};
use crate::store::{Action, SnakeColor};
use crate::term::{Frame, Key};
use crate::ui::input::Question;
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Words};
use crate::ui::view::{Occupants, View, Weight};

const OFFLINE_TABLE: &str = "arena";
const ONLINE_TABLE: &str = "arena online";
/// For this long after a death, Space is ignored, since it may still have been meant as a dash.
const KEYS_IN_FLIGHT: Duration = Duration::from_millis(400);
/// Offline, the bots play on for this long after the player's death, and then the program sleeps.
const RUN_ON_AFTER_DEATH: Duration = Duration::from_secs(10);
/// Passing a best length below this is not announced.
const LEAST_RECORD: u32 = 12;

pub struct Arena {
    connection: Connection,
    own_server: Option<OwnServer>,
    pause: Option<Pause>,
    phase: Phase,
    occupants: Occupants,
    help: LiveHelp,
    view: View,
    /// The top length of this arena's table.
    best: u32,
}

enum Phase {
    /// The server has yet to find the player an entrance.
    Arriving,
    Alive(Life),
    Dead {
        report: Box<DeathReport>,
        since: Instant,
    },
}

impl Arena {
    pub fn open_offline(context: &mut Context) -> Next {
        let network = LocalNetwork::new(context.system.random().into());
        let own_server = OwnServer::new(network.clone(), context.now);
        let session = Session::for_arena(context.person()).without_margin();
        let connection = Connection::new("", Trust::AnyKey, session, Rc::new(network), context.now);
        let mut arena = Self::new(connection, Some(own_server), context);
        // The first poll shakes hands, and the second enters.
        arena.poll(context);
        arena.poll(context);
        Next::open(arena)
    }

    pub fn online(connection: Connection, context: &mut Context) -> Self {
        let mut arena = Self::new(connection, None, context);
        arena.poll(context);
        arena
    }

    fn new(connection: Connection, own_server: Option<OwnServer>, context: &mut Context) -> Self {
        context.storage.check(&mut context.notices);
        let mut arena = Self {
            connection,
            own_server,
            pause: None,
            phase: Phase::Arriving,
            occupants: Occupants::default(),
            help: LiveHelp::default(),
            view: View::default(),
            best: 0,
        };
        arena.best = context.scores(&[arena.table().into()]).best(arena.table());
        arena
    }

    fn table(&self) -> &'static str {
        if self.own_server.is_some() { OFFLINE_TABLE } else { ONLINE_TABLE }
    }

    fn predictor(&self) -> Option<&Predictor> {
        self.connection.session().predictor()
    }

    /// The time on the client's clock, which offline can be stopped.
    fn now(&self, context: &Context) -> Instant {
        self.own_server.as_ref().map_or(context.now, OwnServer::now)
    }

    fn is_stopped(&self, now: Instant) -> bool {
        let rests =
            matches!(self.phase, Phase::Dead { since, .. } if now >= since + RUN_ON_AFTER_DEATH);
        // A pause waits for the first board, or there would be nothing to show.
        let is_paused = self.pause.is_some() && self.predictor().is_some();
        self.own_server.is_some() && (is_paused || rests)
    }

    fn poll(&mut self, context: &mut Context) {
        let is_stopped = self.is_stopped(context.now);
        self.own_server.iter_mut().for_each(|server| server.run_to(context.now, is_stopped));
        self.connection.poll(self.now(context), context);
        let events = self.connection.session_mut().take_events();
        let session = self.connection.session();
        let Some((round, own)) = session.predictor().and_then(|it| Some((it, it.seat()?))) else {
            return;
        };
        let board = round.confirmed();
        if !self.view.is_player(own) {
            self.view = View::new(vec![own], board, context.now);
        }
        let words = context.words();
        let before = std::mem::replace(&mut self.occupants, occupants(session, own, words));
        news::tell_arrival(&mut self.view, &before, &self.occupants, board, words);
        for events in &events {
            self.view.observe(events, board, context);
            news::tell_kills(&mut self.view, events, &self.occupants, board, words);
        }
        self.view.follow(board, Duration::from_millis(board.step_ms().into()), context);
        self.follow_life(context);
    }

    fn follow_life(&mut self, context: &mut Context) {
        let Some(round) = self.connection.session().predictor() else { return };
        let board = round.confirmed();
        let own = self.occupants.own;
        let words = context.words();
        let phase = std::mem::replace(&mut self.phase, Phase::Arriving);
        self.phase = match (phase, board.snakes()[own].crash) {
            (Phase::Alive(mut life), None) => {
                let longest_before = life.longest;
                life.follow(board, own);
                if (longest_before.max(LEAST_RECORD)..life.longest).contains(&self.best) {
                    self.view.show_new_best(words.say(text::LONGEST_YET), board, context);
                }
                let leads = self.view.rank().is_some_and(|(rank, _)| rank == 1);
                if leads && !life.has_led {
                    life.has_led = true;
                    self.view.announce(words.say(text::TAKES_LEAD).into(), Weight::Player, board);
                }
                Phase::Alive(life)
            }
            (Phase::Alive(mut life), Some(crash)) => {
                life.follow(board, own);
                self.view.forget_news();
                let best = self.best;
                self.best = best.max(life.longest);
                let cause = ending::cause(crash.cause, &self.occupants.names, &context.ui());
                let report =
                    Box::new(DeathReport::new(life, cause, best, board, self.table(), context));
                Phase::Dead { report, since: context.now }
            }
            (_, None) => {
                self.view.forget_news();
                Phase::Alive(Life::begin(board))
            }
            (phase, Some(_)) => phase,
        };
    }

    fn steer(&mut self, direction: Direction, context: &Context) {
        if let Some((before, after)) = self.connection.steer(direction, self.now(context)) {
            self.view.correct(&before, after, context);
        }
    }

    fn pause(&mut self) {
        if self.can_pause() {
            self.pause = Some(Pause::UntilKey);
            self.view.stop();
        }
    }

    /// A pause is possible only offline, and only while the player is alive.
    fn can_pause(&self) -> bool {
        let is_paused = self.pause == Some(Pause::UntilKey);
        self.own_server.is_some() && !matches!(self.phase, Phase::Dead { .. }) && !is_paused
    }
}

fn occupants(session: &Session, own: Seat, words: Words) -> Occupants {
    let name = |seat: Seat| match session.person(seat) {
        Some(person) => person.name.clone(),
        None => {
            let rival = words.say(text::rival(Rival::of_arena_seat(seat)).name);
            Name::from(format!("{rival} {}", seat.index() / Rival::ALL.len() + 1))
        }
    };
    let color = |seat| session.person(seat).map(|person| SnakeColor::at(person.color));
    let people = Vec::from_iter(Seat::all(ARENA_SEATS).map(color));
    let names =
        told_apart(Seat::all(ARENA_SEATS).map(name).collect(), |seat| people[seat].is_none());
    Occupants { own, names, people }
}

impl Screen for Arena {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        // Catch up first, because a key is stamped with the time and a pause must not count as
        // played.
        self.poll(context);
        if self.connection.host_key(key, context) {
            return Next::Stay;
        }
        if let Some(next) = self.help.key(key, self.takes_turns(context), context) {
            return next;
        }
        let action = context.keys().action(key);
        let is_go = key == Key::Enter || (key == Key::Char(' ') && action == Some(Action::Pause));
        let time = self.connection.client.time(self.now(context));
        match (self.pause, &self.phase, action) {
            _ if self.connection.has_ended() && key == Key::Enter => return Next::Back,
            (_, _, Some(Action::Help)) if self.own_server.is_some() => {
                self.pause();
                return Help::about(&Topic::ARENA);
            }
            (_, _, Some(Action::Help)) => self.help.open(&Topic::ONLINE_ARENA, None),
            _ if key == Key::Escape && self.can_pause() => self.pause(),
            (Some(Pause::UntilKey), ..) if is_go || action == Some(Action::Pause) => {
                if View::fits(&Mode::Arena.rules(), context) {
                    self.pause = Some(Pause::before_resuming(context.now));
                }
            }
            (_, &Phase::Dead { since, .. }, _) if is_go || action == Some(Action::Restart) => {
                if context.now >= since + KEYS_IN_FLIGHT && self.connection.is_up() {
                    self.connection.session_mut().respawn();
                    self.phase = Phase::Arriving;
                }
            }
            // The first request may have been lost with the link.
            (None, Phase::Arriving, _) if is_go => self.connection.session_mut().respawn(),
            (None, ..) if is_go => self.connection.session_mut().dash(time),
            (None | Some(Pause::Countdown { .. }), _, Some(Action::Steer(_, direction))) => {
                self.steer(direction, context);
            }
            (_, _, Some(Action::Pause)) if !is_go => self.pause(),
            _ => return Next::leave_on(key, context),
        }
        Next::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let own = match &self.own_server {
            _ if self.is_stopped(context.now) => self.pause.and_then(Pause::deadline),
            Some(server) => server.deadline(&self.connection.client),
            None => self.connection.client.deadline(context.now),
        };
        self.predictor().map_or(own, |round| self.view.deadline(own, round.shown(), context))
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.poll(context);
        self.pause = self.pause.and_then(|pause| pause.at(context.now));
        self.help.follow(self.takes_turns(context));
        if !self.connection.is_up() {
            self.help.close();
        }
        if !View::fits(&Mode::Arena.rules(), context) {
            self.pause();
        }
        Next::Stay
    }

    fn takes_turns(&self, _: &Context) -> bool {
        self.connection.is_up() && self.pause.is_none() && matches!(self.phase, Phase::Alive(_))
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.pause();
    }

    fn lose_focus(&mut self, _: &mut Context) {
        self.pause();
    }

    fn question_before_closing(&self, _: &Context) -> Option<Question> {
        if self.connection.has_ended() {
            return None;
        }
        let is_alive = matches!(self.phase, Phase::Alive(_));
        let own = is_alive.then(|| Question::before_leaving(text::CONFIRM_LEAVE_ARENA));
        self.connection.question_for_host().or(own)
    }

    fn close(&mut self, context: &mut Context) {
        self.connection.close();
        if let Phase::Alive(life) = &self.phase {
            save_life(life, self.table(), context);
        }
    }

    fn escape_goes_back(&self) -> bool {
        !self.help.is_open() && !self.can_pause() && !self.connection.takes_escape()
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let prompt = self.connection.prompt(ui);
        let ui = &Ui { prompt: prompt.as_ref(), ..*ui };
        if self.help.is_open() { self.help.draw(frame, ui) } else { self.draw_arena(frame, ui) }
    }
}
