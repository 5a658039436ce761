//! One snake, and how it may end.

use serde::{Deserialize, Serialize};

use super::body::Body;
use super::{Cell, Direction, Seat};

/// The protocol sends these fields, so a change to them takes a new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snake {
    /// A dead snake keeps its last shape for the end screen, but occupies nothing.
    pub body: Body,
    pub heading: Direction,
    pub score: u32,
    /// Items do not count. This sets the pace and counts toward a goal.
    pub foods_eaten: u32,
    pub ghost_steps: u16,
    pub fed_at_step: u32,
    /// Why it has not moved on the last step, or will not on the next.
    pub stop: Option<Stop>,
    /// How many cells it has moved. The count wraps round.
    pub moves: u32,
    /// The snakes that have died by running into it.
    pub kills: u32,
    pub dash_steps: u8,
    pub shield_steps: u8,
    pub crash: Option<Crash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    /// It waits for this many more steps. Meanwhile the head may turn any way but to its `neck`.
    Resting { steps: u8, neck: Direction },
    /// In a peaceful game, it waits until its way is clear or it turns, even back.
    Blocked,
}

/// The snake died moving from its head along its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    pub cause: Cause,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub fn killer(self) -> Option<Seat> {
        if let Self::Body(seat) | Self::HeadOn(seat) = self { Some(seat) } else { None }
    }

    /// The cause's name in saved games and in the output of `sim`.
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
    /// For this many steps, a newcomer to an arena neither dies nor kills.
    pub const SHIELD_STEPS: u8 = 20;

    pub fn new(body: Body, heading: Direction) -> Self {
        Self {
            body,
            heading,
            score: 0,
            foods_eaten: 0,
            ghost_steps: 0,
            fed_at_step: 0,
            stop: None,
            moves: 0,
            kills: 0,
            dash_steps: 0,
            shield_steps: 0,
            crash: None,
        }
    }

    /// A placeholder for a seat of an arena that nobody has had yet.
    pub(super) fn absent() -> Self {
        let crash = Some(Crash { cause: Cause::Forfeit, step: 0 });
        Self { crash, ..Self::new(Body::new(Cell(0)), Direction::Right) }
    }

    /// How many steps it waits before it moves again.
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
