//! The client's copy of a game: what the server has confirmed, and what to show ahead of that.

use std::collections::VecDeque;

use super::Millis;
use super::clock::LATEST_TIME;
use super::member::MOST_WAITING_ORDERS;
use super::protocol::{FullStep, Step};
use crate::game::{Board, Events, Order, Orders, Seat, TurnQueue};

/// If the server falls silent, the picture stops this far ahead of it.
const FURTHEST_AHEAD: u32 = 15;
/// After a stall, older steps than these are of no more interest.
const MOST_WAITING_EVENTS: usize = 4;

pub struct Predictor {
    round: u16,
    start: Millis,
    seat: Option<Seat>,
    confirmed: Board,
    shown: Board,
    /// When the latest steps were first shown, on our clock.
    shown_at: VecDeque<Millis>,
    /// Sent, and not yet taken by the server.
    pending: VecDeque<PendingOrder>,
    /// Of the confirmed steps that nobody has asked about yet.
    events: VecDeque<Events>,
}

#[derive(Clone, Copy)]
struct PendingOrder {
    step: u32,
    order: Order,
    sent: Millis,
    /// It stays in the picture until the step that holds it has come too.
    taken: bool,
}

impl Predictor {
    /// A snapshot of the same round keeps the orders under way.
    pub fn new(
        confirmed: Board,
        (round, start, seat): (u16, Millis, Option<u8>),
        before: Option<Self>,
    ) -> Self {
        let seat = seat.map(usize::from).filter(|&seat| seat < confirmed.snakes().len());
        let before = before.filter(|before| before.round == round);
        let (step, shown_at, mut pending) =
            before.map(|old| (old.shown.steps(), old.shown_at, old.pending)).unwrap_or_default();
        pending.retain(|order| !order.taken);
        let mut predictor = Self {
            round,
            start: 0,
            seat,
            shown: confirmed.clone(),
            confirmed,
            shown_at,
            pending,
            events: VecDeque::new(),
        };
        predictor.reschedule(start);
        predictor.predict(step);
        predictor
    }

    pub fn reschedule(&mut self, start: Millis) {
        self.start = start.clamp(-LATEST_TIME, LATEST_TIME);
    }

    pub fn round(&self) -> u16 {
        self.round
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// Ours, while the snake lives and the round is on.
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

    /// Only what the server has confirmed, so that no guess is ever announced.
    pub fn take_events(&mut self) -> Vec<Events> {
        self.events.drain(..).collect()
    }

    /// On the server's clock.
    pub fn time_of(&self, step: u32) -> Millis {
        self.start + Millis::from(step) * self.step_ms()
    }

    /// When the picture next moves without word from the server, on the server's clock.
    pub fn next_step_at(&self) -> Option<Millis> {
        let has_room = self.shown.steps() < self.confirmed.steps() + FURTHEST_AHEAD;
        (self.steered_seat().is_some() && has_room).then(|| self.time_of(self.shown.steps() + 1))
    }

    /// Shows the last step that an answer to this picture would be too late for. `lead` later, on
    /// the server's clock, is when that answer would arrive.
    pub fn run_to(&mut self, now: Millis, lead: Millis) {
        let step = ((now + lead - self.start) / self.step_ms()).clamp(0, u32::MAX.into()) as u32;
        let before = self.shown.steps();
        if step > before {
            self.predict(step);
            self.shown_at.extend((before..self.shown.steps()).map(|_| now));
            self.shown_at.drain(..self.shown_at.len().saturating_sub(FURTHEST_AHEAD as usize));
        }
    }

    /// Stamps an order with the first step that is not taken, and that the player had not seen
    /// when they pressed the key, `lag` ago. `None` if the order would change nothing.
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
        (has_effect && has_room).then(|| {
            self.pending.push_back(PendingOrder { step, order, sent: now, taken: false });
            self.predict(self.shown.steps());
            step
        })
    }

    /// Returns when the turn was sent, and when it arrived on the server's clock.
    pub fn turn_taken(&mut self, early: Millis) -> Option<(Millis, Millis)> {
        let turn = self.pending.front_mut()?;
        turn.taken = true;
        let PendingOrder { sent, step, .. } = *turn;
        Some((sent, self.time_of(step).saturating_sub(early)))
    }

    /// The server forgets them too when a link breaks.
    pub fn forget_turns(&mut self) {
        self.pending.clear();
    }

    /// Returns whether our board still agrees with the server's.
    pub fn confirm(&mut self, step: &FullStep) -> bool {
        let orders = step.orders.iter().copied();
        self.follow(orders, step.checksum, |board, events| board.apply(&step.spawns, events))
    }

    /// The same, from a server of version 1.
    pub fn confirm_old(&mut self, step: &Step) -> bool {
        let orders = step.turns.iter().map(|&(seat, way)| (seat, Order::Turn(way)));
        self.follow(orders, step.checksum, |board, events| {
            (events.new_things, events.new_item) = (step.foods.len(), step.item);
            board.accept_foods(&step.foods, step.item)
        })
    }

    fn follow(
        &mut self,
        given: impl Iterator<Item = (u8, Order)>,
        checksum: u16,
        spawn: impl FnOnce(&mut Board, &mut Events) -> Option<()>,
    ) -> bool {
        let mut orders = Orders::default();
        for (seat, order) in given {
            orders.get_mut(usize::from(seat)).into_iter().for_each(|it| *it = order);
        }
        self.pending.retain(|order| !order.taken);
        let mut events = self.confirmed.advance(&orders);
        let has_spawned = spawn(&mut self.confirmed, &mut events).is_some();
        if self.events.len() == MOST_WAITING_EVENTS {
            self.events.pop_front();
        }
        self.events.extend(has_spawned.then_some(events));
        self.predict(self.shown.steps());
        has_spawned && self.confirmed.checksum() == checksum
    }

    /// No room's pace ever changes.
    fn step_ms(&self) -> Millis {
        self.confirmed.rules().pace.step_ms(0).into()
    }

    /// The steps at which the server will take the pending orders: a late one takes the next.
    fn schedule(&self) -> impl Iterator<Item = (u32, Order)> {
        self.pending.iter().scan(self.confirmed.steps(), |last, pending| {
            *last = pending.step.max(*last + 1);
            Some((*last, pending.order))
        })
    }

    fn predict(&mut self, step: u32) {
        self.shown = self.board_at(step.min(self.confirmed.steps() + FURTHEST_AHEAD));
    }

    /// Spectators and the dead have nothing to gain from a guess, and see what is confirmed.
    fn board_at(&self, step: u32) -> Board {
        let mut board = self.confirmed.clone();
        if let Some(seat) = self.steered_seat() {
            let furthest = self.confirmed.steps() + FURTHEST_AHEAD + MOST_WAITING_ORDERS as u32;
            for next in self.confirmed.steps() + 1..=step.min(furthest) {
                let due = self.schedule().find(|&(step, _)| step == next);
                board.foresee(seat, due.map_or(Order::Ahead, |(_, order)| order));
            }
        }
        board
    }
}
