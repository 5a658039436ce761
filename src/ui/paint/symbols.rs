//! Things drawn as one or two characters, for the lines look.

use super::{Art, Plant, Tile};
use crate::game::{Direction, Thing};
use crate::term::{Color, Frame, Style};
use crate::ui::geometry::{Position, Rect};
use crate::ui::look::{Look, palette};

/// It has a form for a cell two columns wide, and one for a cell of one column.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub wide: [char; 2],
    pub narrow: char,
    pub style: Style,
}

impl Symbol {
    pub fn draw(self, frame: &mut Frame, Position { column, row }: Position, columns: i32) {
        let characters = if columns >= 2 { &self.wide[..] } else { &[self.narrow] };
        for (column, character) in (column..).zip(characters) {
            frame.character(column, row, *character, self.style);
        }
    }

    pub fn draw_in(self, frame: &mut Frame, cell: Rect) {
        self.draw(frame, middle(cell), cell.width);
    }
}

/// Where a cell's symbol begins.
pub fn middle(cell: Rect) -> Position {
    Position::new(cell.left + (cell.width - 1) / 2, cell.top + (cell.height - 1) / 2)
}

pub fn arrow(way: Direction) -> char {
    ['^', '>', 'v', '<'][way as usize]
}

pub fn crash(look: &Look) -> Symbol {
    Symbol { wide: ['>', '<'], narrow: 'X', style: look.label(look.color(palette::CRASH)) }
}

pub fn plant(plant: Plant, ground: Color, look: &Look) -> Symbol {
    let (wide, paint) = match plant {
        Plant::Moss => ([' ', ','], palette::GRASS),
        Plant::Grass => (['"', ' '], palette::GRASS),
        Plant::Reeds => (['\\', '/'], palette::GRASS),
        Plant::Bluebell => (['*', ' '], palette::FLOWERS[0]),
        Plant::Buttercup => ([' ', '*'], palette::FLOWERS[1]),
    };
    match look.is_painted() {
        true => Symbol { wide, narrow: '.', style: Style::ink(look.color(paint)).on(ground) },
        // Without a colour, any other character could be a snake or a thing.
        false => Symbol { wide: ['.', ' '], narrow: '.', style: Style::DIM },
    }
}

/// A tile's symbol, or `None` for what is drawn by other means.
pub fn of(tile: Tile, ground: Color, look: &Look) -> Option<Symbol> {
    if let Some(art) = Art::of(tile, look) {
        let color = look.color(art.paint);
        let style = match tile {
            Tile::FadingItem(_) => Style::ink(color).on(ground),
            _ if !look.is_painted() => Style::BOLD,
            _ if art.is_outline => Style::ink(color).on(ground).bold(),
            Tile::Thing(Thing::Food) | Tile::Winged { .. } => {
                Style::ink(look.color(palette::LIGHT)).on(color).bold()
            }
            _ => look.label(color),
        };
        return Some(Symbol { wide: art.wide, narrow: art.letter, style });
    }
    let (wide, narrow, style) = match tile {
        Tile::Plant(kind) => return Some(plant(kind, ground, look)),
        Tile::Head { segment, heading, crashed } if look.is_painted() => {
            let faces = [['^', '^'], [':', '>'], ['v', 'v'], ['<', ':']];
            let (face, narrow) =
                if crashed { (['x', 'x'], 'x') } else { (faces[heading as usize], arrow(heading)) };
            (face, narrow, look.label(look.snake(segment.skin, segment.skin.head)))
        }
        Tile::Head { segment, heading, .. } => {
            let head = segment.skin.head_symbol();
            let style = Style::BOLD.reversed();
            let wide =
                if heading == Direction::Left { ['<', head] } else { [head, arrow(heading)] };
            (wide, head, style)
        }
        _ => return None,
    };
    Some(Symbol { wide, narrow, style })
}
