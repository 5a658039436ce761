//! The line round a field: whole where it kills, and dashed where the field goes on beyond it.

use super::{Picture, Placement, Point};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::term::{Color, Frame, Style};
use crate::ui::look::{Look, palette};

/// `glow` may give a character another colour. It is told how far round the border that is, from 0
/// to 1.
pub fn draw_border(
    frame: &mut Frame,
    picture: &Picture,
    place: &Placement,
    look: &Look,
    glow: impl Fn(f32) -> Option<Color>,
) {
    let (rect, window) = (place.border(), picture.window);
    let goes_on = |side: Direction| {
        let hidden = [
            window.top,
            picture.field.0 - 1 - window.right(),
            picture.field.1 - 1 - window.bottom(),
            window.left,
        ];
        picture.wraps || hidden[side as usize] > 0
    };
    let paper = look.ground(0, 0);
    // The sides go clockwise, each from its first corner.
    let sides: [(Direction, Point, i32, char); 4] = [
        (Up, (rect.left, rect.top), rect.width - 1, '┌'),
        (Right, (rect.right(), rect.top), rect.height - 1, '┐'),
        (Down, (rect.right(), rect.bottom()), rect.width - 1, '┘'),
        (Left, (rect.left, rect.bottom()), rect.height - 1, '└'),
    ];
    let (mut drawn, all) = (0, 2 * (rect.width + rect.height - 2));
    for (side, (column, row), length, corner) in sides {
        let (dx, dy) = side.clockwise().delta();
        let is_dashed = goes_on(side);
        let paint = if is_dashed { palette::FADED } else { look.palette.edge };
        let style = Style::ink(look.color(paint)).on(paper);
        for along in 0..length {
            let (column, row) = (column + dx * along, row + dy * along);
            let is_gap =
                if dy == 0 { (column - rect.left) % 4 >= 2 } else { (row - rect.top) % 2 == 1 };
            let character = match along {
                0 => corner,
                _ if is_dashed && is_gap => ' ',
                _ if dy == 0 => '─',
                _ => '│',
            };
            let style = glow(drawn as f32 / all as f32).map_or(style, |color| look.label(color));
            frame.character(column, row, character, style);
            drawn += 1;
        }
    }
}
