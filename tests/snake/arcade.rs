//! `snake arcade` by itself, told of its visitor as sshd would tell it.

use crate::support::{DOWN, Home, Server, Session};

pub fn visit(home: &Home, key: &str, flags: &str) -> Session {
    let proof = home.write(key, format!("publickey ssh-ed25519 {key}\n"));
    home.start_with(&format!("--ascii arcade {flags}"), &[("SSH_USER_AUTH", &proof)])
}

#[test]
fn the_menus_offer_presets_and_the_one_server_and_nothing_that_leads_out() {
    let (server, home) = (Server::start(""), Home::new());
    home.write("data/mazes/own.txt", "name=Private\nstart\n....\n.@..\n....\n....\nend\n");
    let mut visitor = visit(&home, "ann", &format!("--server {}", server.address));
    let mut lacks = |entry, last: &str, absent: &[&str]| {
        visitor.choose(entry).send("\x1b[F").until(last, |screen| {
            screen.has(&format!("> {last}")) && !absent.iter().any(|text| screen.has(text))
        });
        visitor.send("\x1b").until("the title", |screen| screen.has("Welcome"));
    };
    lacks("Custom game", "9 Battle", &["Versus", "Width", "Seed"]);
    lacks("Online", "Spectate", &["Host", "Address"]);
    assert!(visitor.expect("Online").find("the title", |screen| Some(!screen.has("Watch"))));
    visitor.choose("Journey").send("\x1b[F").expect("8-1 Sandstorm");
}

#[test]
fn a_visitor_sees_dates_in_the_zone_that_they_send_which_is_never_a_file() {
    let home = Home::new();
    let scores = std::fs::read_to_string(crate::support::fixture("v1/scores.jsonl")).unwrap();
    let mut row: serde_json::Value = serde_json::from_str(scores.lines().next().unwrap()).unwrap();
    row["date"] = "2030-01-01T20:00:00Z".into();
    home.write("data/scores.jsonl", row.to_string());
    for (zone, day) in [("Asia/Seoul", "2030-01-02"), ("/dev/stdin", "2030-01-01")] {
        home.start_with("arcade", &[("TZ", zone)])
            .choose("High scores")
            .choose("Classic")
            .expect(day);
    }
    let listed = home.command("scores").env("TZ", "Asia/Seoul").output().unwrap();
    assert!(String::from_utf8_lossy(&listed.stdout).contains("2030-01-02"));
}

#[test]
fn ctrl_z_does_nothing_even_with_a_shell_to_go_back_to() {
    let home = Home::new();
    let mut shell = home.start_in_shell("arcade", &[]);
    shell.expect("You are guest").send("\x1a").choose("Play").expect("to start");
}

#[test]
fn solo_play_goes_on_when_the_server_is_down() {
    let (address, home) = (Server::start("").address.clone(), Home::new());
    let mut visitor = visit(&home, "ann", &format!("--server {address}"));
    visitor.choose("Online").choose("Quick match").expect("solo games still work").send("\r");
    visitor.expect("Private room").send("\x1b").choose("Play").expect("to start").steer_to_food();
}

#[test]
fn a_taken_name_is_refused_at_the_end_of_a_game_and_another_can_be_typed() {
    let home = Home::new();
    let finish = |key| {
        let mut visitor = visit(&home, key, "");
        visitor.choose("Play").expect("to start").steer_to_food().expect("Saved as").send("n");
        visitor
    };
    finish("ann").send("Ann\r").expect("Saved as Ann");
    finish("bob")
        .send("ANN\r")
        .expect("belongs to someone else")
        .send("Bob\r")
        .expect("Saved as Bob");
    let mut names: Vec<_> = home.scores().iter().map(|row| row["name"].to_string()).collect();
    names.sort();
    assert_eq!(names, ["\"Ann\"", "\"Bob\""]);
}

#[test]
fn an_idle_visitor_is_told_and_dropped_and_the_place_is_free_again() {
    let home = Home::new();
    let mut first = visit(&home, "ann", "--max-visitors 1");
    first.expect("Welcome");
    assert_eq!(visit(&home, "bob", "--max-visitors 1").expect("the arcade is full").exit_code(), 1);
    first.send([DOWN, "q"].concat()).assert_leaves_terminal_as_it_was();
    for _ in 0..2 {
        visit(&home, "bob", "--max-visitors 1 --idle-timeout 1")
            .expect("No key was pressed for 1 s")
            .exit_code();
    }
}
