//! What needs no terminal.

use std::fs;
use std::process::Stdio;

use crate::support::{Home, Ran, fixture};

#[test]
fn bad_usage_is_one_line_that_names_the_cause() {
    let cases = [
        ("wrap", "try `snake play wrap`"),
        ("join 127.0.0.1:99999", "a port up to 65535 (see `snake join --help`)"),
        ("play tetris", "possible values: classic"),
        ("play --size 0x0", "from 4x4 to 250x250"),
        ("play --speed -1", "from 1 to 10000"),
        ("play --length 21", "room for a length of 20"),
        ("play --size 4x4 --foods 14", "room for 13"),
        ("play --obstacles 600", "too many obstacles"),
        ("play daily --wrap", "takes no rule flags"),
        ("play daily --rivals 1", "daily has one snake; leave the rivals out"),
        ("sim --mode daily --bot easy --bot easy", "daily has one snake"),
        ("play arena --wrap", "rules and bots of its own; leave their flags out"),
        ("play arena --rivals 2", "rules and bots of its own; leave their flags out"),
        ("sim --mode arena", "has no end and seats only its own bots"),
        ("sim --mode arena --bot easy", "take `--mode battle`"),
        ("watch --mode arena", "yourself with `snake play arena`"),
        ("sim --bot easy --goal 5", "take the mode `sprint`"),
        ("play --maze nowhere", "no maze or file `nowhere`"),
        ("play --maze rails --size 9x9", "its own size"),
        ("--lang \x1b[2J", "possible values: auto, en, ko"),
        ("scroes", "scores"),
    ];
    for (line, cause) in cases {
        Home::new().run(line).assert_refused(2, cause);
    }
}

#[test]
fn playing_without_a_terminal_is_refused() {
    Home::new().run("play").assert_refused(1, "needs a terminal");
}

#[test]
fn a_broken_or_huge_maze_file_is_named_with_its_cause() {
    let home = Home::new();
    let refusal = |path| Ran::from(home.command("play --maze").arg(path).output().unwrap());
    refusal(home.write("bad.txt", "name=x\ngoal=lots\nstart\n@\n\n\n\nend"))
        .assert_refused(1, "bad.txt: line 2");
    refusal(home.write("big.txt", vec![b';'; 1_048_577])).assert_refused(1, "limit of 1 MB");
}

#[test]
fn scores_of_format_1_print_as_text_and_json() {
    let home = Home::new();
    assert_eq!(home.run("scores --json").out.trim(), "[]");
    home.write("data/scores.jsonl", fs::read(fixture("v1/scores.jsonl")).unwrap());
    assert_eq!(home.points(), [420, 90, 150]);
    let best = &home.scores()[0];
    assert_eq!(
        (&best["mode"], &best["name"], &best["length"]),
        (&"classic".into(), &"초록뱀".into(), &45.into())
    );
    let text = home.run("scores").out;
    assert!(text.contains(" 1  초록뱀               420      45    1:35  2026-12-24\n"), "{text}");
    assert!(text.contains(" 2  player                90      12    0:31  2026-12-25\n"), "{text}");
    let titles = Vec::from_iter(text.lines().filter(|line| line.starts_with(char::is_alphabetic)));
    assert_eq!(titles, ["Classic", "Maze, One, size 4x4"]);
}

#[test]
fn a_closed_pipe_ends_the_scores_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    let ran =
        Ran::from(home.command("scores").stdout(writer).stderr(Stdio::piped()).output().unwrap());
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
}

#[test]
fn verify_accepts_a_true_recording_however_it_was_saved_and_no_other() {
    let home = Home::new();
    let text = fs::read_to_string(fixture("recordings/classic.replay")).unwrap();
    let verify = |bytes: &[u8]| {
        Ran::from(home.command("replay --verify").arg(home.write("game", bytes)).output().unwrap())
    };
    let score = text.lines().find(|line| line.starts_with("score ")).unwrap();
    let ran = verify(format!("\u{feff}{}", text.replace('\n', "\r\n")).as_bytes());
    assert!(ran.code == Some(0) && ran.out.starts_with(score), "{ran:?}");
    verify(text.replace(score, "score 99990").as_bytes()).assert_refused(1, "claims score 99990");
    verify(&vec![b'\n'; (16 << 20) + 1]).assert_refused(1, "limit of 16 MB");
}

const COMMANDS: [&str; 11] = [
    "play",
    "watch",
    "sim",
    "edit",
    "serve",
    "join",
    "arcade",
    "scores",
    "stats",
    "replay",
    "completions",
];

