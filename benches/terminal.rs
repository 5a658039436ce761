//! Our game and nsnake, each in an 80×24 xterm-256color pseudo-terminal at 100 ms a step, and ours
//! in a large one too.
//!
//! With the argument `brief`, only the first two are run.

mod support;

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use support::{DOWN, Home, LEFT, RIGHT, Session, UP, Usage, figure, median_ms};

const LAUNCHES: usize = 41;
/// Both snakes go round this rectangle: a key, and the steps until the next.
const LAP: [(&str, usize); 4] = [(RIGHT, 12), (DOWN, 6), (LEFT, 12), (UP, 6)];
const LAPS: usize = 8;
/// Its first food lies on the rectangle, so that each look pays for a meal.
const SEED: u64 = 34;
/// Output that comes this soon after a step's first belongs to it, as the frames of a glide do.
const BURST: Duration = Duration::from_millis(88);
const PAUSE: Duration = Duration::from_secs(3);

/// How to run one of the games.
struct Contender {
    launch: Box<dyn Fn() -> Session>,
    start_game: Box<dyn Fn() -> Session>,
    paused: &'static str,
}

fn nsnake() -> Contender {
    let launch = |home: &Home| {
        let program =
            if Path::new("/usr/games/nsnake").exists() { "/usr/games/nsnake" } else { "nsnake" };
        Session::start(program, &[""; 0], &[("HOME", home.path("").to_str().unwrap())])
    };
    let [menus, games] = [Home::new(), Home::new()];
    games.write(".local/share/nsnake/settings.ini", "[game]\nstarting_speed=8\n");
    let start_game = move || {
        let mut game = launch(&games);
        game.expect("Quit").send("\r").expect("Speed 8");
        game
    };
    Contender {
        launch: Box::new(move || launch(&menus)),
        start_game: Box::new(start_game),
        paused: "Paused",
    }
}

fn ours(
    flags: &'static str,
    variables: &'static [(&str, &str)],
    size: Option<(u16, u16)>,
) -> Contender {
    let [menus, games] = [Home::new(), Home::new()];
    let start_game = move || {
        let mut game =
            games.start_with(&format!("{flags} play --speed 100 --seed {SEED}"), variables);
        if let Some((columns, rows)) = size {
            game.expect("to start").resize(columns, rows).until("the larger field", |screen| {
                screen.field().is_some_and(|rows| rows.len() > 18)
            });
        }
        game.expect("to start").send(RIGHT).until("the start", |screen| !screen.has("to start"));
        game
    };
    Contender {
        launch: Box::new(move || menus.start_with(flags, variables)),
        start_game: Box::new(start_game),
        paused: "PAUSED",
    }
}

/// The median milliseconds from launch until the menu has been sent.
fn launch_time(launch: &dyn Fn() -> Session) -> f64 {
    let time = |_| {
        let mut menu = launch();
        let launched = menu.expect("Quit").launched;
        menu.arrivals_since(launched).last().unwrap().0 - launched
    };
    median_ms((0..LAUNCHES).map(time))
}

/// When each step since `start` began to arrive, and its bytes.
fn steps(game: &Session, start: Instant) -> Vec<(Instant, usize)> {
    let mut steps: Vec<(Instant, usize)> = Vec::new();
    for (came, bytes) in game.arrivals_since(start) {
        match steps.last_mut() {
            Some((began, sum)) if came - *began < BURST => *sum += bytes,
            _ => steps.push((came, bytes)),
        }
    }
    steps
}

fn run_laps(game: &mut Session, start: Instant) {
    let mut due = 0;
    for (key, length) in LAP.repeat(LAPS) {
        game.send(key);
        due += length;
        while steps(game, start).len() < due {
            assert!(
                start.elapsed() < Duration::from_millis(200) * (due as u32 + 5),
                "it has crashed:\n{}",
                game.find("the screen", |screen| Some(screen.text()))
            );
            sleep(Duration::from_millis(10));
        }
    }
}

fn measure(contender: &Contender) -> [(&'static str, String); 8] {
    let launch = launch_time(&contender.launch);
    let mut game = (contender.start_game)();
    sleep(BURST);
    let process = game.process();
    let start = Instant::now();
    let playing = Usage::during(process, || run_laps(&mut game, start));
    let seconds = start.elapsed().as_secs_f64();
    let steps = steps(&game, start);
    let count = steps.len() as f64;
    let step_time = (steps[steps.len() - 1].0 - steps[0].0).as_secs_f64() * 1e3 / (count - 1.0);
    let bytes = steps.iter().map(|(_, bytes)| bytes).sum::<usize>() as f64;
    game.send("p").expect(contender.paused);
    sleep(BURST);
    let paused = Usage::during(process, || sleep(PAUSE));
    [
        ("Launch to first frame, ms", format!("{launch:.1}")),
        ("Bytes a step", format!("{:.1}", bytes / count)),
        ("Writes a step", format!("{:.1}", playing.writes as f64 / count)),
        ("Wake-ups a second, playing", format!("{:.1}", playing.wake_ups as f64 / seconds)),
        (
            "Wake-ups a second, paused",
            format!("{:.1}", paused.wake_ups as f64 / PAUSE.as_secs_f64()),
        ),
        ("CPU while playing, %", format!("{:.3}", 100.0 * playing.cpu.as_secs_f64() / seconds)),
        ("Private memory (RssAnon), KB", figure(process, "status", "RssAnon").to_string()),
        ("Mean step time, ms", format!("{step_time:.3}")),
    ]
}

fn main() {
    let games = [
        ("nsnake", nsnake()),
        ("snake", ours("", &[], None)),
        ("over SSH", ours("", &[("SSH_CONNECTION", "127.0.0.1 50000 127.0.0.1 22")], None)),
        ("plain ASCII", ours("--ascii --no-color", &[], None)),
        ("200x55", ours("", &[], Some((200, 55)))),
    ];
    let count = if std::env::args().any(|argument| argument == "brief") { 2 } else { games.len() };
    let columns = Vec::from_iter(games[..count].iter().map(|(name, game)| (name, measure(game))));
    print!("\n{:30}", "Terminal");
    columns.iter().for_each(|(name, _)| print!("{name:>13}"));
    for (row, (label, _)) in columns[0].1.iter().enumerate() {
        print!("\n  {label:28}");
        columns.iter().for_each(|(_, figures)| print!("{:>13}", figures[row].1));
    }
    println!();
}
