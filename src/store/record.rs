//! One row of a score table.

use jiff::fmt::temporal::Pieces;
use serde::{Deserialize, Serialize};

use super::disk;
use crate::game::{Board, GameId, Name, Recording};

const VERSION: u64 = 1;

/// Why a line is no record.
#[derive(Debug, PartialEq)]
pub enum BadLine {
    Newer,
    Damaged,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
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
    /// An arcade visitor, who has one row in a table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

impl Record {
    /// Of a solo game, unless it has no points.
    pub fn of(recording: &Recording, board: &Board, date: String) -> Option<Self> {
        let ([snake], [track]) = (board.snakes(), &recording.tracks[..]) else { return None };
        (snake.score > 0).then(|| Self {
            v: VERSION,
            id: recording.id.clone(),
            table: recording.setup.table(),
            mode: recording.setup.mode.word().into(),
            name: track.name.clone(),
            score: snake.score,
            length: snake.length() as u32,
            played_ms: board.played_ms(),
            date,
            seed: recording.seed,
            maze: board.rules().maze.as_ref().map(|maze| maze.name.clone()),
            player: None,
        })
    }

    pub fn parse(line: &[u8]) -> Result<Self, BadLine> {
        match serde_json::from_slice::<Self>(line) {
            Ok(record) if record.v == VERSION => Ok(record),
            _ if disk::is_newer(line, VERSION) => Err(BadLine::Newer),
            _ => Err(BadLine::Damaged),
        }
    }

    /// The date without its time. Text that is no date stays as it is.
    pub fn day(&self) -> String {
        Pieces::parse(&self.date).map_or(self.date.clone(), |pieces| pieces.date().to_string())
    }
}
