//! The rules that only an arena has: dashes, remains, and snakes that arrive while it runs.

use super::{Board, Events};
use crate::game::body::Body;
use crate::game::{Cause, Cell, Dice, Direction, Seat, Snake};

/// A dash lasts this many steps, and goes two cells on each.
const DASH_STEPS: u8 = 5;
const DASH_COST: usize = 2;
const SHORTEST_DASHER: usize = 5;
/// With this many foods out, dead snakes leave no more. That bounds the size of a snapshot.
const MOST_FOODS: usize = 1_500;
/// How many places are tried for a newcomer on one step. The later half may have a body beside
/// them.
const DRAWS: usize = 96;
/// A newcomer has this many free cells ahead.
const CLEAR_RUN: i32 = 8;
/// A newcomer's head is at least the first of these many steps from any other, and the second where
/// there is room. A shield stops whoever meets it, which no client can predict, so such meetings
/// must be rare.
const LEAST_GAP: i32 = 7;
const WIDE_GAP: i32 = 18;
/// A newcomer arrives within this many columns and rows of a landmark, so that a small terminal shows
/// both.
const IN_SIGHT: (i32, i32) = (9, 6);
/// Such a newcomer has this many foods as near too, if possible.
const FOODS_IN_SIGHT: usize = 3;

impl Board {
    pub fn can_dash(&self, seat: Seat) -> bool {
        let snake = &self.snakes[seat];
        self.rules.is_arena && snake.dash_steps == 0 && snake.length() >= SHORTEST_DASHER
    }

    pub(super) fn begin_dash(&mut self, seat: Seat) {
        self.shorten(seat, DASH_COST);
        self.snakes[seat].dash_steps = DASH_STEPS;
    }

    /// Whether a crash is cancelled because either snake in it has only just arrived. So a newcomer
    /// can neither die nor kill.
    pub(super) fn is_shielded_from(&self, seat: Seat, cause: Cause) -> bool {
        let is_shielded = |seat: Seat| self.snakes[seat].shield_steps > 0;
        cause != Cause::Forfeit && (is_shielded(seat) || cause.killer().is_some_and(is_shielded))
    }

    /// Turns every second segment of the snakes that have just died into a food.
    pub(super) fn leave_remains(&mut self, events: &Events) {
        for seat in events.deaths() {
            for cell in Vec::from_iter(self.snakes[seat].body.cells().step_by(2)) {
                if self.is_free(cell) && self.things.len() < MOST_FOODS {
                    self.place_food(cell);
                }
            }
        }
    }

    /// Finds a safe cell and heading for a new head, in sight of `landmark` if possible.
    pub(in crate::game) fn find_entrance(
        &self,
        landmark: Option<Cell>,
        dice: &mut Dice,
    ) -> Option<(Cell, Direction)> {
        (0..DRAWS).find_map(|draw| {
            let is_choosy = draw < DRAWS / 2;
            let mut spread = |reach: i32| dice.below(2 * reach as u32 + 1) as i32 - reach;
            let head = match landmark {
                Some(cell) if is_choosy => {
                    self.field.offset(cell, (spread(IN_SIGHT.0), spread(IN_SIGHT.1)))?
                }
                _ => dice.pick(self.field.through_cells()),
            };
            let heading = dice.pick(&Direction::ALL);
            let gap = if is_choosy && landmark.is_none() { WIDE_GAP } else { LEAST_GAP };
            let is_apart = self.living().all(|it| self.field.steps_apart(it.1.head(), head) >= gap);
            let wants_food = draw < DRAWS / 4 && landmark.is_some();
            let suits = is_apart
                && self.has_clear_run(head, heading, is_choosy.into())
                && (!wants_food || self.foods_in_sight(head) >= FOODS_IN_SIGHT);
            suits.then_some((head, heading))
        })
    }

    fn foods_in_sight(&self, head: Cell) -> usize {
        let gaps = self.things.iter().map(|placed| self.field.gap(head, placed.cell));
        gaps.filter(|(across, down)| across.abs() <= IN_SIGHT.0 && down.abs() <= IN_SIGHT.1).count()
    }

    /// Whether the way ahead and behind is free of snakes, with `margin` cells to each side.
    fn has_clear_run(&self, head: Cell, heading: Direction, margin: i32) -> bool {
        let (dx, dy) = heading.delta();
        let length = i32::from(self.rules.length);
        let is_clear = |along: i32, aside: i32| {
            let cell = self.field.offset(head, (dx * along + dy * aside, dy * along + dx * aside));
            cell.is_some_and(|cell| self.occupant(cell).is_none())
        };
        (1 - length..=CLEAR_RUN).all(|along| (-margin..=margin).all(|aside| is_clear(along, aside)))
            && self.new_body(head, heading).is_some()
    }

    /// Puts a new snake on a dead one's seat. `None` if the seat or the place is not free.
    pub(in crate::game) fn admit(&mut self, seat: Seat, head: Cell, way: Direction) -> Option<()> {
        self.snakes.get(seat.index()).filter(|snake| self.rules.is_arena && !snake.is_alive())?;
        let body = self.new_body(head, way)?;
        body.cells().for_each(|cell| self.enter(cell, seat));
        self.snakes[seat] = Snake {
            shield_steps: Snake::SHIELD_STEPS,
            fed_at_step: self.steps,
            ..Snake::new(body, way)
        };
        Some(())
    }

    fn new_body(&self, head: Cell, heading: Direction) -> Option<Body> {
        let cells = std::iter::once(head).chain(self.field.ray(head, heading.opposite()));
        let cells = Vec::from_iter(cells.take(self.rules.length.into()));
        if !cells.iter().all(|&cell| self.is_free(cell)) {
            return None;
        }
        Body::through(&cells)
    }
}
