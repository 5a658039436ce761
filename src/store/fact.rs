//! The facts of a game that has ended or was cut short. Tables and statistics are derived from
//! them.

use serde::{Deserialize, Serialize};

use super::score_row::{BadLine, parse_line};
use super::{Metal, ScoreRow};
use crate::game::{Board, Mode, Outcome, Recording, Seat};

const VERSION: u64 = 1;
const WON: &str = "won-by-1";

/// A game that is continued or renamed is saved several times, and its last fact counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    v: u64,
    #[serde(rename = "record")]
    pub row: ScoreRow,
    snakes: u8,
    steps: u32,
    /// The result as a recording states it, or `unknown`.
    result: String,
    pub(super) foods: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) death: Option<Death>,
    /// The maze's key, if the game has cleared it. Up to version 0.2 that was always the fingerprint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cleared: Option<String>,
    /// The stars of a clear that was compared with the maze's pars.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    /// The highest of a daily game's targets that it met.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub metal: Option<Metal>,
    /// The rivals' names, if one person played against only named rivals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<String>,
    /// This is set only on the round that decided such a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub won_match: Option<bool>,
    /// It is the daily game of another day than that on which it began, and so makes no streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// It was cut short, and Continue takes it up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bots_only: bool,
}

/// How the first seat died, with its head at `x` and `y`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Death {
    pub cause: String,
    pub x: i32,
    pub y: i32,
}

impl Fact {
    /// `board` is the position that `recording` leads to.
    pub fn of(recording: &Recording, board: &Board, date: String) -> Self {
        let snake = &board.snakes()[0];
        let rules = board.rules();
        let (x, y) = rules.size.xy(snake.head());
        let is_maze_run =
            recording.setup.mode == Mode::Maze && rules.is_solo() && !recording.by_bots;
        let is_cleared = is_maze_run && board.outcome() == Some(Outcome::Won(Seat::FIRST));
        Self {
            snakes: rules.snakes,
            steps: board.steps(),
            result: recording.claim.outcome_word(),
            foods: snake.foods_eaten,
            death: snake.crash.map(|crash| Death { cause: crash.cause.word().into(), x, y }),
            cleared: if is_cleared { rules.maze_key() } else { None },
            bots_only: recording.by_bots,
            ..Self::of_row(ScoreRow::of(recording, board, date))
        }
    }

    /// A life in an arena has no recording, and no place on the map of deaths.
    pub fn of_arena(row: ScoreRow, steps: u32, foods: u32) -> Self {
        Self { steps, foods, ..Self::of_row(row) }
    }

    /// A fact with only what a table's row tells. Golden apples then count among the foods.
    pub(super) fn of_row(row: ScoreRow) -> Self {
        let foods = row.length.saturating_sub(row.first_length());
        let has_met_goal = row.goal().is_some_and(|goal| foods >= goal.into());
        let is_won = has_met_goal && row.changes_only(&["maze", "size", "wrap", "goal", "speed"]);
        Self {
            v: VERSION,
            snakes: 1,
            steps: 0,
            result: if is_won { WON } else { "unknown" }.into(),
            foods,
            death: None,
            cleared: if is_won { row.maze_fingerprint().map(String::from) } else { None },
            stars: None,
            metal: None,
            rivals: Vec::new(),
            won_match: None,
            late: false,
            kept: false,
            bots_only: false,
            row,
        }
    }

    pub fn parse(line: &[u8]) -> Result<Self, BadLine> {
        parse_line(line, VERSION, |fact: &Self| fact.v == VERSION && fact.row.is_of_our_version())
    }

    /// The row, if it may enter a table: that of a person's solo game with points, or of a sprint
    /// that reached its goal.
    pub fn score(&self) -> Option<&ScoreRow> {
        let counts = if self.row.is(Mode::Sprint) { self.is_won() } else { self.has_points() };
        (self.snakes == 1 && !self.bots_only && counts).then_some(&self.row)
    }

    /// An arena's score is a length, so there the snake must have grown.
    pub(super) fn has_points(&self) -> bool {
        let at_start = if self.row.is(Mode::Arena) { self.row.first_length() } else { 0 };
        self.row.score > at_start
    }

    /// Whether the first seat won.
    pub fn is_won(&self) -> bool {
        self.result == WON
    }
}
