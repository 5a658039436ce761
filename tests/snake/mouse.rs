//! The mouse and the focus, as a terminal reports them.

use std::time::{Duration, Instant};

use crate::support::{Home, RIGHT, SLOW_FEAST, Screen, Session, assert_if_in_time, eventually};

/// The press and the release.
fn click_on(session: &Session, text: &str) -> [String; 2] {
    let (column, row) = session.find(text, |screen| screen.place_of(text));
    ['M', 'm'].map(|end| format!("\x1b[<0;{};{}{end}", column + 1, row + 1))
}

#[test]
fn the_setting_hands_the_mouse_back_and_keeps_the_wheel_from_sending_arrows() {
    let home = Home::new();
    let mut menu = home.start("");
    menu.until("mouse reports", |screen| screen.modes.is_superset(&[1000, 1006].into()));
    for entry in ["Settings", "Mouse"] {
        let click = click_on(&menu, entry).concat();
        menu.send(click);
    }
    menu.until("only focus reports", |screen| screen.modes == [1, 1004, 1049, 2004].into());
    menu.send("q").assert_leaves_terminal_as_it_was();
    let sent = String::from_utf8_lossy(&menu.bytes()).into_owned();
    assert!(sent.split_once("\x1b[?1007s\x1b[?1007l").unwrap().1.contains("\x1b[?1007r"));
}

#[test]
fn gnu_screen_is_not_asked_for_the_mouse_since_it_would_hold_back_esc() {
    for (tmux, has_mouse) in [("", false), ("socket", true)] {
        let home = Home::new();
        let menu = home.start_with("", &[("TERM", "screen"), ("TMUX", tmux)]);
        let modes =
            menu.find("the menu", |screen| screen.has("Quit").then(|| screen.modes.clone()));
        assert_eq!(modes.contains(&1000), has_mouse);
    }
}

#[test]
fn a_game_pauses_when_its_window_loses_focus() {
    let home = Home::new();
    let mut game = home.start(SLOW_FEAST);
    game.expect("to start").send(RIGHT).expect("Score: 10").send("\x1b[O").expect("PAUSED");
}

#[test]
fn the_release_of_the_click_on_quit_is_not_left_for_the_shell() {
    assert_if_in_time("a release after Quit", Duration::from_millis(500), || {
        let home = Home::new();
        let mut shell = home.start_then_count_a_line("--ascii", &[]);
        let [press, release] = click_on(&shell, "Quit");
        let pressed = Instant::now();
        shell.send(press);
        eventually("the question", || shell.questions() == 1);
        shell.send(release + "\x1b[1;1R");
        let time = pressed.elapsed();
        shell.expect("over").until("the shell's modes", Screen::is_restored);
        (shell.has_left_nothing_for_the_shell(), time)
    });
}
