//! The play screen: what keys and time do to a local game. `play_view` draws it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Replay;
use super::editor::TRY_KEY;
use super::ending::Ending;
use super::gains::Gains;
use super::help::Help;
use crate::bot::{Lineup, Skill};
use crate::game::{
    Board, Mode, Name, Outcome, Recording, Rules, RulesError, Setup, Standings, builtin_mazes,
};
use crate::store::{Action, Fact};
use crate::term::{Frame, Key};
use crate::ui::app::{Next, Screen};
use crate::ui::metronome::{Metronome, RESUME_BEAT};
use crate::ui::name_field::{NameField, Naming};
use crate::ui::rollback::Rollback;
use crate::ui::round::Round;
use crate::ui::view::View;
use crate::ui::{Context, Ui, controls, text};

/// These two keys work at the end screen.
pub(super) const RENAME_KEY: char = 'n';
pub(super) const REPLAY_KEY: char = 'v';

const ROUND_BEAT: Duration = Duration::from_millis(700);
const SKIPPED_STEPS_A_FRAME: u32 = 25;

pub struct Play {
    pub(super) round: Round,
    rollback: Rollback,
    pub(super) names: Vec<Name>,
    pub(super) phase: Phase,
    /// The score to beat.
    pub(super) best: u32,
    pub(super) confirming_quit: bool,
    view: View,
}

pub(super) enum Phase {
    /// A solo snake waits for its first key.
    Ready,
    Countdown {
        count: u8,
        beat: Duration,
        due: Instant,
    },
    Running(Metronome),
    /// The players are out, and the bots' round is played to its end without waiting.
    Skipping {
        due: Instant,
    },
    Paused,
    Over(Ending),
}

impl Phase {
    fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Countdown { due, .. }
            | Self::Running(Metronome { due })
            | Self::Skipping { due } => Some(*due),
            Self::Ready | Self::Paused | Self::Over(_) => None,
        }
    }
}

impl Play {
    /// Starts a game, with rivals of normal skill in any seats beyond the players'.
    pub fn open(setup: Setup, context: &mut Context) -> Next {
        let lineup = Lineup::around(Skill::default(), setup.rivals());
        Self::against(setup, lineup, context)
    }

    pub fn against(setup: Setup, lineup: Lineup, context: &mut Context) -> Next {
        match Round::new(setup, lineup, context) {
            Ok(round) => Next::open(Self::of(round, context)),
            Err(error) => Next::refuse(text::rules_error(&error, context.words())),
        }
    }

    /// Starts a trial of the editor's maze. Esc or the same key leads back to the editor.
    pub fn try_out(setup: Setup, context: &mut Context) -> Next {
        match Round::new(setup, Lineup::default(), context) {
            Ok(mut round) => {
                round.is_trial = true;
                Next::open(Self::of(round, context))
            }
            Err(error) => Next::refuse(text::rules_error(&error, context.words())),
        }
    }

    pub fn continue_kept(context: &mut Context) -> Next {
        let kept = context
            .notices
            .attempt(text::CONTINUE_FAILED, context.records.store.take_up_kept_game());
        let Some((recording, lock)) = kept.flatten() else {
            return Next::refuse(context.words().say(text::CONTINUE_GONE));
        };
        match Round::resume(recording, lock, context) {
            Ok(round) => Next::open(Self { phase: Phase::Paused, ..Self::of(round, context) }),
            Err(error) => Next::refuse(text::rules_error(&error, context.words())),
        }
    }

    fn of(mut round: Round, context: &mut Context) -> Self {
        context.records.check(&mut context.notices);
        let (names, best) = (round.recording().names(), context.best(round.setup()));
        // A day's targets take the longest to work out, so its field is drawn first.
        if round.setup().mode != Mode::Daily {
            round.prepare(context);
        }
        let view = View::new(0..round.setup().mode.players().into(), round.board(), context.now);
        let rollback = Rollback::default();
        let mut play = Self {
            round,
            rollback,
            names,
            phase: Phase::Paused,
            best,
            confirming_quit: false,
            view,
        };
        play.go_on(context);
        play
    }

    pub(super) fn is_shared(&self) -> bool {
        self.round.setup().mode.players() > 1
    }

    /// The board on screen. Over a slow link it is a few steps ahead of the round's own, which is
    /// final.
    pub(super) fn shown(&self) -> &Board {
        self.rollback.shown(&self.round)
    }

    fn fits(&self, context: &Context) -> bool {
        View::fits(self.round.board(), context)
    }

    fn go_on(&mut self, context: &Context) {
        let board = self.round.board();
        let beat = if board.steps() == 0 { ROUND_BEAT } else { RESUME_BEAT };
        if board.steps() == 0 && board.rules().is_solo() {
            self.phase = Phase::Ready;
        } else if self.fits(context) {
            self.phase = Phase::Countdown { count: 3, beat, due: context.now + beat };
        }
    }

