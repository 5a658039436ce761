//! Keys, as odd terminals and other keyboards send them.

use std::time::{Duration, Instant};

use crate::support::{
    Home, RIGHT, SLOW_FEAST, SNAKE, Session, assert_if_in_time, eventually, fixture,
};

const FROZEN: &str = "--ascii play --speed 10000";
/// How long the game waits for the next piece of a key.
const PATIENCE: Duration = Duration::from_millis(300);

/// The game reads each byte before it gets the next. Returns how long all of them took.
fn send_in_pieces(game: &mut Session, key: &str) -> Duration {
    let start = Instant::now();
    for byte in key.bytes() {
        game.until_read().send([byte]);
    }
    start.elapsed()
}

fn assert_steps_up(game: &mut Session) {
    game.until("a step up", |screen| screen.cells('@') == [(19, 8)]);
}

/// Goes to Settings, types a name with a slip, and moves two themes on and one back. Returns whether
/// that was saved, and the longest time that `send` took for a key.
fn change_settings(
    term: &str,
    [up, down, right, left]: [&str; 4],
    send: fn(&mut Session, &str) -> Duration,
) -> (bool, Duration) {
    let home = Home::new();
    let mut menu = home.start_with("", &[("TERM", term)]);
    // Our emulator cannot read these screens, so the settings file tells what was done.
    eventually("the menu", || String::from_utf8_lossy(&menu.bytes()).contains("Quit"));
    let keys = [up, up, up, "\r", "\r", "box", "\x08", "\r", down, down, right, right, left];
    let longest = keys.map(|key| send(&mut menu, key)).into_iter().max().unwrap();
    // A key that came too late may have led anywhere, even out of the game.
    if longest > PATIENCE {
        return (false, longest);
    }
    assert_eq!(menu.send("q").exit_code(), 0);
    let sent = String::from_utf8_lossy(&menu.bytes()).into_owned();
    assert!(sent.is_ascii() && !sent.contains("\x1b[?"), "{term}: {sent:?}");
    let settings = home.read("data/config.toml");
    (settings.contains("\"bo\"") && settings.contains("\"neon\""), longest)
}

#[test]
fn terminals_that_do_not_speak_ansi_have_their_own_arrows() {
    let terminals = [
        ("vt52", ["\x1bA", "\x1bB", "\x1bC", "\x1bD"]),
        ("wy50", ["\x0b", "\n", "\x0c", "\x08"]),
        ("viewpoint", ["\x1a", "\n", "\x06", "\x15"]),
    ];
    let send_whole = |menu: &mut Session, key: &str| {
        menu.send(key);
        Duration::ZERO
    };
    for (term, arrows) in terminals {
        for send in [send_whole, send_in_pieces] {
            assert_if_in_time(term, PATIENCE, || change_settings(term, arrows, send));
        }
    }
}

#[test]
fn an_arrow_in_pieces_is_that_arrow_and_noise_swallows_nothing() {
    for arrow in ["\x1bOA", "\x1b[A", "ㅈ"] {
        eventually("pieces that come in time", || {
            let home = Home::new();
            let mut game = home.start(FROZEN);
            game.expect("to start").send(b"\x13\xff\xe3\x85\x1b[15~");
            let is_in_time = send_in_pieces(&mut game, arrow) <= PATIENCE;
            if is_in_time {
                assert_steps_up(&mut game);
            }
            is_in_time
        });
    }
}

#[test]
fn an_arrow_whose_esc_has_already_shown_the_menu_is_still_that_arrow() {
    eventually("a rest that comes in time", || {
        let home = Home::new();
        let mut game = home.start(FROZEN);
        game.expect("to start");
        let start = Instant::now();
        game.send("\x1b").expect("High scores").send("OA");
        let is_in_time = start.elapsed() <= PATIENCE;
        if is_in_time {
            assert_steps_up(&mut game);
        }
        is_in_time
    });
}

#[test]
fn the_key_at_the_end_of_a_flood_is_heard_wherever_a_read_ends() {
    for noise in 252..257 {
        let home = Home::new();
        let mut game = home.start(FROZEN);
        assert_steps_up(game.expect("to start").send("x".repeat(noise) + "\x1bOPw"));
    }
}

#[test]
fn puttys_alt_and_arrow_steers() {
    for alt_up in ["\x1b\x1b[A", "\x1b\x1bOA"] {
        let home = Home::new();
        let mut game = home.start(FROZEN);
        assert_steps_up(game.expect("to start").send(alt_up));
        game.send(RIGHT).send("\x1b").expect("PAUSED");
    }
}

#[test]
fn puttys_keypad_changes_the_speed_of_a_replay() {
    let home = Home::new();
    let replay = fixture("recordings/items.replay");
    let mut show = home.start(&format!("replay {}", replay.display()));
    show.expect(" 1x").send("\x1bOl").expect(" 2x").send("\x1bOS\x1bOS").expect("1/2x");
    show.until("no pause", |screen| screen.has("1/2x") && !screen.has("PAUSED"));
}

#[test]
fn ctrl_c_and_ctrl_z_work_in_the_modes_that_another_program_may_have_left_on() {
    let forms = [("\x1b[122;5u", "\x1b[99;5u"), ("\x1b[27;5;122~", "\x1b[27;5;99~")];
    for (suspend, stop) in forms {
        let home = Home::new();
        // The shell gets its prompt back only if the program that has started the game stops too.
        let mut shell = home.start_in_shell("--version", &[]);
        let game = home.arguments(SLOW_FEAST).join(" ");
        shell.send(format!("sh -c '{SNAKE} {game}; echo it is $?'\r"));
        shell.expect("to start").send(RIGHT).expect("Score: 10");
        shell.send(suspend).expect("Stopped").send("fg\r").expect("PAUSED");
        shell.send(stop).expect("it is 0");
        assert_eq!(home.points(), [10]);
    }
}

#[test]
fn a_paste_is_asked_for_and_neither_steers_nor_quits() {
    let home = Home::new();
    let mut game = home.start(FROZEN);
    game.expect("to start").until("bracketed paste", |screen| screen.modes.contains(&2004));
    let long = "a quick note\r\x1bOB".repeat(1_000);
    assert_steps_up(game.send(format!("\x1b[200~{long}\x1b[201~w")));
    game.send("q").assert_leaves_terminal_as_it_was();
}
