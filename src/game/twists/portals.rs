//! Foods come in pairs. The head eats one and comes out of the other.

use super::{Definition, Hooks, Text, serving, sites};
use crate::game::{Board, Cell, Dice, Placed, Thing};

/// The two of a pair are at least this many steps apart.
const APART: i32 = 8;
/// A portal is at least this far from a deadly border, so that there is time to turn after coming
/// out.
const RUN_OUT: i32 = 2;

pub const DEFINITION: Definition = Definition {
    word: "portals",
    rules_version: 2,
    name: Text::new("Portals", "포털"),
    about: Text::new(
        "Eat one of a pair, and come out of the other",
        "한 쌍 중 하나를 먹으면 다른 쪽으로 나옵니다",
    ),
    brief: Text::new("food teleports you", "먹으면 순간 이동"),
    picture: ("UUURR", "/    ''o/// t/         o''''"),
    hooks: Hooks { suits, add_to_serving: pair, ..Hooks::NONE },
};

fn suits(board: &Board, cell: Cell) -> bool {
    sites::is_far_from_heads(board, cell) && has_run_out(board, cell)
}

pub fn has_run_out(board: &Board, cell: Cell) -> bool {
    let (size, (x, y)) = (board.field().size(), board.field().size().xy(cell));
    let is_inland = |at: i32, side: i32| at.min(side - 1 - at) >= RUN_OUT.min(side / 6);
    board.field().wraps() || (is_inland(x, size.width()) && is_inland(y, size.height()))
}

fn pair(board: &mut Board, number: u16, dice: &mut Dice) {
    let [food] = serving::parts(board, number, Thing::is_food)[..] else { return };
    let is_apart = |cell| board.field().steps_apart(food.cell, cell) >= sites::scaled(board, APART);
    let other = sites::find(board, dice, |cell| is_apart(cell) && serving::suits(board, cell));
    for cell in other.into_iter().flat_map(|other| [food.cell, other]) {
        board.place(Placed::served(Thing::Portal, cell, number));
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{assert_picture, play, twisted};
    use crate::game::{Direction, Outcome};

    #[test]
    fn the_head_eats_one_and_comes_out_of_the_other_and_the_body_follows() {
        let mut board = twisted("portals", ">>Ao... ....... ...o... .......");
        play(&mut board, ". .");
        assert_picture(&board, ".>>.... ....... ...>A.. .......");
        assert_eq!((board.scores(), board.things().len()), (vec![10], 0));
        play(&mut board, ". D");
        assert_picture(&board, "....... ....... ...>>v. .....A.");
    }

    #[test]
    fn a_head_that_comes_out_at_a_wall_turns_along_it_and_may_take_any_open_way() {
        let mut board = twisted("portals", ">Ao.. ..... ....o .....");
        play(&mut board, ".");
        assert_eq!(board.snakes()[0].heading, Direction::Down);
        play(&mut board, "U D");
        assert_picture(&board, "....A ....^ ....^ .....");
    }

    #[test]
    fn two_heads_that_enter_a_pair_change_places_but_two_that_enter_one_portal_meet() {
        let mut board = twisted("portals", ">Ao.. ..... ..oB< .....");
        play(&mut board, "..");
        assert_picture(&board, ">>B.. ..... ..A<< .....");
        let mut board = twisted("portals", ">AoB< ..... ..o.. .....");
        play(&mut board, "..");
        assert_eq!(board.outcome(), Some(Outcome::Draw));
    }
}
