//! How things are drawn: in which medium, in which colours, and with how much motion.

pub mod palette;

use std::time::Duration;

use palette::{Paint, Palette, Tone};

use super::portraits::{portrait, rival_named};
use crate::bot::Rival;
use crate::game::{MAX_SNAKES, Name, Seat};
use crate::store::{Metal, SnakeColor, Theme};
use crate::term::Color::{Basic, Rich};
use crate::term::Hue::{Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use crate::term::{Color, ColorDepth, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Two pixels to a character.
    Pixels,
    /// A line along the body, on colour if there is any.
    Lines,
    /// Letters. Programs read this play screen, so it never changes.
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Animation {
    pub glides: bool,
    /// Whether an arena's camera moves with every step, which redraws the whole field.
    pub scrolls: bool,
    /// The longest that an effect waits for its next frame. `None` turns effects off.
    pub effect_frame: Option<Duration>,
}

/// How well a cell is lit. Outside a dark game it is always `Day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    Day,
    Dark,
    Dim,
    Bright,
}

impl Light {
    /// The light at this offset from a head whose light has this radius.
    pub fn at((across, down): (i32, i32), radius: i32) -> Self {
        // Adding the radius rounds off the single cells that would stick out of a circle.
        let is_within = |radius: i32| across * across + down * down < radius * radius + radius;
        match (is_within(radius - 1), is_within(radius)) {
            (true, _) => Self::Bright,
            (_, true) => Self::Dim,
            _ => Self::Dark,
        }
    }
}

/// The colour and markings that set one snake apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub seat: u8,
    /// Whether it is the player's snake, which the ASCII look draws with `@`.
    pub own: bool,
    pub color: SnakeColor,
    /// An index into [`MARKINGS`].
    markings: u8,
    has_shades: bool,
    is_plain: bool,
    /// The tones of its head and of the tip of its tail.
    pub head: Tone,
    pub tip: Tone,
}

/// Each pattern repeats along the body, a letter for each segment: d`i`m, `d`ark, `m`id, `s`hine,
/// or `*` for the mark.
const MARKINGS: [&[u8]; MAX_SNAKES] =
    [b"dddmmm", b"*mmm", b"*m", b"**mm", b"*d*mmm", b"***mmm", b"*dd", b"**dddd"];
/// Where coils touch, only bands of clearly different shades show which way each goes.
const BANDS: &[u8] = b"iiiiddddssss";
const BANDS_IN_EIGHT_COLORS: &[u8] = b"mmmm***";

const ASCII_SNAKES: [Color; MAX_SNAKES] = [
    Basic(Green),
    Rich(75, Cyan),
    Rich(213, Magenta),
    Rich(214, Yellow),
    Rich(246, White),
    Rich(141, Magenta),
    Rich(137, Yellow),
    Rich(210, Red),
];

impl Skin {
    /// The tone of the segment that was laid down at this step, so that it keeps its shade as the
    /// snake moves. `side` is the height of a cell in pixels.
    pub fn tone(self, step: i64, side: i32) -> Tone {
        let (markings, step) = match (self.markings, side) {
            _ if self.is_plain => return Tone::Mid,
            (0, 1) => (if self.has_shades { BANDS } else { BANDS_IN_EIGHT_COLORS }, step),
            // Curses sends all of a short, thin snake with each frame, so fewer changes of shade
            // save bytes.
            (0, 2) => (MARKINGS[0], step.div_euclid(5)),
            (place, _) => (MARKINGS[usize::from(place)], step),
        };
        match markings[step.rem_euclid(markings.len() as i64) as usize] {
            b'i' => Tone::Dim,
            b's' => Tone::Shine,
            b'd' => Tone::Dark,
            b'm' => Tone::Mid,
            _ => Tone::Mark,
        }
    }

    pub fn in_color(self, color: SnakeColor) -> Self {
        Self { color, ..self }
    }

    /// One colour but for a white head, which takes the fewest bytes to send.
    pub fn plain(self) -> Self {
        Self { is_plain: true, tip: Tone::Mid, ..self }
    }

    pub fn unmarked(self) -> Self {
        Self { markings: 0, ..self }
    }

    /// The letter for its body, where there is no colour to tell snakes apart.
    pub fn symbol(self) -> char {
        ['o', '=', '+', '/', '~', '%', '&', '-'][self.place()]
    }

