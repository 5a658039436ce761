//! You see only round your head, and the food. A meal brightens the light, which then fades.
//!
//! It changes no step: the view hides what lies outside the light.

use super::{Definition, Hooks, Text, Twist};
use crate::game::{Board, Seat};

/// These are radii in cells.
const BRIGHTEST: u32 = 10;
const DIMMEST: u32 = 4;
const STEPS_A_CELL_LOST: u32 = 4;

pub const DEFINITION: Definition = Definition {
    word: "dark",
    rules_version: 2,
    name: Text::new("Dark", "어둠"),
    about: Text::new(
        "You see only round your head; meals give light",
        "머리 주변만 보이고, 먹으면 밝아집니다",
    ),
    brief: Text::new("the lights are out", "불이 꺼짐"),
    picture: ("RRRRR", "/      #/      #/t//   ##       */         ##"),
    hooks: Hooks::NONE,
};

/// `None` if the game is not dark.
pub fn light_radius(board: &Board, seat: Seat) -> Option<u32> {
    let lost = (board.steps() - board.snakes()[seat].fed_at_step) / STEPS_A_CELL_LOST;
    board.rules().twists.has(Twist::Dark).then(|| BRIGHTEST.saturating_sub(lost).max(DIMMEST))
}

#[cfg(test)]
mod tests {
    use super::light_radius;
    use crate::game::Seat;
    use crate::game::testing::{play, twisted};

    #[test]
    fn the_light_fades_to_a_glimmer_and_a_meal_brings_it_back() {
        let mut board = twisted("dark", "A.*. .... .... ....");
        let radii = [(); 8].map(|()| {
            play(&mut board, "R D L U");
            light_radius(&board, Seat::FIRST).unwrap()
        });
        assert_eq!(radii, [9, 8, 7, 6, 5, 4, 4, 4]);
        play(&mut board, "R .");
        assert_eq!(light_radius(&board, Seat::FIRST), Some(10));
    }
}
