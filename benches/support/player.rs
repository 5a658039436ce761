//! A player on a real socket, and a server with a core of its own.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use curses_snake::internals::{Millis, Session, TurnProbe};

use super::{Proxy, Server, Usage, signal};

const TURNS_TO_LAND: usize = 500;

pub struct Player {
    stream: TcpStream,
    pub session: Session,
    pub bytes: usize,
}

impl Player {
    pub fn join(address: &str, mut session: Session, now: Millis) -> Self {
        session.greet(now);
        let mut player = Self { stream: connect(address), session, bytes: 0 };
        player.send();
        player
    }

    pub fn receive(&mut self, now: Millis) {
        let mut buffer = [0; 4_096];
        if let Ok(count) = self.stream.read(&mut buffer) {
            assert!(count > 0, "the server hung up");
            self.bytes += count;
            self.session.receive(&buffer[..count], now).unwrap();
        }
        self.session.tick(now);
    }

    pub fn send(&mut self) {
        self.stream.write_all(&self.session.take_outgoing()).unwrap();
    }
}

pub fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).and_then(|()| stream.set_nonblocking(true)).unwrap();
    stream
}

/// It has the first core, and we keep to the second.
pub fn start_pinned_server() -> Server {
    let server = Server::start("--trust-loopback --max-rooms 100000 --max-connections 100000");
    for (process, core) in [(server.child.id(), "0"), (std::process::id(), "1")] {
        let taskset = Command::new("taskset").args(["-apc", core, &process.to_string()]).output();
        assert!(taskset.unwrap().status.success(), "this needs two cores");
    }
    server
}

/// Stops it, and returns what it says of how late its steps were.
pub fn punctuality(mut server: Server) -> String {
    signal(server.child.id(), "TERM");
    server.child.wait().unwrap();
    server.log().rsplit_once("stopped after ").unwrap().1.trim().into()
}

/// A player comes, waits until a game is on, and leaves.
pub fn left_empty(session: Session) {
    let server = Server::start("");
    let start = Instant::now();
    let mut player = Player::join(&server.address, session, Millis::ZERO);
    while player.session.predictor().is_none() {
        player.receive(start.elapsed().into());
        player.send();
    }
    player.session.leave();
    player.send();
    drop(player);
    thread::sleep(Duration::from_secs(2));
    let idle = Usage::during(server.child.id(), || thread::sleep(Duration::from_secs(5)));
    println!("  after everyone has left: {} wake-ups in 5 s", idle.wake_ups);
}

/// A bot presses keys at random moments, behind 300 ms of round trip with 20 ms of jitter.
pub fn landing(session: Session) {
    let server = Server::start("");
    let proxy =
        Proxy::start(&server.address, Duration::from_millis(150), Duration::from_millis(20));
    let mut player = Player::join(&proxy.address, session, Millis::ZERO);
    let start = Instant::now();
    let mut probe = TurnProbe::default();
    while probe.played < TURNS_TO_LAND {
        thread::sleep(Duration::from_millis(1));
        let now = start.elapsed().into();
        player.receive(now);
        probe.tick(&mut player.session, now);
        player.send();
    }
    let TurnProbe { played, landed, slowest, .. } = probe;
    println!(
        "  behind 300 ms: {landed} of {played} turns landed where they were seen; each showed within {slowest} ms"
    );
}
