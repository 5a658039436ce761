//! A real `snake serve` on loopback: under load, empty, and behind a slow link.
//!
//! The arguments are the numbers of rooms to try.

mod support;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use curses_snake::internals::{Dice, Entry, Name, Session, Stream, TurnProbe};
use support::{Proxy, Server, Usage, figure, signal};

const LOAD_TIME: Duration = Duration::from_secs(30);
const TURNS_TO_LAND: usize = 300;

fn main() {
    curses_snake::internals::allow_many_sockets();
    println!("\nServer");
    let server = Server::start("");
    drop(Player::join(&server.address));
    thread::sleep(Duration::from_secs(2));
    let idle = Usage::during(server.child.id(), || thread::sleep(Duration::from_secs(5)));
    println!("  empty: {} wake-ups in 5 s", idle.wake_ups);
    support::counts_asked_for(&[1_000]).into_iter().for_each(load);
    landing();
}

struct Player {
    stream: TcpStream,
    session: Session,
    bytes: usize,
    steered_at: u32,
}

impl Player {
    fn join(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).and_then(|()| stream.set_nonblocking(true)).unwrap();
        let session = Session::new(Entry { name: Name::default(), room: None, spectator: false });
        Self { stream, session, bytes: 0, steered_at: 0 }
    }

    fn receive(&mut self, now: i64) {
        let mut buffer = [0; 4_096];
        if let Ok(count) = self.stream.read(&mut buffer) {
            assert!(count > 0, "the server hung up");
            self.bytes += count;
            self.session.receive(&buffer[..count], now).unwrap();
        }
        self.session.tick(now);
    }

    fn send(&mut self) {
        self.stream.write_all(&self.session.take_outgoing()).unwrap();
    }

    /// Turns before a crash and now and then besides: about twice a second, like a person.
    fn wander(&mut self, now: i64, dice: &mut Dice) {
        let Some((round, seat)) =
            self.session.predictor().and_then(|round| Some((round, round.seat()?)))
        else {
            return;
        };
        let (board, snake) = (round.shown(), &round.shown().snakes()[seat]);
        let is_free = |way| {
            board.field().exit(snake.head(), way).is_some_and(|cell| board.occupant(cell).is_none())
        };
        let is_new_step = std::mem::replace(&mut self.steered_at, board.steps()) != board.steps();
        if is_new_step && (!is_free(snake.heading) || dice.below(6) == 0) {
            let side = snake.heading.clockwise();
            let side = dice.pick(&[side, side.opposite()]);
            self.session.steer(if is_free(side) { side } else { side.opposite() }, now);
        }
    }
}

fn pin(process: u32, core: &str) {
    let taskset = Command::new("taskset").args(["-apc", core, &process.to_string()]).output();
    assert!(taskset.unwrap().status.success(), "this needs two cores");
}

fn load(rooms: usize) {
    let mut server = Server::start("--trust-loopback --max-rooms 100000 --max-connections 100000");
    let process = server.child.id();
    pin(process, "0");
    pin(std::process::id(), "1");
    let (start, mut players, mut dice) = (Instant::now(), Vec::new(), Dice::new(1, Stream::Bot, 0));
    let now = || start.elapsed().as_millis() as i64;
    let mut play = |players: &mut Vec<Player>| {
        for player in players {
            player.receive(now());
            player.wander(now(), &mut dice);
            player.send();
        }
    };
    // They come over some seconds, as people do, so the rooms' steps are not all due at once.
    while players.len() < rooms * 4 {
        for _ in players.len()..(rooms * 4).min(now() as usize * rooms / 1_000) {
            let mut player = Player::join(&server.address);
            player.session.greet(now());
            player.send();
            players.push(player);
        }
        play(&mut players);
    }
    players.iter_mut().for_each(|player| player.bytes = 0);
    let until = Instant::now() + LOAD_TIME;
    let usage = Usage::during(process, || {
        while Instant::now() < until {
            play(&mut players);
        }
    });
    let peak = figure(process, "status", "VmHWM") as f64 / 1024.0;
    let bytes =
        players.iter().map(|player| player.bytes).max().unwrap() as u64 / LOAD_TIME.as_secs();
    for mut player in players {
        player.session.leave();
        player.send();
    }
    signal(process, "TERM");
    server.child.wait().unwrap();
    let cpu = 100.0 * usage.cpu.as_secs_f64() / LOAD_TIME.as_secs_f64();
    let log = server.log();
    println!(
        "  {rooms} rooms of four: {cpu:.0}% of a core, {peak:.0} MB, at most {bytes} bytes a second to a player;"
    );
    println!("    {}", log.rsplit_once("stopped after ").unwrap().1.trim());
}

/// A bot presses keys at random moments, behind 300 ms of round trip with 20 ms of jitter.
fn landing() {
    let server = Server::start("");
    let proxy =
        Proxy::start(&server.address, Duration::from_millis(150), Duration::from_millis(20));
    let (mut player, start) = (Player::join(&proxy.address), Instant::now());
    let mut probe = TurnProbe::default();
    player.session.greet(0);
    while probe.played < TURNS_TO_LAND {
        thread::sleep(Duration::from_millis(1));
        let now = start.elapsed().as_millis() as i64;
        player.receive(now);
        probe.tick(&mut player.session, now);
        player.send();
    }
    let TurnProbe { played, landed, slowest, .. } = probe;
    println!(
        "  behind 300 ms: {landed} of {played} turns landed where they were seen; each showed within {slowest} ms"
    );
}
