//! The named rivals, weakest first. Each is one of the other bots, with a character of its own.

use super::easy::{Easy, Faults};
use super::greedy::Greedy;
use super::hard::{Hard, Motive, Personality};
use super::normal::Normal;
use super::{Bot, Skill};
use crate::game::{Board, Dice, Direction, Seat, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    Dozy,
    Noodle,
    Gobble,
    Prudence,
    Jitters,
    Magpie,
    Fang,
    Sphinx,
}

impl Rival {
    pub const ALL: [Self; 8] = [
        Self::Dozy,
        Self::Noodle,
        Self::Gobble,
        Self::Prudence,
        Self::Jitters,
        Self::Magpie,
        Self::Fang,
        Self::Sphinx,
    ];

    /// The rival's name on the command line and in saved games.
    pub fn word(self) -> &'static str {
        ["dozy", "noodle", "gobble", "prudence", "jitters", "magpie", "fang", "sphinx"]
            [self as usize]
    }

    pub fn called(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.word().eq_ignore_ascii_case(word))
    }

    /// The next one up the ladder.
    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The seed starts the bot's own random draws, and tells it nothing about the food.
    pub fn bot(self, seed: u64, seat: Seat) -> Box<dyn Bot> {
        let dice = Dice::new(seed, Stream::Bot, seat as u32);
        let searching = |depth, motive| Hard::with(Personality { depth, motive: Some(motive) });
        // Tuned so that each wins about three duels in four against the one below.
        match self {
            Self::Dozy => Box::new(Easy::new(Faults { late: 50, blind: 40, wanders: 6 }, dice)),
            Self::Noodle => Box::new(Easy::new(Faults::EASY, dice)),
            Self::Gobble => partly_normal(Greedy::default(), 55, dice),
            Self::Prudence => Box::new(Normal::default()),
            Self::Jitters => partly_normal(searching(1, Motive::Flee(60)), 30, dice),
            Self::Magpie => partly_normal(searching(1, Motive::Steal(30)), 45, dice),
            Self::Fang => partly_normal(searching(2, Motive::Hunt(60)), 30, dice),
            Self::Sphinx => Box::new(Hard::default()),
        }
    }
}

impl Skill {
    /// The rival that plays at exactly this skill.
    pub fn rival(self) -> Rival {
        [Rival::Noodle, Rival::Prudence, Rival::Sphinx][self as usize]
    }
}

/// Lets `normal` choose on `percent` of the steps, at random. Even the shallowest search beats
/// `normal` 98 times in 100, so mixing them is the only way to get strengths in between.
fn partly_normal(own: impl Bot + 'static, percent: u32, dice: Dice) -> Box<dyn Bot> {
    Box::new(PartlyNormal { own, normal: Normal::default(), percent, dice })
}

struct PartlyNormal<B> {
    own: B,
    normal: Normal,
    percent: u32,
    dice: Dice,
}

impl<B: Bot> Bot for PartlyNormal<B> {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        match self.dice.chance(self.percent) {
            true => self.normal.choose(board, seat),
            false => self.own.choose(board, seat),
        }
    }
}
