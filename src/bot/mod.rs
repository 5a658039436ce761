//! Bots. Each is shown a [`Board`], which holds only what a player sees, and answers with a
//! direction. The built-in ones limit their work and not their time, so a seed always gives the
//! same game.

mod crowd;
mod easy;
mod greedy;
mod hard;
mod normal;
mod perfect;
mod program;
mod roster;
mod sight;
mod state_line;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

pub use crowd::{Crowd, first_open_way};
use program::Program;
pub use program::{Forfeit, Launcher};
pub use roster::Rival;
pub use state_line::state_line;

use crate::game::{Board, Cell, Direction, Name, Order, Seat};

/// A bot steers one seat for one game, and may take over at any step.
pub trait Bot: Send {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction;

    /// The cells that it plans to take next, which the watch screen shows.
    fn plan(&self) -> &[Cell] {
        &[]
    }
}

enum_table! {
    /// The protocol sends a skill as its place.
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    pub enum Skill {
        Easy => "easy",
        #[default]
        Normal => "normal",
        Hard => "hard",
    }
    pub fn word(self) -> &'static str;
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let skill = Self::ALL.into_iter().find(|skill| skill.word().eq_ignore_ascii_case(text));
        skill.ok_or("the skills are easy, normal and hard")
    }
}

/// A bot as a player names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotKind {
    Greedy,
    Perfect,
    Skill(Skill),
    Rival(Rival),
    Program { name: Name, command: String },
}

impl BotKind {
    pub fn rival(&self) -> Option<Rival> {
        match *self {
            Self::Skill(skill) => Some(skill.rival()),
            Self::Rival(rival) => Some(rival),
            Self::Greedy | Self::Perfect | Self::Program { .. } => None,
        }
    }
}

impl FromStr for BotKind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let program =
            text.split_once("exec:").filter(|(name, _)| name.is_empty() || name.ends_with('='));
        match (program, text.to_ascii_lowercase().as_str()) {
            (Some((name, command)), _) if !command.trim().is_empty() => {
                let name = Name::new(name.trim_end_matches('=')).or_else(|| name_of(command));
                Ok(Self::Program { name: name.unwrap_or_default(), command: command.into() })
            }
            (_, "greedy") => Ok(Self::Greedy),
            (_, "perfect") => Ok(Self::Perfect),
            _ => (text.parse().ok().map(Self::Skill).or(Rival::called(text).map(Self::Rival)))
                .ok_or(
                    "the bots are greedy, perfect, easy, normal, hard, a rival \
                 such as fang, and exec:COMMAND",
                ),
        }
    }
}

/// A name for an outside bot: the last file that its first command mentions, or else that command.
fn name_of(line: &str) -> Option<Name> {
    let command = line.split(['|', '&', ';', '<', '>']).next()?;
    let mut words = command.split_whitespace().map(|word| word.trim_matches(['\'', '"']));
    let is_file = |word: &&str| {
        word.contains(['.', '/', '\\']) && word.contains(char::is_alphabetic) && !word.contains('=')
    };
    let word = words.clone().rfind(is_file).or_else(|| words.next())?;
    Name::new(word.rsplit(['/', '\\']).next()?)
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Greedy => "greedy",
            Self::Perfect => "perfect",
            Self::Skill(skill) => skill.word(),
            Self::Rival(rival) => rival.word(),
            Self::Program { name, .. } => name.as_str(),
        })
    }
}

/// The bots of a game, in the order of their seats.
#[derive(Clone, Default)]
pub struct Lineup {
    pub kinds: Vec<BotKind>,
    /// Without these options, no outside program is started.
    pub programs: Option<ProgramOptions>,
}

#[derive(Clone)]
pub struct ProgramOptions {
    pub launcher: Launcher,
    pub timeout: Duration,
    /// The directory that keeps what programs write to standard error.
    pub logs: Option<PathBuf>,
}

impl Lineup {
    pub fn rivals(skill: Skill, count: usize) -> Self {
        Self { kinds: vec![BotKind::Skill(skill); count], programs: None }
    }

    /// `count` different rivals, those nearest in strength to `skill`.
    pub fn around(skill: Skill, count: usize) -> Self {
        let mut rivals = Vec::from(Rival::ALL);
        rivals.sort_by_key(|&rival| (rival as usize).abs_diff(skill.rival() as usize));
        rivals.truncate(count);
        rivals.sort_unstable();
        Self::named(&rivals)
    }

    pub fn named(rivals: &[Rival]) -> Self {
        Self { kinds: rivals.iter().copied().map(BotKind::Rival).collect(), programs: None }
    }

    /// The bots as named rivals. The list is empty if any bot is not one.
    pub fn named_rivals(&self) -> Vec<Rival> {
        self.kinds.iter().map(BotKind::rival).collect::<Option<_>>().unwrap_or_default()
    }

    pub fn start(&self, seed: u64, first_seat: Seat) -> Vec<RunningBot> {
        let runner = |(seat, kind): (Seat, &BotKind)| match kind {
            BotKind::Greedy => RunningBot::BuiltIn(Box::new(greedy::Greedy::default())),
            BotKind::Perfect => RunningBot::BuiltIn(Box::new(perfect::Perfect::default())),
            BotKind::Skill(skill) => RunningBot::BuiltIn(skill.bot(seed, seat)),
            BotKind::Rival(rival) => RunningBot::BuiltIn(rival.bot(seed, seat)),
            BotKind::Program { command, .. } => {
                let log_name = format!("seed-{seed}-seat-{}.log", seat.index());
                RunningBot::Program(Program::start(command, self.programs.as_ref(), &log_name))
            }
        };
        (first_seat.0..).map(Seat).zip(&self.kinds).map(runner).collect()
    }
}

/// A bot that has been started for a game.
pub enum RunningBot {
    BuiltIn(Box<dyn Bot>),
    Program(Result<Program, Forfeit>),
}

impl RunningBot {
    pub fn order(&mut self, board: &Board, seat: Seat) -> Order {
        let program = match self {
            Self::BuiltIn(bot) => return Order::Turn(bot.choose(board, seat)),
            Self::Program(program) => program,
        };
        match program.as_mut().map(|running| running.ask(board, seat)) {
            Ok(Ok(direction)) => return Order::Turn(direction),
            Ok(Err(forfeit)) => *program = Err(forfeit),
            Err(_) => {}
        }
        Order::Forfeit
    }

    pub fn forfeit(&self) -> Option<&Forfeit> {
        match self {
            Self::Program(program) => program.as_ref().err(),
            Self::BuiltIn(_) => None,
        }
    }

    pub fn plan(&self) -> &[Cell] {
        match self {
            Self::BuiltIn(bot) => bot.plan(),
            Self::Program(_) => &[],
        }
    }
}
