//! Food flutters about, slower than the snake, and bounces.

use super::{Definition, Hooks, Text, portals, serving, sites};
use crate::game::{Board, Cell, Dice, Direction, Events, Placed, Thing};

/// A food makes one diagonal move in this many steps. Any faster, and a snake could not catch it
/// from behind.
const STEPS_A_MOVE: u32 = 3;
/// A food holds still while a head is this near, so that it does not dodge at the last step.
const FREEZE_DISTANCE: i32 = 2;

pub const DEFINITION: Definition = Definition {
    word: "wings",
    rules_version: 2,
    name: Text::new("Wings", "날개"),
    about: Text::new("Food flutters about, and bounces", "먹이가 날아다니며 튕깁니다"),
    brief: Text::new("food flies", "먹이가 날아다님"),
    picture: ("RRURR", "/           w/          '/         '// t"),
    hooks: Hooks { after_moves: flutter, add_to_serving: take_off, ..Hooks::NONE },
};

fn take_off(board: &mut Board, number: u16, dice: &mut Dice) {
    for food in serving::parts(board, number, Thing::is_food) {
        board.place(Placed { flight: Some(dice.pick(&Direction::ALL)), ..food });
    }
}

fn flutter(board: &mut Board, _: &mut Events) {
    if !board.steps().is_multiple_of(STEPS_A_MOVE) {
        return;
    }
    let foods = board.things_by_cell(|placed| placed.thing.is_food());
    // Both portals of a pair hold still, so that the exit stays where the player saw it.
    let frozen =
        foods.iter().filter(|food| sites::has_head_within(board, food.cell, FREEZE_DISTANCE));
    let frozen = Vec::from_iter(frozen.map(|food| food.serving));
    for food in foods.into_iter().filter(|food| !frozen.contains(&food.serving)) {
        if let Some((cell, flight)) = fly(board, food) {
            board.remove(food.cell);
            board.place(Placed { cell, flight: Some(flight), ..food });
        }
    }
}

/// Flies on, or bounces off what is in the way. In a passage too narrow for that, it flies along
/// the passage.
fn fly(board: &Board, food: Placed) -> Option<(Cell, Direction)> {
    let (from, flight) = (food.cell, food.flight?);
    let may_enter = |&cell: &Cell| {
        sites::is_open(board, cell)
            && (food.thing != Thing::Portal || portals::has_run_out(board, cell))
    };
    let step = |cell, way| sites::beside(board, cell, way).filter(may_enter);
    let flights = flight.straight_first();
    let diagonal = |way: Direction| Some((step(step(from, way)?, way.clockwise())?, way));
    let straight = |way: Direction| Some((step(from, way).or(step(from, way.clockwise()))?, way));
    flights.into_iter().find_map(diagonal).or_else(|| flights.into_iter().find_map(straight))
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{assert_picture, game_with, play, twisted};

    #[test]
    fn it_flies_a_diagonal_every_third_step_and_bounces() {
        let mut board = twisted("wings", "A........... ............ ........w... ............");
        play(&mut board, ". .");
        assert_picture(&board, "..A......... ............ ........w... ............");
        play(&mut board, ".");
        assert_picture(&board, "...A........ ............ ............ .........w..");
        play(&mut board, ". . .");
        assert_picture(&board, "......A..... ............ ..........w. ............");
    }

    #[test]
    fn it_follows_a_narrow_passage() {
        let mut board = twisted("wings", "A......... .########. .....w.... ##########");
        play(&mut board, ". . .");
        assert_picture(&board, "...A...... .########. ......w... ##########");
    }

    #[test]
    fn portals_fly_but_keep_away_from_the_border() {
        let (mut board, mut seen) = (game_with("wings,portals", 1).board().clone(), Vec::new());
        for _ in 0..100 {
            play(&mut board, "D L U R");
            seen.extend(board.foods().map(|cell| board.field().size().xy(cell)));
        }
        assert!(seen.iter().all(|(x, y)| (2..36).contains(x) && (2..16).contains(y)));
        assert!(seen.iter().any(|&(_, y)| y == 2) && seen.iter().any(|&(_, y)| y == 15));
    }

    #[test]
    fn it_holds_still_before_a_head_and_is_eaten() {
        let mut board = twisted("wings", "A....w.. ........ ........ ........");
        play(&mut board, ". . . . .");
        assert_eq!(board.scores(), [10]);
    }
}
