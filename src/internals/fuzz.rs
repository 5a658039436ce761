//! For each parser, a check that must hold for any bytes, and sound input to start from.
//!
//! `make fuzz` feeds the checks under libFuzzer; the test here feeds them a seeded few, and
//! every input in `tests/fixtures/fuzzed`, each of which once broke one.

use std::net::SocketAddr;
use std::sync::Arc;

use crate::game::{
    Direction, Game, MAZE_FILES, Maze, Mode, Name, Orders, Playback, Recording, Setup, Tweaks,
    Twist, printable,
};
use crate::net::{Choices, ConnectionId, Entry, Hub, Limits, Millis, PackedMaze, Person, Session};
use crate::store::{Counter, Fact, LineFilter, ScoreRow, Stats, Wanted};

const VERSION_2_MAZE: &str = include_str!("../../tests/fixtures/v2/maze.txt");
const HISTORY: &str = include_str!("../../tests/fixtures/stats-v1/games.jsonl");

pub struct Target {
    pub name: &'static str,
    pub check: fn(&[u8]),
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: &[Target] = &[
    #[cfg(unix)]
    Target {
        name: "keys",
        check: keys,
        samples: || vec!["w\x1b[1;5A\x1b\x1bOBㅈ\x1b[3~\x1b[<0;9;9M\x1b[M`!!\x1b[O\x1b".into()],
    },
    Target {
        name: "mazes",
        check: maze,
        // The samples are written by hand, because text from `to_text` cannot show what it drops.
        samples: || {
            let with_settings = |text| format!("author=Ann\ngoal=7\n{text}");
            let files = MAZE_FILES.into_iter().flat_map(|text| [text, VERSION_2_MAZE]);
            files.flat_map(|text| [text.into(), with_settings(text).into()]).collect()
        },
    },
    Target {
        name: "recordings",
        check: recording,
        samples: || {
            vec![
                include_bytes!("../../tests/fixtures/recordings/items.replay").into(),
                include_bytes!("../../tests/fixtures/recordings/maze.replay").into(),
                include_bytes!("../../tests/fixtures/recordings/battle.replay").into(),
                include_bytes!("../../tests/fixtures/v2/recordings/all.replay").into(),
            ]
        },
    },
    Target {
        name: "scores",
        check: scores,
        samples: || {
            include_str!("../../tests/fixtures/v1/scores.jsonl").lines().map(Vec::from).collect()
        },
    },
    Target {
        name: "statistics",
        check: statistics,
        samples: || {
            let saved = include_str!("../../tests/fixtures/stats-v1/stats.json");
            let sums = saved.split_once("\"stats\":").and_then(|it| it.1.strip_suffix('}'));
            HISTORY.lines().chain(sums).map(Vec::from).collect()
        },
    },
    Target { name: "frames-to-server", check: frames_to_server, samples: || conversations(0) },
    Target { name: "frames-to-client", check: frames_to_client, samples: || conversations(1) },
];

#[cfg(unix)]
fn keys(bytes: &[u8]) {
    use crate::term::{Decoder, Event, Key};

    let mut decoder = Decoder::default();
    let mut events = Vec::new();
    bytes.iter().chain(b"\x1b[B").for_each(|&byte| _ = decoder.feed(byte, &mut events));
    assert_eq!(events.last(), Some(&Event::Key(Key::Down)), "a key was swallowed");
    let is_control = |event| matches!(event, Event::Key(Key::Char(typed)) if typed.is_control());
    assert!(!events.into_iter().any(is_control));
}

fn maze(bytes: &[u8]) {
    let Ok(maze) = Maze::parse(&String::from_utf8_lossy(bytes)) else { return };
    assert_eq!(printable(&maze.name), maze.name);
    assert_eq!(Maze::parse(&maze.to_text()).as_ref(), Ok(&maze));
    let other = Maze::parse(VERSION_2_MAZE).expect("tested to parse");
    for maze in [&maze, &other, &Maze::empty(maze.size)] {
        assert_eq!(Maze::parse(&String::from_utf8_lossy(&maze.rewrite(bytes))).as_ref(), Ok(maze));
    }
    let tweaks = Tweaks { maze: Some(Arc::new(maze)), ..Tweaks::default() };
    for mode in [Mode::Maze, Mode::Battle] {
        if let Ok(mut game) = Setup::new(mode, &tweaks).and_then(|setup| Game::new(&setup.rules, 1))
        {
            (0..20).for_each(|_| _ = game.step(&Orders::default()));
        }
    }
}

fn recording(bytes: &[u8]) {
    let Ok(recording) = Recording::parse(&String::from_utf8_lossy(bytes)) else { return };
    assert_eq!(Recording::parse(&recording.to_string()).as_ref(), Ok(&recording));
    Playback::new(recording).expect("its rules were checked").seek(2_000);
}

fn scores(bytes: &[u8]) {
    let filter = LineFilter::new();
    filter.rules_out(bytes, Wanted::Seed(0));
    let Ok(row) = ScoreRow::parse(bytes) else { return };
    for wanted in [Wanted::Seed(row.seed), Wanted::Tables(std::slice::from_ref(&row.table))] {
        assert!(!filter.rules_out(bytes, wanted), "a wanted row was passed over");
    }
    let written = serde_json::to_vec(&row).expect("a row is plain data");
    assert_eq!(ScoreRow::parse(&written).as_ref(), Ok(&row));
    assert_eq!(printable(row.name.as_str()), row.name.as_str());
}

/// The bytes are saved sums, or a line of the history.
fn statistics(bytes: &[u8]) {
    let mut counter = Counter::default();
    counter.stats = serde_json::from_slice(bytes).unwrap_or_default();
    let lines = HISTORY.lines().map(str::as_bytes).chain([bytes]);
    let facts = Vec::from_iter(lines.flat_map(Fact::parse));
    let mut count_all = || {
        facts.iter().for_each(|fact| counter.count(fact.clone()));
        let stats = &counter.stats;
        (stats.games, stats.foods, stats.death_map((7, 5)), stats.all_matches())
    };
    assert_eq!(count_all(), count_all());
    let stats: Stats = counter.stats;
    assert!(stats.days().all(|(date, _)| stats.streak(date) <= stats.longest_streak()));
    let written = serde_json::to_vec(&stats).expect("statistics are plain data");
    assert_eq!(serde_json::from_slice(&written).ok(), Some(stats));
}

/// A server and an honest client, which `exchange` moves on by a step.
struct Pair {
    hub: Hub,
    client: Session,
    now: Millis,
}

impl Pair {
    const CLIENT: ConnectionId = ConnectionId(0);
    const STRANGER: ConnectionId = ConnectionId(1);

