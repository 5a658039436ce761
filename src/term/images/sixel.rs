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
    let Indexed { colors, pixels } = Indexed::of(image.pixels(), most_colors);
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
    let mut is_first = true;
    for (color, bits) in columns.chunks_mut(width).enumerate() {
        let Some(last) = bits.iter().rposition(|&bits| bits != 0) else { continue };
        let length = if is_first {
            // The commonest colour goes under all the others, which is one short run.
            bits.fill(all_rows);
            width
        } else {
            out.push(b'$');
            last + 1
        };
        is_first = false;
        command(b'#', &[color], out);
        for run in bits[..length].chunk_by(|one, next| one == next) {
            if run.len() >= SHORTEST_RUN {
                command(b'!', &[run.len()], out);
                out.push(EMPTY + run[0]);
            } else {
                out.extend(run.iter().map(|bits| EMPTY + bits));
            }
        }
    }
}

fn command(letter: u8, numbers: &[usize], out: &mut Vec<u8>) {
    for (index, &number) in numbers.iter().enumerate() {
        out.push(if index == 0 { letter } else { b';' });
        push_digits(number, out);
    }
}

/// A frame has thousands of numbers, and `write!` takes several times as long.
fn push_digits(number: usize, out: &mut Vec<u8>) {
    if number >= 10 {
        push_digits(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}
