//! Whether the terminal shows images. Only its own answers count, and never the environment.

use std::time::{Duration, Instant};

use super::{CharacterSize, Protocol};
use crate::term::Extent;

/// What a terminal has that does not say how many colours a sixel may have.
const USUAL_SIXEL_COLORS: u16 = 256;
const FEWEST_SIXEL_COLORS: u16 = 16;
const SMALLEST: CharacterSize = CharacterSize { width: 4, height: 8 };
const LARGEST: CharacterSize = CharacterSize { width: 64, height: 128 };
/// A terminal could otherwise claim any amount of memory, and a visitor's has less of it to claim.
const MOST_PIXELS: i64 = 6144 * 3456;
const MOST_PIXELS_OF_A_VISITOR: i64 = 1920 * 1200;
/// After this long the player is told that there is no answer. A late one still counts.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum ImageAnswer {
    Sixels,
    SixelColors(u16),
    Kitty,
    Size(CharacterSize),
    /// All that was asked about images has been answered, if the terminal knows it.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoImages {
    /// The terminal has not been asked, or its answer is on its way.
    NotKnown,
    NoAnswer,
    NoProtocol,
    NoSize,
    TooSlow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    BasicsDue,
    BasicsAsked,
    DetailsDue,
    DetailsAsked,
    Known,
    /// The font may have changed.
    SizeDue,
    SizeAsked,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ImageSupport {
    stage: Stage,
    is_visitor: bool,
    /// When the open questions become overdue.
    deadline: Option<Instant>,
    has_sixels: bool,
    sixel_colors: Option<u16>,
    has_kitty: bool,
    answered_size: Option<CharacterSize>,
    /// The window may have changed since that was asked.
    is_size_old: bool,
}

const HAS_SIXELS: &str = "\x1b[c";
const WHAT_SIZE: &str = "\x1b[16t";
const HOW_MANY_COLORS: &str = "\x1b[?1;1;0S";
const HAS_KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

impl ImageSupport {
    pub fn new(is_visitor: bool) -> Self {
        Self { is_visitor, ..Self::default() }
    }

    /// For a terminal that cannot be asked.
    pub fn none() -> Self {
        Self { stage: Stage::Known, ..Self::default() }
    }

    /// What to ask now. [`ImageAnswer::End`] must follow the answers.
    pub fn take_questions(&mut self, is_multiplexed: bool, now: Instant) -> Option<String> {
        let (next, questions) = match self.stage {
            Stage::BasicsDue => (Stage::BasicsAsked, [HAS_SIXELS, WHAT_SIZE].concat()),
            Stage::DetailsDue => (Stage::DetailsAsked, self.details(is_multiplexed)),
            Stage::SizeDue => (Stage::SizeAsked, WHAT_SIZE.into()),
            _ => return None,
        };
        self.is_size_old &= next == Stage::DetailsAsked;
        self.stage = next;
        self.deadline = Some(now + ANSWER_TIMEOUT);
        Some(questions)
    }

    /// Old terminals print these questions or scroll, and tmux takes kitty's for a title. So they go
    /// only to one whose first answers show that it will understand.
    fn details(&self, is_multiplexed: bool) -> String {
        let mut questions = String::new();
        if self.has_sixels {
            questions += HOW_MANY_COLORS;
        }
        if (self.has_sixels || self.answered_size.is_some()) && !is_multiplexed {
            questions += HAS_KITTY;
        }
        questions
    }

    /// When to call [`Self::time_out`].
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn time_out(&mut self) {
        self.deadline = None;
    }

    fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::BasicsAsked | Stage::DetailsAsked | Stage::SizeAsked)
    }

    pub fn learn(&mut self, answer: ImageAnswer) {
        match answer {
            ImageAnswer::Sixels => self.has_sixels = true,
            ImageAnswer::SixelColors(colors) => self.sixel_colors = Some(colors),
            ImageAnswer::Kitty => self.has_kitty = true,
            ImageAnswer::Size(size) => self.answered_size = Some(size),
            ImageAnswer::End => {
                self.deadline = None;
                self.stage = match self.stage {
                    Stage::BasicsAsked if !self.details(false).is_empty() => Stage::DetailsDue,
                    _ if self.is_waiting() => Stage::Known,
                    other => other,
                };
                self.ask_size_again_if_old();
            }
        }
    }

    /// Call this when the window may have changed.
    pub fn doubt_size(&mut self) {
        self.is_size_old = true;
        self.ask_size_again_if_old();
    }

    fn ask_size_again_if_old(&mut self) {
        let is_past_details = matches!(self.stage, Stage::Known | Stage::SizeAsked);
        let is_needed = self.answered_size.is_some() && self.protocol().is_some();
        if self.is_size_old && is_past_details && is_needed {
            self.stage = Stage::SizeDue;
            self.deadline = None;
        }
    }

    /// Call this when the answers that were due will not be reported.
    pub fn forget_questions(&mut self) {
        self.deadline = None;
        self.stage = match self.stage {
            Stage::BasicsAsked => Stage::BasicsDue,
            Stage::DetailsAsked => Stage::DetailsDue,
            Stage::SizeAsked => Stage::SizeDue,
            other => other,
        };
    }

    /// Whether no image may be sent yet, because it might have the wrong size.
    pub fn is_size_in_doubt(&self) -> bool {
        matches!(self.stage, Stage::SizeDue | Stage::SizeAsked)
    }

    pub fn protocol(&self) -> Option<Protocol> {
        let colors = self.sixel_colors.unwrap_or(USUAL_SIXEL_COLORS);
        // Only an image of kitty's can be deleted, and in Konsole no text wipes a sixel.
        if self.has_kitty {
            return Some(Protocol::Kitty);
        }
        (self.has_sixels && colors >= FEWEST_SIXEL_COLORS).then_some(Protocol::Sixel { colors })
    }

    /// `reported` is the size that the system gives, which may count a margin in.
    pub fn character_size(
        &self,
        reported: Option<CharacterSize>,
        screen: Extent,
    ) -> Result<CharacterSize, NoImages> {
        if self.is_waiting() && self.deadline.is_none() {
            return Err(NoImages::NoAnswer);
        }
        if self.stage != Stage::Known && !self.is_size_in_doubt() {
            return Err(NoImages::NotKnown);
        }
        self.protocol().ok_or(NoImages::NoProtocol)?;
        let most_pixels = if self.is_visitor { MOST_PIXELS_OF_A_VISITOR } else { MOST_PIXELS };
        let is_usable = |size: &CharacterSize| {
            let characters = i64::from(screen.columns * screen.rows);
            (SMALLEST.width..=LARGEST.width).contains(&size.width)
                && (SMALLEST.height..=LARGEST.height).contains(&size.height)
                && characters * i64::from(size.width * size.height) <= most_pixels
        };
        self.answered_size.or(reported).filter(is_usable).ok_or(NoImages::NoSize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: CharacterSize = CharacterSize { width: 9, height: 18 };
    const SCREEN: Extent = Extent { columns: 80, rows: 24 };

    /// Returns what is known of a terminal that gives these answers, and all that it was asked.
    fn ask(answers: &[ImageAnswer], is_multiplexed: bool) -> (ImageSupport, String) {
        let mut support = ImageSupport::default();
        let mut asked = String::new();
        while let Some(questions) = support.take_questions(is_multiplexed, Instant::now()) {
            assert_eq!(support.character_size(Some(SIZE), SCREEN), Err(NoImages::NotKnown));
            let is_asked = |answer: &&ImageAnswer| {
                questions.contains(match answer {
                    ImageAnswer::Sixels => HAS_SIXELS,
                    ImageAnswer::SixelColors(_) => HOW_MANY_COLORS,
                    ImageAnswer::Kitty => HAS_KITTY,
                    _ => WHAT_SIZE,
                })
            };
            answers.iter().filter(is_asked).for_each(|&answer| support.learn(answer));
            support.learn(ImageAnswer::End);
            asked += &questions;
        }
        (support, asked)
    }

    #[test]
    fn images_need_a_protocol_and_a_size() {
        use ImageAnswer::*;
        let size = |answers: &[_], reported| ask(answers, false).0.character_size(reported, SCREEN);
        assert_eq!(size(&[Kitty, Size(SIZE)], None), Ok(SIZE));
        assert_eq!(size(&[Sixels], Some(SIZE)), Ok(SIZE));
        assert_eq!(size(&[Sixels], None), Err(NoImages::NoSize));
        assert_eq!(size(&[Size(SIZE)], Some(SIZE)), Err(NoImages::NoProtocol));
        assert_eq!(size(&[Sixels, SixelColors(4)], Some(SIZE)), Err(NoImages::NoProtocol));
        for (width, height) in [(0, 0), (9, u16::MAX), (65, 128)] {
            let claimed = Size(CharacterSize { width, height });
            assert_eq!(size(&[Sixels, claimed], Some(SIZE)), Err(NoImages::NoSize));
        }
    }

    #[test]
    fn a_visitors_window_must_be_smaller() {
        let (owner, _) = ask(&[ImageAnswer::Sixels, ImageAnswer::Size(SIZE)], false);
        let visitor = ImageSupport { is_visitor: true, ..owner };
        let size = |support: ImageSupport, columns| {
            support.character_size(None, Extent { columns, rows: 60 })
        };
        assert_eq!([size(visitor, 200), size(owner, 400)], [Ok(SIZE); 2]);
        assert_eq!(size(visitor, 400), Err(NoImages::NoSize));
    }

    #[test]
    fn a_resize_while_questions_are_open_has_the_size_asked_again() {
        let mut support = ImageSupport::default();
        let mut asked = Vec::new();
        while let Some(questions) = support.take_questions(true, Instant::now()) {
            if asked.is_empty() {
                support.doubt_size();
            }
            asked.push(questions);
            [ImageAnswer::Sixels, ImageAnswer::Size(SIZE), ImageAnswer::End]
                .into_iter()
                .for_each(|it| support.learn(it));
        }
        assert_eq!(asked[1..], [HOW_MANY_COLORS, WHAT_SIZE]);
    }

    #[test]
    fn only_a_terminal_that_will_understand_is_asked_the_details() {
        assert_eq!(ask(&[], false).1, [HAS_SIXELS, WHAT_SIZE].concat());
        assert!(!ask(&[ImageAnswer::Size(SIZE)], true).1.contains(HAS_KITTY));
    }
}