    fn new(client: Session) -> Self {
        let mut hub = Hub::new(Limits::DEFAULT, None, [0; 32]);
        hub.connect(Self::CLIENT, SocketAddr::from(([127, 0, 0, 1], 1)), Millis::ZERO);
        hub.connect(Self::STRANGER, SocketAddr::from(([127, 0, 0, 2], 1)), Millis::ZERO);
        Self { hub, client, now: Millis::ZERO }
    }

    /// Returns what the client sent, and what it received.
    fn exchange(&mut self) -> [Vec<u8>; 2] {
        self.now += Millis(100);
        self.client.set_ready(true);
        if self.now % Millis::SECOND == Millis::ZERO {
            self.client.dash(self.now);
            self.client.respawn();
        }
        self.client.steer(Direction::ALL[self.now.0 as usize / 300 % 4], self.now);
        self.client.tick(self.now);
        let sent = self.client.take_outgoing();
        self.hub.receive(Self::CLIENT, &sent, self.now);
        self.hub.catch_up(self.now);
        let outbox = self.hub.take_output().outbox.into_iter();
        let received: Vec<_> =
            outbox.filter(|(to, _)| *to == Self::CLIENT).flat_map(|(_, frame)| frame).collect();
        assert_eq!(
            self.client.receive(&received, self.now),
            Ok(()),
            "the honest client was dropped"
        );
        [sent, received]
    }
}

fn greeted(mut session: Session) -> Session {
    session.greet(Millis::ZERO);
    session
}

fn for_room(room: Option<&str>) -> Session {
    Session::new(Entry { name: Name::default(), room: room.and_then(Name::new), spectator: false })
}

fn for_arena() -> Session {
    Session::for_arena(Person { name: Name::default(), color: 0 })
}

/// One direction of the first seconds of each kind of visit.
fn conversations(direction: usize) -> Vec<Vec<u8>> {
    let maze = PackedMaze::pack(&Maze::parse(VERSION_2_MAZE).expect("tested to parse"));
    let twists = Twist::ALL.into_iter().filter(|&twist| twist != Twist::Peaceful).collect();
    let mut choosy = for_room(Some("lair"));
    choosy.choose(Choices { maze, twists, closing_walls: true, ..Choices::private() });
    let said = |(session, steps): (Session, usize)| {
        let mut pair = Pair::new(greeted(session));
        (0..steps).flat_map(|_| pair.exchange()[direction].clone()).collect()
    };
    let rooms = [choosy, for_room(None), for_room(Some("den"))].map(|it| (it, 90));
    rooms.into_iter().chain([(for_arena(), 20), (Session::for_count(), 1)]).map(said).collect()
}

/// Puts the honest client in the room that the fuzzed bytes are likely to enter.
fn frames_to_server(bytes: &[u8]) {
    let names_den = bytes.windows(3).any(|it| it == b"den");
    let mut pair = Pair::new(greeted(if names_den { for_room(Some("den")) } else { for_arena() }));
    for piece in bytes.chunks(9) {
        pair.hub.receive(Pair::STRANGER, piece, pair.now);
        pair.exchange();
    }
}

/// A client takes only the kind of board that it has asked for, so both kinds hear the bytes.
fn frames_to_client(bytes: &[u8]) {
    listen(greeted(for_room(None)), bytes);
    listen(greeted(for_arena()), bytes);
}

fn listen(mut client: Session, bytes: &[u8]) {
    for (now, piece) in (0..).step_by(50).map(Millis).zip(bytes.chunks(16)) {
        if client.receive(piece, now).is_err() {
            return;
        }
        client.steer(Direction::ALL[now.0 as usize / 150 % 4], now);
        client.dash(now);
        client.tick(now);
        assert!(client.deadline(now) <= now + Millis::SECOND, "it would not notice a dead link");
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::{TARGETS, Target};
    use crate::game::{Dice, Stream};

    /// Changes, removes or repeats a few short stretches.
    fn mutated(sample: &[u8], dice: &mut Dice) -> Vec<u8> {
        let mut bytes = sample.to_vec();
        for _ in 0..=dice.below(3) {
            let start = dice.below(bytes.len() as u32 + 1) as usize;
            let stretch = start..bytes.len().min(start + dice.below(4) as usize);
            let replacement = match dice.below(4) {
                0 => vec![dice.below(256) as u8; stretch.len()],
                1 => vec![dice.pick(b"0129 \n#@-")],
                2 => bytes[stretch.clone()].repeat(3),
                _ => Vec::new(),
            };
            bytes.splice(stretch, replacement);
        }
        bytes
    }

    /// Feeds each wanted target this many damaged samples, and all that once broke any target.
    fn feed(is_wanted: impl Fn(&Target) -> bool, count: usize) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/fuzzed");
        let files = fs::read_dir(folder).unwrap();
        let fuzzed = Vec::from_iter(files.map(|file| fs::read(file.unwrap().path()).unwrap()));
        let mut dice = Dice::new(1, Stream::Bot, 0);
        let wanted = Vec::from_iter(TARGETS.iter().filter(|target| is_wanted(target)));
        assert!(!wanted.is_empty());
        for target in wanted {
            let samples = (target.samples)();
            let damaged = samples.iter().cycle().take(count).map(|it| mutated(it, &mut dice));
            damaged.chain(fuzzed.clone()).for_each(|bytes| (target.check)(&bytes));
        }
    }

    #[test]
    fn every_parser_of_files_and_keys_withstands_damaged_input() {
        feed(|target| !target.name.starts_with("frames"), 500);
    }

    // Each input of these two plays some seconds of a game, so there are fewer.
    #[test]
    fn a_server_withstands_damaged_frames() {
        feed(|target| target.name == "frames-to-server", 30);
    }

    #[test]
    fn a_client_withstands_damaged_frames() {
        feed(|target| target.name == "frames-to-client", 200);
    }
}
