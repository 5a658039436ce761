//! A hub and its clients, joined by links of any delay, on a clock that the test moves.

use std::collections::VecDeque;
use std::net::SocketAddr;

use crate::bot::{Bot, Skill};
use crate::game::{Board, Dice, Name, Snake, Stream};
use crate::net::hub::Hub;
use crate::net::predictor::Predictor;
use crate::net::{Entry, Limits, Millis, Person, Reason, RoomPhase, RoomView, Session};

/// Each client's clock differs from the server's by this.
const SKEW: Millis = 77_777;

pub struct World {
    pub hub: Hub,
    pub now: Millis,
    pub peers: Vec<Peer>,
    pub log: Vec<String>,
    /// One way.
    pub delay: Millis,
    pub jitter: Millis,
    dice: Dice,
    connections: usize,
}

pub struct Peer {
    pub session: Session,
    pub connection: usize,
    pub bye: Option<Reason>,
    pub bytes_received: usize,
    /// Steers by what is shown, once a step.
    pub bot: Option<Box<dyn Bot>>,
    pub reads: bool,
    pub speaks: bool,
    steered_at: Option<(u16, u32)>,
    up: VecDeque<(Millis, Vec<u8>)>,
    down: VecDeque<(Millis, Vec<u8>)>,
}

impl World {
    pub fn new(limits: Limits) -> Self {
        let (hub, dice) = (Hub::new(limits, None, [7; 32]), Dice::new(1, Stream::Bot, 0));
        Self {
            hub,
            now: 0,
            peers: Vec::new(),
            log: Vec::new(),
            delay: 5,
            jitter: 0,
            dice,
            connections: 0,
        }
    }

    /// With the first round under way.
    pub fn quick_match(players: usize, delay: Millis, jitter: Millis) -> Self {
        let mut world = Self { delay, jitter, ..Self::new(Limits::DEFAULT) };
        for _ in 0..players {
            let peer = world.join(None, false);
            world.peers[peer].bot = Some(Skill::Normal.bot(0, 0));
        }
        world.until(|world| {
            world.peers[0].session.predictor().is_some_and(|round| round.confirmed().steps() > 0)
        });
        world
    }

    pub fn private_room(players: usize) -> Self {
        let mut world = Self::new(Limits::DEFAULT);
        for _ in 0..players {
            world.join(Some("den"), false);
        }
        world.wait(50);
        world
    }

    /// With everybody in. Nobody steers.
    pub fn arena(people: usize, delay: Millis, jitter: Millis) -> Self {
        let limits = Limits { trust_loopback: true, ..Limits::DEFAULT };
        let mut world = Self { delay, jitter, ..Self::new(limits) };
        (0..people).for_each(|_| _ = world.enter_arena());
        world.until(|world| world.peers.iter().all(|peer| peer.session.predictor().is_some()));
        world
    }

    pub fn enter_arena(&mut self) -> usize {
        let color = self.peers.len() as u8;
        self.add(Session::for_arena(Person { name: self.next_name(), color }))
    }

    pub fn next_name(&self) -> Name {
        Name::from(format!("p{}", self.peers.len()))
    }

    pub fn client_time(&self) -> Millis {
        self.now + SKEW
    }

    pub fn join(&mut self, room: Option<&str>, spectator: bool) -> usize {
        let room = room.and_then(Name::new);
        self.add(Session::new(Entry { name: self.next_name(), room, spectator }))
    }

    pub fn add(&mut self, session: Session) -> usize {
        let (up, down) = Default::default();
        self.peers.push(Peer {
            session,
            connection: 0,
            bye: None,
            bytes_received: 0,
            bot: None,
            reads: true,
            speaks: true,
            steered_at: None,
            up,
            down,
        });
        self.dial(self.peers.len() - 1);
        self.peers.len() - 1
    }

