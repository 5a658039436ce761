//! The part of a body that lies in one cell.

use std::f32::consts::FRAC_PI_2;

use tiny_skia::PathBuilder;

use super::markings::{Motif, draw_markings};
use super::pen::{Ink, Pen, faint, push_polygon};
use super::spot::{Spot, TO_LIGHT, ease, spot};
use crate::game::Direction;
use crate::ui::look::true_colors::{BLACK, Shades, WHITE, hex};

/// Half of a body's width, and of its tip's.
pub const RADIUS: f32 = 0.4;
const TIP_RADIUS: f32 = 0.13;
pub const OUTLINE: f32 = 0.06;
pub const SHADOW: f32 = 0.1;
pub const SHADOW_INK: Ink = faint(BLACK, 0.28);
/// The straight pieces that a bend or a taper is made of.
const PIECES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Coat {
    Snake(Shades),
    /// A thin line, for a snake that is not really there.
    Thread(Ink),
}

/// A place on it is given by how far `along` it lies: from -0.5 at the edge of the cell toward the
/// head, to 0.5 at the edge toward the tail.
#[derive(Clone, Copy, PartialEq)]
pub struct Stretch {
    pub centre: Spot,
    pub cell: Spot,
    pub ahead: Direction,
    pub behind: Direction,
    /// The part that the body covers.
    pub from: f32,
    pub to: f32,
    /// The radius of its bend, in cells.
    pub bend: f32,
    pub taper: Option<Taper>,
    /// How much it swells round a meal, from 0 to 1.
    pub bulge: f32,
    pub coat: Coat,
    pub motif: Motif,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Taper {
    /// How far along the tip lies, which may be beyond this cell.
    pub tip: f32,
    pub length: f32,
}

/// The body where it is cut across.
#[derive(Clone, Copy)]
pub struct Section {
    pub middle: Spot,
    /// A unit to one side.
    pub side: Spot,
    pub radius: f32,
}

impl Stretch {
    /// A whole cell of even width.
    pub fn new(centre: Spot, cell: Spot, [ahead, behind]: [Direction; 2], coat: Coat) -> Self {
        let (from, to) = (-0.5, 0.5);
        Self {
            centre,
            cell,
            ahead,
            behind,
            from,
            to,
            bend: 0.5,
            taper: None,
            bulge: 0.0,
            coat,
            motif: Motif::Bare,
        }
    }

    pub fn bounds(&self) -> [Spot; 2] {
        let margin = if self.has_tip() || self.bend < RADIUS { TIP_RADIUS } else { 0.0 };
        let reach = self.cell * 0.5 + spot(margin, margin);
        let shadow = self.bulge * SHADOW;
        [self.centre - reach, self.centre + reach + spot(shadow, shadow)]
    }

    fn has_tip(&self) -> bool {
        self.taper.is_some_and(|taper| taper.tip <= self.to)
    }

    fn is_straight(&self) -> bool {
        self.ahead == self.behind.opposite()
    }

    pub fn section(&self, along: f32) -> Section {
        let along = along.clamp(self.from, self.to);
        let (ahead, behind) = (Spot::toward(self.ahead), Spot::toward(self.behind));
        let (offset, tangent) = if self.is_straight() || along >= self.bend {
            (behind * along, behind)
        } else if along <= -self.bend {
            (ahead * -along, ahead * -1.0)
        } else {
            let (sin, cos) = (FRAC_PI_2 * (along + self.bend) / (2.0 * self.bend)).sin_cos();
            ((ahead * (1.0 - sin) + behind * (1.0 - cos)) * self.bend, behind * sin - ahead * cos)
        };
        let fullness = self.taper.map_or(1.0, |Taper { tip, length }| {
            let share = ((tip - along) / length).min(1.0);
            share * (2.0 - share)
        });
        let swelling = self.bulge * (0.5 - RADIUS) * ease(along.abs(), 0.5, 0.0);
        Section {
            middle: self.centre + offset.in_cells_of(self.cell),
            side: tangent.in_cells_of(self.cell).direction().across(),
            radius: TIP_RADIUS + (RADIUS - TIP_RADIUS + swelling) * fullness,
        }
    }

