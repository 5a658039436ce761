//! A serving is one of a game's foods with all that belongs to it: its other portal, its key, its
//! rotten companion, or the box that comes first. They share a number below `Rules::foods`.

use super::{Hooks, sites};
use crate::game::free_cells::any_food_cell;
use crate::game::{Board, Cell, Dice, Events, Placed, Thing};

/// Replaces each serving that has gone, as far as there is room.
pub fn top_up(board: &mut Board, mut next_dice: impl FnMut() -> Dice) {
    let mut is_out = vec![false; board.rules().foods.into()];
    for number in board.things().iter().filter_map(|placed| placed.serving) {
        is_out[usize::from(number)] = true;
    }
    for number in (0..board.rules().foods).filter(|&number| !is_out[usize::from(number)]) {
        if board.room_for_food() == 0 {
            return;
        }
        let dice = &mut next_dice();
        if !Hooks::of(board).any(|hooks| (hooks.serve_first)(board, number, dice)) {
            serve_food(board, number, None, dice);
        }
    }
}

/// Puts a food on the `wanted` cell if that suits every twist, or else on another that does. If
/// none does, the food comes without twists, so that there always is one.
pub fn serve_food(board: &mut Board, number: u16, wanted: Option<Cell>, dice: &mut Dice) {
    let site = wanted.filter(|&cell| suits(board, cell));
    let site = site.or_else(|| sites::find(board, dice, |cell| suits(board, cell)));
    let Some(cell) = site.or(wanted).or_else(|| any_food_cell(board, dice)) else { return };
    board.place(Placed::served(Thing::Food, cell, number));
    if site.is_some() {
        Hooks::of(board).for_each(|hooks| (hooks.add_to_serving)(board, number, dice));
    }
}

pub fn suits(board: &Board, cell: Cell) -> bool {
    Hooks::of(board).all(|hooks| (hooks.suits)(board, cell))
}

/// The things of a serving that are `wanted`, sorted by cell.
pub fn parts(board: &Board, number: u16, wanted: impl Fn(Thing) -> bool) -> Vec<Placed> {
    board.things_by_cell(|placed| placed.serving == Some(number) && wanted(placed.thing))
}

pub fn clear(board: &mut Board, number: u16) {
    parts(board, number, |_| true).iter().for_each(|placed| board.remove(placed.cell));
}

/// Removes the rest of each serving whose food has been eaten.
pub fn clear_eaten(board: &mut Board, events: &Events) {
    let foods = events.eaten(Thing::is_food).into_iter();
    foods.filter_map(|(_, meal)| meal.serving).for_each(|number| clear(board, number));
}
