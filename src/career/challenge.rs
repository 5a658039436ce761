//! What a solo game is measured against: a maze's pars, a day's targets, or the best sprint so far.

use std::sync::Arc;

use super::journey::Stage;
use super::pars::{daily_targets, maze_pars};
use crate::game::{Board, Mode, Outcome, Playback, Recording, Rules, Seat, Setup};
use crate::store::{Fact, Metal, Store};

/// A longer recording is not played through for its splits.
const LONGEST_SPLIT_RUN: u32 = 100_000;

#[derive(Clone)]
pub enum Challenge {
    None,
    Maze(Pars),
    /// The scores for bronze, silver and gold.
    Daily([u32; 3]),
    /// The best run's milliseconds at each food, if there is such a run.
    Sprint(Vec<u64>),
}

#[derive(Clone, Copy)]
pub enum Pars {
    /// The most steps that earn two stars, and three.
    Steps([u32; 2]),
    /// There are no pars, because more than the speed and the seed differs from the maze's own
    /// rules.
    OtherRules,
    BeyondBots,
}

impl Pars {
    /// The stars for a clear in this many steps.
    pub fn stars(self, steps: u32) -> u8 {
        let Self::Steps(pars) = self else { return 1 };
        1 + pars.iter().filter(|&&par| steps <= par).count() as u8
    }
}

impl Challenge {
    /// The bots play the game first, which for a daily game takes as long as a few frames.
    pub fn of(game: &Recording, store: &Store) -> Self {
        let Recording { setup, seed, .. } = game;
        match setup.mode {
            _ if game.by_bots || !setup.rules.is_solo() => Self::None,
            Mode::Maze if !has_own_rules(setup) => Self::Maze(Pars::OtherRules),
            Mode::Maze => {
                let of_stage = Stage::of(setup).and_then(Stage::pars);
                let pars = of_stage.or_else(|| maze_pars(&setup.rules, *seed));
                Self::Maze(pars.map_or(Pars::BeyondBots, Pars::Steps))
            }
            Mode::Daily => Self::Daily(daily_targets(&setup.rules, *seed)),
            Mode::Sprint => Self::Sprint(best_splits(setup, store).unwrap_or_default()),
            _ => Self::None,
        }
    }

    /// Writes what the game has earned into its fact.
    pub fn grade(&self, board: &Board, fact: &mut Fact) {
        match self {
            Self::Maze(Pars::OtherRules) | Self::Sprint(_) | Self::None => {}
            Self::Maze(pars) => {
                fact.stars = fact.cleared.is_some().then(|| pars.stars(board.steps()))
            }
            Self::Daily(targets) => fact.metal = Metal::of(fact.row.score, *targets),
        }
    }

    /// How many milliseconds a sprint is behind the best run, or ahead if negative. It is the gap
    /// at the last food, until the next food is overdue by more.
    pub fn split(&self, board: &Board) -> Option<i64> {
        let Self::Sprint(best) = self else { return None };
        let hungry_steps = u64::from(board.steps() - board.snakes()[0].fed_at_step);
        let fed_at_ms = board.played_ms().saturating_sub(hungry_steps * u64::from(board.step_ms()));
        let behind = |now: u64, food: usize| Some(now as i64 - *best.get(food)? as i64);
        let eaten = board.foods_eaten() as usize;
        let last = eaten.checked_sub(1).and_then(|food| behind(fed_at_ms, food));
        let overdue = behind(board.played_ms(), eaten).filter(|&late| late > last.unwrap_or(0));
        overdue.or(last)
    }
}

fn has_own_rules(setup: &Setup) -> bool {
    let own = setup.rules.maze.as_ref().and_then(|maze| Setup::of_maze(Arc::clone(maze)).ok());
    own.is_some_and(|own| setup.rules.play_like(&Rules { pace: setup.rules.pace, ..own.rules }))
}

/// The best run's time at each food. If its recording is gone, an even pace is assumed.
fn best_splits(setup: &Setup, store: &Store) -> Option<Vec<u64>> {
    let (book, _) = store.scores(&[setup.table()]).ok()?;
    let best = book.rows().find(|row| store.owns(row))?;
    let goal = u64::from(setup.rules.goal?);
    let even = || (1..=goal).map(|food| best.played_ms.min(1 << 40) * food / goal).collect();
    Some(store.replay(&best.id).and_then(splits).unwrap_or_else(even))
}

fn splits(run: Recording) -> Option<Vec<u64>> {
    if run.claim.steps > LONGEST_SPLIT_RUN {
        return None;
    }
    let mut playback = Playback::new(run).ok()?;
    let mut times = Vec::new();
    while playback.step().is_some() {
        let board = playback.board();
        times.resize(times.len().max(board.foods_eaten() as usize), board.played_ms());
    }
    (playback.board().outcome() == Some(Outcome::Won(Seat::FIRST))).then_some(times)
}
