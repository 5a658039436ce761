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
    pub fed_at_step: u32,
    /// Why it has not moved on the last step, or will not on the next.
    pub stop: Option<Stop>,
    pub steps_stood: u32,
    pub crash: Option<Crash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// For so many more steps. Meanwhile the head may turn any way but to its `neck`.
    Resting { steps: u8, neck: Direction },
    /// In a peaceful game, until its way is clear or it takes another, even back.
    Blocked,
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
    Lock,
}

impl Cause {
    /// In saved games and for `sim`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Border => "border",
            Self::Block => "block",
            Self::OwnBody => "self",
            Self::Body(_) => "rival",
            Self::HeadOn(_) => "head-on",
            Self::Forfeit => "forfeit",
            Self::Lock => "lock",
        }
    }
}

impl Snake {
    pub fn new(body: Body, heading: Direction) -> Self {
        let (score, foods_eaten, ghost_steps, fed_at_step, stop, steps_stood, crash) =
            Default::default();
        Self {
            body,
            heading,
            score,
            foods_eaten,
            ghost_steps,
            fed_at_step,
            stop,
            steps_stood,
            crash,
        }
    }

    /// Before it moves again.
    pub fn resting_steps(&self) -> u8 {
        if let Some(Stop::Resting { steps, .. }) = self.stop { steps } else { 0 }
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
