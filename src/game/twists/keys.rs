//! Food is locked, and solid, until its key is taken.

use super::{Definition, Hooks, Text, serving, sites};
use crate::game::{Board, Change, Dice, Events, Placed, Thing};

pub const DEFINITION: Definition = Definition {
    word: "keys",
    rules_version: 2,
    name: Text::new("Keys", "열쇠"),
    about: Text::new(
        "Food is locked and solid until you take its key",
        "열쇠를 줍기 전의 먹이는 벽과 같습니다",
    ),
    brief: Text::new("take the key first", "열쇠부터 줍기"),
    picture: ("RRUU", "/   ''''k///           L/ t"),
    hooks: Hooks {
        after_moves: unlock,
        suits: sites::suits_a_block,
        add_to_serving: lock,
        ..Hooks::NONE
    },
};

fn lock(board: &mut Board, number: u16, dice: &mut Dice) {
    let is_alone = |cell| board.field().neighbours(cell).all(|side| board.thing_at(side).is_none());
    let Some(key) = sites::find(board, dice, is_alone) else { return };
    for food in serving::parts(board, number, Thing::is_food) {
        board.place(Placed { thing: Thing::Locked, ..food });
    }
    board.place(Placed::served(Thing::Key, key, number));
}

fn unlock(board: &mut Board, events: &mut Events) {
    let keys = events.eaten(|thing| thing == Thing::Key).into_iter();
    for number in keys.filter_map(|(_, key)| key.serving) {
        let locked = serving::parts(board, number, |thing| thing == Thing::Locked);
        let thing = if locked.len() == 2 { Thing::Portal } else { Thing::Food };
        for food in locked {
            board.place(Placed { thing, ..food });
            events.changes.push((Change::Unlocked, food.cell));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Cause;
    use crate::game::testing::{assert_picture, play, twisted};

    #[test]
    fn a_locked_food_kills() {
        let mut board = twisted("keys", ">AL. .k.. .... ....");
        play(&mut board, ".");
        assert_eq!(board.snakes()[0].crash.map(|crash| crash.cause), Some(Cause::Lock));
    }

    #[test]
    fn its_key_opens_it_and_is_no_meal() {
        let mut board = twisted("keys", ">AkL .... .... ....");
        play(&mut board, ".");
        assert_picture(&board, ".>A* .... .... ....");
        assert_eq!(board.scores(), [0]);
    }

    #[test]
    fn one_key_opens_both_of_a_pair() {
        let mut board = twisted("keys,portals", ">AkL .... .L.. ....");
        play(&mut board, ".");
        assert_picture(&board, ".>Ao .... .o.. ....");
    }
}
