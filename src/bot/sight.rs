//! What the rivals work out from a board: where a snake can get to, and how soon.

use crate::game::{Board, Cell, Direction, Seat, Thing, Touch, Twist, pushes_to_marks};

const UNSEEN: u16 = u16::MAX;

/// It keeps its buffers between moves, to save allocations.
#[derive(Default)]
pub struct Sight {
    /// The first step on which each cell can be entered, if nobody grows meanwhile.
    opens_at: Vec<u16>,
    /// The pushes that take a box from each cell to a mark, in a game with boxes.
    pushes: Vec<Option<u16>>,
    distance: Vec<u16>,
    queue: Vec<(Cell, Seat)>,
}

/// How much room a snake has, and how far its next meal is.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub cells: usize,
    /// Steps to the nearest prize to eat, or to a push that takes a box nearer to a mark.
    pub meal: Option<u16>,
}

/// A move that does not kill at once.
#[derive(Clone, Copy)]
pub struct Way {
    pub direction: Direction,
    pub cell: Cell,
    /// It eats something rotten, pushes a box the wrong way, or leads where a wall is closing.
    pub is_harmful: bool,
}

impl Sight {
    /// Call this first, with the board on which a bot is to choose.
    pub fn look(&mut self, board: &Board, seat: Seat) {
        if board.rules().twists.has(Twist::Boxes) {
            self.pushes = pushes_to_marks(board);
        }
        self.look_ahead(board, seat);
    }

    /// Call this with a board that is a few steps on from the one given to [`Self::look`].
    pub fn look_ahead(&mut self, board: &Board, seat: Seat) {
        self.opens_at.clear();
        self.opens_at.resize(board.field().size().area(), 0);
        let is_in_the_way = |owner| owner != seat || !board.rules().is_peaceful();
        for (_, snake) in board.living().filter(|&(owner, _)| is_in_the_way(owner)) {
            for (from_head, cell) in snake.body.cells().enumerate() {
                let steps = (snake.length() - from_head).min(usize::from(UNSEEN - 1)) as u16;
                let opens_at = &mut self.opens_at[cell.index()];
                *opens_at = steps.max(*opens_at);
            }
        }
        if !board.rules().twists.is_empty() {
            for placed in board.things().iter().filter(|placed| is_avoided(placed.thing)) {
                self.opens_at[placed.cell.index()] = UNSEEN;
            }
        }
        board.doomed_cells().for_each(|cell| self.opens_at[cell.index()] = UNSEEN);
    }

    /// The moves that hit no wall and no body, straight on first.
    pub fn open_ways(&self, board: &Board, seat: Seat) -> Vec<Way> {
        let snake = &board.snakes()[seat];
        let open = |direction| {
            if !board.allows(seat, direction) {
                return None;
            }
            let cell = board.landing(snake.head(), direction)?;
            let passable = match board.occupant(cell) {
                None => true,
                Some(owner) if owner == seat => {
                    self.opens_at[cell.index()] <= 1 || board.crosses_itself(seat)
                }
                Some(other) => self.opens_at[cell.index()] <= 1 && !may_keep_tail(board, other),
            };
            let is_harmful = board.is_doomed(cell)
                || (board.thing_at(cell).is_some_and(is_avoided)
                    && !self.is_good_push(board, cell, direction));
            passable.then_some(Way { direction, cell, is_harmful })
        };
        snake.heading.straight_first().into_iter().filter_map(open).collect()
    }

    /// Whether a head that enters `cell` this way takes a box there nearer to a mark.
    pub fn is_good_push(&self, board: &Board, cell: Cell, way: Direction) -> bool {
        let pushes = |cell: Cell| self.pushes[cell.index()].unwrap_or(u16::MAX);
        let is_clear = |to| board.thing_at(to).is_none_or(|thing| thing == Thing::Mark);
        board.thing_at(cell) == Some(Thing::Box)
            && (board.field().offset(cell, way.delta()))
                .is_some_and(|to| pushes(to) < pushes(cell) && is_clear(to))
    }

    /// Searches from the end of `first` until it has found a meal and `enough` cells.
    pub fn reach(&mut self, board: &Board, first: Way, enough: usize) -> Reach {
        let pushes = self.is_good_push(board, first.cell, first.direction).then_some(1);
        let done = |reach: &Reach| reach.cells >= enough && reach.meal.is_some();
        let [reach] = self.spread(board, &[(first.cell, Seat::FIRST)], 1, done);
        Reach { meal: pushes.or(reach.meal), ..reach }
    }

