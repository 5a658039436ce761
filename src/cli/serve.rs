//! `snake serve`

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::values::{listen_address, within};
use crate::net::{Fingerprint, Gate, Hub, Limits, SecretKey, Server, random_secret};
use crate::store::{RealSystem, Store, System};
use crate::term;

const DEFAULT_ADDRESS: &str = "127.0.0.1:7625";
/// Beyond these, lines are dropped.
const WAITING_LOG_LINES: usize = 8_192;
/// How long the last lines may take to be written.
const LOG_TIMEOUT: Duration = Duration::from_secs(1);
/// For the server's own use, and for the clients that it tells that it is full.
const SPARE_FILES: u32 = 48;

#[derive(clap::Args)]
pub struct Serve {
    /// The address and port; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS, value_parser = listen_address)]
    listen: SocketAddr,
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections, value_parser = within(1..=u32::MAX))]
    max_connections: u32,
    /// Connections from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.per_address, value_parser = within(1..=u32::MAX))]
    max_per_address: u32,
    /// Rooms at once
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms, value_parser = within(1..=u32::MAX))]
    max_rooms: u32,
    /// Messages a second from one connection
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.messages_a_second, value_parser = within(1..=u32::MAX))]
    max_message_rate: u32,
    /// Unknown room names that one address may try in a minute
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.tries_a_minute, value_parser = within(1..=u32::MAX))]
    max_room_tries: u32,
    /// Drop a player who does nothing for this long, unless they wait for others
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::DEFAULT.idle_seconds, value_parser = within(1..=u32::MAX))]
    idle_timeout: u32,
    /// Free loopback from the limits for one address, for an arcade on this host
    #[arg(long)]
    trust_loopback: bool,
}

impl Serve {
    pub fn run(&self, store: &Store) -> Result<()> {
        let key = store.server_key(random_secret()?).map_err(|error| {
            anyhow!("{error:#}; mend that, or name another directory with --data-dir")
        })?;
        let key = SecretKey(key);
        let fingerprint = key.fingerprint();
        let files = term::allow_many_sockets();
        let room = files.map_or(u32::MAX, |files| files - SPARE_FILES.min(files / 2));
        let connections = self.max_connections.min(room);
        let limits = Limits {
            connections,
            per_address: self.max_per_address,
            rooms: self.max_rooms,
            messages_a_second: self.max_message_rate,
            tries_a_minute: self.max_room_tries,
            idle_seconds: self.idle_timeout,
            trust_loopback: self.trust_loopback,
        };
        let gate = Gate::new(Hub::new(limits, random_secret()?), key);
        let server = Server::bind(self.listen, gate).with_context(|| {
            format!("cannot listen on {}; choose another with --listen", self.listen)
        })?;
        let stopper = server.stopper();
        term::on_stop_request(move || stopper.stop())?;
        let log = Log::start(server.address()?, fingerprint);
        if self.listen.to_string() == DEFAULT_ADDRESS && !self.trust_loopback {
            log.add("only this machine can join; for others, add --listen 0.0.0.0:7625".into());
        }
        if let Some(files) = files
            && connections < self.max_connections
        {
            log.add(format!(
                "a limit of {files} open files leaves room for {connections} connections; \
                 raise it with `ulimit -n` or LimitNOFILE"
            ));
        }
        server.run(&mut |line| log.add(line))?;
        log.finish();
        Ok(())
    }
}

/// Writes on a thread of its own: output that nobody reads must hold up neither the matches nor
/// the end.
struct Log {
    lines: SyncSender<String>,
    done: Receiver<()>,
}

impl Log {
    fn start(address: SocketAddr, key: Fingerprint) -> Self {
        let (lines, waiting) = mpsc::sync_channel(WAITING_LOG_LINES);
        let (tell, done) = mpsc::channel();
        thread::spawn(move || {
            let _ = writeln!(io::stdout(), "listening on {address}\nkey fingerprint {key}");
            for line in waiting {
                let entry = format!("{} {line}\n", RealSystem::UTC.date_now());
                let _ = io::stderr().write_all(entry.as_bytes());
            }
            tell.send(())
        });
        Self { lines, done }
    }

    fn add(&self, line: String) {
        let _ = self.lines.try_send(line);
    }

    fn finish(self) {
        drop(self.lines);
        let _ = self.done.recv_timeout(LOG_TIMEOUT);
    }
}
