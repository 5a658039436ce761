//! The whole server but its sockets: connections, the way into rooms, and the rooms' timers.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::SocketAddr;

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

use super::doorman::Doorman;
use super::frames::{self, Deframer, LARGEST_TO_SERVER};
use super::limits::{Allowance, Rate};
use super::protocol::{Entry, Greeting, MAGIC, RoomPhase, ToClient, ToServer, Token, VERSION};
use super::room::Room;
use super::seating::{ConnectionId, Mail, Member};
use super::{Limits, Millis, Reason};
use crate::game::Name;

/// Clients ping every second. It is also the time allowed for getting into a room.
const SILENCE: Millis = 6_000;
const SWEEP_GAP: Millis = 1_000;
/// Frames sent that a client has not owned to reading: some twenty seconds of a match.
const MOST_UNREAD_FRAMES: u32 = 256;

type RoomId = u64;

/// What the sockets are to do.
#[derive(Default)]
pub struct Output {
    pub mail: Mail,
    /// Close these once their mail is sent.
    pub closed: Vec<ConnectionId>,
    pub log: Vec<String>,
}

pub struct Hub {
    limits: Limits,
    doorman: Doorman,
    /// Where a quick match leads, on a server that someone hosts for friends.
    only_room: Option<Name>,
    connections: HashMap<ConnectionId, Connection>,
    /// Each with its entry in `timers`.
    rooms: BTreeMap<RoomId, (Room, Option<Millis>)>,
    timers: BTreeSet<(Millis, RoomId)>,
    tokens: HashMap<Token, RoomId>,
    next_room: RoomId,
    next_sweep: Millis,
    secrets: ChaCha20Rng,
    closing: bool,
    output: Output,
}

struct Connection {
    address: SocketAddr,
    deframer: Deframer,
    greeted: bool,
    member: Option<(RoomId, Token)>,
    messages: Allowance,
    last_heard: Millis,
    last_active: Millis,
    frames_sent: u32,
}

impl Hub {
    pub fn new(limits: Limits, only_room: Option<Name>, secret: [u8; 32]) -> Self {
        Self {
            limits,
            doorman: Doorman::new(limits),
            only_room,
            connections: HashMap::new(),
            rooms: BTreeMap::new(),
            timers: BTreeSet::new(),
            tokens: HashMap::new(),
            next_room: 0,
            next_sweep: 0,
            secrets: ChaCha20Rng::from_seed(secret),
            closing: false,
            output: Output::default(),
        }
    }

    pub fn take_output(&mut self) -> Output {
        for (id, _) in &self.output.mail {
            if let Some(connection) = self.connections.get_mut(id) {
                connection.frames_sent = connection.frames_sent.wrapping_add(1);
            }
        }
        std::mem::take(&mut self.output)
    }

    /// `None` on an empty server, which then sleeps.
    pub fn deadline(&self) -> Option<Millis> {
        let sweep = (!self.connections.is_empty()).then_some(self.next_sweep);
        self.timers.first().map(|&(due, _)| due).into_iter().chain(sweep).min()
    }

    pub fn is_finished(&self) -> bool {
        self.closing && self.rooms.is_empty()
    }

    pub fn connect(&mut self, id: ConnectionId, address: SocketAddr, now: Millis) {
        if self.connections.is_empty() {
            self.sweep(now);
        }
        if let Err(reason) = self.doorman.admit(address.ip()) {
            return self.send_away(id, address, reason);
        }
        let connection = Connection {
            address,
            deframer: Deframer::new(LARGEST_TO_SERVER),
            greeted: false,
            member: None,
            messages: Allowance::default(),
            last_heard: now,
            last_active: now,
            frames_sent: 0,
        };
        self.connections.insert(id, connection);
    }

