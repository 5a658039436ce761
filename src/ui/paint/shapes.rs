//! Things in two characters, for a terminal that has no emoji. A coarse font has all but the round fruit.

/// Each ink and paper is a letter, as in a sprite. A paper of `.` is the ground.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    characters: &'static str,
    inks: &'static str,
    papers: &'static str,
}

impl Shape {
    const fn new(characters: &'static str, inks: &'static str, papers: &'static str) -> Self {
        Self { characters, inks, papers }
    }

    /// Each character, with its ink and its paper.
    pub fn parts(self) -> impl Iterator<Item = (char, char, char)> {
        let colors = self.inks.chars().zip(self.papers.chars());
        self.characters.chars().zip(colors).map(|(character, (ink, paper))| (character, ink, paper))
    }
}

pub const FOOD: Shape = Shape::new("▄▄", "rR", "Rl");
/// A finer font has a round fruit.
pub const FINE_FOOD: Shape = Shape::new("●´", "Rl", "..");
pub const PLAIN_FOOD: Shape = Shape::new("● ", "RR", "..");
pub const GOLDEN: Shape = Shape::new("$$", "ee", "GG");
pub const SLOW: Shape = Shape::new("zZ", "SS", "..");
pub const GHOST: Shape = Shape::new("oO", "ee", "WW");
pub const PORTAL: Shape = Shape::new("()", "PP", "..");
pub const FIXED_PORTAL: Shape = Shape::new("╔╗", "PP", "..");
pub const ROTTEN: Shape = Shape::new("!!", "ww", "nn");
pub const KEY: Shape = Shape::new("o╥", "PP", "..");
/// Food behind bars.
pub const LOCKED: Shape = Shape::new("╫╫", "ww", "rr");
pub const BOX: Shape = Shape::new("≡≡", "nn", "PP");
pub const MARK: Shape = Shape::new("[]", "PP", "..");
pub const BONUS: Shape = Shape::new("╪☻", "PP", "..");
pub const HATCHED: Shape = Shape::new("//", "PP", "..");
pub const CRASH: Shape = Shape::new("><", "ee", "XX");
/// Rows of bricks, whose joints meet.
pub const WALLS: [Shape; 2] = [Shape::new("┴┬", "mm", "bb"), Shape::new("┬┴", "mm", "bb")];
