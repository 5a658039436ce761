//! `snake stats`

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

use super::scores::tidy;
use super::{json, warn};
use crate::bot::Rival;
use crate::career::figures::{heat_digit, long_clock, stopwatch};
use crate::career::journey::Progress;
use crate::career::medals::{self, MEDALS};
use crate::career::rivals::tally_against;
use crate::game::{Mode, Size, printable};
use crate::store::{RealSystem, Stats, Store, System, WinsAndLosses};

/// A bar of a chart is one of these.
const BARS: &[u8] = b"_.:-=+*#";

/// The JSON form, which is a promise apart from the file's.
#[derive(Serialize)]
struct Report<'a> {
    games: u64,
    foods: u64,
    played_ms: u64,
    longest: u32,
    medals: Vec<&'static str>,
    stars: u32,
    mazes_cleared: usize,
    streak: u32,
    longest_streak: u32,
    modes: BTreeMap<&'static str, ModeReport>,
    sprints: BTreeMap<u16, u64>,
    matches: WinsAndLosses,
    rivals: BTreeMap<&'static str, WinsAndLosses>,
    deaths: BTreeMap<&'a str, u64>,
    death_map: Vec<Vec<u64>>,
}

#[derive(Serialize)]
struct ModeReport {
    games: u64,
    best: u32,
    recent: Vec<u32>,
}

pub fn print(store: &Store, json: bool) -> Result<()> {
    if store.needs_tidying() || store.lacks_stats() {
        tidy(store);
    }
    let (stats, errors) = store.stats();
    errors.iter().for_each(|error| warn(&format!("{error:#}")));
    let report = report(&stats);
    let mut out = BufWriter::new(io::stdout().lock());
    if json {
        json::print(&mut out, &serde_json::to_string(&report)?)?;
    } else {
        print_totals(&mut out, &report)?;
        print_modes(&mut out, &stats)?;
        print_deaths(&mut out, &stats)?;
        print_medals(&mut out, &stats)?;
    }
    Ok(out.flush()?)
}

fn report(stats: &Stats) -> Report<'_> {
    let modes = stats.modes().map(|(mode, played)| {
        (mode.word(), ModeReport { games: played.games, best: played.best, recent: played.chart() })
    });
    let sprint = |goal| Some((goal, stats.best_sprint(goal)?));
    let journey = Progress::of(stats);
    Report {
        games: stats.games,
        foods: stats.foods,
        played_ms: stats.played_ms,
        longest: stats.longest,
        medals: medals::earned(stats).map(|medal| medal.word).collect(),
        stars: journey.stars(),
        mazes_cleared: journey.mazes_cleared(),
        streak: stats.streak(RealSystem::local().today()),
        longest_streak: stats.longest_streak(),
        modes: modes.collect(),
        sprints: Mode::SPRINT_GOALS.into_iter().filter_map(sprint).collect(),
        matches: stats.all_matches(),
        rivals: Rival::ALL.map(|rival| (rival.word(), tally_against(stats, rival))).into(),
        deaths: stats.deaths().into_iter().collect(),
        death_map: stats.death_map((Size::STANDARD.width(), Size::STANDARD.height())),
    }
}

fn print_totals(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Report { stars, mazes_cleared, streak, longest_streak, matches, .. } = report;
    let beaten = report.rivals.values().filter(|tally| tally.wins > 0).count();
    let WinsAndLosses { wins, losses } = matches;
    let lines = [
        ("Games", report.games.to_string()),
        ("Time played", long_clock(report.played_ms)),
        ("Foods", report.foods.to_string()),
        ("Longest snake", report.longest.to_string()),
        ("Mazes", format!("{mazes_cleared} cleared, {stars} of {} stars", Progress::all_stars())),
        ("Daily streak", format!("{streak}, and at best {longest_streak}")),
        ("Rivals", format!("{beaten} of {} beaten", Rival::ALL.len())),
        ("Matches", format!("won {wins}, lost {losses}")),
    ];
    lines.iter().try_for_each(|(label, value)| writeln!(out, "{label:15}{value}"))?;
    let sprint = |(goal, &ms)| writeln!(out, "Sprint {goal:<8}{}", stopwatch(ms));
    report.sprints.iter().try_for_each(sprint)
}

fn print_modes(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    if stats.modes().next().is_some() {
        writeln!(out, "\nMode          Games    Best  Recent scores (for a sprint, times)")?;
    }
    for (mode, played) in stats.modes() {
        let chart = played.chart();
        let top = u64::from(chart.iter().copied().fold(1, u32::max));
        let bar =
            |&value| BARS[(u64::from(value) * (BARS.len() as u64 - 1) / top) as usize] as char;
        let mode = mode.word();
        let bars = String::from_iter(chart.iter().map(bar));
        writeln!(out, "{mode:10}{:>9}{:>8}  {bars}", played.games, played.best)?;
    }
    Ok(())
}

fn print_deaths(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let causes = stats.deaths();
    let size = Size::STANDARD;
    if causes.is_empty() {
        return Ok(());
    }
    let causes = causes.iter().map(|(cause, count)| format!("{count} {}", printable(cause)));
    writeln!(out, "\nDeaths: {}", Vec::from_iter(causes).join(", "))?;
    let map = stats.death_map((size.width(), size.height() / 2));
    let edge = "-".repeat(size.width() as usize);
    let most = map.iter().flatten().copied().max().unwrap_or(0);
    writeln!(out, "+{edge}+")?;
    for row in &map {
        writeln!(out, "|{}|", String::from_iter(row.iter().map(|&count| heat_digit(count, most))))?;
    }
    writeln!(out, "+{edge}+")
}

fn print_medals(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    writeln!(out, "\nMedals: {} of {}", medals::earned(stats).count(), MEDALS.len())?;
    for medal in MEDALS {
        let [name, about] = [medal.name, medal.about].map(|text| text.english);
        let state = match medal.is_earned(stats) {
            true => "earned".into(),
            false => format!("{}/{}", medal.reached(stats), medal.needed),
        };
        writeln!(out, "{state:>7}  {name:15}{about}")?;
    }
    Ok(())
}
