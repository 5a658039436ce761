//! Where a twist may put something.

use crate::game::field::has_bypass;
use crate::game::{Board, Cell, Dice, Direction};

/// How many cells are tried for one thing. It bounds the time on a field where none suits.
const DRAWS: usize = 256;
/// Nothing new appears within this many steps of a head, nor in the run of cells ahead of it.
const HEAD_CLEARANCE: i32 = 5;
const CLEAR_RUN: usize = 8;

/// Finds a free cell that `suits` and is not a dead end.
pub fn find(board: &Board, dice: &mut Dice, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
    let cells = board.field().through_cells();
    let draws = if cells.is_empty() { 0 } else { DRAWS };
    (0..draws).map(|_| dice.pick(cells)).find(|&cell| board.is_free(cell) && suits(cell))
}

/// Whether a thing may move on to this cell.
pub fn is_open(board: &Board, cell: Cell) -> bool {
    board.is_free(cell) && board.field().is_through(cell)
}

/// `steps`, or fewer on a small field.
pub fn scaled(board: &Board, steps: i32) -> i32 {
    let size = board.field().size();
    steps.min((size.width() + size.height()) / 4)
}

pub fn has_head_within(board: &Board, cell: Cell, steps: i32) -> bool {
    board.living().any(|(_, snake)| board.field().steps_apart(snake.head(), cell) <= steps)
}

pub fn is_ahead_of_a_head(board: &Board, cell: Cell) -> bool {
    board.living().any(|(_, snake)| {
        board.field().ray(snake.head(), snake.heading).take(CLEAR_RUN).any(|ahead| ahead == cell)
    })
}

/// Whether every player has time to see what appears here.
pub fn is_far_from_heads(board: &Board, cell: Cell) -> bool {
    !has_head_within(board, cell, scaled(board, HEAD_CLEARANCE) - 1)
        && !is_ahead_of_a_head(board, cell)
}

/// Whether something solid here would seal nothing off, make no dead end, and touch no thing.
pub fn can_block(board: &Board, cell: Cell) -> bool {
    let field = board.field();
    let is_clear = |other| field.is_through(other) && board.thing_at(other).is_none();
    let around = (-1..=1).flat_map(|dx| [(dx, -1), (dx, 0), (dx, 1)]).filter(|&by| by != (0, 0));
    around.filter_map(|by| field.offset(cell, by)).all(is_clear)
        && has_bypass(|by| field.offset(cell, by).is_some())
        && field.neighbours(cell).all(|side| keeps_two_ways(board, side, cell, is_clear))
}

/// Whether `side` has a way in and a way out that are clear, besides the `blocked` cell.
pub fn keeps_two_ways(
    board: &Board,
    side: Cell,
    blocked: Cell,
    is_clear: impl Fn(Cell) -> bool,
) -> bool {
    board.field().neighbours(side).filter(|&next| next != blocked && is_clear(next)).count() >= 2
}

/// Whether a wall or a lock may appear here.
pub fn suits_a_block(board: &Board, cell: Cell) -> bool {
    is_far_from_heads(board, cell) && can_block(board, cell)
}

/// The cell one step on, unless a wall or a fixed portal is there.
pub fn beside(board: &Board, cell: Cell, way: Direction) -> Option<Cell> {
    board.field().offset(cell, way.delta()).filter(|&next| !board.field().is_portal(next))
}
