//! Reads a frame back, for the tests of the screens.

use super::{CharacterSize, Color, Frame, Rgb, Style, images};

impl Frame {
    pub fn color_at(&self, x: i32, y: i32) -> Color {
        self.glyphs[(y / 2 * self.extent().columns + x) as usize].halves()[y as usize % 2]
    }

    /// The colour at a place counted in eighths of a character, as far as blocks decide it.
    pub fn color_at_eighth(&self, x: i32, y: i32) -> Color {
        let glyph = self.glyphs[(y / 8 * self.extent().columns + x / 8) as usize];
        let (across, down) = (x % 8, y % 8);
        let is_inked = match glyph.character() {
            block @ '▁'..='█' => down >= '█' as i32 - block as i32,
            block @ '▉'..='▏' => across <= '▏' as i32 - block as i32,
            '▐' => across >= 4,
            '▕' => across == 7,
            '▖' => across < 4 && down >= 4,
            '▗' => across >= 4 && down >= 4,
            '▘' => across < 4 && down < 4,
            '▝' => across >= 4 && down < 4,
            '_' => down == 7,
            _ => false,
        };
        if is_inked { glyph.style().ink } else { glyph.style().paper }
    }

    /// The whole screen line by line, and black where no image shows.
    pub fn image_pixels(&self, character: CharacterSize) -> Vec<Vec<Rgb>> {
        images::compose(self, character)
    }

    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for (place, glyph) in self.glyphs.iter().enumerate() {
            text.extend((!glyph.is_second_half()).then(|| glyph.character()));
            text += self.marks_at(place);
            text.extend(((place + 1) as i32 % self.extent().columns == 0).then_some('\n'));
        }
        text
    }

    /// The text, then the same rows with a letter for each style, then what the letters mean.
    pub fn to_styled_text(&self) -> String {
        let letter = |place| (' '..='~').chain('À'..).nth(place).unwrap();
        let mut styles = vec![Style::PLAIN];
        let mut lines: Vec<_> = self.to_text().lines().map(String::from).collect();
        for row in self.glyphs.chunks(self.extent().columns as usize) {
            lines.push(String::from_iter(row.iter().map(|glyph| {
                let style = glyph.style();
                styles.extend((!styles.contains(&style)).then_some(style));
                letter(styles.iter().position(|&known| known == style).unwrap())
            })));
        }
        for (place, Style { ink, paper, bold, dim, reverse }) in styles.iter().enumerate().skip(1) {
            let switches = [(bold, " bold"), (dim, " dim"), (reverse, " reverse")];
            let switches = switches.map(|(&on, word)| if on { word } else { "" }).concat();
            lines.push(format!("{} {ink:?} on {paper:?}{switches}", letter(place)));
        }
        lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
    }
}
