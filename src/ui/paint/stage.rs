//! The layout of every screen that shows a game: status, board, players, a message, the keys.

use super::board::WARNING_STEPS;
use super::{
    Panel, Placement, Scene, Span, centre_spans, draw_spans, fitted, hint_spans, spans_width,
    without_snake_symbols, wrapped,
};
use crate::game::{Board, Name, Rules, Seat, Size, Standings};
use crate::term::{Extent, Frame, Style, width_of};
use crate::ui::controls::Hint;
use crate::ui::look::Thing;
use crate::ui::{Ui, text};

const PLAYERS_A_ROW: usize = 4;
/// Text above and below a small board may spread this far.
const TEXT_COLUMNS: i32 = 56;

pub struct Stage<'a> {
    pub scene: Scene<'a>,
    pub status: Vec<Span>,
    /// At the right end of the status line, if there is room.
    pub title: String,
    /// Listed when there are several snakes.
    pub names: &'a [Name],
    pub scores: Vec<u32>,
    pub standings: Option<Standings>,
    /// Words beside heads, to show whose is whose.
    pub tags: Vec<(Seat, String)>,
    /// Whether steps are being played.
    pub running: bool,
    pub message: Option<String>,
    pub hints: Vec<Hint>,
    pub panel: Option<Panel>,
}

impl<'a> Stage<'a> {
    pub fn new(scene: Scene<'a>, names: &'a [Name]) -> Self {
        let (status, title, tags, hints) = Default::default();
        Self {
            scores: scene.board.scores(),
            scene,
            status,
            title,
            names,
            standings: None,
            tags,
            running: false,
            message: None,
            hints,
            panel: None,
        }
    }

    /// The board with narrow cells, and the status line.
    fn least_extent(size: Size) -> Extent {
        Extent { columns: size.width() + 2, rows: size.height() + 3 }
    }

    pub fn fits(size: Size, extent: Extent) -> bool {
        let least = Self::least_extent(size);
        least.columns <= extent.columns && least.rows <= extent.rows
    }

    pub fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let (extent, look, board) = (frame.extent(), ui.look, self.scene.board);
        let size = board.field().size();
        if !Self::fits(size, extent) {
            draw_too_small(frame, Self::least_extent(size), ui);
            if extent.rows >= 8 {
                centre_spans(
                    frame,
                    extent.rows - 1,
                    &hint_spans(&ui.keys.leave_hints(), extent.columns, ui),
                );
            }
            return;
        }
        let roster_rows =
            if board.rules().is_solo() { 0 } else { self.names.len().div_ceil(PLAYERS_A_ROW) };
        let rows = size.height() + 5 + roster_rows as i32;
        let place = Placement::new(size, extent, ((extent.rows - rows) / 2).max(0) + 1);
        self.scene.draw(frame, &place, &look);
        self.draw_tags(frame, &place, ui);

        let width = place.rect.width.max(TEXT_COLUMNS).min(extent.columns);
        let (left, top) = ((extent.columns - width) / 2, place.rect.top - 1);
        let status_end = draw_spans(frame, left + i32::from(width > 40), top, &self.status);
        let title_start = left + width - 1 - width_of(&self.title);
        if title_start > status_end + 1 {
            frame.text(title_start, top, &without_snake_symbols(&self.title), look.heading());
        }

        // The last row is kept for a message or the keys.
        let roster_rows = (roster_rows as i32).min(extent.rows - place.rect.bottom() - 2).max(0);
        for seat in 0..self.names.len().min(roster_rows as usize * PLAYERS_A_ROW) {
            let cell = width / self.names.len().min(PLAYERS_A_ROW) as i32;
            let column = left + 1 + (seat % PLAYERS_A_ROW) as i32 * cell;
            let row = place.rect.bottom() + 1 + (seat / PLAYERS_A_ROW) as i32;
            self.draw_player(frame, (column, row), cell - 2, seat, ui);
        }
        self.draw_foot(frame, place.rect.bottom() + 1 + roster_rows, ui);

