//! The unfinished games, to continue or to discard.

use super::{Next, Play, Screen};
use crate::game::GameId;
use crate::play::Round;
use crate::store::{Pending, Summary};
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick, Question};
use crate::ui::paint::{Page, Row, right_aligned};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::fitted;

const TITLE_COLUMNS: i32 = 34;
const SCORE_COLUMNS: i32 = 7;
const DATE_COLUMNS: i32 = 19;

#[derive(Default)]
pub struct KeptGames {
    /// Newest first.
    games: Vec<Summary>,
    cursor: Cursor,
}

impl KeptGames {
    pub fn open(context: &mut Context) -> Next {
        let mut screen = Self::default();
        screen.reveal(context);
        Next::open(screen)
    }

    fn chosen(&self) -> Option<&GameId> {
        self.games.get(self.cursor.index).map(|game| &game.id)
    }
}

pub fn continue_game(id: &GameId, context: &mut Context) -> Next {
    match take_up(id, context) {
        Ok(round) => Play::resume(round, context),
        Err(refusal) => refusal,
    }
}

fn take_up(id: &GameId, context: &mut Context) -> Result<Round, Next> {
    let kept = context.storage.store.take_up_kept_game(id);
    match context.notices.attempt(text::CONTINUE_FAILED, kept) {
        Some(Some((recording, lock))) => Round::resume(recording, lock, &context.storage.store)
            .map_err(|error| Next::refuse_rules(&error, context)),
        Some(None) => Err(Next::refuse(context.words().say(text::CONTINUE_GONE))),
        None => Err(Next::refuse(context.words().say(text::CONTINUE_FAILED))),
    }
}

/// Ends a kept game where it stands. Nothing was played, so it does not become the last game.
fn discard(mut round: Round, context: &mut Context) {
    round.prepare(&context.storage.store);
    if let Some(fact) = round.fact(false, context.environment()) {
        context.storage.save_pending(Pending { fact, recording: None }, &mut context.notices);
    }
}

/// The date goes where there is no room for it.
fn line([title, score, date]: [&str; 3], room: i32) -> String {
    let has_date = room >= TITLE_COLUMNS + SCORE_COLUMNS + DATE_COLUMNS;
    let title = fitted(title, TITLE_COLUMNS.min(room - SCORE_COLUMNS));
    let date = if has_date { format!("   {date}") } else { String::new() };
    title + &right_aligned(score, SCORE_COLUMNS) + &date
}

impl Screen for KeptGames {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let pick = self.cursor.key(key, self.games.len(), context.keys());
        match self.chosen() {
            Some(id) if pick == Pick::Chosen => {
                let next = continue_game(id, context);
                if let Next::Refuse(_) = next {
                    self.reveal(context);
                }
                next
            }
            Some(_) if matches!(key, Key::Delete | Key::Backspace) => Next::Ask(Question {
                text: text::CONFIRM_DISCARD,
                yes: text::HINT_DISCARD_GAME,
                no: text::HINT_KEEP,
            }),
            _ => Next::leave_on(key, context),
        }
    }

    /// Discards the game.
    fn confirm(&mut self, context: &mut Context) -> Next {
        let next = match self.chosen().map(|id| take_up(id, context)) {
            Some(Ok(round)) => {
                discard(round, context);
                Next::Stay
            }
            Some(Err(refusal)) => refusal,
            None => Next::Stay,
        };
        self.reveal(context);
        next
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        if self.games.is_empty() { Next::Back } else { Next::Stay }
    }

    fn reveal(&mut self, context: &mut Context) {
        let chosen = self.chosen().cloned();
        self.games = context.storage.kept_games(usize::MAX, &mut context.notices).games;
        let same = self.games.iter().position(|game| Some(&game.id) == chosen.as_ref());
        let last = self.games.len().saturating_sub(1);
        self.cursor.index = same.unwrap_or(self.cursor.index.min(last));
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let room = Page::room(frame.extent().columns);
        let row = |game: &Summary| {
            let date = ui.start_of(&game.id, "%F %R");
            let title = text::title(&game.setup, ui.words);
            Row::plain(line([&title, &game.score.to_string(), &date], room))
        };
        let rows = self.games.iter().map(row).collect();
        let mut page =
            Page::menu(ui.say(text::KEPT_GAMES), rows, self.cursor, text::HINT_RESUME, ui);
        let headings = [text::RULE_MODE, text::COLUMN_SCORE, text::COLUMN_BEGUN];
        page.header = Some(line(headings.map(|heading| ui.say(heading)), room));
        page.about = ui.say(text::KEPT_GAMES_ABOUT).into();
        page.hints.insert(1, Hint::new(Key::Delete, text::HINT_DISCARD_GAME));
        page.draw(frame, ui);
    }
}
