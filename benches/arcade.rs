//! Many visitors at once in a throwaway arcade, through real `ssh` clients, whose links then all
//! drop together. Then visitors in an arena. The arguments are the numbers of visitors to try.

mod support;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use curses_snake::internals::Store;
use support::ssh::{Arcade, client_version};
use support::{DOWN, Home, RIGHT, Screen, Session, Usage, eventually, figure};

/// Short enough that no snake gets as long as the field is high, so none can bite itself.
const PLAY_TIME: Duration = Duration::from_secs(35);
const EYE: &str = "•";
const FOOD: &str = "●";

fn main() {
    curses_snake::internals::allow_many_sockets();
    support::counts_asked_for(&[200]).into_iter().for_each(measure);
    support::counts_asked_for(&[60]).into_iter().for_each(measure_arenas);
}

fn start_arcade(count: usize) -> Arcade {
    Arcade::start(&format!("--max-visitors {count} --max-per-address {count}"))
}

fn arrive(arcade: &Arcade, number: usize) -> Session {
    // Without a UTF-8 locale a visitor gets lines, and not pixels.
    Session::start("ssh", &arcade.arguments(&number.to_string(), "-o SendEnv=LANG"), &[])
}

/// A game's parent and grandparent are its sshd.
fn ancestor(game: u32, generation: usize) -> u32 {
    (0..generation).fold(game, |process, _| figure(process, "status", "PPid") as u32)
}

/// Prints what the games and their sshd use while `play` runs.
fn print_cpu_during(games: &[u32], play: impl FnOnce()) {
    let seconds = |generation| {
        let cpu = games.iter().map(|&game| Usage::of(ancestor(game, generation)).cpu);
        cpu.sum::<Duration>().as_secs_f64()
    };
    let before = [seconds(0), seconds(1)];
    let start = Instant::now();
    play();
    let time = start.elapsed().as_secs_f64();
    let [own, sshd] = [0, 1].map(|it| 100.0 * (seconds(it) - before[it]) / time);
    let for_a_core = 100.0 * games.len() as f64 / (own + sshd);
    println!(
        "  of a core: {own:.0}% for the games and {sshd:.0}% for sshd, or {for_a_core:.0} visitors a core"
    );
}

/// Each turns twice a second, and drops in again after a death.
fn measure_arenas(count: usize) {
    let arcade = start_arcade(count);
    let enter = |number| {
        let mut visitor = arrive(&arcade, number);
        visitor.choose("Online").expect("> Arena").send("\r").expect("People: ");
        visitor
    };
    let mut visitors: Vec<_> = (0..count).map(enter).collect();
    println!("Arcade with {count} visitors in the arena");
    print_cpu_during(&games_in(&arcade.data), || {
        let start = Instant::now();
        for turn in 0.. {
            let due = start + Duration::from_millis(500) * turn / count as u32;
            if due > start + PLAY_TIME {
                break;
            }
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let visitor = &mut visitors[turn as usize % count];
            let is_dead = visitor.look(|screen| screen.has("drop in again"));
            visitor.send(if is_dead { "r" } else { [DOWN, RIGHT][turn as usize / count % 2] });
        }
    });
}

fn measure(count: usize) {
    let arcade = start_arcade(count);
    let start_game = |number| {
        let mut visitor = arrive(&arcade, number);
        visitor.choose("Custom game").choose("2 Wrap").expect("to start");
        visitor
    };
    let mut visitors: Vec<_> = (0..count).map(start_game).collect();
    let games = games_in(&arcade.data);
    assert_eq!(games.len(), count);

    println!("\nArcade with {count} visitors, through {}", client_version());
    let (mut scores, start) = (Vec::new(), Instant::now());
    print_cpu_during(&games, || {
        scores = thread::scope(|scope| {
            let players: Vec<_> = visitors
                .iter_mut()
                .map(|visitor| scope.spawn(move || play(visitor, start)))
                .collect();
            players.into_iter().map(|player| player.join().unwrap()).collect()
        });
    });
    let seconds = start.elapsed().as_secs_f64();
    let rate = |visitor: &Session| {
        visitor.arrivals_since(start).iter().map(|(_, bytes)| bytes).sum::<usize>() as f64 / seconds
    };
    let rates: Vec<_> = visitors.iter().map(rate).collect();
    let megabytes = |generation| {
        let kilobytes: u64 = games
            .iter()
            .map(|&game| figure(ancestor(game, generation), "smaps_rollup", "Pss"))
            .sum();
        kilobytes as f64 / 1024.0 / count as f64
    };
    println!(
        "  memory for each (PSS): {:.2} MB of game, {:.2} MB of sshd",
        megabytes(0),
        megabytes(1) + megabytes(2)
    );
    let (mean, most) =
        (rates.iter().sum::<f64>() / count as f64, rates.iter().copied().fold(0.0, f64::max));
    println!("  terminal output for each: {mean:.0} bytes a second, {most:.0} at most");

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
    let row_of = |screen: &Screen, sign| Some(screen.place_of(sign)?.1);
    let mut last_key = "";
    while start.elapsed() < PLAY_TIME {
        last_key = visitor.find("a time to turn", |screen| {
            let level = row_of(screen, EYE)? == row_of(screen, FOOD)?;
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
