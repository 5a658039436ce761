//! Bots playing on screen.

use std::time::{Duration, Instant};

use super::ending;
use super::help::Help;
use crate::bot::Lineup;
use crate::game::{Direction, Name, Setup, Standings};
use crate::store::Action;
use crate::term::{Frame, Key, Style};
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::metronome::{Metronome, Speed};
use crate::ui::paint::{Panel, Scene, Stage, score_line};
use crate::ui::round::Round;
use crate::ui::{Context, text};

const BETWEEN_ROUNDS: Duration = Duration::from_secs(2);
/// However fast it is asked to go, it looks at the keys this often.
const LONGEST_BURST: Duration = Duration::from_millis(50);

pub struct Watch {
    round: Round,
    names: Vec<Name>,
    speed: Speed,
    shows_plans: bool,
    /// `None` while paused, and at the end.
    metronome: Option<Metronome>,
}

impl Watch {
    pub fn open(setup: Setup, lineup: Lineup, context: &mut Context) -> Next {
        let round = match Round::new(setup, lineup, context) {
            Ok(round) => round,
            Err(error) => return context.refuse(text::rules_error(&error, context)),
        };
        let (names, speed) = (round.recording().names(), Speed::default());
        let mut watch = Self { round, names, speed, shows_plans: true, metronome: None };
        watch.play(context);
        Next::open(watch)
    }

    fn play(&mut self, context: &Context) {
        let fits = Stage::fits(self.round.board().field().size(), context.extent);
        self.metronome =
            fits.then(|| Metronome { due: context.now + self.speed.frame(self.round.board()).1 });
    }

    fn begin_round(&mut self, standings: Standings, context: &mut Context) {
        match self.round.next(self.round.setup().clone(), standings, context) {
            Ok(round) => {
                self.round = round;
                self.play(context);
            }
            Err(error) => {
                self.metronome = None;
                context.refuse(text::rules_error(&error, context));
            }
        }
    }

    fn advance(&mut self, steps: u32, context: &mut Context) {
        let began = Instant::now();
        for _ in (0..steps).take_while(|&step| step == 0 || began.elapsed() < LONGEST_BURST) {
            self.round.step();
            if self.round.board().outcome().is_some() {
                self.round.finish(context);
                let next_round = Metronome { due: context.now + BETWEEN_ROUNDS };
                self.metronome =
                    self.metronome.and(self.round.match_goes_on().then_some(next_round));
                return;
            }
        }
    }
}

impl Screen for Watch {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let is_over = self.round.board().outcome().is_some();
        match (key, context.direction(key), context.action(key)) {
            (Key::Char('+' | '='), ..) | (_, Some(Direction::Up), _) => {
                self.speed = self.speed.faster(Speed::FASTEST_SHOW);
            }
            (Key::Char('-'), ..) | (_, Some(Direction::Down), _) => {
                self.speed = self.speed.slower()
            }
            (Key::Char('.'), ..) if !is_over => {
                self.metronome = None;
                self.advance(1, context);
            }
            (_, _, Some(Action::Help)) => {
                self.metronome = None;
                return Next::open(Help::default());
            }
            (Key::Tab, ..) => self.shows_plans = !self.shows_plans,
            (_, _, Some(Action::Restart)) => self.begin_round(Standings::default(), context),
            (Key::Enter, ..) | (_, _, Some(Action::Pause))
                if !is_over || self.round.match_goes_on() =>
            {
                match self.metronome {
                    Some(_) => self.metronome = None,
                    None => self.play(context),
                }
            }
            _ => return context.leave_on(key),
        }
        Next::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        self.metronome.map(|metronome| metronome.due)
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        match self.metronome.as_mut().filter(|beat| beat.is_due(context.now)) {
            Some(_) if self.round.board().outcome().is_some() => {
                self.begin_round(self.round.standings(), context)
            }
            Some(metronome) => {
                let (steps, time) = self.speed.frame(self.round.board());
                metronome.advance(context.now, time);
                self.advance(steps, context);
            }
            None => {}
        }
        Next::Stay
    }

    fn disturb(&mut self) {
        self.metronome = None;
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let board = self.round.board();
        let plans = if self.shows_plans { self.round.plans() } else { Vec::new() };
        let mut stage = Stage::new(Scene { plans, ..Scene::of(board) }, &self.names);
        stage.status = score_line(
            board,
            board.rules().is_solo().then_some(0),
            context.fill(text::STEPS, &[&board.steps()]),
            context,
        );
        let who =
            if board.rules().is_solo() { self.names[0].as_str() } else { context.say(text::WATCH) };
        stage.title = format!("{who} {}", self.speed.label());
        stage.standings = Some(self.round.standings());
        stage.message = self.round.forfeit(context);
        match board.outcome() {
            Some(outcome) if board.rules().is_solo() => {
                let verdict = ending::verdict(board, outcome, &self.names, context);
                stage.panel = Some(Panel::default().line(verdict, Style::BOLD));
            }
            Some(_) => {
                stage.panel = Some(ending::match_panel(
                    board,
                    &self.names,
                    self.round.standings(),
                    None,
                    context,
                ))
            }
            None if self.metronome.is_none() => {
                stage.message = Some(context.say(text::PAUSED).into())
            }
            None => {}
        }
        stage.hints = vec![
            Hint::new("+ -", text::HINT_SPEED),
            Hint::new("Space", text::HINT_PAUSE),
            Hint::new(".", text::HINT_STEP),
            Hint::new("Tab", text::HINT_PATH),
            context.hint(Action::Restart, text::HINT_RESTART),
        ];
        stage.hints.extend(context.leave_hints());
        stage.draw(frame, context);
    }
}