    /// Its sections from one end to the other, as many as its outline needs.
    fn sections(&self) -> Vec<Section> {
        let is_even = self.is_straight() && self.taper.is_none() && self.bulge == 0.0;
        let pieces = if is_even { 1 } else { PIECES };
        let along = |piece| self.from + (self.to - self.from) * piece as f32 / pieces as f32;
        (0..=pieces).map(|piece| self.section(along(piece))).collect()
    }
}

/// Paints stretches that have the same coat. Each layer is one shape, so no seam shows.
pub fn draw_all(pen: &mut Pen, stretches: &[&Stretch]) {
    let outlines = Vec::from_iter(stretches.iter().map(|it| (it.sections(), it.has_tip())));
    // For a section's radius, `band` gives the layer's, and how far it is moved toward the light.
    let layer = |pen: &mut Pen, ink: Ink, band: &dyn Fn(f32) -> (f32, f32)| {
        let mut path = PathBuilder::new();
        for (sections, has_tip) in &outlines {
            push_band(&mut path, sections, *has_tip, band);
        }
        pen.fill(path, ink);
    };
    match stretches[0].coat {
        Coat::Thread(ink) => layer(pen, ink, &|_| (0.16, 0.0)),
        Coat::Snake(colors) => {
            layer(pen, SHADOW_INK, &|radius| (radius, -SHADOW));
            layer(pen, colors.outline.into(), &|radius| (radius, 0.0));
            layer(pen, colors.shade.into(), &|radius| (radius - OUTLINE, 0.0));
            layer(pen, colors.body.into(), &|radius| {
                (0.76 * (radius - OUTLINE), 0.26 * (radius - OUTLINE))
            });
            draw_markings(pen, stretches, colors);
            layer(pen, faint(WHITE, 0.3), &|radius| (0.12 * radius, 0.66 * radius));
        }
    }
}

fn push_band(
    path: &mut PathBuilder,
    sections: &[Section],
    has_tip: bool,
    band: &dyn Fn(f32) -> (f32, f32),
) {
    // `turn` goes from one side at 0, round the tail's end, to the other side at 2.
    let edge = |section: &Section, turn: Spot| {
        let (radius, lift) = band(section.radius);
        let middle = section.middle + section.side * (lift * section.side.dot(TO_LIGHT));
        middle + (section.side * turn.x - section.side.across() * turn.y) * radius
    };
    let one_side = sections.iter().map(|section| edge(section, spot(1.0, 0.0)));
    let other_side = sections.iter().rev().map(|section| edge(section, spot(-1.0, 0.0)));
    let cap: &[Spot] = if has_tip { &TIP } else { &[] };
    let tip = cap.iter().map(|&turn| edge(&sections[sections.len() - 1], turn));
    push_polygon(path, one_side.chain(tip).chain(other_side));
}

/// Half a circle.
const TIP: [Spot; 5] =
    [spot(0.87, 0.5), spot(0.5, 0.87), spot(0.0, 1.0), spot(-0.5, 0.87), spot(-0.87, 0.5)];

/// The ring where a body goes into a portal, or comes out of one.
#[derive(Clone, Copy, PartialEq)]
pub struct Gate {
    pub at: Spot,
    /// The way from the body into the ring.
    pub way: Direction,
}

impl Gate {
    pub const REACH: f32 = 0.56;

    pub fn draw(&self, pen: &mut Pen) {
        let mut pen = pen.at(self.at).turned(Spot::toward(self.way).angle());
        pen.oval((0.0, 0.0), (0.22, 0.54), hex(0xd9b8ff));
        pen.oval((0.02, 0.0), (0.15, 0.46), hex(0x9550f0));
        pen.oval((0.05, 0.0), (0.09, 0.36), hex(0x22104a));
    }
}
