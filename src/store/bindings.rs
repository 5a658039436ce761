//! Which key does what.

use std::fmt;

use super::Layout;
use crate::game::{Direction, Seat, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Seat, Direction),
    Pause,
    Restart,
    Shadow,
    Help,
    Quit,
}

/// A key that can be bound. Enter and Esc cannot, so the menus always work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Arrow(Direction),
    /// A letter is in lower case.
    Char(char),
}

/// One key for each action, in the order of [`Action::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([Binding; Action::ALL.len()]);

impl Action {
    pub const ALL: [Self; 13] = [
        Self::Steer(Seat::FIRST, Direction::Up),
        Self::Steer(Seat::FIRST, Direction::Left),
        Self::Steer(Seat::FIRST, Direction::Down),
        Self::Steer(Seat::FIRST, Direction::Right),
        Self::Steer(Seat(1), Direction::Up),
        Self::Steer(Seat(1), Direction::Left),
        Self::Steer(Seat(1), Direction::Down),
        Self::Steer(Seat(1), Direction::Right),
        Self::Pause,
        Self::Restart,
        Self::Shadow,
        Self::Help,
        Self::Quit,
    ];

    /// Its name in the settings file.
    pub fn word(self) -> String {
        match self {
            Self::Steer(seat, direction) => format!("p{}_{}", seat.number(), direction.word()),
            Self::Pause => "pause".into(),
            Self::Restart => "restart".into(),
            Self::Shadow => "shadow".into(),
            Self::Help => "help".into(),
            Self::Quit => "quit".into(),
        }
    }

    fn place(self) -> usize {
        Self::ALL.iter().take_while(|&&action| action != self).count()
    }
}

impl Binding {
    /// The key that typed this character, whether or not Caps Lock or Korean input is on. `None`
    /// for a character that cannot be shown, and so could not be read back from the file.
    pub fn of(character: char) -> Option<Self> {
        const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
        const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmqwertop";
        let latin = JAMO.chars().zip(LATIN.chars()).find(|&(jamo, _)| jamo == character);
        let lower = character.to_lowercase().next().unwrap_or(character);
        let key = latin.map_or(lower, |(_, latin)| latin);
        (!printable(&key.to_string()).is_empty()).then_some(Self::Char(key))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let arrow = Direction::ALL.into_iter().find(|way| way.word().eq_ignore_ascii_case(text));
        match text.chars().collect::<Vec<_>>()[..] {
            _ if text.eq_ignore_ascii_case("space") => Some(Self::Char(' ')),
            [character] => Self::of(character),
            _ => arrow.map(Self::Arrow),
        }
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Arrow(direction) => f.write_str(direction.word()),
            Self::Char(' ') => f.write_str("space"),
            Self::Char(character) => write!(f, "{character}"),
        }
    }
}

impl Layout {
    pub fn bindings(self) -> Bindings {
        let (steering, quit) = match self {
            Self::Qwerty => (['w', 'a', 's', 'd'], 'q'),
            Self::Azerty => (['z', 'q', 's', 'd'], 'x'),
            Self::Dvorak => ([',', 'a', 'o', 'e'], 'q'),
        };
        Bindings(Action::ALL.map(|action| match action {
            Action::Steer(Seat::FIRST, _) => Binding::Char(steering[action.place()]),
            Action::Steer(_, direction) => Binding::Arrow(direction),
            Action::Pause => Binding::Char('p'),
            Action::Restart => Binding::Char('r'),
            Action::Shadow => Binding::Char('b'),
            Action::Help => Binding::Char('?'),
            Action::Quit => Binding::Char(quit),
        }))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Layout::Qwerty.bindings()
    }
}

impl Bindings {
    pub fn key(&self, action: Action) -> Binding {
        self.0[action.place()]
    }

    pub fn action(&self, key: Binding) -> Option<Action> {
        self.0.iter().position(|&bound| bound == key).map(|place| Action::ALL[place])
    }

    /// This may bind a key twice, so that a file can swap two keys. Check [`Self::conflict`]
    /// afterwards.
    pub fn set(&mut self, action: Action, key: Binding) {
        self.0[action.place()] = key;
    }

    /// Another action that has this action's key.
    pub fn conflict(&self, action: Action) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|&other| other != action && self.key(other) == self.key(action))
    }
}