    fn pause(&mut self, context: &Context) {
        if matches!(
            self.phase,
            Phase::Countdown { .. } | Phase::Running(_) | Phase::Skipping { .. }
        ) {
            self.round.forget_turns();
            self.rollback.rewind(&mut self.round, &mut self.view, context);
            self.view.stop();
            self.phase = Phase::Paused;
        }
    }

    fn step(&mut self, mut metronome: Metronome, context: &mut Context) {
        self.rollback.open_step(context.now);
        self.settle(context);
        if self.round.board().outcome().is_none() {
            metronome.advance(context.now, self.rollback.step_time(&self.round));
            self.phase = Phase::Running(metronome);
        }
    }

    /// Takes in the steps that have become final. Without lag, each is final as soon as it is
    /// played.
    fn settle(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Countdown { .. } | Phase::Running(_)) {
            return;
        }
        let score = self.round.board().snakes()[0].score;
        self.rollback.settle(&mut self.round, &mut self.view, context);
        let board = self.round.board();
        let has_record = board.rules().is_solo() && !self.round.setup().is_sprint();
        if has_record && (score.max(1)..board.snakes()[0].score).contains(&self.best) {
            self.view.show_record(board, context);
        }
        if board.outcome().is_some() {
            self.phase = Phase::Over(self.end(context));
        }
    }

    /// Plays only a few steps at a time, so that keys and signals are still handled.
    fn skip(&mut self, context: &mut Context) {
        for _ in 0..SKIPPED_STEPS_A_FRAME {
            let events = self.round.step();
            if events.outcome.is_some() {
                self.view.observe(&events, self.round.board(), context);
                break;
            }
        }
        self.phase = match self.round.board().outcome() {
            Some(_) => Phase::Over(self.end(context)),
            None => Phase::Skipping { due: context.now },
        };
    }

    fn end(&mut self, context: &mut Context) -> Ending {
        let before = context.stats();
        let fact = self.round.finish(context);
        let gains = fact.as_ref().map(|fact| Gains::new(&before, fact, self.round.board()));
        let score = fact.and_then(|fact| fact.score().cloned());
        let ending = Ending::new(score, gains.unwrap_or_default(), context);
        if ending.rank == Some(1) {
            self.view.celebrate(context);
        }
        ending
    }

    /// The maze that clearing this one has opened.
    pub(super) fn next_maze(&self) -> Option<Setup> {
        let (setup, outcome) = (self.round.setup(), self.round.board().outcome());
        let cleared =
            setup.mode == Mode::Maze && setup.rules.is_solo() && outcome != Some(Outcome::Died);
        let maze = setup.rules.maze.as_ref().filter(|_| cleared && !self.round.is_trial)?;
        let mut mazes = builtin_mazes().iter().skip_while(|other| other.walls != maze.walls);
        let (this, next) = (mazes.next()?, mazes.next()?);
        // The maze out of an older recording does not say that it wraps.
        let wrap = next.wrap || (setup.rules.wrap && !this.wrap && !maze.wrap);
        let rules = Rules { maze: Some(Arc::clone(next)), wrap, ..setup.rules.clone() };
        Some(Setup { rules, ..setup.clone() })
    }

    /// Replaces the game that was played with a new one.
    fn begin(&mut self, setup: Option<Setup>, standings: Standings, context: &mut Context) -> Next {
        if !matches!(self.phase, Phase::Over(_)) {
            self.round.finish(context);
        }
        let setup = setup.unwrap_or_else(|| match self.round.setup() {
            Setup { mode: Mode::Daily, .. } => context.system.todays_daily(),
            same => same.clone(),
        });
        self.replace(self.round.next(setup, standings, context), context)
    }

    fn replace(&mut self, round: Result<Round, RulesError>, context: &mut Context) -> Next {
        match round {
            Ok(round) => *self = Self::of(round, context),
            Err(error) => return Next::refuse(text::rules_error(&error, context.words())),
        }
        Next::Stay
    }

    fn key_at_end(&mut self, key: Key, action: Option<Action>, context: &mut Context) -> Next {
        let Phase::Over(ending) = &mut self.phase else { return Next::Stay };
        if ending.swallows(matches!(action, Some(Action::Steer(..))), context.now) {
            return Next::Stay;
        }
        if let Some(field) = &mut ending.name_field {
            let naming = field.key(key, context);
            ending.name_field.take_if(|_| naming != Naming::Typing);
            if let Naming::Named(name) = naming {
                ending.name = Some(name.clone());
                self.round.sign(name, context);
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
                Some(rival) => self
                    .replace(Round::new(Setup::duel(), Lineup::named(&[rival]), context), context),
                None => self.begin(self.next_maze(), Standings::default(), context),
            },
            _ if context.keys().is_free_letter(key, REPLAY_KEY) => {
                Replay::open(self.round.recording().clone(), context)
            }
            _ => context.keys().leave_on(key),
        }
    }
}

