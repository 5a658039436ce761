//! What the rivals work out from a board: where a snake can get to, and how soon.

use crate::game::{Board, Cell, Direction, Seat, Thing};

const UNSEEN: u16 = u16::MAX;

/// Holds its buffers from move to move.
#[derive(Default)]
pub struct Sight {
    /// The first step on which each cell can be entered, if nobody grows meanwhile.
    opens_at: Vec<u16>,
    distance: Vec<u16>,
    queue: Vec<(Cell, u8)>,
}

/// What lies open to a snake.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub cells: usize,
    /// Steps to the nearest meal that makes it grow.
    pub meal: Option<u16>,
}

impl Sight {
    pub fn look(&mut self, board: &Board) {
        self.opens_at.clear();
        self.opens_at.resize(board.field().size().area(), 0);
        for (_, snake) in board.living() {
            for (from_head, cell) in snake.body.cells().enumerate() {
                let steps = (snake.length() - from_head).min(usize::from(UNSEEN - 1)) as u16;
                let opens_at = &mut self.opens_at[cell.index()];
                *opens_at = steps.max(*opens_at);
            }
        }
    }

    /// The moves that hit no wall and no body, straight on first.
    pub fn open_ways(&self, board: &Board, seat: Seat) -> Vec<(Direction, Cell)> {
        let snake = &board.snakes()[seat];
        let (ahead, side) = (snake.heading, snake.heading.clockwise());
        let open = |way| {
            let cell = board.field().exit(snake.head(), way).filter(|_| board.allows(seat, way))?;
            let own = board.occupant(cell) == Some(seat);
            // Another's tail stays if that snake eats, and a lone head may come our way.
            let stays = board.occupant(cell).is_some_and(|other| {
                let other = &board.snakes()[other];
                let meal = |next| board.thing_at(next).is_some_and(Thing::grows);
                !own && (other.length() == 1 || board.field().neighbours(other.head()).any(meal))
            });
            let passable = self.opens_at[cell.index()] <= 1 || (own && snake.ghost_steps > 0);
            (passable && !stays).then_some((way, cell))
        };
        [ahead, side, side.opposite(), ahead.opposite()].into_iter().filter_map(open).collect()
    }

    /// From `first`, entered on the next step, until a meal and `enough` cells are found.
    pub fn reach(&mut self, board: &Board, first: Cell, enough: usize) -> Reach {
        let done = |reach: &Reach| reach.cells >= enough && reach.meal.is_some();
        self.spread::<1>(board, &[(first, 0)], 1, done)[0]
    }

    /// Splits the field by who gets to each cell first, the longer snake winning a tie.
    pub fn territories(&mut self, board: &Board) -> [Reach; crate::game::MAX_SNAKES] {
        let mut heads: Vec<_> =
            board.living().map(|(seat, snake)| (snake.head(), seat as u8)).collect();
        heads.sort_by_key(|&(_, seat)| {
            std::cmp::Reverse(board.snakes()[usize::from(seat)].length())
        });
        self.spread(board, &heads, 0, |_| false)
    }

    /// Breadth first from each source, which stands there at step `start` and has an owner.
    fn spread<const OWNERS: usize>(
        &mut self,
        board: &Board,
        sources: &[(Cell, u8)],
        start: u16,
        done: impl Fn(&Reach) -> bool,
    ) -> [Reach; OWNERS] {
        let mut reaches = [Reach::default(); OWNERS];
        self.distance.clear();
        self.distance.resize(self.opens_at.len(), UNSEEN);
        self.queue.clear();
        self.queue.extend(sources);
        sources.iter().for_each(|(cell, _)| self.distance[cell.index()] = start);
        let mut next = 0;
        while let Some(&(cell, owner)) = self.queue.get(next) {
            next += 1;
            let (reach, distance) = (&mut reaches[usize::from(owner)], self.distance[cell.index()]);
            reach.cells += 1;
            if reach.meal.is_none() && board.thing_at(cell).is_some_and(Thing::grows) {
                reach.meal = Some(distance);
            }
            if done(reach) {
                break;
            }
            for neighbour in board.field().neighbours(cell) {
                let place = neighbour.index();
                if self.distance[place] == UNSEEN && self.opens_at[place] <= distance + 1 {
                    self.distance[place] = distance + 1;
                    self.queue.push((neighbour, owner));
                }
            }
        }
        reaches
    }
}

/// Whether a snake that would win or draw a head-on crash could take `cell` on the next step.
pub fn is_contested(board: &Board, seat: Seat, cell: Cell) -> bool {
    let length = board.snakes()[seat].length();
    board.living().any(|(other, snake)| {
        other != seat
            && snake.length() >= length
            && board.field().neighbours(snake.head()).any(|next| next == cell)
    })
}
