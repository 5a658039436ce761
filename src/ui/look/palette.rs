//! The colours of the themes and of the snakes, each with its stand-ins among 16 and 8.

use super::true_colors::{self, FieldColors};
use crate::store::SnakeColor;
use crate::term::Hue::{self, Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use crate::term::{Color, ColorDepth, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// Its number among xterm's 256.
    number: u8,
    of_sixteen: Color,
    of_eight: Hue,
}

const fn dark(number: u8, hue: Hue) -> Paint {
    assert!(number > 21, "base16 themes redefine the colours up to 21");
    Paint { number, of_sixteen: Color::Dark(hue), of_eight: hue }
}

pub(super) const fn bright(number: u8, hue: Hue) -> Paint {
    Paint { of_sixteen: Color::Bright(hue), ..dark(number, hue) }
}

impl Paint {
    /// Sets another hue for terminals with only eight colours.
    const fn or(self, of_eight: Hue) -> Self {
        Self { of_eight, ..self }
    }

    /// Its red, green and blue, as xterm has them.
    pub fn rgb(self) -> Rgb {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match self.number {
            grey @ 232.. => [8 + 10 * (grey - 232); 3],
            cube => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level),
        }
    }

    pub fn is_white(self) -> bool {
        self.of_eight == White
    }

    pub fn at(self, depth: ColorDepth) -> Color {
        match depth {
            ColorDepth::None => Color::Default,
            ColorDepth::Eight => Color::Basic(self.of_eight),
            ColorDepth::Sixteen => self.of_sixteen,
            ColorDepth::Full => Color::Rich(self.number, self.of_eight),
        }
    }
}

pub const BLACK: Paint = dark(232, Black);
pub const WHITE: Paint = bright(231, White);
/// The colour of text on the field.
pub const LIGHT: Paint = dark(252, White);
pub const FAINT: Paint = dark(239, Blue);
pub const FADED: Paint = dark(245, White);
pub const TONGUE: Paint = bright(204, Red);
pub const GRASS: Paint = dark(22, Green);
pub const FLOWERS: [Paint; 2] = [dark(60, Blue), dark(58, Blue)];
pub const LEAF: Paint = bright(70, Green);
pub const GOLD: Paint = bright(220, Yellow);
pub const DARK_GOLD: Paint = dark(172, Yellow);
pub const SLOW: Paint = bright(75, Cyan);
pub const GHOST: Paint = dark(189, White);
pub const CRASH: Paint = bright(220, Yellow);
pub const PORTAL: Paint = bright(135, Magenta);
pub const ROT: Paint = dark(106, Green);
pub const STEEL: Paint = dark(248, White);
pub const WOOD: Paint = dark(180, Yellow);
pub const BROWN: Paint = dark(94, Red);
pub const CREATURE: Paint = bright(51, Cyan);
pub const CURSOR: Paint = bright(226, Yellow);
/// The map of deaths is `COLD` where there are none, and runs through `HEAT` from few to many.
pub const COLD: Paint = dark(234, Black);
pub const HEAT: [Paint; 5] =
    [dark(124, Red), bright(196, Red), dark(208, Yellow), bright(220, Yellow), bright(230, White)];
/// The colours of pairs of portals, by their digit.
pub const PAIRS: [Paint; 9] = [
    PORTAL,
    bright(45, Cyan),
    bright(214, Yellow),
    bright(255, White),
    bright(118, Green),
    dark(205, Magenta),
    dark(33, Blue),
    dark(229, Yellow),
    dark(37, Cyan),
];
/// The two kinds of square, and the same in the full light of a dark game.
pub const GROUND: [Paint; 2] = [dark(233, Black), dark(234, Black)];
pub const BRIGHT_GROUND: [Paint; 2] = [dark(235, Black), dark(236, Black)];

/// The colours of a win.
pub const RAINBOW: [SnakeColor; 7] = {
    use SnakeColor::*;
    [Orange, Yellow, Green, Teal, Blue, Violet, Pink]
};

pub fn confetti(piece: usize) -> Paint {
    tones(RAINBOW[piece % RAINBOW.len()])[Tone::Shine as usize]
}

/// The shades of a snake. None is as light as its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Dim,
    Dark,
    Mid,
    Shine,
    /// What a snake's markings are made of.
    Mark,
    Tip,
    Head,
}

