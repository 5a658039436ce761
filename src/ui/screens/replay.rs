//! Watching a recording.

use std::time::Instant;

use super::help::Help;
use super::{Next, Screen, ending, pacing};
use crate::game::{Direction, Name, Playback, Recording, Seat};
use crate::play::{Pacer, Speed};
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::input::Hint;
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::ui::view::{Contents, Scene, View};

/// A seek moves by one such part of the game, and at least by [`SHORTEST_SEEK`] steps.
const SEEKS_A_GAME: u32 = 20;
const SHORTEST_SEEK: u32 = 10;
const LONGEST_BAR: i32 = 24;
/// The text beside the bar may take this many columns.
const WORDS_COLUMNS: i32 = 32;
const FASTEST: Speed = Speed(4);

pub struct Replay {
    playback: Playback,
    names: Vec<Name>,
    pacer: Pacer,
    view: View,
}

impl Replay {
    pub fn new(playback: Playback, context: &Context) -> Self {
        let names = playback.recording().names();
        let view = View::new(Vec::new(), playback.board(), context.now);
        let mut replay = Self { playback, names, pacer: Pacer::paused(FASTEST), view };
        replay.play(context);
        replay
    }

    pub fn open(recording: Recording, context: &mut Context) -> Next {
        match Playback::new(recording) {
            Ok(playback) => Next::open(Self::new(playback, context)),
            Err(error) => Next::refuse_rules(&error, context),
        }
    }

    fn play(&mut self, context: &Context) {
        if self.playback.is_at_end() {
            self.seek(0);
        }
        pacing::play(&mut self.pacer, self.playback.board(), context);
    }

    fn seek(&mut self, step: u32) {
        self.playback.seek(step);
        self.view.stop();
    }

    fn move_by(&mut self, steps: i64) {
        let target = i64::from(self.playback.board().steps()) + steps;
        self.seek(target.clamp(0, u32::MAX.into()) as u32);
    }

    fn progress(&self, columns: i32, ui: &Ui) -> String {
        let board = self.playback.board();
        let total = self.playback.recording().claim.steps;
        let length = (columns - WORDS_COLUMNS).clamp(4, LONGEST_BAR) as u64;
        let done = (length * u64::from(board.steps()) / u64::from(total.max(1))) as usize;
        let state = match (board.outcome(), self.pacer.is_running()) {
            (Some(outcome), _) => ending::verdict(board, outcome, &self.names, ui),
            (None, false) => format!("{} {}", ui.say(text::PAUSED), self.pacer.label()),
            (None, true) => self.pacer.label(),
        };
        let bar = format!("{:-<1$}", "=".repeat(done), length as usize);
        let digits = total.to_string().len();
        format!("[{bar}] {:>digits$}/{total}  {state}", board.steps())
    }
}

impl Screen for Replay {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let leap = (self.playback.recording().claim.steps / SEEKS_A_GAME).max(SHORTEST_SEEK);
        match (key, context.keys().direction(key), context.keys().action(key)) {
            (Key::Char(letter @ (',' | '.')), ..) => {
                self.pacer.pause();
                self.move_by(if letter == '.' { 1 } else { -1 });
            }
            _ if pacing::change_speed(&mut self.pacer, key, context) => {}
            (_, Some(Direction::Left), _) => self.move_by(-i64::from(leap)),
            (_, Some(Direction::Right), _) => self.move_by(leap.into()),
            (Key::Home, ..) | (_, _, Some(Action::Restart)) => self.seek(0),
            (_, _, Some(Action::Help)) => {
                self.pacer.pause();
                return Help::open(self.playback.board());
            }
            (Key::End, ..) => self.seek(u32::MAX),
            (Key::Enter, ..) | (_, _, Some(Action::Pause)) => {
                if self.pacer.is_running() {
                    self.pacer.pause()
                } else {
                    self.play(context)
                }
            }
            _ => return Next::leave_on(key, context),
        }
        Next::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.view.deadline(self.pacer.deadline(), self.playback.board(), context)
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        for _ in 0..self.pacer.tick(self.playback.board(), context.now).unwrap_or(0) {
            let Some(events) = self.playback.step() else { break };
            self.view.observe(&events, self.playback.board(), context);
        }
        if self.playback.is_at_end() {
            self.pacer.pause();
        }
        pacing::move_view(&self.pacer, &mut self.view, self.playback.board(), context);
        Next::Stay
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.pacer.pause();
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let board = self.playback.board();
        let setup = &self.playback.recording().setup;
        let mut contents = Contents::new(Scene::of(board), &self.names);
        contents.set_scores(board, Some(Seat::FIRST), &[], ui);
        contents.title = ui.fill(text::REPLAY_OF, &[&self.names[0], &text::title(setup, ui.words)]);
        contents.message = Some(self.progress(frame.extent().columns, ui));
        contents.panel = ending::result_panel(setup, board, &self.names, None, ui);
        contents.hints = vec![
            Hint::new(
                Key::Char(' '),
                if self.pacer.is_running() { text::HINT_PAUSE } else { text::HINT_PLAY },
            ),
            ui.keys.sideways_hint(text::HINT_SEEK),
            Hint::unclickable("+ -", text::HINT_SPEED),
            Hint::unclickable(", .", text::HINT_STEP),
        ];
        contents.hints.extend(ui.keys.leave_hints());
        contents.shows_news = self.pacer.is_running();
        contents.keys_first = !self.pacer.is_running();
        self.view.draw(contents, frame, ui);
    }
}
