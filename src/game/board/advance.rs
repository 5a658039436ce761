//! The half of a step that needs no randomness.

use smallvec::{SmallVec, smallvec};

use super::{Board, Events, Order, Orders, Outcome};
use crate::game::{
    Cause, Cell, Crash, Direction, Item, ItemKind, MAX_SNAKES, Placed, Seat, Segment, Stop, Thing,
    Touch, twists,
};

/// One for each seat.
type Moves = SmallVec<[Move; MAX_SNAKES]>;

#[derive(Clone, Copy, Default)]
struct Move {
    /// None for a wall, a forfeit, and a snake that stands still or is already dead.
    target: Option<Cell>,
    /// It gets there through a portal.
    jumps: bool,
    meal: Option<Placed>,
    death: Option<Cause>,
    /// It stands still, and this is its `stop` afterwards.
    stop: Option<Stop>,
}

impl Move {
    fn keeps_tail(self) -> bool {
        self.stop.is_some() || self.meal.is_some_and(|meal| meal.thing.grows())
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
        let mut moves: Moves = smallvec![Move::default(); self.snakes.len()];
        let moves = &mut moves[..];
        self.plan(orders, moves, &mut events);
        for seat in 0..moves.len() {
            moves[seat].death = moves[seat].death.or_else(|| self.collision(seat, moves));
        }
        self.settle_shared_targets(moves);
        if self.rules.is_peaceful() {
            let crashes = |it: &&mut Move| it.death.is_some_and(|cause| cause != Cause::Forfeit);
            let wait = Move { stop: Some(Stop::Blocked), ..Move::default() };
            moves.iter_mut().filter(crashes).for_each(|planned| *planned = wait);
        }
        let level = self.level();
        self.carry_out(moves, &mut events);
        if !self.rules.twists.is_empty() {
            twists::after_moves(self, &mut events);
        }
        if let Some(ring) = self.rules.closing_walls.then(|| self.closing_ring()).flatten() {
            self.crush_heads(ring, &mut events);
            self.close_ring(ring, &mut events);
        }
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
        let mut moves: Moves = smallvec![Move::default(); self.snakes.len()];
        let moves = &mut moves[..];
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
            self.leave_behind(seat, planned, events);
        }
        for (seat, planned) in moves.iter().enumerate() {
            if let (Some(target), None) = (planned.target, planned.death) {
                self.arrive(seat, target, planned);
                events.meals.extend(planned.meal.map(|meal| (seat, meal)));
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
        if let Some(Stop::Resting { steps: steps @ 1.., neck }) = snake.stop {
            return Move {
                stop: Some(Stop::Resting { steps: steps - 1, neck }),
                ..Move::default()
            };
        }
        let (head, way) = (snake.head(), snake.heading);
        let Some(target) = self.landing(head, way) else {
            return dies(match self.field.size().beside(head, way, self.field.wraps()) {
                Some(cell) if self.thing_at(cell).is_some() => Cause::Lock,
                Some(_) => Cause::Block,
                None => Cause::Border,
            });
        };
        let meal = self.placed_at(target).filter(|it| it.thing.traits().touch == Touch::Eat);
        let jumps = self.field.is_portal(target) || self.field.exit(head, way) != Some(target);
        Move { target: Some(target), jumps, meal, ..Move::default() }
    }

    fn collision(&self, seat: Seat, moves: &[Move]) -> Option<Cause> {
        let target = moves[seat].target?;
        let owner = self.occupant(target)?;
        let (snake, other) = (&self.snakes[seat], &self.snakes[owner]);
        if owner != seat && other.head() == target && moves[owner].target == Some(snake.head()) {
            return Some(Cause::HeadOn(owner));
        }
        let may_wait = owner != seat && self.rules.is_peaceful();
        let tail_leaves = other.body.tail() == target && !moves[owner].keeps_tail() && !may_wait;
        if tail_leaves && self.tiles[target.index()].segments == 1 {
            None
        } else if owner == seat {
            (!self.crosses_itself(seat)).then_some(Cause::OwnBody)
        } else {
            Some(Cause::Body(owner))
        }
    }

    fn settle_shared_targets(&self, moves: &mut [Move]) {
        let mut claims = [None; crate::game::ARENA_SEATS];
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

    fn leave_behind(&mut self, seat: Seat, planned: &Move, events: &mut Events) {
        let snake = &mut self.snakes[seat];
        snake.stop = planned.stop;
        snake.steps_stood += u32::from(planned.stop.is_some());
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
        // Lent out, so that the board can change while its bodies are read.
        let snakes = std::mem::take(&mut self.snakes);
        snakes[seat].body.cells().for_each(|cell| self.leave(cell));
        self.snakes = snakes;
    }

    fn arrive(&mut self, seat: Seat, target: Cell, planned: &Move) {
        self.enter(target, seat);
        let snake = &mut self.snakes[seat];
        let head = Segment { cell: target, jump: planned.jumps.then_some(snake.heading) };
        if planned.keeps_tail() {
            snake.body.grow(head);
        } else {
            snake.body.crawl(head);
        }
        if let Some(way) = head.jump {
            // Nobody could turn in time who came out of a portal right at a wall.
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
        if let [snake] = &self.snakes[..] {
            let goal_met = self.rules.goal.is_some_and(|goal| snake.foods_eaten >= goal.into());
            let filled = if self.rules.is_peaceful() { snake.length() } else { self.covered_cells };
            let won = goal_met || filled >= self.field.arena_len();
            return if snake.is_alive() {
                won.then_some(Outcome::Won(0))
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
