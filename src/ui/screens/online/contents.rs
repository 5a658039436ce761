//! What an online round shows round the field.

use super::Online;
use crate::game::Name;
use crate::net::{Predictor, RoomPhase, RoomView};
use crate::store::Action;
use crate::term::{Frame, Key, Style};
use crate::ui::input::Hint;
use crate::ui::screens::ending;
use crate::ui::state::Ui;
use crate::ui::text;
use crate::ui::view::{Contents, Scene};

impl Online {
    pub(super) fn draw_round(
        &self,
        frame: &mut Frame,
        room: &RoomView,
        round: &Predictor,
        ui: &Ui,
    ) {
        let ui = &Ui { look: ui.look.with_people(&self.roster.colors()), ..*ui };
        let names = self.roster.names(ui.words);
        let board = round.confirmed();
        let seat = round.seat();
        let mut contents = Contents::new(Scene { own: seat, ..Scene::of(round.shown()) }, &names);
        contents.standings = Some(room.standings);
        let number = u32::from(room.standings.rounds_played) + u32::from(board.outcome().is_none());
        contents.set_scores(board, seat, &[(ui.fill(text::ROUND, &[&number]), Style::PLAIN)], ui);
        contents.title = self.connection.ping(ui).unwrap_or_default();
        if let Some(seat) = seat
            && round.shown().steps() == 0
        {
            contents.tags.push((seat, ui.say(text::YOU).into()));
        }
        if let Some(count) = self.countdown(ui) {
            contents.show_countdown(count, ui);
        }
        if let Some(message) =
            self.connection.connection_error(ui).or_else(|| self.message(room, round, &names, ui))
        {
            contents.message = Some(message);
        }
        if board.outcome().is_some() {
            contents.panel =
                Some(ending::match_panel(board, &names, Some(room.standings), seat, ui));
        }
        if room.phase == RoomPhase::Lobby && self.connection.is_up() {
            contents.hints.extend(room.you.map(|_| Hint::new(Key::Enter, text::HINT_REMATCH)));
            contents.hints.push(Hint::new(Key::Tab, text::HINT_LOBBY));
        } else if self.can_steer() {
            contents.hints.push(ui.keys.steering_hint());
        }
        contents.hints.extend(self.connection.remove_hint(ui));
        contents.hints.push(ui.keys.hint(Action::Help, text::HINT_HELP));
        contents.hints.extend(ui.keys.leave_hints());
        contents.lag = ui.lag;
        contents.shows_news = room.phase == RoomPhase::Playing;
        self.view.draw(contents, frame, ui);
    }

    fn countdown(&self, ui: &Ui) -> Option<u32> {
        if !self.connection.is_up() {
            return None;
        }
        let ms = self.connection.session().countdown(self.connection.client.time(ui.now))?;
        Some(((ms.0 + 999) / 1_000).min(3) as u32)
    }

    fn message(
        &self,
        room: &RoomView,
        round: &Predictor,
        names: &[Name],
        ui: &Ui,
    ) -> Option<String> {
        let crash = round.seat().and_then(|seat| round.confirmed().snakes()[seat].crash);
        let say = |text| Some(ui.say(text).to_owned());
        let news = self.roster.news(room.standings.champion().is_some(), ui.words, ui.now);
        match (self.countdown(ui), crash) {
            _ if room.closing => say(text::SERVER_CLOSING),
            (None, _) if news.is_some() => news,
            _ if room.phase == RoomPhase::Skipping => say(text::ONLY_BOTS_LEFT),
            _ if room.phase == RoomPhase::Lobby => None,
            _ if room.phase == RoomPhase::BetweenRounds && room.standings.champion().is_some() => {
                say(text::REMATCH_SOON)
            }
            _ if room.phase == RoomPhase::BetweenRounds => say(text::NEXT_ROUND_SOON),
            (Some(_), _) => None,
            (_, Some(crash)) => Some(ui.fill(text::OUT, &[&ending::cause(crash.cause, names, ui)])),
            _ if room.you.is_none() => say(text::SPECTATING),
            _ if round.seat().is_none() => say(text::IN_NEXT_ROUND),
            _ => None,
        }
    }
}
