//! Keys, as odd terminals and other keyboards send them.

use std::thread;
use std::time::Duration;

use crate::support::{Home, RIGHT, Session, eventually, fixture};

const FROZEN: &str = "--ascii play --speed 10000";

/// The gaps are the input under test.
fn send_slowly(game: &mut Session, bytes: &str) {
    for byte in bytes.bytes() {
        thread::sleep(Duration::from_millis(60));
        game.send([byte]);
    }
}

fn assert_steps_up(game: &mut Session) {
    game.until("a step up", |screen| screen.cells('@') == [(19, 8)]);
}

#[test]
fn terminals_that_do_not_speak_ansi_have_their_own_arrows() {
    let vt52 = ["\x1bA", "\x1bB", "\x1bC", "\x1bD"];
    let (wy50, viewpoint) = (["\x0b", "\n", "\x0c", "\x08"], ["\x1a", "\n", "\x06", "\x15"]);
    for (term, arrows) in [("vt52", vt52), ("wy50", wy50), ("viewpoint", viewpoint)] {
        for is_slow in [false, true] {
            let home = Home::new();
            let mut menu = home.start_with("", &[("TERM", term)]);
            // Our emulator cannot read these screens, so the settings file tells what was done.
            eventually("the menu", || String::from_utf8_lossy(&menu.bytes()).contains("Quit"));
            let [up, down, right, left] = arrows;
            // Settings, a name with a slip, then two themes on and one back.
            let keys = [up, up, up, "\r\rbox\x08\r", down, down, right, right, left, "q"].concat();
            if is_slow {
                send_slowly(&mut menu, &keys)
            } else {
                _ = menu.send(keys)
            }
            assert_eq!(menu.exit_code(), 0);
            let sent = String::from_utf8_lossy(&menu.bytes()).into_owned();
            assert!(sent.is_ascii() && !sent.contains("\x1b[?"), "{term}: {sent:?}");
            let settings = home.read("data/config.toml");
            assert!(settings.contains("\"bo\"") && settings.contains("\"neon\""), "{term}");
        }
    }
}

#[test]
fn an_arrow_in_pieces_is_that_arrow_and_noise_swallows_nothing() {
    for arrow in ["\x1bOA", "\x1b[A", "ㅈ"] {
        let home = Home::new();
        let mut game = home.start(FROZEN);
        send_slowly(game.expect("to start").send(b"\x13\xff\xe3\x85\x1b[15~"), arrow);
        assert_steps_up(&mut game);
    }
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
    let (home, replay) = (Home::new(), fixture("recordings/items.replay"));
    let mut show = home.start(&format!("replay {}", replay.display()));
    show.expect(" 1x").send("\x1bOl").expect(" 2x").send("\x1bOS\x1bOS").expect("1/2x");
    show.until("no pause", |screen| screen.has("1/2x") && !screen.has("PAUSED"));
}
