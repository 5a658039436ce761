//! `snake scores`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::{json, warn};
use crate::career::figures::time_of;
use crate::career::titles::{in_index_order, table_title};
use crate::game::{Name, printable};
use crate::store::{RealSystem, ScoreRow, Store, System};
use crate::translation::Words;
use crate::width::fitted;

/// For a game that has just ended to finish its own tidying.
const LOCK_TIMEOUT: Duration = Duration::from_millis(500);

/// The JSON form, which is a promise apart from the file's.
#[derive(Serialize)]
struct Row<'a> {
    mode: &'a str,
    table: &'a str,
    rank: usize,
    name: &'a Name,
    score: u32,
    length: u32,
    played_ms: u64,
    date: &'a str,
    id: &'a str,
    seed: u64,
    maze: Option<&'a str>,
    replay: Option<String>,
}

/// What is printed is the same without it, so a failure is only a warning.
pub fn tidy(store: &Store) {
    let tidied = store.tidy_within(LOCK_TIMEOUT).unwrap_or_else(|error| Some(format!("{error:#}")));
    tidied.iter().for_each(|report| warn(report));
}

pub fn print(store: &Store, json: bool) -> Result<()> {
    // The path of a pending game would not stay true.
    if store.needs_tidying() {
        tidy(store);
    }
    let (book, problems) = store.all_scores()?;
    problems.damage().iter().for_each(|report| warn(report));
    problems.newer_version().iter().for_each(|error| warn(&error.to_string()));
    let mut out = BufWriter::new(io::stdout().lock());
    let tables = book.tables();
    if json {
        let ranked = tables.iter().flat_map(|table| (1..).zip(*table));
        let replays = store.replay_paths(&Vec::from_iter(book.rows().map(|record| &record.id)));
        let rows = Vec::from_iter(ranked.map(|(rank, it)| row(rank, it, replays.get(&it.id))));
        json::print(&mut out, &serde_json::to_string_pretty(&rows)?)?;
    } else if tables.is_empty() {
        writeln!(out, "No scores yet.")?;
    } else {
        let system = RealSystem::local();
        for (place, table) in in_index_order(tables).iter().enumerate() {
            write!(out, "{}", if place > 0 { "\n" } else { "" })?;
            print_table(&mut out, table, system.zone())?;
        }
    }
    Ok(out.flush()?)
}

fn row<'a>(rank: usize, record: &'a ScoreRow, replay: Option<&PathBuf>) -> Row<'a> {
    Row {
        mode: &record.mode,
        table: &record.table,
        rank,
        name: &record.name,
        score: record.score,
        length: record.length,
        played_ms: record.played_ms,
        date: &record.date,
        id: record.id.as_str(),
        seed: record.seed,
        maze: record.maze.as_deref(),
        replay: replay.map(|path| path.to_string_lossy().into()),
    }
}

fn print_table(out: &mut impl Write, table: &[ScoreRow], zone: &TimeZone) -> io::Result<()> {
    writeln!(out, "{}", printable(&table_title(&table[0], Words::ENGLISH)))?;
    writeln!(out, "    {:16} {:>7} {:>7} {:>7}  Date", "Name", "Score", "Length", "Time")?;
    for (rank, record) in (1..).zip(table) {
        let ScoreRow { name, score, length, .. } = record;
        let name = fitted(name.as_str(), Name::MAX_COLUMNS as i32);
        let time = time_of(record);
        let day = printable(&record.day(zone));
        writeln!(out, "{rank:>2}  {name} {score:>7} {length:>7} {time:>7}  {day}")?;
    }
    Ok(())
}
