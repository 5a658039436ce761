//! What the model expects of the next steps: the way to a food, and a safe way on from there.

use super::Model;
use super::belief::{Belief, KnownWalls, is_near_rival};
use super::route::{self, Move};
use crate::game::{Board, Cell, Direction, Placed, Seat, Thing, Twist};

/// A plan reaches this many milliseconds past its first food, or past its start if it has none.
const FORESIGHT: u32 = 2_000;
/// It aims at a flying food again after this many steps.
const CHASE_STEPS: usize = 4;
const LONGEST: usize = 150;
/// A rival this near makes it look again on every step.
const ALERT_STEPS: i32 = 12;

#[derive(Default)]
pub struct Plan {
    first_step: u32,
    /// What it expects on each step from that one on.
    glimpses: Vec<Glimpse>,
}

struct Glimpse {
    head: Cell,
    things: Vec<Placed>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub step: u32,
    pub way: Direction,
    /// When it means to press the key.
    pub aim: f32,
}

impl Plan {
    pub fn starting_at(board: &Board) -> Self {
        Self { first_step: board.steps(), glimpses: vec![Glimpse::of(board)] }
    }

    /// Plays a step in its mind. Returns whether the snake gets through it.
    pub fn foresee(&mut self, board: &mut Board, turn: Option<Direction>) -> bool {
        let snake = &board.snakes()[Seat::FIRST];
        let moves = snake.moves;
        let rests = snake.resting_steps() > 0;
        board.predict_step(Seat::FIRST, turn.into());
        self.glimpses.push(Glimpse::of(board));
        rests || board.snakes()[Seat::FIRST].moves != moves
    }

    /// Plans on from `board`, with fingers that are `ready` from that time on.
    pub fn extend(
        &mut self,
        mut board: Board,
        mut ready: f32,
        mut seeks_food: bool,
        walls: &KnownWalls,
        model: Model,
    ) -> Vec<Turn> {
        let mut turns = Vec::new();
        let foods = board.snakes()[Seat::FIRST].foods_eaten;
        let mut steps_after_meal = 0;
        while steps_after_meal * board.step_ms() < FORESIGHT && self.glimpses.len() < LONGEST {
            if board.snakes()[Seat::FIRST].resting_steps() > 0 {
                self.foresee(&mut board, None);
                continue;
            }
            let belief = Belief::new(&board, walls);
            let leg = if seeks_food { route::to_prize(&belief, ready, model) } else { None };
            seeks_food = leg.is_some();
            let mut moves =
                leg.unwrap_or_else(|| vec![route::away_from_harm(&belief, ready, model)]);
            if board.rules().twists.has(Twist::Wings) {
                moves.truncate(CHASE_STEPS);
            }
            for Move { way, aim } in moves {
                if let Some(aim) = aim {
                    turns.push(Turn { step: board.steps(), way, aim });
                    ready = aim + model.key_gap;
                }
                if !self.foresee(&mut board, Some(way)) {
                    return turns;
                }
                if !seeks_food || board.snakes()[Seat::FIRST].foods_eaten > foods {
                    steps_after_meal += 1;
                }
            }
        }
        turns
    }

    /// Whether the snake is where it was expected, and the way ahead is still planned and clear.
    pub fn holds_on(&self, board: &Board, walls: &KnownWalls, model: Model) -> bool {
        let head = board.snakes()[Seat::FIRST].head();
        let needed = model.sight_delay as usize / board.step_ms() as usize + 4;
        let ahead = self.from(board);
        ahead.len() > needed
            && ahead[0].head == head
            && ahead.iter().take(2 * needed).all(|glimpse| !walls.has(glimpse.head))
            && !is_near_rival(board, head, ALERT_STEPS)
    }

    /// Whether something has come or gone that it did not expect. It leaves creatures alone, since
    /// they bring no star.
    pub fn lacks_something_on(&self, board: &Board) -> bool {
        self.from(board)
            .first()
            .is_some_and(|expected| expected.things != Glimpse::of(board).things)
    }

    fn from(&self, board: &Board) -> &[Glimpse] {
        self.glimpses.get((board.steps() - self.first_step) as usize..).unwrap_or_default()
    }
}

impl Glimpse {
    fn of(board: &Board) -> Self {
        let things = board.things_by_cell(|placed| placed.thing != Thing::Bonus);
        Self { head: board.snakes()[Seat::FIRST].head(), things }
    }
}
