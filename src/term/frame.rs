//! A screenful of styled characters. No control code can enter it.

use std::ops::Range;
use std::rc::Rc;

use unicode_normalization::char::is_combining_mark;

use super::glyph::Glyph;
use super::images::PlacedImage;
use super::right_to_left::is_right_to_left;
use super::{Color, Image, Layer, Style};
use crate::width::{columns_of, width_of};

/// The block that pixels are made of: in some fonts the upper half leaves a hairline.
pub const HALF_BLOCK: char = '▄';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extent {
    pub columns: i32,
    pub rows: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    extent: Extent,
    pub(super) glyphs: Vec<Glyph>,
    /// Accents and other marks, by place. The last entry for a place counts, if the glyph there has
    /// marks.
    pub(super) marks: Vec<(usize, String)>,
    pub(super) has_right_to_left: bool,
    pub(super) images: Vec<PlacedImage>,
    layers: u16,
    /// The column and the row. Where nothing has the focus, it rests in the top left corner.
    cursor: (i32, i32),
}

impl Frame {
    pub fn new(extent: Extent) -> Self {
        let glyphs = vec![Glyph::BLANK; (extent.columns * extent.rows) as usize];
        Self { extent, glyphs, ..Self::default() }
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn cursor(&self) -> (i32, i32) {
        self.cursor
    }

    /// Puts the cursor on what has the focus. It stays hidden, but screen readers and input methods
    /// follow it. The last call counts.
    pub fn focus(&mut self, column: i32, row: i32) {
        let Extent { columns, rows } = self.extent;
        self.cursor = (column.min(columns - 1).max(0), row.min(rows - 1).max(0));
    }

    /// Writes what of `text` falls on the frame, and returns the column after it. The box
    /// characters `─│┌┐└┘├┤` become the terminal's own line drawing.
    pub fn text(&mut self, mut column: i32, row: i32, text: &str, style: Style) -> i32 {
        if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            return self.plain_text(column, row, text, style);
        }
        let mut last_place = None;
        for character in text.chars() {
            let end = self.character(column, row, character, style);
            if end > column {
                let Extent { columns, rows } = self.extent;
                let is_shown = column >= 0 && end <= columns && (0..rows).contains(&row);
                last_place = is_shown.then(|| (row * columns + column) as usize);
            } else if let Some(place) = last_place.filter(|_| is_drawn_as_mark(character)) {
                self.marks.push((place, format!("{}{character}", self.marks_at(place))));
                self.glyphs[place] = self.glyphs[place].with_marks();
            }
            self.has_right_to_left |= is_right_to_left(character);
            column = end;
        }
        column
    }

    /// Most text is printable ASCII, in which each byte is a column.
    fn plain_text(&mut self, column: i32, row: i32, text: &str, style: Style) -> i32 {
        let end = column + text.len() as i32;
        let shown = text.chars().skip((-column).max(0) as usize);
        for (glyph, character) in self.overwrite(column..end, row).iter_mut().zip(shown) {
            *glyph = Glyph::new(character, style);
        }
        end
    }

    pub(super) fn marks_at(&self, place: usize) -> &str {
        let all = if self.glyphs[place].has_marks() { &self.marks[..] } else { &[] };
        all.iter().rfind(|(marked, _)| *marked == place).map_or("", |(_, marks)| marks)
    }

    /// Writes one character as [`Self::text`] does. It must not be a mark.
    pub fn character(&mut self, column: i32, row: i32, character: char, style: Style) -> i32 {
        let end = column + columns_of(character);
        if column >= 0
            && end <= self.extent.columns
            && let [first, second @ ..] = self.overwrite(column..end, row)
        {
            *first = Glyph::new(character, style);
            second.fill(Glyph::new(Glyph::SECOND_HALF, style));
        }
        end
    }

    /// Fills these columns of a row with blanks in `style`, as far as they are on the frame.
    pub fn fill(&mut self, columns: Range<i32>, row: i32, style: Style) {
        self.repeat(columns, row, ' ', style);
    }

    /// Fills them with a character that is one column wide.
    pub fn repeat(&mut self, columns: Range<i32>, row: i32, character: char, style: Style) {
        debug_assert_eq!(columns_of(character), 1);
        self.overwrite(columns, row).fill(Glyph::new(character, style));
    }

    /// Colours half a character. `y` counts half rows, so that pixels are about square.
    pub fn pixel(&mut self, x: i32, y: i32, color: Color) {
        let [glyph] = self.overwrite(x..x + 1, y.div_euclid(2)) else { return };
        let mut halves = glyph.halves();
        halves[y.rem_euclid(2) as usize] = color;
        let [top, bottom] = halves;
        let (character, ink) =
            if top == bottom { (' ', Color::Default) } else { (HALF_BLOCK, bottom) };
        *glyph = Glyph::new(character, Style::ink(ink).on(top));
    }

