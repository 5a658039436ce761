//! Finds a way that the model's fingers can manage, and on which a mistimed key seldom kills.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::belief::{Belief, is_near_rival};
use super::{Model, due};
use crate::game::{Cell, Direction, Seat, Thing, Twist, pushes_to_marks};

// Costs are in steps.
const DEATH_COST: f32 = 150.0;
const HARM_COST: f32 = 25.0;
const RIVAL_COST: f32 = 10.0;
/// It keeps clear of rivals for this many steps. Beyond that it cannot tell where they will be.
const WARY_STEPS: usize = 4;
/// It wants this many free cells ahead when it has nowhere to go, and after a meal.
const SAFE_RUN: usize = 3;
/// A key is aimed at the middle of its step, or this share of a step toward the safer side.
const LEAN: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Move {
    pub way: Direction,
    /// When the key is to go down, if this is a turn.
    pub aim: Option<f32>,
}

/// The end of a way.
#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    last: Move,
    /// The index of the node before.
    parent: Option<usize>,
    steps: usize,
    cost: f32,
    ready: f32,
    is_goal: bool,
}

struct Search<'a> {
    belief: &'a Belief<'a>,
    model: Model,
    nodes: Vec<Node>,
}

/// The cheapest way to a food, a key, or a push that takes a box nearer to its mark.
pub fn to_prize(belief: &Belief, ready: f32, model: Model) -> Option<Vec<Move>> {
    let board = belief.board;
    let is_wanted = |thing: Thing| thing.is_food() || matches!(thing, Thing::Key | Thing::Box);
    if !board.things().iter().any(|placed| is_wanted(placed.thing)) {
        return None;
    }
    let pushes = board.rules().twists.has(Twist::Boxes).then(|| pushes_to_marks(board));
    let is_good_push = |cell: Cell, way: Direction| {
        let pushes =
            |cell: Cell| pushes.as_ref().and_then(|it| it[cell.index()]).unwrap_or(u16::MAX);
        let is_clear = |to| board.thing_at(to).is_none_or(|thing| thing == Thing::Mark);
        board
            .field()
            .offset(cell, way.delta())
            .is_some_and(|to| pushes(to) < pushes(cell) && is_clear(to))
    };

    let mut search = Search::new(belief, ready, model);
    let mut is_done = vec![[false; 4]; board.field().size().area()];
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    while let Some((_, index)) = open.pop() {
        let node = search.nodes[index];
        if std::mem::replace(&mut is_done[node.cell.index()][node.last.way as usize], true) {
            continue;
        }
        if node.is_goal {
            if model.sees_traps && !search.has_way_on(index) {
                continue;
            }
            return Some(search.way_to(index).iter().map(|node| node.last).collect());
        }
        for way in Direction::ALL {
            let Some(mut next) = search.after(index, way) else { continue };
            match board.thing_at(next.cell) {
                Some(Thing::Box) if !is_good_push(next.cell, way) => continue,
                Some(Thing::Rotten) => next.cost += HARM_COST,
                Some(thing) if is_wanted(thing) => {
                    next.is_goal = true;
                    next.cost += (SAFE_RUN - belief.run(next.cell, way, next.steps + 1, SAFE_RUN))
                        as f32
                        * model.turn_cost;
                }
                _ => {}
            }
            open.push((Reverse((next.cost * 16.0) as u32), search.nodes.len()));
            search.nodes.push(next);
        }
    }
    None
}

/// Goes straight on while that is safe, and otherwise turns to the most room.
pub fn away_from_harm(belief: &Belief, ready: f32, model: Model) -> Move {
    let search = Search::new(belief, ready, model);
    let start = search.nodes[0];
    let badness = |next: &Node| {
        let is_turn = next.last.aim.is_some();
        let run = |most| belief.run(start.cell, next.last.way, 1, most);
        let is_harmful = belief
            .board
            .thing_at(next.cell)
            .is_some_and(|it| matches!(it, Thing::Rotten | Thing::Box))
            || is_near_rival(belief.board, next.cell, 3);
        let is_trap = !belief.has_room(next.cell, 1);
        (is_trap, is_harmful, Reverse(run(SAFE_RUN)), is_turn, Reverse(run(4 * SAFE_RUN)))
    };
    let ways = Direction::ALL.into_iter().filter_map(|way| search.after(0, way));
    ways.min_by_key(badness).map_or(start.last, |next| next.last)
}

