//! The client's connection: it dials, carries a session's bytes, and reconnects after a drop.

use std::io;
use std::rc::Rc;
use std::time::Instant;

use super::network::{Link, LinkEvent, Network};
use super::protocol::Reason;
use super::session::{Session, Side};
use super::time::{Millis, RECONNECT_TIME};

/// This allows for a name that takes long to resolve, and has several addresses.
const FIRST_CONTACT_TIMEOUT: Millis = Millis(8_000);
const RETRY_GAP: Millis = Millis(500);

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Connected,
    Reconnecting { until: Instant },
    Ended(ConnectionError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ConnectionError {
    Unreachable(String),
    /// Something listens there, but does not answer as a Snake server.
    NoAnswer,
    Lost,
    /// The two sides speak different versions, and this one has the older.
    Outdated(Side),
    Refused(Reason),
}

/// One attempt at a connection.
struct Attempt {
    link: Box<dyn Link>,
    connected: bool,
}

pub struct Client {
    pub session: Session,
    status: Status,
    address: String,
    network: Rc<dyn Network>,
    attempt: Option<Attempt>,
    redial_at: Millis,
    started: Instant,
}

impl Client {
    pub fn new(address: &str, session: Session, network: Rc<dyn Network>, now: Instant) -> Self {
        let address = address.trim().to_owned();
        let status = Status::Connecting;
        Self {
            session,
            status,
            address,
            network,
            attempt: None,
            redial_at: Millis::ZERO,
            started: now,
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Converts `now` to the session's clock.
    pub fn time(&self, now: Instant) -> Millis {
        now.saturating_duration_since(self.started).into()
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let due = match (&self.status, &self.attempt) {
            (Status::Ended(_), _) => return None,
            (_, Some(Attempt { connected: true, .. })) if self.session.outdated().is_none() => {
                self.session.deadline(self.time(now))
            }
            (_, Some(_)) => self.time(now) + RETRY_GAP,
            (_, None) => self.redial_at,
        };
        Some(self.started + due.to_duration())
    }

    /// Takes in what has come, and sends what the session has to say.
    pub fn poll(&mut self, now: Instant) {
        let time = self.time(now);
        match self.status {
            Status::Ended(_) => return,
            Status::Connecting if time >= FIRST_CONTACT_TIMEOUT => {
                return self.end(ConnectionError::NoAnswer);
            }
            Status::Reconnecting { until } if now >= until => {
                return self.end(ConnectionError::Lost);
            }
            _ if self.attempt.is_none() && time >= self.redial_at => self.dial(),
            _ => {}
        }
        if let Err(error) = self.exchange(time) {
            self.attempt = None;
            if let Some(side) = self.session.outdated() {
                return self.end(ConnectionError::Outdated(side));
            }
            let is_new = !self.session.is_admitted();
            let was_sent_away =
                matches!(error, ConnectionError::Refused(reason) if !reason.is_bad_link());
            if was_sent_away || is_new {
                return self.end(error);
            }
            if matches!(self.status, Status::Reconnecting { .. }) {
                self.redial_at = time + RETRY_GAP;
            } else {
                self.status = Status::Reconnecting { until: now + RECONNECT_TIME.to_duration() };
                self.redial_at = self.redial_at.max(time);
            }
        }
    }

    /// Gives up the seat for good.
    pub fn leave(&mut self) {
        self.session.leave();
        let _ = self.flush();
        self.attempt = None;
    }

    fn end(&mut self, error: ConnectionError) {
        self.status = Status::Ended(error);
        self.attempt = None;
    }

    fn dial(&mut self) {
        match self.network.dial(&self.address) {
            Ok(link) => self.attempt = Some(Attempt { link, connected: false }),
            Err(error) => self.end(ConnectionError::Unreachable(error.to_string())),
        }
    }

    fn exchange(&mut self, time: Millis) -> Result<(), ConnectionError> {
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        for event in attempt.link.receive() {
            match event {
                LinkEvent::Connected => {
                    attempt.connected = true;
                    self.session.greet(time);
                }
                LinkEvent::Bytes(bytes) => {
                    self.session.receive(&bytes, time).map_err(|reason| {
                        if self.session.is_heard() {
                            ConnectionError::Refused(reason)
                        } else {
                            ConnectionError::NoAnswer
                        }
                    })?
                }
                LinkEvent::Broken(_) if attempt.connected => return Err(ConnectionError::NoAnswer),
                LinkEvent::Broken(error) => {
                    return Err(ConnectionError::Unreachable(error.to_string()));
                }
            }
        }
        if !attempt.connected {
            return Ok(());
        } else if self.session.is_silent(time) {
            return Err(ConnectionError::NoAnswer);
        } else if self.session.outdated().is_some() {
            // The server's version is still to come.
            return Ok(());
        } else if self.session.is_heard() {
            self.status = Status::Connected;
        }
        self.session.tick(time);
        self.flush().map_err(|_| ConnectionError::NoAnswer)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = self.session.take_outgoing();
        match &mut self.attempt {
            Some(attempt) if attempt.connected => attempt.link.send(&bytes),
            _ => Ok(()),
        }
    }
}
