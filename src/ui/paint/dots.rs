//! The pixels look where a cell is one pixel, and all differs in colour alone.

use super::{Art, Tile};
use crate::game::Thing;
use crate::term::{Color, ColorDepth};
use crate::ui::look::palette::{self, Tone};
use crate::ui::look::{Look, safe_colors};

/// `None` is the ground.
pub fn color_of(tile: Tile, look: &Look) -> Option<Color> {
    Some(match tile {
        // A tuft would be as large as a food.
        Tile::Ground | Tile::Plant(_) => return None,
        Tile::Plan(skin) | Tile::Trace(skin, _) => look.snake(skin, Tone::Dim),
        Tile::Body(segment) => look.snake(segment.skin, segment.tone),
        // Rivals' tips keep their own colour, or the snakes could not be told apart.
        Tile::Tail(segment) if !segment.skin.own => look.snake(segment.skin, segment.tone),
        Tile::Tail(segment) => look.snake(segment.skin, segment.skin.tip),
        // Eight colours have no lighter shade.
        Tile::Head { .. } if look.depth == ColorDepth::Eight => look.color(palette::WHITE),
        Tile::Head { segment, .. } if look.has_safe_colors => look.snake(segment.skin, Tone::Head),
        Tile::Head { segment, .. } => look.snake(segment.skin, segment.skin.head),
        _ if look.has_safe_colors => safe_color_of(tile),
        Tile::LitGround | Tile::Shadow(_) => look.color(palette::FAINT),
        Tile::Wall => look.color(look.palette.wall[1]),
        Tile::FadingItem(_) => look.color(palette::FADED),
        Tile::Thing(Thing::Mark) => look.color(palette::BROWN),
        _ => look.color(Art::of(tile, look)?.paint),
    })
}

pub fn crash_color(look: &Look) -> Color {
    if look.has_safe_colors { safe_colors::CRASH } else { look.color(palette::CRASH) }
}

fn safe_color_of(tile: Tile) -> Color {
    match tile {
        Tile::Thing(thing) | Tile::Paired(thing, _) => safe_colors::of_thing(thing),
        Tile::FadingItem(kind) => safe_colors::of_thing(Thing::Item(kind)),
        Tile::Winged { .. } => safe_colors::of_thing(Thing::Food),
        Tile::Wall => safe_colors::WALL,
        Tile::Hatched => safe_colors::HATCHED,
        Tile::FixedPortal(_) => safe_colors::FIXED_PORTAL,
        _ => safe_colors::SHADOW,
    }
}