impl<'a> Search<'a> {
    fn new(belief: &'a Belief, ready: f32, model: Model) -> Self {
        let snake = &belief.board.snakes()[Seat::FIRST];
        let start = Node {
            cell: snake.head(),
            last: Move { way: snake.heading, aim: None },
            parent: None,
            steps: 0,
            cost: 0.0,
            ready,
            is_goal: false,
        };
        Self { belief, model, nodes: vec![start] }
    }

    /// One more move, unless it is known to kill or its key would come too late.
    fn after(&self, index: usize, way: Direction) -> Option<Node> {
        let from = self.nodes[index];
        let steps = from.steps + 1;
        if way == from.last.way.opposite() {
            return None;
        }
        let cell = self.belief.next(from.cell, way, steps)?;
        let last = Move { way, aim: None };
        let mut next =
            Node { cell, last, parent: Some(index), steps, cost: from.cost + 1.0, ..from };
        // A rival may have turned since it was seen, so it could be anywhere that it can reach.
        if steps <= WARY_STEPS && is_near_rival(self.belief.board, cell, steps as i32 + 2) {
            next.cost += RIVAL_COST;
        }
        if way != from.last.way {
            let (aim, risk) = self.time_turn(from, way)?;
            next.last.aim = Some(aim);
            next.ready = aim + self.model.key_gap;
            next.cost += self.model.turn_cost + DEATH_COST * risk;
        }
        Some(next)
    }

    /// When to press the key for this turn, and the chance that its error kills.
    fn time_turn(&self, from: Node, way: Direction) -> Option<(f32, f32)> {
        let step_ms = self.belief.board.step_ms() as f32;
        let latest = due(self.belief.board) + from.steps as f32 * step_ms;
        let earliest = latest - step_ms;
        let is_deadly = |cell: Cell| self.belief.run(cell, way, from.steps + 1, 2) < 2;
        let late_kills =
            self.belief.next(from.cell, from.last.way, from.steps + 1).is_none_or(is_deadly);
        // The second key of a U-turn waits in the queue, so it cannot come too early.
        let is_queued = from.last.aim.is_some();
        let early_kills =
            !is_queued && from.parent.is_some_and(|it| is_deadly(self.nodes[it].cell));
        let share = match (early_kills, late_kills) {
            _ if is_queued => 0.0,
            (false, true) => 0.5 - LEAN,
            (true, false) => 0.5 + LEAN,
            _ => 0.5,
        };
        let aim = from.ready.max(earliest + share * step_ms);
        let chance = |kills: bool, margin: f32| {
            if kills { tail(margin / self.model.timing_error) } else { 0.0 }
        };
        let risk = chance(early_kills, aim - earliest) + chance(late_kills, latest - aim);
        (aim < latest).then_some((aim, risk))
    }

    /// Whether the snake, lying along this way, leaves its head room to go on.
    fn has_way_on(&self, index: usize) -> bool {
        let end = self.nodes[index];
        let body = Vec::from_iter(self.way_to(index).iter().map(|node| node.cell));
        let belief = self.belief.after_crawling(&body);
        let mut ways =
            Direction::ALL.into_iter().filter_map(|way| belief.next(end.cell, way, end.steps + 1));
        // These two take the head elsewhere.
        let twists = self.belief.board.rules().twists;
        twists.has(Twist::Twin)
            || twists.has(Twist::Portals)
            || ways.any(|cell| belief.has_room(cell, end.steps + 1))
    }

    /// The nodes that lead to this one, without the start.
    fn way_to(&self, index: usize) -> Vec<Node> {
        let back =
            std::iter::successors(Some(self.nodes[index]), |it| Some(self.nodes[it.parent?]));
        let mut nodes = Vec::from_iter(back.filter(|node| node.parent.is_some()));
        nodes.reverse();
        nodes
    }
}

/// The share of a normal distribution beyond this many deviations, by the logistic approximation.
fn tail(deviations: f32) -> f32 {
    1.0 / (1.0 + (1.702 * deviations).exp())
}
