//! The half of a step that needs no randomness.

use smallvec::smallvec;

use super::moves::{Move, Moves};
use super::{Board, Events, Order, Orders, Outcome};
use crate::game::{
    Cause, Cell, Crash, Direction, Item, ItemKind, Seat, Seated, Segment, Thing, twists,
};

impl Board {
    /// Moves all snakes at once.
    pub fn advance(&mut self, orders: &Orders) -> Events {
        let mut events = Events::default();
        if self.outcome.is_some() {
            return events;
        }
        let level = self.level();
        self.move_snakes(orders, &mut events, Self::settle);
        if let Some(ring) = self.closing_ring() {
            self.crush_heads(ring, &mut events);
            self.close_ring(ring, &mut events);
        }
        self.outcome = self.judge();
        (events.new_level, events.outcome) =
            (self.level().filter(|&new| Some(new) != level), self.outcome);
        events
    }

    /// Guesses the next step, in which only `own` turns and nobody dies.
    pub fn predict_step(&mut self, own: Seat, order: Order) {
        let mut orders = Orders::default();
        let mut events = Events::default();
        orders[own] = order;
        self.move_snakes(&orders, &mut events, |board, it| board.settle_without_deaths(own, it));
        if let Some(ring) = self.closing_ring() {
            self.close_ring(ring, &mut events);
        }
    }

    fn move_snakes(
        &mut self,
        orders: &Orders,
        events: &mut Events,
        settle: impl Fn(&Self, &mut [Move]),
    ) {
        let mut moves: Moves = smallvec![Move::default(); self.snakes.len()];
        let moves = &mut moves[..];
        for (seat, planned) in moves.iter_mut().seated() {
            if self.snakes[seat].is_alive() {
                events.applied[seat] = self.obey(seat, orders[seat]);
                let forfeits = orders[seat] == Order::Forfeit;
                *planned = if forfeits { Move::dying(Cause::Forfeit) } else { self.aim(seat) };
            }
        }
        settle(self, moves);
        events.expired_item = self.pass_time();
        self.carry_out(moves, events);
        if self.rules.is_arena {
            self.plan_dashes(moves);
            settle(self, moves);
            self.carry_out(moves, events);
            self.leave_remains(events);
        }
        if !self.rules.twists.is_empty() {
            twists::after_moves(self, events);
        }
    }

    /// Plans the second move of a step, for the snakes that dash and have made their first.
    fn plan_dashes(&mut self, moves: &mut [Move]) {
        for (seat, planned) in moves.iter_mut().seated() {
            let snake = &mut self.snakes[seat];
            let goes_on = snake.dash_steps > 0 && snake.is_alive() && planned.target.is_some();
            snake.dash_steps = snake.dash_steps.saturating_sub(1);
            snake.shield_steps = snake.shield_steps.saturating_sub(1);
            *planned =
                if goes_on { self.aim(seat) } else { Move { sits_out: true, ..Move::default() } };
        }
    }

    fn carry_out(&mut self, moves: &[Move], events: &mut Events) {
        // All leave before any enters, since a head may follow another snake's tail.
        for (seat, planned) in moves.iter().seated().filter(|(_, it)| !it.sits_out) {
            self.leave_behind(seat, planned, events);
        }
        for (seat, planned) in moves.iter().seated() {
            if let (Some(target), None) = (planned.target, planned.death) {
                self.arrive(seat, target, planned);
                if let Some(meal) = planned.meal {
                    events.meals.push((seat, meal));
                }
                // An item can still be taken on its last step.
                events.expired_item.take_if(|item| item.cell == target);
            }
        }
    }

    /// Carries out an order. Returns it if it had an effect, and otherwise `Ahead`.
    fn obey(&mut self, seat: Seat, order: Order) -> Order {
        match order {
            Order::Turn(way) if way != self.snakes[seat].heading && self.allows(seat, way) => {
                self.snakes[seat].heading = way;
            }
            Order::Dash if self.can_dash(seat) => self.begin_dash(seat),
            Order::Forfeit => {}
            _ => return Order::Ahead,
        }
        order
    }