    pub fn receive(&mut self, id: ConnectionId, bytes: &[u8], now: Millis) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.deframer.feed(bytes);
        if let Err(reason) = self.read_messages(id, now) {
            self.dismiss(id, reason, now);
        }
    }

    /// The link has broken. The member's place is held.
    pub fn disconnect(&mut self, id: ConnectionId, now: Millis) {
        if let Some(Connection { address, member: Some((room, token)), .. }) = self.forget(id) {
            self.output.log.push(format!("{address} lost its link to room {room}"));
            self.in_room(room, |room, mail| room.lose_link(token, now, mail));
        }
    }

    /// Ends a connection, and tells it why.
    pub fn dismiss(&mut self, id: ConnectionId, reason: Reason, now: Millis) {
        let Some(Connection { address, member, .. }) = self.forget(id) else { return };
        self.send_away(id, address, reason);
        match (member, reason) {
            (None, _) | (_, Reason::Replaced) => {}
            (Some((room, token)), _) if reason.is_bad_link() => {
                self.in_room(room, |room, mail| room.lose_link(token, now, mail));
            }
            (Some((room, token)), _) => self.remove_member(room, token, now),
        }
    }

    /// Does one thing that is due, so that its mail can leave before the next is begun.
    /// Returns when a room's step was due, if it was that.
    pub fn tick(&mut self, now: Millis) -> Option<Millis> {
        let Some(&(due, id)) = self.timers.first().filter(|&&(due, _)| due <= now) else {
            if self.next_sweep <= now {
                self.sweep(now);
            }
            return None;
        };
        let (is_step, gone) = self
            .in_room(id, |room, mail| (room.phase() == RoomPhase::Playing, room.tick(now, mail)))?;
        for token in gone {
            self.tokens.remove(&token);
            self.output.log.push(format!("room {id} gave up a place that was held"));
        }
        is_step.then_some(due)
    }

    /// Takes nobody new, and ends each room when its round does.
    pub fn shut_down(&mut self) {
        self.closing = true;
        self.output.log.push("shutting down once the running rounds end".into());
        for id in self.rooms.keys().copied().collect::<Vec<_>>() {
            self.in_room(id, Room::close);
        }
    }

    /// Does not wait for the rounds.
    pub fn shut_down_now(&mut self) {
        self.closing = true;
        (self.rooms, self.timers, self.tokens) = Default::default();
        for (id, connection) in std::mem::take(&mut self.connections) {
            self.send_away(id, connection.address, Reason::ShuttingDown);
        }
    }

    fn read_messages(&mut self, id: ConnectionId, now: Millis) -> Result<(), Reason> {
        let rate = Rate { events: self.limits.messages_a_second.saturating_mul(2), period: 2_000 };
        while let Some(connection) = self.connections.get_mut(&id) {
            if !connection.greeted {
                match connection.deframer.next()? {
                    Some(Greeting { magic: MAGIC, version: VERSION }) => connection.greeted = true,
                    Some(Greeting { magic: MAGIC, .. }) => return Err(Reason::Version),
                    Some(_) => return Err(Reason::Garbage),
                    None => break,
                }
            }
            let Some(message) = connection.deframer.next()? else { break };
            if !connection.messages.spend(rate, now) {
                return Err(Reason::Flood);
            }
            let (address, member) = (connection.address, connection.member);
            match (message, member) {
                (ToServer::Enter(entry), None) => self.enter(id, address, entry, now)?,
                (ToServer::Resume(token), None) => self.resume(id, address, token, now)?,
                (ToServer::Enter(_) | ToServer::Resume(_), Some(_)) | (_, None) => {
                    return Err(Reason::Garbage);
                }
                (ToServer::Ping { stamp, frames }, _) => {
                    if connection.frames_sent.wrapping_sub(frames) > MOST_UNREAD_FRAMES {
                        return Err(Reason::NotReading);
                    }
                    connection.last_heard = now;
                    self.output
                        .mail
                        .push((id, frames::encode(&ToClient::Pong { stamp, arrived: now })));
                }
                (ToServer::Leave, Some((room, token))) => {
                    self.forget(id);
                    self.output.closed.push(id);
                    self.output.log.push(format!("{address} left room {room}"));
                    self.remove_member(room, token, now);
                }
                (message, Some((room, token))) => {
                    connection.last_active = now;
                    let received =
                        self.in_room(room, |room, mail| room.receive(token, message, now, mail));
                    received.unwrap_or(Err(Reason::SeatGone))?;
                }
            }
        }
        Ok(())
    }

    fn enter(
        &mut self,
        id: ConnectionId,
        address: SocketAddr,
        entry: Entry,
        now: Millis,
    ) -> Result<(), Reason> {
        if self.closing {
            return Err(Reason::ShuttingDown);
        }
        self.doorman.enter_room(address.ip(), now)?;
        let name = entry.room.clone().or_else(|| self.only_room.clone());
        let found = self.find_room(name.as_ref(), entry.spectator);
        if name.is_some() {
            self.doorman.try_name(address.ip(), found.is_some(), now)?;
        }
        let room = match found {
            Some((_, false)) => return Err(Reason::RoomFull),
            Some((room, true)) => room,
            None if name.is_some() && entry.spectator => return Err(Reason::NoSuchRoom),
            None if self.rooms.len() >= self.limits.rooms as usize => {
                return Err(Reason::ServerFull);
            }
            None => {
                self.next_room += 1;
                self.rooms.insert(self.next_room, (Room::new(name, self.secrets.next_u64()), None));
                self.next_room
            }
        };
        let mut token = Token::default();
        self.secrets.fill_bytes(&mut token);
        // The log has the room's number and not its name, which is its password.
        self.output.log.push(format!("{address} joined room {room} as {}", entry.name));
        self.tokens.insert(token, room);
        self.connections.entry(id).and_modify(|connection| connection.member = Some((room, token)));
        self.in_room(room, |room, mail| room.join(Member::new(entry, token, id), now, mail));
        Ok(())
    }

    /// And whether it has a place. A quick match is the fullest that has.
    fn find_room(&self, name: Option<&Name>, spectator: bool) -> Option<(RoomId, bool)> {
        let mut rooms = self.rooms.iter().map(|(&id, (room, _))| (id, room));
        let found = match name {
            Some(name) => {
                let same = |other: &Name| other.as_str().eq_ignore_ascii_case(name.as_str());
                rooms.find(|(_, room)| room.name.as_ref().is_some_and(same))
            }
            None => rooms
                .filter(|(_, room)| room.name.is_none() && room.has_place(spectator))
                .max_by_key(|(_, room)| room.players().count()),
        };
        found.map(|(id, room)| (id, room.has_place(spectator)))
    }

    fn resume(
        &mut self,
        id: ConnectionId,
        address: SocketAddr,
        token: Token,
        now: Millis,
    ) -> Result<(), Reason> {
        let Some(&room) = self.tokens.get(&token) else {
            self.doorman.try_name(address.ip(), false, now)?;
            return Err(Reason::SeatGone);
        };
        self.doorman.enter_room(address.ip(), now)?;
        self.output.log.push(format!("{address} came back to room {room}"));
        self.connections.entry(id).and_modify(|connection| connection.member = Some((room, token)));
        if let Some(old) =
            self.in_room(room, |room, mail| room.resume(token, id, now, mail)).flatten()
        {
            self.dismiss(old, Reason::Replaced, now);
        }
        Ok(())
    }

    fn remove_member(&mut self, room: RoomId, token: Token, now: Millis) {
        self.tokens.remove(&token);
        self.in_room(room, |room, mail| room.leave(token, now, mail));
    }

    /// Every change to a room goes through here, which keeps its timer true and ends it in time.
    fn in_room<T>(&mut self, id: RoomId, act: impl FnOnce(&mut Room, &mut Mail) -> T) -> Option<T> {
        let (room, timer) = self.rooms.get_mut(&id)?;
        let result = act(room, &mut self.output.mail);
        let deadline = room.deadline().filter(|_| !room.is_over());
        if *timer != deadline {
            timer.map(|due| self.timers.remove(&(due, id)));
            self.timers.extend(deadline.map(|due| (due, id)));
            *timer = deadline;
        }
        if room.is_over() {
            for member in self.rooms.remove(&id)?.0.members {
                self.tokens.remove(&member.token);
                if let Some((id, gone)) =
                    member.connection().and_then(|id| Some((id, self.forget(id)?)))
                {
                    self.send_away(id, gone.address, Reason::ShuttingDown);
                }
            }
        }
        Some(result)
    }

    fn sweep(&mut self, now: Millis) {
        // If the server itself was held up, the clients' messages are still waiting to be read.
        let was_held_up =
            std::mem::replace(&mut self.next_sweep, now + SWEEP_GAP) + SWEEP_GAP < now;
        self.doorman.forget_the_absent(now);
        let idle_time = Millis::from(self.limits.idle_seconds) * 1_000;
        let mut faults = Vec::new();
        for (&id, connection) in &mut self.connections {
            let is_watching = |(room, token)| {
                self.rooms.get(&room).is_some_and(|(room, _)| room.is_watched_by(token))
            };
            if connection.member.is_some_and(is_watching) {
                connection.last_active = now;
            }
            if now - connection.last_heard > SILENCE && !was_held_up {
                faults.push((id, Reason::Silent));
            } else if now - connection.last_active > idle_time {
                faults.push((id, Reason::Idle));
            }
        }
        faults.into_iter().for_each(|(id, reason)| self.dismiss(id, reason, now));
    }

    fn forget(&mut self, id: ConnectionId) -> Option<Connection> {
        self.connections
            .remove(&id)
            .inspect(|connection| self.doorman.release(connection.address.ip()))
    }

    fn send_away(&mut self, id: ConnectionId, address: SocketAddr, reason: Reason) {
        self.output.mail.push((id, frames::encode(&ToClient::Bye(reason))));
        self.output.closed.push(id);
        self.output.log.push(format!("{address} refused: {reason}"));
    }
}
