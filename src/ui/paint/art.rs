//! One row for each thing on the field: how it is drawn in every look.

use super::Tile;
use super::shapes::{self, Shape};
use super::sprites::{self, Sizes};
use crate::game::{ItemKind, Thing};
use crate::term::Font;
use crate::ui::look::palette::{self, Paint};
use crate::ui::look::{Detail, Look};

pub struct Art {
    pub sprite: &'static Sizes,
    pub emoji: Option<char>,
    pub shape: Shape,
    /// Its symbol in the lines look, in a cell two columns wide.
    pub wide: [char; 2],
    /// Its symbol in a cell of one column, and in the ASCII look.
    pub letter: char,
    /// The colour of `P` in its sprite and its shape, and of its symbol.
    pub paint: Paint,
    /// Its symbol is drawn in its colour on the ground, and not on a block of its colour.
    pub is_outline: bool,
    /// The digit that shows which things belong together, and the colour of that pair.
    pub digit: Option<(char, Paint)>,
    /// These stand to the left and the right of an emoji or a shape.
    pub wings: Option<[char; 2]>,
}

impl Art {
    pub fn of(tile: Tile, look: &Look) -> Option<Self> {
        Some(match tile {
            Tile::Thing(thing) => Self::of_thing(thing, look),
            Tile::FadingItem(kind) => Self::of_thing(Thing::Item(kind), look).outlined(),
            Tile::Paired(Thing::Portal, number) => {
                Self::of_thing(Thing::Portal, look).numbered(number).in_pair_color()
            }
            // A key or a lock keeps its own colour, so that what kills is always recognised.
            Tile::Paired(thing, number) => Self::of_thing(thing, look).numbered(number),
            Tile::Winged { is_up } => {
                let sprite = if is_up { &sprites::WINGS_UP } else { &sprites::WINGS_DOWN };
                let wide = if is_up { ['}', '{'] } else { [')', '('] };
                let food = Self::of_thing(Thing::Food, look);
                Self { sprite, wide, letter: 'W', wings: Some(wide), ..food }
            }
            Tile::FixedPortal(number) => Self::new(
                &sprites::FIXED_PORTAL,
                shapes::FIXED_PORTAL,
                ['{', '}'],
                'D',
                palette::PORTAL,
            )
            .with_emoji('🚪')
            .numbered(number)
            .in_pair_color(),
            Tile::Hatched => {
                Self::new(&sprites::HATCHED, shapes::HATCHED, ['/', '/'], '/', palette::DARK_GOLD)
                    .outlined()
            }
            _ => return None,
        })
    }

    pub fn of_thing(thing: Thing, look: &Look) -> Self {
        use ItemKind::{Ghost, Golden, Slow};
        use palette as color;
        use sprites as art;
        let food = look.palette.food[1];
        let fruit = match (look.font, look.detail) {
            (Font::Coarse, _) => shapes::FOOD,
            (_, Detail::Plain) => shapes::PLAIN_FOOD,
            _ => shapes::FINE_FOOD,
        };
        match thing {
            Thing::Food if look.is_painted() => {
                Self::new(&art::FOOD, fruit, ['(', ')'], 'o', food).with_emoji('🍎')
            }
            Thing::Food => Self::new(&art::FOOD, fruit, ['O', ' '], 'O', food).with_emoji('🍎'),
            Thing::Item(Golden) => {
                Self::new(&art::GOLDEN, shapes::GOLDEN, ['$', '$'], '$', color::GOLD)
                    .with_emoji('🌟')
            }
            Thing::Item(Slow) => {
                Self::new(&art::SLOW, shapes::SLOW, ['z', 'Z'], 'Z', color::SLOW).with_emoji('⏳')
            }
            Thing::Item(Ghost) => {
                Self::new(&art::GHOST, shapes::GHOST, ['o', 'o'], 'G', color::GHOST)
                    .with_emoji('👻')
            }
            Thing::Portal => {
                Self::new(&art::PORTAL, shapes::PORTAL, ['<', '>'], 'P', color::PORTAL)
                    .with_emoji('🌀')
            }
            Thing::Rotten => Self::new(&art::ROTTEN, shapes::ROTTEN, ['!', '!'], '!', color::ROT)
                .with_emoji('🤢'),
            Thing::Key => Self::new(&art::KEY, shapes::KEY, ['o', '-'], 'k', color::GOLD)
                .with_emoji('🔑')
                .outlined(),
            Thing::Locked => Self::new(&art::LOCKED, shapes::LOCKED, ['|', '|'], 'L', color::STEEL)
                .with_emoji('🔒'),
            Thing::Box => {
                Self::new(&art::BOX, shapes::BOX, ['X', 'X'], 'B', color::WOOD).with_emoji('📦')
            }
            Thing::Mark => Self::new(&art::MARK, shapes::MARK, ['[', ']'], '_', color::WOOD)
                .with_emoji('🎯')
                .outlined(),
            Thing::Bonus => Self::new(&art::BONUS, shapes::BONUS, ['M', 'M'], 'M', color::CREATURE)
                .with_emoji('🐞'),
        }
    }

