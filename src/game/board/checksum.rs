//! A checksum of everything on a board, by which a copy on another machine knows that it agrees.

use super::Board;
use crate::game::{Cause, Crash, Direction, Item, Placed, Segment, Snake, Stop, Thing};

impl Board {
    /// It covers all that a snapshot holds. The protocol sends it, so a change to it takes a new
    /// version.
    pub fn checksum(&self) -> u16 {
        let mut sum = Checksum::default();
        sum.add(self.steps);
        sum.add(self.slow_steps);
        sum.add(self.field.wall_sum());
        for snake in &self.snakes {
            sum.add_snake(snake, self.shown_length(snake));
        }
        for &placed in &self.things {
            sum.add_placed(placed);
        }
        if let Some(Item { kind, cell, steps_left }) = self.item {
            sum.add_placed(Placed::new(Thing::Item(kind), cell));
            sum.add(steps_left);
        }
        sum.finish()
    }
}

/// Each struct is taken apart by name, so that a new field does not compile until it is added.
#[derive(Default)]
struct Checksum(u32);

impl Checksum {
    fn add(&mut self, number: impl Into<u32>) {
        self.0 = (self.0.rotate_left(5) ^ number.into()).wrapping_mul(0x9e37_79b9);
    }

    /// The high half, which the multiplication has mixed best.
    fn finish(self) -> u16 {
        (self.0 >> 16) as u16
    }

    fn add_snake(&mut self, snake: &Snake, length: usize) {
        let Snake {
            ref body,
            heading,
            score,
            foods_eaten,
            ghost_steps,
            fed_at_step,
            stop,
            moves,
            kills,
            dash_steps,
            shield_steps,
            crash,
        } = *snake;
        self.add(length as u32);
        for Segment { cell, jump } in body.segments().take(length) {
            self.add(u32::from(cell.0) << 8 | way_number(jump));
        }
        self.add(heading as u32);
        self.add(score);
        self.add(foods_eaten);
        self.add(ghost_steps);
        self.add(fed_at_step);
        self.add(stop_number(stop));
        self.add(moves);
        self.add(kills);
        self.add(dash_steps);
        self.add(shield_steps);
        if let Some(Crash { cause, step }) = crash {
            self.add(cause_number(cause));
            self.add(step);
        }
    }

    fn add_placed(&mut self, Placed { thing, cell, serving, flight, worth }: Placed) {
        self.add(u32::from(cell.0) << 8 | way_number(flight));
        self.add(u32::from(worth) << 8 | thing_number(thing));
        self.add(serving.map_or(0, |serving| u32::from(serving) + 1));
    }
}

fn way_number(way: Option<Direction>) -> u32 {
    way.map_or(0, |way| way as u32 + 1)
}

fn stop_number(stop: Option<Stop>) -> u32 {
    match stop {
        None => 0,
        Some(Stop::Blocked) => 1,
        Some(Stop::Resting { steps, neck }) => u32::from(steps) << 8 | (neck as u32 + 2),
    }
}

fn cause_number(cause: Cause) -> u32 {
    match cause {
        Cause::Border => 1,
        Cause::Block => 2,
        Cause::OwnBody => 3,
        Cause::Body(seat) => u32::from(seat.0) << 8 | 4,
        Cause::HeadOn(seat) => u32::from(seat.0) << 8 | 5,
        Cause::Forfeit => 6,
        Cause::Lock => 7,
    }
}

