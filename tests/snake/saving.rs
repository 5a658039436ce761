//! No record is lost.

use std::fs;

use crate::support::{
    Home, RIGHT, SHORT_FEAST, SLOW_FEAST, SNAKE, Session, eventually, fixture, signal,
};

fn play_briefly(mut game: Session) -> Session {
    game.expect("to start").send(RIGHT).expect("GAME OVER");
    game
}

/// What each row's recording gives.
fn verified_replays(home: &Home) -> Vec<String> {
    let verify = |path: &str| home.run(&format!("replay --verify {path}")).out;
    home.scores().iter().map(|row| verify(row["replay"].as_str().unwrap())).collect()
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
    assert_eq!(verified_replays(&home), ["score 10 in 1 steps, unfinished\n"; 20]);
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
    let mut game = home.start_after("ulimit -f 0", SHORT_FEAST);
    game.until("the cause, before the game", |screen| {
        ["to start", "Scores are not being saved", "File too large"].iter().all(|it| screen.has(it))
    });
    play_briefly(game).until("no false word", |screen| !screen.has("Saved as"));
    assert_eq!(home.read("data/scores.jsonl"), old);
}

#[test]
fn a_damaged_line_is_told_and_kept_and_costs_nothing_else() {
    let (home, old) = (Home::new(), fs::read_to_string(fixture("v1/scores.jsonl")).unwrap());
    home.write("data/scores.jsonl", format!("{{\"v\":1,\"sco\n{old}"));
    assert!(home.run("scores").err.contains("line 1 is damaged"));
    play_briefly(home.start(SHORT_FEAST)).expect("score file is damaged").send("q").exit_code();
    assert_eq!(home.points(), [420, 90, 20, 150]);
    assert_eq!(home.read("data/scores.damaged"), "{\"v\":1,\"sco\n");
}

#[test]
fn without_a_data_directory_the_game_plays_and_says_so() {
    let home = Home::new();
    home.write("data", "a file is in the way");
    home.start("").expect("Scores are not being saved");
    let mut game = home.start(SHORT_FEAST);
    game.expect("to start").resize(200, 24).expect("data is in the way");
    game.resize(80, 9).expect("Scores are not being saved");
}

#[test]
fn a_game_that_could_not_be_saved_lands_whole_once_it_can() {
    let home = Home::new();
    home.write("data", "a file is in the way");
    let mut game = home.start(SLOW_FEAST);
    game.expect("to start").send(RIGHT).expect("Score: 10").send("p").expect("PAUSED");
    game.send("\x1b").expect("> Continue");
    fs::remove_file(home.path("data")).unwrap();
    assert_eq!(game.send("q").exit_code(), 0);
    assert_eq!(verified_replays(&home), ["score 10 in 1 steps, unfinished\n"]);
    home.start("").choose("Continue").expect("Score: 10");
}

#[test]
fn where_only_the_score_fits_it_is_saved_at_once_and_the_player_is_told() {
    let home = Home::new();
    let mut game = home.start_after("ulimit -f 1", "play maze --foods 641 --speed 10000 --seed 1");
    game.expect("to start").send(RIGHT).expect("Score: 10").send("p\x1b");
    signal(game.expect("A recording was not saved").process(), "KILL");
    assert_eq!(home.points(), [10]);
}

#[test]
fn while_another_holds_the_lock_games_are_saved_continued_and_renamed() {
    let home = Home::new();
    let lock = fs::File::open(home.write("data/lock", "")).unwrap();
    lock.lock().unwrap();
    let mut game = home.start(SLOW_FEAST);
    assert_eq!(game.expect("to start").send(RIGHT).expect("Score: 10").send("q").exit_code(), 0);
    assert_eq!(home.start("").choose("Continue").expect("Score: 10").send("q").exit_code(), 0);
    play_briefly(home.start(SHORT_FEAST)).send("nBo\r").expect("Saved as Bo");
    assert!(home.read("data/config.toml").contains("Bo"));

    let results = ["score 20 in 3 steps, died\n", "score 10 in 1 steps, unfinished\n"];
    assert_eq!(verified_replays(&home), results);
    assert!(!home.path("data/scores.jsonl").exists());
    lock.unlock().unwrap();
    assert_eq!(verified_replays(&home), results);
    assert!(home.read("data/scores.jsonl").contains("Bo"));
}

#[test]
fn what_a_kill_has_left_is_cleared_away_at_the_next_start() {
    let home = Home::new();
    let left = ["data/scores.jsonl.tmp", "data/replays/1-2.replay.0badf00d.snake.tmp"];
    left.iter().for_each(|name| drop(home.write(name, "{")));
    let _menu = home.start("");
    eventually("their removal", || left.iter().all(|name| !home.path(name).exists()));
}

#[test]
fn files_go_to_the_users_own_directories() {
    let home = Home::new();
    let arguments: Vec<_> = SHORT_FEAST.split(' ').collect();
    let game = Session::start(SNAKE, &arguments, &[("HOME", home.path("").to_str().unwrap())]);
    play_briefly(game).send("nBo\r").expect("Saved as Bo").send("q").exit_code();
    let (data, config) = match cfg!(target_os = "macos") {
        true => ("Library/Application Support", "Library/Application Support"),
        false => (".local/share", ".config"),
    };
    assert!(home.read(&format!("{data}/curses-snake/scores.jsonl")).contains("\"Bo\""));
    assert!(home.read(&format!("{config}/curses-snake/config.toml")).contains("name = \"Bo\""));
}
