//! The colour-blind theme where a cell is one pixel, so that nothing has a shape.
//!
//! Any two of these are at least 15 apart in CIELAB, also for a deuteranope and a protanope. About
//! thirty of the 256 colours can be, so they were found by a search, and one cannot change alone.

use super::Skin;
use super::palette::Tone;
use crate::game::{ItemKind, Thing};
use crate::term::{Color, Hue};

const fn color(number: u8) -> Color {
    Color::Rich(number, Hue::White)
}

pub const WALL: Color = color(242);
pub const HATCHED: Color = color(149);
pub const FIXED_PORTAL: Color = color(54);
pub const CRASH: Color = color(150);
pub const SHADOW: Color = color(238);
const HEAD: Color = color(230);
/// The bands of the player's snake, and any snake that has turned dark.
const BAND: Color = color(33);
/// In the order of `SnakeColor::of_snakes`.
const BODIES: [u8; 8] = [71, 75, 169, 229, 145, 92, 32, 184];

pub fn of_thing(thing: Thing) -> Color {
    color(match thing {
        Thing::Food => 202,
        Thing::Item(ItemKind::Golden) => 226,
        Thing::Item(ItemKind::Slow) => 74,
        Thing::Item(ItemKind::Ghost) => 153,
        Thing::Portal => 57,
        Thing::Rotten => 65,
        Thing::Key => 228,
        Thing::Locked => 124,
        Thing::Box => 108,
        Thing::Mark => 52,
        Thing::Bonus => 159,
    })
}

pub fn of_snake(skin: Skin, tone: Tone) -> Color {
    match tone {
        Tone::Head => HEAD,
        Tone::Dim => BAND,
        Tone::Mark | Tone::Tip if skin.own => BAND,
        _ => color(BODIES[usize::from(skin.color.index())]),
    }
}
