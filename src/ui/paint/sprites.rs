//! The pixel art, for cells of 1 to 6 pixels a side. `/` ends a row and `.` shows what is below.

use crate::game::{ItemKind, Thing};

/// By the cell's side, from 1. Where one is empty, a symbol serves.
type Sizes = [&'static str; 6];

/// `r`, `R` and `*` are its shade, body and highlight, and `l` its leaf.
const FOOD: Sizes = [
    "R",
    "Rl/rR",
    ".l./*RR/RRr",
    "..l./.RR./R*RR/.Rr.",
    "..ll./.RRR./R*RRR/RRRRr/.RRr.",
    "...ll./.RRlR./R*RRRR/R*RRRR/RRRRRr/.RRrr.",
];
/// `G` and `g` are gold and its shade, and `w` is light.
const GOLDEN: Sizes = [
    "G",
    "",
    ".G./GwG/.g.",
    ".GG./GwGG/GGGg/.Gg.",
    "..G../.GwG./GwGGg/.GGg./..g..",
    "G..l.G/.GGGG./GwGGGG/GwGGGg/.GGGg./G.gg.G",
];
/// An hourglass: `S` is its glass.
const SLOW: Sizes = [
    "S",
    "",
    "SSS/.w./SSS",
    "SSSS/.ww./.ww./SSSS",
    "SSSSS/.www./..w../.SwS./SSSSS",
    "SSSSSS/.wwww./..ww../..ww../.SwwS./SSSSSS",
];
/// `W` is its sheet, and `e` an eye.
const GHOST: Sizes = [
    "W",
    "",
    ".W./WWW/W.W",
    ".WW./WWWW/WWWW/W..W",
    ".WWW./WeWeW/WWWWW/WWWWW/W.W.W",
    ".WWWW./WWWWWW/WeWWeW/WWWWWW/WWWWWW/W.WW.W",
];
/// `m`, `b` and `t` are mortar, brick and its lit top.
pub const WALL: Sizes = [
    "b",
    "tb/bb",
    "ttb/tbb/bbm",
    "tttm/tbbm/tbbm/mmmm",
    "ttttm/tbbbm/tbbbm/tbbbm/mmmmm",
    "tttttm/bbbbbm/mmmmmm/ttmttt/bbmbbb/mmmmmm",
];
/// `X` is the cross, and `e` its dark edge.
pub const CRASH: Sizes = [
    "X",
    "",
    "XeX/eXe/XeX",
    "XeeX/eXXe/eXXe/XeeX",
    "Xe.eX/eXeXe/.eXe./eXeXe/Xe.eX",
    "Xe..eX/eXeeXe/.eXXe./.eXXe./eXeeXe/Xe..eX",
];
/// Facing right. `H` is the head, `E` an eye and `t` the tongue.
pub const HEAD: Sizes = [
    "H",
    "",
    "HHE/HHH/HHE",
    "..../HHEH/HHHt/HHEH",
    ".HHH./HHEHH/HHHHt/HHEHH/.HHH.",
    ".HHHH./HHEEHH/HHHHHt/HHHHHt/HHEEHH/.HHHH.",
];

pub fn thing(thing: Thing) -> &'static Sizes {
    match thing {
        Thing::Food => &FOOD,
        Thing::Item(ItemKind::Golden) => &GOLDEN,
        Thing::Item(ItemKind::Slow) => &SLOW,
        Thing::Item(ItemKind::Ghost) => &GHOST,
    }
}

/// Each pixel's x, y and letter.
pub fn pixels(art: &str) -> impl Iterator<Item = (i32, i32, char)> {
    let rows = (0..).zip(art.split('/'));
    let pixels =
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (x, y, letter)));
    pixels.filter(|&(.., letter)| letter != '.')
}

/// Three pixels by five.
pub const DIGITS: [&str; 10] = [
    "###/#.#/#.#/#.#/###",
    ".#./##./.#./.#./###",
    "###/..#/###/#../###",
    "###/..#/.##/..#/###",
    "#.#/#.#/###/..#/..#",
    "###/#../###/..#/###",
    "###/#../###/#.#/###",
    "###/..#/..#/.#./.#.",
    "###/#.#/###/#.#/###",
    "###/#.#/###/..#/###",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fills_its_cell_and_has_a_shape_of_its_own() {
        for side in 3..=6 {
            let arts = [FOOD, GOLDEN, SLOW, GHOST, WALL, CRASH].map(|sizes| sizes[side - 1]);
            let shape = |art: &str| {
                pixels(art)
                    .filter(|pixel| pixel.2 != 'e')
                    .map(|(x, y, _)| (x, y))
                    .collect::<Vec<_>>()
            };
            for (place, art) in arts.iter().enumerate() {
                assert!(art.split('/').map(str::len).eq(vec![side; side]), "{art}");
                assert!(arts[..place].iter().all(|other| shape(other) != shape(art)), "{art}");
            }
        }
    }
}
