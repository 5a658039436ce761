//! A bot that takes the shortest way to the nearest food, and does not look further.

use std::collections::VecDeque;

use super::Bot;
use super::sight::is_avoided;
use crate::game::{Board, Cell, Direction, Seat, Thing};

#[derive(Default)]
pub struct Greedy {
    path: Vec<Cell>,
}

impl Bot for Greedy {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        let (field, snake) = (board.field(), &board.snakes()[seat]);
        let open_ways = Direction::ALL.into_iter().filter_map(|way| {
            let cell = field.exit(snake.head(), way)?;
            (board.allows(seat, way) && is_open(board, cell)).then_some((way, cell))
        });
        let open_ways: Vec<_> = open_ways.collect();
        self.path = shortest_path(board, open_ways.iter().map(|&(_, cell)| cell).collect());
        let on_path = open_ways.iter().find(|(_, cell)| self.path.first() == Some(cell));
        on_path.or(open_ways.first()).map_or(snake.heading, |&(way, _)| way)
    }

    fn plan(&self) -> &[Cell] {
        &self.path
    }
}

fn is_open(board: &Board, cell: Cell) -> bool {
    board.occupant(cell).is_none() && !board.thing_at(cell).is_some_and(is_avoided)
}

/// Searches breadth first from the cells in `queue`. The path is empty if no food can be reached.
fn shortest_path(board: &Board, mut queue: VecDeque<Cell>) -> Vec<Cell> {
    let mut came_from = vec![None; board.field().size().area()];
    queue.iter().for_each(|&start| came_from[start.index()] = Some(start));
    while let Some(cell) = queue.pop_front() {
        if board.thing_at(cell).is_some_and(|thing| thing.is_food() || thing == Thing::Key) {
            let back = |&at: &Cell| came_from[at.index()].filter(|&before| before != at);
            let mut path: Vec<_> = std::iter::successors(Some(cell), back).collect();
            path.reverse();
            return path;
        }
        for next in board.field().neighbours(cell) {
            if is_open(board, next) && came_from[next.index()].is_none() {
                came_from[next.index()] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}
