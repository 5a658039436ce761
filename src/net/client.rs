//! The client's socket: it connects, carries a session's bytes, and comes back after a drop.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{DEFAULT_PORT, Entry, Millis, RECONNECT_MS, Reason, Session};

const CONNECT_PATIENCE: Duration = Duration::from_secs(3);
/// Covers a name that takes long to resolve, and several addresses for it.
const FIRST_CONTACT_MS: Millis = 8_000;
const RETRY_MS: Millis = 500;
const WRITE_PATIENCE: Duration = Duration::from_millis(100);
/// Reads that may wait for the screen; with no room, the socket's thread waits too.
const WAITING_READS: usize = 64;

/// Called from another thread when there is something to [`Client::poll`].
pub type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Connected,
    Reconnecting { until: Instant },
    Ended(Trouble),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Unreachable(String),
    /// Something listens there, but does not answer as a server of ours.
    NoAnswer,
    Lost,
    Refused(Reason),
}

enum News {
    Connected(TcpStream),
    Bytes(Vec<u8>),
    Broken(io::Error),
}

/// One attempt at a connection, and its thread.
struct Line {
    news: Receiver<News>,
    stream: Option<TcpStream>,
}

impl Drop for Line {
    fn drop(&mut self) {
        // Ends the thread's read.
        self.stream.iter().for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

pub struct Client {
    pub session: Session,
    status: Status,
    address: String,
    wake: Wake,
    line: Option<Line>,
    redial_at: Millis,
    started: Instant,
}

impl Client {
    pub fn new(address: &str, entry: Entry, wake: Wake, now: Instant) -> Self {
        let (session, address) = (Session::new(entry), address.trim().to_owned());
        Self {
            session,
            status: Status::Connecting,
            address,
            wake,
            line: None,
            redial_at: 0,
            started: now,
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The session's time.
    pub fn time(&self, now: Instant) -> Millis {
        now.saturating_duration_since(self.started).as_millis() as Millis
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let due = match (&self.status, &self.line) {
            (Status::Ended(_), _) => return None,
            (_, Some(Line { stream: Some(_), .. })) => self.session.deadline(self.time(now)),
            (_, Some(_)) => self.time(now) + RETRY_MS,
            (_, None) => self.redial_at,
        };
        Some(self.started + Duration::from_millis(due.max(0) as u64))
    }

    /// Takes in what has come, and sends what the session has to say.
    pub fn poll(&mut self, now: Instant) {
        let time = self.time(now);
        match self.status {
            Status::Ended(_) => return,
            Status::Connecting if time >= FIRST_CONTACT_MS => return self.end(Trouble::NoAnswer),
            Status::Reconnecting { until } if now >= until => return self.end(Trouble::Lost),
            _ if self.line.is_none() && time >= self.redial_at => self.dial(),
            _ => {}
        }
        if let Err(trouble) = self.exchange(time) {
            self.line = None;
            let was_sent_away =
                matches!(trouble, Trouble::Refused(reason) if !reason.is_bad_link());
            if was_sent_away || !self.session.has_place() {
                return self.end(trouble);
            }
            if matches!(self.status, Status::Reconnecting { .. }) {
                self.redial_at = time + RETRY_MS;
            } else {
                self.status = Status::Reconnecting {
                    until: now + Duration::from_millis(RECONNECT_MS as u64),
                };
                self.redial_at = self.redial_at.max(time);
            }
        }
    }

    /// Gives up the seat for good.
    pub fn leave(&mut self) {
        self.session.leave();
        let _ = self.flush();
        self.line = None;
    }

    fn end(&mut self, trouble: Trouble) {
        (self.status, self.line) = (Status::Ended(trouble), None);
    }

    fn dial(&mut self) {
        let (sender, news) = mpsc::sync_channel(WAITING_READS);
        let (address, wake) = (self.address.clone(), Arc::clone(&self.wake));
        let spawned = thread::Builder::new().spawn(move || {
            let error = listen(&address, &sender, &*wake).err();
            let _ = sender.send(News::Broken(error.unwrap_or(io::ErrorKind::UnexpectedEof.into())));
            wake();
        });
        match spawned {
            Ok(_) => self.line = Some(Line { news, stream: None }),
            Err(error) => self.end(Trouble::Unreachable(error.to_string())),
        }
    }

    fn exchange(&mut self, time: Millis) -> Result<(), Trouble> {
        let Some(line) = &mut self.line else { return Ok(()) };
        for news in line.news.try_iter().take(WAITING_READS) {
            match news {
                News::Connected(stream) => {
                    line.stream = Some(stream);
                    self.session.greet(time);
                }
                News::Bytes(bytes) => self.session.receive(&bytes, time).map_err(|reason| {
                    if self.session.is_heard() {
                        Trouble::Refused(reason)
                    } else {
                        Trouble::NoAnswer
                    }
                })?,
                News::Broken(_) if line.stream.is_some() => return Err(Trouble::NoAnswer),
                News::Broken(error) => return Err(Trouble::Unreachable(error.to_string())),
            }
        }
        if line.stream.is_none() {
            return Ok(());
        } else if self.session.is_silent(time) {
            return Err(Trouble::NoAnswer);
        } else if self.session.is_heard() {
            self.status = Status::Connected;
        }
        self.session.tick(time);
        self.flush().map_err(|_| Trouble::NoAnswer)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = self.session.take_outgoing();
        self.line
            .as_mut()
            .and_then(|line| line.stream.as_mut())
            .map_or(Ok(()), |stream| stream.write_all(&bytes))
    }
}

/// Connects, then passes on what comes until either end has gone.
fn listen(address: &str, news: &SyncSender<News>, wake: &dyn Fn()) -> io::Result<()> {
    let mut stream = connect(address)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(WRITE_PATIENCE))?;
    let mut next = News::Connected(stream.try_clone()?);
    let mut buffer = [0; 4096];
    while news.send(next).is_ok() {
        wake();
        next = match stream.read(&mut buffer) {
            Ok(0) => break,
            Ok(count) => News::Bytes(buffer[..count].to_vec()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => News::Bytes(Vec::new()),
            Err(error) => return Err(error),
        };
    }
    Ok(())
}

/// The port may be left out.
fn connect(address: &str) -> io::Result<TcpStream> {
    let candidates: Vec<SocketAddr> = match bare_ip(address) {
        Some(ip) => vec![(ip, DEFAULT_PORT).into()],
        None if address.contains(':') => address.to_socket_addrs()?.collect(),
        None => (address, DEFAULT_PORT).to_socket_addrs()?.collect(),
    };
    let unknown = Err(io::ErrorKind::NotFound.into());
    let attempt = |so_far: io::Result<_>, to| {
        so_far.or_else(|_| TcpStream::connect_timeout(to, CONNECT_PATIENCE))
    };
    candidates.iter().fold(unknown, attempt)
}

/// Whether it is HOST or HOST:PORT. Whether the name resolves shows only when it is dialled.
pub fn is_address(text: &str) -> bool {
    let port = text.rsplit_once(':').filter(|_| bare_ip(text).is_none());
    !text.is_empty() && port.is_none_or(|(_, port)| port.parse::<u16>().is_ok())
}

/// One without a port, though IPv6 has colons of its own.
fn bare_ip(address: &str) -> Option<IpAddr> {
    address.trim_matches(['[', ']']).parse().ok()
}
