//! What our benchmarks and fuzzer need. None of it is a promise: any release may change it.

pub mod fuzz;

pub use crate::bot::Skill;
pub use crate::game::{
    Board, Dice, Direction, Game, Items, Name, Order, Orders, Rules, Size, Stream,
};
pub use crate::net::{Entry, Session};
pub use crate::term::allow_many_sockets;
