//! One data directory, used by several accounts.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::process::Command;

use crate::support::{Home, LONG_SNAKE, RIGHT, SLOW_FEAST, SNAKE, Session, fixture};

const ROOT: u32 = 0;
const ANN: u32 = 60_001;
const BOB: u32 = 60_002;
const GROUP: u32 = 60_000;

/// With a copy of the game that anyone may run.
fn open_home() -> Home {
    let home = Home::new();
    // If we wrote it ourselves, another test's child could inherit it open, and keep it from running.
    assert!(Command::new("cp").arg(SNAKE).arg(home.path("snake")).status().unwrap().success());
    give(&home, "snake", (ROOT, ROOT), 0o755);
    give(&home, "", (ROOT, ROOT), 0o755);
    home
}

fn give(home: &Home, name: &str, (user, group): (u32, u32), mode: u32) {
    chown(home.path(name), Some(user), Some(group)).unwrap();
    fs::set_permissions(home.path(name), Permissions::from_mode(mode)).unwrap();
}

/// With the strictest umask, `home` as the home of every account, and `key` as its SSH key.
fn start_as(user: u32, home: &Home, line: &str) -> Session {
    let become_user = format!("setpriv --reuid {user} --regid {user} --groups {GROUP}");
    let script = format!("cd; umask 077; SSH_USER_AUTH=key exec {become_user} ./snake {line}");
    Session::start("sh", &["-c", &script], &[("HOME", home.path("").to_str().unwrap())])
}

/// Each in turn continues the other's game and keeps one of their own. None is told of trouble.
fn take_turns(home: &Home, flags: &str, users: &[u32]) {
    for (turn, &user) in users.iter().enumerate() {
        let mut sessions = Vec::new();
        if turn > 0 {
            let mut game = start_as(user, home, flags);
            game.choose("Continue").expect("PAUSED").send("r").expect("to start").send("q");
            assert_eq!(game.exit_code(), 0);
            sessions.push(game);
        }
        let mut game = start_as(user, home, &format!("{flags} {SLOW_FEAST}"));
        game.expect("to start").send(RIGHT).expect("Score: 10").send("p\x1b");
        game.choose("Settings")
            .choose("Name")
            .send(format!("user {user}\r"))
            .expect("Enter choose");
        assert_eq!(game.send("q").exit_code(), 0);
        for game in sessions.iter_mut().chain([&mut game]) {
            game.assert_leaves_terminal_as_it_was();
            let sent = String::from_utf8_lossy(&game.bytes()).into_owned();
            assert_eq!(sent.split_once("snake: ").map(|(_, warning)| warning), None, "{user}");
        }
    }
}

fn merged_scores(home: &Home, data: &str) -> usize {
    home.read(&format!("{data}/scores.jsonl")).lines().count()
}

#[test]
fn a_run_under_sudo_with_the_users_home_shuts_nobody_out() {
    let home = open_home();
    give(&home, "", (ANN, ANN), 0o755);
    take_turns(&home, "", &[ROOT, ANN, ROOT, ANN]);
    assert_eq!(merged_scores(&home, ".local/share/curses-snake"), 4);
}

#[test]
fn members_of_a_group_share_a_directory() {
    let home = open_home();
    fs::create_dir(home.path("data")).unwrap();
    give(&home, "data", (ROOT, GROUP), 0o770);
    take_turns(&home, "--data-dir data", &[ANN, BOB, ANN]);
    assert_eq!(merged_scores(&home, "data"), 3);
}

#[test]
fn what_root_has_left_in_a_users_directory_is_not_in_the_way() {
    let home = open_home();
    let recording = "replays/01a2d5c2e100-00c0ffee.replay";
    let left = [
        ("lock", "v1/progress.json"),
        ("scores.jsonl", "v1/scores.jsonl"),
        ("games.jsonl", "games-v1/games.jsonl"),
        (recording, "v1/continue.replay"),
    ];
    for (name, contents) in left {
        home.write(&format!("data/{name}"), fs::read(fixture(contents)).unwrap());
        give(&home, &format!("data/{name}"), (ROOT, ROOT), 0o644);
    }
    give(&home, "data/replays", (ROOT, ROOT), 0o755);
    give(&home, "data", (ANN, ANN), 0o755);
    take_turns(&home, "--data-dir data", &[ANN, ANN]);
    assert_eq!(merged_scores(&home, "data"), 5);
    assert_eq!(home.scores().iter().filter(|row| row["replay"].is_string()).count(), 3);
}

#[test]
fn an_arcade_that_root_has_tried_still_takes_visitors() {
    let home = open_home();
    give(&home, "", (ANN, ANN), 0o755);
    home.write("key", "publickey ssh-ed25519 AAAA\n");
    give(&home, "key", (ROOT, ROOT), 0o644);
    for user in [ROOT, ANN] {
        let mut visitor = start_as(user, &home, "--data-dir data arcade");
        visitor.expect("Welcome").choose("Play").expect("to start").send(RIGHT);
        visitor.until("the first step", |screen| !screen.has("to start")).send("q").exit_code();
    }
    assert!(
        !format!("{:?}", Vec::from_iter(fs::read_dir(home.path("data")).unwrap()))
            .contains("pending")
    );
}

#[test]
fn a_directory_that_is_anothers_is_named_before_the_game() {
    let home = open_home();
    fs::create_dir(home.path("data")).unwrap();
    start_as(ANN, &home, "--data-dir data play")
        .expect("to start")
        .expect("Scores are not being saved")
        .expect("/data: Permission denied");
}

#[test]
fn root_gets_our_terminfo_entry_where_ncurses_ignores_its_environment() {
    let home = Home::new();
    let library = home.compile(include_str!("../support/like_arch.c"));
    home.start_with(LONG_SNAKE, &[("LD_PRELOAD", &library)]).assert_never_scrolls_the_field();
}
