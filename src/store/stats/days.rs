//! The daily games that were played, and their streaks.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Stats;
use crate::store::Fact;

/// A daily game's three targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Metal {
    Bronze,
    Silver,
    Gold,
}

impl Metal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The highest metal whose target the score meets.
    pub fn of(score: u32, targets: [u32; 3]) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&metal| score >= targets[metal as usize])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub best: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub metal: Option<Metal>,
    /// It was played only on other days, and so is no part of a streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Stats {
    pub(super) fn count_day(&mut self, fact: &Fact) {
        let Some(date) = fact.row.daily_date() else { return };
        self.improve_day(date, Day { best: fact.row.score, metal: fact.metal, late: fact.late });
    }

    pub(super) fn improve_day(&mut self, date: Date, new: Day) {
        let day = self.days.entry(date).or_insert(new);
        *day = Day {
            best: day.best.max(new.best),
            metal: day.metal.max(new.metal),
            late: day.late && new.late,
        };
    }

    pub fn day(&self, date: Date) -> Option<Day> {
        self.days.get(&date).copied()
    }

    /// The days that were played, oldest first.
    pub fn days(&self) -> impl Iterator<Item = (Date, Day)> {
        self.days.iter().map(|(&date, &day)| (date, day))
    }

    /// The days played in a row up to today. Today breaks the streak only once it is over. Tomorrow
    /// may have been played already, in a zone further east.
    pub fn streak(&self, today: Date) -> u32 {
        let ends = [today.yesterday().ok(), Some(today), today.tomorrow().ok()];
        ends.into_iter().flatten().map(|last| self.streak_up_to(last)).max().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> u32 {
        let follows = |date: &&Date, next: &&Date| {
            let tomorrow = date.tomorrow().ok();
            tomorrow == Some(**next)
                || tomorrow == self.excused_day && next.yesterday().ok() == self.excused_day
        };
        let dates =
            Vec::from_iter(self.days.iter().filter(|(_, day)| !day.late).map(|(date, _)| date));
        dates.chunk_by(follows).map(<[_]>::len).max().unwrap_or(0) as u32
    }

    fn streak_up_to(&self, last: Date) -> u32 {
        let is_played = |date: &Date| self.days.get(date).is_some_and(|day| !day.late);
        let back = std::iter::successors(Some(last), |date| date.yesterday().ok());
        let unbroken = back.take_while(|date| is_played(date) || Some(*date) == self.excused_day);
        unbroken.filter(is_played).count() as u32
    }
}
