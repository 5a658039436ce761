//! The score tables, in `scores.jsonl`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use jiff::fmt::temporal::Pieces;
use serde::{Deserialize, Serialize};

use super::Store;
use super::disk::{self, Lock, Megabytes};
use crate::game::{Board, GameId, Mode, Name, Recording};

const VERSION: u64 = 1;
const TABLE_LENGTH: usize = 10;
const LIMIT: Megabytes = Megabytes(64);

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

    /// The date without its time. Text that is no date stays as it is.
    pub fn day(&self) -> String {
        Pieces::parse(&self.date).map_or(self.date.clone(), |pieces| pieces.date().to_string())
    }
}

#[derive(Clone, Debug, Default)]
pub struct ScoreBook {
    /// Each is best first, and never empty.
    tables: BTreeMap<String, Vec<Record>>,
    /// Lines that are no records, with their numbers.
    damaged: Vec<(usize, Vec<u8>)>,
    has_newer_records: bool,
}

impl ScoreBook {
    pub fn parse(bytes: &[u8]) -> Self {
        let mut book = Self::default();
        let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
        for (number, line) in lines.filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match serde_json::from_slice::<Record>(line) {
                Ok(record) if record.v == VERSION => book.add(record),
                _ if disk::is_newer(line, VERSION) => book.has_newer_records = true,
                _ => book.damaged.push((number, line.to_vec())),
            }
        }
        book
    }

    /// Replaces any row of the same game. Ties go to the older game, so the order in which
    /// records come makes no difference.
    pub fn add(&mut self, record: Record) {
        let table = self.tables.entry(record.table.clone()).or_default();
        table.retain(|row| row.id != record.id);
        let beats =
            |row: &Record| (Reverse(row.score), &row.id) < (Reverse(record.score), &record.id);
        let same_player = |row: &Record| row.player.is_some() && row.player == record.player;
        if !table.iter().any(|row| same_player(row) && beats(row)) {
            table.retain(|row| !same_player(row));
            table.insert(table.partition_point(beats), record);
            table.truncate(TABLE_LENGTH);
        }
    }

    pub(super) fn rename(&mut self, player: &str, name: &Name) {
        let rows = self.tables.values_mut().flatten();
        rows.filter(|row| row.player.as_deref() == Some(player))
            .for_each(|row| row.name = name.clone());
    }

    pub fn table(&self, key: &str) -> &[Record] {
        self.tables.get(key).map_or(&[], Vec::as_slice)
    }

    /// In the order of the modes, and the newest daily game first.
    pub fn tables(&self) -> Vec<&[Record]> {
        let mut tables: Vec<_> = self.tables.values().map(Vec::as_slice).collect();
        tables.sort_by_cached_key(|table| {
            let mode = table[0].mode.parse::<Mode>().ok();
            (mode, Reverse(Some(&table[0].table).filter(|_| mode == Some(Mode::Daily))))
        });
        tables
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.tables.values().flatten()
    }

    pub fn best(&self, key: &str) -> u32 {
        self.table(key).first().map_or(0, |record| record.score)
    }

    /// From 1, if the game is in its table.
    pub fn rank(&self, record: &Record) -> Option<usize> {
        self.table(&record.table).iter().position(|row| row.id == record.id).map(|place| place + 1)
    }

    pub fn is_whole(&self) -> bool {
        self.damaged.is_empty() && !self.has_newer_records
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for record in self.records() {
            serde_json::to_writer(&mut bytes, record)?;
            bytes.push(b'\n');
        }
        Ok(bytes)
    }
}

impl Store {
    pub fn scores(&self) -> Result<ScoreBook> {
        Ok(ScoreBook::parse(&disk::read(&self.scores_path()?, LIMIT)?.unwrap_or_default()))
    }

    /// Merges `records` with what other games have saved meanwhile, and returns the whole.
    pub fn save_scores(&self, records: &[Record]) -> Result<ScoreBook> {
        self.change_scores(|book| records.iter().cloned().for_each(|record| book.add(record)))
    }

    pub(super) fn change_scores(&self, change: impl FnOnce(&mut ScoreBook)) -> Result<ScoreBook> {
        let _lock = Lock::directory(self.shared()?)?;
        let mut book = self.scores()?;
        self.check_version(&book)?;
        let before = book.tables.clone();
        change(&mut book);
        if book.is_whole() && book.tables == before {
            // Most games make no top ten, and in a full arcade each sync keeps the others waiting.
            return Ok(book);
        }
        if !book.damaged.is_empty() {
            let lines = book.damaged.iter().flat_map(|(_, line)| line.iter().chain(b"\n"));
            disk::append(&self.damaged_path()?, &lines.copied().collect::<Vec<_>>())?;
        }
        disk::replace(&self.scores_path()?, &book.to_bytes()?)?;
        Ok(book)
    }

    /// Fails if a newer snake has written to the file, which we then leave alone.
    pub fn check_version(&self, book: &ScoreBook) -> Result<()> {
        let path = self.scores_path()?;
        ensure!(!book.has_newer_records, "{} is from a newer snake; upgrade", path.display());
        Ok(())
    }

    /// What to tell the player about lines that could not be read.
    pub fn damage_report(&self, book: &ScoreBook) -> Option<String> {
        let (first, _) = book.damaged.first()?;
        let more = match book.damaged.len() - 1 {
            0 => String::new(),
            more => format!(" (and {more} more)"),
        };
        Some(format!(
            "{}: line {first}{more} is damaged; a save moves its text to {}",
            self.scores_path().ok()?.display(),
            self.damaged_path().ok()?.file_name()?.display()
        ))
    }

    fn scores_path(&self) -> Result<PathBuf> {
        Ok(self.shared()?.join("scores.jsonl"))
    }

    fn damaged_path(&self) -> Result<PathBuf> {
        Ok(self.shared()?.join("scores.damaged"))
    }
}
