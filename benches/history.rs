//! Saving and starting with no history, and with ten years of full daily tables and their
//! recordings among 100,000 games. The arguments are the numbers of tables to try.

mod support;

use std::fmt::Write;
use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use curses_snake::internals::{Fact, Pending, Playback, Source, Store, read_recording};
use jiff::ToSpan;
use jiff::civil::date;
use serde_json::Value;
use support::{Home, RIGHT, Session, eventually, figure, fixture, median_ms};

const CROWD: usize = 200;
const GAMES: usize = 100_000;
const TRIES: usize = 41;

type Figures = Vec<(&'static str, String)>;

/// The tables as version 0.1 left them, and a history that has yet to be summed up.
fn home_with(tables: usize) -> Home {
    let read = |name| fs::read_to_string(fixture(name)).unwrap();
    let mut row: Value =
        serde_json::from_str(read("v1/scores.jsonl").lines().next().unwrap()).unwrap();
    let (home, recording, mut lines) =
        (Home::new(), read("recordings/daily.replay"), String::new());
    for number in 0..tables * 10 {
        let (day, id) =
            (date(2016, 1, 1) + (number as i64 / 10).days(), format!("{number:012x}-00000000"));
        home.write(&format!("data/replays/{id}.replay"), &recording);
        (row["id"], row["mode"]) = (id.into(), "daily".into());
        row["table"] = format!("daily {day}").into();
        writeln!(lines, "{row}").unwrap();
    }
    home.write("data/scores.jsonl", lines);
    let (facts, mut history) = (read("stats-v1/games.jsonl"), String::new());
    let others = if tables == 0 { 0 } else { GAMES.saturating_sub(tables * 10) };
    for (number, fact) in facts.lines().cycle().take(others).enumerate() {
        writeln!(history, "{}", fact.replace("-0000000", &format!("-{number:07x}"))).unwrap();
    }
    home.write("data/games.jsonl", history);
    // Or the first save would wait for all of this to reach the disk.
    assert!(Command::new("sync").status().unwrap().success());
    home
}

/// Until the screen has `text`.
fn launch(home: &Home, line: &str, text: &str) -> Duration {
    home.start(line).expect(text).launched.elapsed()
}

fn tidy(home: &Home) -> Duration {
    let (store, start) = (Store::locate(Some(&home.path("data"))), Instant::now());
    eventually("the lock", || {
        store.tidy().is_ok() && !store.needs_tidying() && !store.lacks_stats()
    });
    start.elapsed()
}

/// Each has a table of its own, and food for one step.
fn start_game(home: &Home, number: usize) -> Session {
    let mut game = home.start(&format!("play --size 6x4 --foods 21 --speed {}", 10_000 - number));
    game.expect("to start").send(RIGHT).expect("Score: 10");
    game
}

fn one_player(home: &Home) -> Figures {
    let time = |run: &dyn Fn(usize) -> Duration| format!("{:.1}", median_ms((0..TRIES).map(run)));
    let first_launch = |_| {
        for file in ["last-games.json", "stats.json", "migrated.json"] {
            let _ = fs::remove_file(home.path("data").join(file));
        }
        (launch(home, "play daily", "to start"), tidy(home)).0
    };
    let sum_up = |_| {
        let _ = fs::remove_file(home.path("data/stats.json"));
        tidy(home)
    };
    let stats = |_| {
        let start = Instant::now();
        assert!(home.run("stats --json").out.contains("games"));
        start.elapsed()
    };
    let save = |_| {
        let recording = read_recording(&fixture("v1/continue.replay")).unwrap();
        let mut playback = Playback::new(recording.clone()).unwrap();
        playback.result();
        let (mut store, start) = (Store::locate(Some(&home.path("data"))), Instant::now());
        let fact = Fact::of(&recording, playback.board(), "2030-01-01T00:00:00Z".into());
        store.save(Pending { fact, recording: Source::of(&recording).ok() }).unwrap();
        (start.elapsed(), tidy(home)).0
    };
    let end = |number| {
        // The first step eats, and the second is into the wall.
        let mut game = home.start(&format!(
            "--ascii play --size 4x4 --length 1 --foods 15 --speed {}",
            100 + number
        ));
        game.expect("to start").send(RIGHT).expect("Score: 10");
        let due = Instant::now() + Duration::from_millis(100 + number as u64);
        game.expect("Saved as");
        (due.elapsed(), tidy(home)).0
    };
    let quit = |number| {
        let (mut game, start) = (start_game(home, CROWD + number), Instant::now());
        game.send("q").until("the shell's screen", support::Screen::is_restored);
        (start.elapsed(), tidy(home)).0
    };
    let later = |number| {
        let lock = fs::File::open(home.path("data/lock")).unwrap();
        lock.lock().unwrap();
        start_game(home, 2 * CROWD + number).send("q").exit_code();
        drop(lock);
        tidy(home)
    };
    vec![
        ("The first launch of `play daily`, ms", time(&first_launch)),
        ("Launch to the menu, ms", time(&|_| launch(home, "", "Quit"))),
        ("Launch of `play daily`, ms", time(&|_| launch(home, "play daily", "to start"))),
        ("Summing up the history again, ms", time(&sum_up)),
        ("`snake stats`, ms", time(&stats)),
        ("A save, ms", time(&save)),
        ("From a death to the end screen, ms", time(&end)),
        ("From Q to the shell, ms", time(&quit)),
        ("Tidying, behind the screen, ms", time(&later)),
    ]
}

fn crowd(home: &Home) -> Figures {
    // Each has been through a game and a tidying before.
    let arrive = |number: usize| {
        let mut game = start_game(home, number);
        game.send("pr")
            .expect("to start")
            .send(RIGHT)
            .expect("Score: 10")
            .send("p")
            .expect("PAUSED");
        game
    };
    let mut games = Vec::from_iter((0..CROWD).map(arrive));
    tidy(home);
    let count =
        || serde_json::from_str::<Value>(&home.run("stats --json").out).unwrap()["games"].as_u64();
    let before = home.scores().len();
    let mut reader = home.start("");
    reader.choose("High scores").expect("Esc back").send("\x1b[A\r").expect("Result").send("\x1b");
    reader.expect("Table").send("\x1b").expect("Custom game");
    reader.choose("Daily").expect("Bronze").send("\r").expect("to start").send(RIGHT);
    reader.until("the first step", |screen| !screen.has("to start"));
    let memory = |game: &Session| figure(game.process(), "smaps_rollup", "Pss") as f64 / 1024.0;
    let (most, after_tables) = (games.iter().map(memory).fold(0.0, f64::max), memory(&reader));
    drop(reader);

    let games_before = count().unwrap();
    let (processes, start) = (games.iter().map(|game| game.process().to_string()), Instant::now());
    assert!(Command::new("kill").args(processes).status().unwrap().success());
    assert!(games.iter_mut().all(|game| game.exit_code() == 0));
    let (ended, tidied) = (start.elapsed(), tidy(home));
    let rows = home.scores();
    assert_eq!(rows.len(), before + CROWD, "a score was lost");
    assert_eq!(count(), Some(games_before + CROWD as u64), "a game did not count once");
    for row in rows.iter().filter(|row| row["score"] == 10) {
        let verified = home.run(&format!("replay --verify {}", row["replay"].as_str().unwrap()));
        assert!(verified.out.starts_with("score 10 "), "{verified:?}");
    }
    vec![
        ("200 games: the most memory (PSS), MB", format!("{most:.2}")),
        ("One more, after High scores, MB", format!("{after_tables:.2}")),
        ("200 games end at once, s", format!("{:.2}", ended.as_secs_f64())),
        ("Tidying after them, s", format!("{:.2}", tidied.as_secs_f64())),
    ]
}

fn main() {
    curses_snake::internals::allow_many_sockets();
    for tables in support::counts_asked_for(&[0, 3_650]) {
        let home = home_with(tables);
        println!("\nHistory of {tables} full daily tables");
        for (label, figure) in [one_player(&home), crowd(&home)].concat() {
            println!("  {label:40}{figure:>8}");
        }
    }
}
