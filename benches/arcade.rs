//! Many visitors at once in a throwaway arcade, through real `ssh` clients, whose links then all
//! drop together. The arguments are the numbers of visitors to try.

mod support;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use curses_snake::internals::Store;
use support::ssh::{Arcade, client_version};
use support::{DOWN, Home, RIGHT, Screen, Session, Usage, eventually, figure};
use vt100::Color;

/// Short enough that no snake gets as long as the field is high, so none can bite itself.
const PLAY_TIME: Duration = Duration::from_secs(35);

fn main() {
    curses_snake::internals::allow_many_sockets();
    support::counts_asked_for(&[200]).into_iter().for_each(measure);
}

fn measure(count: usize) {
    let arcade = Arcade::start(&format!("--max-visitors {count} --max-per-address {count}"));
    let arrive = |number: usize| {
        // Without a UTF-8 locale a visitor gets lines, and not pixels.
        let arguments = arcade.arguments(&number.to_string(), "-o SendEnv=LANG");
        let mut visitor = Session::start("ssh", &arguments, &[]);
        visitor.choose("Custom game").choose("2 Wrap").expect("to start");
        visitor
    };
    let mut visitors: Vec<_> = (0..count).map(arrive).collect();
    let games = games_in(&arcade.data);
    assert_eq!(games.len(), count);

    let cpu = || games.iter().map(|&game| Usage::of(game).cpu).sum::<Duration>().as_secs_f64();
    let (cpu_before, start) = (cpu(), Instant::now());
    let mut scores: Vec<_> = thread::scope(|scope| {
        let players: Vec<_> =
            visitors.iter_mut().map(|visitor| scope.spawn(move || play(visitor, start))).collect();
        players.into_iter().map(|player| player.join().unwrap()).collect()
    });
    let seconds = start.elapsed().as_secs_f64();
    let rate = |visitor: &Session| {
        visitor.arrivals_since(start).iter().map(|(_, bytes)| bytes).sum::<usize>() as f64 / seconds
    };
    let rates: Vec<_> = visitors.iter().map(rate).collect();
    let megabytes = |generation| {
        let ancestor = |game| {
            (0..generation).fold(game, |process, _| figure(process, "status", "PPid") as u32)
        };
        let kilobytes: u64 =
            games.iter().map(|&game| figure(ancestor(game), "smaps_rollup", "Pss")).sum();
        kilobytes as f64 / 1024.0 / count as f64
    };
    println!("\nArcade with {count} visitors, through {}", client_version());
    println!(
        "  memory for each (PSS): {:.2} MB of game, {:.2} MB of sshd",
        megabytes(0),
        megabytes(1) + megabytes(2)
    );
    let (mean, most) =
        (rates.iter().sum::<f64>() / count as f64, rates.iter().copied().fold(0.0, f64::max));
    println!("  terminal output for each: {mean:.0} bytes a second, {most:.0} at most");
    println!("  all games together: {:.0}% of a core", 100.0 * (cpu() - cpu_before) / seconds);

    let dropped = Instant::now();
    thread::scope(|scope| {
        visitors.into_iter().for_each(|visitor| _ = scope.spawn(|| drop(visitor)))
    });
    eventually("the games to end", || games_in(&arcade.data).is_empty());
    println!(
        "  all links dropped at once: every game had ended after {:.1} s",
        dropped.elapsed().as_secs_f64()
    );
    scores.sort_by(|a, b| b.cmp(a));
    // A visit tidies what the last of them have left pending.
    eventually("all to be merged", || {
        arcade.visit("0").expect("Welcome").send("q").exit_code();
        !Store::locate(Some(&arcade.data)).needs_tidying()
    });
    assert_eq!(kept_scores(&arcade.data), scores, "the kept games are not those that were played");
    assert_eq!(table(&arcade.data), scores[..count.min(10)], "the table is not their top ten");
    println!(
        "  all {count} games were kept with the score last shown, and the table is their top ten"
    );
}

/// Goes down to the food's row and right to the food until the time is up, and returns the score.
fn play(visitor: &mut Session, start: Instant) -> u64 {
    // The papers of a face and of an apple's leaf.
    let (head, food) = (Color::Idx(15), Color::Idx(70));
    let row_of = |screen: &Screen, paper| {
        Some(screen.styled().position(|cell| cell.bgcolor() == paper)? / 80)
    };
    let mut last_key = "";
    while start.elapsed() < PLAY_TIME {
        last_key = visitor.find("a time to turn", |screen| {
            let level = row_of(screen, head)? == row_of(screen, food)?;
            let key = if level { RIGHT } else { DOWN };
            (key != last_key || start.elapsed() >= PLAY_TIME).then_some(key)
        });
        visitor.send(last_key);
    }
    visitor.send("p").expect("PAUSED").find("the score", |screen| {
        screen.text().split_once("Score: ")?.1.split(' ').next()?.parse().ok()
    })
}

fn games_in(data: &Path) -> Vec<u32> {
    let game = |entry: fs::DirEntry| {
        let command = fs::read_to_string(entry.path().join("cmdline")).ok()?;
        let is_ours = command.split('\0').any(|argument| Path::new(argument) == data);
        if is_ours { entry.file_name().to_str()?.parse().ok() } else { None }
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(game).collect()
}

/// Best first.
fn kept_scores(data: &Path) -> Vec<u64> {
    let score = |profile: fs::DirEntry| {
        let kept = fs::read_dir(profile.path().join("kept")).ok()?.next()?.ok()?;
        let recording = fs::read_to_string(kept.path()).ok()?;
        recording.lines().find_map(|line| line.strip_prefix("score ")?.parse().ok())
    };
    let mut scores: Vec<u64> =
        fs::read_dir(data.join("arcade/profiles")).unwrap().flatten().filter_map(score).collect();
    scores.sort_by(|a, b| b.cmp(a));
    scores
}

fn table(data: &Path) -> Vec<u64> {
    let home = Home::new();
    home.write("data/scores.jsonl", fs::read(data.join("scores.jsonl")).unwrap());
    home.points()
}
