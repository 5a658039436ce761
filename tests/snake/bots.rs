//! `sim`, `watch`, `battle` and players' own bots.

use serde_json::{Value, json};

use crate::support::Home;

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn game_i_is_the_game_of_seed_plus_i() {
    let home = Home::new();
    let many = lines(&home.run("sim --bot normal --bot easy --seed 40 --games 9 --json").out);
    let seeds: Vec<_> = many.iter().map(|game| game["seed"].as_u64().unwrap()).collect();
    assert_eq!(seeds, (40..49).collect::<Vec<_>>());
    assert_eq!(lines(&home.run("sim --bot normal --bot easy --seed 47 --json").out), many[7..8]);
}

#[test]
fn a_trace_has_the_start_each_step_and_the_result() {
    let home = Home::new();
    let trace = lines(&home.run("sim --bot perfect --size 4x4 --trace").out);
    let (result, states) = trace.split_last().unwrap();
    let steps = states.len() - 1;
    assert_eq!(
        *result,
        json!({"seed": 0, "outcome": "won", "steps": steps, "winner": 0, "scores": [130], "bots": ["perfect"], "causes": [null]})
    );
    assert_eq!(states[0]["snakes"][0]["body"], json!([[2, 2], [1, 2], [0, 2]]));
    assert_eq!((&states[steps]["step"], &states[steps]["foods"]), (&json!(steps), &json!([])));
    assert!(home.run("sim --bot perfect --size 4x4 --games 3").out.contains("games: 3 (3 won)"));
}

#[test]
fn a_crowd_of_obstacles_is_played_with_every_seed_or_refused_before_the_first() {
    let home = Home::new();
    let mut codes = std::collections::BTreeSet::new();
    for (obstacles, seed) in [(250, 0), (270, 2), (270, 3), (400, 0)] {
        let flags = format!("--obstacles {obstacles} --seed {seed} --games 50 --json");
        let ran = home.run(&format!("sim --bot easy {flags}"));
        let outcome = (ran.code, lines(&ran.out).len());
        assert!(matches!(outcome, (Some(0), 50) | (Some(2), 0)), "{ran:?}");
        codes.insert((obstacles, ran.code));
    }
    assert!(codes.contains(&(250, Some(0))) && codes.contains(&(400, Some(2))));
}

#[test]
fn a_mode_brings_its_goal_and_its_rivals_and_each_game_is_saved() {
    let home = Home::new();
    let saved = home.path("games");
    let flags = format!("--twist keys --seed 7 --games 2 --json --save {}", saved.display());
    for game in lines(&home.run(&format!("sim --mode maze --maze 8 --bot normal {flags}")).out) {
        assert_eq!((&game["outcome"], &game["scores"]), (&json!("won"), &json!([150])));
        let file = saved.join(format!("seed-{}.replay", game["seed"]));
        let verified = home.run(&format!("replay --verify {}", file.display()));
        assert_eq!(verified.out, format!("score 150 in {} steps, won-by-1\n", game["steps"]));
    }
    assert_eq!(std::fs::read_dir(&saved).unwrap().count(), 2);
    let battle = &lines(&home.run("sim --mode battle --bot greedy --skill easy --json").out)[0];
    assert_eq!(battle["bots"], json!(["greedy", "easy", "easy", "easy"]));
    assert!(battle["causes"].as_array().unwrap().iter().filter(|it| it.is_string()).count() >= 3);
    let file = home.write("file", "");
    home.run(&format!("sim --bot easy --save {file}")).assert_refused(1, "not a directory");
    home.run("sim --bot easy --mode daily --games 2").assert_refused(2, "one game");
    home.run("sim --bot easy --twist maze").assert_refused(2, "portals, bricks");
}

#[test]
fn bots_that_cannot_be_seated_are_refused() {
    let home = Home::new();
    home.run("sim").assert_refused(2, "needs at least one --bot");
    home.run("sim --bot clever").assert_refused(2, "the bots are");
    home.run("play versus --rivals 7").assert_refused(2, "at most 8 snakes");
}

#[cfg(unix)]
mod unix {
    use std::process::Command;

