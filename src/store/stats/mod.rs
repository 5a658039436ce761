//! The sums of all of a player's games. They are saved, so that nothing has to read the history.

mod counter;
mod days;
mod file;
mod mazes;
#[cfg(test)]
mod properties;
mod summing;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use counter::Counter;
pub use days::{Day, Metal};
pub(super) use file::{FILE, save};
pub use mazes::MazeBest;
use serde::{Deserialize, Serialize};
pub(super) use summing::Sums;

use super::fact::{Death, Fact};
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
    /// The key is the maze's own.
    mazes: BTreeMap<String, MazeBest>,
    /// The best time in milliseconds for each goal.
    sprints: BTreeMap<u16, u64>,
    days: BTreeMap<jiff::civil::Date, Day>,
    /// A day that breaks no streak. The migration has it.
    #[serde(skip)]
    excused_day: Option<jiff::civil::Date>,
    /// The key is the rivals' words, sorted and joined by commas.
    matches: BTreeMap<String, WinsAndLosses>,
    /// The most foods in one game, for each list of twists.
    twists: BTreeMap<String, u32>,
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
    /// The statistics with one more save, to see what that earns. Only a [`Counter`] keeps the totals
    /// right for a game that was saved before.
    pub fn with(&self, fact: &Fact) -> Self {
        let mut stats = self.clone();
        stats.add(fact);
        stats
    }

    fn add(&mut self, fact: &Fact) {
        self.change_totals(fact, 1);
        let mode = self.modes.entry(fact.row.mode.clone()).or_default();
        if fact.has_points() {
            mode.best = mode.best.max(fact.row.score);
        }
        mode.add_to_chart(fact);
        self.longest = self.longest.max(fact.row.length);
        self.count_bests(fact);
        self.count_maze(fact);
        self.count_day(fact);
    }

    /// Takes a save out of the totals. What it has earned stays.
    fn take_back(&mut self, fact: &Fact) {
        self.change_totals(fact, -1);
        self.deaths.retain(|_, count| *count > 0);
        self.death_map.retain(|_, count| *count > 0);
        self.matches.retain(|_, tally| *tally != WinsAndLosses::default());
    }

    /// `sign` is 1 or -1.
    fn change_totals(&mut self, fact: &Fact, sign: i32) {
        let change = |total: &mut u64, amount: u64| {
            *total =
                if sign > 0 { total.saturating_add(amount) } else { total.saturating_sub(amount) };
        };
        change(&mut self.games, 1);
        change(&mut self.modes.entry(fact.row.mode.clone()).or_default().games, 1);
        change(&mut self.foods, fact.foods.into());
        change(&mut self.played_ms, fact.row.played_ms);
        if let Some(death) = &fact.death {
            change(self.deaths.entry(death.cause.clone()).or_default(), 1);
            change(self.death_map.entry(standard_cell(death, fact.row.size())).or_default(), 1);
        }
        if let Some(is_won) = fact.won_match
            && !fact.rivals.is_empty()
        {
            let tally = self.matches.entry(lineup_key(&fact.rivals)).or_default();
            let count = if is_won { &mut tally.wins } else { &mut tally.losses };
            *count = count.saturating_add_signed(sign);
        }
    }

    /// Takes over all that `other` has earned, but none of its totals.
    fn keep_bests_of(&mut self, other: &Self) {
        self.longest = self.longest.max(other.longest);
        for (word, theirs) in &other.modes {
            let mode = self.modes.entry(word.clone()).or_default();
            mode.best = mode.best.max(theirs.best);
            mode.most_foods = mode.most_foods.max(theirs.most_foods);
        }
        // One win is what beats a rival.
        for (lineup, _) in other.matches.iter().filter(|(_, tally)| tally.wins > 0) {
            let tally = self.matches.entry(lineup.clone()).or_default();
            tally.wins = tally.wins.max(1);
        }
        other.mazes.iter().for_each(|(maze, &best)| self.improve_maze(maze, best));
        other.days.iter().for_each(|(&date, &day)| self.improve_day(date, day));
        other.sprints.iter().for_each(|(&goal, &ms)| self.improve_sprint(goal, ms));
        other.twists.iter().for_each(|(list, &foods)| self.improve_twists(list.clone(), foods));
    }

    fn count_bests(&mut self, fact: &Fact) {
        let row = &fact.row;
        let is_usual = row.has_usual_food();
        if is_usual && let Some(mode) = self.modes.get_mut(&row.mode) {
            mode.most_foods = mode.most_foods.max(fact.foods);
        }
        if is_usual && !row.twists().is_empty() {
            self.improve_twists(row.twists().to_string(), fact.foods);
        }
        let is_plain_sprint = row.is(Mode::Sprint) && row.changes_only(&["goal"]);
        if is_plain_sprint
            && fact.score().is_some()
            && let Some(goal) = row.goal()
        {
            self.improve_sprint(goal, row.played_ms);
        }
    }

    fn improve_twists(&mut self, list: String, foods: u32) {
        let most = self.twists.entry(list).or_default();
        *most = foods.max(*most);
    }

    fn improve_sprint(&mut self, goal: u16, ms: u64) {
        let best = self.sprints.entry(goal).or_insert(u64::MAX);
        *best = ms.min(*best);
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
        let row = &fact.row;
        let value = match row.is(Mode::Sprint) {
            true if fact.score().is_none() => return,
            true => {
                let lap = row.played_ms.saturating_mul(Mode::SPRINT_GOALS[0].into());
                u32::try_from(lap / u64::from(fact.foods.max(1))).unwrap_or(u32::MAX)
            }
            false => row.score,
        };
        // Ids sort by time.
        match self.chart.binary_search_by_key(&&row.id, |(id, _)| id) {
            Ok(place) => self.chart[place].1 = value,
            Err(place) => self.chart.insert(place, (row.id.clone(), value)),
        }
        self.chart.drain(..self.chart.len().saturating_sub(CHARTED_GAMES));
    }
}

/// Where a death on a field of this size lies on the standard field.
fn standard_cell(death: &Death, from: Size) -> u16 {
    let to = Size::STANDARD;
    let stretched = |at: i32, from: i32, to: i32| at.clamp(0, from - 1) * (to - 1) / (from - 1);
    let x = stretched(death.x, from.width(), to.width());
    let y = stretched(death.y, from.height(), to.height());
    to.at(x, y).index() as u16
}

fn lineup_key(rivals: &[impl AsRef<str>]) -> String {
    let mut words = Vec::from_iter(rivals.iter().map(AsRef::as_ref));
    words.sort_unstable();
    words.join(",")
}
