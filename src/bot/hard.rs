//! A rival that searches the next steps against the nearest snake's best replies, and scores each
//! position by territory, length and food.

use super::Bot;
use super::sight::{Sight, is_contested};
use crate::game::{Board, Direction, Order, Orders, Outcome, Seat, Thing};

/// The search for one move may look at this many cells, summed over all positions.
const WORK: usize = 120_000;
const DEEPEST: u32 = 6;
/// A fleeing bot gains nothing by being further away than this.
const SAFE_DISTANCE: i32 = 22;
/// A stealing bot values each point like this many steps toward the food.
const STEPS_A_POINT: i32 = 5;
/// A hunter aims this many cells ahead.
const LEAD: usize = 3;

// This and the next values are measured in cells of territory.
const WIN: i32 = 1_000_000;
const POINT: i32 = 30;
const STEP_TO_FOOD: i32 = 6;
const FOOD_HORIZON: u16 = 40;
/// These are measured in points, because keys and boxes lead to food.
const KEY: i32 = 10;
const GOOD_PUSH: i32 = 3;
const BAD_PUSH: i32 = -6;
/// The penalty for each cell by which a snake's territory falls short of its length.
const TRAPPED: i32 = 400;
/// The penalty for stepping where a third snake could win a head-on crash.
const THIRD_PARTY_RISK: i32 = 3_000;

/// What it wants besides winning, and what each step toward that is worth.
#[derive(Clone, Copy)]
pub enum Motive {
    /// To be far from the other head.
    Flee(i32),
    /// To be at the food that the other head is nearest to.
    Steal(i32),
    /// To be just ahead of the other head.
    Hunt(i32),
}

impl Motive {
    fn worth(self, board: &Board, seat: Seat, foe: Seat) -> i32 {
        let (field, other) = (board.field(), &board.snakes()[foe]);
        let steps_to = |cell| field.steps_apart(board.snakes()[seat].head(), cell);
        match self {
            Self::Flee(weight) => weight * steps_to(other.head()).min(SAFE_DISTANCE),
            Self::Steal(weight) => {
                let foods = board.things().iter().filter(|placed| placed.thing.is_food());
                let wanted = foods.min_by_key(|food| field.steps_apart(other.head(), food.cell));
                // Without a reward for points, it would sit beside the food and never eat it.
                let points = board.snakes()[seat].score.min(10_000) as i32 * STEPS_A_POINT;
                weight * (points - wanted.map_or(0, |food| steps_to(food.cell)))
            }
            Self::Hunt(weight) => {
                let ahead = field.ray(other.head(), other.heading).take(LEAD).last();
                -weight * steps_to(ahead.unwrap_or(other.head()))
            }
        }
    }
}

pub struct Hard {
    /// The most steps that it looks ahead.
    depth: u32,
    motive: Option<Motive>,
    sight: Sight,
}

impl Default for Hard {
    fn default() -> Self {
        Self { depth: DEEPEST, motive: None, sight: Sight::default() }
    }
}

impl Hard {
    pub fn with(depth: u32, motive: Motive) -> Self {
        Self { depth, motive: Some(motive), ..Self::default() }
    }
}

struct Search<'a> {
    sight: &'a mut Sight,
    seat: Seat,
    foe: Option<Seat>,
    motive: Option<Motive>,
    work_left: usize,
}

impl Bot for Hard {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        let foe = nearest_rival(board, seat);
        self.sight.look(board, seat);
        let Self { depth, motive, .. } = *self;
        let mut search =
            Search { sight: &mut self.sight, seat, foe, motive, work_left: usize::MAX };
        let mut ways = search.ways(board, seat);
        for depth in 1..=depth {
            let Some(best) = search.best_way(board, &ways, depth) else { break };
            // The best so far goes first, which prunes the next, deeper search the most.
            ways[..=best].rotate_right(1);
            search.work_left = search.work_left.min(WORK);
        }
        ways[0]
    }
}

