//! Finds routes that end on a food on a given step, and leave the body on a tour.
//!
//! Fixing that step, the deadline, settles which part of the body will be left at the meal. Only
//! that part is bound by the merging rule; the rest just has to be out of the way in time.

use super::lanes::{LAP, Link};
use super::trail::Trail;
use crate::game::{Cell, Dice};

const UNSEEN: u32 = u32::MAX;
/// Steps that a search may try, for each step of the route.
const TRIES_A_STEP: u32 = 6;
const PERCENT: u32 = 100;

/// A neck is a cell that the merging rule bars from both sides, until the head has filled the
/// room before it and so comes to it behind its own body.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Necks {
    Shut,
    Passable,
}

/// It keeps its buffers between searches, to save allocations.
#[derive(Default)]
pub struct Router {
    deadline: u32,
    /// The fewest steps from each cell to a food, for a head that gets there at the deadline.
    to_food: Vec<u32>,
    queue: Vec<Cell>,
    /// For each cell, a bit for each lap in which this search has been there.
    tried: Vec<u64>,
    /// The steps yet to try, each with the time at which it starts.
    pending: Vec<(u32, Cell)>,
}

impl Router {
    /// Prepares the searches for one deadline, breadth first back from the foods. Returns false if
    /// the deadline cannot be met.
    pub fn aim(&mut self, trail: &Trail, foods: &[Cell], deadline: u32, necks: Necks) -> bool {
        self.deadline = deadline;
        self.to_food.clear();
        self.to_food.resize(trail.lanes.size().area(), UNSEEN);
        self.queue.clear();
        self.queue.extend(foods);
        foods.iter().for_each(|food| self.to_food[food.index()] = 0);
        let mut next = 0;
        while let Some(&cell) = self.queue.get(next) {
            next += 1;
            let steps = self.to_food[cell.index()] + 1;
            if steps >= deadline {
                break;
            }
            let entries = trail.lanes.entries(cell);
            let merges = |link: &Link| trail.merges_at(*link) <= deadline;
            let passable_neck = necks == Necks::Passable && !entries.iter().any(merges);
            for link in entries.iter().filter(|link| passable_neck || merges(link)) {
                let to_food = &mut self.to_food[link.from.index()];
                if *to_food == UNSEEN && trail.opens_at(link.from) <= deadline - steps {
                    *to_food = steps;
                    self.queue.push(link.from);
                }
            }
        }
        trail.lanes.exits(trail.head()).iter().any(|&link| self.allows(trail, link))
    }

    /// Lays a random route on the trail, depth first. Returns false if it runs out of ways or
    /// tries.
    pub fn search(&mut self, trail: &mut Trail, dice: &mut Dice) -> bool {
        self.tried.clear();
        self.tried.resize(self.to_food.len(), 0);
        self.pending.clear();
        // One bias for the whole route gives more varied shapes than a fair coin at each fork.
        let lean = dice.below(PERCENT);
        for _ in 0..TRIES_A_STEP * self.deadline {
            self.note_ways_on(trail, lean, dice);
            let Some((time, cell)) = self.pending.pop() else { break };
            trail.rewind(time);
            trail.advance(cell);
            self.tried[cell.index()] |= lap_bit(trail.now());
            if trail.now() == self.deadline {
                return true;
            }
        }
        false
    }

    fn note_ways_on(&mut self, trail: &Trail, lean: u32, dice: &mut Dice) {
        let now = trail.now();
        let untried = |link: &&Link| self.tried[link.to.index()] & lap_bit(now + 1) == 0;
        let exits = trail.lanes.exits(trail.head()).iter();
        let mut ways = exits.filter(untried).filter(|&&link| self.allows(trail, link));
        match [ways.next(), ways.next()].map(|way| way.map(|link| link.to)) {
            [Some(one), Some(other)] => {
                let equally_near = self.to_food[one.index()] == self.to_food[other.index()];
                let odds = if equally_near { lean } else { PERCENT / 2 };
                let order = if dice.below(PERCENT) < odds { [one, other] } else { [other, one] };
                self.pending.extend(order.map(|cell| (now, cell)));
            }
            [only, _] => self.pending.extend(only.map(|cell| (now, cell))),
        }
    }

    /// Every step of every route passes this test: its cell is empty by then, and holds a food
    /// only if it is the last, since an earlier meal would hold the tail up.
    fn allows(&self, trail: &Trail, link: Link) -> bool {
        let (time, to_food) = (trail.now() + 1, self.to_food[link.to.index()]);
        let steps_left = self.deadline - time;
        let on_time = to_food <= steps_left && (to_food == 0) == (steps_left == 0);
        on_time && trail.opens_at(link.to) <= time && trail.merges_at(link) <= self.deadline
    }
}

fn lap_bit(time: u32) -> u64 {
    1 << (time / LAP % u64::BITS)
}
