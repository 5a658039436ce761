//! A save, and the tidying after it, is killed or fails at each of its file operations in turn.

use std::collections::HashMap;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Home, RIGHT, SLOW_FEAST, Session, eventually, fixture};

const SEED: u64 = 1;
/// How the ids end of the last games between the oldest three and the newest. They only fill the
/// list, and the game treats each like its neighbours, so no fault begins at one.
const FILLER: &str = "-0000000f";

/// The command line, what the player does before the faults are armed, and the keys after that.
struct Scene(&'static str, fn(&mut Session), &'static str);

/// It pushes a row out of its table and a recording out of the last twenty, and is kept. The Y is
/// for when it cannot be saved.
const QUITTING: Scene =
    Scene(SLOW_FEAST, |game| _ = game.expect("to start").send(RIGHT).expect("Score: 10"), "qy");
const DISCARDING_THE_KEPT_GAME: Scene = Scene(
    "",
    |menu| _ = menu.expect("> Continue").send(RIGHT).expect("Del").send("\x1b[3~").expect("(Y/N)"),
    "yqy",
);

/// Each look at the data plays twenty of these through, so it has a tiny field and two steps.
fn short_recording(id: &str) -> String {
    format!(
        "snake-recording 1\nrules 1\nid {id}\nmode classic\nseed 5\nsize 6x4\nspeed per-food\n\
         length 3\nstart centre\nfoods 1\nwrap off\nobstacles 0\nitems off\ngoal 0\nsnakes 1\n\
         round 0\nplayer P1\nturns 1U\nsteps 2\nresult unfinished\nscore 0\nend\n"
    )
}

/// A full table, twenty last games, a kept game, and a cleared maze that is still pending.
fn home_with_history() -> Home {
    let home = Home::new();
    let mut dice = ChaCha8Rng::seed_from_u64(SEED);
    let read = |name| fs::read_to_string(fixture(name)).unwrap();
    let mut rows = String::new();
    let mut row: Value =
        serde_json::from_str(read("v1/scores.jsonl").lines().next().unwrap()).unwrap();
    for number in 0..22 {
        let ending = if (3..21).contains(&number) { FILLER } else { "-00000000" };
        let id = format!("{number:012x}{ending}");
        home.write(&format!("data/replays/{id}.replay"), short_recording(&id));
        row["id"] = json!(id);
        row["score"] = json!(dice.random_range(1..10));
        row["table"] = json!("classic size=6x4 speed=10000 foods=21");
        if number < 10 {
            rows += &format!("{row}\n");
        }
    }
    home.write("data/scores.jsonl", rows);
    home.write("data/continue.replay", read("v1/continue.replay"));
    let history = read("games-v1/games.jsonl");
    let cleared = history.lines().find(|fact| fact.contains("cleared")).unwrap();
    home.write("data/1-maze.pending", format!("{cleared}\n"));
    home
}

/// Each row with the end of its recording, and what Continue offers.
fn seen(home: &Home) -> Vec<String> {
    let row = |row: &Value| {
        let recording = row["replay"].as_str().map(|path| fs::read_to_string(path).unwrap());
        let claim = recording.map(|text| text.split_once("\nsteps ").unwrap().1.to_owned());
        format!("{} {} {claim:?}", row["table"], row["score"])
    };
    let mut seen = Vec::from_iter(home.scores().iter().map(row));
    seen.push(home.start("--ascii").expect("Q quit").find("the menu", |screen| {
        Some(screen.rows().into_iter().filter(|row| row.contains("Go on from")).collect())
    }));
    seen
}

/// What a player sees while nothing can be tidied, and what is on disk once all is.
fn state(home: &Home) -> (Vec<String>, String) {
    let lock = home.path("data/lock");
    fs::remove_file(&lock).unwrap();
    symlink("nowhere", &lock).unwrap();
    let untidy = seen(home);
    fs::remove_file(&lock).unwrap();
    assert_eq!(home.run("scores").err, "");
    assert_eq!(seen(home), untidy);

    let names = |folder| {
        let files = fs::read_dir(home.path(folder)).unwrap();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        let mut names =
            Vec::from_iter(names.filter(|name| name != "lock" && !name.ends_with(".hold")));
        names.sort();
        names
    };
    let history = home.read("data/games.jsonl");
    let score = |fact| serde_json::from_str::<Value>(fact).unwrap()["record"]["score"].as_u64();
    let scores = Vec::from_iter(history.lines().map(score));
    let files = names("data");
    let replays = ["data/replays", "data/kept"].map(|folder| names(folder).len());
    (untidy, format!("{files:?} {replays:?} {scores:?} {}", home.read("data/migrated.json")))
}

