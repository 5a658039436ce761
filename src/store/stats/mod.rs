//! The sums of all of a player's games. They are saved, so that nothing has to read the history.

mod counted;
mod days;
mod file;
mod mazes;
mod old_games;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use counted::{Counted, Gain};
pub use days::{Day, Metal};
pub(super) use file::FILE;
pub use mazes::MazeBest;
use serde::{Deserialize, Serialize};

use super::Fact;
use crate::game::{GameId, Mode, Size};

/// A mode's chart shows this many games.
const CHARTED_GAMES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub games: u64,
    pub foods: u64,
    pub played_ms: u64,
    pub longest: u32,
    /// The key is the mode's word.
    modes: BTreeMap<String, ModeStats>,
    /// The key is the cause's word.
    deaths: BTreeMap<String, u64>,
    /// The key is a cell of the standard field, to which other fields are stretched.
    death_map: BTreeMap<u16, u64>,
    /// The key is the maze's fingerprint.
    mazes: BTreeMap<String, MazeBest>,
    /// The best time in milliseconds for each goal.
    sprints: BTreeMap<u16, u64>,
    days: BTreeMap<jiff::civil::Date, Day>,
    /// The key is the rivals' words, sorted and joined by commas.
    matches: BTreeMap<String, WinsAndLosses>,
    /// The most foods in one game, for each list of twists.
    twists: BTreeMap<String, u32>,
    counted: Counted,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModeStats {
    pub games: u64,
    pub best: u32,
    /// The most in one game, not counting games whose rules made food easy to get.
    pub most_foods: u32,
    /// The latest scores, oldest first. For a sprint they are milliseconds for each 25 foods.
    chart: Vec<(GameId, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinsAndLosses {
    pub wins: u32,
    pub losses: u32,
}

impl Stats {
    /// Adds a game. It counts once, however often it is saved.
    pub fn count(&mut self, fact: &Fact) {
        if fact.bots_only {
            return;
        }
        let Gain { is_new, foods, played_ms, has_ended } = self.counted.note(fact);
        let mode = self.modes.entry(fact.record.mode.clone()).or_default();
        mode.games = mode.games.saturating_add(is_new.into());
        mode.best = mode.best.max(fact.record.score);
        mode.add_to_chart(fact);
        self.games = self.games.saturating_add(is_new.into());
        self.foods = self.foods.saturating_add(foods.into());
        self.played_ms = self.played_ms.saturating_add(played_ms);
        self.longest = self.longest.max(fact.record.length);
        self.count_bests(fact);
        self.count_maze(fact);
        self.count_day(fact);
        if has_ended {
            self.count_death(fact);
            self.count_match(fact);
        }
    }

    fn count_bests(&mut self, fact: &Fact) {
        let record = &fact.record;
        let is_usual = record.has_usual_food();
        if let Some(mode) = self.modes.get_mut(&record.mode).filter(|_| is_usual) {
            mode.most_foods = mode.most_foods.max(fact.foods);
        }
        if is_usual && !record.twists().is_empty() {
            let most = self.twists.entry(record.twists().to_string()).or_default();
            *most = fact.foods.max(*most);
        }
        let is_plain_sprint = record.is(Mode::Sprint) && record.changes_only(&["goal"]);
        if let Some(goal) = record.goal().filter(|_| is_plain_sprint && fact.score().is_some()) {
            let best = self.sprints.entry(goal).or_insert(u64::MAX);
            *best = record.played_ms.min(*best);
        }
    }

    fn count_death(&mut self, fact: &Fact) {
        let Some(death) = &fact.death else { return };
        let (from, to) = (fact.record.size(), Size::STANDARD);
        let stretched = |at: i32, from: i32, to: i32| at.clamp(0, from - 1) * (to - 1) / (from - 1);
        let cell = to.at(
            stretched(death.x, from.width(), to.width()),
            stretched(death.y, from.height(), to.height()),
        );
        let cause = self.deaths.entry(death.cause.clone()).or_default();
        for count in [cause, self.death_map.entry(cell.index() as u16).or_default()] {
            *count = count.saturating_add(1);
        }
    }

    fn count_match(&mut self, fact: &Fact) {
        let Some(is_won) = fact.won_match.filter(|_| !fact.rivals.is_empty()) else { return };
        let tally = self.matches.entry(lineup_key(&fact.rivals)).or_default();
        let count = if is_won { &mut tally.wins } else { &mut tally.losses };
        *count = count.saturating_add(1);
    }

    /// The modes that have been played.
    pub fn modes(&self) -> impl Iterator<Item = (Mode, &ModeStats)> {
        Mode::ALL.into_iter().filter_map(|mode| Some((mode, self.mode(mode)?)))
    }

    pub fn mode(&self, mode: Mode) -> Option<&ModeStats> {
        self.modes.get(mode.word())
    }

    /// The word of each cause and its count, the commonest first.
    pub fn deaths(&self) -> Vec<(&str, u64)> {
        let mut deaths =
            Vec::from_iter(self.deaths.iter().map(|(cause, &count)| (&**cause, count)));
        deaths.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        deaths
    }

    /// The standard field, squeezed or stretched to this many columns and rows.
    pub fn death_map(&self, (columns, rows): (i32, i32)) -> Vec<Vec<u64>> {
        let size = Size::STANDARD;
        let span = |place: i32, parts: i32, cells: i32| {
            let first = place * cells / parts;
            first..((place + 1) * cells / parts).max(first + 1)
        };
        let patch = |column, row| {
            let cells = span(row, rows, size.height())
                .flat_map(|y| span(column, columns, size.width()).map(move |x| size.at(x, y)));
            let counts = cells.filter_map(|cell| self.death_map.get(&(cell.index() as u16)));
            counts.fold(0, |sum: u64, &count| sum.saturating_add(count))
        };
        (0..rows).map(|row| (0..columns).map(|column| patch(column, row)).collect()).collect()
    }

    /// The best time in milliseconds, under the mode's own rules.
    pub fn best_sprint(&self, goal: u16) -> Option<u64> {
        self.sprints.get(&goal).copied()
    }

    /// The results of the matches against exactly these rivals.
    pub fn against(&self, rivals: &[&str]) -> WinsAndLosses {
        self.matches.get(&lineup_key(rivals)).copied().unwrap_or_default()
    }

    /// The results against each lineup, with the words of its rivals.
    pub fn matches(&self) -> impl Iterator<Item = (Vec<&str>, WinsAndLosses)> {
        self.matches.iter().map(|(rivals, &tally)| (rivals.split(',').collect(), tally))
    }

    pub fn all_matches(&self) -> WinsAndLosses {
        self.matches.values().fold(WinsAndLosses::default(), |sum, tally| WinsAndLosses {
            wins: sum.wins.saturating_add(tally.wins),
            losses: sum.losses.saturating_add(tally.losses),
        })
    }

    /// Each set of twists that has been played, and the most foods eaten under it.
    pub fn twists(&self) -> impl Iterator<Item = (crate::game::Twists, u32)> {
        self.twists.iter().filter_map(|(list, &foods)| Some((list.parse().ok()?, foods)))
    }
}

impl ModeStats {
    pub fn chart(&self) -> Vec<u32> {
        self.chart.iter().map(|&(_, value)| value).collect()
    }

    fn add_to_chart(&mut self, fact: &Fact) {
        let record = &fact.record;
        let value = match record.is(Mode::Sprint) {
            true if fact.score().is_none() => return,
            true => {
                let lap = record.played_ms.saturating_mul(Mode::SPRINT_GOALS[0].into());
                u32::try_from(lap / u64::from(fact.foods.max(1))).unwrap_or(u32::MAX)
            }
            false => record.score,
        };
        // Ids sort by time.
        match self.chart.binary_search_by_key(&&record.id, |(id, _)| id) {
            Ok(place) => self.chart[place].1 = value,
            Err(place) => self.chart.insert(place, (record.id.clone(), value)),
        }
        self.chart.drain(..self.chart.len().saturating_sub(CHARTED_GAMES));
    }
}

fn lineup_key(rivals: &[impl AsRef<str>]) -> String {
    let mut words = Vec::from_iter(rivals.iter().map(AsRef::as_ref));
    words.sort_unstable();
    words.join(",")
}
