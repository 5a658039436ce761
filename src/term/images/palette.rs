//! Chooses the colours in which a patch is sent. A soft edge has hundreds that the eye cannot tell
//! apart, and each of them costs bytes.

use std::cmp::Reverse;

use crate::term::Rgb;

/// A colour of this many pixels in a row is a flat area. It is kept as it is, so that no seam shows
/// where the area goes on in the next image.
const FLAT_RUN: usize = 8;
/// Any other colour may be replaced by one that is this near in each channel. A dark one needs a
/// nearer one, or the edge of a light would show steps.
const TOLERANCE: u8 = 34;
const DARK_TOLERANCE_SHARE: u8 = 4;
/// A colour of this many pixels in all is kept too.
const FLAT_AREA: usize = 24;
const HASHES: usize = 1024;

pub struct Indexed {
    /// The commonest first.
    pub colors: Vec<Rgb>,
    /// The index of a colour, and how many pixels in a row have it.
    runs: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
struct Tally {
    color: Rgb,
    pixels: usize,
    is_flat: bool,
}

impl Tally {
    fn tolerance(&self, slack: u8) -> u8 {
        if self.is_flat {
            return slack;
        }
        let lightness = distance(self.color, [0; 3]);
        TOLERANCE.min(lightness / DARK_TOLERANCE_SHARE + 2).saturating_add(slack.saturating_mul(4))
    }
}

impl Indexed {
    pub fn of(pixels: &[Rgb], most_colors: u16) -> Self {
        let mut tallies: Vec<Tally> = Vec::new();
        // Where a colour was last found, by its hash. A miss only makes a second tally of it.
        let mut found = [0; HASHES];
        let mut runs = Vec::with_capacity(pixels.len() / 4);
        for run in pixels.chunk_by(|one, next| one == next) {
            let color = run[0];
            let number = &mut found[hash(color)];
            if tallies.get(usize::from(*number)).is_none_or(|tally| tally.color != color) {
                *number = tallies.len() as u16;
                tallies.push(Tally { color, pixels: 0, is_flat: false });
            }
            let tally = &mut tallies[usize::from(*number)];
            tally.pixels += run.len();
            tally.is_flat |= run.len() >= FLAT_RUN || tally.pixels >= FLAT_AREA;
            runs.push((usize::from(*number), run.len()));
        }
        let colors = choose(&tallies, usize::from(most_colors).clamp(1, 256));
        let nearest = Vec::from_iter(tallies.iter().map(|tally| nearest(tally.color, &colors)));
        runs.iter_mut().for_each(|(number, _)| *number = nearest[*number]);
        Self { colors, runs }
    }

    /// What `form` makes of each pixel's index.
    pub fn pixels<T: Copy>(&self, form: impl Fn(usize) -> T) -> Vec<T> {
        let mut pixels = Vec::with_capacity(self.runs.iter().map(|&(_, length)| length).sum());
        for &(index, length) in &self.runs {
            pixels.resize(pixels.len() + length, form(index));
        }
        pixels
    }
}

fn hash([red, green, blue]: Rgb) -> usize {
    let number = u32::from_le_bytes([red, green, blue, 0]);
    (number.wrapping_mul(0x9e37_79b1) >> (u32::BITS - HASHES.ilog2())) as usize
}

fn choose(tallies: &[Tally], most: usize) -> Vec<Rgb> {
    let mut tallies = tallies.to_vec();
    tallies.sort_by_key(|tally| (Reverse(tally.is_flat), Reverse(tally.pixels)));
    // It grows until the colours are few enough.
    let mut slack = 0;
    loop {
        let mut colors: Vec<Rgb> = Vec::new();
        for tally in &tallies {
            let allowed = tally.tolerance(slack);
            if colors.iter().all(|&color| distance(color, tally.color) > allowed) {
                colors.push(tally.color);
            }
        }
        if colors.len() <= most {
            return colors;
        }
        slack = slack.saturating_add(2);
    }
}

fn nearest(wanted: Rgb, colors: &[Rgb]) -> usize {
    (0..colors.len()).min_by_key(|&index| distance(colors[index], wanted)).unwrap_or(0)
}

fn distance(one: Rgb, other: Rgb) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}
