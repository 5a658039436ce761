//! Sixels: bands six pixels high, each painted one colour after another.
//!
//! Every pixel of a patch is painted, since terminals differ in what shows through one that is not.

use super::Image;
use super::palette::Indexed;

const BAND: usize = 6;
/// The character of a column in which no pixel is painted. Each pixel adds its bit.
const EMPTY: u8 = b'?';
/// From this length on, a count is shorter than repeating a character.
const SHORTEST_RUN: usize = 4;

/// What shows an image at the cursor, in at most this many colours.
pub fn encode(image: &Image, most_colors: u16) -> Vec<u8> {
    let (width, height) = image.size();
    let indexed = Indexed::of(image.pixels(), most_colors);
    let pixels = indexed.pixels(|index| index as u8);
    let colors = indexed.colors;
    let mut bytes = Vec::new();
    let out = &mut bytes;
    // The 1 leaves what lies under the rest of the last band as it is.
    out.extend(b"\x1bP0;1q");
    command(b'"', &[1, 1, width, height], out);
    for (number, color) in colors.iter().enumerate() {
        let [red, green, blue] = color.map(|level| (usize::from(level) * 100 + 127) / 255);
        command(b'#', &[number, 2, red, green, blue], out);
    }
    let mut columns = vec![0; colors.len() * width];
    for (number, band) in pixels.chunks(BAND * width).enumerate() {
        if number > 0 {
            out.push(b'-');
        }
        write_band(band, width, &mut columns, out);
    }
    out.extend(b"\x1b\\");
    bytes
}

/// `columns` is room for each colour's bits in each column.
fn write_band(band: &[u8], width: usize, columns: &mut [u8], out: &mut Vec<u8>) {
    columns.fill(0);
    let mut all_rows = 0;
    for (row, line) in band.chunks(width).enumerate() {
        all_rows |= 1 << row;
        for (x, &color) in line.iter().enumerate() {
            columns[usize::from(color) * width + x] |= 1 << row;
        }
    }
    let mut strokes = Vec::from_iter(columns.chunks(width).enumerate().filter_map(Stroke::of));
    // The commonest colour goes under all the others, which is one short run.
    command(b'#', &[strokes.remove(0).color], out);
    write_run(all_rows, width, out);
    // Each pass from left to right takes as many colours as fit side by side.
    strokes.sort_by_key(|stroke| stroke.start);
    while !strokes.is_empty() {
        out.push(b'$');
        let mut x = 0;
        strokes.retain(|stroke| {
            if stroke.start < x {
                return true;
            }
            command(b'#', &[stroke.color], out);
            write_run(0, stroke.start - x, out);
            for run in stroke.bits.chunk_by(|one, next| one == next) {
                write_run(run[0], run.len(), out);
            }
            x = stroke.start + stroke.bits.len();
            false
        });
    }
}

/// The columns of a band from the first to the last that has a colour.
struct Stroke<'a> {
    color: usize,
    start: usize,
    bits: &'a [u8],
}

impl<'a> Stroke<'a> {
    fn of((color, columns): (usize, &'a [u8])) -> Option<Self> {
        let start = columns.iter().position(|&bits| bits != 0)?;
        let last = columns.iter().rposition(|&bits| bits != 0)?;
        Some(Self { color, start, bits: &columns[start..=last] })
    }
}

fn write_run(bits: u8, length: usize, out: &mut Vec<u8>) {
    if length >= SHORTEST_RUN {
        command(b'!', &[length], out);
        out.push(EMPTY + bits);
    } else {
        out.resize(out.len() + length, EMPTY + bits);
    }
}

fn command(letter: u8, numbers: &[usize], out: &mut Vec<u8>) {
    for (index, &number) in numbers.iter().enumerate() {
        out.push(if index == 0 { letter } else { b';' });
        push_digits(number, out);
    }
}

/// A frame has hundreds of numbers, which are spared the machinery of `write!`.
fn push_digits(number: usize, out: &mut Vec<u8>) {
    if number >= 10 {
        push_digits(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}