    /// Counts the step on all timers, and returns the item if its time has run out.
    fn pass_time(&mut self) -> Option<Item> {
        self.played_ms += u64::from(self.step_ms());
        self.steps = self.steps.saturating_add(1);
        self.slow_steps = self.slow_steps.saturating_sub(1);
        for snake in &mut self.snakes {
            snake.ghost_steps = snake.ghost_steps.saturating_sub(1);
        }
        if let Some(item) = &mut self.item {
            item.steps_left = item.steps_left.saturating_sub(1);
        }
        self.item.take_if(|item| item.steps_left == 0)
    }

    fn leave_behind(&mut self, seat: Seat, planned: &Move, events: &mut Events) {
        let snake = &mut self.snakes[seat];
        snake.stop = planned.stop;
        let tail = snake.body.tail();
        if let Some(cause) = planned.death {
            self.kill(seat, cause, events);
        } else if planned.target.is_some() && !planned.keeps_tail() {
            self.leave(tail);
        }
    }

    pub(super) fn kill(&mut self, seat: Seat, cause: Cause, events: &mut Events) {
        self.snakes[seat].crash = Some(Crash { cause, step: self.steps });
        events.died[seat] = true;
        if let Some(killer) = cause.killer() {
            self.snakes[killer].kills = self.snakes[killer].kills.saturating_add(1);
        }
        // The snakes are taken out, so that the board can change while a body is read.
        let snakes = std::mem::take(&mut self.snakes);
        snakes[seat].body.cells().for_each(|cell| self.leave(cell));
        self.snakes = snakes;
    }

    fn arrive(&mut self, seat: Seat, target: Cell, planned: &Move) {
        self.enter(target, seat);
        let snake = &mut self.snakes[seat];
        let head = Segment { cell: target, jump: planned.jumps.then_some(snake.heading) };
        snake.moves = snake.moves.wrapping_add(1);
        if planned.keeps_tail() {
            snake.body.grow(head);
        } else {
            snake.body.crawl(head);
        }
        if let Some(way) = head.jump {
            // A head that leaves a portal facing a wall is turned, because nobody could turn in
            // time.
            let is_open = |&way: &Direction| self.field.exit(target, way).is_some();
            snake.heading = way.straight_first().into_iter().find(is_open).unwrap_or(way);
        }
        let Some(meal) = planned.meal else { return };
        snake.score = snake.score.saturating_add_signed(meal.points());
        if meal.thing.is_food() {
            (snake.foods_eaten, snake.fed_at_step) =
                (snake.foods_eaten.saturating_add(1), self.steps);
        }
        match meal.thing {
            Thing::Item(ItemKind::Slow) => self.slow_steps = ItemKind::EFFECT_STEPS,
            Thing::Item(ItemKind::Ghost) => snake.ghost_steps = ItemKind::EFFECT_STEPS,
            _ => {}
        }
        self.remove(target);
    }

    pub(super) fn judge(&self) -> Option<Outcome> {
        if self.rules.is_arena {
            return None;
        }
        if let [snake] = &self.snakes[..] {
            let goal_met = self.rules.goal.is_some_and(|goal| snake.foods_eaten >= goal.into());
            let filled = if self.rules.is_peaceful() { snake.length() } else { self.covered_cells };
            let won = goal_met || filled >= self.field.reachable_len();
            return if snake.is_alive() {
                won.then_some(Outcome::Won(Seat::FIRST))
            } else {
                Some(Outcome::Died)
            };
        }
        if self.living().count() > 1 && self.steps < self.last_step() {
            return None;
        }
        let best = self.living().map(|(_, snake)| snake.score).max();
        let mut leaders = self.living().filter(|(_, snake)| Some(snake.score) == best);
        match (leaders.next(), leaders.next()) {
            (Some((seat, _)), None) => Some(Outcome::Won(seat)),
            _ => Some(Outcome::Draw),
        }
    }
}
