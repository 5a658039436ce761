//! Bots playing on screen.

use std::time::{Duration, Instant};

use super::help::Help;
use super::{Next, Screen, ending, pacing, seating};
use crate::bot::Lineup;
use crate::game::{Name, Seat, Setup, Standings};
use crate::play::{Pacer, Round, Speed};
use crate::store::Action;
use crate::term::{Frame, Key, Style};
use crate::ui::input::Hint;
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::ui::view::{Contents, Scene, View};

const FASTEST: Speed = Speed(9);
const BETWEEN_ROUNDS: Duration = Duration::from_secs(2);
/// However fast it is asked to go, it checks for keys this often.
const LONGEST_BURST: Duration = Duration::from_millis(50);

pub struct Watch {
    round: Round,
    names: Vec<Name>,
    pacer: Pacer,
    view: View,
    shows_plans: bool,
}

impl Watch {
    pub fn open(setup: Setup, lineup: Lineup, context: &mut Context) -> Next {
        let round = match seating::first_round(setup, lineup, context) {
            Ok(round) => round,
            Err(error) => return Next::refuse_rules(&error, context),
        };
        let names = round.recording().names();
        let mut pacer = Pacer::paused(FASTEST);
        pacing::play(&mut pacer, round.board(), context);
        let view = View::new(Vec::new(), round.board(), context.now);
        Next::open(Self { round, names, pacer, view, shows_plans: true })
    }

    fn begin_round(&mut self, standings: Standings, context: &Context) -> Next {
        match seating::next_round(&self.round, self.round.setup().clone(), standings, context) {
            Ok(round) => {
                self.view = View::new(Vec::new(), round.board(), context.now);
                self.round = round;
                pacing::play(&mut self.pacer, self.round.board(), context);
                Next::Stay
            }
            Err(error) => {
                self.pacer.pause();
                Next::refuse_rules(&error, context)
            }
        }
    }

    fn advance(&mut self, steps: u32, context: &mut Context) {
        let give_up = context.system.since_1970() + LONGEST_BURST;
        for _ in 0..steps {
            let events = self.round.step();
            self.view.observe(&events, self.round.board(), context);
            if self.round.board().outcome().is_some() {
                context.save(self.round.finish(context.environment()));
                if self.round.match_goes_on() {
                    self.pacer.wait_until(context.now + BETWEEN_ROUNDS);
                } else {
                    self.pacer.pause();
                }
                return;
            } else if context.system.since_1970() >= give_up {
                return;
            }
        }
    }
}

impl Screen for Watch {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let is_over = self.round.board().outcome().is_some();
        match (key, context.keys().action(key)) {
            _ if pacing::change_speed(&mut self.pacer, key, context) => {}
            (Key::Char('.'), _) if !is_over => {
                self.pacer.pause();
                self.advance(1, context);
            }
            (_, Some(Action::Help)) => {
                self.pacer.pause();
                return Help::open(self.round.board());
            }
            (Key::Tab, _) => self.shows_plans = !self.shows_plans,
            (_, Some(Action::Restart)) => return self.begin_round(Standings::default(), context),
            (Key::Enter, _) | (_, Some(Action::Pause))
                if !is_over || self.round.match_goes_on() =>
            {
                if self.pacer.is_running() {
                    self.pacer.pause();
                } else {
                    pacing::play(&mut self.pacer, self.round.board(), context);
                }
            }
            _ => return Next::leave_on(key, context),
        }
        Next::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.view.deadline(self.pacer.deadline(), self.round.board(), context)
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        match self.pacer.tick(self.round.board(), context.now) {
            Some(_) if self.round.board().outcome().is_some() => {
                return self.begin_round(self.round.standings(), context);
            }
            Some(steps) => self.advance(steps, context),
            None => {}
        }
        pacing::move_view(&self.pacer, &mut self.view, self.round.board(), context);
        Next::Stay
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.pacer.pause();
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let board = self.round.board();
        let plans = if self.shows_plans { self.round.plans() } else { Vec::new() };
        let mut contents = Contents::new(Scene { plans, ..Scene::of(board) }, &self.names);
        let mut steps = ui.fill(text::STEPS, &[&board.steps()]);
        // "Paused" goes here and not in the message, whose row a small terminal needs for the keys.
        if !self.pacer.is_running() && board.outcome().is_none() {
            steps += &format!("  {}", ui.say(text::PAUSED));
        }
        contents.set_scores(
            board,
            board.rules().is_solo().then_some(Seat::FIRST),
            &[(steps, Style::PLAIN)],
            ui,
        );
        let who =
            if board.rules().is_solo() { self.names[0].as_str() } else { ui.say(text::WATCH) };
        contents.title = format!("{who} {}", self.pacer.label());
        if !board.rules().twists.is_empty() {
            contents.title += &format!("  {}", text::title(self.round.setup(), ui.words));
        }
        contents.standings = Some(self.round.standings());
        contents.message = seating::forfeit_message(&self.round, ui);
        contents.panel =
            ending::result_panel(self.round.setup(), board, &self.names, contents.standings, ui);
        contents.hints = vec![
            Hint::unclickable("+ -", text::HINT_SPEED),
            Hint::new(Key::Char(' '), text::HINT_PAUSE),
            Hint::new(Key::Char('.'), text::HINT_STEP),
            Hint::new(Key::Tab, text::HINT_PATH),
            ui.keys.hint(Action::Restart, text::HINT_RESTART),
        ];
        contents.hints.extend(ui.keys.leave_hints());
        contents.shows_news = self.pacer.is_running();
        self.view.draw(contents, frame, ui);
    }
}
