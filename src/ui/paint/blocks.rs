//! A body and its tail where a cell is two characters.
//!
//! A character has one ink and one paper, so a body is cut from block characters. It is three
//! quarters of a cell thick: it lies on the bottom of a row, and runs down the middle of a column.
//! A coarse font has no such blocks, so there it fills a row, and only the lower half of one where
//! another coil lies right above.

use super::brush::Brush;
use super::{Links, Segment};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::term::{Font, Style};
use crate::ui::geometry::Pixel;
use crate::ui::look::Detail;

#[derive(Clone, Copy)]
enum Block {
    Empty,
    Full,
    /// The character is the body.
    Ink(char),
    /// The character is cut out of the body.
    Cut(char),
    LeftHalf,
}

use Block::{Cut, Empty, Full, Ink, LeftHalf};

/// In eighths of a cell.
const THICKNESS: i32 = 6;
/// The thickness of a tail at each pixel from its tip, with room to taper and without.
const LONG_TAPER: [i32; 4] = [2, 3, 4, 5];
const SHORT_TAPER: [i32; 2] = [3, 5];
/// A coarse font has blocks for this one, and its tip leaves no slivers to wipe.
const SIMPLE_TAPER: [i32; 2] = [2, 4];

pub fn draw_body(brush: &mut Brush, segment: Segment) {
    draw_cell(brush, Pixel::ORIGIN, of_body(segment, brush.look.body_font()), segment);
}

/// `next` is the segment before the tail, if the taper may reach into it. `glide` is the way that a
/// tail comes which is still half in its last cell.
pub fn draw_tail(
    brush: &mut Brush,
    tail: Segment,
    next: Option<Segment>,
    glide: Option<Direction>,
) {
    let Some(ahead) = tail.links.first() else { return };
    let look = brush.look;
    let turns = glide.is_some_and(|way| way != ahead);
    let is_simple = look.saves_bytes || look.body_font() == Font::Coarse;
    let next = if turns || is_simple { None } else { next };
    let taper: &[i32] = match next {
        Some(_) => &LONG_TAPER,
        None if is_simple => &SIMPLE_TAPER,
        None => &SHORT_TAPER,
    };
    let corner = |way: Direction| Pixel::new(2 * way.delta().0, 2 * way.delta().1);
    let from_tip = i32::from(glide.is_some());
    if let Some(way) = glide {
        draw_cell(brush, corner(way.opposite()), of_taper(taper, -1, way, look.body_font()), tail);
    }
    let blocks = match glide {
        Some(way) if turns => {
            of_body(Segment { links: Links::of([ahead, way.opposite()]), ..tail }, look.body_font())
        }
        _ => of_taper(taper, from_tip, ahead, look.body_font()),
    };
    draw_cell(brush, Pixel::ORIGIN, blocks, tail);
    if let Some(next) = next {
        let blocks = of_taper(taper, from_tip + 2, ahead, look.body_font());
        draw_cell(brush, corner(ahead), blocks, next);
    }
}

fn of_body(segment: Segment, font: Font) -> [Block; 2] {
    let links = segment.links;
    if font == Font::Coarse {
        return match (segment.is_under_coil, links.has(Right)) {
            (false, true) => [Full, Full],
            (false, false) => [Full, LeftHalf],
            (true, true) => [Ink('▄'), Ink('▄')],
            (true, false) => [Ink('▄'), Empty],
        };
    }
    let half = |side, upright, rounded| match (links.has(Up), links.has(side)) {
        (true, true) => Full,
        (true, false) => upright,
        (false, true) => Ink('▆'),
        (false, false) => rounded,
    };
    [half(Left, Cut('▎'), Ink('▗')), half(Right, Ink('▊'), Ink('▖'))]
}

/// A cell of a tail that points away from `ahead`. Its hinder pixel lies `from_tip` pixels from the
/// tip.
fn of_taper(taper: &[i32], from_tip: i32, ahead: Direction, font: Font) -> [Block; 2] {
    let thickness = |from_tip: i32| match usize::try_from(from_tip) {
        Ok(index) => taper.get(index).copied().unwrap_or(THICKNESS),
        Err(_) => 0,
    };
    let hinder = thickness(from_tip);
    let front = thickness(from_tip + 1);
    match ahead {
        Right => [lying(hinder, font), lying(front, font)],
        Left => [lying(front, font), lying(hinder, font)],
        Up | Down => upright(hinder.midpoint(front), font),
    }
}

fn lying(thickness: i32, font: Font) -> Block {
    match (thickness, font) {
        (0, _) => Empty,
        (..=4, Font::Coarse) => Ink('▄'),
        (_, Font::Coarse) => Full,
        (..=2, _) => Ink('_'),
        (3, _) => Ink('▂'),
        (4, _) => Ink('▄'),
        (5, _) => Ink('▅'),
        _ => Ink('▆'),
    }
}

fn upright(thickness: i32, font: Font) -> [Block; 2] {
    match (thickness, font) {
        (..=2, Font::Coarse) => [Ink('▐'), Empty],
        (..=4, Font::Coarse) | (3 | 4, _) => [Ink('▐'), Ink('▌')],
        (_, Font::Coarse) => [Full, LeftHalf],
        (1, _) => [Ink('▕'), Ink('▏')],
        (2, _) => [Cut('▊'), Ink('▎')],
        _ => [Cut('▎'), Ink('▊')],
    }
}

fn draw_cell(brush: &mut Brush, corner: Pixel, blocks: [Block; 2], segment: Segment) {
    let look = brush.look;
    let body = look.snake(segment.skin, segment.tone);
    // One ground beside all of a body takes fewer changes of colour to send than the chequer.
    let ground = look.ground(0, 0);
    for (dx, block) in (0..).zip(blocks) {
        let (character, style) = match block {
            Empty => (' ', Style::PLAIN.on(ground)),
            Full => (' ', Style::PLAIN.on(body)),
            Ink(character) => (character, Style::ink(body).on(ground)),
            // That is the same picture, in the ink and the paper of the rest of a coarse snake.
            LeftHalf if look.detail == Detail::Plain => ('▐', Style::ink(ground).on(body)),
            LeftHalf => ('▌', Style::ink(body).on(ground)),
            Cut(character) => (character, Style::ink(ground).on(body)),
        };
        brush.character(corner.moved(dx, 0), character, style);
    }
}
