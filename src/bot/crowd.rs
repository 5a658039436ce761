//! The bots of an arena. Dozens move on each step, so each looks only at the cells near it.

use super::Rival;
use crate::game::{Board, BySeat, Cell, Dice, Direction, Order, Seat, Stream};

/// A bot treats a way as open once it has counted this many free cells behind it.
const ROOM_COUNTED: usize = 70;
/// A bot looks for a nearer food after this many steps.
const STEPS_A_GOAL: u32 = 12;
/// A bot hunts or flees only from a head that is at most this many steps away.
const NEAR: i32 = 9;
/// A snake shorter than this is not hunted, and does not spend length on a dash.
const GROWN: usize = 14;
/// A hunter aims this many cells ahead of its prey.
const LEAD: usize = 3;

#[derive(Clone, Copy)]
pub struct Personality {
    /// The chance, in percent, that it misses a snake that has just cut across its way.
    pub slow: u32,
    /// The chance, in percent, that it goes straight on where a turn would be better.
    pub lazy: u32,
    pub habit: Habit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    Graze,
    /// Dashes for a far food.
    Rush,
    Flee,
    Hunt,
}

/// Steers any seat of one arena.
pub struct Crowd {
    dice: Dice,
    foods: BySeat<Option<Cell>>,
    /// Only the cells in `queue` are ever true.
    is_counted: Vec<bool>,
    queue: Vec<Cell>,
}

impl Crowd {
    pub fn new(seed: u64) -> Self {
        let (foods, is_counted, queue) = Default::default();
        Self { dice: Dice::new(seed, Stream::Bot, 0), foods, is_counted, queue }
    }

    pub fn order(&mut self, board: &Board, seat: Seat) -> Order {
        let snake = &board.snakes()[seat];
        let field = board.field();
        let Personality { slow, lazy, habit } = Rival::of_arena_seat(seat).in_crowd();
        if is_cut_off(board, seat) && self.dice.chance(slow) {
            return Order::Ahead;
        }
        let ambush = match habit {
            Habit::Hunt => nearest_head(board, seat).and_then(|prey| ambush(board, seat, prey)),
            _ => None,
        };
        let threat = match habit {
            Habit::Flee => nearest_head(board, seat).map(|other| board.snakes()[other].head()),
            _ => None,
        };
        let goal = ambush.or_else(|| self.food(board, seat));
        let is_lazy = self.dice.chance(lazy);
        let room_needed = (snake.length() + 2).min(ROOM_COUNTED);
        let badness = |&(_, cell): &(Direction, Cell)| {
            let lack_of_room = room_needed - self.room(board, cell, room_needed);
            let distance = match (threat, goal) {
                _ if is_lazy => 0,
                (Some(head), _) => -field.steps_apart(cell, head).min(NEAR / 2),
                (_, goal) => goal.map_or(0, |goal| field.steps_apart(cell, goal)),
            };
            (lack_of_room, is_contested(board, seat, cell), distance)
        };
        let Some((way, _)) = open_ways(board, seat).min_by_key(badness) else {
            return Order::Ahead;
        };
        let run = field.ray(snake.head(), way).take(10);
        let run = Vec::from_iter(run.take_while(|&cell| board.occupant(cell).is_none()));
        let wants_speed = match habit {
            Habit::Hunt => ambush.is_some(),
            Habit::Rush => run.iter().filter(|&&cell| board.thing_at(cell).is_some()).count() >= 3,
            Habit::Graze | Habit::Flee => false,
        };
        let may_dash = way == snake.heading && run.len() == 10 && snake.length() >= GROWN;
        if wants_speed && may_dash && self.dice.chance(25) { Order::Dash } else { Order::Turn(way) }
    }

    /// The nearest food. The choice is renewed only every few steps, to save time.
    fn food(&mut self, board: &Board, seat: Seat) -> Option<Cell> {
        let is_stale = (board.steps() + u32::from(seat.0)).is_multiple_of(STEPS_A_GOAL);
        if is_stale || self.foods[seat].is_none_or(|cell| board.thing_at(cell).is_none()) {
            let head = board.snakes()[seat].head();
            self.foods[seat] = board.foods().min_by_key(|&it| board.field().steps_apart(head, it));
        }
        self.foods[seat]
    }

    /// Counts the free cells that can be reached from `start`, and stops at `enough`.
    fn room(&mut self, board: &Board, start: Cell, enough: usize) -> usize {
        self.is_counted.resize(board.field().size().area(), false);
        self.queue.drain(..).for_each(|cell| self.is_counted[cell.index()] = false);
        self.queue.push(start);
        self.is_counted[start.index()] = true;
        let mut next = 0;
        while next < self.queue.len() && self.queue.len() < enough {
            for cell in board.field().neighbours(self.queue[next]) {
                if !self.is_counted[cell.index()] && board.occupant(cell).is_none() {
                    self.is_counted[cell.index()] = true;
                    self.queue.push(cell);
                }
            }
            next += 1;
        }
        self.queue.len().min(enough)
    }
}

/// A move for when there is no time to think: straight on, or else the first open way.
pub fn first_open_way(board: &Board, seat: Seat) -> Option<Direction> {
    open_ways(board, seat).next().map(|(way, _)| way)
}

/// The directions that do not crash, straight on first, each with the cell where the step ends.
fn open_ways(board: &Board, seat: Seat) -> impl Iterator<Item = (Direction, Cell)> {
    let snake = &board.snakes()[seat];
    let step = |from, way| board.landing(from, way).filter(|&cell| board.occupant(cell).is_none());
    snake.heading.straight_first().into_iter().filter_map(move |way| {
        if !board.allows(seat, way) {
            return None;
        }
        let cell = step(snake.head(), way)?;
        Some((way, if snake.dash_steps > 0 { step(cell, way)? } else { cell }))
    })
}

/// Whether the cell ahead is one that another snake has only just entered.
fn is_cut_off(board: &Board, seat: Seat) -> bool {
    let snake = &board.snakes()[seat];
    board.field().exit(snake.head(), snake.heading).is_some_and(|ahead| {
        let other = board.occupant(ahead).filter(|&other| other != seat);
        other.is_some_and(|it| board.snakes()[it].body.cells().take(2).any(|cell| cell == ahead))
    })
}

/// Whether a head that would not lose a crash lies beside this cell.
fn is_contested(board: &Board, seat: Seat, cell: Cell) -> bool {
    board.field().neighbours(cell).any(|side| {
        let other = board.occupant(side).filter(|&it| it != seat).map(|it| &board.snakes()[it]);
        other.is_some_and(|it| it.head() == side && it.length() >= board.snakes()[seat].length())
    })
}

fn nearest_head(board: &Board, seat: Seat) -> Option<Seat> {
    let head = board.snakes()[seat].head();
    let others = board.living().filter(|&(other, _)| other != seat);
    let distances = others.map(|(other, it)| (board.field().steps_apart(head, it.head()), other));
    distances.min().filter(|&(distance, _)| distance <= NEAR).map(|(_, other)| other)
}

/// A cell in the prey's path, if the hunter can get there about as soon as the prey.
fn ambush(board: &Board, seat: Seat, prey: Seat) -> Option<Cell> {
    let hunter = &board.snakes()[seat];
    let prey = &board.snakes()[prey];
    let cell = board.field().ray(prey.head(), prey.heading).nth(LEAD - 1)?;
    let is_in_reach = board.field().steps_apart(hunter.head(), cell) <= 2 * LEAD as i32;
    (is_in_reach && prey.length().min(hunter.length()) >= GROWN).then_some(cell)
}
