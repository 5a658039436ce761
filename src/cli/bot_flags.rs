//! The flags that seat bots.

use std::time::Duration;

use anyhow::{Result, bail};

use super::Usage;
use super::rule_flags::{RuleFlags, within};
use crate::bot::{BotKind, Lineup, ProgramTerms, Skill};
use crate::game::{MAX_SNAKES, Mode, Setup};
use crate::store::Store;
use crate::term;

#[derive(clap::Args)]
#[command(next_help_heading = "Bots")]
pub struct BotFlags {
    /// greedy, perfect, easy, normal, hard, or exec:COMMAND for your own; once for each seat
    #[arg(long = "bot", value_name = "NAME")]
    pub named: Vec<BotKind>,
    /// How many rivals join, besides any --bot
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within::<u16>(0..=7))]
    rivals: Option<u16>,
    /// How well those rivals play [default: normal]
    #[arg(long, value_name = "easy|normal|hard")]
    skill: Option<Skill>,
    /// How long an exec: bot may take to answer
    #[arg(long, value_name = "MS", default_value = "1000", allow_negative_numbers = true, value_parser = within::<u16>(1..=60_000))]
    bot_timeout: u16,
}

impl BotFlags {
    /// For `play`. Named bots replace a mode's own rivals.
    pub fn against_players(
        &self,
        mode: Mode,
        rules: &RuleFlags,
        store: &Store,
    ) -> Result<(Setup, Lineup)> {
        let asked = self.rivals.is_some() || !self.named.is_empty();
        let usual = if asked { 0 } else { Setup::preset(mode).rivals() };
        let lineup = self.lineup(&self.named, usual, mode.players().into())?;
        Ok((rules.setup(mode, asked.then_some(lineup.kinds.len() as u8), store)?, lineup))
    }

    /// For `watch` and `sim`, where a bot has the first seat too.
    pub fn alone(&self, rules: &RuleFlags, store: &Store) -> Result<(Setup, Lineup)> {
        let first =
            if self.rivals > Some(0) { BotKind::Rival(Skill::Hard) } else { BotKind::Perfect };
        let lineup = self.lineup(
            if self.named.is_empty() { std::slice::from_ref(&first) } else { &self.named },
            0,
            0,
        )?;
        Ok((rules.setup(Mode::Classic, Some(lineup.kinds.len() as u8 - 1), store)?, lineup))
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
        let programs = Some(ProgramTerms { launcher: term::launch, timeout });
        Ok(Lineup { kinds: [named, &rivals].concat(), programs })
    }
}
