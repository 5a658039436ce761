//! Each food has a rotten companion, which costs points and segments.

use super::{Definition, Hooks, Text, serving, sites};
use crate::game::field::has_bypass;
use crate::game::{Board, Cell, Dice, Direction, Events, Placed, Thing};

const SEGMENTS_LOST: usize = 3;
/// A rotten food lies in line with its food and at most this far away, so it decides from which
/// side to come.
const NEAR: usize = 2;

pub const DEFINITION: Definition = Definition {
    word: "poison",
    rules_version: 2,
    name: Text::new("Poison", "독"),
    about: Text::new(
        "Rotten food costs 20 points and 3 segments",
        "썩은 먹이는 20점과 몸 세 칸을 앗아 갑니다",
    ),
    brief: Text::new("avoid rotten food", "썩은 먹이 조심"),
    picture: ("RRRRR", "//         '''/ t     '''!*"),
    hooks: Hooks { after_moves: shorten, add_to_serving: add_companions, ..Hooks::NONE },
};

fn shorten(board: &mut Board, events: &mut Events) {
    for (seat, _) in events.eaten(|thing| thing == Thing::Rotten) {
        board.shorten(seat, SEGMENTS_LOST);
    }
}

fn add_companions(board: &mut Board, number: u16, dice: &mut Dice) {
    for food in serving::parts(board, number, Thing::is_food) {
        let near = Direction::ALL.map(|way| board.field().ray(food.cell, way).take(NEAR));
        let cells = Vec::from_iter(near.into_iter().flatten().filter(|&cell| suits(board, cell)));
        if !cells.is_empty() {
            board.place(Placed::served(Thing::Rotten, dice.pick(&cells), number));
        }
    }
}

/// Whether there is a way round this cell, and each food beside it keeps a way in and a way out.
fn suits(board: &Board, cell: Cell) -> bool {
    let field = board.field();
    let is_clean = |other| board.thing_at(other).is_none_or(Thing::is_food);
    let keeps_two_ways = |side| sites::keeps_two_ways(board, side, cell, is_clean);
    sites::is_open(board, cell)
        && !sites::has_head_within(board, cell, 2)
        && !sites::is_ahead_of_a_head(board, cell)
        && has_bypass(|by| field.offset(cell, by).is_some_and(is_clean))
        && field.neighbours(cell).filter(|&side| board.thing_at(side).is_some()).all(keeps_two_ways)
}

#[cfg(test)]
mod tests {
    use crate::game::Seat;
    use crate::game::testing::{assert_picture, game_with, play, twisted};

    #[test]
    fn it_costs_twenty_points_and_three_segments_but_never_the_head_or_more_than_there_is() {
        let mut board = twisted("poison", ">>>>A!!.. ......... ......... .........");
        board.snake_mut(Seat::FIRST).score = 30;
        play(&mut board, ".");
        assert_picture(&board, "....>A!.. ......... ......... .........");
        assert_eq!(board.scores(), [10]);
        play(&mut board, ".");
        assert_picture(&board, "......A.. ......... ......... .........");
        assert_eq!((board.scores(), board.outcome()), (vec![0], None));
    }

    #[test]
    fn it_lies_near_its_food_and_goes_with_it() {
        let game = game_with("poison", 1);
        let [food, rotten] = game.board().things() else { panic!() };
        assert!(game.board().field().steps_apart(food.cell, rotten.cell) <= 2);
        let mut board = twisted("poison", ">A*. ..!. .... ....");
        play(&mut board, ".");
        assert_picture(&board, ">>A. .... .... ....");
    }
}
