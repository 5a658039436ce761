//! The play screen: what keys and time do to a local game. `contents` says what is shown.

mod contents;
mod end;

use std::time::Instant;

use super::text_field::TextField;
use super::{Next, Screen, seating};
use crate::bot::{Lineup, Skill};
use crate::game::{Board, Mode, Name, Pace, Playback, RulesError, Seat, Setup, Standings};
use crate::play::{Metronome, Pause, Rollback, Round};
use crate::store::{Action, Pending, Source};
use crate::term::{Frame, Key};
use crate::ui::input::Question;
use crate::ui::screens::ending::Ending;
use crate::ui::screens::help::Help;
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::ui::view::View;

/// It starts a trial of the editor's maze, and leads back from that.
pub const TRY_KEY: char = 't';
const SKIPPED_STEPS_A_FRAME: u32 = 25;

pub struct Play {
    round: Round,
    rollback: Rollback,
    names: Vec<Name>,
    phase: Phase,
    /// The score to beat.
    best: u32,
    /// A speed that the player has chosen in place of a stage's own holds for those that follow.
    chosen_pace: Option<Pace>,
    view: View,
}

enum Phase {
    /// A solo snake waits for its first key, and so does the first round of a stage.
    Ready,
    Paused(Pause),
    Running(Metronome),
    /// The players are out, and the bots' round is played to its end without waiting.
    Skipping {
        due: Instant,
    },
    Over(Ending),
}