impl Screen for Play {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        // A key cannot change the steps that the player had already seen when they pressed it.
        self.settle(context);
        let action = if self.is_shared() {
            context.keys().shared_action(key)
        } else {
            context.keys().action(key)
        };
        if std::mem::take(&mut self.confirming_quit) {
            return if controls::is_yes(key) { Next::Quit } else { Next::Stay };
        }
        let typing = matches!(&self.phase, Phase::Over(Ending { name_field: Some(_), .. }));
        match (&self.phase, action, key) {
            (_, Some(Action::Quit), _) if !typing => {
                if !(self.is_shared() && self.round.match_goes_on()) {
                    return Next::Quit;
                }
                self.pause(context);
                self.confirming_quit = true;
            }
            (_, Some(Action::Help), _) if !typing => {
                self.pause(context);
                return Help::open(self.round.board());
            }
            (_, None, Key::Char(letter))
                if self.round.is_trial && letter.eq_ignore_ascii_case(&TRY_KEY) =>
            {
                return Next::Back;
            }
            (Phase::Over(_), ..) => return self.key_at_end(key, action, context),
            (_, Some(Action::Shadow), _) if self.round.shadow().is_some() => {
                let shown = context.preferences.settings.shadow;
                context
                    .preferences
                    .change(&mut context.notices, |settings| settings.shadow = !shown);
            }
            (Phase::Ready, Some(Action::Steer(seat, direction)), _)
                if self.round.board().allows(seat, direction) && self.fits(context) =>
            {
                self.round.steer(seat, direction);
                self.phase = Phase::Running(Metronome { due: context.now });
            }
            (Phase::Ready, Some(Action::Pause), _) => self.phase = Phase::Paused,
            (Phase::Ready | Phase::Paused, _, Key::Escape) => return Next::Back,
            (Phase::Paused, Some(Action::Pause), _) | (Phase::Paused, _, Key::Enter) => {
                self.go_on(context)
            }
            (Phase::Paused, Some(Action::Restart), _) => {
                return self.begin(None, Standings::default(), context);
            }
            (Phase::Ready | Phase::Paused, ..) => {}
            (_, _, Key::Enter) if self.round.only_bots_are_left() => {
                self.phase = Phase::Skipping { due: context.now };
            }
            (_, Some(Action::Steer(seat, direction)), _) => self.round.steer(seat, direction),
            (_, Some(Action::Pause), _) | (_, _, Key::Escape) => self.pause(context),
            _ => {}
        }
        Next::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let preparing = self.round.challenge().is_none().then_some(context.now);
        let own = [preparing, self.phase.deadline(), self.rollback.deadline(&self.round, context)];
        self.view.deadline(own.into_iter().flatten().min(), self.shown(), context)
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.round.prepare(context);
        // This also shows the turn, if the event was one.
        self.settle(context);
        if self.phase.deadline().is_some_and(|due| due <= context.now) {
            match &mut self.phase {
                Phase::Countdown { count: 1, .. } => {
                    self.step(Metronome { due: context.now }, context)
                }
                Phase::Countdown { count, beat, due } => {
                    (*count, *due) = (*count - 1, context.now + *beat)
                }
                &mut Phase::Running(metronome) => self.step(metronome, context),
                Phase::Skipping { .. } => self.skip(context),
                Phase::Ready | Phase::Paused | Phase::Over(_) => {}
            }
        }
        Next::Stay
    }

    fn takes_turns(&self, context: &Context) -> bool {
        match self.phase {
            Phase::Ready => context.preferences.flags.remote,
            Phase::Countdown { .. } | Phase::Running(_) => !self.round.only_bots_are_left(),
            Phase::Skipping { .. } | Phase::Paused | Phase::Over(_) => false,
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.pause(context);
    }

    fn lose_focus(&mut self, context: &mut Context) {
        self.pause(context);
    }

    fn unsaved_game(&self, context: &Context) -> Option<(&Recording, Fact)> {
        let fact = self.round.fact(true, context).filter(|_| self.round.can_be_continued())?;
        Some((self.round.recording(), fact))
    }

    fn close(&mut self, context: &mut Context) {
        self.settle(context);
        if !matches!(self.phase, Phase::Over(_)) {
            self.round.keep(context);
        }
    }

    fn escape_goes_back(&self) -> bool {
        let at_rest = matches!(
            self.phase,
            Phase::Ready | Phase::Paused | Phase::Over(Ending { name_field: None, .. })
        );
        at_rest && !self.confirming_quit
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        self.view.draw(self.stage(frame.extent().columns, ui), frame, ui);
    }
}