    /// Splits the field by who gets to each cell first, the longer snake winning a tie.
    pub fn territories(&mut self, board: &Board) -> [Reach; crate::game::MAX_SNAKES] {
        let mut heads: Vec<_> = board.living().map(|(seat, snake)| (snake.head(), seat)).collect();
        heads.sort_by_key(|&(_, seat)| std::cmp::Reverse(board.snakes()[seat].length()));
        self.spread(board, &heads, 0, |_| false)
    }

    /// Searches breadth first from all sources at once. Each has an owner, and starts at step
    /// `start`.
    fn spread<const OWNERS: usize>(
        &mut self,
        board: &Board,
        sources: &[(Cell, Seat)],
        start: u16,
        done: impl Fn(&Reach) -> bool,
    ) -> [Reach; OWNERS] {
        let mut reaches = [Reach::default(); OWNERS];
        // Outside `self`, the compiler can see that writing to these changes nothing else.
        let mut buffer = std::mem::take(&mut self.distance);
        let mut queue = std::mem::take(&mut self.queue);
        let opens_at = self.opens_at.as_slice();
        buffer.clear();
        buffer.resize(opens_at.len(), UNSEEN);
        let distances = &mut buffer[..opens_at.len()];
        queue.clear();
        queue.extend(sources);
        sources.iter().for_each(|(cell, _)| distances[cell.index()] = start);
        let mut next = 0;
        while let Some(&(cell, owner)) = queue.get(next) {
            next += 1;
            let reach = &mut reaches[owner];
            let distance = distances[cell.index()];
            reach.cells += 1;
            if reach.meal.is_none() {
                reach.meal = self.steps_to_meal(board, cell).map(|steps| distance + steps);
            }
            if done(reach) {
                break;
            }
            let exits = board.field().exits(cell);
            for way in Direction::ALL {
                let Some(neighbour) = exits[way as usize] else { continue };
                let index = neighbour.index();
                let is_open = || match opens_at[index] {
                    UNSEEN => self.is_good_push(board, neighbour, way),
                    step => step <= distance + 1,
                };
                if distances[index] == UNSEEN && is_open() {
                    distances[index] = distance + 1;
                    queue.push((neighbour, owner));
                }
            }
        }
        self.distance = buffer;
        self.queue = queue;
        reaches
    }

    /// 0 if a prize lies on this cell, 1 if a good push starts from it, and otherwise `None`.
    // The search asks this of every cell, and a call costs more than the answer.
    #[inline(always)]
    fn steps_to_meal(&self, board: &Board, cell: Cell) -> Option<u16> {
        let pushes = |way: Direction| {
            let to = board.field().exit(cell, way);
            to.is_some_and(|to| self.is_good_push(board, to, way))
        };
        match board.thing_at(cell) {
            Some(thing) if is_wanted(thing) => Some(0),
            _ => (!self.pushes.is_empty() && Direction::ALL.into_iter().any(pushes)).then_some(1),
        }
    }
}

fn is_wanted(thing: Thing) -> bool {
    thing.traits().is_prize && thing.traits().touch == Touch::Eat
}

/// Whether routes should go round this thing.
pub fn is_avoided(thing: Thing) -> bool {
    matches!(thing, Thing::Rotten | Thing::Locked | Thing::Box)
}

/// A tail stays if its snake eats or stands still, and a lone head may come our way.
fn may_keep_tail(board: &Board, seat: Seat) -> bool {
    let snake = &board.snakes()[seat];
    let grows = |next| board.thing_at(next).is_some_and(Thing::grows);
    snake.length() == 1 || snake.stop.is_some() || board.field().neighbours(snake.head()).any(grows)
}

/// Whether a snake that would win or draw a head-on crash could take `cell` on the next step.
pub fn is_contested(board: &Board, seat: Seat, cell: Cell) -> bool {
    let length = board.snakes()[seat].length();
    board.living().any(|(other, snake)| {
        other != seat
            && snake.length() >= length
            && Direction::ALL.into_iter().any(|way| board.landing(snake.head(), way) == Some(cell))
    })
}
