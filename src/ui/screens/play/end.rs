//! The end of a local game, and the ways on to the next.

use super::{Phase, Play};
use crate::career::journey::{Progress, Stage};
use crate::game::{Mode, Rules, RulesError, Setup, Standings};
use crate::play::Round;
use crate::store::Action;
use crate::term::Key;
use crate::ui::screens::ending::Ending;
use crate::ui::screens::name_field::{NameField, Naming};
use crate::ui::screens::{Next, Replay, seating, sharing};
use crate::ui::state::Context;

/// These keys work at the end screen.
pub const RENAME_KEY: char = 'n';
pub const REPLAY_KEY: char = 'v';
pub const SKIP_KEY: Key = Key::Tab;

impl Play {
    pub(super) fn end(&mut self, context: &mut Context) -> Ending {
        let before = context.stats();
        let fact = context.save(self.round.finish(context.environment()));
        let mut ending = Ending::new(&before, self.best, fact, self.round.board(), context);
        if let Some(following) = self.round.stage().and_then(Stage::following) {
            let is_open = self.round.is_won() || Progress::of(&before).standing(following).is_open;
            ending.next_stage = (is_open && !self.round.match_goes_on()).then_some(following);
        }
        if ending.is_record {
            self.view.celebrate(self.round.board(), context);
        }
        ending
    }

    /// Replaces the game that was played with one of the same kind.
    pub(super) fn begin(&mut self, standings: Standings, context: &mut Context) -> Next {
        if !matches!(self.phase, Phase::Over(_)) {
            context.save(self.round.keep(context.environment()));
        }
        // After midnight, today's game is another.
        let is_todays = self.round.setup().mode == Mode::Daily
            && self.round.late_daily(context.system.zone()).is_none();
        let setup = if is_todays {
            Setup::daily(context.system.today())
        } else {
            self.round.setup().clone()
        };
        self.replace(seating::next_round(&self.round, setup, standings, context), context)
    }

    fn go_to(&mut self, stage: &Stage, context: &mut Context) -> Next {
        let pace = self.chosen_pace.unwrap_or(stage.setup.rules.pace);
        let setup =
            Setup { rules: Rules { pace, ..stage.setup.rules.clone() }, ..stage.setup.clone() };
        self.replace(seating::first_round(setup, stage.lineup(), context), context)
    }

    fn replace(&mut self, round: Result<Round, RulesError>, context: &mut Context) -> Next {
        match round {
            Ok(round) => *self = Self { chosen_pace: self.chosen_pace, ..Self::of(round, context) },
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
        match (key, action, ending.next_stage) {
            (Key::Enter, ..) | (_, Some(Action::Pause | Action::Restart), _)
                if self.round.match_goes_on() =>
            {
                self.begin(self.round.standings(), context)
            }
            (Key::Enter, _, Some(stage)) if self.round.is_won() => self.go_to(stage, context),
            (SKIP_KEY, _, Some(stage)) => self.go_to(stage, context),
            (Key::Enter, ..) | (_, Some(Action::Restart), _) => {
                self.begin(Standings::default(), context)
            }
            _ if !self.round.is_trial && sharing::is_save_key(key, context) => sharing::report(
                context.storage.store.export_recording(self.round.recording()),
                context,
            ),
            _ if context.keys().is_free_letter(key, REPLAY_KEY) => {
                Replay::open(self.round.recording().clone(), context)
            }
            _ => Next::leave_on(key, context),
        }
    }
}
