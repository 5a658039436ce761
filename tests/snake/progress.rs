//! `snake stats`, sprints, named rivals and the daily game's line, through the real binary.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, RIGHT, SHORT_FEAST, SLOW_FEAST, fixture};

fn stats(home: &Home) -> Value {
    let run = home.run("stats --json");
    assert_eq!((run.code, &*run.err), (Some(0), ""));
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn stats_start_empty_and_count_a_continued_game_once_and_no_game_of_bots() {
    let home = Home::new();
    let empty = stats(&home);
    assert_eq!(
        [&empty["games"], &empty["foods"], &empty["medals"]],
        [&json!(0), &json!(0), &json!([])]
    );
    assert_eq!(
        home.start(SLOW_FEAST)
            .expect("to start")
            .send(RIGHT)
            .expect("Score: 10")
            .send("q")
            .exit_code(),
        0
    );
    assert_eq!(home.start("").choose("Continue").expect("PAUSED").send("rq").exit_code(), 0);
    assert_eq!(home.start("watch --size 4x4 --speed 1").expect("YOU WIN").send("q").exit_code(), 0);
    assert_eq!(
        home.start(SHORT_FEAST)
            .expect("to start")
            .send(RIGHT)
            .expect("play again")
            .send("q")
            .exit_code(),
        0
    );
    let played = stats(&home);
    assert_eq!(
        [&played["games"], &played["foods"], &played["deaths"]],
        [&json!(2), &json!(3), &json!({"border": 1})]
    );
    assert!(home.run("stats").out.contains("Deaths: 1 border"));
}

#[test]
fn released_data_brings_its_games_stars_and_medals() {
    let home = Home::new();
    for name in ["scores.jsonl", "progress.json"] {
        home.write(&format!("data/{name}"), fs::read(fixture(&format!("v1/{name}"))).unwrap());
    }
    let stats = stats(&home);
    assert_eq!([&stats["games"], &stats["stars"]], [&json!(2), &json!(32)]);
    assert_eq!(stats["medals"], json!(["appetite", "pathfinder", "boa", "surveyor", "way-out"]));
    home.start("").expect("32/192 stars").choose("Statistics").expect("Games: 2.");
}

#[test]
fn the_title_fills_in_once_a_long_history_is_summed_up() {
    let (home, history) =
        (Home::new(), fs::read_to_string(fixture("stats-v1/games.jsonl")).unwrap());
    let copy = |number| history.replace("-0000000", &format!("-{number:07}"));
    home.write("data/games.jsonl", String::from_iter((0..500).map(copy)));
    assert_eq!(home.start("").expect("Next: 1-1 First Bite  2/192 stars").send("q").exit_code(), 0);
    assert_eq!(stats(&home)["games"], 3_000);
}

#[test]
fn a_sprint_is_saved_with_its_time_and_only_a_sprint_takes_a_goal() {
    let home = Home::new();
    let mut game = home.start("play sprint --goal 2 --size 6x4 --foods 21");
    assert_eq!(
        game.expect("to start")
            .send(RIGHT)
            .expect("YOU WIN")
            .expect("Time: 0:00.2")
            .send("q")
            .exit_code(),
        0
    );
    assert!(home.run("scores").out.contains(" 0:00.2 "));
    let replay = home.scores()[0]["replay"].as_str().unwrap().to_owned();
    assert!(fs::read_to_string(&replay).unwrap().contains("\nrules 2\n"));
    assert_eq!(home.run(&format!("replay --verify {replay}")).code, Some(0));
    let refusal = home.run("play maze --goal 1");
    assert!(refusal.code == Some(2) && refusal.err.contains("--goal is for a sprint"));
}

#[test]
fn the_daily_game_leaves_its_line_in_the_shell() {
    let home = Home::new();
    let mut game = home.start("play daily");
    game.expect("Bronze at").expect("edges").send(RIGHT).until("a step", |it| !it.has("to start"));
    assert_eq!(game.send("q").exit_code(), 0);
    game.expect("curses-snake daily 2").expect("points, 1-day streak");
}

#[test]
fn a_battle_has_named_rivals_and_sim_takes_their_names() {
    let home = Home::new();
    home.start("play battle").expect("Gobble").expect("Prudence").expect("Jitters");
    let games = |bots| home.run(&format!("sim --games 5 --json {bots}")).out;
    let named = games("--bot prudence --bot noodle").replace("prudence", "normal");
    assert_eq!(named.replace("noodle", "easy"), games("--bot normal --bot easy"));
    assert_eq!(named.lines().count(), 5);
}

#[test]
fn stats_saves_the_sums_that_it_had_to_make_and_counts_a_shared_game_once() {
    let home = Home::new();
    let history = std::fs::read_to_string(crate::support::fixture("stats-v1/games.jsonl")).unwrap();
    home.write("data/games.jsonl", &history);
    assert!(home.run("stats --json").out.starts_with(r#"{"games":6,"#));
    assert!(home.read("data/stats.json").contains(r#""games":6,"#));

    let other_machine = history.replacen("-0000000", "-1111111", 1);
    home.write("data/games.jsonl", history + &other_machine);
    assert!(home.run("stats --json").out.starts_with(r#"{"games":7,"#));
    assert!(home.read("data/stats.json").contains(r#""games":7,"#));
}
