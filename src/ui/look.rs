//! The themes: what each thing on the field looks like. Shapes differ as well as colours.

use crate::game::{Direction, ItemKind, MAX_SNAKES, Meal, Seat};
use crate::store::Theme;
use crate::term::Color::{Basic, Rich};
use crate::term::Hue::{Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use crate::term::{Color, Frame, Style};

#[derive(Clone, Copy)]
pub enum Thing {
    Head {
        seat: Seat,
        own: bool,
        heading: Direction,
    },
    Body {
        seat: Seat,
        own: bool,
    },
    Meal(Meal),
    Wall,
    Crash,
    Shadow,
    /// A cell that a bot means to take.
    Plan(Seat),
}

/// One cell, for cells two columns wide and one.
#[derive(Clone, Copy)]
pub struct Sprite {
    wide: [char; 2],
    narrow: char,
    style: Style,
}

impl Sprite {
    pub fn draw(self, frame: &mut Frame, column: i32, row: i32, cell_width: i32) {
        let characters = if cell_width == 2 { &self.wide[..] } else { &[self.narrow] };
        for (column, character) in (column..).zip(characters) {
            frame.text(column, row, character.encode_utf8(&mut [0; 4]), self.style);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    solid: bool,
    pub border: Color,
    /// Headings, keys and the cursor.
    pub accent: Color,
    snakes: [Color; MAX_SNAKES],
    food: Color,
    /// In the order of [`ItemKind::ALL`].
    items: [Color; 3],
    /// The pattern and its ground.
    wall: (Color, Color),
}

/// Basic colours, which cost the fewest bytes and follow the terminal's own palette.
const CLASSIC: Look = Look {
    solid: true,
    border: Basic(Cyan),
    // Bold basic green is too bright for a light background.
    accent: Rich(34, Green),
    snakes: [
        Basic(Green),
        Rich(75, Cyan),
        Rich(213, Magenta),
        Rich(214, Yellow),
        Rich(246, White),
        Rich(141, Magenta),
        Rich(137, Yellow),
        Rich(210, Red),
    ],
    food: Basic(Red),
    items: [Rich(220, Yellow), Rich(27, Blue), Rich(93, Magenta)],
    wall: (Rich(37, Black), Rich(30, Cyan)),
};

const NEON: Look = Look {
    border: Rich(165, Magenta),
    accent: Rich(199, Magenta),
    snakes: [
        Rich(45, Cyan),
        Rich(207, Magenta),
        Rich(118, Green),
        Rich(208, Yellow),
        Rich(252, White),
        Rich(147, Cyan),
        Rich(218, Magenta),
        Rich(49, Green),
    ],
    food: Rich(197, Red),
    wall: (Rich(93, Black), Rich(55, Magenta)),
    ..CLASSIC
};

/// Blue against orange, after Okabe and Ito: nothing depends on telling red from green.
const COLORBLIND: Look = Look {
    border: Rich(244, Blue),
    accent: Rich(32, Cyan),
    snakes: [
        Rich(74, Cyan),
        Rich(214, Yellow),
        Rich(252, White),
        Rich(175, Magenta),
        Rich(36, Cyan),
        Rich(227, Yellow),
        Rich(111, White),
        Rich(180, Magenta),
    ],
    food: Rich(166, Red),
    items: [Rich(227, Yellow), Rich(25, Blue), Rich(96, Magenta)],
    wall: (Rich(246, Black), Rich(240, White)),
    ..CLASSIC
};

const PATTERNS: [char; MAX_SNAKES] = [' ', '=', '+', '/', '~', '%', '|', '-'];
const ASCII_BODIES: [char; MAX_SNAKES] = ['o', '=', '+', '/', '~', '%', '&', '-'];

impl Look {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Classic => CLASSIC,
            Theme::Neon => NEON,
            Theme::Colorblind => COLORBLIND,
            Theme::Ascii => Self { solid: false, ..CLASSIC },
        }
    }

    pub fn is_solid(&self) -> bool {
        self.solid
    }

    pub fn heading(&self) -> Style {
        Style::ink(self.accent).bold()
    }

    pub fn alert(&self) -> Style {
        Style::ink(self.food).bold()
    }

    /// For a label that must be seen to belong to a snake.
    pub fn badge(&self, seat: Seat) -> Style {
        if self.solid {
            Style::ink(Basic(Black)).on(self.snakes[seat])
        } else {
            // Reversed, so that it stands out without colour too.
            Style::ink(self.snakes[seat]).on(Basic(Black)).reversed()
        }
    }

    pub fn sprite(&self, thing: Thing) -> Sprite {
        if self.solid { self.solid_sprite(thing) } else { self.ascii_sprite(thing) }
    }

    fn solid_sprite(&self, thing: Thing) -> Sprite {
        let light_on = |paper| Style::ink(Rich(231, White)).on(paper);
        let (wide, narrow, style) = match thing {
            Thing::Head { seat, heading, .. } => {
                let (eyes, arrow) = match heading {
                    Direction::Up => (['\'', '\''], '^'),
                    Direction::Right => ([' ', ':'], '>'),
                    Direction::Down => (['.', '.'], 'v'),
                    Direction::Left => ([':', ' '], '<'),
                };
                (eyes, arrow, self.badge(seat))
            }
            Thing::Body { seat, .. } => ([PATTERNS[seat]; 2], PATTERNS[seat], self.badge(seat)),
            Thing::Meal(Meal::Food) => (['(', ')'], 'o', light_on(self.food)),
            Thing::Meal(Meal::Item(kind)) => {
                let paper = self.items[kind as usize];
                match kind {
                    ItemKind::Golden => (['$', '$'], '$', Style::ink(Basic(Black)).on(paper)),
                    ItemKind::Slow => (['z', 'Z'], 'Z', light_on(paper)),
                    ItemKind::Ghost => (['o', 'o'], 'G', light_on(paper)),
                }
            }
            Thing::Wall => (['[', ']'], 'x', Style::ink(self.wall.0).on(self.wall.1)),
            Thing::Crash => (['>', '<'], '*', light_on(self.food).bold()),
            Thing::Shadow => ([':', ':'], ':', Style::DIM),
            Thing::Plan(seat) => (['.', ' '], '.', Style::ink(self.snakes[seat])),
        };
        Sprite { wide, narrow, style }
    }

    fn ascii_sprite(&self, thing: Thing) -> Sprite {
        let (symbol, style) = match thing {
            Thing::Head { seat, own, .. } => {
                (if own { '@' } else { (b'1' + seat as u8).into() }, Style::ink(self.snakes[seat]))
            }
            Thing::Body { seat, own } => {
                (if own { '#' } else { ASCII_BODIES[seat] }, Style::ink(self.snakes[seat]))
            }
            Thing::Meal(Meal::Food) => ('O', self.alert()),
            Thing::Meal(Meal::Item(kind)) => {
                (['$', 'Z', 'G'][kind as usize], Style::ink(self.items[kind as usize]).bold())
            }
            Thing::Wall => {
                return Sprite { wide: ['X'; 2], narrow: 'X', style: Style::ink(self.border) };
            }
            Thing::Crash => ('*', self.alert().reversed()),
            Thing::Shadow => (':', Style::DIM),
            Thing::Plan(seat) => ('.', Style::ink(self.snakes[seat])),
        };
        Sprite { wide: [symbol, ' '], narrow: symbol, style }
    }
}
