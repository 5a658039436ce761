//! The client's side of the protocol, without its socket.

use std::time::Duration;

use super::clock::Clock;
use super::frames::{self, Deframer, LARGEST_TO_CLIENT};
use super::predictor::Predictor;
use super::protocol::{
    Entry, Greeting, MAGIC, Options, RoomView, ToClient, ToServer, Token, VERSION,
};
use super::{Millis, Reason};
use crate::game::{Direction, Events};

const PING_GAP: Millis = 1_000;
/// Until the clock has settled.
const FIRST_PING_GAP: Millis = 200;
/// The server answers each ping, so a longer silence is a dead link.
const SILENCE: Millis = 4_000;
/// A key held down in the lobby must not look like a flood.
const LOBBY_GAP: Millis = 100;

pub struct Session {
    entry: Entry,
    token: Option<Token>,
    deframer: Deframer,
    outgoing: Vec<u8>,
    frames_received: u32,
    clock: Clock,
    /// The round trip between this program and the player's terminal.
    terminal_lag: Millis,
    next_ping: Millis,
    last_heard: Millis,
    round_trip: Option<Millis>,
    room: Option<RoomView>,
    predictor: Option<Predictor>,
    /// The board has parted from the server's, and each ping asks for a snapshot.
    diverged: bool,
    unsent_options: Option<Options>,
    unsent_ready: Option<bool>,
    next_lobby_message: Millis,
}

impl Session {
    pub fn new(entry: Entry) -> Self {
        Self {
            entry,
            token: None,
            deframer: Deframer::new(LARGEST_TO_CLIENT),
            outgoing: Vec::new(),
            frames_received: 0,
            clock: Clock::default(),
            terminal_lag: 0,
            next_ping: 0,
            last_heard: 0,
            round_trip: None,
            room: None,
            predictor: None,
            diverged: false,
            unsent_options: None,
            unsent_ready: None,
            next_lobby_message: 0,
        }
    }

    pub fn room(&self) -> Option<&RoomView> {
        self.room.as_ref()
    }

    pub fn predictor(&self) -> Option<&Predictor> {
        self.predictor.as_ref()
    }

    pub fn take_events(&mut self) -> Vec<Events> {
        self.predictor.as_mut().map(Predictor::take_events).unwrap_or_default()
    }

    pub fn round_trip(&self) -> Option<Millis> {
        self.round_trip
    }

    pub fn set_terminal_lag(&mut self, lag: Duration) {
        self.terminal_lag = lag.as_millis() as Millis;
    }

    /// Until the first step is shown.
    pub fn countdown(&self, now: Millis) -> Option<Millis> {
        let first_step =
            self.predictor.as_ref().filter(|round| round.shown().steps() == 0)?.time_of(1);
        Some(first_step - now - self.lead()?).filter(|&left| left > 0)
    }

    /// Whether the server has let us in, and so holds a place to come back to.
    pub fn has_place(&self) -> bool {
        self.token.is_some()
    }

    /// Whether the present connection has brought anything yet.
    pub fn is_heard(&self) -> bool {
        self.frames_received > 0
    }

    pub fn is_silent(&self, now: Millis) -> bool {
        now - self.last_heard >= SILENCE
    }

    /// Begins on a new connection, taking up our place if we have one.
    pub fn greet(&mut self, now: Millis) {
        self.outgoing = frames::encode(&Greeting { magic: MAGIC, version: VERSION });
        self.deframer = Deframer::new(LARGEST_TO_CLIENT);
        (self.frames_received, self.last_heard, self.next_ping) = (0, now, now);
        self.predictor.iter_mut().for_each(Predictor::forget_turns);
        self.send(
            &self.token.map_or_else(|| ToServer::Enter(self.entry.clone()), ToServer::Resume),
        );
    }