fn thing_number(thing: Thing) -> u32 {
    match thing {
        Thing::Food => 1,
        Thing::Portal => 2,
        Thing::Rotten => 3,
        Thing::Key => 4,
        Thing::Locked => 5,
        Thing::Box => 6,
        Thing::Mark => 7,
        Thing::Bonus => 8,
        Thing::Item(kind) => 128 + kind as u32,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::testing::board;
    use crate::game::{Cell, ItemKind, Seat};

    const SPOT: Cell = Cell(20);

    fn plain() -> Board {
        board(">>A... ...... ...... ......")
    }

    fn changed(change: impl FnOnce(&mut Board)) -> Board {
        let mut board = plain();
        change(&mut board);
        board
    }

    #[track_caller]
    fn assert_all_differ(boards: impl IntoIterator<Item = Board>) {
        let mut seen = BTreeSet::from([plain().checksum()]);
        for (index, board) in boards.into_iter().enumerate() {
            assert!(seen.insert(board.checksum()), "board {index} passes for another");
        }
    }

    #[test]
    fn it_covers_each_brick_in_whichever_order_they_came() {
        let bricks =
            |cells: &[u16]| changed(|it| cells.iter().for_each(|&at| it.add_wall(Cell(at))));
        assert_all_differ([&[13][..], &[14], &[13, 16], &[14, 15]].map(bricks));
        assert_eq!(bricks(&[13, 16]).checksum(), bricks(&[16, 13]).checksum());
        assert_eq!(bricks(&[13, 16]).checksum(), board(">>A... ...... .#..#. ......").checksum());
    }

    #[test]
    fn it_covers_the_kind_of_each_thing() {
        use Thing::{Bonus, Box, Food, Key, Locked, Mark, Portal, Rotten};
        let things = [Food, Portal, Rotten, Key, Locked, Box, Mark, Bonus]
            .map(|thing| changed(|it| it.place(Placed::new(thing, SPOT))));
        let items = ItemKind::ALL
            .map(|kind| changed(|it| it.place_item(Item { kind, cell: SPOT, steps_left: 9 })));
        assert_all_differ(things.into_iter().chain(items));
    }

    #[test]
    fn it_covers_all_else_about_a_thing() {
        let food = Placed::new(Thing::Food, SPOT);
        let foods = [
            food,
            Placed { cell: Cell(21), ..food },
            Placed { serving: Some(0), ..food },
            Placed { flight: Some(Direction::Up), ..food },
            Placed { worth: 1, ..food },
        ];
        assert_all_differ(foods.map(|food| changed(|it| it.place(food))));
        let item = |steps_left| Item { kind: ItemKind::Ghost, cell: SPOT, steps_left };
        assert_all_differ([1, 2].map(|steps| changed(|it| it.place_item(item(steps)))));
    }

    #[test]
    fn it_covers_the_middle_of_a_body() {
        let bodies = [">v.... .A.... ...... ......", "v..... >A.... ...... ......"];
        let [one, mut other] = bodies.map(board);
        other.snakes[0].heading = one.snakes[0].heading;
        assert_all_differ([one, other]);
    }

    #[test]
    fn it_covers_every_count_and_timer_and_each_death() {
        let changes: [fn(&mut Board); 16] = [
            |it| it.steps = 1,
            |it| it.slow_steps = 1,
            |it| it.snakes[0].heading = Direction::Down,
            |it| it.snakes[0].score = 1,
            |it| it.snakes[0].foods_eaten = 1,
            |it| it.snakes[0].ghost_steps = 1,
            |it| it.snakes[0].fed_at_step = 1,
            |it| it.snakes[0].stop = Some(Stop::Blocked),
            |it| it.snakes[0].stop = Some(Stop::Resting { steps: 1, neck: Direction::Left }),
            |it| it.snakes[0].moves = 1,
            |it| it.snakes[0].kills = 1,
            |it| it.snakes[0].dash_steps = 1,
            |it| it.snakes[0].shield_steps = 1,
            |it| it.snakes[0].crash = Some(Crash { cause: Cause::Border, step: 0 }),
            |it| it.snakes[0].crash = Some(Crash { cause: Cause::Border, step: 1 }),
            |it| it.snakes[0].crash = Some(Crash { cause: Cause::Body(Seat::FIRST), step: 0 }),
        ];
        assert_all_differ(changes.map(changed));
    }
}
