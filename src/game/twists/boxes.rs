//! Push a box onto a mark to get a food. One that can no longer get to any is replaced.
//!
//! A box that is pushed against something breaks, so none ever kills or blocks a way for good.

use super::{Definition, Hooks, Text, serving, sites};
use crate::game::{Board, Cell, Change, Dice, Direction, Events, Placed, Stream, Thing};

/// A new box needs from 2 to this many pushes in one direction, and fewer after a corner.
const LONGEST_LEG: u32 = 5;
const TRIES: usize = 16;

pub const DEFINITION: Definition = Definition {
    word: "boxes",
    rules_version: 2,
    name: Text::new("Boxes", "상자"),
    about: Text::new(
        "Push a box onto its mark to get a food",
        "상자를 표시까지 밀면 먹이가 나옵니다",
    ),
    brief: Text::new("push boxes to marks", "상자를 표시로 밀기"),
    picture: ("URRRR", "//      b''''/ t        '/          '/          x"),
    hooks: Hooks { after_moves: push, spawn: settle, serve_first: serve_box, ..Hooks::NONE },
};

fn serve_box(board: &mut Board, number: u16, dice: &mut Dice) -> bool {
    let Some([cell, mark]) = (0..TRIES).find_map(|_| puzzle(board, dice)) else { return false };
    board.place(Placed::served(Thing::Box, cell, number));
    board.place(Placed::served(Thing::Mark, mark, number));
    true
}

/// Finds cells for a box and its mark by playing the pushes, so that the puzzle can be solved.
fn puzzle(board: &Board, dice: &mut Dice) -> Option<[Cell; 2]> {
    let start = sites::find(board, dice, |cell| sites::is_far_from_heads(board, cell))?;
    let step =
        |cell, way| sites::beside(board, cell, way).filter(|&next| sites::is_open(board, next));
    let leg = |from, way: Direction, pushes| {
        step(from, way.opposite())?;
        (0..pushes).try_fold(from, |cell, _| step(cell, way))
    };
    let (way, longest) = (dice.pick(&Direction::ALL), sites::scaled(board, LONGEST_LEG as i32));
    let corner = leg(start, way, 2 + dice.below(longest as u32 - 1))?;
    let turn = dice.pick(&[way.clockwise(), way.clockwise().opposite()]);
    let way_round = step(corner, way.opposite()).and_then(|behind| step(behind, turn.opposite()));
    let mark = way_round.and_then(|_| leg(corner, turn, dice.below(longest as u32)));
    // The snake that pushes the box on to the mark must have a way out.
    let mark = mark.unwrap_or(corner);
    (mark != start && board.field().neighbours(mark).count() >= 2).then_some([start, mark])
}

/// A head that has entered a box's cell moves it on.
fn push(board: &mut Board, events: &mut Events) {
    let mut pushes = Vec::from_iter(board.living().filter_map(|(_, snake)| {
        let pushed = board.placed_at(snake.head()).filter(|placed| placed.thing == Thing::Box)?;
        Some((pushed, sites::beside(board, snake.head(), snake.heading)))
    }));
    pushes.sort_by_key(|(pushed, _)| pushed.cell);
    pushes.iter().for_each(|(pushed, _)| board.remove(pushed.cell));
    for &(pushed, to) in &pushes {
        let is_contested = pushes.iter().filter(|&&(_, other)| other == to).count() > 1;
        let to = to.filter(|&cell| !is_contested && board.occupant(cell).is_none());
        match to.map(|cell| (cell, board.placed_at(cell))) {
            Some((cell, None)) => {
                board.place(Placed { cell, ..pushed });
                events.changes.push((Change::BoxMoved, cell));
            }
            Some((_, Some(mark))) if mark.thing == Thing::Mark => {
                deliver(board, pushed, mark);
                events.changes.push((Change::Delivered, mark.cell));
            }
            _ => discard(board, pushed, events),
        }
    }
}

