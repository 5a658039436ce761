//! Plays the Windows build under Wine, which is not Windows. `make test-windows` runs this.

mod support;

use std::process::Command;
use std::sync::{Mutex, MutexGuard};
use std::{env, fs};

use support::{Home, RIGHT, SLOW_FEAST, Session};
use vt100::Color;

fn setting(name: &str) -> String {
    env::var(name).expect("run this through `make test-windows`")
}

/// One test ends the session, and with it every program in it.
fn take_turn() -> MutexGuard<'static, ()> {
    static SESSION: Mutex<()> = Mutex::new(());
    SESSION.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

fn wine(arguments: &[&str]) -> Session {
    let (prefix, home) = (setting("WINEPREFIX"), Home::new().path(""));
    let variables =
        [("WINEPREFIX", &*prefix), ("WINEDEBUG", "-all"), ("HOME", home.to_str().unwrap())];
    Session::start("wine", arguments, &variables)
}

fn start(arguments: &str) -> Session {
    wine(&Vec::from_iter([&*setting("SNAKE_EXE")].into_iter().chain(arguments.split_whitespace())))
}

/// The game's command line, as a Windows program needs it.
fn windows_line(home: &Home, line: &str) -> String {
    format!("Z:{} {}", setting("SNAKE_EXE").replace('/', "\\"), home.arguments(line).join(" "))
}

#[test]
fn text_keeps_the_consoles_own_colours() {
    let (_turn, home) = (take_turn(), Home::new());
    for flags in ["", "--no-color"] {
        // Yellow on blue.
        let mut menu = wine(&["cmd", "/c", &format!("color 16 && {}", windows_line(&home, flags))]);
        let (column, row) = menu.find("the menu", |screen| screen.place_of("Settings"));
        menu.until("yellow on blue", |screen| {
            let cell = screen.state().cell(row as u16, column as u16).unwrap();
            (cell.fgcolor(), cell.bgcolor()) == (Color::Idx(3), Color::Idx(4))
        });
        assert_eq!(menu.send("q").exit_code(), 0);
    }
}

#[test]
fn git_bash_without_a_console_is_told_the_way_out() {
    let (_turn, home) = (take_turn(), Home::new());
    let source = home.write("bash.c", include_str!("support/like_git_bash.c"));
    let bash = home.path("bash.exe").display().to_string();
    let compiled = Command::new("x86_64-w64-mingw32-gcc").args(["-o", &bash, &source]).status();
    assert!(compiled.unwrap().success());
    assert_eq!(wine(&[&bash, &windows_line(&home, "")]).expect("winpty snake").exit_code(), 1);
}

#[test]
fn the_end_of_the_session_saves_the_game() {
    let (_turn, home) = (take_turn(), Home::new());
    let mut game = start(&home.arguments(SLOW_FEAST).join(" "));
    game.expect("to start").send(RIGHT).expect("Score: 10").send("p").expect("PAUSED");
    wine(&["wineboot", "--end-session", "--shutdown"]).exit_code();
    assert_eq!((game.exit_code(), home.points()), (0, vec![10]));
}

#[test]
fn the_console_draws_pixels_and_lines() {
    let (_turn, home) = (take_turn(), Home::new());
    for (look, snake) in [("auto", "▄▄  • <"), ("lines", "*───:>")] {
        let mut game = start(&home.arguments(&format!("--look {look} play")).join(" "));
        assert_eq!(game.expect(snake).send("q").exit_code(), 0);
    }
}

#[test]
fn steer_eat_die_and_find_the_score_under_appdata_on_the_next_start() {
    let _turn = take_turn();
    let users = fs::read_dir(env::var("WINEPREFIX").unwrap() + "/drive_c/users").unwrap();
    let folders: Vec<_> =
        users.map(|user| user.unwrap().path().join("AppData/Roaming/curses-snake")).collect();
    folders.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));

    let mut game = start("--ascii play --size 12x8 --speed 250 --seed 4");
    game.steer_to_food()
        .expect("GAME OVER")
        .expect("Saved as")
        .send("nWin\r")
        .expect("Saved as Win");
    assert_eq!(game.send("q").exit_code(), 0);

    let mut menu = start("--lang ko");
    menu.choose("High scores").choose("size 12x8").expect("1  Win");
    assert_eq!(menu.send("q").exit_code(), 0);
    let users = fs::read_dir(env::var("WINEPREFIX").unwrap() + "/drive_c/users").unwrap();
    let saved =
        |user: fs::DirEntry| user.path().join("AppData/Roaming/curses-snake/scores.jsonl").exists();
    assert!(users.flatten().any(saved));
}

#[test]
fn an_exported_size_does_not_stop_the_start() {
    let (_turn, home) = (take_turn(), Home::new());
    let line = format!("set LINES=900&& set COLS=900&& {}", windows_line(&home, ""));
    assert_eq!(wine(&["cmd", "/c", &line]).expect("Settings").send("q").exit_code(), 0);
}
