//! `snake sim`

mod progress;
mod tally;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use progress::Progress;
use tally::{Report, Tally};

use super::bot_flags::BotFlags;
use super::rule_flags::RuleFlags;
use super::values::{mode_for_bots, within};
use super::{Usage, json, warn};
use crate::bot::{Lineup, state_line};
use crate::game::{Board, Game, Mode, Name, Orders, Outcome, Recording, Seat, Setup};
use crate::histogram::Histogram;
use crate::store::{self, RealSystem, Store, System};
use crate::term;

/// A solo bot times out after this many steps without food, for each cell of the field.
const HUNGRY_STEPS_A_CELL: usize = 10;

/// Set by a signal or an error, so that games end in good order and no outside bot is left.
static ABANDONED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Sim {
    /// Which rules to start from; maze is played to its goal
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = mode_for_bots())]
    mode: Mode,
    /// How many games; game i uses the seed plus i, from 0 if no seed is given
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = within::<u32>(1..=100_000_000))]
    games: u32,
    /// Print a line of JSON for each game; the summary goes to standard error
    #[arg(long)]
    json: bool,
    /// Print a line of JSON for each step as well
    #[arg(long)]
    trace: bool,
    /// Write each game's recording there, as seed-N.replay, or seed-N-2.replay if another game has that name
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    bots: BotFlags,
}

impl Sim {
    pub fn run(&self, store: &Store) -> Result<()> {
        if self.mode == Mode::Daily && self.games > 1 {
            bail!(Usage("daily is one game; leave --games out".into()));
        }
        let (setup, lineup) = self.bots.alone(self.mode, &self.rules, store)?;
        if self.bots.named.is_empty() {
            bail!(Usage("sim needs at least one --bot, such as `--bot perfect`".into()));
        }
        if let Some(directory) = &self.save {
            store::check_writable(directory)?;
        }
        let seed = |game: u32| setup.chosen_seed.unwrap_or(0).wrapping_add(game.into());
        // Rules that suit seed 0 suit every seed.
        if Board::new(&setup.rules, 0).is_err() {
            for seed in (0..self.games).map(seed) {
                let refusal = |error| Usage(format!("seed {seed}: {error}"));
                Board::new(&setup.rules, seed).map_err(refusal)?;
            }
        }
        term::on_stop_request(|| ABANDONED.store(true, Relaxed))?;

        let mut out = BufWriter::new(io::stdout().lock());
        let mut tally = Tally::new(&lineup);
        let json = self.json || self.trace;
        let mut progress = Progress::new(self.games, json);
        let mut take = |report: Report, out: &mut dyn Write| -> Result<()> {
            report.warnings.iter().for_each(|warning| warn(warning));
            if json {
                json::print(out, &serde_json::to_string(&report)?)?;
                out.flush()?;
            }
            tally.add(&report);
            progress.count();
            Ok(())
        };
        if self.trace {
            // Printing is then all the work, and a game's lines are too many to hold back.
            for game in 0..self.games {
                let report = self.play(&setup, &lineup, seed(game), Some(&mut out))?;
                take(report, &mut out)?;
            }
        } else {
            let play = |game| self.play(&setup, &lineup, seed(game), None);
            on_all_cores(self.games, play, |report| take(report, &mut out))?;
        }
        drop(progress);
        if json { write!(io::stderr(), "{tally}") } else { write!(out, "{tally}") }?;
        Ok(out.flush()?)
    }

    fn play(
        &self,
        setup: &Setup,
        lineup: &Lineup,
        seed: u64,
        mut trace: Option<&mut dyn Write>,
    ) -> Result<Report> {
        let rules = &setup.rules;
        let bots = Vec::from_iter(lineup.kinds.iter().map(|kind| Name::from(kind.to_string())));
        let mut recording = self.save.as_ref().map(|_| {
            let setup = Setup { chosen_seed: Some(seed), ..setup.clone() };
            let recording =
                Recording::new(RealSystem::UTC.new_game_id(), setup, seed, bots.clone());
            Recording { by_bots: true, ..recording }
        });
        let mut game = Game::new(rules, seed).with_context(|| format!("seed {seed}"))?;
        let mut runners = lineup.start(seed, Seat::FIRST);
        let mut timings = vec![Histogram::default(); runners.len()];
        let mut hungry_steps = 0;
        loop {
            let board = game.board();
            if let Some(out) = &mut trace {
                writeln!(out, "{}", state_line(board, None))?;
            }
            let starved =
                rules.is_solo() && hungry_steps >= HUNGRY_STEPS_A_CELL * rules.size.area();
            if board.outcome().is_some() || starved || board.steps() == Recording::MAX_STEPS {
                break;
            }
            ensure!(!ABANDONED.load(Relaxed), "interrupted");
            let mut orders = Orders::default();
            for (seat, _) in board.living() {
                let asked = Instant::now();
                orders[seat] = runners[seat].order(board, seat);
                timings[seat].add(asked.elapsed());
            }
            let events = game.step(&orders);
            if let Some(recording) = &mut recording {
                recording.add_step(&events, game.board());
            }
            let ate = events.meal(Seat::FIRST).is_some_and(|meal| meal.thing.is_food());
            hungry_steps = if ate { 0 } else { hungry_steps + 1 };
        }
        let mut warnings = Vec::new();
        let mut replay = None;
        if let Some((directory, recording)) = self.save.as_ref().zip(recording) {
            let wanted = directory.join(format!("seed-{seed}.replay"));
            let path = store::write_recording(&wanted, &recording)?;
            if path != wanted {
                let wanted = wanted.display();
                let path = path.display();
                warnings.push(format!("{wanted} is another game; this one is in {path}"));
            }
            replay = Some(path.to_string_lossy().into_owned());
        }
        let (outcome, winner) = match game.board().outcome() {
            Some(Outcome::Won(seat)) => ("won", Some(seat)),
            Some(Outcome::Died) => ("died", None),
            Some(Outcome::Draw) => ("draw", None),
            None => ("timeout", None),
        };
        let forfeits = runners.iter().enumerate().filter_map(|(seat, runner)| {
            Some(format!(
                "seed {seed}: {} in seat {seat} forfeits: {}",
                bots[seat],
                runner.forfeit()?
            ))
        });
        let steps = game.board().steps();
        let scores = game.board().scores();
        let causes =
            game.board().snakes().iter().map(|snake| Some(snake.crash?.cause.word())).collect();
        warnings.extend(forfeits);
        Ok(Report { seed, outcome, steps, winner, scores, bots, causes, replay, warnings, timings })
    }
}

/// Hands the reports to `take` in the order of their games.
fn on_all_cores(
    games: u32,
    play: impl Fn(u32) -> Result<Report> + Sync,
    mut take: impl FnMut(Report) -> Result<()>,
) -> Result<()> {
    let next_game = &AtomicU32::new(0);
    let play = &play;
    thread::scope(|scope| {
        let (finished, reports) = mpsc::sync_channel(256);
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let finished = finished.clone();
            scope.spawn(move || {
                let mut numbers = std::iter::repeat_with(|| next_game.fetch_add(1, Relaxed))
                    .take_while(|&game| game < games);
                numbers.try_for_each(|game| finished.send((game, play(game))).ok())
            });
        }
        drop(finished);
        let mut early = BTreeMap::new();
        let mut due = 0;
        for (game, report) in reports {
            early.insert(game, report);
            while let Some(report) = early.remove(&due) {
                report.and_then(&mut take).inspect_err(|_| ABANDONED.store(true, Relaxed))?;
                due += 1;
            }
        }
        Ok(())
    })
}