    /// The letter for its head, where there is no colour to tell snakes apart.
    pub fn head_symbol(self) -> char {
        if self.own { '@' } else { (b'1' + self.place() as u8).into() }
    }

    /// Its index among the symbols. The seats of an arena share them.
    fn place(self) -> usize {
        usize::from(self.seat) % MAX_SNAKES
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub medium: Medium,
    pub depth: ColorDepth,
    pub palette: &'static Palette,
    pub animation: Animation,
    /// Both are indexed by a seat's place, and the player's place is the first.
    colors: [SnakeColor; MAX_SNAKES],
    markings: [u8; MAX_SNAKES],
    /// The seat that has the player's colour.
    own_seat: Option<Seat>,
    light: Light,
    /// Whether the ground is chequered. It would flicker under a camera that moves a cell at a
    /// time.
    has_squares: bool,
    pub has_plain_food: bool,
}

impl Look {
    pub fn new(
        medium: Medium,
        depth: ColorDepth,
        theme: Theme,
        own_color: SnakeColor,
        animation: Animation,
    ) -> Self {
        let palette = match theme {
            Theme::Neon if medium != Medium::Ascii => &palette::NEON,
            Theme::Colorblind if medium != Medium::Ascii => &palette::COLORBLIND,
            _ => &palette::CLASSIC,
        };
        // The player trades colours with whoever had theirs.
        let mut colors = palette.snakes;
        let chosen = colors.iter().position(|&color| color == own_color);
        colors.swap(0, chosen.unwrap_or(0));
        let (markings, own_seat) = (std::array::from_fn(|place| place as u8), Some(0));
        let (light, has_squares, has_plain_food) = (Light::Day, true, false);
        Self {
            medium,
            depth,
            palette,
            animation,
            colors,
            markings,
            own_seat,
            light,
            has_squares,
            has_plain_food,
        }
    }

    /// Gives the ladder's rivals among these names their own colours and markings, unless the
    /// player or another rival has them. With few colours or the colour-blind theme, the seats keep
    /// theirs.
    pub fn with_rival_skins(mut self, names: &[Name]) -> Self {
        let has_choice = self.depth == ColorDepth::Full && *self.palette != palette::COLORBLIND;
        if !has_choice || self.is_ascii() || self.own_seat.is_some_and(|seat| seat > 0) {
            return self;
        }
        let mut is_settled = [false; MAX_SNAKES];
        is_settled[0] = self.own_seat.is_some();
        for (seat, name) in names.iter().enumerate().skip(is_settled[0].into()) {
            let Some(rival) = rival_named(name.as_str()) else { continue };
            let (color, markings) = portrait(rival).skin;
            let free = |is_it: &dyn Fn(usize) -> bool| {
                (0..MAX_SNAKES).find(|&place| !is_settled[place] && is_it(place)).unwrap_or(seat)
            };
            let places =
                [free(&|at| self.colors[at] == color), free(&|at| self.markings[at] == markings)];
            self.colors.swap(seat, places[0]);
            self.markings.swap(seat, places[1]);
            is_settled[seat] = self.colors[seat] == color;
        }
        self
    }

    pub fn seen_from(self, own_seat: Option<Seat>) -> Self {
        Self { own_seat, ..self }
    }

    pub fn without_squares(self) -> Self {
        Self { has_squares: false, ..self }
    }

    /// The look for one cell in this light.
    pub fn lit(self, light: Light) -> Self {
        Self { light, ..self }
    }

    /// Uses only the first sixteen colours, which take half the bytes. It is for what every frame
    /// sends.
    pub fn in_basic_colors(self) -> Self {
        Self { depth: self.depth.min(ColorDepth::Sixteen), ..self }
    }

    /// For a field that is often sent whole. Food in one colour takes a third of the bytes.
    pub fn plain(self) -> Self {
        Self { has_plain_food: true, ..self.in_basic_colors() }
    }

    pub fn is_ascii(&self) -> bool {
        self.medium == Medium::Ascii
    }

    /// Whether the field has a ground of its own, and things on it have colours.
    pub fn is_painted(&self) -> bool {
        !self.is_ascii() && self.depth != ColorDepth::None
    }

    /// A seat's skin. The player trades places with the first seat.
    pub fn skin(&self, seat: Seat) -> Skin {
        let own = self.own_seat.unwrap_or(0);
        let place = if seat == own {
            0
        } else if seat == 0 {
            own
        } else {
            seat
        } % MAX_SNAKES;
        Skin {
            seat: seat as u8,
            own: self.own_seat == Some(seat),
            color: self.colors[place],
            markings: self.markings[place],
            has_shades: self.depth != ColorDepth::Eight,
            is_plain: false,
            head: Tone::Head,
            tip: Tone::Tip,
        }
    }

