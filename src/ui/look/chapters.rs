//! The colours of the journey's chapters. Each is the classic theme with its own ground, walls and
//! border.

use super::palette::{CLASSIC, Paint, Palette, bright, wall};
use super::true_colors::{FieldColors, hex, shades};
use crate::term::Hue::{Blue, Cyan, Green, Magenta, Red, White, Yellow};

/// The last two are for the smooth look.
const fn chapter(edge: Paint, walls: [u8; 3], ground: [u32; 2], smooth_walls: [u32; 4]) -> Palette {
    let ground = [hex(ground[0]), hex(ground[1])];
    let smooth = FieldColors { ground, wall: shades(smooth_walls), ..CLASSIC.smooth };
    Palette { edge, wall: wall(walls), smooth, ..CLASSIC }
}

#[rustfmt::skip]
pub static PALETTES: [Palette; 8] = [
    chapter(bright(113, Green),   [58, 101, 144], [0x1c3a1c, 0x214221], [0x3d3618, 0x80733d, 0xb8a862, 0xe0d49a]),
    chapter(bright(43, Cyan),     [23, 30, 73],   [0x0f2b30, 0x123237], [0x12383a, 0x24676b, 0x3f9a96, 0x8fd1c4]),
    chapter(bright(209, Red),     [52, 95, 138],  [0x2e2118, 0x35271c], [0x3a1c14, 0x6e3a2a, 0xa05c42, 0xd19678]),
    chapter(bright(251, White),   [236, 243, 249], [0x1f242c, 0x252b34], [0x2b2e35, 0x5a606d, 0x8e96a6, 0xc9cfdb]),
    chapter(bright(105, Blue),    [235, 61, 104], [0x10142e, 0x151a38], [0x1a1d4a, 0x353c8c, 0x5a63c4, 0x9ba3f0]),
    chapter(bright(213, Magenta), [53, 96, 182],  [0x27142e, 0x2f1938], [0x3d1a45, 0x7a4585, 0xb47cbf, 0xecc9f2]),
    chapter(bright(75, Cyan),     [235, 24, 74],  [0x191c20, 0x1f2328], [0x11293d, 0x235a80, 0x3f8fbf, 0x9fd8f5]),
    chapter(bright(221, Yellow),  [94, 136, 179], [0x33260f, 0x3b2d13], [0x4d330a, 0x96691e, 0xcf9f45, 0xf7dc94]),
];
