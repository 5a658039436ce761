//! What the arena's screen shows round the field.

use super::{Arena, Phase};
use crate::game::Board;
use crate::play::Pause;
use crate::store::{Action, SnakeColor};
use crate::term::{Frame, Key, Style};
use crate::ui::input::Hint;
use crate::ui::paint::Span;
use crate::ui::screens::connection::message_page;
use crate::ui::state::Ui;
use crate::ui::text;
use crate::ui::view::{Contents, Scene};

impl Arena {
    pub(super) fn draw_arena(&self, frame: &mut Frame, ui: &Ui) {
        let Some(round) = self.predictor() else {
            if self.own_server.is_none() {
                let error = self.connection.connection_error(ui);
                let message = error.unwrap_or_else(|| ui.say(text::DROPPING_IN).into());
                message_page(&[message], frame, ui).draw(frame, ui);
            }
            return;
        };
        let board = round.confirmed();
        let own = self.occupants.own;
        let own_color = self.occupants.people[own].unwrap_or(SnakeColor::Auto);
        let ui = &Ui { look: ui.look.with_own_color(own_color), ..*ui };
        let is_shielded = board.snakes()[own].is_alive() && board.snakes()[own].shield_steps > 0;
        let mut contents = Contents::new(Scene { own: Some(own), ..Scene::of(round.shown()) }, &[]);
        contents.occupants = Some(&self.occupants);
        contents.status = self.status(board, ui);
        contents.title = self.title(ui);
        contents.hints = self.hints(ui);
        contents.lag = ui.lag;
        contents.message = self.connection.connection_error(ui);
        contents.shows_news = true;
        contents.banners = self.banners(ui);
        if is_shielded {
            contents.advice = Some(ui.say(text::SHIELDED).into());
        } else if self.connection.hosting.is_some() && self.connection.session().guests().is_empty()
        {
            contents.advice = Some(ui.say(text::FRIENDS_JOIN).into());
        }
        match (self.pause, &self.phase) {
            (Some(pause), _) => contents.show_pause(pause, ui),
            (_, Phase::Dead { report, .. }) => contents.panel = Some(report.panel(ui)),
            _ => contents.tags.extend(is_shielded.then(|| (own, ui.say(text::YOU).into()))),
        }
        contents.keys_first = contents.panel.is_some();
        self.view.draw(contents, frame, ui);
    }

    /// A hosted game's code, and for its host the command that leads there.
    fn banners(&self, ui: &Ui) -> Vec<String> {
        let Some(code) = self.connection.code() else { return Vec::new() };
        let game = ui.fill(text::GAME_CODE, &[&code]);
        match self.connection.join_line() {
            Some(command) => {
                vec![format!("{game}   {command}"), format!("{code} {command}"), command]
            }
            None => vec![game],
        }
    }

    fn status(&self, board: &Board, ui: &Ui) -> Vec<Span> {
        let snake = &board.snakes()[self.occupants.own];
        let rank = self.view.rank().map(|(rank, of)| ui.fill(text::ARENA_RANK, &[&rank, &of]));
        let longest = if let Phase::Alive(life) = &self.phase { life.longest } else { 0 };
        let parts = [
            Some(ui.fill(text::KILLS, &[&snake.kills])),
            Some(ui.fill(text::BEST, &[&self.best.max(longest)])),
            rank,
        ];
        let parts = parts.into_iter().flatten().map(|part| (part, Style::PLAIN));
        // The length is padded, so that the rest of the line stays in place as it grows.
        let length = ui.fill(text::LENGTH, &[&format!("{:<3}", snake.length())]);
        [(length, Style::BOLD)].into_iter().chain(parts).collect()
    }

    fn title(&self, ui: &Ui) -> String {
        let people = ui.fill(text::PEOPLE, &[&self.occupants.people.iter().flatten().count()]);
        match self.connection.ping(ui) {
            _ if self.own_server.is_some() => ui.say(text::ARENA).into(),
            Some(ping) if !ui.preferences.flags.remote => format!("{people}  {ping}"),
            _ => people,
        }
    }

    fn hints(&self, ui: &Ui) -> Vec<Hint> {
        let [back, quit] = ui.keys.leave_hints();
        let dash = Hint::new(Key::Char(' '), text::HINT_DASH);
        let help = ui.keys.hint(Action::Help, text::HINT_HELP);
        let remove = self.connection.remove_hint(ui);
        match (self.pause, &self.phase) {
            _ if !self.connection.is_up() => vec![back, quit],
            (Some(Pause::UntilKey), _) => {
                vec![ui.keys.hint(Action::Pause, text::HINT_RESUME), help, back, quit]
            }
            (_, Phase::Dead { .. }) => {
                let drop_in = Hint::new(Key::Enter, text::HINT_DROP_IN);
                ui.keys.and_leave_hints([drop_in].into_iter().chain(remove).chain([help]))
            }
            _ if self.own_server.is_some() => {
                let pause = ui.keys.hint(Action::Pause, text::HINT_PAUSE);
                vec![dash, ui.keys.steering_hint(), pause, quit]
            }
            _ => ui.keys.and_leave_hints(
                [dash, ui.keys.steering_hint()].into_iter().chain(remove).chain([help]),
            ),
        }
    }
}
