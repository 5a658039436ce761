//! What other systems do differently, as far as Linux can show it.

use std::fs;
use std::process::Command;

use crate::support::{Home, LONG_SNAKE, RIGHT, SLOW_FEAST, SNAKE, Session, signal};

fn start_like_macos(home: &Home, line: &str) -> Session {
    let library = home.compile(include_str!("../support/like_macos.c"));
    let [stalled, tmp] = ["stalled", "tmp"].map(|name| home.path(name).display().to_string());
    fs::create_dir(&tmp).unwrap();
    home.start_with(line, &[("LD_PRELOAD", &library), ("STALLED", &stalled), ("TMPDIR", &tmp)])
}

#[test]
fn like_macos_the_field_is_never_scrolled_and_no_entry_is_left_behind() {
    let home = Home::new();
    let mut game = start_like_macos(&home, LONG_SNAKE);
    game.assert_never_scrolls_the_field();
    assert_eq!(fs::read_dir(home.path("tmp")).unwrap().count(), 0);
}

#[test]
fn like_macos_a_game_ends_on_a_stalled_terminal_and_is_saved_on_a_share() {
    for way_out in ["q", "TERM"] {
        let home = Home::new();
        let mut game = start_like_macos(&home, SLOW_FEAST);
        game.expect("to start").send(RIGHT).expect("Score: 10");
        home.write("stalled", "");
        if way_out == "q" {
            _ = game.send("q")
        } else {
            signal(game.process(), way_out)
        }
        assert_eq!((game.exit_code(), home.points()), (0, vec![10]));
    }
}

#[test]
fn a_scanner_that_holds_each_new_file_costs_no_score() {
    let home = Home::new();
    let library = home.compile(include_str!("../support/like_a_scanner.c"));
    let mut game = home.start_with(SLOW_FEAST, &[("LD_PRELOAD", &library)]);
    game.expect("to start").send(RIGHT).expect("Score: 10").send("q");
    game.assert_leaves_terminal_as_it_was();
    assert!(home.read("data/scores.jsonl").contains(r#""score":10"#));
    assert!(!String::from_utf8_lossy(&game.bytes()).contains("snake: "));
}

#[test]
fn without_locks_games_that_end_at_once_are_all_merged_and_nobody_is_warned() {
    let home = Home::new();
    let library = home.compile(include_str!("../support/without_locks.c"));
    let mut games = [(); 6].map(|()| home.start_with(SLOW_FEAST, &[("LD_PRELOAD", &library)]));
    games.iter_mut().for_each(|game| _ = game.expect("to start").send(RIGHT).expect("Score: 10"));
    games.iter().for_each(|game| signal(game.process(), "TERM"));
    for game in &mut games {
        assert_eq!(game.exit_code(), 0);
        assert!(!String::from_utf8_lossy(&game.bytes()).contains("snake: "));
    }
    let listed = home.command("scores").env("LD_PRELOAD", &library).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&listed.stderr), "");
    for file in ["data/scores.jsonl", "data/games.jsonl"] {
        assert_eq!(home.read(file).lines().count(), 6, "{file}");
    }
}

#[test]
fn no_variable_of_ncurses_is_imported_since_opensuse_has_none() {
    let output = Command::new("nm").args(["--dynamic", SNAKE]).output().unwrap();
    let symbols = String::from_utf8(output.stdout).unwrap();
    let names: Vec<_> = symbols.split([' ', '@', '\n']).collect();
    assert!(names.contains(&"initscr"));
    for variable in ["stdscr", "curscr", "acs_map", "COLORS", "COLOR_PAIRS", "ESCDELAY", "LINES"] {
        assert!(!names.contains(&variable), "{variable}");
    }
}

#[test]
fn a_linux_console_whose_font_has_no_half_blocks_gets_lines() {
    let home = Home::new();
    let library = home.compile(include_str!("../support/like_a_console.c"));
    for (has_blocks, snake) in [("yes", "▄▄  • <"), ("", "*───:>")] {
        let variables = [("LD_PRELOAD", &*library), ("TERM", "linux"), ("HAS_BLOCKS", has_blocks)];
        home.start_with("play", &variables).expect(snake);
    }
}

#[test]
fn with_the_hosts_own_terminfo_entry_clicks_and_backspace_work() {
    for term in ["xterm-256color", "tmux-256color"] {
        let home = Home::new();
        let library = home.compile(include_str!("../support/like_arch.c"));
        let variables = [("LD_PRELOAD", &*library), ("HOSTS_ENTRY", "yes"), ("TERM", term)];
        let mut menu = home.start_with("", &variables);
        let (column, row) = menu.find("the menu", |screen| screen.place_of("Settings"));
        menu.send(format!("\x1b[<0;{};{}M", column + 1, row + 1)).expect("> Name");
        menu.send("\rabcdefghijklmn").expect("n_");
        for key in ["\x7f", "\x1b[15~", "\x1b[I"] {
            (0..12).for_each(|_| _ = menu.send(key).until_read());
        }
        menu.expect(" ab_").send("\rq").assert_leaves_terminal_as_it_was();
    }
}
