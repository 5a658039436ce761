//! A meal swaps head and tail. The snake then rests briefly, so that the player can adjust.

use super::{Definition, Hooks, Text};
use crate::game::{Board, Change, Events, Stop, Thing};

const BEAT_MS: u32 = 500;
/// This bounds the rest where steps are so short that only a bot can play.
const LONGEST_BEAT_STEPS: u32 = 20;

pub const DEFINITION: Definition = Definition {
    word: "twin",
    rules_version: 2,
    name: Text::new("Twin", "쌍두"),
    about: Text::new("A meal swaps your head and your tail", "먹으면 머리와 꼬리가 바뀝니다"),
    brief: Text::new("meals swap your ends", "먹으면 앞뒤가 바뀜"),
    picture: ("RRUURRR", "//           *//'''' t"),
    hooks: Hooks { after_moves: swap_ends, ..Hooks::NONE },
};

fn swap_ends(board: &mut Board, events: &mut Events) {
    let steps = (BEAT_MS / board.step_ms()).clamp(1, LONGEST_BEAT_STEPS) as u8;
    for (seat, _) in events.eaten(Thing::is_food) {
        let body = board.snakes()[seat].body.reversed();
        let Some(neck) = body.way_to_neck(board.field()) else { continue };
        // The new head must not face certain death, if there is another way.
        let is_open = |&way: &_| {
            board.landing(body.head(), way).is_some_and(|cell| board.occupant(cell).is_none())
        };
        let ways = [neck.opposite(), neck.clockwise(), neck.clockwise().opposite()];
        let heading = ways.into_iter().find(is_open).unwrap_or(ways[0]);
        events.changes.push((Change::NewHead(seat), body.head()));
        let snake = board.snake_mut(seat);
        (snake.body, snake.heading) = (body, heading);
        snake.stop = Some(Stop::Resting { steps, neck });
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{assert_picture, play, twisted};
    use crate::game::{Cause, Direction, Seat};

    #[test]
    fn the_tail_becomes_the_head_and_rests_for_half_a_second() {
        let mut board = twisted("twin", "..>>A*. ....... ....... .......");
        play(&mut board, ". . . .");
        assert_picture(&board, "..A<<<. ....... ....... .......");
        play(&mut board, ".");
        assert_picture(&board, ".A<<<.. ....... ....... .......");
    }

    #[test]
    fn a_resting_head_turns_any_way_but_into_its_neck() {
        let mut board = twisted("twin", "....... ..>>A*. ....... .......");
        play(&mut board, ". U D . R");
        assert_picture(&board, "....... ..v<<.. ..A.... .......");
    }

    #[test]
    fn the_new_head_faces_an_open_way() {
        let mut board = twisted("twin", ">>A*. ..... ..... .....");
        play(&mut board, ".");
        assert_eq!(board.snakes()[0].heading, Direction::Down);
    }

    #[test]
    fn a_resting_tail_does_not_make_way() {
        let mut board = twisted("twin", ".>A*. ..... ...B. ...^.");
        play(&mut board, ".. ..");
        assert_eq!(
            board.snakes()[1].crash.map(|crash| crash.cause),
            Some(Cause::Body(Seat::FIRST))
        );
    }

    #[test]
    fn it_backs_out_of_a_portal() {
        let mut board = twisted("twin,portals", "..Ao.. ...... ...o.. ......");
        play(&mut board, ". . . . .");
        assert_picture(&board, ".A<... ...... ...... ......");
    }
}
