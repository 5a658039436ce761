//! The client's copy of a round: what the server has confirmed, and what to show ahead of that.

use std::collections::VecDeque;

use super::clock::LATEST_TIME;
use super::protocol::{RoundState, Step, ToServer};
use super::room::MOST_WAITING_TURNS;
use super::{Millis, STEP_MS};
use crate::game::{Board, Direction, Events, Order, Orders, Seat, TurnQueue};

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
    pending: VecDeque<PendingTurn>,
    /// Of the confirmed steps that nobody has asked about yet.
    events: VecDeque<Events>,
}

#[derive(Clone, Copy)]
struct PendingTurn {
    step: u32,
    direction: Direction,
    sent: Millis,
    /// It stays in the picture until the step that holds it has come too.
    taken: bool,
}

impl Predictor {
    /// `None` if the state is impossible. A snapshot of the same round keeps the turns under way.
    pub fn new(state: &RoundState, before: Option<Self>) -> Option<Self> {
        let confirmed = Board::new(&state.options.rules()?, 0).ok()?.restored(&state.board)?;
        let seat = state.seat.map(usize::from).filter(|&seat| seat < confirmed.snakes().len());
        let before = before.filter(|before| before.round == state.round);
        let (step, shown_at, pending) =
            before.map(|old| (old.shown.steps(), old.shown_at, old.pending)).unwrap_or_default();
        let (round, start) = (state.round, state.start.clamp(0, LATEST_TIME));
        let mut predictor = Self {
            round,
            start,
            seat,
            shown: confirmed.clone(),
            confirmed,
            shown_at,
            pending,
            events: VecDeque::new(),
        };
        predictor.predict(step);
        Some(predictor)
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
        self.start + Millis::from(step) * STEP_MS
    }

    /// When the picture next moves without word from the server, on the server's clock.
    pub fn next_step_at(&self) -> Option<Millis> {
        let has_room = self.shown.steps() < self.confirmed.steps() + FURTHEST_AHEAD;
        (self.steered_seat().is_some() && has_room).then(|| self.time_of(self.shown.steps() + 1))
    }

    /// Shows the last step that an answer to this picture would be too late for. `lead` later, on
    /// the server's clock, is when that answer would arrive.
    pub fn run_to(&mut self, now: Millis, lead: Millis) {
        let step = ((now + lead - self.start) / STEP_MS).clamp(0, u32::MAX.into()) as u32;
        let before = self.shown.steps();
        if step > before {
            self.predict(step);
            self.shown_at.extend((before..self.shown.steps()).map(|_| now));
            self.shown_at.drain(..self.shown_at.len().saturating_sub(FURTHEST_AHEAD as usize));
        }
    }

    /// Stamps a turn with the first step that is not taken, and that the player had not seen when
    /// they pressed the key, `lag` ago.
    pub fn steer(&mut self, direction: Direction, now: Millis, lag: Millis) -> Option<ToServer> {
        let too_new = self.shown_at.iter().filter(|&&at| at > now - lag).count() as u32;
        let seen = self.shown.steps().saturating_sub(too_new).max(self.confirmed.steps());
        let heading = self.board_at(seen).snakes()[self.steered_seat()?].heading;
        let unseen: Vec<_> = self.schedule().filter(|&(step, _)| step > seen).collect();
        let mut queue = TurnQueue::default();
        for &(_, earlier) in &unseen {
            queue.push(earlier, heading);
        }
        if !queue.push(direction, heading) || self.pending.len() >= MOST_WAITING_TURNS {
            return None;
        }
        let step = unseen.last().map_or(seen, |&(step, _)| step) + 1;
        self.pending.push_back(PendingTurn { step, direction, sent: now, taken: false });
        self.predict(self.shown.steps());
        Some(ToServer::Turn { round: self.round, step, direction })
    }

    /// Returns when the turn was sent, and when it arrived on the server's clock.
    pub fn turn_taken(&mut self, early: Millis) -> Option<(Millis, Millis)> {
        let turn = self.pending.front_mut()?;
        turn.taken = true;
        let PendingTurn { sent, step, .. } = *turn;
        Some((sent, self.time_of(step).saturating_sub(early)))
    }

    /// The server forgets them too when a link breaks.
    pub fn forget_turns(&mut self) {
        self.pending.clear();
    }

    /// Returns whether our board still agrees with the server's.
    pub fn confirm(&mut self, step: &Step) -> bool {
        let mut orders = Orders::default();
        for &(seat, direction) in &step.turns {
            if let Some(order) = orders.get_mut(usize::from(seat)) {
                *order = Order::Turn(direction);
            }
        }
        self.pending.retain(|turn| !turn.taken);
        let events = self.confirmed.advance(&orders);
        if self.events.len() == MOST_WAITING_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(Events {
            new_things: step.foods.len(),
            new_item: step.item,
            ..events
        });
        let spawned = self.confirmed.accept_foods(&step.foods, step.item);
        self.predict(self.shown.steps());
        spawned.is_some() && self.confirmed.checksum() == step.checksum
    }

    /// The steps at which the server will take the pending turns: a late one takes the next.
    fn schedule(&self) -> impl Iterator<Item = (u32, Direction)> {
        self.pending.iter().scan(self.confirmed.steps(), |last, turn| {
            *last = turn.step.max(*last + 1);
            Some((*last, turn.direction))
        })
    }

    fn predict(&mut self, step: u32) {
        self.shown = self.board_at(step);
    }

    /// Spectators and the dead have nothing to gain from a guess, and see what is confirmed.
    fn board_at(&self, step: u32) -> Board {
        let mut board = self.confirmed.clone();
        if let Some(seat) = self.steered_seat() {
            for next in
                self.confirmed.steps() + 1..=step.min(self.confirmed.steps() + FURTHEST_AHEAD)
            {
                let turn = self.schedule().find(|&(step, _)| step == next);
                board.foresee(seat, turn.map(|(_, direction)| direction).into());
            }
        }
        board
    }
}
