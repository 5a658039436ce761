//! Draws a free cell, for the spawner and for the twists.

use super::{Board, Cell, Dice};

/// After this many draws that hit a taken cell, the free cells are counted instead. That bounds the
/// time on a crowded field.
const BLIND_DRAWS: usize = 64;

/// Picks open ground if any is free, or else a dead end, or else the item's cell.
pub fn any_food_cell(board: &Board, dice: &mut Dice) -> Option<Cell> {
    free_cell(board, board.field().through_cells(), dice)
        .or_else(|| free_cell(board, board.field().dead_ends(), dice))
        .or_else(|| board.item().map(|item| item.cell))
}

/// Picks one of the free `cells`, each with the same chance.
pub fn free_cell(board: &Board, cells: &[Cell], dice: &mut Dice) -> Option<Cell> {
    if cells.is_empty() {
        return None;
    }
    let drawn = (0..BLIND_DRAWS).map(|_| dice.pick(cells)).find(|&cell| board.is_free(cell));
    if drawn.is_some() {
        return drawn;
    }
    let mut free = cells.iter().copied().filter(|&cell| board.is_free(cell));
    match free.clone().count() as u32 {
        0 => None,
        count => free.nth(dice.below(count) as usize),
    }
}
