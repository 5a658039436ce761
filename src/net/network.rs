//! What a player's side needs of a network. `tcp` is the real one, and `local` has no sockets.

use std::any::Any;
use std::io;
use std::net::SocketAddr;

use crate::game::Name;

pub const DEFAULT_PORT: u16 = 7625;

pub trait Network {
    /// Returns at once. The link reports later whether it has connected.
    fn dial(&self, address: &str) -> io::Result<Box<dyn Link>>;

    /// Starts a server that has this one room.
    fn host(&self, room: Name) -> io::Result<Hosting>;
}

/// One connection. Dropping it hangs up.
pub trait Link {
    /// What has happened since the last call.
    fn receive(&mut self) -> Vec<LinkEvent>;

    fn send(&mut self, bytes: &[u8]) -> io::Result<()>;
}

pub enum LinkEvent {
    Connected,
    Bytes(Vec<u8>),
    Broken(io::Error),
}

/// A server in this process, which runs until this is dropped.
pub struct Hosting {
    /// The address that the host's own client dials.
    pub own_address: SocketAddr,
    /// The address to give to friends.
    pub address: SocketAddr,
    pub(super) _server: Box<dyn Any>,
}