    fn new(
        sprite: &'static Sizes,
        shape: Shape,
        wide: [char; 2],
        letter: char,
        paint: Paint,
    ) -> Self {
        Self {
            sprite,
            emoji: None,
            shape,
            wide,
            letter,
            paint,
            is_outline: false,
            digit: None,
            wings: None,
        }
    }

    fn with_emoji(self, emoji: char) -> Self {
        Self { emoji: Some(emoji), ..self }
    }

    fn outlined(self) -> Self {
        Self { is_outline: true, ..self }
    }

    fn numbered(self, number: u16) -> Self {
        let index = usize::from(number) % palette::PAIRS.len();
        Self { digit: Some((char::from(b'1' + index as u8), palette::PAIRS[index])), ..self }
    }

    fn in_pair_color(self) -> Self {
        Self { paint: self.digit.map_or(self.paint, |(_, paint)| paint), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{SnakeColor, Theme};
    use crate::term::ColorDepth;
    use crate::ui::look::{Animation, Medium};

    /// Which pixels share a colour, whatever the colours are.
    fn pattern(sprite: &str) -> Vec<Option<usize>> {
        sprite
            .chars()
            .map(|letter| if letter == '.' { None } else { sprite.find(letter) })
            .collect()
    }

    #[test]
    fn each_fills_its_cell_and_differs_from_the_others_in_more_than_colour() {
        use Thing::*;
        let theme = Theme::Classic;
        let color = SnakeColor::Auto;
        let look = Look::new(Medium::Pixels, ColorDepth::Full, theme, color, Animation::default());
        let things = [Food, Portal, Rotten, Key, Locked, Box, Mark, Bonus];
        let things = things.into_iter().chain(ItemKind::ALL.map(Item)).map(Tile::Thing);
        let others = [Tile::Winged { is_up: true }, Tile::FixedPortal(0), Tile::Hatched];
        let arts = Vec::from_iter(things.chain(others).flat_map(|tile| Art::of(tile, &look)));
        for (index, art) in arts.iter().enumerate() {
            let earlier = &arts[..index];
            assert!(earlier.iter().all(|it| it.wide != art.wide && it.letter != art.letter));
            for side in 4..=6 {
                let sprite = sprites::of_side(art.sprite, side as i32);
                assert!(sprite.split('/').map(str::len).eq(vec![side; side]), "{sprite}");
                let others =
                    earlier.iter().map(|it| it.sprite).chain([&sprites::WALL, &sprites::CRASH]);
                assert!(
                    others
                        .map(|it| pattern(sprites::of_side(it, side as i32)))
                        .all(|it| it != pattern(sprite)),
                    "{sprite}"
                );
            }
        }
    }
}