    pub fn take_outgoing(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn deadline(&self, now: Millis) -> Millis {
        let step =
            self.predictor.as_ref().and_then(|round| Some(round.next_step_at()? - self.lead()?));
        let count = self.countdown(now).map(|left| now + (left - 1) % 1_000 + 1);
        let lobby = self.has_lobby_news().then_some(self.next_lobby_message);
        [step, count, lobby].into_iter().flatten().fold(self.next_ping, Millis::min)
    }

    pub fn tick(&mut self, now: Millis) {
        if now >= self.next_ping {
            self.next_ping = now + if self.clock.is_settled() { PING_GAP } else { FIRST_PING_GAP };
            self.send(&ToServer::Ping { stamp: now, frames: self.frames_received });
            if self.diverged {
                self.send(&ToServer::NeedSnapshot);
            }
        }
        if self.has_lobby_news() && now >= self.next_lobby_message {
            self.next_lobby_message = now + LOBBY_GAP;
            let news = [
                self.unsent_options.take().map(ToServer::Configure),
                self.unsent_ready.take().map(ToServer::Ready),
            ];
            news.iter().flatten().for_each(|message| self.send(message));
        }
        if let (Some(lead), Some(predictor)) = (self.lead(), &mut self.predictor) {
            predictor.run_to(now, lead);
        }
    }

    /// Fails with the server's reason for ending the connection, or ours.
    pub fn receive(&mut self, bytes: &[u8], now: Millis) -> Result<(), Reason> {
        self.deframer.feed(bytes);
        while let Some(message) = self.deframer.next()? {
            (self.frames_received, self.last_heard) = (self.frames_received.wrapping_add(1), now);
            self.handle(message, now)?;
        }
        Ok(())
    }

    pub fn steer(&mut self, direction: Direction, now: Millis) {
        if let Some(turn) =
            self.predictor.as_mut().and_then(|round| round.steer(direction, now, self.terminal_lag))
        {
            self.send(&turn);
        }
    }

    pub fn set_ready(&mut self, ready: bool) {
        self.unsent_ready = Some(ready);
    }

    /// Shown at once, so that a second press builds on the first.
    pub fn configure(&mut self, options: Options) {
        self.room.iter_mut().for_each(|room| room.options = options);
        self.unsent_options = Some(options);
    }

    pub fn leave(&mut self) {
        self.send(&ToServer::Leave);
    }

    /// Add it to our time to get the server's, by when a key that answers this frame will be there.
    fn lead(&self) -> Option<Millis> {
        Some(self.clock.lead()? + self.terminal_lag)
    }

    fn has_lobby_news(&self) -> bool {
        self.unsent_options.is_some() || self.unsent_ready.is_some()
    }

    fn send(&mut self, message: &ToServer) {
        self.outgoing.extend(frames::encode(message));
    }

    fn handle(&mut self, message: ToClient, now: Millis) -> Result<(), Reason> {
        match message {
            ToClient::Bye(reason) => return Err(reason),
            ToClient::Welcome(token) => self.token = Some(token),
            ToClient::Pong { stamp, arrived } => {
                self.round_trip = Some(now - stamp.clamp(0, now));
                self.clock.observe(stamp, arrived);
            }
            ToClient::Room(room) if !room.is_sound() => return Err(Reason::Garbage),
            ToClient::Room(room) => {
                self.room =
                    Some(RoomView { options: self.unsent_options.unwrap_or(room.options), ..room });
            }
            ToClient::Round(state) => {
                self.predictor =
                    Some(Predictor::new(&state, self.predictor.take()).ok_or(Reason::Garbage)?);
                self.diverged = false;
            }
            ToClient::TurnTaken { early } => {
                if let Some((sent, arrived)) =
                    self.predictor.as_mut().and_then(|round| round.turn_taken(early))
                {
                    self.clock.observe(sent, arrived);
                }
            }
            ToClient::Step(step) => {
                let agrees = self.predictor.as_mut().is_some_and(|round| round.confirm(&step));
                if !agrees && !std::mem::replace(&mut self.diverged, true) {
                    self.send(&ToServer::NeedSnapshot);
                }
            }
        }
        Ok(())
    }
}