#[test]
fn the_help_of_a_command_ends_with_the_flags_that_all_commands_share() {
    for command in COMMANDS {
        let help = Home::new().run(&format!("{command} --help")).out;
        let last_heading = help.lines().rfind(|line| line.ends_with(':') && !line.starts_with(' '));
        assert_eq!(last_heading, Some("Global options:"), "{help}");
    }
}

/// Each flag whose words the help lists, with those words. The mode of `play` has no flag.
fn offers(help: &str) -> Vec<(&str, Vec<&str>)> {
    let mut flag = "";
    let mut offers = Vec::new();
    for line in help.lines().map(str::trim) {
        if line.starts_with("--") {
            flag = line.split(' ').next().unwrap();
        }
        if let Some((_, words)) = line.split_once("[possible values: ") {
            offers.push((flag, words.trim_end_matches(']').split(", ").collect()));
        }
    }
    offers
}

#[test]
fn every_word_that_a_command_offers_is_accepted() {
    let home = Home::new();
    let mut tried = Vec::new();
    for command in COMMANDS {
        let help = home.run(&format!("{command} --help")).out;
        let own_flags = help.split("Global options:").next().unwrap();
        // The global flags are the same everywhere, so once is enough.
        for (flag, words) in offers(if command == "scores" { &help } else { own_flags }) {
            let bot = if command == "sim" { "--bot easy" } else { "" };
            // A small field ends a game soon.
            let rest = match flag {
                "--skill" => "--size 8x8 --rivals 1",
                "--twist" => "--size 8x8",
                _ => "",
            };
            for word in words {
                let line = format!("{command} {flag} {word} {bot} {rest}");
                let ran = home.run(&line);
                assert!(
                    ran.code == Some(0) || ran.err.contains("needs a terminal"),
                    "{line}: {ran:?}"
                );
                tried.push(format!("{command} {word}"));
            }
        }
    }
    for expected in ["play arena", "watch daily", "sim portals", "sim hard", "scores ko"] {
        assert!(tried.iter().any(|line| line == expected), "{expected} in {tried:?}");
    }
}

#[test]
fn only_play_offers_the_arena_in_the_man_page_and_the_completions() {
    let home = Home::new();
    let page = home.run("man").out;
    assert_eq!(page.matches("battle, sprint.").count(), 2, "{page}");
    assert_eq!(page.matches("battle, sprint, arena.").count(), 1, "{page}");
    for shell in ["bash", "zsh", "fish"] {
        let script = home.run(&format!("completions {shell}")).out;
        let words =
            Vec::from_iter(script.split(|it: char| !it.is_alphabetic()).filter(|it| it.len() > 1));
        let lists =
            Vec::from_iter(words.windows(3).filter(|three| three[..2] == ["battle", "sprint"]));
        let without_arena = lists.iter().filter(|three| three[2] != "arena");
        assert_eq!(without_arena.count(), 2, "{shell}: {lists:?}");
    }
}

#[test]
fn the_man_page_and_the_completions_have_every_flag_and_the_page_has_its_value() {
    let home = Home::new();
    let page = home.run("man").out.replace("\\-", "-");
    let scripts =
        ["bash", "zsh", "fish"].map(|shell| home.run(&format!("completions {shell}")).out);
    let helps = COMMANDS.map(|command| home.run(&format!("{command} --help")).out).concat();
    let lines = helps.lines().map(str::trim).filter(|line| line.starts_with("--"));
    let flags = Vec::from_iter(lines.filter_map(|line| line.split("  ").next()));
    assert!(flags.contains(&"--size <WxH>") && flags.contains(&"--listen <ADDR>"), "{flags:?}");
    for flag in flags {
        assert!(page.contains(&format!(".TP\n\\fB{flag}\\fR\n")), "{flag} in {page}");
        let name = flag.split(' ').next().unwrap().trim_start_matches('-');
        assert!(scripts.iter().all(|script| script.contains(name)), "{flag}");
    }
}

#[test]
fn json_escapes_what_a_terminal_would_obey_and_keeps_its_value() {
    let home = Home::new();
    let odd = "뱀\u{9b}31m\u{7f}\u{202e}\u{2066}\u{61c}\u{2028}\u{e0001}";
    let history = fs::read_to_string(fixture("stats-v1/games.jsonl")).unwrap();
    home.write("data/games.jsonl", history.replace("border", odd));
    let scores = fs::read_to_string(fixture("v1/scores.jsonl")).unwrap();
    home.write("data/scores.jsonl", scores.replace("classic", odd));
    for command in ["scores --json", "stats --json"] {
        let printed = home.run(command).out;
        assert!(odd.chars().filter(|it| !it.is_alphanumeric()).all(|it| !printed.contains(it)));
        let value: serde_json::Value = serde_json::from_str(&printed).unwrap();
        assert!(value.to_string().contains(odd), "{printed}");
    }
}
