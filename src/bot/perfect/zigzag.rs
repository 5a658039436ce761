//! For an open field without lanes: one fixed tour back and forth, with shortcuts.

use super::tour::Tour;
use crate::game::{Board, Cell, Size, Thing};

pub struct Zigzag {
    tour: Tour,
    /// With two odd sides a tour misses one cell, which can stand in for a twin on the tour.
    spare: Option<Cell>,
}

/// One of the eight ways to lay the zigzag on a field.
#[derive(Clone, Copy)]
struct Pose {
    upright: bool,
    turned_round: bool,
    backward: bool,
}

impl Zigzag {
    /// The first pose on which the body lies in order, if there is one. The field must have no
    /// walls.
    pub fn fitting(board: &Board) -> Option<Self> {
        let pose = |bits: u8| Pose {
            upright: bits & 4 != 0,
            turned_round: bits & 2 != 0,
            backward: bits & 1 != 0,
        };
        let mut zigzags = (0..8).filter_map(|bits| Self::new(board.field().size(), pose(bits)));
        let body: Vec<_> = board.snakes()[0].body.cells().collect();
        let reverses = |tour: &Tour| behind(board) == Some(tour.after(body[0], 1));
        zigzags.find(|Self { tour, .. }| tour.carries(&body) && !reverses(tour))
    }

    /// A route toward the first food, which skips ahead wherever that keeps the body in order.
    pub fn route(&mut self, board: &Board) -> Vec<Cell> {
        self.take_in_spare(board);
        let (tour, snake) = (&self.tour, &board.snakes()[0]);
        let head = snake.head();
        // Stopping just before the spare's twin gives the two another chance to change places.
        let to_food = |food: Cell| {
            tour.steps(head, food).saturating_sub((self.spare == Some(food)).into()).max(1)
        };
        let to_food = board.foods().map(to_food).min().unwrap_or(1);
        // On a crowded field the food mostly lands in the skipped cells, a whole lap away.
        if 2 * snake.length() > tour.len() {
            return (1..=to_food).map(|steps| tour.after(head, steps)).collect();
        }
        // It stays clear of the tail, or a snake of one or two cells would have to reverse.
        let before_tail = tour.steps(tour.after(head, 1), snake.body.tail());
        self.cut_ahead(board, to_food.min(before_tail.saturating_sub(1)).max(1))
    }

    /// A short route to the cell that lies `reach` steps along the tour.
    fn cut_ahead(&self, board: &Board, reach: usize) -> Vec<Cell> {
        let (field, snake) = (board.field(), &board.snakes()[0]);
        let barred = [behind(board), self.spare];
        let (mut route, mut gone) = (Vec::new(), 0);
        while gone < reach {
            let ways = field.neighbours(route.last().copied().unwrap_or(snake.head()));
            let ways = ways.filter(|&cell| !barred.contains(&Some(cell)));
            let skips = ways.map(|cell| self.tour.steps(snake.head(), cell));
            gone = skips.filter(|&steps| steps <= reach).fold(gone + 1, usize::max);
            route.push(self.tour.after(snake.head(), gone));
        }
        route
    }

    /// Sends the tour through the spare cell if a food is there. Eating it while the tail is on
    /// the twin would lap the tail, which only the last food may.
    fn take_in_spare(&mut self, board: &Board) {
        let has_food = |&spare: &Cell| board.thing_at(spare) == Some(Thing::Food);
        let Some(spare) = self.spare.filter(has_food) else { return };
        let twin = self.tour.after(spare, 0);
        if board.occupant(twin).is_none() || board.snakes()[0].length() == self.tour.len() {
            self.tour.go_through(spare);
            self.spare = Some(twin);
        }
    }

    /// Back and forth along lines, and home along their first cells. Of an odd number of lines,
    /// the last two are taken together, in small zigzags of their own.
    fn new(size: Size, pose: Pose) -> Option<Self> {
        let (width, height) = (size.width(), size.height());
        let (lines, length) = if pose.upright { (width, height) } else { (height, width) };
        let odd = lines % 2 == 1;
        if odd && length % 2 == 0 {
            return None;
        }
        let at = |line, along| {
            let (x, y) = if pose.upright { (line, along) } else { (along, line) };
            if pose.turned_round { size.at(width - 1 - x, height - 1 - y) } else { size.at(x, y) }
        };
        let mut cells = Vec::new();
        for line in 0..if odd { lines - 2 } else { lines } {
            let place = |along| if line % 2 == 0 { along } else { length - along };
            cells.extend((1..length).map(|along| at(line, place(along))));
        }
        for along in (1..length).rev().filter(|_| odd) {
            cells.extend([at(lines - 2 + along % 2, along), at(lines - 1 - along % 2, along)]);
        }
        cells.extend((0..lines - i32::from(odd)).rev().map(|line| at(line, 0)));
        if pose.backward {
            cells.reverse();
        }
        let mut tour = Tour::new(size, cells);
        let spare = odd.then(|| at(lines - 1, 0));
        if let Some(spare) = spare {
            tour.share_place(spare, at(lines - 2, 1));
        }
        Some(Self { tour, spare })
    }
}

/// Where a reversal would lead.
fn behind(board: &Board) -> Option<Cell> {
    let snake = &board.snakes()[0];
    board.field().exit(snake.head(), snake.heading.opposite())
}
