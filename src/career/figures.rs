//! Times, stars and progress as short text.

use crate::game::{Mode, Standings};
use crate::store::{MazeBest, ScoreRow};

/// Minutes and seconds.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1_000 % 60)
}

/// Hours, minutes and seconds.
pub fn long_clock(ms: u64) -> String {
    format!("{}:{:02}:{:02}", ms / 3_600_000, ms / 60_000 % 60, ms / 1_000 % 60)
}

/// Minutes, seconds and tenths.
pub fn stopwatch(ms: u64) -> String {
    format!("{}.{}", clock(ms), ms / 100 % 10)
}

/// Seconds and tenths.
pub fn seconds(ms: u64) -> String {
    format!("{}.{}", ms / 1_000, ms / 100 % 10)
}

/// A row's time, as exactly as its table needs.
pub fn time_of(row: &ScoreRow) -> String {
    if row.is(Mode::Sprint) { stopwatch(row.played_ms) } else { clock(row.played_ms) }
}

/// A star for each round won.
pub fn stars(wins: u8) -> String {
    "*".repeat(wins.min(Standings::MOST_WINS).into())
}

/// A maze's stars, with a dot for each that is missing.
pub fn maze_stars(stars: u8) -> String {
    (0..MazeBest::MOST_STARS).map(|star| if star < stars { '*' } else { '.' }).collect()
}

/// A bar that is empty only at 0, and full only at `whole`.
pub fn meter(part: u64, whole: u64, columns: usize) -> String {
    let filled = (u128::from(part) * columns as u128 / u128::from(whole.max(1))) as usize;
    let filled = filled.max((part > 0).into()).min(columns);
    "=".repeat(filled) + &".".repeat(columns - filled)
}

/// A digit from 1 to 9, or a space for none.
pub fn heat_digit(count: u64, most: u64) -> char {
    let level = (u128::from(count) * 9).div_ceil(most.max(9).into()) as u32;
    match level {
        0 => ' ',
        _ => char::from_digit(level, 10).unwrap_or(' '),
    }
}
