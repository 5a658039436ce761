//! Colours and attributes.

/// The eight colours that every colour terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// The terminal's own, whether dark or light.
    Default,
    /// The hue as text would have it.
    Basic(Hue),
    /// The dark and the bright form of a hue, where there are 16 colours.
    Dark(Hue),
    Bright(Hue),
    /// One of xterm's 256, and its stand-in where there are fewer.
    Rich(u8, Hue),
}

impl Color {
    pub(super) fn is_near_black(self) -> bool {
        matches!(self, Self::Basic(Hue::Black) | Self::Dark(Hue::Black) | Self::Rich(_, Hue::Black))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub ink: Color,
    pub paper: Color,
    pub bold: bool,
    pub dim: bool,
    pub reverse: bool,
}

impl Style {
    pub const PLAIN: Self = Self::ink(Color::Default);
    pub const BOLD: Self = Self::PLAIN.bold();
    pub const DIM: Self = Self { dim: true, ..Self::PLAIN };

    pub const fn ink(ink: Color) -> Self {
        Self { ink, paper: Color::Default, bold: false, dim: false, reverse: false }
    }

    pub const fn on(self, paper: Color) -> Self {
        Self { paper, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn reversed(self) -> Self {
        Self { reverse: true, ..self }
    }
}
