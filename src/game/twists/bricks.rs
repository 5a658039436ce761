//! Every second food leaves a wall behind somewhere.

use super::{Definition, Hooks, Text, foods_just_eaten, sites};
use crate::game::{Board, Change, Dice, Events, Stream};

const FOODS_A_BRICK: u32 = 2;

pub const DEFINITION: Definition = Definition {
    word: "bricks",
    rules_version: 2,
    name: Text::new("Bricks", "벽돌"),
    about: Text::new(
        "Every second food leaves a wall somewhere",
        "먹이 두 개마다 어딘가에 벽이 생깁니다",
    ),
    brief: Text::new("walls appear", "벽이 생김"),
    picture: ("RRRUURR", "/  #        #/        ''''*// t      #/            #/    #"),
    hooks: Hooks { spawn: lay_bricks, ..Hooks::NONE },
};

/// A brick for which no safe place is found is left out.
fn lay_bricks(board: &mut Board, events: &mut Events, seed: u64) {
    for food in foods_just_eaten(board, events).filter(|food| food % FOODS_A_BRICK == 0) {
        let dice = &mut Dice::new(seed, Stream::Brick, food);
        if let Some(cell) = sites::find(board, dice, |cell| sites::suits_a_block(board, cell)) {
            board.add_wall(cell);
            events.changes.push((Change::Brick, cell));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{feed, game_with};
    use crate::game::{Change, Field};

    #[test]
    fn every_second_food_leaves_one_away_from_the_head() {
        let mut game = game_with("bricks", 1);
        for food in 1..=12 {
            let (events, board) = (feed(&mut game), game.board());
            assert_eq!(board.field().walls().count(), food / 2);
            for (change, cell) in events.changes {
                assert!(change == Change::Brick && board.field().is_wall(cell));
                assert!(board.field().steps_apart(cell, board.snakes()[0].head()) >= 5);
            }
        }
    }

    #[test]
    fn however_many_there_are_they_seal_nothing_off_and_make_no_dead_end() {
        let (mut board, mut laid) = (game_with("bricks", 1).board().clone(), 0);
        let size = board.field().size();
        for cell in size.cells().cycle().step_by(7).take(2 * size.area()) {
            if super::sites::is_open(&board, cell) && super::sites::can_block(&board, cell) {
                board.add_wall(cell);
                laid += 1;
            }
        }
        let walls = size.cells().map(|cell| board.field().is_wall(cell)).collect();
        let afresh = Field::new(size, false, walls, &[], board.snakes()[0].head());
        assert!(laid > 150, "{laid}");
        assert_eq!(afresh.through_cells().len(), size.area() - laid);
        assert_eq!(afresh.through_cells(), board.field().through_cells());
    }
}
