//! What an effect shows on a field's bare ground, whatever it is drawn in.

use crate::ui::geometry::{Point, Rect};
use crate::ui::look::Skin;
use crate::ui::look::palette::Paint;

/// Each `progress` runs from 0 to 1.
#[derive(Clone, Copy)]
pub enum Flourish {
    /// A ring of sparks that slows and cools as it grows.
    Burst {
        at: Point,
        ring: Ring,
        paints: [Paint; 3],
        progress: f32,
    },
    Points {
        at: Point,
        points: i32,
        progress: f32,
    },
    /// What is left of a segment of a body that has left the field.
    Crumb {
        at: Point,
        skin: Skin,
        progress: f32,
    },
    Confetti {
        progress: f32,
    },
    /// The count before a game, on these characters of the screen.
    Count {
        count: u32,
        rect: Rect,
    },
}

#[derive(Clone, Copy)]
pub enum Ring {
    Small,
    Large,
}

impl Ring {
    /// Where its sparks are, in cells from its middle.
    pub fn sparks(self, progress: f32) -> impl Iterator<Item = (f32, f32)> {
        let quarter: &[(f32, f32)] = match self {
            Self::Small => &[(1.7, 0.7), (0.7, 1.7)],
            Self::Large => &[(3.9, 0.8), (3.3, 2.2), (2.2, 3.3), (0.8, 3.9)],
        };
        let flown = 0.35 + 0.65 * progress * (2.0 - progress);
        quarter.iter().flat_map(move |&(across, down)| {
            let (dx, dy) = (across * flown, down * flown);
            [(dx, dy), (-dx, dy), (dx, -dy), (-dx, -dy)]
        })
    }
}

/// Where a piece of confetti is, in shares of the field from its bottom left corner. It is thrown
/// up from the bottom, and falls back out.
pub fn confetti_place(piece: i32, progress: f32) -> (f32, f32) {
    // Multiples of these strides spread evenly, so no random numbers are needed.
    let share = |stride: i32| (piece * stride % 10_000) as f32 / 1e4;
    let across = share(6_181) + (share(4_143) - 0.5) * 0.3 * progress;
    (across, (0.15 + 0.85 * share(7_549)) * 4.0 * progress * (1.0 - progress))
}
