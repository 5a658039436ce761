//! The client's copy of a game: what the server has confirmed, and what to show ahead of that.

use std::collections::VecDeque;

use super::protocol::{BoardState, MOST_WAITING_ORDERS, Reason, Step};
use super::time::Millis;
use crate::game::{Board, Events, Order, Orders, Seat, TurnQueue};

/// If the server falls silent, the prediction stops this many steps ahead of it.
const FURTHEST_AHEAD: u32 = 15;
/// After a stall, only the events of this many steps are still shown.
const MOST_WAITING_EVENTS: usize = 4;

pub struct Predictor {
    round: u16,
    start: Millis,
    seat: Option<Seat>,
    confirmed: Board,
    shown: Board,
    /// When the latest steps were first shown, on our clock.
    shown_at: VecDeque<Millis>,
    /// The orders that were sent, and that the server has not played yet.
    pending: VecDeque<PendingOrder>,
    /// The events of the confirmed steps, until the screen takes them.
    events: VecDeque<Events>,
}

#[derive(Clone, Copy)]
struct PendingOrder {
    step: u32,
    order: Order,
    sent: Millis,
    /// The server has acknowledged it. It stays in the prediction until its step arrives too.
    taken: bool,
}

impl Predictor {
    /// Starts from a server's board. If `before` is of the same round, its pending orders are kept.
    pub fn new(state: &BoardState, before: Option<&Self>) -> Result<Self, Reason> {
        let rules = state.rules.rules().ok_or(Reason::ImpossibleRules)?;
        let empty = Board::new(&rules, 0).map_err(|_| Reason::ImpossibleRules)?;
        let confirmed = empty.restored(&state.snapshot).ok_or(Reason::Inconsistent)?;
        let seat = state.seat;
        if seat.is_some_and(|seat| seat.index() >= confirmed.snakes().len()) {
            return Err(Reason::Inconsistent);
        }
        let mut predictor = Self {
            round: state.round,
            start: Millis::ZERO,
            seat,
            shown: confirmed.clone(),
            confirmed,
            shown_at: VecDeque::new(),
            pending: VecDeque::new(),
            events: VecDeque::new(),
        };
        predictor.reschedule(state.start);
        if let Some(before) = before.filter(|before| before.round == state.round) {
            predictor.shown_at = before.shown_at.clone();
            predictor.pending = before.pending.iter().copied().filter(|it| !it.taken).collect();
            predictor.predict(before.shown.steps());
        }
        Ok(predictor)
    }

    pub fn reschedule(&mut self, start: Millis) {
        self.start = start.bounded();
    }

