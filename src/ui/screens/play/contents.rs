//! What the play screen shows in each phase.

use super::end::{RENAME_KEY, REPLAY_KEY};
use super::{Phase, Play, TRY_KEY};
use crate::game::{Mode, Seat};
use crate::play::Pause;
use crate::store::Action;
use crate::term::{Key, Style};
use crate::ui::input::Hint;
use crate::ui::paint::Panel;
use crate::ui::screens::ending::{self, Ending};
use crate::ui::screens::{gains, seating};
use crate::ui::state::Ui;
use crate::ui::text;
use crate::ui::view::{Contents, Scene};

impl Play {
    pub(super) fn contents(&self, ui: &Ui) -> Contents<'_> {
        let board = self.round.board();
        let shown = self.shown();
        let shadow = self
            .round
            .shadow()
            .filter(|shadow| ui.preferences.settings.shadow && !shadow.is_at_end());
        let scene =
            Scene { shadow: shadow.map(|run| &run.board().snakes()[0]), ..Scene::of(shown) };
        let mut contents = Contents::new(scene, &self.names);
        contents.title = text::title(self.round.setup(), ui.words);
        let extra = if board.rules().is_solo() {
            ui.fill(text::BEST, &[&self.best.max(board.snakes()[0].score)])
        } else {
            contents.standings = Some(self.round.standings());
            ui.fill(text::ROUND, &[&(u32::from(board.rules().round) + 1)])
        };
        let extra =
            gains::status(&self.round, self.best, ui).unwrap_or(vec![(extra, Style::PLAIN)]);
        contents.set_scores(board, Some(Seat::FIRST), &extra, ui);
        let is_daily = self.round.setup().mode == Mode::Daily;
        contents.briefing = is_daily.then(|| text::rules_in_brief(board.rules(), ui.words));
        contents.lag = ui.lag;
        if shown.steps() == 0 && !board.rules().is_solo() {
            contents.tags = match self.is_shared() {
                true => Seat::all(2).map(|seat| (seat, ui.keys.steering_name(seat))).collect(),
                false => vec![(Seat::FIRST, ui.say(text::YOU).into())],
            };
        }
        contents.message = self.message(ui).or_else(|| seating::forfeit_message(&self.round, ui));
        contents.shows_news = matches!(self.phase, Phase::Running(_));
        contents.panel = self.panel(ui);
        if let Phase::Paused(pause) = self.phase {
            contents.show_pause(pause, ui);
        }
        contents.hints = self.hints(ui);
        contents
    }

    fn message(&self, ui: &Ui) -> Option<String> {
        match &self.phase {
            Phase::Ready => {
                let maze = self.round.setup().rules.maze.as_ref();
                let advice =
                    maze.and_then(|maze| Some(text::maze_warning(maze.warning?, ui.words) + " "));
                Some(advice.unwrap_or_default() + ui.say(text::PRESS_TO_START))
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
                hints.extend(
                    self.round.shadow().map(|_| ui.keys.hint(Action::Shadow, text::HINT_SHADOW)),
                );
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
        let first = if self.round.match_goes_on() {
            Hint::new(Key::Enter, text::HINT_NEXT_ROUND)
        } else if self.round.next_rival().is_some() {
            Hint::new(Key::Enter, text::HINT_NEXT_RIVAL)
        } else if self.next_maze().is_some() {
            Hint::new(Key::Enter, text::HINT_NEXT_MAZE)
        } else if self.round.board().rules().is_solo() {
            ui.keys.hint(Action::Restart, text::HINT_AGAIN)
        } else {
            ui.keys.hint(Action::Restart, text::HINT_REMATCH)
        };
        let rename = ui.keys.letter_hint(RENAME_KEY, text::HINT_RENAME);
        let again = ui.keys.hint(Action::Restart, text::HINT_AGAIN);
        let hints = [
            Some(first),
            self.next_maze().is_some().then_some(again),
            if ending.offers_renaming(ui.access) { rename } else { None },
            ui.keys.letter_hint(REPLAY_KEY, text::HINT_REPLAY),
            Some(Hint::new(Key::Escape, text::HINT_MENU)),
        ];
        hints.into_iter().flatten().collect()
    }
}
