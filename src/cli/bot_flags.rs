//! The flags that seat bots.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};

use super::Usage;
use super::rule_flags::RuleFlags;
use super::values::{skill, within};
use crate::bot::{BotKind, Lineup, ProgramOptions, Rival, Skill};
use crate::career::journey::{Progress, with_stage_seed};
use crate::game::{MAX_SNAKES, Mode, Setup, builtin_mazes};
use crate::store::{self, Store};
use crate::term;

#[derive(clap::Args)]
#[command(next_help_heading = "Bots")]
pub struct BotFlags {
    #[arg(long = "bot", value_name = "NAME", help = bot_help())]
    pub named: Vec<BotKind>,
    /// How many rivals join, besides any --bot
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within::<u16>(0..=7))]
    rivals: Option<u16>,
    /// How well those rivals play [default: normal; in `play`, the named rivals nearest to it]
    #[arg(long, ignore_case = true, value_parser = skill())]
    skill: Option<Skill>,
    /// How long an exec: bot may take to answer
    #[arg(long, value_name = "MS", default_value = "1000", allow_negative_numbers = true, value_parser = within::<u16>(1..=60_000))]
    bot_timeout: u16,
    /// Keep what exec: bots write to standard error, in a file for each seed and seat
    #[arg(long, value_name = "DIR")]
    bot_log: Option<PathBuf>,
}

fn bot_help() -> String {
    let rivals = Rival::ALL.map(Rival::word).join(", ");
    format!(
        "greedy, perfect, easy, normal, hard, a rival ({rivals}), or [NAME=]exec:COMMAND for your own; once for each seat"
    )
}

impl BotFlags {
    pub fn seats_any(&self) -> bool {
        !self.named.is_empty() || self.rivals.is_some() || self.skill.is_some()
    }

    /// For `play`. Named bots replace a mode's own rivals.
    pub fn against_players(
        &self,
        mode: Mode,
        rules: &RuleFlags,
        store: &Store,
    ) -> Result<(Setup, Lineup)> {
        let asked = self.rivals.is_some() || !self.named.is_empty();
        let usual = if asked { 0 } else { Setup::preset(mode).rivals() };
        let mut lineup = self.lineup(&self.named, usual, mode.players().into())?;
        if self.skill.is_none() {
            let rivals = Lineup::around(Skill::default(), lineup.kinds.len() - self.named.len());
            lineup.kinds.splice(self.named.len().., rivals.kinds);
        }
        let next_maze = || {
            let stats = store.stats().0;
            if rules.suit_any_stage() && !asked {
                return Progress::of(&stats).next_maze().maze.clone();
            }
            let numbered = builtin_mazes().iter().min_by_key(|maze| stats.maze(maze).stars);
            numbered.expect("there are 32").clone()
        };
        let rivals = asked.then_some(lineup.kinds.len() as u8);
        Ok((with_stage_seed(rules.setup(mode, rivals, next_maze, store)?), lineup))
    }

    /// For `watch` and `sim`, where a bot has the first seat too. One bot meets the mode's rivals.
    pub fn alone(&self, mode: Mode, rules: &RuleFlags, store: &Store) -> Result<(Setup, Lineup)> {
        if mode == Mode::Arena {
            bail!(Usage(
                "the arena has no end and seats only its own bots; for several bots take \
                 `--mode battle`, or enter it yourself with `snake play arena`"
                    .into()
            ));
        }
        let seats = usize::from(mode.rules().snakes);
        let usual = if self.named.len() > 1 { 0 } else { seats - 1 };
        let has_rivals = self.rivals.map_or(usual, usize::from) > 0;
        let first = [if has_rivals { BotKind::Skill(Skill::Hard) } else { BotKind::Perfect }];
        let lineup =
            self.lineup(if self.named.is_empty() { &first } else { &self.named }, usual, 0)?;
        let Some(rivals) = (lineup.kinds.len() as u8).checked_sub(mode.players()) else {
            bail!(Usage(format!("{} takes two bots; add a --bot", mode.word())));
        };
        let rivals = (lineup.kinds.len() != seats).then_some(rivals);
        Ok((rules.setup(mode, rivals, || builtin_mazes()[0].clone(), store)?, lineup))
    }

    fn lineup(&self, named: &[BotKind], usual_rivals: usize, people: usize) -> Result<Lineup> {
        let rivals = self.rivals.map_or(usual_rivals, usize::from);
        if self.skill.is_some() && rivals == 0 {
            bail!(Usage("--skill is for rivals, and this game has none; add --rivals N".into()));
        }
        if people + named.len() + rivals > MAX_SNAKES {
            bail!(Usage(format!(
                "a game has at most {MAX_SNAKES} snakes; take fewer rivals or bots"
            )));
        }
        let rivals = Lineup::rivals(self.skill.unwrap_or_default(), rivals).kinds;
        let timeout = Duration::from_millis(self.bot_timeout.into());
        if let Some(directory) = &self.bot_log {
            store::check_writable(directory)?;
        }
        let programs =
            Some(ProgramOptions { launcher: term::launch, timeout, logs: self.bot_log.clone() });
        Ok(Lineup { kinds: [named, &rivals].concat(), programs })
    }
}