    pub fn round(&self) -> u16 {
        self.round
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// Our seat, while its snake lives and the round is on.
    pub fn steered_seat(&self) -> Option<Seat> {
        self.seat.filter(|&seat| {
            self.confirmed.snakes()[seat].is_alive() && self.confirmed.outcome().is_none()
        })
    }

    /// Scores, deaths and the outcome come from here.
    pub fn confirmed(&self) -> &Board {
        &self.confirmed
    }

    pub fn shown(&self) -> &Board {
        &self.shown
    }

    /// Takes the events that the server has confirmed. A guess is never announced.
    pub fn take_events(&mut self) -> Vec<Events> {
        self.events.drain(..).collect()
    }

    /// When a step is played, on the server's clock.
    pub fn time_of(&self, step: u32) -> Millis {
        self.start + self.step_time() * step
    }

    /// When the prediction next moves by itself, on the server's clock.
    pub fn next_step_at(&self) -> Option<Millis> {
        let has_room = self.shown.steps() < self.confirmed.steps() + FURTHEST_AHEAD;
        (self.steered_seat().is_some() && has_room).then(|| self.time_of(self.shown.steps() + 1))
    }

    /// Predicts up to the last step that a key pressed now would be too late for. Such a key
    /// reaches the server at `now + lead` on its clock.
    pub fn run_to(&mut self, now: Millis, lead: Millis) {
        let step = ((now + lead - self.start) / self.step_time()).clamp(0, u32::MAX.into()) as u32;
        let before = self.shown.steps();
        if step > before && self.next_step_at().is_some() {
            self.predict(step);
            self.shown_at.extend((before..self.shown.steps()).map(|_| now));
            self.shown_at.drain(..self.shown_at.len().saturating_sub(FURTHEST_AHEAD as usize));
        }
    }

    /// Queues an order for the first free step that the player had not yet seen when they pressed
    /// the key, `lag` ago. Returns that step, or `None` if the order would change nothing.
    pub fn give(&mut self, order: Order, now: Millis, lag: Millis) -> Option<u32> {
        let seat = self.steered_seat()?;
        let too_new = self.shown_at.iter().filter(|&&at| at > now - lag).count() as u32;
        let seen = self.shown.steps().saturating_sub(too_new).max(self.confirmed.steps());
        let unseen = Vec::from_iter(self.schedule().map(|(step, _)| step).filter(|&it| it > seen));
        let step = unseen.last().unwrap_or(&seen) + 1;
        let board = self.board_at(step - 1);
        let has_effect = match order {
            Order::Turn(way) => way != board.snakes()[seat].heading && board.allows(seat, way),
            Order::Dash => board.can_dash(seat),
            Order::Ahead | Order::Forfeit => false,
        };
        let has_room =
            unseen.len() < TurnQueue::CAPACITY && self.pending.len() < MOST_WAITING_ORDERS;
        if !has_effect || !has_room {
            return None;
        }
        self.pending.push_back(PendingOrder { step, order, sent: now, taken: false });
        self.predict(self.shown.steps());
        Some(step)
    }

    /// Marks the oldest order as acknowledged. Returns when it was sent, and when it arrived on the
    /// server's clock.
    pub fn turn_taken(&mut self, early: Millis) -> Option<(Millis, Millis)> {
        let turn = self.pending.front_mut()?;
        turn.taken = true;
        let PendingOrder { sent, step, .. } = *turn;
        Some((sent, self.time_of(step) - early.bounded()))
    }

    /// Drops the pending orders, as the server does when a link breaks.
    pub fn forget_turns(&mut self) {
        self.pending.clear();
    }

    /// Plays a step from the server, and returns whether our board still agrees with its checksum.
    pub fn confirm(&mut self, step: &Step) -> bool {
        let mut orders = Orders::default();
        for &(seat, order) in &step.orders {
            if let Some(slot) = orders.get_mut(seat.index()) {
                *slot = order;
            }
        }
        self.pending.retain(|order| !order.taken);
        let mut events = self.confirmed.advance(&orders);
        let has_spawned = self.confirmed.apply(&step.spawns, &mut events).is_some();
        if self.events.len() == MOST_WAITING_EVENTS {
            self.events.pop_front();
        }
        self.events.extend(has_spawned.then_some(events));
        self.predict(self.shown.steps());
        has_spawned && self.confirmed.checksum() == step.checksum
    }

    /// A room's pace is constant.
    fn step_time(&self) -> Millis {
        Millis(self.confirmed.rules().pace.step_ms(0).into())
    }

    /// The steps at which the server will play the pending orders. A late order takes the next
    /// step.
    fn schedule(&self) -> impl Iterator<Item = (u32, Order)> {
        self.pending.iter().scan(self.confirmed.steps(), |last, pending| {
            *last = pending.step.max(*last + 1);
            Some((*last, pending.order))
        })
    }

    fn predict(&mut self, step: u32) {
        self.shown = self.board_at(step.min(self.confirmed.steps() + FURTHEST_AHEAD));
    }

    /// Predicts the board at `step`. Spectators and the dead gain nothing from a guess, so they see
    /// the confirmed board.
    fn board_at(&self, step: u32) -> Board {
        let mut board = self.confirmed.clone();
        if let Some(seat) = self.steered_seat() {
            let furthest = self.confirmed.steps() + FURTHEST_AHEAD + MOST_WAITING_ORDERS as u32;
            for next in self.confirmed.steps() + 1..=step.min(furthest) {
                let due = self.schedule().find(|&(step, _)| step == next);
                board.predict_step(seat, due.map_or(Order::Ahead, |(_, order)| order));
            }
        }
        board
    }
}
