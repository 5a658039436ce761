//! The arcade behind the sshd configuration that we ship.

use std::fs;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use crate::support::ssh::Arcade;
use crate::support::{Ran, Session, eventually, signal};

fn take_name<'a>(visitor: &'a mut Session, name: &str) -> &'a mut Session {
    visitor.choose("Settings").choose("Name").expect("Enter save").send(format!("{name}\r"))
}

/// Not in the news below an arena, or in the list beside it.
fn has_on_field(visitor: &Session, text: &str) -> bool {
    let rows = visitor.find("a screen", |screen| Some(screen.rows()));
    rows[2..21].iter().any(|row| String::from_iter(row.chars().take(59)).contains(text))
}

fn ssh(arcade: &Arcade, program: &str, options: &str, command: &[&str]) -> Ran {
    let mut client = Command::new(program);
    client.args(arcade.arguments("key", options)).args(command).stdin(Stdio::null());
    client.output().unwrap().into()
}

#[test]
fn two_visitors_meet_in_a_match_and_see_each_others_scores() {
    let arcade = Arcade::start("--ascii");
    let mut visitors = ["ann", "bob"].map(|name| {
        let mut visitor = arcade.visit(name);
        take_name(&mut visitor, name).expect("Enter choose").send("\x1b");
        visitor.expect(&format!("Welcome, {name}!")).choose("Play").expect("to start");
        visitor.steer_to_food().expect(&format!("Saved as {name}")).send("\x1b");
        visitor
    });
    for visitor in &mut visitors {
        visitor
            .choose("High scores")
            .expect("Table")
            .send("\r")
            .expect("  ann  ")
            .expect("  bob  ");
        visitor.send("\r").expect("Score: 10").send("\x1b").expect("High scores: ").send("\x1b");
        visitor.expect("Table").send("\x1b");
        visitor.choose("Online").choose("Private room").expect("Whoever knows").send("den\r");
    }
    for visitor in &mut visitors {
        visitor.expect("ann").expect("bob").send("\r");
    }
    for visitor in &mut visitors {
        visitor.expect("Round 1").expect(" ann ").expect(" bob ");
    }
}

#[test]
fn two_visitors_see_each_other_in_the_arena_and_one_dies_and_returns() {
    let arcade = Arcade::start("--ascii");
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| {
        let mut visitor = arcade.visit(name);
        take_name(&mut visitor, name).expect("Enter choose").send("\x1b");
        visitor.choose("Online").expect("> Arena").expect("0 playing");
        visitor
    });
    ann.send("\r").expect("People: 1");
    bob.expect("1 playing").send("\r").expect("People: 2");
    ann.expect("People: 2");

    // A snake of six that keeps turning one way bites itself.
    eventually("a death", || ann.send("wdsa").find("a screen", |it| Some(it.has("drop in again"))));
    eventually("a return", || ann.send("r").find("a screen", |it| Some(it.has("shielded"))));

    // She arrives in sight of him whenever he is alive.
    let mut seen = [false; 2];
    eventually("each to see the other's name on the field", || {
        seen[0] |= has_on_field(ann.send("rwdsa"), " bob ");
        seen[1] |= has_on_field(bob.send("r"), " ann ");
        seen == [true; 2]
    });
}

#[test]
fn a_visitor_who_drops_continues_and_keeps_a_name_that_nobody_else_can_take() {
    let arcade = Arcade::start("--ascii");
    let mut ann = arcade.visit("ann");
    take_name(&mut ann, "Ann").expect("Enter choose").send("\x1b");
    ann.choose("Custom game").choose("2 Wrap").expect("to start").steer_to_food().send("p");
    let place = ann.expect("PAUSED").find("the field", |screen| screen.inside_border());
    signal(ann.process(), "KILL");
    let has_kept_game = |profile: fs::DirEntry| profile.path().join("kept").exists();
    eventually("the game to be kept", || {
        fs::read_dir(arcade.data.join("arcade/profiles")).unwrap().flatten().any(has_kept_game)
    });

    let mut bob = arcade.visit("bob");
    bob.until("a menu without Continue", |screen| {
        screen.has("> ") && screen.has("Welcome,") && !screen.has("Continue")
    });
    take_name(&mut bob, "ann").expect("belongs to someone else");

    let mut ann = arcade.visit("ann");
    ann.expect("Welcome, Ann!").choose("Continue").expect("PAUSED").expect("Score: 10");
    ann.until("the same field", |screen| screen.inside_border().as_ref() == Some(&place));
}

#[test]
fn a_visitor_without_a_key_is_a_guest_and_a_full_arcade_says_so() {
    let arcade = Arcade::start("--max-per-address 1");
    let keyless = arcade.arguments("unused", "-o PubkeyAuthentication=no");
    let mut guest = Session::start("ssh", &keyless, &[]);
    guest.expect("password:").send("snake\r").expect("You are guest").expect("ssh-keygen");
    assert_eq!(arcade.visit("ann").expect("the arcade is full for your address").exit_code(), 1);
    guest.choose("Play").expect("to start").send("q").assert_leaves_terminal_as_it_was();
    arcade.visit("ann").expect("Welcome,");
}

#[test]
fn a_command_sftp_forwarding_and_other_accounts_get_nowhere() {
    let arcade = Arcade::start("");
    let mark = arcade.data.join("mark");
    let touch = format!("touch {}", mark.display());
    assert!(ssh(&arcade, "ssh", "", &[&touch]).err.contains("needs a terminal"));
    let with_terminal = [arcade.arguments("key", "-t"), vec![touch]].concat();
    Session::start("ssh", &with_terminal, &[]).expect("Welcome,").send("q").exit_code();
    assert!(!mark.exists());

    let target = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = target.local_addr().unwrap();
    let refusals = [
        ("sftp", "-b /dev/null".into(), "subsystem request failed"),
        ("ssh", format!("-W {address}"), "forwarding failed"),
        ("ssh", format!("-N -o ExitOnForwardFailure=yes -R 0:{address}"), "forwarding failed"),
        ("ssh", "-o BatchMode=yes -o User=root".into(), "Permission denied"),
    ];
    for (program, options, refusal) in refusals {
        let ran = ssh(&arcade, program, &options, &[]);
        assert!(ran.code != Some(0) && ran.err.contains(refusal), "{options}: {ran:?}");
    }
    target.set_nonblocking(true).unwrap();
    assert!(target.accept().is_err());
}

#[test]
fn only_the_locale_and_the_terminal_come_from_the_client_and_neither_as_a_path() {
    let arcade = Arcade::start("");
    // Let through, the first would end the game at once, and the second turn its words to Korean.
    let variables =
        [("SNAKE_HOST_ADDRESS", "nonsense"), ("LANG", "ko/../C.UTF-8"), ("TERM", "../x")];
    Session::start("ssh", &arcade.arguments("eve", "-o SendEnv=*"), &variables).expect("Welcome,");
    let korean = [("LANG", "ko_KR.UTF-8")];
    Session::start("ssh", &arcade.arguments("eve", "-o SendEnv=*"), &korean).expect("환영합니다");
}
