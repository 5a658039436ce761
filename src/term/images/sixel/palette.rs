//! Chooses the colours of one sixel image. Each costs about thirty bytes, and a soft edge has
//! hundreds that the eye cannot tell apart.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::term::Rgb;

/// A colour of this many pixels in a row is a flat area. It is kept as it is, so that no seam shows
/// where the area goes on in the next image.
const FLAT_RUN: usize = 5;
/// Any other colour may be replaced by one that is this near in each channel.
const TOLERANCE: u8 = 22;

pub struct Indexed {
    /// The commonest first.
    pub colors: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Tally {
    color: Rgb,
    pixels: usize,
    is_flat: bool,
}

impl Indexed {
    pub fn of(pixels: &[Rgb], most_colors: u16) -> Self {
        let mut tallies: Vec<Tally> = Vec::new();
        let mut numbers = HashMap::new();
        let mut runs = Vec::new();
        for run in pixels.chunk_by(|one, next| one == next) {
            let number = *numbers.entry(run[0]).or_insert_with(|| {
                tallies.push(Tally { color: run[0], pixels: 0, is_flat: false });
                tallies.len() - 1
            });
            tallies[number].pixels += run.len();
            tallies[number].is_flat |= run.len() >= FLAT_RUN;
            runs.push((number, run.len()));
        }
        let colors = choose(&tallies, usize::from(most_colors).clamp(1, 256));
        let nearest = Vec::from_iter(tallies.iter().map(|tally| nearest(tally.color, &colors)));
        let mut indexes = Vec::with_capacity(pixels.len());
        for (number, length) in runs {
            indexes.resize(indexes.len() + length, nearest[number]);
        }
        Self { colors, pixels: indexes }
    }
}

fn choose(tallies: &[Tally], most: usize) -> Vec<Rgb> {
    let mut tallies = tallies.to_vec();
    tallies.sort_by_key(|tally| (Reverse(tally.is_flat), Reverse(tally.pixels)));
    let mut flat_tolerance = 0;
    let mut tolerance = TOLERANCE;
    loop {
        let mut colors: Vec<Rgb> = Vec::new();
        for tally in &tallies {
            let allowed = if tally.is_flat { flat_tolerance } else { tolerance };
            if colors.iter().all(|&color| distance(color, tally.color) > allowed) {
                colors.push(tally.color);
            }
        }
        if colors.len() <= most {
            return colors;
        }
        flat_tolerance = flat_tolerance.saturating_add(2);
        tolerance = tolerance.saturating_add(8);
    }
}

fn nearest(wanted: Rgb, colors: &[Rgb]) -> u8 {
    (0..colors.len()).min_by_key(|&index| distance(colors[index], wanted)).unwrap_or(0) as u8
}

fn distance(one: Rgb, other: Rgb) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}
