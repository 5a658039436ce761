//! The part of a body that lies in one cell.

use std::f32::consts::FRAC_PI_2;

use super::markings::Motif;
use super::pen::Ink;
use super::spot::{Spot, ease, spot};
use crate::game::Direction;
use crate::ui::look::true_colors::Shades;

/// Half of a body's width, and of its tip's.
const RADIUS: f32 = 0.4;
const TIP_RADIUS: f32 = 0.13;
/// How far a shadow falls.
pub const SHADOW: f32 = 0.1;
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

    pub fn has_tip(&self) -> bool {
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
    pub fn sections(&self) -> Vec<Section> {
        let is_even = self.is_straight() && self.taper.is_none() && self.bulge == 0.0;
        let pieces = if is_even { 1 } else { PIECES };
        let along = |piece| self.from + (self.to - self.from) * piece as f32 / pieces as f32;
        (0..=pieces).map(|piece| self.section(along(piece))).collect()
    }
}