impl Search<'_> {
    /// The index of the best of `ways`, or `None` if the work limit was reached.
    fn best_way(&mut self, board: &Board, ways: &[Direction], depth: u32) -> Option<usize> {
        let mut best = (-2 * WIN, 0);
        for (place, &way) in ways.iter().enumerate().filter(|_| ways.len() > 1) {
            let target = board.landing(board.snakes()[self.seat].head(), way);
            let crowded = board.living().count() > 2;
            let risky = crowded && target.is_some_and(|cell| is_contested(board, self.seat, cell));
            let risk = if risky { THIRD_PARTY_RISK } else { 0 };
            let value = self.after_answer(board, way, depth, best.0 + risk, 2 * WIN)? - risk;
            if value > best.0 {
                best = (value, place);
            }
        }
        Some(best.1)
    }

    /// The value of going `way` against the foe's best reply, with alpha-beta pruning between
    /// `floor` and `ceiling`.
    fn after_answer(
        &mut self,
        board: &Board,
        way: Direction,
        depth: u32,
        floor: i32,
        ceiling: i32,
    ) -> Option<i32> {
        let mut orders = Orders::default();
        for (other, _) in board.living() {
            orders[other] =
                Order::Turn(if other == self.seat { way } else { self.ways(board, other)[0] });
        }
        let foe = self.foe.filter(|&foe| board.snakes()[foe].is_alive());
        let answers = foe.map_or(vec![way], |foe| self.ways(board, foe));
        let (mut worst, progress) = (ceiling, self.progress(board, way));
        for answer in answers {
            orders[foe.unwrap_or(self.seat)] = Order::Turn(answer);
            let mut next = board.clone();
            next.advance(&orders);
            // Points count again at each step, so that eating now beats eating later.
            let held = next.snakes()[self.seat].score.min(1 << 20) as i32
                - board.snakes()[self.seat].score.min(1 << 20) as i32;
            let haste = (held + progress) * depth as i32 + progress * POINT;
            worst = worst.min(haste + self.worth(&next, depth - 1, floor - haste, worst - haste)?);
            if worst <= floor {
                break;
            }
        }
        Some(worst)
    }

    /// The points that going `way` earns by taking a key or pushing a box.
    fn progress(&self, board: &Board, way: Direction) -> i32 {
        let snake = &board.snakes()[self.seat];
        let target = board.field().exit(snake.head(), way).filter(|_| snake.resting_steps() == 0);
        match target.and_then(|cell| board.placed_at(cell)).map(|it| (it.thing, it.cell)) {
            Some((Thing::Key, _)) => KEY,
            Some((Thing::Box, cell)) if self.sight.is_good_push(board, cell, way) => GOOD_PUSH,
            // Rotten food costs segments too, even when there are no points to lose.
            Some((Thing::Box | Thing::Rotten, _)) => BAD_PUSH,
            _ => 0,
        }
    }

    fn worth(&mut self, board: &Board, depth: u32, floor: i32, ceiling: i32) -> Option<i32> {
        self.work_left = self.work_left.checked_sub(board.field().size().area())?;
        // A later death and an earlier win are better.
        let soon = depth as i32 * 1_000;
        match board.outcome() {
            Some(Outcome::Won(winner)) if winner == self.seat => return Some(WIN + soon),
            Some(Outcome::Draw) => return Some(-WIN / 2 - soon),
            Some(_) => return Some(-WIN - soon),
            None if !board.snakes()[self.seat].is_alive() => return Some(-WIN - soon),
            None if depth == 0 => return Some(self.judge(board)),
            None => {}
        }
        let mut best = floor;
        for way in self.ways(board, self.seat) {
            best = best.max(self.after_answer(board, way, depth, best, ceiling)?);
            if best >= ceiling {
                break;
            }
        }
        Some(best)
    }

    fn judge(&mut self, board: &Board) -> i32 {
        self.sight.look_ahead(board, self.seat);
        let territories = self.sight.territories(board);
        let standing = |seat: Seat| {
            let (snake, reach) = (&board.snakes()[seat], territories[seat]);
            let shortfall = (snake.length() + 2).saturating_sub(reach.cells).min(100) as i32;
            let to_food = reach.meal.unwrap_or(FOOD_HORIZON).min(FOOD_HORIZON);
            reach.cells as i32 + snake.score.min(10_000) as i32 * POINT
                - i32::from(to_food) * STEP_TO_FOOD
                - if board.rules().is_peaceful() { 0 } else { shortfall * TRAPPED }
        };
        let motive =
            self.motive.zip(self.foe).map(|(motive, foe)| motive.worth(board, self.seat, foe));
        standing(self.seat) - self.foe.map_or(0, standing) / 2 + motive.unwrap_or(0)
    }

    /// The moves that do not crash at once. If there are none, straight on.
    fn ways(&self, board: &Board, seat: Seat) -> Vec<Direction> {
        let snake = &board.snakes()[seat];
        let passable = |cell| {
            board.occupant(cell).is_none_or(|owner| {
                board.snakes()[owner].body.tail() == cell
                    || (owner == seat && board.crosses_itself(seat))
            })
        };
        let side = snake.heading.clockwise();
        let mut ways = vec![snake.heading, side, side.opposite()];
        let may_turn_back = snake.stop.is_some() || snake.body.has_jumped();
        ways.extend(may_turn_back.then_some(snake.heading.opposite()));
        ways.retain(|&way| {
            board.allows(seat, way) && board.landing(snake.head(), way).is_some_and(passable)
        });
        if snake.resting_steps() > 0 {
            ways.truncate(1);
        }
        if ways.is_empty() { vec![snake.heading] } else { ways }
    }
}

fn nearest_rival(board: &Board, seat: Seat) -> Option<Seat> {
    let distances = board.field().distances(&[board.snakes()[seat].head()]);
    let rivals = board.living().filter(|&(other, _)| other != seat);
    rivals
        .min_by_key(|(_, snake)| distances[snake.head().index()].unwrap_or(u16::MAX))
        .map(|(other, _)| other)
}
