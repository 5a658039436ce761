//! The server, spoken to over bare sockets.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::{Home, PATIENCE, Server, eventually};

/// All that the server says before it closes the connection.
fn answer(server: &Server, bytes: &[u8]) -> Vec<u8> {
    let (mut stream, mut answer) = (TcpStream::connect(&server.address).unwrap(), Vec::new());
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(bytes).unwrap();
    stream.read_to_end(&mut answer).unwrap();
    answer
}

#[test]
fn bad_clients_get_a_reason_and_a_line_in_the_log() {
    let server = Server::start("");
    let cases: [(&[u8], u8, &str); 4] = [
        (b"\x06\x00snake\x09", 0, "another version"),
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
fn a_limit_set_by_flag_holds_and_a_taken_port_is_an_error() {
    let server = Server::start("--max-per-address 1");
    let _first = TcpStream::connect(&server.address).unwrap();
    assert_eq!(answer(&server, b""), [2, 0, 0, 8]);
    Home::new()
        .run(&format!("serve --listen {}", server.address))
        .assert_refused(1, "cannot listen");
}
