//! The pixel art, for cells of 3 to 6 pixels a side. `/` ends a row and `.` shows what is below.

/// A sprite for each side of a cell, from 4.
pub type Sizes = [&'static str; 3];

pub fn of_side(sizes: &Sizes, side: i32) -> &'static str {
    sizes[side as usize - 4]
}

// Only these can be recognised in three pixels a side. All else is a symbol there.
pub const SMALL_FOOD: &str = ".l./*RR/RRr";
pub const SMALL_WALL: &str = "ttb/tbb/bbm";
pub const SMALL_CRASH: &str = "XeX/eXe/XeX";
pub const SMALL_HATCHED: &str = "..P/.P./P..";
pub const SMALL_HEAD: &str = "HHH/HHH/HHH";

/// `r`, `R` and `*` are its shade, body and highlight, and `l` its leaf.
pub const FOOD: Sizes = [
    "..l./.RR./R*RR/.Rr.",
    "..ll./.RRR./R*RRR/RRRRr/.RRr.",
    "...ll./.RRlR./R*RRRR/R*RRRR/RRRRRr/.RRrr.",
];
/// `G` and `g` are gold and its shade, and `w` is light.
pub const GOLDEN: Sizes = [
    ".GG./GwGG/GGGg/.Gg.",
    "..G../.GwG./GwGGg/.GGg./..g..",
    "G..l.G/.GGGG./GwGGGG/GwGGGg/.GGGg./G.gg.G",
];
/// An hourglass: `S` is its glass.
pub const SLOW: Sizes = [
    "SSSS/.ww./.ww./SSSS",
    "SSSSS/.www./..w../.SwS./SSSSS",
    "SSSSSS/.wwww./..ww../..ww../.SwwS./SSSSSS",
];
/// `W` is its sheet, and `e` an eye.
pub const GHOST: Sizes = [
    ".WW./WWWW/WWWW/W..W",
    ".WWW./WeWeW/WWWWW/WWWWW/W.W.W",
    ".WWWW./WWWWWW/WeWWeW/WWWWWW/WWWWWW/W.WW.W",
];
/// `m`, `b` and `t` are mortar, brick and its lit top.
pub const WALL: Sizes = [
    "tttm/tbbm/tbbm/mmmm",
    "ttttm/tbbbm/tbbbm/tbbbm/mmmmm",
    "tttttm/bbbbbm/mmmmmm/ttmttt/bbmbbb/mmmmmm",
];
/// `X` is the cross, and `e` its dark edge.
pub const CRASH: Sizes = [
    "XeeX/eXXe/eXXe/XeeX",
    "Xe.eX/eXeXe/.eXe./eXeXe/Xe.eX",
    "Xe..eX/eXeeXe/.eXXe./.eXXe./eXeeXe/Xe..eX",
];
/// Facing right. `H` is the head, `w` and `E` are the white and the pupil of an eye, and `t` is the
/// tongue.
pub const HEAD: Sizes = [
    "HHH./HHHH/HHHH/HHH.",
    "HHHH./HwEHH/HHHHt/HwEHH/HHHH.",
    ".HHHH./HHwEHH/HHHHHt/HHHHHt/HHwEHH/.HHHH.",
];

