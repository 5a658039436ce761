//! The eight patterns on snakes' backs. They follow the body round its bends.

use super::pen::Corner;

/// The corners of a shape are given by how far along the stretch they lie, and how far across it,
/// from -1 to 1.
#[derive(Clone, Copy)]
pub enum Shape {
    Polygon(&'static [Corner]),
    /// With its radius, as a share of the body's.
    Disc(Corner, f32),
}

use Shape::{Disc, Polygon};

/// The markings of one cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Motif {
    Bare,
    Diamond,
    Ring,
    Dots,
    Stripes,
    Dash,
    Band,
    Chevron,
    EyeSpot,
}

/// The motif of the segment that was laid down at this step, in one of the eight patterns.
pub fn motif_at(step: i64, markings: u8) -> Motif {
    use Motif::*;
    const PATTERNS: [&[Motif]; 8] = [
        &[Diamond],
        &[Ring],
        &[Dots],
        &[Stripes],
        &[Dash],
        &[Band, Bare],
        &[Chevron],
        &[EyeSpot, Bare],
    ];
    let pattern = PATTERNS[usize::from(markings) % PATTERNS.len()];
    pattern[step.rem_euclid(pattern.len() as i64) as usize]
}

impl Motif {
    #[rustfmt::skip]
    pub fn dark_shapes(self) -> &'static [Shape] {
        match self {
            Self::Diamond => &[Polygon(&[
                (-0.42, 0.0), (-0.2, 0.4), (0.0, 0.74), (0.2, 0.4),
                (0.42, 0.0), (0.2, -0.4), (0.0, -0.74), (-0.2, -0.4),
            ])],
            Self::Ring => &[Polygon(&[(-0.15, 1.0), (0.15, 1.0), (0.15, -1.0), (-0.15, -1.0)])],
            Self::Stripes => &[
                Polygon(&[(-0.42, 1.0), (-0.1, 1.0), (-0.26, -0.35)]),
                Polygon(&[(0.26, 0.35), (0.42, -1.0), (0.1, -1.0)]),
            ],
            Self::Band => &[Polygon(&[
                (-0.5, 1.0), (-0.25, 1.0), (0.0, 1.0), (0.25, 1.0), (0.5, 1.0),
                (0.5, -1.0), (0.25, -1.0), (0.0, -1.0), (-0.25, -1.0), (-0.5, -1.0),
            ])],
            Self::Chevron => &[Polygon(&[
                (-0.36, 0.0), (0.06, 1.0), (0.36, 1.0), (-0.04, 0.0), (0.36, -1.0), (0.06, -1.0),
            ])],
            Self::EyeSpot => &[Disc((0.0, 0.0), 0.72)],
            Self::Dash => &[Polygon(&[
                (-0.34, 0.0), (-0.22, 0.3), (0.0, 0.3), (0.22, 0.3),
                (0.34, 0.0), (0.22, -0.3), (0.0, -0.3), (-0.22, -0.3),
            ])],
            Self::Bare | Self::Dots => &[],
        }
    }

    /// These lie over the dark ones.
    #[rustfmt::skip]
    pub fn light_shapes(self) -> &'static [Shape] {
        match self {
            Self::Diamond => &[Polygon(&[(-0.17, 0.0), (0.0, 0.32), (0.17, 0.0), (0.0, -0.32)])],
            Self::Dots => &[Disc((-0.25, 0.36), 0.3), Disc((0.25, -0.36), 0.3)],
            Self::EyeSpot => &[Disc((0.0, 0.0), 0.32)],
            _ => &[],
        }
    }
}
