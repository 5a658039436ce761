//! Whole data directories that earlier releases wrote open with nothing lost, also after a new game.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::arcade::visit;
use crate::support::{Home, RIGHT, SHORT_FEAST, Session, fixture};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// `data` is a release's directory among the fixtures.
fn home_of(data: &str) -> Home {
    let home = Home::new();
    copy(&fixture(data), &home.path("data"));
    home
}

#[track_caller]
fn assert_has_every_score_and_replay(home: &Home, data: &str, counts: (usize, usize)) {
    let printed = fs::read_to_string(fixture(&format!("{data}-scores.json"))).unwrap();
    let printed = printed.replace("DATA", home.path("data").to_str().unwrap());
    let (then, now): (Vec<Value>, _) = (serde_json::from_str(&printed).unwrap(), home.scores());
    for mut row in then.clone() {
        let found = now.iter().find(|new| new["id"] == row["id"]).unwrap();
        if row["replay"].as_str().is_some_and(|path| path.ends_with(".pending")) {
            let path = found["replay"].as_str().unwrap();
            assert_eq!(home.run(&format!("replay --verify {path}")).code, Some(0));
            row["replay"] = path.into();
        }
        assert_eq!(*found, row);
    }

    let replays = fs::read_dir(fixture(&format!("{data}/replays"))).unwrap();
    let replays = Vec::from_iter(replays.map(Result::unwrap));
    for replay in &replays {
        let kept = home.path("data/replays").join(replay.file_name());
        assert_eq!(fs::read(&kept).unwrap(), fs::read(replay.path()).unwrap());
        assert_eq!(home.run(&format!("replay --verify {}", kept.display())).code, Some(0));
    }
    assert_eq!((then.len(), replays.len()), counts);
}

/// Opens an entry of the title, waits for each text, and goes back.
#[track_caller]
fn look_at(game: &mut Session, entry: &str, texts: &[&str]) {
    // The keys are drawn last, so nothing of the title is left by then.
    game.choose(entry).expect("Esc back");
    texts.iter().for_each(|text| _ = game.expect(text));
    game.send("\x1b").expect("Custom game");
}

#[test]
fn a_player_finds_every_score_replay_setting_cleared_maze_and_the_kept_game() {
    let home = home_of("release-0.1/player");
    for games in [8, 9] {
        assert_has_every_score_and_replay(&home, "release-0.1/player", (7, 8));
        let stats: Value = serde_json::from_str(&home.run("stats --json").out).unwrap();
        assert_eq!([&stats["games"], &stats["mazes_cleared"]], [&json!(games), &json!(1)]);
        home.start("").expect("이어하기").send("x").assert_leaves_terminal_as_it_was();

        let mut game = home.start("--lang en");
        game.choose("Continue").expect("Score: 20").expect("Wrap").expect("M go on");
        game.send("\x1b")
            .choose("Journey")
            .expect("1 of 192 stars")
            .send(RIGHT)
            .expect("Your best: *..");
        game.send(RIGHT.repeat(6)).expect("1-8 Rails").expect("Open");
        game.send("\x1b[F\r").expect("Yard                *..").send("\x1b").expect("Journey: ");
        game.send("\x1b").expect("Custom game");
        let settings =
            ["Ann", "< Neon >", "Bell         < on >", "Shadow       < off >", "< AZERTY >"];
        look_at(&mut game, "Settings", &settings);
        game.send("x").assert_leaves_terminal_as_it_was();

        let mut game = home.start(&format!("--lang en {SHORT_FEAST}"));
        game.expect("to start").send(RIGHT).expect("Saved as Ann").send("x").exit_code();
    }
}

#[test]
fn an_arcade_keeps_its_tables_and_each_visitor_their_name_settings_maze_and_kept_game() {
    let home = home_of("release-0.1/arcade");
    for _ in ["as released", "after this version has written to it"] {
        assert_has_every_score_and_replay(&home, "release-0.1/arcade", (5, 5));
        let mut ann = visit(&home, "ann", "");
        ann.expect("Welcome, Ann").choose("Continue").expect("Score: 10").expect("Wrap");
        ann.send("\x1b").expect("Custom game");
        look_at(&mut ann, "Journey", &["1 of 192 stars"]);
        look_at(&mut ann, "Settings", &["< Neon >", "Bell         < on >"]);
        ann.send("q").assert_leaves_terminal_as_it_was();

        let mut bob = visit(&home, "bob", "");
        bob.expect("Welcome, 초록뱀").expect("> Play");
        look_at(&mut bob, "Journey", &["0 of 192 stars"]);
        bob.choose("High scores")
            .choose("Classic")
            .expect("Ann")
            .expect("초록뱀")
            .expect("guest 2754");
        bob.send("q").assert_leaves_terminal_as_it_was();
    }
    assert!(home.path("data/arcade/profiles/e0cae54d34ca67f6d904f4f5d4e8c7d7/stats.json").exists());
}

