//! Keeps right-to-left names from reordering their row. PuTTY and VTE lay out a row with Hebrew or
//! Arabic in it as a sentence, which reverses the figures after a name, or the whole row. They
//! ignore direction marks, but stop at a character that counts as a left-to-right letter.

use super::Frame;
use super::glyph::Glyph;

/// The Braille pattern without dots is such a character, and shows nothing.
const FENCE: char = '\u{2800}';

pub fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// A copy with a fence at the start of each such row, and in the gap after each such name.
pub fn fenced(frame: &Frame) -> Frame {
    let (mut frame, columns) = (frame.clone(), frame.extent().columns as usize);
    for row in frame.glyphs.chunks_mut(columns) {
        // An image is no gap.
        let shown = |glyph: &Glyph| if glyph.is_under_image() { '#' } else { glyph.character() };
        let text: Vec<_> = row.iter().map(shown).collect();
        let (mut start, mut is_after_name) = (0, text.iter().copied().any(is_right_to_left));
        for run in text.chunk_by(|one, next| (*one == ' ') == (*next == ' ')) {
            let end = start + run.len();
            let name_goes_on =
                run.len() == 1 && start > 0 && text.get(end).copied().is_some_and(is_right_to_left);
            if run[0] != ' ' {
                is_after_name |= run.iter().copied().any(is_right_to_left);
            } else if is_after_name && !name_goes_on {
                let glyph = &mut row[start + run.len() / 2];
                (*glyph, is_after_name) = (Glyph::new(FENCE, glyph.style()), false);
            }
            start = end;
        }
    }
    frame
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::term::{Extent, Style};

    #[test]
    fn a_name_is_fenced_in_whole_and_other_rows_are_left_alone() {
        let mut frame = Frame::new(Extent { columns: 16, rows: 2 });
        frame.text(0, 0, " 1 אב גד   20 a", Style::PLAIN);
        assert!(frame.has_right_to_left);
        frame.text(0, 1, " 2 ab cd   10 a", Style::PLAIN);
        let rows = fenced(&frame).to_text().replace(FENCE, "_");
        assert_eq!(rows, "_1 אב גד _ 20 a \n 2 ab cd   10 a \n");
    }
}
