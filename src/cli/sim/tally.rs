//! The summary of `snake sim`.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::bot::Lineup;
use crate::game::{Name, Seat, Seated};
use crate::histogram::Histogram;
use crate::width::{fitted, width_of};

/// One game, and its line of JSON.
#[derive(Serialize)]
pub struct Report {
    pub seed: u64,
    pub outcome: &'static str,
    pub steps: u32,
    pub winner: Option<Seat>,
    pub scores: Vec<u32>,
    pub bots: Vec<Name>,
    /// The cause of each seat's death, if it has died.
    pub causes: Vec<Option<&'static str>>,
    /// Where `--save` has put the recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    #[serde(skip)]
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub timings: Vec<Histogram>,
}

#[derive(Default)]
pub struct Tally {
    outcomes: BTreeMap<&'static str, u32>,
    steps: f64,
    squared_steps: f64,
    seats: Vec<SeatTally>,
}

#[derive(Default)]
struct SeatTally {
    bot: String,
    wins: u32,
    points: u64,
    deaths: BTreeMap<&'static str, u32>,
    timings: Histogram,
}

impl Tally {
    pub fn new(lineup: &Lineup) -> Self {
        let seats = lineup
            .kinds
            .iter()
            .map(|kind| SeatTally { bot: kind.to_string(), ..SeatTally::default() });
        Self { seats: seats.collect(), ..Self::default() }
    }

    pub fn add(&mut self, report: &Report) {
        *self.outcomes.entry(report.outcome).or_default() += 1;
        self.steps += f64::from(report.steps);
        self.squared_steps += f64::from(report.steps).powi(2);
        for (seat, tally) in self.seats.iter_mut().seated() {
            tally.wins += u32::from(report.winner == Some(seat));
            tally.points += u64::from(report.scores[seat]);
            report.causes[seat]
                .iter()
                .for_each(|&cause| *tally.deaths.entry(cause).or_default() += 1);
            tally.timings.merge(&report.timings[seat]);
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games = f64::from(self.outcomes.values().sum::<u32>());
        let outcome = |(&word, count)| match word {
            "won" if self.seats.len() > 1 => format!("{count} with a winner"),
            _ => format!("{count} {word}"),
        };
        let outcomes: Vec<_> = self.outcomes.iter().rev().map(outcome).collect();
        writeln!(f, "games: {games} ({})", outcomes.join(", "))?;
        let mean = self.steps / games;
        write!(f, "steps: mean {mean:.1}")?;
        if games > 1.0 {
            let variance = (self.squared_steps - games * mean * mean).max(0.0) / (games - 1.0);
            write!(f, ", standard error {:.1}", (variance / games).sqrt())?;
        }
        let columns = self.seats.iter().map(|seat| width_of(&seat.bot)).fold(8, i32::max);
        let heading = fitted("bot", columns);
        writeln!(f, "\nseat  {heading}    wins  mean score  ms a move  99th percentile  deaths")?;
        for (seat, SeatTally { bot, wins, points, deaths, timings }) in
            self.seats.iter().enumerate()
        {
            let bot = fitted(bot, columns);
            let score = *points as f64 / games;
            let mean = timings.mean_ms();
            let slow = timings.percentile_99_ms();
            let deaths =
                Vec::from_iter(deaths.iter().map(|(cause, count)| format!("{count} {cause}")));
            let deaths = if deaths.is_empty() { "none".into() } else { deaths.join(", ") };
            writeln!(
                f,
                "{seat:>4}  {bot}{wins:>8}{score:>12.1}{mean:>11.4}{slow:>17.4}  {deaths}"
            )?;
        }
        Ok(())
    }
}
