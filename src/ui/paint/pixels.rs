//! The pixels look, in which a cell is from one to six pixels wide.

use super::bands::{self, Band};
use super::brush::Brush;
use super::heads::{Head, draw_head};
use super::picture::End;
use super::{Picture, Placement, Segment, Tile, blocks, dots, symbols, things};
use crate::term::Frame;
use crate::ui::geometry::{Pixel, Point};
use crate::ui::look::palette::{self, Tone};
use crate::ui::look::{Detail, Look};

/// Heads and tails of more than one pixel are left to [`draw_ends`].
pub fn draw_tile(frame: &mut Frame, placement: &Placement, at: Point, tile: Tile, look: &Look) {
    let brush = &mut Brush::new(frame, placement, at, look);
    let side = brush.side();
    let ground = look.ground(at.x, at.y);
    if side == 1 {
        return brush.dot(Pixel::ORIGIN, dots::color_of(tile, look).unwrap_or(ground));
    }
    brush.fill(ground);
    let core = Band::of_body(side).core();
    let middle = Pixel::new(core.from, core.from);
    match tile {
        Tile::Ground | Tile::Head { .. } | Tile::Tail(_) => {}
        Tile::Wall => things::draw_wall(brush),
        Tile::Thing(_)
        | Tile::FadingItem(_)
        | Tile::Paired(..)
        | Tile::Winged { .. }
        | Tile::Hatched
        | Tile::FixedPortal(_) => things::draw_thing(brush, tile),
        Tile::LitGround => brush.dot(middle, look.color(palette::FAINT)),
        Tile::Plant(plant) => {
            let symbol = symbols::plant(plant, ground, look);
            for (dx, character) in (0..).zip(symbol.wide) {
                brush.character(brush.symbol_corner().moved(dx, 0), character, symbol.style);
            }
        }
        Tile::Shadow(links) => bands::draw_band(brush, core, links, look.color(palette::FAINT)),
        Tile::Plan(skin) => brush.dot(middle, look.snake(skin, Tone::Dim)),
        Tile::Trace(skin, links) => {
            bands::draw_band(brush, core, links, look.snake(skin, Tone::Dim));
        }
        Tile::Body(segment) if side == 2 => blocks::draw_body(brush, segment),
        Tile::Body(segment) => bands::draw_body(brush, segment),
    }
}

/// Draws tails and then heads, since a head may be taking the cell that a tail leaves.
pub fn draw_ends(frame: &mut Frame, picture: &Picture, placement: &Placement, look: &Look) {
    if placement.scale.coils_touch() {
        return;
    }
    let brush = &mut Brush::new(frame, placement, Point::default(), look);
    brush.wraps_at = picture.wraps.then_some(picture.field);
    let side = brush.side();
    for &End { at, tile, glide, .. } in &picture.ends {
        let Tile::Tail(tail) = tile else { continue };
        brush.cell = at;
        brush.look = look.lit(picture.light(at));
        match side {
            2 if look.detail == Detail::Plain && !tail.skin.own => blocks::draw_body(brush, tail),
            2 => blocks::draw_tail(brush, tail, straight_before(at, tail, picture), glide),
            _ => bands::draw_tail(brush, tail, glide, picture.behind),
        }
    }
    for &End { at, tile, glide, swallows } in &picture.ends {
        let Tile::Head { segment, heading, crashed } = tile else { continue };
        brush.cell = at;
        brush.look = look.lit(picture.light(at));
        // Half of a character cannot be swallowed.
        if let Some(thing) = swallows
            && side > things::LARGEST_WITH_SYMBOLS
        {
            things::draw_thing(brush, Tile::Thing(thing));
        }
        let behind = glide.map_or(0, |_| picture.behind);
        draw_head(brush, Head { segment, heading, crashed, behind }, picture);
    }
}

/// The segment before a tail, if the body runs straight through it and it is not the neck.
fn straight_before(at: Point, tail: Segment, picture: &Picture) -> Option<Segment> {
    let ahead = tail.links.first()?;
    let Tile::Body(next) = picture.tile(at.beside(ahead))? else { return None };
    let goes_on = matches!(picture.tile(at.beside(ahead).beside(ahead))?, Tile::Body(_));
    (goes_on && next.links.has(ahead) && next.links.has(ahead.opposite())).then_some(next)
}

pub fn draw_crash(frame: &mut Frame, placement: &Placement, at: Point, look: &Look) {
    let mut brush = Brush::new(frame, placement, at, look);
    match brush.side() {
        1 => brush.dot(Pixel::ORIGIN, dots::crash_color(look)),
        _ => things::draw_crash(&mut brush),
    }
}

/// Marks the corners of the cell.
pub fn draw_cursor(frame: &mut Frame, placement: &Placement, at: Point, look: &Look) {
    let mut brush = Brush::new(frame, placement, at, look);
    let last = brush.side() - 1;
    for (x, y) in [(0, 0), (0, last), (last, 0), (last, last)] {
        brush.dot(Pixel::new(x, y), look.color(palette::CURSOR));
    }
}