    use super::*;
    use crate::support::{Ran, SNAKE, Session, eventually, signal};

    fn sim(script: &str, flags: &str) -> Ran {
        let home = Home::new();
        home.command(&format!("sim --json {flags} --bot"))
            .arg(format!("exec:{script}"))
            .output()
            .unwrap()
            .into()
    }

    fn assert_ends(pid: &str) {
        eventually("the bot to end", || {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
            matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
        });
    }

    #[test]
    fn the_example_bot_eats() {
        let example = concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/examples/bot.py'");
        let ran = sim(example, "--size 10x10 --bot-timeout 60000");
        assert!(
            lines(&ran.out)[0]["scores"][0].as_u64() >= Some(50) && !ran.err.contains("forfeit"),
            "{ran:?}"
        );
    }

    #[test]
    fn a_bot_has_a_name_and_its_log_is_kept_whole() {
        let home = Home::new();
        let script = home.write("up.sh", "while read -r _; do echo thinking >&2; echo up; done");
        let flags =
            format!("sim --json --bot-timeout 60000 --bot-log {}", home.path("logs").display());
        let bots =
            ["--bot", &format!("exec:sh {script}"), "--bot", &format!("Two=exec:sh {script}")];
        let ran = Ran::from(home.command(&flags).args(bots).output().unwrap());
        let game = &lines(&ran.out)[0];
        assert_eq!(
            (&game["bots"], &game["causes"]),
            (&json!(["up.sh", "Two"]), &json!(["border", null]))
        );
        assert!(ran.err.contains("up.sh") && ran.err.contains("1 border"), "{ran:?}");
        let steps = game["steps"].as_u64().unwrap() as usize;
        assert_eq!(home.read("logs/seed-0-seat-1.log"), "thinking\n".repeat(steps));
    }

    #[test]
    fn a_bot_that_stops_eating_times_out() {
        let ran =
            sim("while read -r _; do echo right; done", "--wrap --size 6x6 --bot-timeout 60000");
        assert_eq!(lines(&ran.out)[0]["outcome"], "timeout");
    }

    #[test]
    fn a_bad_bot_forfeits_with_its_cause() {
        let cases = [
            ("sleep 600", "--bot-timeout 1", "did not answer within 1 ms"),
            ("exit 3", "--bot-timeout 60000", "ended without an answer"),
            ("yes up", "--bot-timeout 60000", "flooded"),
            ("cat /dev/zero", "--bot-timeout 60000", "flooded"),
            (r"printf '\033[2Jsideways\n'", "--bot-timeout 60000", "answered `[2Jsideways`"),
        ];
        for (script, flags, cause) in cases {
            let ran = sim(script, &format!("--bot greedy {flags}"));
            assert!(ran.err.contains(cause) && !ran.err.contains('\x1b'), "{ran:?}");
            assert_eq!((ran.code, &lines(&ran.out)[0]["winner"]), (Some(0), &json!(0)));
            assert_eq!(lines(&ran.out)[0]["causes"], json!([null, "forfeit"]));
            assert!(ran.err.trim_end().ends_with("  1 forfeit"), "{ran:?}");
        }
    }

    #[test]
    fn an_interrupted_sim_leaves_nothing_of_its_bot_running() {
        let home = Home::new();
        let script = format!(
            "exec:sleep 600 & echo $! > {}; while read -r _; do echo right; done",
            home.path("pid").display()
        );
        let mut sim = home.command("sim --wrap --size 250x250 --bot").arg(script).spawn().unwrap();
        eventually("the bot to start", || {
            home.path("pid").exists() && home.read("pid").ends_with('\n')
        });
        signal(sim.id(), "INT");
        assert_eq!(sim.wait().unwrap().code(), Some(1));
        assert_ends(&home.read("pid"));
    }

    #[test]
    fn an_outside_rival_cannot_reach_the_screen() {
        let home = Home::new();
        let bot = "exec:echo SPOILED > /dev/tty; echo SPOILED >&2; echo nowhere".into();
        let arguments =
            [home.arguments("play battle --bot-timeout 60000 --bot"), vec![bot]].concat();
        let mut game = Session::start(SNAKE, &arguments, &[]);
        game.expect("echo forfeits: it answered `nowhere`").expect("tester wins the round");
        assert!(!String::from_utf8_lossy(&game.bytes()).contains("SPOILED"));
    }

