//! One snake, and how it may end.

use super::body::Body;
use super::{Cell, Direction, Seat};

#[derive(Clone, Debug)]
pub struct Snake {
    /// A dead snake keeps its last shape for the end screen, but occupies nothing.
    pub body: Body,
    pub heading: Direction,
    pub score: u32,
    /// Plain foods only: these set the pace and count toward a goal.
    pub foods_eaten: u32,
    pub ghost_steps: u16,
    pub crash: Option<Crash>,
}

/// The snake died moving from its head along its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Crash {
    pub cause: Cause,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Cause {
    Border,
    /// An obstacle, or a maze's wall.
    Block,
    OwnBody,
    Body(Seat),
    HeadOn(Seat),
    Forfeit,
}

impl Snake {
    pub fn new(body: Body, heading: Direction) -> Self {
        Self { body, heading, score: 0, foods_eaten: 0, ghost_steps: 0, crash: None }
    }

    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    pub fn head(&self) -> Cell {
        self.body.head()
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }
}
