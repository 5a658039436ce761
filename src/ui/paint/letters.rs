//! The ASCII look: a letter for each cell, on the terminal's own ground.

use super::symbols::Symbol;
use super::{Art, Placement, Tile};
use crate::game::{ItemKind, Thing};
use crate::term::Color::Rich;
use crate::term::Hue::{Blue, Magenta, Yellow};
use crate::term::{Frame, Style};
use crate::ui::geometry::Point;
use crate::ui::look::Look;
use crate::ui::look::palette::Tone;

fn letter(letter: char, style: Style) -> Symbol {
    Symbol { wide: [letter, ' '], narrow: letter, style }
}

fn item(kind: ItemKind) -> Symbol {
    let (symbol, color) = match kind {
        ItemKind::Golden => ('$', Rich(220, Yellow)),
        ItemKind::Slow => ('Z', Rich(27, Blue)),
        ItemKind::Ghost => ('G', Rich(93, Magenta)),
    };
    letter(symbol, Style::ink(color).bold())
}

pub fn crash(look: &Look) -> Symbol {
    letter('*', look.alert().reversed())
}

pub fn draw_tile(frame: &mut Frame, placement: &Placement, at: Point, tile: Tile, look: &Look) {
    let ink = |skin| Style::ink(look.snake(skin, Tone::Mid));
    let symbol = match tile {
        Tile::Ground | Tile::Trace(..) => letter(' ', Style::PLAIN),
        Tile::Wall => Symbol { wide: ['X'; 2], ..letter('X', look.border()) },
        Tile::Thing(Thing::Food) => letter('O', look.alert()),
        Tile::Thing(Thing::Item(kind)) => item(kind),
        Tile::FadingItem(kind) => Symbol { style: Style::DIM, ..item(kind) },
        Tile::Thing(_)
        | Tile::Paired(..)
        | Tile::Winged { .. }
        | Tile::FixedPortal(_)
        | Tile::Hatched => {
            let Some(art) = Art::of(tile, look) else { return };
            let symbol = letter(art.letter, Style::ink(look.color(art.paint)).bold());
            Symbol { wide: [art.letter, art.digit.map_or(' ', |(digit, _)| digit)], ..symbol }
        }
        Tile::LitGround | Tile::Plant(_) => letter('.', Style::DIM),
        Tile::Shadow(_) => letter(':', Style::DIM),
        Tile::Plan(skin) => letter('.', ink(skin)),
        Tile::Body(segment) | Tile::Tail(segment) => {
            letter(if segment.skin.own { '#' } else { segment.skin.symbol() }, ink(segment.skin))
        }
        Tile::Head { segment, .. } => letter(segment.skin.head_symbol(), ink(segment.skin)),
    };
    symbol.draw_in(frame, placement.characters(at));
}