impl Phase {
    fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Running(Metronome { due }) | Self::Skipping { due } => Some(*due),
            Self::Paused(pause) => pause.deadline(),
            Self::Ready | Self::Over(_) => None,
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
        Self::start(seating::first_round(setup, lineup, context), context)
    }

    /// Starts a trial of the editor's maze. Esc or the same key leads back to the editor.
    pub fn try_out(setup: Setup, context: &mut Context) -> Next {
        let round = seating::first_round(setup, Lineup::default(), context);
        Self::start(round.map(Round::into_trial), context)
    }

    /// Starts a game beside the shadow of `run`.
    pub fn race(setup: Setup, run: Playback, context: &mut Context) -> Next {
        let round = seating::first_round(setup, Lineup::default(), context);
        Self::start(round.map(|round| round.into_race(run)), context)
    }

    /// Goes on with a kept game, from a pause.
    pub fn resume(round: Round, context: &mut Context) -> Next {
        Next::open(Self { phase: Phase::Paused(Pause::UntilKey), ..Self::of(round, context) })
    }

    fn start(round: Result<Round, RulesError>, context: &mut Context) -> Next {
        match round {
            Ok(round) => Next::open(Self::of(round, context)),
            Err(error) => Next::refuse_rules(&error, context),
        }
    }

    fn of(mut round: Round, context: &mut Context) -> Self {
        context.storage.check(&mut context.notices);
        let names = round.recording().names();
        let best = context.best(round.setup());
        // A day's targets take the longest to work out, so its field is drawn first.
        if round.setup().mode != Mode::Daily {
            round.prepare(&context.storage.store);
        }
        let players = Seat::all(round.setup().mode.players().into()).collect();
        let view = View::new(players, round.board(), context.now);
        let rollback = Rollback::default();
        let pace = round.setup().rules.pace;
        let is_chosen = round.stage().is_some_and(|stage| stage.setup.rules.pace != pace);
        let chosen_pace = is_chosen.then_some(pace);
        let mut play = Self {
            round,
            rollback,
            names,
            phase: Phase::Paused(Pause::UntilKey),
            best,
            chosen_pace,
            view,
        };
        play.go_on(context);
        play
    }

    fn is_shared(&self) -> bool {
        self.round.setup().mode.players() > 1
    }

    /// The shadow of a race always shows.
    fn can_hide_shadow(&self) -> bool {
        self.round.shadow().is_some() && self.round.race().is_none()
    }

    /// The board on screen. Over a slow link it is a few steps ahead of the round's own, which is
    /// final.
    fn shown(&self) -> &Board {
        self.rollback.shown(&self.round)
    }

    fn fits(&self, context: &Context) -> bool {
        View::fits(self.round.board().rules(), context)
    }

    fn go_on(&mut self, context: &Context) {
        let board = self.round.board();
        let opens_a_stage = self.round.stage().is_some() && board.rules().round == 0;
        if board.steps() == 0 && (board.rules().is_solo() || opens_a_stage) {
            self.phase = Phase::Ready;
        } else if self.fits(context) {
            self.phase = Phase::Paused(match board.steps() {
                0 => Pause::before_round(context.now),
                _ => Pause::before_resuming(context.now),
            });
        }
    }

    fn pause(&mut self, context: &Context) {
        if self.phase.deadline().is_some() {
            self.round.forget_turns();
            self.rollback.drop_open_steps();
            self.show_open_steps(context);
            self.view.stop();
            self.phase = Phase::Paused(Pause::UntilKey);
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
        if !matches!(self.phase, Phase::Paused(Pause::Countdown { .. }) | Phase::Running(_)) {
            return;
        }
        let score = self.round.board().snakes()[0].score;
        let lag = context.compensated_lag();
        while let Some(events) = self.rollback.settle_step(&mut self.round, context.now, lag) {
            self.view.observe(&events, self.round.board(), context);
        }
        self.show_open_steps(context);
        let board = self.round.board();
        let has_record = board.rules().is_solo() && !self.round.setup().is_sprint();
        if has_record && (score.max(1)..board.snakes()[0].score).contains(&self.best) {
            self.view.show_new_best(context.words().say(text::RECORD_PASSED), board, context);
        }
        if board.outcome().is_some() {
            self.phase = Phase::Over(self.end(context));
        }
    }

    fn show_open_steps(&mut self, context: &Context) {
        let before = self.rollback.replay(&mut self.round);
        let shown = self.rollback.shown(&self.round);
        self.view.follow(shown, self.rollback.step_time(&self.round), context);
        if let Some(before) = before {
            self.view.correct(&before, shown, context);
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
        let typing = matches!(&self.phase, Phase::Over(Ending { name_field: Some(_), .. }));
        match (&self.phase, action, key) {
            (_, Some(Action::Quit), _) if !typing => return Next::Quit,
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
            (_, Some(Action::Shadow), _) if self.can_hide_shadow() => {
                let shown = context.preferences.settings.shadow;
                context.change_settings(|settings| settings.shadow = !shown);
            }
            (Phase::Ready, Some(Action::Steer(seat, direction)), _)
                if self.round.board().allows(seat, direction) && self.fits(context) =>
            {
                self.round.steer(seat, direction);
                self.phase = Phase::Running(Metronome { due: context.now });
            }
            (Phase::Ready, Some(Action::Pause), _) => self.phase = Phase::Paused(Pause::UntilKey),
            (Phase::Ready | Phase::Paused(Pause::UntilKey), _, Key::Escape) => return Next::Back,
            (Phase::Paused(Pause::UntilKey), Some(Action::Pause), _)
            | (Phase::Paused(Pause::UntilKey), _, Key::Enter) => self.go_on(context),
            (Phase::Paused(Pause::UntilKey), Some(Action::Restart), _) => {
                return match self.question_before_closing(context) {
                    Some(question) => Next::Ask(Question { yes: text::HINT_RESTART, ..question }),
                    None => self.confirm(context),
                };
            }
            (Phase::Ready | Phase::Paused(Pause::UntilKey), ..) => {}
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
        let settling = self.rollback.deadline(&self.round, context.compensated_lag());
        let own = [preparing, self.phase.deadline(), settling];
        self.view.deadline(own.into_iter().flatten().min(), self.shown(), context)
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.round.prepare(&context.storage.store);
        // This also shows the turn, if the event was one.
        self.settle(context);
        if self.phase.deadline().is_some_and(|due| due <= context.now) {
            match self.phase {
                Phase::Paused(pause) => match pause.at(context.now) {
                    Some(rest) => self.phase = Phase::Paused(rest),
                    None => self.step(Metronome { due: context.now }, context),
                },
                Phase::Running(metronome) => self.step(metronome, context),
                Phase::Skipping { .. } => self.skip(context),
                Phase::Ready | Phase::Over(_) => {}
            }
        }
        Next::Stay
    }

    fn takes_turns(&self, context: &Context) -> bool {
        match self.phase {
            Phase::Ready => context.preferences.flags.remote,
            Phase::Paused(Pause::Countdown { .. }) | Phase::Running(_) => {
                !self.round.only_bots_are_left()
            }
            Phase::Skipping { .. } | Phase::Paused(Pause::UntilKey) | Phase::Over(_) => false,
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        self.pause(context);
    }

    fn lose_focus(&mut self, context: &mut Context) {
        self.pause(context);
    }

    fn unsaved_game(&self, context: &Context) -> Option<Pending> {
        if matches!(self.phase, Phase::Over(_)) {
            return None;
        }
        let fact = self.round.fact(self.round.can_be_continued(), context.environment())?;
        Some(Pending { fact, recording: Source::of(self.round.recording()).ok() })
    }

    fn question_before_closing(&self, context: &Context) -> Option<Question> {
        let board = self.round.board();
        if !board.rules().is_solo() {
            let has_begun = self.is_shared() || board.steps() > 0 || board.rules().round > 0;
            let asks = has_begun && self.round.match_goes_on();
            let text = if self.is_shared() { text::CONFIRM_QUIT } else { text::CONFIRM_END_MATCH };
            return asks.then(|| Question::before_leaving(text));
        }
        let asks = self.round.can_be_continued()
            && !self.round.is_continued()
            && !context.storage.store.keeps_games();
        asks.then(|| Question::before_leaving(text::CONFIRM_END_GAME))
    }

    /// Restarts.
    fn confirm(&mut self, context: &mut Context) -> Next {
        self.begin(Standings::default(), context)
    }

    fn close(&mut self, context: &mut Context) {
        self.settle(context);
        if !matches!(self.phase, Phase::Over(_)) {
            context.save(self.round.keep(context.environment()));
        }
    }

    fn escape_goes_back(&self) -> bool {
        matches!(
            self.phase,
            Phase::Ready
                | Phase::Paused(Pause::UntilKey)
                | Phase::Over(Ending { name_field: None, .. })
        )
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        let Phase::Over(ending) = &mut self.phase else { return None };
        Some(ending.name_field.as_mut()?.text_field())
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        self.view.draw(self.contents(frame.extent().columns, ui), frame, ui);
    }
}
