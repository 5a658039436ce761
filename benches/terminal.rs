//! Our game and nsnake, each in an 80×24 xterm-256color pseudo-terminal at 100 ms a step.

mod support;

use std::fmt::Write;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use support::{DOWN, Home, LEFT, RIGHT, Session, UP, Usage, figure, fixture};

const LAUNCHES: usize = 41;
/// Both snakes go round this rectangle: a key, and the steps until the next.
const LAP: [(&str, usize); 4] = [(RIGHT, 12), (DOWN, 6), (LEFT, 12), (UP, 6)];
const LAPS: usize = 8;
/// Output that comes closer together belongs to one step.
const BURST: Duration = Duration::from_millis(40);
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

fn ours(flags: &'static str) -> Contender {
    let [menus, games] = [Home::new(), Home::new()];
    let start_game = move || {
        let mut game = games.start(&format!("{flags} play --speed 100"));
        game.expect("to start").send(RIGHT).until("the start", |screen| !screen.has("to start"));
        game
    };
    Contender {
        launch: Box::new(move || menus.start(flags)),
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
    let mut times: Vec<_> = (0..LAUNCHES).map(time).collect();
    times.sort();
    times[LAUNCHES / 2].as_secs_f64() * 1e3
}

/// When each step since `start` began to arrive, and its bytes.
fn steps(game: &Session, start: Instant) -> Vec<(Instant, usize)> {
    let arrivals = game.arrivals_since(start);
    let bursts = arrivals.chunk_by(|(earlier, _), (later, _)| *later - *earlier < BURST);
    bursts.map(|burst| (burst[0].0, burst.iter().map(|(_, bytes)| bytes).sum())).collect()
}

fn run_laps(game: &mut Session, start: Instant) {
    let mut due = 0;
    for (key, length) in LAP.repeat(LAPS) {
        game.send(key);
        due += length;
        while steps(game, start).len() < due {
            assert!(
                start.elapsed() < Duration::from_millis(200) * (due as u32 + 5),
                "it has crashed"
            );
            sleep(Duration::from_millis(10));
        }
    }
}

fn measure(contender: &Contender) -> [(&'static str, String); 8] {
    let launch = launch_time(&contender.launch);
    let mut game = (contender.start_game)();
    sleep(BURST);
    let (process, start) = (game.process(), Instant::now());
    let playing = Usage::during(process, || run_laps(&mut game, start));
    let (seconds, steps) = (start.elapsed().as_secs_f64(), steps(&game, start));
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
        ("Peak memory, MB", format!("{:.2}", figure(process, "status", "VmHWM") as f64 / 1024.0)),
        ("Mean step time, ms", format!("{step_time:.3}")),
    ]
}

fn launch_time_with_full_tables(tables: usize) -> f64 {
    let sample = std::fs::read_to_string(fixture("v1/scores.jsonl")).unwrap();
    let mut record: serde_json::Value =
        serde_json::from_str(sample.lines().next().unwrap()).unwrap();
    let (home, mut lines) = (Home::new(), String::new());
    for row in 0..tables * 10 {
        record["id"] = format!("game-{row}").into();
        record["table"] = format!("classic speed={}", row / 10 + 1).into();
        writeln!(lines, "{record}").unwrap();
    }
    home.write("data/scores.jsonl", lines);
    assert_eq!(home.scores().len(), tables * 10);
    launch_time(&|| home.start(""))
}

fn main() {
    let [theirs, default, ascii] =
        [nsnake(), ours(""), ours("--ascii --no-color")].map(|game| measure(&game));
    println!("\n{:30}{:>10}{:>10}{:>21}", "Terminal", "nsnake", "snake", "--ascii --no-color");
    for (((label, theirs), (_, default)), (_, ascii)) in theirs.iter().zip(default).zip(ascii) {
        println!("  {label:28}{theirs:>10}{default:>10}{ascii:>21}");
    }
    println!(
        "  Launch with 1,000 full score tables: {:.1} ms",
        launch_time_with_full_tables(1_000)
    );
}
