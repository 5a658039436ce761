//! The model's eyes and fingers: when it notices what, and when each key goes down.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::belief::KnownWalls;
use super::plan::{Plan, Turn};
use super::{Model, due};
use crate::game::{Board, Dice, Direction, Seat, Stream, TurnQueue};

/// It has this long to look at the board before the first step.
const LOOK_BEFORE_START: f32 = 2_000.0;

pub struct Player {
    model: Model,
    dice: Dice,
    /// The boards that are on their way to its mind, each with the turns that were queued then.
    unseen: VecDeque<(Board, TurnQueue)>,
    walls: KnownWalls,
    plan: Plan,
    /// The keys that it has pressed and those that it means to, in order.
    presses: Vec<Press>,
    /// How many of them have reached the game.
    sent: usize,
    /// While it looks for a way to something new, it keeps to its old plan, or else only out of harm.
    thinks_until: Option<f32>,
}

#[derive(Clone, Copy)]
struct Press {
    turn: Turn,
    /// When the key really goes down. The model knows only the step that it was meant for.
    time: f32,
}

impl Player {
    pub fn new(model: Model, board: &Board, luck: u64) -> Self {
        let mut player = Self {
            model,
            dice: Dice::new(luck, Stream::Bot, u32::MAX),
            unseen: VecDeque::new(),
            walls: KnownWalls::new(board),
            plan: Plan::default(),
            presses: Vec::new(),
            sent: 0,
            thinks_until: None,
        };
        player.walls.look(board, model.remembers_walls);
        player.plan_again(board.clone(), TurnQueue::default(), -LOOK_BEFORE_START);
        player
    }

    pub fn show(&mut self, board: &Board, queue: &TurnQueue) {
        self.unseen.push_back((board.clone(), queue.clone()));
    }

    /// Lives on to this time, and returns the keys that it has pressed meanwhile.
    pub fn keys_until(&mut self, time: f32) -> Vec<Direction> {
        let delay = self.model.sight_delay;
        let seen_at = |board: &Board| board.played_ms() as f32 + delay;
        while self.unseen.front().is_some_and(|(board, _)| seen_at(board) <= time)
            && let Some((board, queue)) = self.unseen.pop_front()
        {
            let now = seen_at(&board);
            self.see(board, queue, now);
        }
        let made = self.presses.partition_point(|press| press.time <= time);
        let keys = self.presses[self.sent..made].iter().map(|press| press.turn.way).collect();
        self.sent = made;
        keys
    }

    fn see(&mut self, board: Board, queue: TurnQueue, now: f32) {
        self.walls.look(&board, self.model.remembers_walls);
        if self.thinks_until.is_none() && self.plan.lacks_something_on(&board) {
            let thinking = self.model.thinking * (0.4 * self.normal()).exp();
            self.thinks_until = Some(now + thinking);
        }
        let has_thought = self.thinks_until.take_if(|until| *until <= now).is_some();
        if has_thought || !self.plan.holds_on(&board, &self.walls, self.model) {
            self.plan_again(board, queue, now);
        }
    }

    /// Plans on from where it takes the snake to be by now.
    fn plan_again(&mut self, mut board: Board, mut queue: TurnQueue, now: f32) {
        // A key that was meant to be down by now is on its way, however late it is.
        let is_made = |press: &Press| press.time.min(press.turn.aim) <= now;
        let made = self.presses.iter().rposition(is_made).map_or(0, |last| last + 1);
        let intended = self.presses.split_off(made);
        let shown_at = board.played_ms() as f32;
        let unseen = self.presses.iter().filter(|press| press.time > shown_at);
        let mut unseen = VecDeque::from_iter(unseen.map(|press| press.turn));

        self.plan = Plan::starting_at(&board);
        while due(&board) <= now || !unseen.is_empty() || queue != TurnQueue::default() {
            while let Some(&turn) = unseen.front()
                && turn.step <= board.steps()
            {
                unseen.pop_front();
                queue.steer(&board, Seat::FIRST, turn.way);
            }
            self.plan.foresee(&mut board, queue.pop());
        }
        let ready = self.presses.last().map_or(now, |last| now.max(last.time + self.model.key_gap));
        let seeks_food = self.thinks_until.is_none();
        let turns = self.plan.extend(board, ready, seeks_food, &self.walls, self.model);
        self.schedule(&turns, &intended, now);
    }

    /// A key that was already `intended` keeps its error.
    fn schedule(&mut self, turns: &[Turn], intended: &[Press], now: f32) {
        for &turn in turns {
            let is_same = |old: &&Press| (old.turn.step, old.turn.way) == (turn.step, turn.way);
            let time = match intended.iter().find(is_same) {
                Some(old) => old.time,
                None => turn.aim + self.timing_error(),
            };
            let after_last = self.presses.last().map_or(now, |last| last.time + self.model.key_gap);
            self.presses.push(Press { turn, time: time.max(after_last).max(now + 1.0) });
        }
    }

    fn timing_error(&mut self) -> f32 {
        let factor = if self.dice.chance(self.model.lapse_percent) { 3.0 } else { 1.0 };
        factor * self.model.timing_error * self.normal()
    }

    /// A draw from the standard normal distribution, by Box and Muller.
    fn normal(&mut self) -> f32 {
        let mut uniform = || (self.dice.below(1 << 20) + 1) as f32 / (1 << 20) as f32;
        (-2.0 * uniform().ln()).sqrt() * (TAU * uniform()).cos()
    }
}
