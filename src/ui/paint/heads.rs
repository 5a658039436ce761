//! A head in the pixels look: wider and lighter than its body, with eyes and a tongue.

use super::brush::Brush;
use super::{Picture, Segment, Tile, sprites};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::term::{Color, Font, Style};
use crate::ui::geometry::Pixel;
use crate::ui::look::{Look, palette};

const EYE: char = '•';

#[derive(Clone, Copy)]
pub struct Head {
    pub segment: Segment,
    pub heading: Direction,
    pub crashed: bool,
    /// The pixels that it has yet to glide.
    pub behind: i32,
}

impl Head {
    /// A pixel of a head that faces right, turned to face this head's way.
    fn pixel(self, along: i32, across: i32, side: i32) -> Pixel {
        let along = along - self.behind;
        match self.heading {
            Right => Pixel::new(along, across),
            Left => Pixel::new(side - 1 - along, across),
            Down => Pixel::new(across, along),
            Up => Pixel::new(across, side - 1 - along),
        }
    }

    fn is_lying(self) -> bool {
        matches!(self.heading, Left | Right)
    }
}

pub fn draw_head(brush: &mut Brush, head: Head, picture: &Picture) {
    let color = brush.look.snake(head.segment.skin, head.segment.skin.head);
    let at_rest = Head { behind: 0, ..head };
    if brush.side() > 2 {
        draw_large(brush, head, color);
        return draw_tongue(brush, head, picture);
    }
    let neck = match picture.tile(brush.cell_under(at_rest.pixel(-1, 0, 2))) {
        _ if brush.look.saves_bytes => None,
        Some(Tile::Body(neck) | Tile::Tail(neck)) if neck.links.has(head.heading) => Some(neck),
        _ => None,
    };
    let head = if neck.is_some() { head } else { at_rest };
    draw_small(brush, head, neck, color);
    draw_tongue(brush, head, picture);
}

/// It is three pixels long, with its eyes in the middle one. Wherever it stands, that pixel then
/// shares its character with another of the head's, and so the head keeps its shape as it glides.
/// Without a neck to reach into, it keeps to its cell.
fn draw_small(brush: &mut Brush, head: Head, neck: Option<Segment>, color: Color) {
    let first = if neck.is_some() { -1 } else { 0 };
    if head.is_lying() {
        return draw_profile(brush, head, first, color);
    }
    for across in 0..2 {
        // The hindmost pixel shares its character with the neck.
        if let Some(neck) = neck
            && head.behind == 0
        {
            brush.dot(head.pixel(-2, across, 2), brush.look.snake(neck.skin, neck.tone));
        }
        (first..2).for_each(|along| brush.dot(head.pixel(along, across, 2), color));
    }
    draw_eyes(brush, head, &[(first + 1, 0), (first + 1, 1)], color);
}

/// Going sideways it is seen from the side, with one eye behind a lower snout. All of it has the
/// style of that eye, which is then sent once.
fn draw_profile(brush: &mut Brush, head: Head, first: i32, color: Color) {
    let face = match (brush.look.body_font(), head.heading) {
        _ if head.crashed => ['x', 'x'],
        (Font::Coarse, _) if first == 0 => [' ', EYE],
        (Font::Coarse, _) => [EYE, ' '],
        (_, Right) => [EYE, '▝'],
        _ => [EYE, '▘'],
    };
    let style = face_style(color, &brush.look);
    for (along, character) in
        (-1..).zip([' ', face[0], face[1]]).filter(|&(along, _)| along >= first)
    {
        brush.character(head.pixel(along, 0, 2), character, style);
    }
}

fn face_style(color: Color, look: &Look) -> Style {
    look.strong(Style::ink(look.ground(0, 0)).on(color))
}

fn draw_large(brush: &mut Brush, head: Head, color: Color) {
    let side = brush.side();
    let sprite =
        if side == 3 { sprites::SMALL_HEAD } else { sprites::of_side(&sprites::HEAD, side) };
    for (along, across, letter) in sprites::pixels(sprite) {
        let color = match letter {
            'w' | 't' if head.crashed => color,
            'w' => brush.look.color(palette::WHITE),
            'E' => brush.look.color(palette::BLACK),
            't' => brush.look.color(palette::TONGUE),
            _ => color,
        };
        let is_above_snout = side == 3 && head.is_lying() && (along, across) == (2, 0);
        if !is_above_snout {
            brush.dot(head.pixel(along, across, side), color);
        }
    }
    match side {
        3 if head.is_lying() => draw_eyes(brush, head, &[(1, 1)], color),
        3 => draw_eyes(brush, head, &[(1, 0), (1, 2)], color),
        4 => draw_eyes(brush, head, &[(2, 1), (2, 2)], color),
        _ => {}
    }
}

/// Up to four pixels a cell, an eye of one pixel would be a notch in the head, so it is a character.
/// `places` are along and across the head.
fn draw_eyes(brush: &mut Brush, head: Head, places: &[(i32, i32)], color: Color) {
    let side = brush.side();
    let is_coarse = brush.look.font == Font::Coarse;
    let style = face_style(color, &brush.look);
    for &(along, across) in places {
        let at = head.pixel(along, across, side);
        let eye = match side {
            _ if head.crashed => 'x',
            // Between two rows, an eye in the middle of its character would lag behind the head.
            2 if head.behind > 0 && head.heading == Down => '.',
            2 if head.behind > 0 && is_coarse => '°',
            2 if head.behind > 0 => '˙',
            _ => EYE,
        };
        brush.character(at, eye, style);
    }
}

/// A fork is a character, which cannot stand between two columns or two rows. So a snake shows its
/// tongue while it goes sideways, where that hides nothing.
fn draw_tongue(brush: &mut Brush, head: Head, picture: &Picture) {
    let side = brush.side();
    let at = head.pixel(side, side / 2, side);
    let cell = brush.cell_under(at);
    let has_room = cell == brush.cell || picture.tile(cell).is_some_and(Tile::is_bare);
    let is_wanted = side <= 3 && !head.crashed && picture.shows_tongues;
    let fork = match (head.heading, brush.look.font) {
        (Up | Down, _) => return,
        (Right, Font::Coarse) => '<',
        (Left, Font::Coarse) => '>',
        (Right, _) => '≺',
        (Left, _) => '≻',
    };
    if has_room && is_wanted {
        let style = Style::ink(brush.look.color(palette::TONGUE)).on(brush.ground_under(at));
        brush.character(at, fork, brush.look.strong(style));
    }
}
