//! The half of a step that needs the seed: where food and items appear.

use super::free_cells::{any_food_cell, free_cell};
use super::{Board, Dice, Events, Item, Stream, twists};

const SHORTEST_ITEM_GAP: u32 = 30;
const ITEM_GAP_SPREAD: u32 = 50;
/// An item lasts long enough to cross the field, and this many steps more.
const ITEM_SPARE_STEPS: i32 = 14;

#[derive(Clone, Default)]
pub struct Spawner {
    seed: u64,
    foods_placed: u32,
    items_placed: u32,
    arrivals: u32,
    /// Counts down while no item is out.
    steps_to_item: u32,
}

impl Spawner {
    pub fn new(seed: u64) -> Self {
        Self { seed, steps_to_item: item_gap(seed, 0), ..Self::default() }
    }

    pub fn spawn(&mut self, board: &mut Board, events: &mut Events) {
        let has_twists = !board.rules().twists.is_empty();
        if has_twists {
            twists::spawn(board, events, self.seed);
        }
        let things = board.things().len();
        let had_item = board.item().is_some();
        if has_twists {
            twists::top_up(board, || self.next_food_dice());
        } else {
            self.top_up(board);
        }
        if !board.rules().items.kinds().is_empty() && board.item().is_none() {
            self.steps_to_item -= 1;
            if self.steps_to_item == 0 {
                self.spawn_item(board);
            }
        }
        events.new_things = board.things().len() - things;
        if !had_item {
            events.new_item = board.item();
        }
    }

    fn top_up(&mut self, board: &mut Board) {
        while board.things().len() < board.rules().foods.into() && board.room_for_food() > 0 {
            let Some(cell) = any_food_cell(board, &mut self.next_food_dice()) else { break };
            board.place_food(cell);
        }
    }

    fn next_food_dice(&mut self) -> Dice {
        let dice = Dice::new(self.seed, Stream::Food, self.foods_placed);
        self.foods_placed = self.foods_placed.wrapping_add(1);
        dice
    }

    pub fn next_arrival_dice(&mut self) -> Dice {
        self.arrivals = self.arrivals.wrapping_add(1);
        Dice::new(self.seed, Stream::Arrival, self.arrivals)
    }

    fn spawn_item(&mut self, board: &mut Board) {
        let mut dice = Dice::new(self.seed, Stream::Item, self.items_placed);
        let kind = dice.pick(board.rules().items.kinds());
        if let Some(cell) = free_cell(board, board.field().through_cells(), &mut dice) {
            let size = board.field().size();
            let steps_left = (size.width() + size.height() + ITEM_SPARE_STEPS) as u16;
            board.place_item(Item { kind, cell, steps_left });
        }
        self.items_placed += 1;
        self.steps_to_item = item_gap(self.seed, self.items_placed);
    }
}

fn item_gap(seed: u64, number: u32) -> u32 {
    SHORTEST_ITEM_GAP + Dice::new(seed, Stream::ItemGap, number).below(ITEM_GAP_SPREAD)
}