        if let Some(panel) = &self.panel {
            let fallen = board.just_fallen().next().map(|(_, snake)| snake);
            let snake = fallen.or(self.scene.own.and_then(|seat| board.snakes().get(seat)));
            let clear_row = snake.map(|snake| place.column_and_row(snake.head()).1);
            panel.draw(frame, place.rect, clear_row, Style::ink(look.border));
        }
    }

    fn draw_tags(&self, frame: &mut Frame, place: &Placement, ui: &Ui) {
        for (seat, word) in &self.tags {
            let (board, head) = (self.scene.board, self.scene.board.snakes()[*seat].head());
            let has_room = |way| {
                let (size, (x, y)) = (board.field().size(), board.field().size().xy(head));
                let mut cells = (x - 2..=x + 2)
                    .flat_map(|x| [1, 2].map(|rows| size.locate(x, y + way * rows, false)));
                size.locate(x, y + way * 2, false).is_some()
                    && cells.all(|cell| cell.is_none_or(|cell| board.occupant(cell).is_none()))
            };
            let (column, row) = place.column_and_row(head);
            let above = has_room(-1) || (!has_room(1) && row - 2 > place.rect.top);
            let (away, pointer) = if above { (-1, "v") } else { (1, "^") };
            let label = format!(" {word} ");
            let rightmost = place.rect.left + place.rect.width - 1 - width_of(&label);
            let start = (column + 1 - width_of(&label) / 2).min(rightmost).max(place.rect.left + 1);
            frame.text(start, row + 2 * away, &label, ui.look.badge(*seat));
            frame.text(column, row + away, pointer, Style::BOLD);
        }
    }

    fn draw_player(&self, frame: &mut Frame, at: (i32, i32), width: i32, seat: Seat, ui: &Ui) {
        let (snake, look) = (&self.scene.board.snakes()[seat], ui.look);
        // Only the field may show `#`, so the player's own swatch stays empty in ASCII.
        let own = self.scene.own == Some(seat);
        if look.is_solid() || !own {
            look.sprite(Thing::Body { seat, own: false }).draw(frame, at.0, at.1, 2);
        }
        let wins =
            self.standings.map_or(0, |standings| standings.wins[seat].min(Standings::WINS_NEEDED));
        let figures = format!(" {} {}", self.scores[seat], "*".repeat(wins.into()));
        let figures = figures.trim_end().to_owned();
        let name = shortened(self.names[seat].as_str(), width - 3 - width_of(&figures));
        let name = without_snake_symbols(&format!(" {name} "));
        let (badge, rest) = if snake.is_alive() {
            (look.badge(seat), Style::BOLD)
        } else {
            (Style::DIM, Style::DIM)
        };
        draw_spans(frame, at.0 + 2, at.1, &[(name, badge), (figures, rest)]);
    }

    /// A message, the keys and any trouble, giving way to each other when rows are short.
    fn draw_foot(&self, frame: &mut Frame, top: i32, ui: &Ui) {
        let Extent { columns, rows } = frame.extent();
        let line = |text: &str, style| vec![(without_snake_symbols(text), style)];
        let message = match (&ui.notices.refusal, &self.message) {
            (Some(refusal), _) => Some(line(refusal, ui.look.alert())),
            (None, message) => message.as_ref().map(|message| line(message, Style::BOLD)),
        };
        let notice = ui.notices.all().first();
        let notice = notice.map(|notice| line(ui.say(notice.headline), ui.look.alert()));
        let hints = Some(hint_spans(&self.hints, columns, ui));
        let lines = match rows - top {
            3.. => vec![message, hints, notice],
            2 => vec![message.or(notice), hints],
            _ => vec![message.or(notice).or(hints)],
        };
        // With no row to spare, the line lies on the border.
        for (row, spans) in (top.min(rows - 1)..).zip(lines) {
            let Some(mut spans) = spans else { continue };
            if top >= rows && spans_width(&spans) > 0 {
                spans.insert(0, (" ".into(), Style::PLAIN));
                spans.push((" ".into(), Style::PLAIN));
            }
            centre_spans(frame, row, &spans);
        }
    }
}

/// One snake's score and length, then `extra`, then what is acting on it.
pub fn score_line(board: &Board, seat: Option<Seat>, extra: String, ui: &Ui) -> Vec<Span> {
    let snake = seat.and_then(|seat| board.snakes().get(seat));
    let mut spans = Vec::new();
    let mut add = |text: String, style| {
        if !text.is_empty() {
            spans.extend([(text, style), ("  ".into(), Style::PLAIN)]);
        }
    };
    if let Some(snake) = snake {
        add(ui.fill(text::SCORE, &[&snake.score]), Style::BOLD);
        add(ui.fill(text::LENGTH, &[&snake.length()]), Style::PLAIN);
    }
    add(extra, Style::PLAIN);
    if let Some(level) = board.level() {
        add(ui.fill(text::LEVEL, &[&level]), Style::PLAIN);
    }
    if let Some(goal) = board.rules().goal {
        add(ui.fill(text::GOAL, &[&board.foods_eaten(), &goal]), Style::PLAIN);
    }
    let round_left = Rules::ROUND_STEPS.saturating_sub(board.steps());
    if !board.rules().is_solo() && round_left <= 300 {
        let seconds = (round_left * board.step_ms()).div_ceil(1000);
        add(ui.fill(text::TIME_LEFT, &[&seconds]), ui.look.alert());
    }
    let ghost_steps = snake.map_or(0, |snake| snake.ghost_steps);
    for (name, steps) in [(text::SLOW, board.slow_steps()), (text::GHOST, ghost_steps)] {
        match steps {
            0 => {}
            1..=WARNING_STEPS => {
                add(format!("{} {steps}!", ui.say(name)), ui.look.alert().reversed());
            }
            _ => add(format!("{} {steps}", ui.say(name)), ui.look.heading()),
        }
    }
    spans.pop();
    spans
}

/// Bots of one kind differ only in the number at the end, so that is kept.
fn shortened(name: &str, columns: i32) -> String {
    let (word, number) = name.split_at(name.trim_end_matches(char::is_numeric).trim_end().len());
    match columns - width_of(number) {
        room @ 1.. => fitted(word, room.min(width_of(word))) + number,
        _ => fitted(name, columns.min(width_of(name))),
    }
}

fn draw_too_small(frame: &mut Frame, least: Extent, ui: &Ui) {
    let Extent { columns, rows } = frame.extent();
    let size = |extent: Extent| format!("{}x{}", extent.columns, extent.rows);
    let lines = wrapped(&ui.fill(text::TOO_SMALL, &[&size(least), &size(frame.extent())]), columns);
    let lines = if lines.len() as i32 <= rows { lines } else { vec![size(least)] };
    for (row, line) in ((rows - lines.len() as i32) / 2..).zip(lines) {
        frame.centred(row, &line, Style::BOLD);
    }
}
