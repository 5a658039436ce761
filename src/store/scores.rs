//! The score tables: how rows rank, and the ways to read them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::SystemTime;

use anyhow::Result;

use super::line_filter::Wanted;
use super::score_file::ScoreProblems;
use super::{ScoreRow, Store};
use crate::game::{Mode, Name};

const TABLE_LENGTH: usize = 10;

/// Some of the tables, or all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreBook {
    /// Each is best first, and never empty.
    tables: BTreeMap<String, Vec<ScoreRow>>,
}

impl ScoreBook {
    /// Adds a row if it ranks. A game has only its best row in a table, and so has an arcade's
    /// visitor.
    pub fn add(&mut self, mut record: ScoreRow) {
        let table = self.tables.entry(record.table.clone()).or_default();
        // Renaming a game or looking into a kept one does not change when its score was set.
        if let Some(same) = table.iter().find(|row| row.standing() == record.standing()) {
            record.date = same.date.clone();
        }
        let beats = |row: &ScoreRow| row.standing() < record.standing();
        let competes = |row: &ScoreRow| {
            row.id == record.id || row.player.is_some() && row.player == record.player
        };
        if !table.iter().any(|row| competes(row) && beats(row)) {
            table.retain(|row| !competes(row));
            table.insert(table.partition_point(beats), record);
            table.truncate(TABLE_LENGTH);
        }
    }

    pub(super) fn rename(&mut self, name_of: impl Fn(&str) -> Option<Name>) {
        for row in self.tables.values_mut().flatten() {
            if let Some(name) = row.player.as_deref().and_then(&name_of) {
                row.name = name;
            }
        }
    }

    pub fn table(&self, key: &str) -> &[ScoreRow] {
        self.tables.get(key).map_or(&[], Vec::as_slice)
    }

    /// In the order of the modes, with the newest daily game first.
    pub fn tables(&self) -> Vec<&[ScoreRow]> {
        let mut tables: Vec<_> = self.tables.values().map(Vec::as_slice).collect();
        tables.sort_by_cached_key(|table| place(&table[0].table, table[0].mode.parse().ok()));
        tables
    }

    pub fn into_tables(self) -> Vec<Vec<ScoreRow>> {
        self.tables.into_values().collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = &ScoreRow> {
        self.tables.values().flatten()
    }

    pub fn best(&self, key: &str) -> u32 {
        self.table(key).first().map_or(0, |record| record.score)
    }

    /// The game's rank from 1, if it is in its table.
    pub fn rank(&self, record: &ScoreRow) -> Option<usize> {
        self.table(&record.table).iter().position(|row| row.id == record.id).map(|place| place + 1)
    }
}

/// A sort key that groups tables by mode, with the newest daily game first.
fn place(key: &str, mode: Option<Mode>) -> (Option<Mode>, Reverse<Option<String>>) {
    (mode, Reverse((mode == Some(Mode::Daily)).then(|| key.into())))
}

/// The last tables that were read from the score file.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    /// The keys that were asked for, and the file's size and date at that time.
    question: (Vec<String>, Option<(u64, SystemTime)>),
    book: ScoreBook,
    problems: ScoreProblems,
}

impl Store {
    /// Reads every table. After years of play that takes megabytes.
    pub fn all_scores(&self) -> Result<(ScoreBook, ScoreProblems)> {
        let (mut book, problems) = self.read_scores(|| self.load_scores(Wanted::All))?;
        self.show_held_names(&mut book);
        Ok((book, problems))
    }

    /// Reads some tables. The result is cached until the file changes, because the end of a game
    /// asks for the same tables again.
    pub fn scores(&self, tables: &[String]) -> Result<(ScoreBook, ScoreProblems)> {
        let (mut book, problems) = self.read_scores(|| {
            let question = (tables.to_vec(), self.score_file()?.size_and_date());
            let reading = match self.last_reading.take().filter(|last| last.question == question) {
                Some(last) => last,
                None => {
                    let (book, problems) = self.load_scores(Wanted::Tables(tables))?;
                    Reading { question, book, problems }
                }
            };
            self.last_reading.replace(Some(reading.clone()));
            Ok((reading.book, reading.problems))
        })?;
        book.tables.retain(|key, _| tables.contains(key));
        Ok((book, problems))
    }

    /// Every table, with only its first row.
    pub fn top_scores(&self) -> Result<(ScoreBook, ScoreProblems)> {
        let mut book = ScoreBook::default();
        let problems = self.each_score(|row| {
            let table = book.tables.entry(row.table.clone()).or_default();
            if table.first().is_none_or(|top| row.standing() < top.standing()) {
                *table = vec![row];
            }
        })?;
        self.show_held_names(&mut book);
        Ok((book, problems))
    }

    /// The pending games are not among them.
    pub(super) fn load_scores(&self, wanted: Wanted) -> Result<(ScoreBook, ScoreProblems)> {
        let mut book = ScoreBook::default();
        let problems = self.score_file()?.scan(wanted, |_, record| book.add(record))?;
        Ok((book, problems))
    }

    /// Visits each row without holding them all, even a row that a pending game has pushed out
    /// of its table.
    pub(super) fn each_score(&self, mut visit: impl FnMut(ScoreRow)) -> Result<ScoreProblems> {
        self.read_unmerged(|ledger| ledger.scores).rows().cloned().for_each(&mut visit);
        self.score_file()?.scan(Wanted::All, |_, record| visit(record))
    }

    fn read_scores(
        &self,
        load: impl Fn() -> Result<(ScoreBook, ScoreProblems)>,
    ) -> Result<(ScoreBook, ScoreProblems)> {
        self.read_ledger(
            |ledger, _| {
                let (book, problems) = load()?;
                ledger.scores = book;
                Ok(problems)
            },
            |ledger, problems| problems.map(|problems| (ledger.scores, problems)),
        )
    }
}