    /// Keeps these characters for images. Whatever is written there later takes its place back.
    pub fn reserve(&mut self, left: i32, top: i32, extent: Extent) -> Layer {
        let layer = Layer(self.layers);
        self.layers += 1;
        for row in top..top + extent.rows {
            self.overwrite(left..left + extent.columns, row).fill(Glyph::of_layer(layer));
        }
        layer
    }

    /// Shows an image on those of its characters that are still the layer's. The images of one
    /// layer must not overlap.
    pub fn lay(&mut self, layer: Layer, column: i32, row: i32, image: Rc<Image>) {
        self.images.push(PlacedImage { layer, column, row, image });
    }

    /// Copies `part`, with its top left corner at this place. It must hold no mark, and no wide
    /// character that the frame's edge would cut.
    pub fn paste(&mut self, part: &Self, left: i32, top: i32) {
        let columns = part.extent.columns;
        for (row, glyphs) in (top..).zip(part.glyphs.chunks(columns.max(1) as usize)) {
            let shown = self.overwrite(left..left + columns, row);
            let hidden = (-left).clamp(0, columns) as usize;
            shown.copy_from_slice(&glyphs[hidden..hidden + shown.len()]);
        }
    }

    /// The glyphs of these columns of a row that are on the frame, to be written over.
    #[inline]
    fn overwrite(&mut self, columns: Range<i32>, row: i32) -> &mut [Glyph] {
        let (start, end) = (columns.start.max(0), columns.end.min(self.extent.columns));
        if start >= end || !(0..self.extent.rows).contains(&row) {
            return &mut [];
        }
        let first = (row * self.extent.columns) as usize;
        let (start, end) = (first + start as usize, first + end as usize);
        // Half of a wide character cannot stay when the other half is written over.
        for cut in [start, end] {
            if let Some(half) = self.glyphs.get(cut).filter(|glyph| glyph.is_second_half()) {
                let blank = Glyph::new(' ', half.style());
                self.glyphs[cut - 1..=cut].fill(blank);
            }
        }
        &mut self.glyphs[start..end]
    }

    pub fn centred(&mut self, row: i32, text: &str, style: Style) {
        self.text(self.left_of_centred(width_of(text)), row, text, style);
    }

    /// Puts the cursor at the start of a centred line of this width.
    pub fn focus_centred(&mut self, row: i32, width: i32) {
        self.focus(self.left_of_centred(width), row);
    }

    fn left_of_centred(&self, width: i32) -> i32 {
        ((self.extent.columns - width) / 2).max(0)
    }
}

/// Whether a character without a column is drawn over the one before it. Emoji are not joined or
/// enlarged, since no two terminals agree on how wide they then are.
fn is_drawn_as_mark(character: char) -> bool {
    match character {
        '\u{fe0e}' | '\u{fe0f}' => false,
        '\u{200c}' => true,
        _ => is_combining_mark(character) || character.is_alphabetic(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::term::Hue;

    fn written(pieces: &[(i32, &str)]) -> String {
        let mut frame = Frame::new(Extent { columns: 6, rows: 1 });
        for &(column, text) in pieces {
            frame.text(column, 0, text, Style::PLAIN);
        }
        frame.to_text()
    }

    #[test]
    fn control_codes_and_overhang_are_left_out() {
        assert_eq!(written(&[(-1, "xa\x1b\n\0%sbc한")]), "a%sbc \n");
    }

    #[test]
    fn marks_stay_with_their_letter_and_go_with_it() {
        assert_eq!(written(&[(0, "ศักดิ์\u{202e}ரா")]), "ศักดิ์ரா \n");
        assert_eq!(written(&[(-1, "ดิ์ศัดิ์"), (0, "xดี"), (5, "กดิ์")]), "xดี   ก\n");
    }

    #[test]
    fn two_pixels_share_a_character_and_alike_they_are_a_blank() {
        let (red, blue) = (Color::Basic(Hue::Red), Color::Basic(Hue::Blue));
        let mut part = Frame::new(Extent { columns: 3, rows: 1 });
        for (x, y, color) in
            [(1, 0, red), (1, 1, blue), (2, 1, red), (2, 0, red), (3, 0, red), (0, -1, red)]
        {
            part.pixel(x, y, color);
        }
        let mut frame = Frame::new(Extent { columns: 3, rows: 1 });
        frame.text(1, 0, "가", Style::PLAIN);
        frame.paste(&part, -1, 0);
        assert_eq!(frame.to_text(), "▄  \n");
        assert_eq!(
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(x, y)| frame.color_at(x, y)),
            [red, blue, red, red]
        );
    }

    #[test]
    fn writing_over_half_a_wide_character_clears_the_other_half() {
        assert_eq!(written(&[(0, "가나다"), (1, "x"), (4, "y")]), " x나y \n");
    }
}