// The things of twists. `P` is the thing's own colour, and `n` is brown.
pub const PORTAL: Sizes = [
    ".PP./P*RP/PRrP/.PP.",
    ".PPP./PeReP/PR*RP/PeReP/.PPP.",
    ".PPPP./PPeePP/Pe*ReP/PeRReP/PPeePP/.PPPP.",
];
pub const FIXED_PORTAL: Sizes = [
    ".PP./PeeP/PeeP/.PP.",
    ".PPP./PeeeP/PeeeP/PeeeP/.PPP.",
    ".PPPP./PweewP/PeeeeP/PeeeeP/PweewP/.PPPP.",
];
pub const ROTTEN: Sizes = [
    "PPPP/ePPe/PPPP/.nn.",
    ".PPP./PPPPP/PePeP/PPPPP/.n.n.",
    ".PPPP./PPPPPP/PePPeP/PePPeP/.PPPP./.n..n.",
];
pub const WINGS_UP: Sizes = [
    "w..w/wRRw/.*R./.Rr.",
    "w...w/wwlww/.RRR./.*RR./.RRr.",
    "w....w/ww.lww/wRRRRw/.R*RR./.RRRr./..Rr..",
];
pub const WINGS_DOWN: Sizes = [
    "..l./.RR./w*Rw/wRrw",
    "..l../.RRR./w*RRw/wRRrw/w...w",
    "...l../.RRRR./wR*RRw/wRRRrw/ww.rww/w....w",
];
pub const KEY: Sizes = [
    "..../PP../PPPP/PP.P",
    "...../PPP../P.PPP/PPP.P/.....",
    "....../PPP.../P.PPPP/P.P.PP/PPP..P/......",
];
pub const LOCKED: Sizes = [
    ".ww./w..w/PRRP/PPPP",
    ".www./.w.w./PPPPP/PPRPP/PPPPP",
    "..ww../.w..w./PPPPPP/PPRRPP/PPRRPP/PPPPPP",
];
pub const BOX: Sizes = [
    "PPPP/PngP/PgnP/PPPP",
    "PPPPP/PgngP/PngnP/PgngP/PPPPP",
    "PPPPPP/PgnngP/PnggnP/PnggnP/PgnngP/PPPPPP",
];
pub const MARK: Sizes = [
    "PP.P/...P/P.../P.PP",
    "PP.PP/P...P/...../P...P/PP.PP",
    "PP..PP/P....P/....../....../P....P/PP..PP",
];
pub const BONUS: Sizes = [
    "P..P/.PP./PPPP/P..P",
    ".P.P./PPPPP/PePeP/PPPPP/P.P.P",
    "P....P/.PPPP./PePPeP/PPPPPP/.P..P./P.PP.P",
];
pub const HATCHED: Sizes = [
    "...P/..P./.P../P...",
    "....P/...P./..P../.P.../P....",
    ".....P/....P./...P../..P.../.P..../P.....",
];

/// Each pixel's x, y and letter.
pub fn pixels(art: &str) -> impl Iterator<Item = (i32, i32, char)> {
    let rows = (0..).zip(art.split('/'));
    let pixels =
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (x, y, letter)));
    pixels.filter(|&(.., letter)| letter != '.')
}

/// Each digit is three pixels by five.
pub const DIGITS: [&str; 10] = [
    "###/#.#/#.#/#.#/###",
    ".#./##./.#./.#./###",
    "###/..#/###/#../###",
    "###/..#/.##/..#/###",
    "#.#/#.#/###/..#/..#",
    "###/#../###/..#/###",
    "###/#../###/#.#/###",
    "###/..#/..#/..#/..#",
    "###/#.#/###/#.#/###",
    "###/#.#/###/..#/###",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fills_its_cell_and_has_a_shape_of_its_own() {
        for side in 3..=6 {
            let large = [FOOD, GOLDEN, SLOW, GHOST, WALL, CRASH];
            let arts = match side {
                3 => vec![SMALL_FOOD, SMALL_WALL, SMALL_CRASH, SMALL_HATCHED],
                _ => large.map(|sizes| of_side(&sizes, side as i32)).into(),
            };
            let shape = |art: &str| {
                pixels(art)
                    .filter(|pixel| pixel.2 != 'e')
                    .map(|(x, y, _)| (x, y))
                    .collect::<Vec<_>>()
            };
            for (index, art) in arts.iter().enumerate() {
                assert!(art.split('/').map(str::len).eq(vec![side; side]), "{art}");
                assert!(arts[..index].iter().all(|other| shape(other) != shape(art)), "{art}");
            }
        }
    }
}
