//! A piece of a snake's body, which shows its markings beside its name.

use super::Span;
use crate::term::{HALF_BLOCK, Style};
use crate::ui::look::palette::Tone;
use crate::ui::look::{Look, Medium, Skin};

/// A name and its figures need the rest of a narrower place.
const LEAST_COLUMNS_FOR_PIXELS: i32 = 19;

/// `columns` are for the swatch, the name and its figures together.
pub fn swatch(skin: Skin, columns: i32, look: &Look) -> Vec<Span> {
    match look.medium {
        Medium::Pixels if columns < LEAST_COLUMNS_FOR_PIXELS => Vec::new(),
        Medium::Pixels => {
            let segment = |step| Style::ink(look.snake(skin, skin.tone(step, 2)));
            (0..4).map(|step| (HALF_BLOCK.into(), segment(step))).collect()
        }
        // Among letters, a second `@` would draw the eye from the player's head.
        _ if skin.own => vec![("  ".into(), Style::PLAIN)],
        Medium::Lines if look.is_painted() => vec![(format!("{} ", skin.symbol()), Style::PLAIN)],
        Medium::Lines => vec![(format!("{}{}", skin.head_symbol(), skin.symbol()), Style::PLAIN)],
        Medium::Ascii => {
            vec![(format!("{} ", skin.symbol()), Style::ink(look.snake(skin, Tone::Mid)))]
        }
    }
}
