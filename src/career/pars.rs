//! What the bots achieve on a seed, as a measure for the player.

use crate::bot::{BotKind, Lineup, Rival, Skill};
use crate::game::{Board, Game, Orders, Rules, Seat};

/// The pars for two stars and for three, in percent of the autopilot's steps.
const PAR_PERCENTS: [u64; 2] = [135, 110];
/// The autopilot's steps times the field's cells may reach this, so that no maze keeps the player
/// waiting.
const MAZE_WORK: usize = 8_000_000;
/// The rivals whose scores are bronze, silver and gold, and the steps that each is given. Without
/// that limit one lucky run would put a target out of reach.
const TARGET_RIVALS: [(Rival, u32); 3] =
    [(Rival::Dozy, 200), (Rival::Noodle, 400), (Rival::Gobble, 800)];
const RUNS: u64 = 4;
/// Each target is at least this far above the one before.
const LEAST_GAP: u32 = 50;

/// The most steps in which a maze earns two stars, and three. `None` if the autopilot does not get
/// halfway to the goal.
pub fn maze_pars(rules: &Rules, seed: u64) -> Option<[u32; 2]> {
    // With twists the autopilot falls back on a search, which would take seconds.
    let bot = match rules.has_twists_or_portals() {
        true => BotKind::Skill(Skill::Normal),
        false => BotKind::Perfect,
    };
    let board = play_alone(rules, seed, bot, 0, (MAZE_WORK / rules.size.area()) as u32)?;
    let goal = u64::from(rules.goal?);
    let snake = &board.snakes()[0];
    let eaten = u64::from(snake.foods_eaten);
    if eaten * 2 < goal.max(1) {
        return None;
    }
    let steps = u64::from(snake.fed_at_step) * goal / eaten.min(goal);
    Some(PAR_PERCENTS.map(|percent| (steps * percent).div_ceil(100) as u32))
}

/// The scores for bronze, silver and gold. Each is the best of a rival's runs, whose luck
/// differs while the food is the same.
pub fn daily_targets(rules: &Rules, seed: u64) -> [u32; 3] {
    let mut below = 0;
    TARGET_RIVALS.map(|(rival, steps)| {
        let run = |luck| play_alone(rules, seed, BotKind::Rival(rival), luck, steps);
        let best = (0..RUNS).filter_map(run).map(|end| end.scores()[0]).max();
        below = best.unwrap_or(0).max(below + LEAST_GAP);
        below
    })
}

/// `luck` seeds the bot's own random draws.
fn play_alone(rules: &Rules, seed: u64, bot: BotKind, luck: u64, most_steps: u32) -> Option<Board> {
    let mut game = Game::new(rules, seed).ok()?;
    let mut orders = Orders::default();
    let mut runners = Lineup { kinds: vec![bot], programs: None }.start(luck, Seat::FIRST);
    while game.board().outcome().is_none() && game.board().steps() < most_steps {
        orders[0] = runners[0].order(game.board(), Seat::FIRST);
        game.step(&orders);
    }
    Some(game.board().clone())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::game::{Maze, Outcome, Seat, Setup, builtin_mazes};

    #[test]
    fn every_built_in_maze_has_pars_that_the_autopilot_meets() {
        for (maze, seed) in
            builtin_mazes().iter().flat_map(|maze| (0..20).map(move |it| (maze, it)))
        {
            let rules = Setup::of_maze(Arc::clone(maze)).unwrap().rules;
            let [two, three] = maze_pars(&rules, seed).unwrap();
            let end = play_alone(&rules, seed, BotKind::Perfect, 0, u32::MAX).unwrap();
            assert_eq!(end.outcome(), Some(Outcome::Won(Seat::FIRST)), "{} {seed}", maze.name);
            assert!(end.steps() < three && three < two && two <= end.steps() * 2);
        }
    }

    #[test]
    fn a_maze_whose_goal_is_out_of_reach_has_no_pars() {
        let maze = Maze { goal: Some(60_000), ..Maze::clone(&builtin_mazes()[0]) };
        assert_eq!(maze_pars(&Setup::of_maze(maze.into()).unwrap().rules, 0), None);
    }

    /// Players compare their results, so a bot that changes must not move these unnoticed.
    #[test]
    fn a_days_targets_are_pinned_and_always_rise() {
        let targets = |day| {
            let daily = Setup::daily(jiff::civil::date(2027, 1, day));
            daily_targets(&daily.rules, daily.chosen_seed.unwrap())
        };
        let all = Vec::from_iter((1..=31).map(targets));
        assert_eq!(all[..2], [[90, 170, 420], [90, 230, 580]]);
        assert!(
            all.iter()
                .all(|&[bronze, silver, gold]| 0 < bronze && bronze < silver && silver < gold)
        );
    }
}
