//! The client's connection: it dials, carries a session's bytes, and reconnects after a drop.

use std::io;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::network::{Link, Network, News};
use super::{Millis, RECONNECT_MS, Reason, Session};

/// This allows for a name that takes long to resolve, and has several addresses.
const FIRST_CONTACT_MS: Millis = 8_000;
const RETRY_MS: Millis = 500;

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
    /// Something listens there, but does not answer as a Snake server.
    NoAnswer,
    Lost,
    Refused(Reason),
}

/// One attempt at a connection.
struct Line {
    link: Box<dyn Link>,
    connected: bool,
}

pub struct Client {
    pub session: Session,
    status: Status,
    address: String,
    network: Rc<dyn Network>,
    line: Option<Line>,
    redial_at: Millis,
    started: Instant,
}

impl Client {
    pub fn new(address: &str, session: Session, network: Rc<dyn Network>, now: Instant) -> Self {
        let address = address.trim().to_owned();
        Self {
            session,
            status: Status::Connecting,
            address,
            network,
            line: None,
            redial_at: 0,
            started: now,
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Converts `now` to the session's clock.
    pub fn time(&self, now: Instant) -> Millis {
        now.saturating_duration_since(self.started).as_millis() as Millis
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let due = match (&self.status, &self.line) {
            (Status::Ended(_), _) => return None,
            (_, Some(Line { connected: true, .. })) => self.session.deadline(self.time(now)),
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
            let is_new = !self.session.has_place();
            if is_new && trouble == Trouble::Refused(Reason::Version) && self.session.fall_back() {
                return self.dial();
            }
            let was_sent_away =
                matches!(trouble, Trouble::Refused(reason) if !reason.is_bad_link());
            if was_sent_away || is_new {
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
        match self.network.dial(&self.address) {
            Ok(link) => self.line = Some(Line { link, connected: false }),
            Err(error) => self.end(Trouble::Unreachable(error.to_string())),
        }
    }

    fn exchange(&mut self, time: Millis) -> Result<(), Trouble> {
        let Some(line) = &mut self.line else { return Ok(()) };
        for news in line.link.receive() {
            match news {
                News::Connected => {
                    line.connected = true;
                    self.session.greet(time);
                }
                News::Bytes(bytes) => self.session.receive(&bytes, time).map_err(|reason| {
                    if self.session.is_heard() {
                        Trouble::Refused(reason)
                    } else {
                        Trouble::NoAnswer
                    }
                })?,
                News::Broken(_) if line.connected => return Err(Trouble::NoAnswer),
                News::Broken(error) => return Err(Trouble::Unreachable(error.to_string())),
            }
        }
        if !line.connected {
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
            .filter(|line| line.connected)
            .map_or(Ok(()), |line| line.link.send(&bytes))
    }
}
