//! The end of a local game, and the ways on to the next.

use std::sync::Arc;

use super::{Phase, Play};
use crate::bot::Lineup;
use crate::game::{
    Mode, Outcome, Rules, RulesError, Setup, Standings, builtin_fingerprints, builtin_mazes,
};
use crate::play::Round;
use crate::store::Action;
use crate::term::Key;
use crate::ui::screens::ending::Ending;
use crate::ui::screens::name_field::{NameField, Naming};
use crate::ui::screens::{Next, Replay, seating};
use crate::ui::state::Context;

/// These two keys work at the end screen.
pub const RENAME_KEY: char = 'n';
pub const REPLAY_KEY: char = 'v';

impl Play {
    pub(super) fn end(&mut self, context: &mut Context) -> Ending {
        let before = context.stats();
        let fact = context.save(self.round.finish(context.environment()));
        let ending = Ending::new(&before, self.best, fact, self.round.board(), context);
        if ending.is_record {
            self.view.celebrate(self.round.board(), context);
        }
        ending
    }

    /// The maze that clearing this one has opened.
    pub(super) fn next_maze(&self) -> Option<Setup> {
        let setup = self.round.setup();
        let outcome = self.round.board().outcome();
        let cleared =
            setup.mode == Mode::Maze && setup.rules.is_solo() && outcome != Some(Outcome::Died);
        if !cleared || self.round.is_trial {
            return None;
        }
        let maze = setup.rules.maze.as_ref()?;
        let key = setup.rules.maze_key()?;
        let index = builtin_fingerprints().iter().position(|builtin| *builtin == key)?;
        let mut mazes = builtin_mazes().iter().skip(index);
        let this = mazes.next()?;
        let next = mazes.next()?;
        // The maze out of an older recording does not say that it wraps.
        let wrap = next.wrap || (setup.rules.wrap && !this.wrap && !maze.wrap);
        let rules = Rules { maze: Some(Arc::clone(next)), wrap, ..setup.rules.clone() };
        Some(Setup { rules, ..setup.clone() })
    }

    /// Replaces the game that was played with a new one.
    pub(super) fn begin(
        &mut self,
        setup: Option<Setup>,
        standings: Standings,
        context: &mut Context,
    ) -> Next {
        if !matches!(self.phase, Phase::Over(_)) {
            context.save(self.round.keep(context.environment()));
        }
        let setup = setup.unwrap_or_else(|| match self.round.setup() {
            Setup { mode: Mode::Daily, .. } => Setup::daily(context.system.today()),
            same => same.clone(),
        });
        self.replace(seating::next_round(&self.round, setup, standings, context), context)
    }

    fn replace(&mut self, round: Result<Round, RulesError>, context: &mut Context) -> Next {
        match round {
            Ok(round) => *self = Self::of(round, context),
            Err(error) => return Next::refuse_rules(&error, context),
        }
        Next::Stay
    }

    pub(super) fn key_at_end(
        &mut self,
        key: Key,
        action: Option<Action>,
        context: &mut Context,
    ) -> Next {
        let Phase::Over(ending) = &mut self.phase else { return Next::Stay };
        if ending.swallows(matches!(action, Some(Action::Steer(..))), context.now) {
            return Next::Stay;
        }
        if let Some(field) = &mut ending.name_field {
            let naming = field.key(key, context);
            if naming != Naming::Typing {
                ending.name_field = None;
            }
            if let Naming::Named(name) = naming {
                ending.name = Some(name.clone());
                context.save(self.round.sign(name, context.environment()));
            }
            return Next::Stay;
        }
        if ending.offers_renaming(&context.access) && context.keys().is_free_letter(key, RENAME_KEY)
        {
            ending.name_field = Some(NameField::new(&context.preferences));
            return Next::Stay;
        }
        match (key, action) {
            (_, Some(Action::Restart)) if !self.round.match_goes_on() => {
                self.begin(None, Standings::default(), context)
            }
            (Key::Enter, _) | (_, Some(Action::Pause | Action::Restart))
                if self.round.match_goes_on() =>
            {
                self.begin(None, self.round.standings(), context)
            }
            (Key::Enter, _) => match self.round.next_rival() {
                Some(rival) => self.replace(
                    seating::first_round(Setup::duel(), Lineup::named(&[rival]), context),
                    context,
                ),
                None => self.begin(self.next_maze(), Standings::default(), context),
            },
            _ if context.keys().is_free_letter(key, REPLAY_KEY) => {
                Replay::open(self.round.recording().clone(), context)
            }
            _ => Next::leave_on(key, context),
        }
    }
}
