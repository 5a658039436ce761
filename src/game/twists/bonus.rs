//! Every fifth food brings a creature whose worth runs down.

use super::{Definition, Hooks, Text, foods_just_eaten, sites};
use crate::game::{Board, Change, Dice, Events, Placed, Size, Stream, Thing};

const FOODS_A_CREATURE: u32 = 5;
const FULL_WORTH: u8 = 100;
/// The worth lost on each step on the standard field, so that a far creature is not worth the trip.
const LOSS: u8 = 3;

pub const DEFINITION: Definition = Definition {
    word: "bonus",
    rules_version: 2,
    name: Text::new("Bonus", "보너스"),
    about: Text::new(
        "Every fifth food brings a creature: be quick",
        "먹이 다섯 개마다 벌레가 잠깐 나옵니다",
    ),
    brief: Text::new("catch the creatures", "벌레 잡기"),
    picture: ("RRURR", "/            ?/// t/        *"),
    hooks: Hooks { after_moves: run_down, spawn: release, ..Hooks::NONE },
};

fn run_down(board: &mut Board, _: &mut Events) {
    let span = |size: Size| (size.width() + size.height()) as u32;
    let steps_a_loss = (span(board.field().size()) / span(Size::STANDARD)).max(1);
    let Some(creature) = board.bonus().filter(|_| board.steps().is_multiple_of(steps_a_loss))
    else {
        return;
    };
    match creature.worth.saturating_sub(LOSS) {
        0 => board.remove(creature.cell),
        worth => board.place(Placed { worth, ..creature }),
    }
}

/// A new creature replaces one that is still out.
fn release(board: &mut Board, events: &mut Events, seed: u64) {
    let food = foods_just_eaten(board, events).rfind(|food| food % FOODS_A_CREATURE == 0);
    let Some(mut dice) = food.map(|food| Dice::new(seed, Stream::Bonus, food)) else { return };
    if let Some(cell) = sites::find(board, &mut dice, |cell| sites::is_far_from_heads(board, cell))
    {
        board.bonus().into_iter().for_each(|old| board.remove(old.cell));
        board.place(Placed { worth: FULL_WORTH, ..Placed::new(Thing::Bonus, cell) });
        events.changes.push((Change::Creature, cell));
    }
}

impl Board {
    /// The creature, while one is out.
    pub fn bonus(&self) -> Option<Placed> {
        let things = self.rules().twists.has(super::Twist::Bonus).then(|| self.things());
        things?.iter().copied().find(|placed| placed.thing == Thing::Bonus)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{assert_picture, feed, game_with, play, twisted};

    #[test]
    fn the_fifth_food_brings_one_that_is_worth_a_hundred() {
        let mut game = game_with("bonus", 1);
        let worths = [(); 6].map(|()| {
            feed(&mut game);
            game.board().bonus().map(|creature| creature.worth)
        });
        assert_eq!(worths, [None, None, None, None, Some(100), Some(97)]);
    }

    #[test]
    fn it_gives_what_it_is_still_worth_and_no_segment() {
        let mut board = twisted("bonus", ">A..? ..... ..... .....");
        play(&mut board, ". . .");
        assert_picture(&board, "...>A ..... ..... .....");
        assert_eq!(board.scores(), [94]);
    }

    #[test]
    fn it_leaves_when_it_is_worth_nothing() {
        let mut board = twisted("bonus", "A... .... ...? ....");
        play(&mut board, &"R D L U ".repeat(8));
        assert_eq!(board.bonus().map(|creature| creature.worth), Some(4));
        play(&mut board, "R D");
        assert_eq!(board.bonus(), None);
    }
}
