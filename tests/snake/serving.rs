//! The server, spoken to over bare sockets.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::{Home, Server, TIMEOUT, eventually};

/// All that the server says before it closes the connection.
fn answer(server: &Server, bytes: &[u8]) -> Vec<u8> {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let mut answer = Vec::new();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream.write_all(bytes).unwrap();
    stream.read_to_end(&mut answer).unwrap();
    answer
}

#[test]
fn bad_clients_get_a_reason_and_a_line_in_the_log() {
    let server = Server::start("");
    let cases: [(&[u8], u8, &str); 3] = [
        (b"\x03\x00???", 1, "made no sense"),
        (b"GET / HTTP/1.1\r\n\r\n", 2, "too large"),
        (b"", 4, "nothing was heard"),
    ];
    for (bytes, reason, logged) in cases {
        assert_eq!(answer(&server, bytes), [2, 0, 0, reason]);
        eventually(logged, || server.log().contains(logged));
    }
}

#[test]
fn another_version_is_refused_and_the_log_says_which_side_to_upgrade() {
    let server = Server::start("");
    for (greeting, logged) in [
        (b"\x06\x00snake\x02", "upgrade their game"),
        (b"\x06\x00snake\x09", "upgrade this server"),
    ] {
        assert_eq!(answer(&server, greeting), b"\x02\x00\x00\x00\x06\x00snake\x03");
        eventually(logged, || server.log().contains(logged));
    }
}

#[test]
fn a_limit_set_by_flag_holds_and_a_taken_port_is_an_error() {
    let server = Server::start("--max-per-address 1");
    let _first = TcpStream::connect(&server.address).unwrap();
    assert_eq!(answer(&server, b""), [2, 0, 0, 8]);
    Home::new()
        .run(&format!("serve --listen {}", server.address))
        .assert_refused(1, "cannot listen");
}

#[cfg(unix)]
#[test]
fn past_its_limit_of_open_files_a_server_says_that_it_is_full() {
    let home = Home::new();
    let mut server =
        home.start_after("ulimit -n 64", "serve --listen 127.0.0.1:0 --trust-loopback");
    let address = server.expect("room for 32 connections").listening_address();
    let connect = |_| TcpStream::connect(&address).unwrap();
    let crowd: Vec<_> = (0..150).map(connect).collect();
    let mut refusal = [0; 4];
    crowd.last().unwrap().read_exact(&mut refusal).unwrap();
    assert_eq!(refusal, [2, 0, 0, 7]);
    server.expect("refused: the server is full");
}

#[cfg(unix)]
#[test]
fn sigterm_ends_a_server_whose_log_nobody_reads() {
    let (_unread, log) = std::io::pipe().unwrap();
    let mut server = Server::logging_to("", |_| log.into());
    // Their lines are more than a pipe holds.
    (0..1_500).for_each(|_| assert!(!answer(&server, b"\x03\x00???").is_empty()));
    crate::support::signal(server.child.id(), "TERM");
    eventually("the server's end", || server.child.try_wait().unwrap().is_some());
    assert!(server.child.wait().unwrap().success());
}