impl Tone {
    pub fn darker(self) -> Self {
        if matches!(self, Self::Dark | Self::Mark) { Self::Dim } else { Self::Dark }
    }
}

/// A snake's colours, indexed by [`Tone`]. Among 8 and 16, no snake has the red of food or the
/// black of the ground.
pub fn tones(color: SnakeColor) -> &'static [Paint; 7] {
    /// `mark` and `tip` are the hues of those tones where there are only eight.
    const fn skin(numbers: [u8; 7], hue: Hue, mark: Hue, tip: Hue) -> [Paint; 7] {
        let [dim, shade, mid, shine, marking, rattle, head] = numbers;
        [
            bright(dim, Black).or(Blue),
            dark(shade, hue),
            dark(mid, hue),
            bright(shine, hue),
            dark(marking, mark),
            dark(rattle, tip),
            bright(head, hue),
        ]
    }
    const SKINS: [[Paint; 7]; 8] = [
        skin([28, 34, 40, 76, 28, 172, 118], Green, Cyan, Yellow),
        skin([25, 32, 39, 75, 26, 172, 117], Cyan, Blue, Yellow),
        skin([89, 163, 206, 212, 126, 172, 218], Magenta, Cyan, Yellow),
        skin([94, 166, 208, 214, 130, 38, 222], Yellow, Magenta, Cyan),
        skin([238, 243, 247, 250, 240, 172, 255], White, Blue, Yellow),
        skin([54, 98, 135, 141, 91, 172, 183], Magenta, Blue, Yellow),
        skin([23, 30, 37, 44, 24, 172, 87], Cyan, Yellow, Magenta),
        skin([58, 142, 184, 220, 100, 38, 228], Yellow, Blue, Cyan),
    ];
    &SKINS[usize::from(color.index())]
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// The colour of boxes on the terminal's own background.
    pub border: Color,
    /// The colour of headings, keys and the cursor.
    pub accent: Color,
    pub alert: Color,
    pub edge: Paint,
    /// Food and walls each have a shade, a body and a highlight.
    pub food: [Paint; 3],
    pub wall: [Paint; 3],
    /// The first is the player's, unless they have chosen another.
    pub snakes: [SnakeColor; 8],
    pub smooth: FieldColors,
}

pub(super) const fn wall([mortar, brick, top]: [u8; 3]) -> [Paint; 3] {
    [dark(mortar, Black), bright(brick, Black).or(Blue), dark(top, White).or(Cyan)]
}

const fn food([shade, body, highlight]: [u8; 3]) -> [Paint; 3] {
    [dark(shade, Red), bright(body, Red), bright(highlight, Red)]
}

pub const CLASSIC: Palette = {
    use SnakeColor::*;
    Palette {
        border: Color::Basic(Cyan),
        // Bold basic green is too bright for a light background.
        accent: Color::Rich(34, Hue::Green),
        alert: Color::Basic(Red),
        edge: bright(37, Cyan),
        food: food([160, 196, 210]),
        wall: wall([236, 60, 103]),
        snakes: [Green, Blue, Pink, Orange, Silver, Violet, Teal, Yellow],
        smooth: true_colors::CLASSIC,
    }
};

pub const NEON: Palette = {
    use SnakeColor::*;
    Palette {
        border: Color::Rich(165, Magenta),
        accent: Color::Rich(199, Magenta),
        alert: Color::Rich(197, Red),
        edge: bright(165, Magenta),
        food: food([161, 197, 211]),
        wall: wall([53, 55, 93]),
        snakes: [Teal, Pink, Green, Orange, Silver, Violet, Blue, Yellow],
        smooth: true_colors::NEON,
    }
};

/// Blue against orange, after Okabe and Ito: nothing depends on telling red from green.
pub const COLORBLIND: Palette = {
    use SnakeColor::*;
    Palette {
        border: Color::Rich(244, Hue::Blue),
        accent: Color::Rich(32, Cyan),
        alert: Color::Rich(166, Red),
        edge: dark(246, White),
        food: food([166, 202, 216]),
        wall: wall([236, 243, 247]),
        snakes: [Blue, Yellow, Silver, Pink, Green, Violet, Teal, Orange],
        smooth: true_colors::COLORBLIND,
    }
};
