//! Picks the route to each food on a field with lanes: of many safe ones, that with the fewest
//! steps to this food and, on average, on to the next.

use super::lanes::{LAP, Lanes};
use super::outlook::Outlook;
use super::router::{Necks, Router};
use super::tour::Tour;
use super::trail::Trail;
use crate::game::{Board, Cell, Dice, Stream};

/// Cells that the searches for one deadline may look at; each looks at the whole field.
const WORK: usize = 16_000;
const MOST_SEARCHES: usize = 24;
/// How many deadlines may be tried for one route, and how many met ones are enough.
const DEADLINES_TRIED: usize = 10;
const DEADLINES_MET: usize = 3;
/// After a failed attempt the snake follows its tour, one step for this many cells of the field,
/// before it plans again. That bounds the mean work of a step.
const RETRY_CELLS_A_STEP: usize = 200;

pub struct Planner {
    trail: Trail,
    router: Router,
    outlook: Outlook,
    dice: Dice,
    /// A tour on which the body lies at the end of the last route. It changes only with a meal, so
    /// following it always leads to a food.
    tour: Tour,
}

struct Candidate {
    route: Vec<Cell>,
    /// The expected steps to the food after this one.
    cost: f32,
}

impl Planner {
    /// `None` unless the field has lanes and the body lies on a tour. The field must have no walls.
    pub fn fitting(board: &Board) -> Option<Self> {
        let snake = &board.snakes()[0];
        let lanes = Lanes::along(board.field().size(), snake.head(), snake.heading)?;
        let body: Vec<_> = snake.body.cells().collect();
        Some(Self {
            tour: Tour::along_lanes(&lanes, &body)?,
            trail: Trail::new(lanes),
            router: Router::default(),
            outlook: Outlook::default(),
            dice: Dice::new(0, Stream::Bot, 0),
        })
    }

    /// The snake leaves its tour only for a route whose own tour is already built.
    pub fn route(&mut self, board: &Board) -> Vec<Cell> {
        self.trail.look(board);
        if let Some(Candidate { route, .. }) = self.best_candidate(&Vec::from_iter(board.foods()))
            && let Some(tour) = self.tour_after(&route, board)
        {
            self.tour = tour;
            return route;
        }
        let stretch = LAP as usize + board.field().size().area() / RETRY_CELLS_A_STEP;
        self.tour.follow_to_food(board).take(stretch).collect()
    }

    fn tour_after(&self, route: &[Cell], board: &Board) -> Option<Tour> {
        let cells = route.iter().rev().copied().chain(board.snakes()[0].body.cells());
        let body: Vec<_> = cells.take(self.trail.longest_after_meal()).collect();
        Tour::along_lanes(&self.trail.lanes, &body)
    }

    fn best_candidate(&mut self, foods: &[Cell]) -> Option<Candidate> {
        let first = self.first_deadline(foods)?;
        let deadlines = (first..).step_by(LAP as usize).take(DEADLINES_TRIED);
        let candidates = deadlines.filter_map(|deadline| self.best_meeting(deadline, foods));
        cheapest(candidates.take(DEADLINES_MET))
    }

    /// The outlook's estimate of the steps to a food, lowered where the router may do better.
    fn first_deadline(&mut self, foods: &[Cell]) -> Option<u32> {
        self.outlook.survey(&self.trail);
        let mut deadline = foods.iter().map(|&food| self.outlook.steps_to(food)).min()?;
        let mut cut = LAP;
        while cut >= LAP {
            if cut < deadline && self.router.aim(&self.trail, foods, deadline - cut, Necks::Shut) {
                deadline -= cut;
                cut *= 2;
            } else {
                cut /= 2;
            }
        }
        Some(deadline)
    }

    fn best_meeting(&mut self, deadline: u32, foods: &[Cell]) -> Option<Candidate> {
        if !self.router.aim(&self.trail, foods, deadline, Necks::Passable) {
            return None;
        }
        let searches = (WORK / self.trail.lanes.size().area()).clamp(1, MOST_SEARCHES);
        cheapest((0..searches).filter_map(|_| self.random_candidate()))
    }

    fn random_candidate(&mut self) -> Option<Candidate> {
        let candidate = self.router.search(&mut self.trail, &mut self.dice).then(|| Candidate {
            route: self.trail.route().to_vec(),
            cost: self.trail.now() as f32 + self.outlook.survey(&self.trail),
        });
        self.trail.rewind(0);
        candidate
    }
}

fn cheapest(candidates: impl Iterator<Item = Candidate>) -> Option<Candidate> {
    candidates.min_by(|one, other| one.cost.total_cmp(&other.cost))
}