#[test]
fn a_player_of_the_second_release_finds_every_star_medal_and_pending_game() {
    let home = home_of("release-0.2/player");
    let without_streak = |json: &str| {
        let mut stats: Value = serde_json::from_str(json).unwrap();
        // It depends on today's date.
        stats["streak"].take();
        stats
    };
    let then = fs::read_to_string(fixture("release-0.2/player-stats.json")).unwrap();
    let lock = fs::File::open(home.path("data/lock")).unwrap();
    lock.lock().unwrap();
    for stage in ["as released", "tidied", "summed up again"] {
        if stage == "summed up again" {
            fs::remove_file(home.path("data/stats.json")).unwrap();
        }
        assert_eq!(without_streak(&home.run("stats --json").out), without_streak(&then), "{stage}");
        let mut game = home.start("");
        game.choose("Continue").expect("Score: 200").expect("Wrap").expect("M go on");
        game.send("\x1b").choose("Journey").send(RIGHT).expect("Your best: ***");
        game.expect("1: 0:02.1").send("\x1b[F\r");
        game.expect("Short Stones        *** 0:02.1").expect("Yard                ***");
        game.send("\x1b").expect("Journey: ");
        game.send("\x1b").expect("Custom game");
        look_at(&mut game, "Settings", &["Ann", "Bell         < on >"]);
        game.send("q").assert_leaves_terminal_as_it_was();
        lock.unlock().unwrap();
        assert_has_every_score_and_replay(&home, "release-0.2/player", (14, 15));
    }
}

#[test]
fn an_arcade_of_the_second_release_keeps_each_visitors_progress_and_pending_games() {
    let home = home_of("release-0.2/arcade");
    for _ in ["as released", "after this version has written to it"] {
        let mut ann = visit(&home, "ann", "");
        ann.expect("Welcome, Ann").choose("Continue").expect("Wrap").send("\x1b");
        look_at(&mut ann, "Journey", &["3 of 192 stars", "***"]);
        look_at(&mut ann, "Daily", &["at best 2"]);
        look_at(&mut ann, "Statistics", &["Games: 6."]);
        look_at(&mut ann, "Settings", &["Bell         < on >"]);
        ann.send("q").assert_leaves_terminal_as_it_was();

        let mut bob = visit(&home, "bob", "");
        bob.expect("Welcome, Bob").choose("Continue").expect("Score: 80").send("\x1b");
        look_at(&mut bob, "Statistics", &["Games: 2."]);
        bob.send("q").assert_leaves_terminal_as_it_was();
        assert_has_every_score_and_replay(&home, "release-0.2/arcade", (7, 7));
    }
}

#[test]
fn a_streak_of_utc_days_is_no_shorter_in_any_zone() {
    let history = fs::read_to_string(fixture("release-0.2/player/games.jsonl")).unwrap();
    let daily = history.lines().next().unwrap();
    let utc_date = || jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date();
    let today = utc_date();
    // At any hour, one of the first two zones has another date than UTC.
    for (zone, days_ago) in [("Etc/GMT-14", 1), ("Etc/GMT+12", 0), ("UTC", 1)] {
        let home = Home::new();
        let game = |ago: i64| {
            let date = today - jiff::Span::new().days(ago);
            daily.replace("2026-12-27", &date.to_string()).replace("-630e", &format!("-{ago:04}"))
        };
        home.write("data/games.jsonl", [2, 1, 0].map(|ago| game(days_ago + ago)).join("\n"));
        let printed = home.command("stats --json").env("TZ", zone).output().unwrap().stdout;
        let stats: Value = serde_json::from_slice(&printed).unwrap();
        // Otherwise midnight has passed, and the games are a day older than was meant.
        if utc_date() == today {
            assert_eq!(stats["streak"], 3, "{zone}");
            let excuses = home.read("data/migrated.json").contains("excused_day");
            assert_eq!(excuses, zone == "Etc/GMT-14");
        }
    }
}
