//! A character and its style in one number, since every frame compares a screenful of them.

use super::{Color, HALF_BLOCK, Hue, Layer, Style};

const HUES: [Hue; 8] =
    [Hue::Black, Hue::Red, Hue::Green, Hue::Yellow, Hue::Blue, Hue::Magenta, Hue::Cyan, Hue::White];

/// No text is both bold and dim. So curses sees a change wherever text takes an image's place, even
/// a blank, and sends it.
const UNDER_IMAGE: Style = Style { bold: true, ..Style::DIM.on(Color::Rich(233, Hue::Black)) };
const FIRST_LAYER: u32 = char::MAX as u32 + 1;

/// From the lowest bit: 24 for the character, 8 for attributes, 16 for ink and 16 for paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(u64);

impl Glyph {
    pub const BLANK: Self = Self::new(' ', Style::PLAIN);
    /// Stands in the second column of a wide character.
    pub const SECOND_HALF: char = '\0';

    #[inline]
    pub const fn new(character: char, style: Style) -> Self {
        let attributes = style.bold as u64 | (style.dim as u64) << 1 | (style.reverse as u64) << 2;
        Self(character as u64 | attributes << 24 | pack(style.ink) << 32 | pack(style.paper) << 48)
    }

    /// A blank that an image will cover. Its layer stands in the place of a character, beyond
    /// Unicode.
    pub fn of_layer(layer: Layer) -> Self {
        Self(Self::new('\0', UNDER_IMAGE).0 | u64::from(FIRST_LAYER + u32::from(layer.0)))
    }

    pub fn is_under_image(self) -> bool {
        self.0 as u32 & 0xff_ffff >= FIRST_LAYER
    }

    pub fn character(self) -> char {
        char::from_u32(self.0 as u32 & 0xff_ffff).unwrap_or(' ')
    }

    #[inline]
    pub fn style(self) -> Style {
        let has = |bit: u32| self.0 >> bit & 1 == 1;
        Style {
            ink: unpack((self.0 >> 32) as u16),
            paper: unpack((self.0 >> 48) as u16),
            bold: has(24),
            dim: has(25),
            reverse: has(26),
        }
    }

    /// Notes that the frame holds marks to draw over this character.
    pub fn with_marks(self) -> Self {
        Self(self.0 | 1 << 27)
    }

    pub fn has_marks(self) -> bool {
        self == self.with_marks()
    }

    pub fn is_second_half(self) -> bool {
        self.0 & 0xff_ffff == Self::SECOND_HALF as u64
    }

    pub fn is_blank(self) -> bool {
        self.character() == ' ' && !self.style().reverse
    }

    pub fn is_block(self) -> bool {
        ('▀'..='▟').contains(&self.character())
    }

    /// Whether it is a blank of a field that paints its own ground.
    pub fn is_ground(self) -> bool {
        self.is_blank() && self.style().paper.is_near_black()
    }

    /// The ink of a block that lies on the bottom of its character, from side to side.
    pub fn low_block_ink(self) -> Option<Color> {
        ('▁'..='▇').contains(&self.character()).then(|| self.style().ink)
    }

    /// The colours of its upper and lower half.
    pub fn halves(self) -> [Color; 2] {
        let Style { ink, paper, .. } = self.style();
        [paper, if self.character() == HALF_BLOCK { ink } else { paper }]
    }
}

#[inline]
const fn pack(color: Color) -> u64 {
    let (kind, hue, number) = match color {
        Color::Default => (0, Hue::Black, 0),
        Color::Basic(hue) => (1, hue, 0),
        Color::Dark(hue) => (2, hue, 0),
        Color::Bright(hue) => (3, hue, 0),
        Color::Rich(number, hue) => (4, hue, number),
    };
    kind << 11 | (hue as u64) << 8 | number as u64
}

fn unpack(bits: u16) -> Color {
    let hue = HUES[usize::from(bits >> 8 & 7)];
    match bits >> 11 {
        0 => Color::Default,
        1 => Color::Basic(hue),
        2 => Color::Dark(hue),
        3 => Color::Bright(hue),
        _ => Color::Rich(bits as u8, hue),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_colour_and_attribute_comes_back() {
        for (place, hue) in HUES.into_iter().enumerate() {
            let [bold, dim, reverse] = [1, 2, 4].map(|bit| place & bit > 0);
            let inks = [
                Color::Default,
                Color::Basic(hue),
                Color::Dark(hue),
                Color::Bright(hue),
                Color::Rich(255, hue),
            ];
            for (ink, paper) in inks.into_iter().zip(inks.into_iter().rev()) {
                let style = Style { ink, paper, bold, dim, reverse };
                let glyph = Glyph::new(char::MAX, style);
                assert_eq!((glyph.character(), glyph.style()), (char::MAX, style));
            }
        }
    }
}
