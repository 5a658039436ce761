//! What is known of a game once it has ended or was cut short. All else is derived from these.

use serde::{Deserialize, Serialize};

use super::Record;
use super::record::{BadLine, parse_line};
use crate::game::{Board, Mode, Outcome, Recording};

const VERSION: u64 = 1;
const WON: &str = "won-by-1";

/// A game that is continued or renamed has several, of which the last counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    v: u64,
    pub record: Record,
    snakes: u8,
    steps: u32,
    /// As in a recording.
    result: String,
    foods: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    death: Option<Death>,
    /// The fingerprint of the maze, if the game has cleared it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cleared: Option<String>,
    /// It was cut short, and Continue takes it up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bots_only: bool,
}

/// Of the first seat, whose head was at `x` and `y`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Death {
    cause: String,
    x: i32,
    y: i32,
}

impl Fact {
    /// `board` is where `recording` has led.
    pub fn of(recording: &Recording, board: &Board, date: String) -> Self {
        let (snake, rules) = (&board.snakes()[0], board.rules());
        let (x, y) = rules.size.xy(snake.head());
        let is_maze_run =
            recording.setup.mode == Mode::Maze && rules.is_solo() && !recording.by_bots;
        let is_cleared = is_maze_run && board.outcome() == Some(Outcome::Won(0));
        Self {
            v: VERSION,
            record: Record::of(recording, board, date),
            snakes: rules.snakes,
            steps: board.steps(),
            result: recording.claim.outcome_word(),
            foods: snake.foods_eaten,
            death: snake.crash.map(|crash| Death { cause: crash.cause.word().into(), x, y }),
            cleared: rules.maze.as_ref().filter(|_| is_cleared).map(|maze| maze.fingerprint()),
            kept: false,
            bots_only: recording.by_bots,
        }
    }

    pub fn parse(line: &[u8]) -> Result<Self, BadLine> {
        parse_line(line, VERSION, |fact: &Self| {
            fact.v == VERSION && fact.record.is_of_our_version()
        })
    }

    /// The record, if it may enter a table: that of a person's solo game with points, or of a sprint
    /// that reached its goal.
    pub fn score(&self) -> Option<&Record> {
        let counts =
            if self.record.is(Mode::Sprint) { self.is_won() } else { self.record.score > 0 };
        (self.snakes == 1 && !self.bots_only && counts).then_some(&self.record)
    }

    /// By the first seat.
    pub fn is_won(&self) -> bool {
        self.result == WON
    }
}
