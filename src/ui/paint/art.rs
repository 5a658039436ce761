//! One row for each thing on the field: how it is drawn in every look.

use super::Tile;
use super::sprites::{self, Sizes};
use crate::game::{ItemKind, Thing};
use crate::ui::look::Look;
use crate::ui::look::palette::{self, Paint};

pub struct Art {
    pub sprite: &'static Sizes,
    /// Its symbol in a cell two columns wide.
    pub wide: [char; 2],
    /// Its symbol in a cell of one column, and in the ASCII look.
    pub letter: char,
    /// The colour of `P` in its sprite, and of its symbol.
    pub paint: Paint,
    /// Its symbol is drawn in its colour on the ground, and not on a block of its colour.
    pub is_outline: bool,
    /// The digit that shows which things belong together.
    pub digit: Option<char>,
}

impl Art {
    pub fn of(tile: Tile, look: &Look) -> Option<Self> {
        let food = look.palette.food[1];
        Some(match tile {
            Tile::Thing(thing) => Self::of_thing(thing, look),
            Tile::FadingItem(kind) => Self::of_thing(Thing::Item(kind), look).outlined(),
            Tile::Paired(Thing::Portal, number) => {
                Self::of_thing(Thing::Portal, look).numbered(number)
            }
            // A key or a lock keeps its own colour, so that what kills is always recognised.
            Tile::Paired(thing, number) => {
                let art = Self::of_thing(thing, look);
                Self { paint: art.paint, ..art.numbered(number) }
            }
            Tile::Winged { is_up: true } => Self::new(&sprites::WINGS_UP, ['}', '{'], 'W', food),
            Tile::Winged { is_up: false } => Self::new(&sprites::WINGS_DOWN, [')', '('], 'W', food),
            Tile::FixedPortal(number) => {
                Self::new(&sprites::FIXED_PORTAL, ['(', ')'], 'D', palette::PORTAL).numbered(number)
            }
            Tile::Hatched => {
                Self::new(&sprites::HATCHED, ['/', '/'], '/', palette::DARK_GOLD).outlined()
            }
            _ => return None,
        })
    }

    pub fn of_thing(thing: Thing, look: &Look) -> Self {
        use palette as color;
        use sprites as art;
        match thing {
            Thing::Food if look.is_painted() => {
                Self::new(&art::FOOD, ['(', ')'], 'o', look.palette.food[1])
            }
            Thing::Food => Self::new(&art::FOOD, ['O', ' '], 'O', look.palette.food[1]),
            Thing::Item(ItemKind::Golden) => Self::new(&art::GOLDEN, ['$', '$'], '$', color::GOLD),
            Thing::Item(ItemKind::Slow) => Self::new(&art::SLOW, ['z', 'Z'], 'Z', color::SLOW),
            Thing::Item(ItemKind::Ghost) => Self::new(&art::GHOST, ['o', 'o'], 'G', color::GHOST),
            Thing::Portal => Self::new(&art::PORTAL, ['<', '>'], 'P', color::PORTAL),
            Thing::Rotten => Self::new(&art::ROTTEN, ['!', '!'], '!', color::ROT),
            Thing::Key => Self::new(&art::KEY, ['F', 'o'], 'F', color::GOLD),
            Thing::Locked => Self::new(&art::LOCKED, ['|', '|'], 'L', color::STEEL),
            Thing::Box => Self::new(&art::BOX, ['X', 'X'], 'B', color::WOOD),
            Thing::Mark => Self::new(&art::MARK, ['[', ']'], '_', color::WOOD).outlined(),
            Thing::Bonus => Self::new(&art::BONUS, ['M', 'M'], 'M', color::CREATURE),
        }
    }

    fn new(sprite: &'static Sizes, wide: [char; 2], letter: char, paint: Paint) -> Self {
        Self { sprite, wide, letter, paint, is_outline: false, digit: None }
    }

    fn outlined(self) -> Self {
        Self { is_outline: true, ..self }
    }

    fn numbered(self, number: u16) -> Self {
        let index = usize::from(number) % palette::PAIRS.len();
        let digit = char::from(b'1' + index as u8);
        Self {
            wide: [self.wide[0], digit],
            paint: palette::PAIRS[index],
            digit: Some(digit),
            ..self
        }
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
            for side in 3..=6 {
                let sprite = art.sprite[side - 1];
                assert!(sprite.split('/').map(str::len).eq(vec![side; side]), "{sprite}");
                let others =
                    earlier.iter().map(|it| it.sprite).chain([&sprites::WALL, &sprites::CRASH]);
                assert!(
                    others.map(|it| pattern(it[side - 1])).all(|it| it != pattern(sprite)),
                    "{sprite}"
                );
            }
        }
    }
}
