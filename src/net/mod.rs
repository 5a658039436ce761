//! Online matches and arenas. `docs/online.md` describes the protocol.
//!
//! All but `client`, `server`, `tcp` and `lan` are state machines that are handed the time and the bytes.

mod address;
mod admission;
mod arena_room;
mod bans;
mod client;
mod clock;
mod discovery;
mod door;
mod error;
mod frames;
mod hub;
mod lan;
#[cfg(any(test, feature = "internals"))]
mod light_client;
mod limits;
mod local;
mod match_room;
mod match_round;
mod member;
mod network;
mod predictor;
#[cfg(any(test, feature = "internals"))]
mod probe;
mod protocol;
mod room;
mod rooms;
mod secure;
mod server;
mod session;
mod tcp;
#[cfg(test)]
mod tests;
mod time;

pub use address::{DEFAULT_PORT, is_address, is_loopback, plain_address};
pub use admission::address_group;
pub use client::{Client, Status};
pub use discovery::{NearbyGame, NearbyGames};
pub use error::{ConnectionError, Side};
pub use hub::Hub;
#[cfg(any(test, feature = "internals"))]
pub use light_client::LightClient;
pub use limits::Limits;
pub use local::LocalNetwork;
#[cfg(any(test, feature = "internals"))]
pub use member::ConnectionId;
pub use network::{Hosting, Listener, Network};
pub use predictor::Predictor;
#[cfg(any(test, feature = "internals"))]
pub use probe::TurnProbe;
pub use protocol::{
    Choices, Entry, GameKind, Knock, PackedMaze, Person, Reason, RoomPhase, RoomView,
};
#[cfg(any(test, feature = "internals"))]
pub use secure::ClientEnd;
pub use secure::{Code, Fingerprint, Gate, Identity, SecretKey, Trust};
pub use server::{Server, random_secret};
pub use session::Session;
pub use tcp::Tcp;
pub use time::Millis;
