//! The named rivals, weakest first. Each is one of the other bots, with a character of its own.

use super::crowd::Habit::{self, Flee, Graze, Hunt, Rush};
use super::crowd::Personality;
use super::easy::{Easy, Faults};
use super::greedy::Greedy;
use super::hard::{Hard, Motive};
use super::normal::Normal;
use super::{Bot, Skill};
use crate::game::{Board, Dice, Direction, Seat, Stream};

enum_table! {
    /// These are tuned so that each wins about three duels in four against the one below.
    pub enum Rival {
        Dozy => row("dozy", in_crowd(80, 60, Graze), |dice| {
            Box::new(Easy::new(Faults { late: 50, blind: 40, wanders: 6 }, dice))
        }),
        Noodle => row("noodle", in_crowd(65, 40, Graze), |dice| {
            Box::new(Easy::new(Faults { late: 22, blind: 15, wanders: 4 }, dice))
        }),
        Gobble => row("gobble", in_crowd(55, 10, Rush), |dice| {
            partly_normal(Greedy::default(), 55, dice)
        }),
        Prudence => row("prudence", in_crowd(35, 20, Graze), |_| Box::new(Normal::default())),
        Jitters => row("jitters", in_crowd(45, 20, Flee), |dice| {
            partly_normal(Hard::with(1, Motive::Flee(60)), 30, dice)
        }),
        Magpie => row("magpie", in_crowd(45, 10, Rush), |dice| {
            partly_normal(Hard::with(1, Motive::Steal(30)), 45, dice)
        }),
        Fang => row("fang", in_crowd(35, 10, Hunt), |dice| {
            partly_normal(Hard::with(2, Motive::Hunt(60)), 30, dice)
        }),
        Sphinx => row("sphinx", in_crowd(20, 10, Hunt), |_| Box::new(Hard::default())),
    }
    fn row(self) -> Row;
}

struct Row {
    word: &'static str,
    /// How it plays in an arena, where there is no time for its own bot.
    in_crowd: Personality,
    bot: fn(Dice) -> Box<dyn Bot>,
}

fn row(word: &'static str, in_crowd: Personality, bot: fn(Dice) -> Box<dyn Bot>) -> Row {
    Row { word, in_crowd, bot }
}

fn in_crowd(slow: u32, lazy: u32, habit: Habit) -> Personality {
    Personality { slow, lazy, habit }
}

impl Rival {
    /// The rival's name on the command line and in saved games.
    pub fn word(self) -> &'static str {
        self.row().word
    }

    pub fn called(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.word().eq_ignore_ascii_case(word))
    }

    /// The seed starts the bot's own random draws, and tells it nothing about the food.
    pub fn bot(self, seed: u64, seat: Seat) -> Box<dyn Bot> {
        (self.row().bot)(Dice::new(seed, Stream::Bot, u32::from(seat.0)))
    }

    /// The rival whose name and personality the bot on this seat of an arena takes.
    pub fn of_arena_seat(seat: Seat) -> Self {
        Self::ALL[seat.index() % Self::ALL.len()]
    }

    pub(super) fn in_crowd(self) -> Personality {
        self.row().in_crowd
    }
}

impl Skill {
    /// The rival that plays at exactly this skill.
    pub fn rival(self) -> Rival {
        [Rival::Noodle, Rival::Prudence, Rival::Sphinx][self as usize]
    }

    pub fn bot(self, seed: u64, seat: Seat) -> Box<dyn Bot> {
        self.rival().bot(seed, seat)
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
