//! An ordinary login, whose link drops or is slow.

use std::fs;
use std::time::Duration;

use crate::support::ssh::Login;
use crate::support::{Home, Proxy, RIGHT, SLOW_FEAST, SNAKE, Session, eventually, signal};

#[test]
fn killing_the_client_saves_the_score_and_leaves_no_process() {
    let (login, home) = (Login::start(), Home::new());
    let pid_file = home.path("pid");
    let remote = format!(
        "echo $$ > {}; trap '' HUP; exec {SNAKE} {}",
        pid_file.display(),
        home.arguments(SLOW_FEAST).join(" ")
    );
    let arguments = login.arguments(&login.address(), &remote);
    let mut client = Session::start("ssh", &arguments, &[("TERM", "xterm-unheard-of")]);
    client.expect("to start").send(RIGHT).expect("Score: 10");
    signal(client.process(), "KILL");

    let status = format!("/proc/{}/status", home.read("pid").trim());
    // A container may have nobody to reap it.
    eventually("the game to end", || {
        fs::read_to_string(&status).ok().is_none_or(|text| text.contains("zombie"))
    });
    assert_eq!(home.points(), [10]);
}

#[test]
fn a_slow_link_is_measured_and_no_answer_reaches_the_shell() {
    let (login, home) = (Login::start(), Home::new());
    let proxy = Proxy::start(&login.address(), Duration::from_millis(100), Duration::ZERO);
    let remote = home.then_count_a_line("play wrap --speed 100");
    let mut client = Session::start("ssh", &login.arguments(&proxy.address, &remote), &[]);
    client.expect("to start").send(RIGHT).expect("lag 2").send("q").expect("over");
    client.send("typed\r").expect("\n5 bytes.");
}