/// Every file's name and text, but for the ids, seeds and dates that are new in each run.
fn contents(folder: &Path) -> Vec<String> {
    let without_chance = |text: &str| {
        let words = text.split_inclusive(|it: char| !it.is_ascii_hexdigit() && !"-:T".contains(it));
        // The history's own ids begin with zeros.
        String::from_iter(words.filter(|word| word.len() < 9 || word.starts_with("00000")))
    };
    let mut files = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let text = match file.path().is_dir() {
            true => contents(&file.path()).concat(),
            // A write that is struck may end within a letter.
            false => without_chance(&String::from_utf8_lossy(&fs::read(file.path()).unwrap())),
        };
        files.push(format!("{}\n{text}\n", without_chance(file.file_name().to_str().unwrap())));
    }
    files.sort();
    files
}

fn strike_each_operation(Scene(line, before, keys): Scene, faults: &[&str]) {
    let workshop = Home::new();
    let mut dice = ChaCha8Rng::seed_from_u64(SEED);
    let library = workshop.compile(include_str!("../support/faults.c"));
    let untouched = home_with_history();
    untouched.write("data/lock", "");
    let filler = untouched.write("filler", short_recording("000000000000-00000000"));
    assert_eq!(untouched.run(&format!("replay --verify {filler}")).code, Some(0));
    let old = state(&untouched);
    let mut outcomes = Vec::new();
    // A look takes five runs of the game, and most faults leave the same files as some other.
    let mut states = HashMap::new();
    for operation in 0.. {
        let home = home_with_history();
        let [data, armed, struck] =
            ["data", "armed", "struck"].map(|name| home.path(name).display().to_string());
        let fault = faults[dice.random_range(0..faults.len())];
        let errno = [libc::ENOSPC, libc::EIO, libc::EMFILE][dice.random_range(0..3)];
        let errno = errno.to_string();
        let at = operation.to_string();
        let variables = [
            ("LD_PRELOAD", &*library),
            ("DATA", &data),
            ("ARMED", &armed),
            ("STRUCK", &struck),
            ("UNCOUNTED", FILLER),
            ("FAULT", fault),
            ("FAULT_AT", &at),
            ("FAULT_ERRNO", &errno),
        ];
        // So that the pending game is still there to be merged with the new one.
        let lock = File::open(home.write("data/lock", "")).unwrap();
        lock.lock().unwrap();
        let mut game = home.start_with(line, &variables);
        before(&mut game);
        let threads = format!("/proc/{}/task", game.process());
        eventually("its tidier to give up", || fs::read_dir(&threads).unwrap().count() == 1);
        lock.unlock().unwrap();
        home.write("armed", "");
        let code = game.send(keys).exit_code();

        let files = contents(&home.path("data"));
        let outcome = states.entry(files).or_insert_with(|| state(&home)).clone();
        let was_struck = home.path("struck").exists();
        assert!(fault == "kill" || code == 0, "{fault} at {operation} gave exit code {code}");
        if outcome == old && fault != "kill" {
            // One failure may stop a kept game from being opened, but only a lasting one loses a game.
            eventually(&format!("an excuse for `{fault}` at {operation}"), || {
                let said = String::from_utf8_lossy(&game.bytes()).into_owned();
                said.contains("kept game cannot be read")
                    || (fault == "always" && said.contains("Scores are not being saved"))
            });
        }
        outcomes.push((fault, outcome));
        if !was_struck {
            break;
        }
    }
    let (_, new) = outcomes.pop().unwrap();
    assert!(new.0.last() != old.0.last(), "Continue offers the same");
    assert!(outcomes.len() > 50 && outcomes.iter().any(|(_, state)| *state == old));
    for (operation, (fault, state)) in outcomes.iter().enumerate() {
        assert!([&old, &new].contains(&state), "{fault} at {operation}: {state:#?}, not {new:#?}");
    }
}

#[test]
fn a_save_that_is_killed_leaves_the_old_state_or_the_new() {
    strike_each_operation(QUITTING, &["kill"]);
}

#[test]
fn a_save_that_fails_leaves_the_old_state_or_the_new() {
    strike_each_operation(QUITTING, &["once", "always"]);
}

#[test]
fn the_end_of_a_kept_game_leaves_the_old_state_or_the_new() {
    strike_each_operation(DISCARDING_THE_KEPT_GAME, &["kill", "once", "always"]);
}
