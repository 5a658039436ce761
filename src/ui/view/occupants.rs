//! The people and bots of an arena.

use crate::game::{Name, Seat};
use crate::store::SnakeColor;
use crate::term::Style;
use crate::ui::look::{Detail, Look, Skin};

/// Who is on each seat.
#[derive(Default)]
pub struct Occupants {
    pub own: Seat,
    pub names: Vec<Name>,
    /// The colours of the people. `None` is a bot.
    pub people: Vec<Option<SnakeColor>>,
}

impl Occupants {
    pub fn is_person(&self, seat: Seat) -> bool {
        self.people.get(seat.index()).is_some_and(Option::is_some)
    }

    pub(super) fn skins(&self, look: &Look) -> Vec<Skin> {
        let skins = look.arena_skins(&self.people).into_iter();
        skins.map(|skin| if look.detail == Detail::Plain { skin.plain() } else { skin }).collect()
    }

    /// The style of a name. A person's has a badge, and a bot's does not.
    pub(super) fn name_style(&self, skin: Skin, look: &Look) -> Style {
        match self.is_person(skin.seat) {
            true => look.badge_of(skin),
            false => look.on_ground(Style::ink(look.name_color(skin))),
        }
    }
}
