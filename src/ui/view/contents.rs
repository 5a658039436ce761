//! What a screen asks the view to show.

use std::time::Duration;

use super::occupants::Occupants;
use super::scene::{Scene, WARNING_STEPS};
use crate::game::{Board, Name, Seat, Standings};
use crate::play::Pause;
use crate::term::Style;
use crate::ui::input::Hint;
use crate::ui::paint::{Panel, Span};
use crate::ui::state::Ui;
use crate::ui::text;

pub struct Contents<'a> {
    pub scene: Scene<'a>,
    /// The figures of the status line. If they do not all fit, the second goes, and then the first.
    pub status: Vec<Span>,
    /// This stands at the right end of the status line, if there is room.
    pub title: String,
    /// The lag of the player's terminal. It is shown before the title, unless it is zero.
    pub lag: Duration,
    /// The names are listed when there are several snakes.
    pub names: &'a [Name],
    pub scores: Vec<u32>,
    pub standings: Option<Standings>,
    /// Words beside heads, to show whose is whose.
    pub tags: Vec<(Seat, String)>,
    /// The count is shown beside the players' heads.
    pub(super) countdown: Option<u32>,
    /// Who is in an arena. They are named by their heads and ranked in a sidebar.
    pub occupants: Option<&'a Occupants>,
    /// Whether the view's news may stand where there is no message.
    pub shows_news: bool,
    /// The first of these that fits stands over the field until the game starts.
    pub briefings: Vec<String>,
    /// The first of these that fits stands on the top border.
    pub banners: Vec<String>,
    pub message: Option<String>,
    /// This stands where there is neither a message nor news.
    pub advice: Option<String>,
    pub hints: Vec<Hint>,
    /// If there is room for only one, the keys are shown and not the message.
    pub keys_first: bool,
    pub panel: Option<Panel>,
}

impl<'a> Contents<'a> {
    pub fn new(scene: Scene<'a>, names: &'a [Name]) -> Self {
        Self {
            scores: scene.board.scores(),
            scene,
            status: Vec::new(),
            title: String::new(),
            lag: Duration::ZERO,
            names,
            standings: None,
            tags: Vec::new(),
            countdown: None,
            occupants: None,
            shows_news: false,
            briefings: Vec::new(),
            banners: Vec::new(),
            message: None,
            advice: None,
            hints: Vec::new(),
            keys_first: false,
            panel: None,
        }
    }

    pub fn show_pause(&mut self, pause: Pause, ui: &Ui) {
        match pause {
            Pause::UntilKey => {
                self.panel = Some(Panel::default().line(ui.say(text::PAUSED), Style::BOLD));
            }
            Pause::Countdown { count, .. } => self.show_countdown(count.into(), ui),
        }
    }

    pub fn show_countdown(&mut self, count: u32, ui: &Ui) {
        self.countdown = Some(count);
        self.message = Some(ui.fill(text::COUNTDOWN, &[&count]));
    }

    /// An open question takes the place of the panel and the keys, and a prompt that of the keys.
    pub(super) fn show_question(&mut self, ui: &Ui) {
        if let Some(question) = ui.question {
            self.panel = Some(Panel::default().line(ui.say(question.text), Style::BOLD));
            self.hints = question.hints();
            self.keys_first = true;
        } else if let Some(prompt) = ui.prompt {
            self.hints.clone_from(&prompt.hints);
            self.keys_first = false;
        }
    }

    /// The scores come from the `certain` board, since the scene's may be a prediction.
    pub fn set_scores(&mut self, certain: &Board, seat: Option<Seat>, extra: &[Span], ui: &Ui) {
        self.scores = certain.scores();
        self.status = score_line(certain, self.scene.board, seat, extra, ui);
    }
}

/// One snake's score, and its length beside the longest rival's, then `extra`, then the steps that are left on the `shown` board.
fn score_line(
    board: &Board,
    shown: &Board,
    seat: Option<Seat>,
    extra: &[Span],
    ui: &Ui,
) -> Vec<Span> {
    let snake = seat.and_then(|seat| board.snakes().get(seat.index()));
    let mut spans = Vec::new();
    let mut add = |text: String, style| spans.push((text, style));
    if let Some(snake) = snake {
        add(ui.fill(text::SCORE, &[&snake.score]), Style::BOLD);
        let rivals = board.living().filter(|&(rival, _)| Some(rival) != seat);
        let length = match rivals.map(|(_, rival)| rival.length()).max() {
            Some(longest) => ui.fill(text::LENGTHS, &[&snake.length(), &longest]),
            None => ui.fill(text::LENGTH, &[&snake.length()]),
        };
        add(length, Style::PLAIN);
    }
    extra.iter().cloned().for_each(|(text, style)| add(text, style));
    if let Some(level) = board.level() {
        add(ui.fill(text::LEVEL, &[&level]), Style::PLAIN);
    }
    if let Some(goal) = board.rules().goal {
        add(ui.fill(text::GOAL, &[&board.foods_eaten(), &goal]), Style::PLAIN);
    }
    let round_left = shown.last_step().saturating_sub(shown.steps());
    if !board.rules().is_solo() && round_left <= 300 {
        let seconds = (round_left * shown.step_ms()).div_ceil(1000);
        add(ui.fill(text::TIME_LEFT, &[&seconds]), ui.look.alert());
    }
    if let Some(creature) = shown.bonus() {
        add(ui.fill(text::BONUS_STATUS, &[&creature.points()]), ui.look.heading());
    }
    let ghost_steps =
        seat.and_then(|seat| shown.snakes().get(seat.index())).map_or(0, |it| it.ghost_steps);
    for (name, steps) in [(text::SLOW, shown.slow_steps()), (text::GHOST, ghost_steps)] {
        match steps {
            0 => {}
            1..=WARNING_STEPS => {
                add(format!("{} {steps}!", ui.say(name)), ui.look.alert().reversed());
            }
            _ => add(format!("{} {steps}", ui.say(name)), ui.look.heading()),
        }
    }
    spans
}
