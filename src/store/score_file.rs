//! `scores.jsonl`, which is read a line at a time, so that its length costs no memory.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Error, Result, anyhow};

use super::disk::{self, Lock, Megabytes};
use super::line_filter::{LineFilter, Wanted};
use super::score_row::{BadLine, write_line};
use super::{ScoreBook, ScoreRow, Store};

const LIMIT: Megabytes = Megabytes(64);
const DAMAGED: &str = "scores.damaged";

/// What a read could not use. A read of only some tables may miss damage in the others.
#[derive(Clone, Debug, Default)]
pub struct ScoreProblems {
    path: PathBuf,
    damaged_lines: Vec<usize>,
    has_newer_lines: bool,
}

impl ScoreProblems {
    pub fn is_empty(&self) -> bool {
        self.damaged_lines.is_empty() && !self.has_newer_lines
    }

    pub fn damage(&self) -> Option<String> {
        let first = self.damaged_lines.first()?;
        let more = match self.damaged_lines.len() - 1 {
            0 => String::new(),
            more => format!(" (and {more} more)"),
        };
        let path = self.path.display();
        Some(format!("{path}: line {first}{more} is damaged; a save moves its text to {DAMAGED}"))
    }

    /// The error if a newer snake has written to the file, which we then leave alone.
    pub fn newer_version(&self) -> Option<Error> {
        let path = self.path.display();
        self.has_newer_lines.then(|| anyhow!("{path} is from a newer snake; upgrade"))
    }
}

pub struct ScoreFile(PathBuf);

/// Some tables, taken out of the file to be changed.
pub struct Edit<'a> {
    /// The tables as the file has them.
    pub before: ScoreBook,
    file: &'a ScoreFile,
    taken_lines: Vec<usize>,
    problems: ScoreProblems,
}

impl Store {
    pub(super) fn score_file(&self) -> Result<ScoreFile> {
        Ok(ScoreFile(self.shared()?.join("scores.jsonl")))
    }
}

impl ScoreFile {
    pub fn size_and_date(&self) -> Option<(u64, SystemTime)> {
        self.0.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok()
    }

    /// Visits each wanted row, with the number of its line.
    pub fn scan(
        &self,
        wanted: Wanted,
        mut visit: impl FnMut(usize, ScoreRow),
    ) -> Result<ScoreProblems> {
        let (mut problems, line_filter) =
            (ScoreProblems { path: self.0.clone(), ..ScoreProblems::default() }, LineFilter::new());
        disk::read_lines(&self.0, LIMIT, |number, line| {
            if !line_filter.rules_out(line, wanted) {
                match ScoreRow::parse(line) {
                    Ok(row) if wanted.includes(&row) => visit(number, row),
                    Ok(_) => {}
                    Err(BadLine::Newer) => problems.has_newer_lines = true,
                    Err(BadLine::Damaged) => problems.damaged_lines.push(number),
                }
            }
        })?;
        Ok(problems)
    }

    /// Takes out `tables`, and shows each row that stays to `visit_other`.
    pub fn edit(
        &self,
        tables: &[String],
        mut visit_other: impl FnMut(ScoreRow),
    ) -> Result<Edit<'_>> {
        let (mut book, mut taken_lines) = (ScoreBook::default(), Vec::new());
        let problems = self.scan(Wanted::All, |number, row| {
            if tables.contains(&row.table) {
                taken_lines.push(number);
                book.add(row);
            } else {
                visit_other(row);
            }
        })?;
        problems.newer_version().map_or(Ok(()), Err)?;
        Ok(Edit { file: self, before: book, taken_lines, problems })
    }

    fn copy_lines(&self, out: &mut dyn Write, chosen: impl Fn(usize) -> bool) -> io::Result<()> {
        let mut written = Ok(());
        let read = disk::read_lines(&self.0, LIMIT, |number, line| {
            if written.is_ok() && chosen(number) {
                written = out.write_all(line).and_then(|()| out.write_all(b"\n"));
            }
        });
        written.and(read.map_err(io::Error::other))
    }
}

impl Edit<'_> {
    pub fn is_whole(&self) -> bool {
        self.problems.is_empty()
    }

    /// Puts the tables back, and moves damaged lines to a file of their own.
    pub fn write(self, book: &ScoreBook, lock: &Lock) -> Result<ScoreProblems> {
        let Self { file, before, taken_lines, problems } = self;
        if problems.is_empty() && *book == before {
            return Ok(problems);
        }
        let is_damaged = |number| problems.damaged_lines.binary_search(&number).is_ok();
        if !problems.is_empty() {
            let mut lines = Vec::new();
            file.copy_lines(&mut lines, is_damaged)?;
            disk::append(&file.0.with_file_name(DAMAGED), &lines)?;
        }
        let stays = |number| !is_damaged(number) && taken_lines.binary_search(&number).is_err();
        disk::remove_leftovers_of(&file.0);
        disk::replace_with(&file.0, |out| {
            file.copy_lines(out, stays)?;
            book.rows().try_for_each(|row| write_line(out, row))?;
            lock.check()
        })?;
        Ok(problems)
    }
}
