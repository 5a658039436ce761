//! The client's side of the protocol, without its socket.

use super::clock::Clock;
use super::frames::{self, Deframer, LARGEST_TO_CLIENT};
use super::predictor::Predictor;
use super::protocol::{
    Entry, Greeting, MAGIC, Options, RoomView, ToClient, ToServer, Token, VERSION,
};
use super::{Millis, Reason};
use crate::game::{Direction, MAX_SNAKES};

const PING_GAP: Millis = 1_000;
/// Until the clock has settled.
const FIRST_PING_GAP: Millis = 200;
/// The server answers each ping, so a longer silence is a dead link.
const SILENCE: Millis = 4_000;

pub struct Session {
    entry: Entry,
    token: Option<Token>,
    deframer: Deframer,
    outgoing: Vec<u8>,
    frames_received: u32,
    clock: Clock,
    next_ping: Millis,
    last_heard: Millis,
    round_trip: Option<Millis>,
    room: Option<RoomView>,
    predictor: Option<Predictor>,
    /// The board has parted from the server's, and each ping asks for a snapshot.
    diverged: bool,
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
            next_ping: 0,
            last_heard: 0,
            round_trip: None,
            room: None,
            predictor: None,
            diverged: false,
        }
    }

    pub fn room(&self) -> Option<&RoomView> {
        self.room.as_ref()
    }

    pub fn predictor(&self) -> Option<&Predictor> {
        self.predictor.as_ref()
    }

    pub fn round_trip(&self) -> Option<Millis> {
        self.round_trip
    }

    /// Until the first step is shown.
    pub fn countdown(&self, now: Millis) -> Option<Millis> {
        let first_step =
            self.predictor.as_ref().filter(|round| round.shown().steps() == 0)?.time_of(1);
        Some(first_step - now - self.clock.lead()?).filter(|&left| left > 0)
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
        let step = self
            .predictor
            .as_ref()
            .and_then(|round| Some(round.next_step_at()? - self.clock.lead()?));
        let count = self.countdown(now).map(|left| now + (left - 1) % 1_000 + 1);
        [step, count].into_iter().flatten().fold(self.next_ping, Millis::min)
    }

    pub fn tick(&mut self, now: Millis) {
        if now >= self.next_ping {
            self.next_ping = now + if self.clock.is_settled() { PING_GAP } else { FIRST_PING_GAP };
            self.send(&ToServer::Ping { stamp: now, frames: self.frames_received });
            if self.diverged {
                self.send(&ToServer::NeedSnapshot);
            }
        }
        if let (Some(predictor), Some(lead)) = (&mut self.predictor, self.clock.lead()) {
            predictor.run_to(now + lead);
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
        if let Some(turn) = self.predictor.as_mut().and_then(|round| round.steer(direction, now)) {
            self.send(&turn);
        }
    }

    pub fn set_ready(&mut self, ready: bool) {
        self.send(&ToServer::Ready(ready));
    }

    /// Shown at once, so that a second press builds on the first.
    pub fn configure(&mut self, options: Options) {
        self.room.iter_mut().for_each(|room| room.options = options);
        self.send(&ToServer::Configure(options));
    }

    pub fn leave(&mut self) {
        self.send(&ToServer::Leave);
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
            ToClient::Room(room) => {
                let sound = room.options.rules().is_some()
                    && room.seats.len().max(room.players.len()) <= MAX_SNAKES
                    && room.you.is_none_or(|you| usize::from(you) < room.players.len());
                self.room = Some(sound.then_some(room).ok_or(Reason::Garbage)?);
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
