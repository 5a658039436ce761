//! Recordings, Continue and the shadow.

use crate::support::{Home, RIGHT, SHORT_FEAST, SLOW_FEAST, SNAKE, Session, fixture};

#[test]
fn a_game_is_recorded_verified_and_watched_from_all_three_places() {
    let home = Home::new();
    let mut game = home.start(&format!("--name ann {SHORT_FEAST}"));
    game.expect("to start").send(RIGHT).expect("watch replay").send("v").expect("3/3  GAME OVER");
    game.send(",").expect("2/3  PAUSED").send("\x1b").expect("play again");

    let path = home.scores()[0]["replay"].as_str().unwrap().to_owned();
    assert_eq!(home.run(&format!("replay --verify {path}")).out, "score 20 in 3 steps, died\n");
    home.start("").choose("High scores").choose("Classic").choose("1  ann").expect("3/3");
    home.start(&format!("replay {path}"))
        .expect("3/3")
        .send("q")
        .assert_leaves_terminal_as_it_was();
}

#[test]
fn a_replay_changes_speed_and_seeks() {
    let home = Home::new();
    let mut replay =
        home.start(&format!("replay {}", fixture("recordings/classic.replay").display()));
    replay.expect("1x").send("---").expect("1/4x").send("+++++++").expect("16x");
    replay.send("\x1b[F").expect("GAME OVER").send("\x1b[H..").expect(" 2/");
}

#[test]
fn a_dropped_game_continues_once_and_keeps_one_row() {
    let home = Home::new();
    let mut game = home.start(SLOW_FEAST);
    game.expect("to start").send(RIGHT).expect("Score: 10").hang_up().exit_code();

    let (mut first, mut second) = (home.start(""), home.start(""));
    second.expect("Continue");
    first.expect("Continue").send("\r").expect("PAUSED").expect("Score: 10  Length: 4");
    second.send("\r").expect("taken up elsewhere");
    first.send("p").expect("Score: 20").send("pr").expect("Score: 0");
    assert_eq!(home.points(), [20]);
    second.send("q").exit_code();
    home.start("").expect("Go on from a score of 20");
}

#[test]
fn the_best_run_of_a_seed_moves_beside_the_next() {
    let home = Home::new();
    let line = "--ascii --name ann play --seed 1 --size 20x9 --foods 100 --wrap --speed 100";
    let mut game = home.start(line);
    game.expect("to start").send(RIGHT).until("a score", |screen| !screen.has("Score: 0"));
    game.until("a few steps", |screen| screen.cells('@').first().is_some_and(|head| head.0 < 9));
    game.send("\x03").exit_code();

    let mut game = home.start(line);
    game.expect("B shadow").send("w").until("the shadow", |screen| !screen.cells(':').is_empty());
}

#[test]
fn a_game_that_is_saved_as_a_file_can_be_raced_by_a_friend() {
    let ann = Home::new();
    let bo = Home::new();
    let mut game = ann.start(&format!("--name ann {SHORT_FEAST}"));
    game.expect("to start").send(RIGHT).expect("F save as file").send("f").expect("Saved to");
    let file = ann.path("data/snake-classic-20.replay");
    let mut race = bo.start(&format!("replay {} --race", file.display()));
    race.expect("The shadow is ann, who scored 20").send(RIGHT).expect("Level with ann");

    let refused =
        bo.run(&format!("replay {} --race", fixture("recordings/battle.replay").display()));
    assert_eq!(refused.code, Some(1));
    assert!(refused.err.contains("only a solo game can be raced"), "{}", refused.err);
    assert_eq!(bo.run(&format!("replay {} --race --verify", file.display())).code, Some(2));
}

#[test]
fn a_saved_file_goes_to_the_downloads_folder_or_else_home() {
    let home = Home::new();
    let path = |name| home.path(name).to_str().unwrap().to_owned();
    let [own, data, config] = ["home", "data", "config"].map(path);
    let variables = [("HOME", &*own), ("XDG_DATA_HOME", &data), ("XDG_CONFIG_HOME", &config)];
    let save = |expected: &str| {
        let mut game = Session::start(SNAKE, &["--lang", "en"], &variables);
        game.choose("Journey").send("f").expect(&format!("Saved to ~/{expected}"));
        assert!(home.path("home").join(expected).is_file());
    };
    save("snake-maze.txt");
    home.write("home/Downloads/other", "");
    home.write("config/user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"$HOME/Downloads\"\n");
    save("Downloads/snake-maze.txt");
}