    #[test]
    fn a_dead_player_skips_to_the_result_and_the_round_is_recorded_but_not_scored() {
        let home = Home::new();
        let mut game = home.start("play battle --rivals 2");
        game.expect("Get ready")
            .send("w")
            .expect("skip to the result")
            .send("\r")
            .expect("next round");
        assert_eq!(game.send("q").expect("End this match?").send("y").exit_code(), 0);
        let recording =
            std::fs::read_dir(home.path("data/replays")).unwrap().next().unwrap().unwrap();
        assert_eq!(
            home.run(&format!("replay --verify {}", recording.path().display())).code,
            Some(0)
        );
        assert_eq!(home.points(), [0; 0]);
    }

    #[test]
    fn a_skipped_round_asks_its_bots_once_for_each_step() {
        let home = Home::new();
        let circle = format!(
            "circle=exec:while :; do for way in down left up right; do read -r _ || exit; \
             echo >> {}; echo $way; done; done",
            home.path("asked").display()
        );
        let flags = "play battle --seed 3 --bot-timeout 60000 --bot easy --bot";
        let mut game = Session::start(SNAKE, &[home.arguments(flags), vec![circle]].concat(), &[]);
        game.expect("Get ready").send("w").expect("skip to the result").send("\r");
        game.expect("circle wins the round");
        assert_eq!(game.send("q").expect("End this match?").send("y").exit_code(), 0);
        let file = std::fs::read_dir(home.path("data/replays")).unwrap().next().unwrap().unwrap();
        let steps = format!("\nsteps {}\n", home.read("asked").lines().count());
        assert!(std::fs::read_to_string(file.path()).unwrap().contains(&steps), "{steps}");
    }

    #[test]
    fn a_program_on_screen_gets_the_players_environment() {
        let home = Home::new();
        let variables =
            [("TERM", "no-such"), ("LANG", "xx_YY.UTF-8"), ("LC_TIME", "C"), ("LINES", "7")];
        let seen = |command: &str| {
            let bot = home.write("bot", format!("env | sort > {}", home.path(command).display()));
            let mut arguments = home.arguments(&format!("{command} --bot"));
            arguments.push(format!("exec:sh {bot}"));
            let mut session = Session::start(SNAKE, &arguments, &variables);
            session.expect("without an answer");
            home.read(command)
        };
        let watched = seen("watch");
        assert!(watched.contains("LANG=xx_YY.UTF-8\n"), "{watched}");
        assert_eq!(watched, seen("sim"));
    }

    #[test]
    fn watch_shows_the_plan_and_a_win_that_enters_no_table() {
        let home = Home::new();
        let mut show = home.start("--ascii watch --size 10x10");
        show.until("a plan", |screen| !screen.cells('.').is_empty())
            .send("+++++++++")
            .expect("YOU WIN");
        assert_eq!(home.points(), [0; 0]);
    }
}

#[test]
fn saving_a_game_replaces_no_other_and_repeats_none() {
    let home = Home::new();
    let save = |bot: &str| {
        let folder = home.path("saved").display().to_string();
        let ran = home.run(&format!("sim --size 8x8 --json --bot {bot} --save {folder}"));
        let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        let path = std::path::Path::new(report["replay"].as_str().unwrap());
        let name = path.strip_prefix(&folder).unwrap().display().to_string();
        (name, ran.err.contains("seed-0.replay is another game"))
    };
    for _ in ["the first time", "again"] {
        assert_eq!(save("easy"), ("seed-0.replay".into(), false));
        assert_eq!(save("greedy"), ("seed-0-2.replay".into(), true));
    }
    assert!(home.read("saved/seed-0.replay").contains("player easy"));
    assert!(home.read("saved/seed-0-2.replay").contains("player greedy"));
    assert_eq!(std::fs::read_dir(home.path("saved")).unwrap().count(), 2);
}
