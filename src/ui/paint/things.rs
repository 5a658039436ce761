//! Things and walls in the pixels look: an emoji or a shape in a small cell, and a sprite in a large
//! one.

use super::brush::Brush;
use super::shapes::{self, Shape};
use super::sprites;
use super::{Art, Tile};
use crate::game::Thing;
use crate::term::{Color, Font, Style};
use crate::ui::geometry::Pixel;
use crate::ui::look::palette::{self, Paint};
use crate::ui::look::{Detail, Look};

/// In a larger cell, a sprite has enough pixels to be recognised.
pub const LARGEST_WITH_SYMBOLS: i32 = 3;

pub fn draw_thing(brush: &mut Brush, tile: Tile) {
    let look = brush.look;
    let Some(art) = Art::of(tile, &look) else { return };
    let side = brush.side();
    let is_fading = matches!(tile, Tile::FadingItem(_));
    match art.emoji {
        Some(emoji) if side <= LARGEST_WITH_SYMBOLS && look.font == Font::Emoji => {
            let ground = brush.ground_under(Pixel::ORIGIN);
            draw_emoji(brush, emoji, if is_fading { look.color(palette::FADED) } else { ground });
        }
        _ if side == 3 && tile == Tile::Thing(Thing::Food) => {
            draw_sprite(brush, sprites::SMALL_FOOD, art.paint);
        }
        _ if side == 3 && tile == Tile::Hatched => {
            draw_sprite(brush, sprites::SMALL_HATCHED, art.paint)
        }
        _ if side <= LARGEST_WITH_SYMBOLS => draw_shape(brush, art.shape, art.paint, is_fading),
        _ if is_fading => {
            let pixels = sprites::pixels(sprites::of_side(art.sprite, side));
            for (x, y, _) in pixels.filter(|&(.., letter)| letter != 'e') {
                brush.dot(Pixel::new(x, y), look.color(palette::FADED));
            }
        }
        _ => draw_sprite(brush, sprites::of_side(art.sprite, side), art.paint),
    }
    // The digit goes in the top right corner, in the first row of characters that lies wholly in
    // the cell.
    if let Some((digit, paint)) = art.digit
        && side > LARGEST_WITH_SYMBOLS
    {
        brush.character(Pixel::new(side - 1, 1), digit, look.label(look.color(paint)));
    }
}

pub fn draw_wall(brush: &mut Brush) {
    match brush.side() {
        2 => draw_shape(brush, shapes::WALLS[brush.cell.y as usize % 2], palette::BLACK, false),
        3 => draw_sprite(brush, sprites::SMALL_WALL, palette::BLACK),
        side => draw_sprite(brush, sprites::of_side(&sprites::WALL, side), palette::BLACK),
    }
}

pub fn draw_crash(brush: &mut Brush) {
    match brush.side() {
        2 if brush.look.font == Font::Emoji => {
            draw_emoji(brush, '💥', brush.ground_under(Pixel::ORIGIN));
        }
        2 => draw_shape(brush, shapes::CRASH, palette::CRASH, false),
        3 => draw_sprite(brush, sprites::SMALL_CRASH, palette::CRASH),
        side => draw_sprite(brush, sprites::of_side(&sprites::CRASH, side), palette::CRASH),
    }
}

fn draw_emoji(brush: &mut Brush, emoji: char, paper: Color) {
    // The ink shows where a font has the emoji only as an outline.
    let ink = if brush.look.detail == Detail::Plain { palette::TONGUE } else { palette::LIGHT };
    brush.character(brush.symbol_corner(), emoji, Style::ink(brush.look.color(ink)).on(paper));
}

fn draw_shape(brush: &mut Brush, shape: Shape, own: Paint, is_fading: bool) {
    let look = brush.look;
    let ground = brush.ground_under(Pixel::ORIGIN);
    let color = |letter| match letter {
        '.' => ground,
        _ if is_fading && letter != 'e' => look.color(palette::FADED),
        _ => color_of(letter, own, &look),
    };
    for (dx, (character, ink, paper)) in (0..).zip(shape.parts()) {
        let style = Style::ink(color(ink)).on(color(paper));
        // A bold font may lack the other characters.
        let style = if character.is_ascii() { look.strong(style) } else { style };
        brush.character(brush.symbol_corner().moved(dx, 0), character, style);
    }
}

fn draw_sprite(brush: &mut Brush, sprite: &str, own: Paint) {
    for (x, y, letter) in sprites::pixels(sprite) {
        brush.dot(Pixel::new(x, y), color_of(letter, own, &brush.look));
    }
}

fn color_of(letter: char, own: Paint, look: &Look) -> Color {
    let [shade, food, highlight] = look.palette.food;
    let [mortar, brick, top] = look.palette.wall;
    look.color(match letter {
        'r' | '*' | 'l' if look.detail == Detail::Plain => food,
        'r' => shade,
        'R' => food,
        '*' => highlight,
        'l' => palette::LEAF,
        'G' => palette::GOLD,
        'g' => palette::DARK_GOLD,
        'w' => palette::LIGHT,
        'S' => palette::SLOW,
        'W' => palette::GHOST,
        'P' => own,
        'n' => palette::BROWN,
        'X' => palette::CRASH,
        'm' => mortar,
        'b' => brick,
        't' => top,
        _ => palette::BLACK,
    })
}