    /// The skin of a snake in an arena. `chosen` is the colour of the person who steers it, if one
    /// does.
    pub fn arena_skin(&self, seat: Seat, chosen: Option<SnakeColor>) -> Skin {
        let place = 1 + seat % (MAX_SNAKES - 1);
        let (color, markings) = match chosen {
            _ if self.own_seat == Some(seat) => return self.skin(seat),
            Some(SnakeColor::Auto) => (self.colors[place], place as u8),
            Some(color) => (color, place as u8),
            None => portrait(Rival::of_arena_seat(seat)).skin,
        };
        // No bot may pass for the player.
        let is_twin = chosen.is_none() && color == self.colors[0];
        let color = if is_twin { self.colors[place] } else { color };
        // Only the player's head is white, so that it is found at once in a crowd.
        Skin { seat: seat as u8, own: false, color, markings, head: Tone::Shine, ..self.skin(0) }
    }

    pub fn color(&self, paint: Paint) -> Color {
        paint.at(self.depth)
    }

    pub fn snake(&self, skin: Skin, tone: Tone) -> Color {
        match self.medium {
            Medium::Ascii => ASCII_SNAKES[skin.place()],
            _ => self.color(palette::tones(skin.color)[tone as usize]),
        }
    }

    /// The colour of the ground under this cell.
    pub fn ground(&self, x: i32, y: i32) -> Color {
        let squares = match self.light {
            Light::Day => self.palette.ground,
            Light::Dark => [palette::BLACK; 2],
            Light::Dim => palette::DIM_GROUND,
            Light::Bright => palette::BRIGHT_GROUND,
        };
        match self.is_painted() {
            true => self.color(squares[((x + y) & i32::from(self.has_squares)) as usize]),
            false => Color::Default,
        }
    }

    /// A style that can be read on this paper. Without colour it is reversed.
    pub fn label(&self, paper: Color) -> Style {
        match paper {
            Color::Default => Style::PLAIN.reversed(),
            Basic(Blue) | Color::Dark(Blue) => Style::ink(self.color(palette::LIGHT)).on(paper),
            _ => Style::ink(self.color(palette::BLACK)).on(paper),
        }
    }

    /// Text that lies on the field or its border needs the field's ground, and an ink to go with it.
    pub fn on_ground(&self, style: Style) -> Style {
        if !self.is_painted() || style.paper != Color::Default {
            return style;
        }
        let ink = if style.ink == Color::Default { self.color(palette::LIGHT) } else { style.ink };
        Style { ink, ..style }.on(self.ground(0, 0))
    }

    pub fn border(&self) -> Style {
        Style::ink(self.palette.border)
    }

    pub fn heading(&self) -> Style {
        // Among fewer colours bold means bright, which is lost on a light background.
        let is_faint = self.is_painted() && self.depth != ColorDepth::Full;
        Style { bold: !is_faint, ..Style::ink(self.palette.accent) }
    }

    pub fn alert(&self) -> Style {
        Style::ink(self.palette.alert).bold()
    }

    /// The style of stars, medals and the like.
    pub fn prize(&self) -> Style {
        self.metal(Metal::Gold)
    }

    /// These colours are dark enough for a light background.
    pub fn metal(&self, metal: Metal) -> Style {
        let ink = [Rich(166, Red), Rich(103, Cyan), Rich(178, Yellow)][metal as usize];
        Style { ink, ..self.heading() }
    }

    /// The style of a label that belongs to a seat's snake.
    pub fn badge(&self, seat: Seat) -> Style {
        self.badge_of(self.skin(seat))
    }

    pub fn badge_of(&self, skin: Skin) -> Style {
        let color = self.snake(skin, Tone::Mid);
        match self.medium {
            // Reversed, so that it stands out without colour too.
            Medium::Ascii => Style::ink(color).on(Basic(Black)).reversed(),
            // Fewer colours leave five hues for snakes, so the last three have theirs as ink.
            _ if self.is_painted() && self.depth != ColorDepth::Full && skin.markings >= 5 => {
                self.on_ground(Style::ink(color))
            }
            _ => self.label(color),
        }
    }
}
