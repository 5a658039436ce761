//! Old and odd terminals, and what happens to them during a game.

use crate::support::{Home, KITTY, RIGHT, SIXELS, SLOW_FEAST, Screen, Session};

const FROZEN: &str = "--ascii play --speed 10000";

/// A whole border with nothing but the game inside, and an arrow that steers.
fn assert_playable(variables: &[(&str, &str)], arrow: &str) -> Session {
    let clean = |screen: &Screen| {
        let only_the_game = |row: &String| row.chars().all(|symbol| " @#O".contains(symbol));
        screen.field().is_some_and(|rows| rows.len() == 18 && rows.iter().all(only_the_game))
    };
    let home = Home::new();
    let what = format!("a clean game under {variables:?}");
    let mut game = home.start_with(FROZEN, variables);
    game.until(&what, |screen| clean(screen) && screen.has("to start")).send(arrow);
    game.until(&what, |screen| clean(screen) && screen.cells('@') == [(19, 8)]);
    assert_eq!(game.send("q").exit_code(), 0);
    game
}

#[test]
fn every_terminal_plays_in_every_locale_with_both_forms_of_the_arrows() {
    let terminals =
        "xterm-256color xterm screen tmux-256color linux vt100 vt220 putty rxvt-unicode";
    for term in terminals.split(' ').chain(["", "no-such-terminal"]) {
        for (lang, arrow) in [("C.UTF-8", "\x1b[A"), ("C", "\x1bOA"), ("xx_YY.UTF-8", "\x1b[1;5A")]
        {
            assert_playable(
                &[("TERM", term), ("LANG", lang), ("LINES", "5"), ("COLUMNS", "9")],
                arrow,
            );
        }
    }
}

#[test]
fn putty_gets_no_line_drawing_escapes_even_without_a_locale() {
    let border = |shell: &str| {
        let home = Home::new();
        let mut game = home.start_after(shell, FROZEN);
        game.until("a border", |screen| screen.field().is_some());
        String::from_utf8_lossy(&game.bytes()).into_owned()
    };
    for putty in ["export TERM=xterm", "export TERM=xterm; unset LANG; stty iutf8"] {
        assert!(border(putty).contains("┌──") && !border(putty).contains("\x1b(0"), "{putty}");
    }
    for other in ["unset LANG", "export TERM=screen; unset LANG; stty iutf8"] {
        assert!(border(other).contains("lqq"), "{other}");
    }
}

#[test]
fn a_dumb_terminal_is_refused() {
    let home = Home::new();
    assert_eq!(
        home.start_with("", &[("TERM", "dumb")]).expect("cannot move the cursor").exit_code(),
        1
    );
}

#[test]
fn a_resize_pauses_narrows_the_cells_or_names_the_size_needed() {
    let home = Home::new();
    let mut game = home.start(FROZEN);
    game.expect("to start").send(RIGHT).until("a step", |screen| screen.cells('@') == [(20, 9)]);
    game.resize(50, 24).expect("PAUSED").expect("##@");
    game.resize(30, 10).expect("20x11").resize(1, 1).resize(120, 40);
    game.until("the same game, centred", |screen| {
        screen.cells('@') == [(20, 9)] && screen.rows().iter().any(|row| row.find('┌') == Some(21))
    });
}

#[test]
fn ctrl_l_draws_everything_again() {
    let home = Home::new();
    let mut game = home.start(FROZEN);
    game.expect("quit").send("\x0c");
    crate::support::eventually("a second frame", || {
        String::from_utf8_lossy(&game.bytes()).matches("to start").count() == 2
    });
}

#[test]
fn ctrl_z_and_fg_come_back_paused_and_ctrl_s_still_freezes_nothing() {
    let home = Home::new();
    let mut shell = home.start_in_shell(SLOW_FEAST, &[]);
    shell.expect("to start").send(RIGHT).expect("Score: 10").send("\x1a").expect("Stopped");
    shell.until("the shell's modes", Screen::is_restored).send("fg\r");
    shell.until("our modes", |screen| screen.modes.is_superset(&[1000, 1004].into()));
    shell.expect("PAUSED").send("\x13?").expect("one more segment");
    shell.send("q").until("the shell", |screen| !screen.state().alternate_screen());
    assert_eq!(home.points(), [10]);
}

#[test]
fn a_game_that_is_killed_while_suspended_saves_and_ends() {
    let home = Home::new();
    let mut shell = home.start_in_shell(SLOW_FEAST, &[]);
    shell.expect("to start").send(RIGHT).expect("Score: 10").send("\x1a").expect("Stopped");
    shell.send("set -b; kill %1\r").expect("Done").until("the shell's modes", Screen::is_restored);
    assert_eq!(home.points(), [10]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_clogged_terminal_is_put_back_once_the_link_recovers() {
    let home = Home::new();
    home.start(FROZEN).expect("to start").clog_and_terminate().assert_leaves_terminal_as_it_was();
}

#[test]
fn the_hidden_cursor_follows_the_focus_with_images_too() {
    for variables in [&[][..], &[KITTY], &[SIXELS]] {
        let home = Home::new();
        let mut menu = home.start_with("", variables);
        let has_cursor_on = |text: &'static str| {
            move |screen: &Screen| {
                let (row, column) = screen.state().cursor_position();
                let is_there = screen.place_of(text) == Some((column.into(), row.into()));
                is_there && screen.state().hide_cursor()
            }
        };
        menu.until("the cursor on Play", has_cursor_on("Play")).choose("Settings");
        menu.until("the cursor on Name", has_cursor_on("Name"));
        menu.send("\rbo\x1bOD").until("the cursor on the caret", has_cursor_on("|o"));
    }
}
