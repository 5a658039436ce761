//! What our benchmarks and fuzzer need. None of it is a promise: any release may change it.

pub mod fuzz;
mod person;

pub use person::Model;

pub use crate::career::journey::{CHAPTERS, Contest, Stage, stages};
pub use crate::game::{
    Board, Dice, Direction, Game, Name, Order, Orders, Outcome, Playback, Rules, Size, Stream,
    Twist,
};
pub use crate::net::{
    Choices, ClientEnd, ConnectionId, Entry, Hub, LightClient, Limits, Millis, Person, Session,
    Trust, TurnProbe,
};
pub use crate::store::{Choice, Fact, PaceChoice, Pending, Source, Store, read_recording};
pub use crate::term::allow_many_sockets;
