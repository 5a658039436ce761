//! How things are drawn: in which medium, in which colours, and with how much motion.

mod chapters;
mod light;
pub mod palette;
pub mod safe_colors;
mod skin;
pub mod true_colors;

use std::time::Duration;

pub use light::Light;
use palette::{Paint, Palette, Tone};
pub use skin::Skin;

use super::text::rival_named;
use crate::bot::Rival;
use crate::game::{MAX_SNAKES, Name, Seat, Seated};
use crate::store::{Metal, SnakeColor, Theme};
use crate::term::Color::{self, Basic, Rich};
use crate::term::Hue::{Black, Blue, Cyan, Green, Magenta, Red, Yellow};
use crate::term::{CharacterSize, ColorDepth, Font, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Two pixels to a character.
    Pixels,
    /// A line along the body, on colour if there is any.
    Lines,
    /// A letter for each cell.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// The ground is not chequered, since that would flicker under a camera that moves a cell at a time.
    EvenGround,
    /// For a field that is often sent whole: even ground, sixteen colours, and food in one of them.
    Plain,
}

/// In the order of [`SnakeColor::of_snakes`].
const ASCII_SNAKES: [Color; MAX_SNAKES] = [
    Basic(Green),
    Rich(75, Cyan),
    Rich(213, Magenta),
    Rich(214, Yellow),
    Color::Default,
    Rich(141, Magenta),
    Rich(37, Cyan),
    Rich(184, Yellow),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub medium: Medium,
    /// The size of a character, if fields are smooth images. They are laid out as in pixels.
    pub smooth: Option<CharacterSize>,
    pub depth: ColorDepth,
    pub font: Font,
    pub palette: &'static Palette,
    pub animation: Animation,
    /// Both have the player's first, and then those of the other seats.
    colors: [SnakeColor; MAX_SNAKES],
    markings: [u8; MAX_SNAKES],
    /// The seat that has the player's colour.
    own_seat: Option<Seat>,
    /// Whether the colours and markings are those of each seat instead, as on everyone's screen.
    is_shared: bool,
    light: Light,
    pub detail: Detail,
    /// Whether what moves is drawn more simply, for a terminal at the far end of a link.
    pub saves_bytes: bool,
    /// Whether all on the field takes its colour from [`safe_colors`].
    pub has_safe_colors: bool,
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
        let look = Self {
            medium,
            smooth: None,
            depth,
            font: Font::default(),
            palette,
            animation,
            colors: palette.snakes,
            markings: std::array::from_fn(|index| index as u8),
            own_seat: Some(Seat::FIRST),
            is_shared: false,
            light: Light::Day,
            detail: Detail::Full,
            saves_bytes: false,
            has_safe_colors: false,
        };
        look.with_own_color(own_color)
    }

    pub fn for_terminal(self, font: Font, saves_bytes: bool) -> Self {
        Self { font, saves_bytes, ..self }
    }

    pub fn in_images(self, smooth: Option<CharacterSize>) -> Self {
        Self { smooth, ..self }
    }

    /// The font that snakes are made of. A coarse snake has one ink and one paper, and so takes
    /// the fewest bytes.
    pub fn body_font(&self) -> Font {
        if self.detail == Detail::Plain { Font::Coarse } else { self.font }
    }

    /// The look for cells of one pixel, which differ in nothing but colour.
    pub fn without_shapes(self) -> Self {
        let is_needed = *self.palette == palette::COLORBLIND && self.depth == ColorDepth::Full;
        Self { has_safe_colors: is_needed, ..self }
    }

    /// The player trades colours with whoever had this one.
    pub fn with_own_color(mut self, own_color: SnakeColor) -> Self {
        let chosen = self.colors.iter().position(|&color| color == own_color);
        self.colors.swap(0, chosen.unwrap_or(0));
        self
    }

    /// For an online round, which has the same skins on every screen, whatever its theme. `people`
    /// has a colour for each seat but the bots', who get those that are left.
    pub fn with_people(mut self, people: &[Option<SnakeColor>]) -> Self {
        let mut left = colors_left_by(people).into_iter();
        for (seat, person) in people.iter().enumerate().take(MAX_SNAKES) {
            self.colors[seat] = person.or_else(|| left.next()).unwrap_or(SnakeColor::Silver);
            self.markings[seat] = self.colors[seat].index();
        }
        Self { is_shared: true, ..self }
    }

    /// Gives the rivals among these names their own colours and markings, unless the
    /// player or another rival has them. With few colours or the colour-blind theme, the seats keep
    /// theirs.
    pub fn with_rival_skins(mut self, names: &[Name]) -> Self {
        let has_choice = self.depth == ColorDepth::Full && *self.palette != palette::COLORBLIND;
        if !has_choice || self.is_ascii() || self.is_shared {
            return self;
        }
        let mut is_settled = [false; MAX_SNAKES];
        is_settled[0] = self.own_seat.is_some();
        for (seat, name) in names.iter().enumerate().skip(is_settled[0].into()) {
            let Some(rival) = rival_named(name.as_str()) else { continue };
            let (color, markings) = skin::of_rival(rival);
            let free = |is_it: &dyn Fn(usize) -> bool| {
                (0..MAX_SNAKES).find(|&index| !is_settled[index] && is_it(index)).unwrap_or(seat)
            };
            let places =
                [free(&|at| self.colors[at] == color), free(&|at| self.markings[at] == markings)];
            self.colors.swap(seat, places[0]);
            self.markings.swap(seat, places[1]);
            is_settled[seat] = self.colors[seat] == color;
        }
        self
    }

    /// Only the classic theme gives way to a chapter's colours.
    pub fn in_chapter(self, chapter: usize) -> Self {
        let is_classic = *self.palette == palette::CLASSIC;
        if is_classic { Self { palette: &chapters::PALETTES[chapter], ..self } } else { self }
    }

    /// The colour that stands for a chapter on the map, in every theme.
    pub fn chapter_color(&self, chapter: usize) -> Color {
        self.color(chapters::PALETTES[chapter].edge)
    }

    pub fn muted_chapter_color(&self, chapter: usize) -> Color {
        self.color(chapters::PALETTES[chapter].wall[1])
    }

    pub fn seen_from(self, own_seat: Option<Seat>) -> Self {
        Self { own_seat, ..self }
    }

    /// The look for one cell in this light.
    pub fn lit(self, light: Light) -> Self {
        Self { light, ..self }
    }

    /// An arena's camera moves the whole picture, so nothing glides. While it keeps still to save
    /// bytes there are no effects either, and a `remote` terminal gets the plainest picture.
    pub fn in_arena(self, remote: bool) -> Self {
        let scrolls = self.animation.scrolls;
        if self.smooth.is_some() {
            // Its camera keeps still instead, since a whole image takes long to send.
            return Self { animation: Animation { scrolls: false, ..self.animation }, ..self };
        }
        let effect_frame = if scrolls { self.animation.effect_frame } else { None };
        let animation = Animation { glides: false, scrolls, effect_frame };
        if remote && !scrolls {
            // The first sixteen colours take half the bytes.
            let depth = self.depth.min(ColorDepth::Sixteen);
            Self { animation, detail: Detail::Plain, depth, saves_bytes: true, ..self }
        } else {
            Self { animation, detail: Detail::EvenGround, ..self }
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.medium == Medium::Ascii
    }

    /// Whether the field has a ground of its own, and things on it have colours.
    pub fn is_painted(&self) -> bool {
        !self.is_ascii() && self.depth != ColorDepth::None
    }

    /// A seat's skin. Unless the skins are shared, the player trades places with the first seat.
    pub fn skin(&self, seat: Seat) -> Skin {
        let own = self.own_seat.unwrap_or(Seat::FIRST);
        let traded = match seat {
            _ if self.is_shared => seat,
            _ if seat == own => Seat::FIRST,
            Seat::FIRST => own,
            _ => seat,
        };
        let index = traded.index() % MAX_SNAKES;
        Skin {
            seat,
            own: self.own_seat == Some(seat),
            color: self.colors[index],
            markings: self.markings[index],
            has_shades: self.depth == ColorDepth::Full && !self.has_safe_colors,
            is_plain: false,
            has_long_bands: self.saves_bytes,
            head: Tone::Head,
            tip: Tone::Tip,
        }
    }

    pub fn own_skin(&self) -> Skin {
        self.skin(self.own_seat.unwrap_or(Seat::FIRST))
    }

    /// The skins of an arena's snakes. `people` has a colour for each seat but the bots'.
    pub fn arena_skins(&self, people: &[Option<SnakeColor>]) -> Vec<Skin> {
        let left = colors_left_by(people);
        let skin = |(seat, &person)| self.arena_skin(seat, person, &left);
        people.iter().seated().map(skin).collect()
    }

    fn arena_skin(&self, seat: Seat, person: Option<SnakeColor>, left: &[SnakeColor]) -> Skin {
        let index = 1 + seat.index() % (MAX_SNAKES - 1);
        // No bot may pass for a person, or in a crowd of people at least not for the player.
        let (color, markings) = match (person, skin::of_rival(Rival::of_arena_seat(seat))) {
            _ if self.own_seat == Some(seat) => return self.skin(seat),
            (Some(color), _) => (color, index as u8),
            (None, (color, markings)) if left.contains(&color) => (color, markings),
            (None, (_, markings)) if left.is_empty() => (self.colors[index], markings),
            (None, (_, markings)) => (left[index % left.len()], markings),
        };
        // The player's head is the lightest, so that it is found at once in a crowd.
        Skin { seat, own: false, color, markings, head: Tone::Shine, ..self.skin(Seat::FIRST) }
    }

    pub fn color(&self, paint: Paint) -> Color {
        // The ASCII look lies on the terminal's own ground, which may be white.
        if self.is_ascii() && paint.is_white() { Color::Default } else { paint.at(self.depth) }
    }

    pub fn snake(&self, skin: Skin, tone: Tone) -> Color {
        match self.medium {
            Medium::Ascii => ASCII_SNAKES[usize::from(skin.color.index())],
            _ if self.has_safe_colors => safe_colors::of_snake(skin, tone),
            _ => self.color(palette::tones(skin.color)[tone as usize]),
        }
    }

    /// The colour of the ground under this cell.
    pub fn ground(&self, x: i32, y: i32) -> Color {
        let squares = match self.light {
            Light::Day | Light::Dim => palette::GROUND,
            Light::Dark => [palette::BLACK; 2],
            Light::Bright => palette::BRIGHT_GROUND,
        };
        match self.is_painted() {
            true => {
                self.color(squares[((x + y) & i32::from(self.detail == Detail::Full)) as usize])
            }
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

    /// Makes a style bold, except among few colours, where that would change its ink.
    pub fn strong(&self, style: Style) -> Style {
        Style { bold: self.depth == ColorDepth::Full, ..style }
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

    /// The style of a question that must be noticed in the middle of a game.
    pub fn prompt(&self) -> Style {
        let is_colored = self.depth != ColorDepth::None;
        self.label(if is_colored { Rich(220, Yellow) } else { Color::Default })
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

    /// The colour that stands for a snake in text.
    pub fn name_color(&self, skin: Skin) -> Color {
        self.snake(skin, self.name_tone())
    }

    pub fn name_tone(&self) -> Tone {
        if self.depth == ColorDepth::Full { Tone::Mid } else { Tone::Shine }
    }

    pub fn badge_of(&self, skin: Skin) -> Style {
        let color = self.name_color(skin);
        match self.medium {
            // Reversed, so that it stands out without colour too.
            Medium::Ascii if color == Color::Default => Style::PLAIN.reversed(),
            Medium::Ascii => Style::ink(color).on(Basic(Black)).reversed(),
            // Fewer colours leave five hues for snakes, so the last three have theirs as ink.
            _ if self.is_painted() && self.depth != ColorDepth::Full && skin.markings >= 5 => {
                self.on_ground(Style::ink(color))
            }
            _ => self.label(color),
        }
    }
}

/// The colours that no person has.
fn colors_left_by(people: &[Option<SnakeColor>]) -> Vec<SnakeColor> {
    let colors = SnakeColor::of_snakes().iter().copied();
    colors.filter(|&color| !people.contains(&Some(color))).collect()
}