/// Any mark takes any box. The box that belonged to this mark gets the pushed box's mark instead.
fn deliver(board: &mut Board, pushed: Placed, mark: Placed) {
    for own in board.things_by_cell(|placed| placed.serving == pushed.serving) {
        board.place(Placed { serving: mark.serving, ..own });
    }
    board.place(Placed { thing: Thing::Food, cell: mark.cell, ..pushed });
}

fn discard(board: &mut Board, broken: Placed, events: &mut Events) {
    broken.serving.into_iter().for_each(|number| serving::clear(board, number));
    events.changes.push((Change::BoxBroke, broken.cell));
}

/// Applies the other twists to the foods that were just won, and removes the boxes that are stuck.
fn settle(board: &mut Board, events: &mut Events, seed: u64) {
    for &(_, cell) in events.changes.iter().filter(|(change, _)| *change == Change::Delivered) {
        if let Some(Placed { serving: Some(number), .. }) = board.placed_at(cell) {
            board.remove(cell);
            let dice = &mut Dice::new(seed, Stream::Delivery, board.steps());
            serving::serve_food(board, number, Some(cell), dice);
        }
    }
    let mut may_be_stuck = !events.changes.is_empty();
    // Removing a box removes its mark, which may leave another box stuck.
    while may_be_stuck {
        let pushes = pushes_to_marks(board);
        let is_stuck = |it: &Placed| it.thing == Thing::Box && pushes[it.cell.index()].is_none();
        let stuck = board.things_by_cell(is_stuck);
        stuck.iter().for_each(|&broken| discard(board, broken, events));
        may_be_stuck = !stuck.is_empty();
    }
}

/// For each cell, the fewest pushes that take a box from it to a mark. Only walls are in the way.
pub fn pushes_to_marks(board: &Board) -> Vec<Option<u16>> {
    let marks = board.things().iter().filter(|placed| placed.thing == Thing::Mark);
    let pulled = |cell, way| {
        sites::beside(board, cell, way).filter(|&from| sites::beside(board, from, way).is_some())
    };
    board.field().distances_by(&Vec::from_iter(marks.map(|mark| mark.cell)), pulled)
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{assert_picture, play, twisted};
    use crate::game::{Change, Game, Orders, Thing};

    #[test]
    fn a_box_on_a_mark_is_a_food() {
        let mut board = twisted("boxes", ">Ab.x. ...... ...... ......");
        play(&mut board, ".");
        assert_picture(&board, ".>Abx. ...... ...... ......");
        play(&mut board, ".");
        assert_picture(&board, "..>A*. ...... ...... ......");
        play(&mut board, ".");
        assert_eq!(board.scores(), [10]);
    }

    #[test]
    fn a_snake_crosses_a_mark_and_leaves_it() {
        let mut board = twisted("boxes", "Ax.. .... .b.. ....");
        play(&mut board, ". .");
        assert_picture(&board, ".xA. .... .b.. ....");
    }

    #[test]
    fn one_that_is_pushed_against_something_breaks_and_kills_nobody() {
        let mut board = twisted("boxes", ">Ab# .... .x.. ....");
        play(&mut board, ".");
        assert_picture(&board, ".>A# .... .... ....");
        let mut board = twisted("boxes", ">Ab.bB< ....... ...x... .......");
        play(&mut board, "..");
        assert_picture(&board, ".>A.B<. ....... ....... .......");
    }

    #[test]
    fn one_that_can_no_longer_get_to_a_mark_is_replaced() {
        let broke = |picture| {
            let mut game = Game::from_board(twisted("boxes", picture), 1);
            let events = game.step(&Orders::default());
            let things = game.board().things().iter().map(|placed| placed.thing);
            assert!(things.eq([Thing::Mark, Thing::Box]) || events.new_things > 0);
            events.changes.iter().any(|&(change, _)| change == Change::BoxBroke)
        };
        assert!(broke("...... ..>Ab. .x.... ...... ......"));
        assert!(!broke("...... ..>Ab. ...... .....x ......"));
        assert!(!broke("...... .>Ab.. .x.... ...... ......"));
    }
}