    /// A new connection for a peer, from the one address that all of them share.
    pub fn dial(&mut self, peer: usize) {
        self.connections += 1;
        let (time, peer) = (self.client_time(), &mut self.peers[peer]);
        (peer.connection, peer.bye, peer.up, peer.down) =
            (self.connections, None, VecDeque::new(), VecDeque::new());
        peer.session.greet(time);
        self.hub.connect(self.connections, SocketAddr::from(([127, 0, 0, 1], 1)), self.now);
    }

    pub fn cut(&mut self, peer: usize) {
        self.hub.disconnect(std::mem::take(&mut self.peers[peer].connection), self.now);
    }

    /// Bytes of the test's own making, which arrive at once.
    pub fn inject(&mut self, peer: usize, bytes: &[u8]) {
        self.hub.receive(self.peers[peer].connection, bytes, self.now);
    }

    pub fn room(&self, peer: usize) -> &RoomView {
        self.peers[peer].session.room().unwrap()
    }

    pub fn round(&self, peer: usize) -> &Predictor {
        self.peers[peer].session.predictor().unwrap()
    }

    pub fn board(&self, peer: usize) -> &Board {
        self.round(peer).confirmed()
    }

    pub fn snake(&self, peer: usize) -> &Snake {
        &self.board(peer).snakes()[self.round(peer).seat().unwrap()]
    }

    pub fn is_in(&self, peer: usize, phase: RoomPhase) -> bool {
        self.peers[peer].session.room().is_some_and(|room| room.phase == phase)
    }

    pub fn wait(&mut self, time: Millis) {
        (0..time).for_each(|_| self.tick());
    }

    /// Returns how long it took.
    #[track_caller]
    pub fn until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> Millis {
        let start = self.now;
        while !holds(self) {
            assert!(self.now - start < 3_000_000, "it never happened");
            self.tick();
        }
        self.now - start
    }

    pub fn tick(&mut self) {
        self.now += 1;
        let (now, time) = (self.now, self.client_time());
        let (delay, jitter, dice) = (self.delay, self.jitter, &mut self.dice);
        // Like TCP, a link keeps the order, so a slow packet holds up those behind it.
        let mut arrival = || now + delay - jitter + Millis::from(dice.below(2 * jitter as u32 + 1));
        for peer in self.peers.iter_mut().filter(|peer| peer.connection > 0) {
            while let Some(bytes) = arrived(&mut peer.down, if peer.reads { now } else { 0 }) {
                peer.bytes_received += bytes.len();
                peer.bye = peer.bye.or(peer.session.receive(&bytes, time).err());
            }
            peer.session.tick(time);
            peer.steer(time);
            let bytes = peer.session.take_outgoing();
            if peer.speaks && !bytes.is_empty() {
                peer.up.push_back((arrival(), bytes));
            }
            while let Some(bytes) = arrived(&mut peer.up, now) {
                self.hub.receive(peer.connection, &bytes, now);
            }
        }
        self.hub.catch_up(now);
        let output = self.hub.take_output();
        self.log.extend(output.log);
        for (connection, frame) in output.outbox {
            if let Some(peer) = self.peers.iter_mut().find(|peer| peer.connection == connection) {
                peer.down.push_back((arrival(), frame));
            }
        }
    }
}

impl Peer {
    fn steer(&mut self, time: Millis) {
        let (Some(bot), Some(round)) = (&mut self.bot, self.session.predictor()) else { return };
        let moment = Some((round.round(), round.shown().steps()));
        if let Some(seat) =
            round.seat().filter(|_| std::mem::replace(&mut self.steered_at, moment) != moment)
        {
            let direction = bot.choose(round.shown(), seat);
            self.session.steer(direction, time);
        }
    }
}

fn arrived(link: &mut VecDeque<(Millis, Vec<u8>)>, now: Millis) -> Option<Vec<u8>> {
    link.front().filter(|(at, _)| *at <= now)?;
    link.pop_front().map(|(_, bytes)| bytes)
}
