//! One row of a score table.

use std::cmp::Reverse;
use std::io::{self, Write};

use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk;
use crate::game::{Board, GameId, Mode, Name, Recording};

const VERSION: u64 = 1;

/// Why a line cannot be used.
#[derive(Debug, PartialEq)]
pub enum BadLine {
    Newer,
    Damaged,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreRow {
    v: u64,
    pub id: GameId,
    pub table: String,
    pub mode: String,
    pub name: Name,
    pub score: u32,
    pub length: u32,
    pub played_ms: u64,
    pub date: String,
    pub seed: u64,
    /// The maze's name; the table's key has only its fingerprint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maze: Option<String>,
    /// The id of an arcade's visitor, who has at most one row in a table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

impl ScoreRow {
    /// The row of the first seat.
    pub(super) fn of(recording: &Recording, board: &Board, date: String) -> Self {
        let snake = &board.snakes()[0];
        Self {
            v: VERSION,
            id: recording.id.clone(),
            table: recording.setup.table(),
            mode: recording.setup.mode.word().into(),
            name: recording.tracks[0].name.clone(),
            score: snake.score,
            length: snake.length() as u32,
            played_ms: board.played_ms(),
            date,
            seed: recording.seed,
            maze: board.rules().maze.as_ref().map(|maze| maze.name.clone()),
            player: None,
        }
    }

    /// One life in an arena, whose score is the greatest length that it had.
    pub fn of_arena(id: GameId, table: &str, name: Name, longest: u32, date: String) -> Self {
        Self {
            v: VERSION,
            id,
            table: table.into(),
            mode: Mode::Arena.word().into(),
            name,
            score: longest,
            length: longest,
            played_ms: 0,
            date,
            seed: 0,
            maze: None,
            player: None,
        }
    }

    pub fn parse(line: &[u8]) -> Result<Self, BadLine> {
        parse_line(line, VERSION, Self::is_of_our_version)
    }

    pub(super) fn is_of_our_version(&self) -> bool {
        self.v == VERSION
    }

    pub fn is(&self, mode: Mode) -> bool {
        self.mode == mode.word()
    }

    /// The key that a table is sorted by. All who reach a goal have about the same score, so there
    /// the time decides. Ties go to the older game.
    pub(super) fn standing(&self) -> impl Ord {
        let score = if self.is(Mode::Sprint) { 0 } else { self.score };
        let time = (self.is(Mode::Sprint) || self.is(Mode::Maze)).then_some(self.played_ms);
        (Reverse(score), time, &self.id)
    }

    /// The day that it was in `zone`. Text that is no date stays as it is.
    pub fn day(&self, zone: &TimeZone) -> String {
        let local = self.date.parse().map(|time| zone.to_datetime(time).date());
        let day = local.or_else(|_| Pieces::parse(&self.date).map(|pieces| pieces.date()));
        day.map_or(self.date.clone(), |day| day.to_string())
    }
}

pub fn parse_line<T: DeserializeOwned>(
    line: &[u8],
    version: u64,
    is_valid: impl Fn(&T) -> bool,
) -> Result<T, BadLine> {
    let why = || if disk::is_newer(line, version) { BadLine::Newer } else { BadLine::Damaged };
    serde_json::from_slice(line).ok().filter(is_valid).ok_or_else(why)
}

pub fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
