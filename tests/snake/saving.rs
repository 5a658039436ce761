//! No record is lost.

use std::fs;

use crate::support::{Home, RIGHT, SHORT_FEAST, SLOW_FEAST, SNAKE, Session, fixture, signal};

fn play_briefly(mut game: Session) -> Session {
    game.expect("to start").send(RIGHT).expect("GAME OVER");
    game
}

#[test]
fn twenty_games_that_end_at_once_all_reach_their_tables() {
    let home = Home::new();
    let line = |game: u32| format!("play --size 6x4 --foods 21 --speed {}", 10_000 - game % 2);
    let mut games: Vec<_> = (0..20).map(|game| home.start(&line(game))).collect();
    for game in &mut games {
        game.expect("to start").send(RIGHT).expect("Score: 10").send("p").expect("PAUSED");
    }
    games.iter().for_each(|game| signal(game.process(), "TERM"));
    assert!(games.iter_mut().all(|game| game.exit_code() == 0));
    assert_eq!(home.points(), [10; 20]);
}

#[test]
fn a_hang_up_saves_and_ends_the_game_even_with_sighup_ignored() {
    let home = Home::new();
    let mut game = home.start_after("trap '' HUP", SLOW_FEAST);
    game.expect("to start").send(RIGHT).expect("Score: 10");
    assert_eq!(game.hang_up().exit_code(), 0);
    assert_eq!(home.points(), [10]);
}

#[test]
fn a_signal_saves_and_ends_a_game_whose_output_has_stalled() {
    let home = Home::new();
    let mut game = home.start(SLOW_FEAST);
    game.expect("to start").send(RIGHT).expect("Score: 10").stall().send("\x0c");
    crate::support::signal(game.process(), "TERM");
    assert_eq!((game.exit_code(), home.points()), (0, vec![10]));
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole_and_is_told() {
    let (home, old) = (Home::new(), fs::read_to_string(fixture("v1/scores.jsonl")).unwrap());
    home.write("data/scores.jsonl", &old);
    play_briefly(home.start_after("ulimit -f 0", SHORT_FEAST)).expect("Scores are not being saved");
    assert_eq!(home.read("data/scores.jsonl"), old);
}

#[test]
fn a_damaged_line_is_told_and_kept_and_costs_nothing_else() {
    let (home, old) = (Home::new(), fs::read_to_string(fixture("v1/scores.jsonl")).unwrap());
    home.write("data/scores.jsonl", format!("{{\"v\":1,\"sco\n{old}"));
    assert!(home.run("scores").err.contains("line 1 is damaged"));
    play_briefly(home.start(SHORT_FEAST)).expect("score file is damaged");
    assert_eq!(home.points(), [420, 90, 20, 150]);
    assert_eq!(home.read("data/scores.damaged"), "{\"v\":1,\"sco\n");
}

#[test]
fn without_a_data_directory_the_game_plays_and_says_so() {
    let home = Home::new();
    home.write("data", "a file is in the way");
    home.start("").expect("Scores are not being saved");
    play_briefly(home.start(SHORT_FEAST)).expect("Scores are not being saved");
}

#[test]
fn files_go_to_the_users_own_directories() {
    let home = Home::new();
    let arguments: Vec<_> = SHORT_FEAST.split(' ').collect();
    let game = Session::start(SNAKE, &arguments, &[("HOME", home.path("").to_str().unwrap())]);
    play_briefly(game).send("nBo\r").expect("Saved as Bo");
    let (data, config) = match cfg!(target_os = "macos") {
        true => ("Library/Application Support", "Library/Application Support"),
        false => (".local/share", ".config"),
    };
    assert!(home.read(&format!("{data}/curses-snake/scores.jsonl")).contains("\"Bo\""));
    assert!(home.read(&format!("{config}/curses-snake/config.toml")).contains("name = \"Bo\""));
}
