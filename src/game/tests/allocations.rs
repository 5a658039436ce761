//! A step allocates only to make a snake longer.

use super::properties::wander;
use crate::game::{Dice, Game, Items, MAX_SNAKES, Rules, Snake, Stream};

fn total_length(game: &Game) -> usize {
    game.board().snakes().iter().map(Snake::length).sum()
}

#[test]
fn a_step_in_which_no_snake_grows_allocates_nothing() {
    let mut dice = Dice::new(1, Stream::Bot, 0);
    let mut steps_without_growth = 0;
    let mut allocations_to_grow = 0;
    for seed in 0..160 {
        let snakes = seed % MAX_SNAKES as u8 + 1;
        let rules = Rules { snakes, foods: snakes.into(), items: Items::All, ..Rules::CLASSIC };
        let mut game = Game::new(&rules, seed.into()).unwrap();
        while game.board().outcome().is_none() {
            let orders = wander(game.board(), &mut dice);
            let length_before = total_length(&game);
            let allocations = allocation_counter::measure(|| _ = game.step(&orders)).count_total;
            if total_length(&game) == length_before {
                assert_eq!(allocations, 0, "seed {seed}, step {}", game.board().steps());
                steps_without_growth += 1;
            } else {
                allocations_to_grow += allocations;
            }
        }
    }
    assert!(steps_without_growth > 10_000, "{steps_without_growth}");
    assert!(allocations_to_grow > 0, "the counter counts nothing");
}
