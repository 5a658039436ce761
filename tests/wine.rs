//! Plays the Windows build under Wine, which is not Windows. `make test-windows` runs this.

mod support;

use std::{env, fs};

use support::{Home, Session};

fn start(arguments: &str) -> Session {
    let setting = |name| env::var(name).expect("run this through `make test-windows`");
    let (exe, prefix, home) = (setting("SNAKE_EXE"), setting("WINEPREFIX"), Home::new());
    let arguments: Vec<_> =
        [exe.as_str()].into_iter().chain(arguments.split_whitespace()).collect();
    let home = home.path("");
    let variables =
        [("WINEPREFIX", &*prefix), ("WINEDEBUG", "-all"), ("HOME", home.to_str().unwrap())];
    Session::start("wine", &arguments, &variables)
}

#[test]
fn the_console_draws_pixels_and_lines() {
    let home = Home::new();
    for (look, snake) in [("auto", "▄▄▄:>"), ("lines", "*───:>")] {
        let mut game = start(&home.arguments(&format!("--look {look} play")).join(" "));
        assert_eq!(game.expect(snake).send("q").exit_code(), 0);
    }
}

#[test]
fn steer_eat_die_and_find_the_score_under_appdata_on_the_next_start() {
    let users = fs::read_dir(env::var("WINEPREFIX").unwrap() + "/drive_c/users").unwrap();
    let folders: Vec<_> =
        users.map(|user| user.unwrap().path().join("AppData/Roaming/curses-snake")).collect();
    folders.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));

    let mut game = start("--ascii play --size 12x8 --speed 250 --seed 4");
    game.steer_to_food().expect("GAME OVER").expect("Name:").send("Win\r").expect("play again");
    assert_eq!(game.send("q").exit_code(), 0);

    let mut menu = start("--lang ko");
    menu.choose("High scores").expect("1  Win").expect("size 12x8");
    assert_eq!(menu.send("q").exit_code(), 0);
    let users = fs::read_dir(env::var("WINEPREFIX").unwrap() + "/drive_c/users").unwrap();
    let saved =
        |user: fs::DirEntry| user.path().join("AppData/Roaming/curses-snake/scores.jsonl").exists();
    assert!(users.flatten().any(saved));
}
