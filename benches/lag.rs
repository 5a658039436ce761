//! Turns through real OpenSSH, behind a proxy on loopback that delays it. Needs root.

mod support;

use std::thread::{self, sleep};
use std::time::Duration;

use support::ssh::{Login, client_version};
use support::{DOWN, Home, Proxy, RIGHT, SNAKE, Screen, Session, Way};

const ROUND_TRIPS_MS: [u64; 4] = [50, 80, 150, 250];
/// In each direction.
const JITTER: Duration = Duration::from_millis(15);

fn head(game: &Session, other_than: Option<(i32, i32)>) -> (i32, i32) {
    let only_head = |screen: &Screen| <[_; 1]>::try_from(screen.cells('@')).ok();
    game.find("the head", |screen| only_head(screen).filter(|&[head]| Some(head) != other_than))[0]
}

fn start_game(login: &Login, proxy: &Proxy, home: &Home, line: &str) -> Session {
    let command = format!("{SNAKE} {}", home.arguments(line).join(" "));
    let mut game = Session::start("ssh", &login.arguments(&proxy.address, &command), &[]);
    game.expect("to start").send(RIGHT).until("the start", |screen| !screen.has("to start"));
    game
}

/// Starts a game on a quick link, and then presses nothing.
fn watch_idle_player(login: &Login) {
    let home = Home::new();
    let proxy = Proxy::start(&login.address(), Duration::from_millis(6), Duration::ZERO);
    let game = start_game(login, &proxy, &home, "play wrap --speed 100");
    // OpenSSH goes on hiding that one key for up to three seconds.
    sleep(Duration::from_secs(5));
    let sent = || proxy.recordings(Way::ToServer)[0].len();
    let before = sent();
    sleep(Duration::from_secs(10));
    let lag = if game.look(|screen| screen.has("lag")) { "a lag" } else { "no lag" };
    println!(
        "Idle on a 12 ms link: the client sent {} bytes in 10 s, and {lag} is shown",
        sent() - before
    );
}

/// Goes down and right by turns. Returns how many turns landed on the cell that was shown.
fn staircase(login: &Login, round_trip: u64, step: u64, lag: &str, turns: u64) -> usize {
    let (home, ms) = (Home::new(), Duration::from_millis);
    let proxy = Proxy::start(&login.address(), ms(round_trip / 2), JITTER);
    let line = format!("--ascii --lag {lag} play wrap --seed 1 --speed {step}");
    let mut game = start_game(login, &proxy, &home, &line);
    let lands = |&turn: &u64| {
        head(&game, Some(head(&game, None)));
        // Spread evenly over the middle half of the step.
        sleep(ms(step) / 4 + ms(step) / 2 * (turn * 37 % 101) as u32 / 100);
        let ((x, y), down) = (head(&game, None), turn % 2 == 0);
        game.send(if down { DOWN } else { RIGHT });
        sleep(ms(round_trip + 200));
        let (new_x, new_y) = head(&game, None);
        if down { new_x == x && new_y != y } else { new_y == y && new_x != x }
    };
    (0..turns).filter(lands).count()
}

fn main() {
    let login = &Login::start();
    println!("\n{}", client_version());
    watch_idle_player(login);
    println!("Turns that landed on the cell shown, at round trips of {ROUND_TRIPS_MS:?} ms");
    for (step, lag, turns) in [(100, "auto", 200), (50, "auto", 200), (100, "off", 50)] {
        let landed = thread::scope(|scope| {
            let run = |time| scope.spawn(move || staircase(login, time, step, lag, turns));
            ROUND_TRIPS_MS.map(run).map(|run| run.join().unwrap())
        });
        println!("  {step:3} ms a step, --lag {lag:4}  {landed:?} of {turns}");
    }
}
