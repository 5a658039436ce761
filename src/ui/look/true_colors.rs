//! The colours of the smooth look, which is not held to xterm's 256.

use crate::store::SnakeColor;
use crate::term::Rgb;

pub const fn hex(value: u32) -> Rgb {
    [(value >> 16) as u8, (value >> 8) as u8, value as u8]
}

/// The colour that lies this share of the way from one to the other.
pub fn mix(one: Rgb, other: Rgb, share: f32) -> Rgb {
    let between = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * share;
    [0, 1, 2].map(|channel| (between(one[channel], other[channel]) + 0.5) as u8)
}

pub const BLACK: Rgb = hex(0x000000);
pub const WHITE: Rgb = hex(0xffffff);

/// A round thing in the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shades {
    pub outline: Rgb,
    /// The side that is turned from the light.
    pub shade: Rgb,
    pub body: Rgb,
    pub light: Rgb,
}

pub const fn shades([outline, shade, body, light]: [u32; 4]) -> Shades {
    Shades { outline: hex(outline), shade: hex(shade), body: hex(body), light: hex(light) }
}

impl Shades {
    pub fn map(self, change: impl Fn(Rgb) -> Rgb) -> Self {
        Self {
            outline: change(self.outline),
            shade: change(self.shade),
            body: change(self.body),
            light: change(self.light),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldColors {
    /// The two kinds of square.
    pub ground: [Rgb; 2],
    pub wall: Shades,
    pub food: Shades,
}

pub const CLASSIC: FieldColors = FieldColors {
    ground: [hex(0x17302e), hex(0x1a3633)],
    wall: shades([0x2c3148, 0x4d5578, 0x7f89b3, 0xaab3d9]),
    food: shades([0x5c0f18, 0xc9223a, 0xf5424a, 0xffb3a8]),
};

pub const NEON: FieldColors = FieldColors {
    ground: [hex(0x170d2e), hex(0x1f1238)],
    wall: shades([0x240b52, 0x4318a0, 0x6f35e8, 0xb58aff]),
    food: shades([0x5c0a30, 0xd41468, 0xff3385, 0xffc2dc]),
};

pub const COLORBLIND: FieldColors = FieldColors {
    ground: [hex(0x1a1f26), hex(0x21262e)],
    wall: shades([0x30333a, 0x565a63, 0x858a94, 0xb5bac4]),
    food: shades([0x5c2400, 0xcc5200, 0xff7519, 0xffd1a8]),
};

pub fn of_snake(color: SnakeColor) -> Shades {
    const SNAKES: [Shades; 8] = [
        shades([0x0d3d1c, 0x36a846, 0x66d94f, 0xe2f98c]),
        shades([0x0d2c5e, 0x2b7be0, 0x4aaeff, 0xcdeeff]),
        shades([0x5c1242, 0xdb4fa6, 0xff82cd, 0xffe0f2]),
        shades([0x5c2a05, 0xe5761a, 0xffa436, 0xffe9b0]),
        shades([0x2e3442, 0x8c96ad, 0xc2cadb, 0xffffff]),
        shades([0x2e1966, 0x8558e3, 0xae87ff, 0xeadcff]),
        shades([0x063d45, 0x14a0a6, 0x2fd9cb, 0xc8fff2]),
        shades([0x574005, 0xe0ac1b, 0xffde45, 0xfffbd1]),
    ];
    SNAKES[usize::from(color.index())]
}
