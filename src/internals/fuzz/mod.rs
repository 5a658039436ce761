//! For each parser, a check that must hold for any bytes, and sound input to start from.
//!
//! `make fuzz` feeds the checks under libFuzzer; the test here feeds them a seeded few, and
//! every input in `tests/fixtures/fuzzed`, each of which once broke one.

mod messages;
mod wire;

use std::sync::Arc;

use crate::game::{
    Game, MAZE_FILES, Maze, Mode, Orders, Playback, Recording, Setup, Tweaks, printable,
};
use crate::net::{Millis, NearbyGames};
use crate::store::{Counter, Fact, LineFilter, ScoreRow, Stats, Wanted};

const VERSION_2_MAZE: &str = include_str!("../../../tests/fixtures/v2/maze.txt");
const HISTORY: &str = include_str!("../../../tests/fixtures/stats-v1/games.jsonl");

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
                include_bytes!("../../../tests/fixtures/recordings/items.replay").into(),
                include_bytes!("../../../tests/fixtures/recordings/maze.replay").into(),
                include_bytes!("../../../tests/fixtures/recordings/battle.replay").into(),
                include_bytes!("../../../tests/fixtures/v2/recordings/all.replay").into(),
            ]
        },
    },
    Target {
        name: "scores",
        check: scores,
        samples: || {
            include_str!("../../../tests/fixtures/v1/scores.jsonl").lines().map(Vec::from).collect()
        },
    },
    Target {
        name: "statistics",
        check: statistics,
        samples: || {
            let saved = include_str!("../../../tests/fixtures/stats-v1/stats.json");
            let sums = saved.split_once("\"stats\":").and_then(|it| it.1.strip_suffix('}'));
            HISTORY.lines().chain(sums).map(Vec::from).collect()
        },
    },
    Target {
        name: "frames-to-server",
        check: messages::frames_to_server,
        samples: || messages::conversations(0),
    },
    Target {
        name: "frames-to-client",
        check: messages::frames_to_client,
        samples: || messages::conversations(1),
    },
    Target {
        name: "frames-to-host",
        check: messages::frames_to_host,
        samples: || messages::conversations(0),
    },
    Target {
        name: "announcements",
        check: announcement,
        samples: || vec![b"snake123456789\x01\xc9\x3b".into()],
    },
    Target { name: "wire-to-server", check: wire::to_server, samples: wire::samples },
    Target { name: "wire-to-client", check: wire::to_client, samples: wire::samples },
];

#[cfg(unix)]
fn keys(bytes: &[u8]) {
    use crate::term::{Decoder, Event, Key};

    let mut decoder = Decoder::default();
    let mut events = Vec::new();
    bytes.iter().chain(b"\x1b[201~\x1b[B").for_each(|&byte| _ = decoder.feed(byte, &mut events));
    assert_eq!(events.last(), Some(&Event::Key(Key::Down)), "a key was swallowed");
    let is_control = |event| matches!(event, Event::Key(Key::Char(typed)) | Event::Pasted(typed) if typed.is_control());
    assert!(!events.into_iter().any(is_control));
}

fn announcement(bytes: &[u8]) {
    let mut games = NearbyGames::default();
    let sender = [10, 0, 0, 1].into();
    games.hear(bytes, sender, Millis::ZERO);
    for game in games.all() {
        let code = game.code.to_string();
        assert_eq!((game.address.ip(), code.len(), printable(&code)), (sender, 11, code));
    }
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
        feed(|target| !target.name.contains("-to-"), 500);
    }

    #[test]
    fn both_ends_withstand_damaged_handshakes_and_records() {
        feed(|target| target.name.starts_with("wire"), 60);
    }

    // Each input of these two plays some seconds of a game, so there are fewer.
    #[test]
    fn a_server_withstands_damaged_frames() {
        feed(|target| ["frames-to-server", "frames-to-host"].contains(&target.name), 20);
    }

    #[test]
    fn a_client_withstands_damaged_frames() {
        feed(|target| target.name == "frames-to-client", 200);
    }
}
