//! Real clients in pseudo-terminals, and a real server.

use std::time::Duration;

use crate::support::{DOWN, Home, Proxy, RIGHT, Server, Session, eventually, signal};

/// Turns toward the near wall as soon as the round's countdown shows.
fn blunder(client: &mut Session, round: usize) {
    let (_, y) = client.find("the own snake at the start", |screen| {
        screen
            .cells('@')
            .pop()
            .filter(|_| screen.has(&format!("Round {round}")) && screen.has("Get ready"))
    });
    client.send(if y < 9 { "w" } else { "s" });
}

#[test]
fn four_clients_finish_a_match_agree_on_it_and_have_a_rematch() {
    let (server, home) = (Server::start(""), Home::new());
    let join = |name: &str, how| {
        let mut client =
            home.start(&format!("--ascii --name {name} join {} --room den {how}", server.address));
        client.expect("Room: den");
        client
    };
    let mut players = ["ann", "bob", "cy", "di"].map(|name| join(name, ""));
    let mut spectator = join("eve", "--spectate");
    players[0].expect("Spectators").send([DOWN, DOWN, DOWN, RIGHT].concat());
    players[1].until("items on", |screen| {
        screen.rows().iter().any(|row| row.contains("Items") && row.contains(" on "))
    });
    players.iter_mut().for_each(|player| _ = player.send("\r"));
    for round in 1..=3 {
        players[1..].iter_mut().for_each(|loser| blunder(loser, round));
    }
    for client in players.iter_mut().chain([&mut spectator]) {
        client.expect("ann wins the match").expect(" 3   0   0   0 ");
    }
    players[0].expect("YOU WIN");
    players.iter_mut().for_each(|player| _ = player.send("\r"));
    players[3]
        .expect("Round 1")
        .send("q")
        .expect("Quit the match?")
        .send("y")
        .assert_leaves_terminal_as_it_was();
    players[0].expect("di has left; bot 4 takes over").expect(" di ");
}

#[test]
fn a_quick_match_starts_unasked_over_a_slow_link_and_survives_its_drop() {
    let (server, home) = (Server::start(""), Home::new());
    let proxy =
        Proxy::start(&server.address, Duration::from_millis(150), Duration::from_millis(20));
    let mut client = home.start(&format!("join {}", proxy.address));
    client.expect("Quick match").expect(" you ").expect("bot 4").expect("ping 3");
    let cut = proxy.cut();
    client.expect("Connection lost");
    drop(cut);
    client.until("the seat back", |screen| screen.has("Score:") && !screen.has("lost"));
    eventually("the return in the log", || server.log().contains("came back"));
    assert!(home.read("data/config.toml").contains(&proxy.address));
}

#[test]
fn an_arena_is_played_offline_with_a_pause_and_online_with_others() {
    let (server, home) = (Server::start(""), Home::new());
    let mut alone = home.start("play arena");
    alone.expect("Rank: ").send("p").expect("PAUSED").send("q").expect("Leave the arena?");
    alone.send("y").assert_leaves_terminal_as_it_was();

    let join = |name| home.start(&format!("--name {name} join {} --arena", server.address));
    let (mut ann, mut bob) = (join("ann"), join("bob"));
    ann.expect("People: 2");
    bob.expect("People: 2").send("qy").assert_leaves_terminal_as_it_was();
    ann.expect("People: 1");
}

#[test]
fn sigterm_lets_the_round_end_and_tells_the_players() {
    let (mut server, home) = (Server::start(""), Home::new());
    let mut client = home.start(&format!("join {} --room den", server.address));
    client.expect("Room: den").send("\r").expect("Get ready");
    signal(server.child.id(), "TERM");
    client
        .expect("shuts down after this round")
        .expect("The server has shut down")
        .expect("the round");
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn under_nohup_a_server_outlives_a_hang_up() {
    let home = Home::new();
    let server = home.start_after("trap '' HUP", "serve --listen 127.0.0.1:0");
    let address = server.listening_address();
    signal(server.process(), "HUP");
    home.start(&format!("join {address} --room den")).expect("Room: den");
}

#[test]
fn a_dead_or_absent_server_gives_a_clear_message() {
    let (mut server, home) = (Server::start(""), Home::new());
    let line = format!("join {}", server.address);
    let mut client = home.start(&line);
    client.expect("Quick match");
    server.child.kill().unwrap();
    server.child.wait().unwrap();
    client.expect("Connection lost; trying again");
    assert_eq!(home.start(&line).expect("snake: Cannot reach").exit_code(), 1);
}

#[test]
fn one_menu_hosts_and_another_joins_and_remembers_the_address() {
    let (hosts, guests) = (Home::new(), Home::new());
    let mut host = hosts.start_with("--name ann", &[("SNAKE_HOST_ADDRESS", "127.0.0.1:0")]);
    host.choose("Online").choose("Host a game").expect("Esc back");
    let address = host.find("the address", |screen| {
        let text = screen.text();
        text.split_once("snake join ")?.1.split_whitespace().next().map(String::from)
    });
    let mut guest = guests.start("--ascii --name bob");
    guest
        .choose("Online")
        .choose("Join ")
        .expect("Address")
        .send(format!("{address}\r"))
        .expect("Room: ann");
    host.expect("bob").send("\r");
    guest.send("\r");
    (1..=3).for_each(|round| blunder(&mut guest, round));
    guest.expect("ann wins the match").expect("rematch");
    host.send("q")
        .expect("End the match for everyone?")
        .send("y")
        .assert_leaves_terminal_as_it_was();
    guest.expect("ann, the host, has left. The server has shut down").expect("ann wins the match");
    guest.until("no rematch", |screen| screen.has("Q quit") && !screen.has("rematch"));
    guest.send("\x1b").choose("Join ").expect(&address);
}
