//! The smooth look at 100 ms a step, in a pseudo-terminal that answers each frame at once.
//!
//! All but the arena are replays of games of the hard bot, so that its thinking is not counted.
//! With the argument `brief`, only the first game is run.

mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use support::{Home, KITTY, SIXELS, Screen, Session, Usage, figure};

const PLAYING: Duration = Duration::from_secs(15);
const RESTING: Duration = Duration::from_secs(2);
/// Longer than any effect.
const SETTLING: Duration = Duration::from_secs(1);

struct Window {
    name: &'static str,
    columns: u16,
    rows: u16,
    character: (usize, usize),
}

const WINDOWS: [Window; 2] = [
    Window { name: "80x24", columns: 80, rows: 24, character: (9, 18) },
    Window { name: "1920x1080", columns: 192, rows: 54, character: (10, 20) },
];

#[derive(Clone, Copy, PartialEq)]
enum Game {
    LongSnake,
    Dark,
    EightSnakes,
    Arena,
}

impl Game {
    fn name(self) -> &'static str {
        ["A snake of 100", "The dark", "Eight snakes", "The arena"][self as usize]
    }

    fn command(self, home: &Home) -> String {
        let rules = match self {
            Self::LongSnake => "",
            Self::Dark => "--twist dark",
            Self::EightSnakes => "--rivals 7 --twist peaceful",
            Self::Arena => return "play arena".into(),
        };
        let folder = home.path("").display().to_string();
        home.run(&format!("sim --bot hard --speed 100 --seed 2 --save {folder} {rules}"));
        format!("replay {folder}seed-2.replay")
    }
}

fn length(screen: &Screen) -> Option<u32> {
    screen.text().split_once("Length: ")?.1.split_whitespace().next()?.parse().ok()
}

fn grow_to_100(game: &mut Session) {
    game.send("++++++").until("a long snake", |screen| length(screen) >= Some(100));
    // From the slowest speed, the usual one is a known number of presses away.
    game.send("------------++").expect(" 1x");
}

/// In an arena the player goes straight on, and so dies now and then.
fn come_back_if_dead(game: &mut Session) {
    if game.look(|screen| screen.has("Enter ")) {
        game.send("\r");
    }
}

fn play(game: &mut Session) {
    let start = Instant::now();
    while start.elapsed() < PLAYING {
        come_back_if_dead(game);
        sleep(Duration::from_millis(100));
    }
}

fn wake_ups_at_rest(game: &Session) -> u64 {
    sleep(SETTLING);
    Usage::during(game.process(), || sleep(RESTING)).wake_ups
}

fn measure(kind: Game, command: &str, window: &Window, protocol: (&str, &str)) {
    let name = kind.name();
    let home = Home::new();
    let mut game = home.start_with(command, &[protocol]);
    game.until("images", |screen| !screen.picture().is_empty());
    game.stop_decoding().change_font(window.character).resize(window.columns, window.rows);
    sleep(SETTLING);
    if game.look(|screen| screen.has("PAUSED")) {
        game.send("p");
    }
    if kind == Game::LongSnake {
        grow_to_100(&mut game);
    }
    sleep(SETTLING);

    let start = Instant::now();
    let frames_before = game.questions();
    let usage = Usage::during(game.process(), || play(&mut game));
    let seconds = start.elapsed().as_secs_f64();
    let frames = game.questions() - frames_before;
    let bytes: usize = game.arrivals_since(start).iter().map(|(_, bytes)| bytes).sum();
    assert!(game.look(|screen| !screen.has("too slow")), "the game has changed to pixels");
    while !game.look(|screen| screen.has("PAUSED")) {
        come_back_if_dead(&mut game);
        game.send("p");
        sleep(SETTLING / 4);
    }
    println!(
        "  {name:16}{:>10}{:>8}{:>10.1}{:>15}{:>8.1}{:>12.1}{:>18}",
        window.name,
        protocol.1,
        frames as f64 / seconds,
        bytes / frames,
        100.0 * usage.cpu.as_secs_f64() / seconds,
        figure(game.process(), "status", "RssAnon") as f64 / 1024.0,
        wake_ups_at_rest(&game),
    );
}

fn main() {
    println!(
        "\n{:36}{:>10}{:>15}{:>8}{:>12}{:>18}",
        "The smooth look", "Frames/s", "Bytes a frame", "CPU %", "Memory, MB", "Wake-ups, paused"
    );
    let games = [Game::LongSnake, Game::Dark, Game::EightSnakes, Game::Arena];
    let is_brief = std::env::args().any(|argument| argument == "brief");
    for kind in games.into_iter().take(if is_brief { 1 } else { games.len() }) {
        let recordings = Home::new();
        let command = kind.command(&recordings);
        for window in &WINDOWS {
            for protocol in [KITTY, SIXELS] {
                measure(kind, &command, window, protocol);
            }
        }
    }
    let home = Home::new();
    let mut menu = home.start_with("", &[KITTY]);
    menu.until("the logo", |screen| !screen.picture().is_empty());
    println!("  Wake-ups in the menu: {}", wake_ups_at_rest(&menu));
}
