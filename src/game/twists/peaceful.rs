//! Nothing kills: edges wrap, a snake crosses itself, and it waits at a wall or another snake.
//! It is for a child's first game, so the pace never rises.

use super::{Definition, Hooks, Text, Twist};
use crate::game::{Board, Rules, Seat};

pub const DEFINITION: Definition = Definition {
    word: "peaceful",
    rules_version: 2,
    name: Text::new("Peaceful", "평화"),
    about: Text::new(
        "Nothing kills: edges wrap, and walls only stop you",
        "죽지 않습니다. 벽 앞에서는 멈춥니다",
    ),
    brief: Text::new("nothing kills", "죽지 않음"),
    picture: ("RRRRRUULLLDDDDRRRRR", "//            */ t/         #/         #/         #"),
    hooks: Hooks::NONE,
};

impl Rules {
    /// Whether a snake waits where it would crash. Such a game is won by length, since a snake that
    /// lies on itself covers few cells.
    pub fn is_peaceful(&self) -> bool {
        self.twists.has(Twist::Peaceful)
    }

    pub fn wraps(&self) -> bool {
        self.wrap || self.is_peaceful()
    }
}

impl Board {
    pub fn crosses_itself(&self, seat: Seat) -> bool {
        self.snakes()[seat].ghost_steps > 0 || self.rules().is_peaceful()
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{assert_picture, play, twisted};
    use crate::game::{Outcome, Seat};

    #[test]
    fn the_edges_wrap_and_the_snake_crosses_itself() {
        let mut board = twisted("peaceful", ">>>>v ..A<< ..... .....");
        play(&mut board, "U . . . . L");
        assert_eq!(board.outcome(), None);
        assert_eq!(board.field().size().xy(board.snakes()[0].head()), (1, 0));
    }

    #[test]
    fn it_waits_at_a_wall_or_a_lock_and_may_back_out_of_a_dead_end() {
        let mut board = twisted("peaceful,keys", "..#. >A.L ..#. ....");
        play(&mut board, ". . . U D");
        assert_picture(&board, "..#. .>AL ..#. ....");
        play(&mut board, "L .");
        assert_picture(&board, "..#. A<.L ..#. ....");
    }

    #[test]
    fn snakes_wait_for_each_other() {
        let mut board = twisted("peaceful", ">A.B< ..... ..... .....");
        play(&mut board, ".. .. .D .. ..");
        assert_picture(&board, "..>A. ..... ...v. ...B.");
        assert_eq!(board.living().count(), 2);
    }

    #[test]
    fn a_snake_as_long_as_the_field_is_large_wins_and_is_no_faster() {
        let mut board = twisted("peaceful", "A... .... .... ....");
        for food in 1..=15 {
            assert_eq!(board.outcome(), None);
            board.place_food(board.field().size().at(food % 4, 0));
            play(&mut board, ".");
        }
        assert_eq!((board.outcome(), board.step_ms()), (Some(Outcome::Won(Seat::FIRST)), 150));
    }
}
