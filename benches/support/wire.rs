//! An encrypted connection that never blocks, and that keeps the cause of its end.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;

use curses_snake::internals::{ClientEnd, Trust};

pub struct Wire {
    /// The cause of the end takes the connection's place.
    link: Result<(TcpStream, ClientEnd), String>,
    unsent: Vec<u8>,
    /// The bytes that have come from the socket.
    pub bytes: usize,
}

impl Wire {
    pub fn connect(address: &str) -> Self {
        let (end, unsent) = ClientEnd::start(Trust::AnyKey).unwrap();
        let connect = || -> io::Result<_> {
            let stream = TcpStream::connect(address)?;
            stream.set_nodelay(true)?;
            stream.set_nonblocking(true)?;
            Ok((stream, end))
        };
        let mut wire =
            Self { link: connect().map_err(|error| error.to_string()), unsent, bytes: 0 };
        wire.send(&[]);
        wire
    }

    /// Whether the handshake is over, and the connection still up.
    pub fn is_open(&self) -> bool {
        self.link.as_ref().is_ok_and(|(_, end)| end.server().is_some())
    }

    pub fn cause_of_end(&self) -> Option<&str> {
        self.link.as_ref().err().map(String::as_str)
    }

    /// The first cause is kept.
    pub fn end(&mut self, cause: impl Debug) {
        if self.link.is_ok() {
            let when = if self.is_open() { "" } else { " in the handshake" };
            self.link = Err(format!("{cause:?}{when}"));
        }
    }

    pub fn receive(&mut self) -> Vec<u8> {
        let Ok((stream, end)) = &mut self.link else { return Vec::new() };
        let mut buffer = [0; 4_096];
        match stream.read(&mut buffer) {
            Ok(0) => self.end(ErrorKind::UnexpectedEof),
            Ok(count) => {
                self.bytes += count;
                match end.receive(&buffer[..count]) {
                    Ok(plain) => return plain,
                    Err(error) => self.end(error),
                }
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => self.end(error.kind()),
        }
        Vec::new()
    }

    pub fn send(&mut self, plain: &[u8]) {
        let Ok((stream, end)) = &mut self.link else { return };
        self.unsent.extend(end.seal(plain));
        if self.unsent.is_empty() {
            return;
        }
        match stream.write(&self.unsent) {
            Ok(count) => drop(self.unsent.drain(..count)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => self.end(error.kind()),
        }
    }
}

/// How many of these connections have ended, and why.
pub fn dropped<'a>(wires: impl Iterator<Item = &'a Wire>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    wires.filter_map(Wire::cause_of_end).for_each(|cause| *counts.entry(cause).or_default() += 1);
    if counts.is_empty() {
        return "no client was dropped".into();
    }
    let causes = Vec::from_iter(counts.iter().map(|(cause, count)| format!("{count} for {cause}")));
    format!("DROPPED CLIENTS: {}", causes.join(", "))
}
