//! Asking the terminal for its round trip. The test is the terminal, and its gaps are the input.

use std::thread::sleep;
use std::time::Duration;

use crate::support::{Home, MUTE, RIGHT, Session, eventually};

const OVER_SSH: (&str, &str) = ("SSH_CONNECTION", "127.0.0.1 50000 127.0.0.1 22");
const ENDLESS: &str = "--ascii play wrap --speed 100";
const ANSWER: &str = "\x1b[12;40R";

fn after_question(game: &mut Session, number: usize, ms: u64) -> &mut Session {
    eventually("the question", || game.questions() == number);
    sleep(Duration::from_millis(ms));
    game
}

/// Plays until the head has come round the field's edge.
fn play_a_while(game: &mut Session) -> &mut Session {
    game.expect("to start").send(RIGHT);
    game.until("half a lap", |screen| screen.cells('@').first().is_some_and(|head| head.0 < 15))
}

#[test]
fn a_slow_terminals_lag_is_shown_and_no_piece_of_its_answer_is_a_key() {
    let home = Home::new();
    let mut game = home.start_with(ENDLESS, &[MUTE, OVER_SSH]);
    after_question(&mut game, 1, 100).send(ANSWER).expect("lag ").send(RIGHT);
    after_question(&mut game, 2, 0).send("p").expect("PAUSED");
    // As keys, Esc would go back to the menu, and R restart.
    for piece in ["\x1b", "[12;4", "0R"] {
        after_question(&mut game, 2, 400).send(piece);
    }
    game.send("?").expect("Redraw the screen").send("\x1b").expect("PAUSED");
}

#[test]
fn the_answer_of_a_very_slow_terminal_is_not_left_for_the_shell() {
    let home = Home::new();
    let mut shell = home.start_then_count_a_line(ENDLESS, &[OVER_SSH]);
    after_question(&mut shell, 1, 2_000).send(ANSWER).send(RIGHT);
    after_question(&mut shell, 2, 0).send("q");
    after_question(&mut shell, 2, 700).send(ANSWER);
    assert!(shell.has_left_nothing_for_the_shell());
}

#[test]
fn a_mute_terminal_is_asked_once_and_with_lag_off_never() {
    for (flags, expected) in [("", 1), ("--lag off", 0), ("--lag 0", 0)] {
        let home = Home::new();
        let mut game = home.start_with(&format!("{flags} {ENDLESS}"), &[MUTE, OVER_SSH]);
        play_a_while(&mut game).until("no lag", |screen| !screen.has("lag"));
        game.send("q").assert_leaves_terminal_as_it_was();
        assert_eq!(game.questions(), expected, "{flags}");
    }
}

#[test]
fn the_flag_beats_the_setting_and_both_stop_at_300() {
    let home = Home::new();
    home.write("data/config.toml", "lag = 120\n");
    home.start(ENDLESS).expect("lag 120 ms");
    play_a_while(home.start(&format!("--lag 300ms {ENDLESS}")).expect("lag 300 ms"))
        .send("q")
        .assert_leaves_terminal_as_it_was();
    for bad in ["301", "-1", "soon", "1.5"] {
        home.run(&format!("play --lag {bad}")).assert_refused(2, "milliseconds up to 300");
    }
}
