//! What the play screen shows in each phase.

use super::end::{RENAME_KEY, REPLAY_KEY, SKIP_KEY};
use super::{Phase, Play, TRY_KEY};
use crate::career::{Challenge, Pars};
use crate::game::{Mode, Seat};
use crate::play::Pause;
use crate::store::Action;
use crate::term::{Key, Style};
use crate::ui::input::Hint;
use crate::ui::paint::Panel;
use crate::ui::screens::ending::{self, Ending};
use crate::ui::screens::{gains, seating, sharing};
use crate::ui::state::Ui;
use crate::ui::text;
use crate::ui::view::{Contents, Scene};
use crate::width::width_of;

impl Play {
    pub(super) fn contents(&self, columns: i32, ui: &Ui) -> Contents<'_> {
        let board = self.round.board();
        let shown = self.shown();
        let shows_shadow = ui.preferences.settings.shadow || !self.can_hide_shadow();
        let shadow = self.round.shadow().filter(|shadow| shows_shadow && !shadow.is_at_end());
        let scene =
            Scene { shadow: shadow.map(|run| &run.board().snakes()[0]), ..Scene::of(shown) };
        let mut contents = Contents::new(scene, &self.names);
        contents.title = text::title(self.round.setup(), ui.words);
        if let Some(date) = self.round.late_daily(ui.zone) {
            contents.title += &format!(" {date}");
        }
        let extra = if let Some(race) = self.round.race() {
            ui.fill(text::RACING, &[&race.name, &race.score])
        } else if board.rules().is_solo() {
            ui.fill(text::BEST, &[&self.best.max(board.snakes()[0].score)])
        } else {
            contents.standings = Some(self.round.standings());
            ui.fill(text::ROUND, &[&(u32::from(board.rules().round) + 1)])
        };
        let extra =
            gains::status(&self.round, self.best, ui).unwrap_or(vec![(extra, Style::PLAIN)]);
        contents.set_scores(board, Some(Seat::FIRST), &extra, ui);
        if shown.steps() == 0 {
            contents.briefings = self.briefings(ui);
        }
        contents.lag = ui.lag;
        if shown.steps() == 0 && !board.rules().is_solo() {
            contents.tags = match self.is_shared() {
                true => Seat::all(2).map(|seat| (seat, ui.keys.steering_name(seat))).collect(),
                false => vec![(Seat::FIRST, ui.say(text::YOU).into())],
            };
        }
        contents.message =
            self.message(columns, ui).or_else(|| seating::forfeit_message(&self.round, ui));
        // The next stage's name matters less than the key that leads there.
        let has_reply = ui.notices.confirmation.is_some() || ui.notices.refusal.is_some();
        let names_next_stage = self.round.stage().is_some() && self.round.is_won();
        contents.keys_first = names_next_stage && !has_reply && ui.notices.all().is_empty();
        contents.shows_news = matches!(self.phase, Phase::Running(_));
        contents.panel = self.panel(ui);
        if let Phase::Paused(pause) = self.phase {
            contents.show_pause(pause, ui);
        }
        contents.hints = self.hints(ui);
        contents
    }

    fn briefings(&self, ui: &Ui) -> Vec<String> {
        let rules = self.round.board().rules();
        match (self.round.race(), self.round.stage()) {
            (Some(race), _) => vec![match race.winning_steps {
                Some(steps) => ui.fill(text::RACE_TO_GOAL, &[&race.name, &steps]),
                None => ui.fill(text::RACE_FOR_POINTS, &[&race.name, &race.score]),
            }],
            (None, Some(stage)) if rules.round == 0 => {
                vec![ui.say(stage.line).into(), stage.title(ui.words)]
            }
            _ if self.round.setup().mode == Mode::Daily => text::rules_in_brief(rules, ui.words),
            _ => Vec::new(),
        }
    }

    /// A warning about the maze's file, or else its limits for stars where they fit.
    fn message_at_start(&self, columns: i32, ui: &Ui) -> String {
        let start = ui.say(text::PRESS_TO_START);
        if let Some(warning) = self.round.setup().rules.maze.as_ref().and_then(|maze| maze.warning)
        {
            return format!("{} {start}", text::maze_warning(warning, ui.words));
        }
        if let Some(Challenge::Maze(Pars::Steps([two, three]))) = self.round.challenge() {
            let line = format!("{}. {start}", ui.fill(text::STAR_LIMITS, &[three, two]));
            if width_of(&line) + 4 <= columns {
                return line;
            }
        }
        start.into()
    }

    fn message(&self, columns: i32, ui: &Ui) -> Option<String> {
        match &self.phase {
            Phase::Ready => Some(self.message_at_start(columns, ui)),
            Phase::Over(ending) if self.round.is_won() => {
                match (ending.next_stage, self.round.stage()) {
                    (Some(next), _) => Some(ui.fill(text::NEXT_STAGE, &[&next.title(ui.words)])),
                    (None, Some(_)) => Some(ui.say(text::JOURNEY_ENDS).into()),
                    (None, None) => None,
                }
            }
            Phase::Running(_) if self.round.only_bots_are_left() => {
                let crash = self.round.board().snakes()[0].crash?;
                Some(ui.fill(text::OUT, &[&ending::cause(crash.cause, &self.names, ui)]))
            }
            Phase::Running(_) | Phase::Skipping { .. } | Phase::Paused(_) | Phase::Over(_) => None,
        }
    }

    fn panel(&self, ui: &Ui) -> Option<Panel> {
        let board = self.round.board();
        match (&self.phase, board.outcome()) {
            (Phase::Over(ending), Some(outcome)) if board.rules().is_solo() => {
                Some(match self.round.is_trial {
                    true => ending::solo_result(self.round.setup(), board, outcome, ui),
                    false => ending.solo_panel(&self.round, outcome, ui),
                })
            }
            (Phase::Over(ending), _) => {
                let own = (!self.is_shared()).then_some(Seat::FIRST);
                let standings = self.round.standings();
                let panel = ending::match_panel(board, &self.names, Some(standings), own, ui);
                Some(ending.with_gains(panel, &self.round, ui))
            }
            _ => None,
        }
    }

    fn hints(&self, ui: &Ui) -> Vec<Hint> {
        let mut hints = match &self.phase {
            Phase::Over(Ending { name_field: Some(_), .. }) => {
                return vec![
                    Hint::new(Key::Enter, text::HINT_SAVE),
                    Hint::new(Key::Escape, text::HINT_KEEP_NAME),
                ];
            }
            Phase::Over(ending) => self.end_hints(ending, ui),
            Phase::Paused(Pause::UntilKey) => vec![
                ui.keys.hint(Action::Pause, text::HINT_RESUME),
                ui.keys.hint(Action::Restart, text::HINT_RESTART),
                ui.keys.hint(Action::Help, text::HINT_HELP),
                Hint::new(Key::Escape, text::HINT_MENU),
            ],
            _ if self.round.only_bots_are_left() => vec![
                Hint::new(Key::Enter, text::HINT_SKIP_ROUND),
                ui.keys.hint(Action::Pause, text::HINT_PAUSE),
            ],
            _ => {
                let mut hints = vec![
                    ui.keys.steering_hint(),
                    ui.keys.hint(Action::Pause, text::HINT_PAUSE),
                    ui.keys.hint(Action::Help, text::HINT_HELP),
                ];
                if self.can_hide_shadow() {
                    hints.push(ui.keys.hint(Action::Shadow, text::HINT_SHADOW));
                }
                hints
            }
        };
        if self.round.is_trial {
            hints.retain(|hint| hint.key != Some(Key::Escape));
            hints.insert(0, Hint::new(Key::Char(TRY_KEY), text::HINT_EDITOR));
        }
        hints.push(ui.keys.hint(Action::Quit, text::HINT_QUIT));
        hints
    }

    fn end_hints(&self, ending: &Ending, ui: &Ui) -> Vec<Hint> {
        let is_solo = self.round.board().rules().is_solo();
        let again = ui
            .keys
            .hint(Action::Restart, if is_solo { text::HINT_AGAIN } else { text::HINT_REMATCH });
        let mut hints = match ending.next_stage {
            _ if self.round.match_goes_on() => vec![Hint::new(Key::Enter, text::HINT_NEXT_ROUND)],
            Some(_) if self.round.is_won() => {
                vec![Hint::new(Key::Enter, text::HINT_NEXT_STAGE), again]
            }
            Some(_) => vec![again, Hint::new(SKIP_KEY, text::HINT_SKIP_STAGE)],
            None => vec![again],
        };
        hints.extend(ui.keys.letter_hint(REPLAY_KEY, text::HINT_REPLAY));
        if !self.round.is_trial {
            hints.extend(sharing::save_hint(ui));
        }
        if ending.offers_renaming(ui.access) {
            hints.extend(ui.keys.letter_hint(RENAME_KEY, text::HINT_RENAME));
        }
        hints.push(Hint::new(Key::Escape, text::HINT_MENU));
        hints
    }
}
