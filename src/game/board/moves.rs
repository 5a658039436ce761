//! Where each snake is going on a step, and who dies of it. Nothing here changes the board.

use smallvec::SmallVec;

use super::Board;
use crate::game::{Cause, Cell, MAX_SNAKES, Placed, Seat, Seated, Stop, Touch};

/// A move for each seat.
pub type Moves = SmallVec<[Move; MAX_SNAKES]>;

#[derive(Clone, Copy, Default)]
pub struct Move {
    /// None for a wall, a forfeit, and a snake that stands still or is already dead.
    pub target: Option<Cell>,
    /// It gets there through a portal.
    pub jumps: bool,
    pub meal: Option<Placed>,
    pub death: Option<Cause>,
    /// If the snake stands still, this is its `stop` afterwards.
    pub stop: Option<Stop>,
    /// The snake has had its move on this step, while those that dash get a second.
    pub sits_out: bool,
}

impl Move {
    pub fn dying(cause: Cause) -> Self {
        Self { death: Some(cause), ..Self::default() }
    }

    fn standing(stop: Stop) -> Self {
        Self { stop: Some(stop), ..Self::default() }
    }

    pub fn keeps_tail(self) -> bool {
        self.sits_out || self.stop.is_some() || self.meal.is_some_and(|meal| meal.thing.grows())
    }
}

impl Board {
    pub(super) fn aim(&self, seat: Seat) -> Move {
        let snake = &self.snakes[seat];
        if let Some(Stop::Resting { steps: steps @ 1.., neck }) = snake.stop {
            return Move::standing(Stop::Resting { steps: steps - 1, neck });
        }
        let head = snake.head();
        let way = snake.heading;
        let Some(target) = self.landing(head, way) else {
            return Move::dying(match self.field.size().beside(head, way, self.field.wraps()) {
                Some(cell) if self.thing_at(cell).is_some() => Cause::Lock,
                Some(_) => Cause::Block,
                None => Cause::Border,
            });
        };
        let meal = self.placed_at(target).filter(|it| it.thing.traits().touch == Touch::Eat);
        let jumps = self.field.is_portal(target) || self.field.exit(head, way) != Some(target);
        Move { target: Some(target), jumps, meal, ..Move::default() }
    }

    /// Decides who dies before anything changes, so that the order of the seats cannot matter.
    pub(super) fn settle(&self, moves: &mut [Move]) {
        self.find_deaths(moves);
        if self.rules.is_peaceful() {
            let crashes = |it: &&mut Move| it.death.is_some_and(|cause| cause != Cause::Forfeit);
            moves.iter_mut().filter(crashes).for_each(|it| *it = Move::standing(Stop::Blocked));
        }
        // A snake that waits keeps its tail, which another may have counted on leaving.
        while self.rules.is_arena && self.spare_the_shielded(moves) {
            moves.iter_mut().filter(|it| it.target.is_some()).for_each(|it| it.death = None);
            self.find_deaths(moves);
        }
    }

    /// Settles a predicted step, in which a snake that would crash stands still instead. The other
    /// snakes' positions are only guesses, so `own` stops for them only if a shield would make it
    /// wait.
    pub(super) fn settle_without_deaths(&self, own: Seat, moves: &mut [Move]) {
        for seat in Seat::all(moves.len()) {
            let stops = |&cause: &Cause| {
                seat != own || cause == Cause::OwnBody || self.is_shielded_from(seat, cause)
            };
            if moves[seat].death.or(self.collision(seat, moves).filter(stops)).is_some() {
                moves[seat] = Move::default();
            }
        }
    }

    fn find_deaths(&self, moves: &mut [Move]) {
        for seat in Seat::all(moves.len()) {
            moves[seat].death = moves[seat].death.or_else(|| self.collision(seat, moves));
        }
        self.settle_shared_targets(moves);
    }

    /// Makes the snakes whose crash a shield cancels wait instead. Returns whether there were any.
    fn spare_the_shielded(&self, moves: &mut [Move]) -> bool {
        let mut has_spared = false;
        for (seat, planned) in moves.iter_mut().seated() {
            if planned.death.is_some_and(|cause| self.is_shielded_from(seat, cause)) {
                let snake = &self.snakes[seat];
                let neck = snake.body.way_to_neck(&self.field).unwrap_or(snake.heading.opposite());
                (*planned, has_spared) = (Move::standing(Stop::Resting { steps: 0, neck }), true);
            }
        }
        has_spared
    }

    fn collision(&self, seat: Seat, moves: &[Move]) -> Option<Cause> {
        let target = moves[seat].target?;
        let owner = self.occupant(target)?;
        let snake = &self.snakes[seat];
        let other = &self.snakes[owner];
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

    /// Of the snakes that enter one cell, one lives only if it is longer than all the others.
    fn settle_shared_targets(&self, moves: &mut [Move]) {
        let is_claim = |it: &Move| it.target.is_some() && it.death.is_none();
        let mut claimants = 0_u64;
        Seat::all(moves.len())
            .for_each(|seat| claimants |= u64::from(is_claim(&moves[seat])) << seat.0);
        let seats = Seat::all(moves.len()).filter(|seat| claimants >> seat.0 & 1 == 1);
        for seat in seats.clone() {
            let length = |seat: Seat| self.snakes[seat].length();
            moves[seat].death = seats
                .clone()
                .filter(|&other| other != seat && moves[other].target == moves[seat].target)
                .find(|&other| length(other) >= length(seat))
                .map(Cause::HeadOn);
        }
    }
}
