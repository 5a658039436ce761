//! The light of a dark game.

/// How well a cell is lit. Outside a dark game it is always `Day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    Day,
    Dark,
    Dim,
    Bright,
}

impl Light {
    /// The light at this offset from a head whose light has this radius.
    pub fn at((across, down): (i32, i32), radius: i32) -> Self {
        // Adding the radius rounds off the single cells that would stick out of a circle.
        let is_within = |radius: i32| across * across + down * down < radius * radius + radius;
        match (is_within(radius - 1), is_within(radius)) {
            (true, _) => Self::Bright,
            (_, true) => Self::Dim,
            _ => Self::Dark,
        }
    }
}
