//! The half of a step that needs no randomness.

use super::{Board, Events, Order, Orders, Outcome};
use crate::game::{
    Cause, Cell, Crash, Item, ItemKind, MAX_SNAKES, Meal, Placed, Rules, Seat, Thing,
};

#[derive(Clone, Copy, Default)]
struct Move {
    /// None for a wall, a forfeit and a snake that is already dead.
    target: Option<Cell>,
    meal: Option<Meal>,
    death: Option<Cause>,
}

impl Move {
    fn grows(self) -> bool {
        self.meal.is_some_and(|meal| meal.thing.grows())
    }
}

impl Board {
    /// Moves all snakes at once. Every fate is settled before anything changes, which is why
    /// the order of the seats cannot matter.
    pub fn advance(&mut self, orders: &Orders) -> Events {
        let mut events = Events::default();
        if self.outcome.is_some() {
            return events;
        }
        let mut moves = [Move::default(); MAX_SNAKES];
        let moves = &mut moves[..self.snakes.len()];
        self.plan(orders, moves, &mut events);
        for seat in 0..moves.len() {
            moves[seat].death = moves[seat].death.or_else(|| self.collision(seat, moves));
        }
        self.settle_shared_targets(moves);
        let level = self.level();
        self.carry_out(moves, &mut events);
        self.outcome = self.judge();
        (events.new_level, events.outcome) =
            (self.level().filter(|&new| Some(new) != level), self.outcome);
        events
    }

    /// A guess at the next step, in which nobody dies: a snake that would crash stands still.
    /// Only `own` is sure of its way, so it does not stop for where the others are guessed to be.
    pub fn foresee(&mut self, own: Seat, order: Order) {
        let (mut orders, mut events) = (Orders::default(), Events::default());
        orders[own] = order;
        let mut moves = [Move::default(); MAX_SNAKES];
        let moves = &mut moves[..self.snakes.len()];
        self.plan(&orders, moves, &mut events);
        for seat in 0..moves.len() {
            let crash =
                self.collision(seat, moves).filter(|&cause| seat != own || cause == Cause::OwnBody);
            if moves[seat].death.or(crash).is_some() {
                moves[seat] = Move::default();
            }
        }
        self.carry_out(moves, &mut events);
    }

    fn plan(&mut self, orders: &Orders, moves: &mut [Move], events: &mut Events) {
        for (seat, planned) in moves.iter_mut().enumerate() {
            if self.snakes[seat].is_alive() {
                events.applied[seat] = self.obey(seat, orders[seat]);
                *planned = self.aim(seat, orders[seat]);
            }
        }
    }

    fn carry_out(&mut self, moves: &[Move], events: &mut Events) {
        events.expired_item = self.pass_time();
        // All leave before any enters, since a head may follow another snake's tail.
        for (seat, planned) in moves.iter().enumerate() {
            self.leave_behind(seat, planned);
            events.died[seat] = planned.death.is_some();
        }
        for (seat, planned) in moves.iter().enumerate() {
            if let (Some(target), None) = (planned.target, planned.death) {
                self.arrive(seat, target, planned.meal);
                events.meals[seat] = planned.meal;
                // An item can still be taken on its last step.
                events.expired_item.take_if(|item| item.cell == target);
            }
        }
    }

    fn obey(&mut self, seat: Seat, order: Order) -> Order {
        let Order::Turn(direction) = order else { return order };
        if direction == self.snakes[seat].heading || !self.allows(seat, direction) {
            return Order::Ahead;
        }
        self.snakes[seat].heading = direction;
        order
    }

    fn aim(&self, seat: Seat, order: Order) -> Move {
        let snake = &self.snakes[seat];
        let dies = |cause| Move { death: Some(cause), ..Move::default() };
        if order == Order::Forfeit {
            return dies(Cause::Forfeit);
        }
        match self.field.exit(snake.head(), snake.heading) {
            Some(cell) => Move {
                target: Some(cell),
                meal: self.placed_at(cell).map(Placed::meal),
                death: None,
            },
            None => match self.field.size().beside(snake.head(), snake.heading, self.rules.wrap) {
                Some(_) => dies(Cause::Block),
                None => dies(Cause::Border),
            },
        }
    }

    fn collision(&self, seat: Seat, moves: &[Move]) -> Option<Cause> {
        let target = moves[seat].target?;
        let owner = self.occupant(target)?;
        let (snake, other) = (&self.snakes[seat], &self.snakes[owner]);
        if owner != seat && other.head() == target && moves[owner].target == Some(snake.head()) {
            return Some(Cause::HeadOn(owner));
        }
        let tail_leaves = other.body.tail() == target && !moves[owner].grows();
        if tail_leaves && self.tiles[target.index()].segments == 1 {
            None
        } else if owner == seat {
            (snake.ghost_steps == 0).then_some(Cause::OwnBody)
        } else {
            Some(Cause::Body(owner))
        }
    }

    fn settle_shared_targets(&self, moves: &mut [Move]) {
        let mut claims = [None; MAX_SNAKES];
        for (claim, planned) in claims.iter_mut().zip(&*moves) {
            *claim = planned.target.filter(|_| planned.death.is_none());
        }
        let seats = 0..moves.len();
        for seat in seats.clone().filter(|&seat| claims[seat].is_some()) {
            let length = |seat: Seat| self.snakes[seat].length();
            moves[seat].death = seats
                .clone()
                .filter(|&other| other != seat && claims[other] == claims[seat])
                .find(|&other| length(other) >= length(seat))
                .map(Cause::HeadOn);
        }
    }

    /// Returns the item whose time has run out.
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

    fn leave_behind(&mut self, seat: Seat, planned: &Move) {
        let snake = &mut self.snakes[seat];
        let mut leave = |cell: Cell| {
            let tile = &mut self.tiles[cell.index()];
            tile.segments -= 1;
            self.covered_cells -= usize::from(tile.segments == 0);
        };
        if let Some(cause) = planned.death {
            snake.body.cells().for_each(leave);
            snake.crash = Some(Crash { cause, step: self.steps });
        } else if planned.target.is_some() && !planned.grows() {
            leave(snake.body.tail());
        }
    }

    fn arrive(&mut self, seat: Seat, target: Cell, meal: Option<Meal>) {
        self.enter(target, seat);
        let snake = &mut self.snakes[seat];
        if meal.is_some_and(|meal| meal.thing.grows()) {
            snake.body.grow(target);
        } else {
            snake.body.crawl(target);
        }
        let Some(meal) = meal else { return };
        snake.score = snake.score.saturating_add_signed(meal.points);
        snake.foods_eaten = snake.foods_eaten.saturating_add(meal.thing.is_food().into());
        match meal.thing {
            Thing::Item(ItemKind::Slow) => self.slow_steps = ItemKind::EFFECT_STEPS,
            Thing::Item(ItemKind::Ghost) => snake.ghost_steps = ItemKind::EFFECT_STEPS,
            _ => {}
        }
        self.remove(target);
    }

    pub(super) fn judge(&self) -> Option<Outcome> {
        if let [snake] = &self.snakes[..] {
            let goal_met = self.rules.goal.is_some_and(|goal| snake.foods_eaten >= goal.into());
            let won = goal_met || self.covered_cells == self.field.arena_len();
            return if snake.is_alive() {
                won.then_some(Outcome::Won(0))
            } else {
                Some(Outcome::Died)
            };
        }
        if self.living().count() > 1 && self.steps < Rules::ROUND_STEPS {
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
