//! The text round a field: status, players, a message and the keys. Where rows are short, they move
//! on to the border.

use super::contents::Contents;
use super::legend::{LegendRoom, draw_legend};
use crate::career::figures;
use crate::game::Seat;
use crate::play::MOST_COMPENSATED;
use crate::store::LagChoice;
use crate::term::{Extent, Frame, Style};
use crate::ui::geometry::{Position, Rect};
use crate::ui::paint::{
    self, HintLine, Scale, Span, centre_spans, draw_spans, short_name, spans_width,
};
use crate::ui::state::Ui;
use crate::ui::text;
use crate::width::width_of;

const PLAYERS_A_ROW: usize = 4;
/// Text above and below a small board may spread this far.
const TEXT_COLUMNS: i32 = 68;
/// With fewer columns than this, a player's name is left out.
const NAMED_COLUMNS: i32 = 12;
/// The keys go in the status line only if it has this many columns to spare.
const KEYS_COLUMNS: i32 = 44;

/// The top row for a border of this height, so that the field and its text are centred.
pub fn border_top(contents: &Contents, height: i32, extent: Extent) -> i32 {
    ((extent.rows - height - 3 - roster_rows(contents)) / 2).max(0) + 1
}

/// A panel may be taller than a tiny field. The text round the field then makes way for it.
pub fn with_room_for(panel_rows: i32, border: Rect, contents: &Contents, extent: Extent) -> Rect {
    if panel_rows <= border.height {
        return border;
    }
    // The status line and the keys keep a row each.
    let height = panel_rows.min(extent.rows - 2).max(border.height);
    border.joined(Rect { top: border_top(contents, height, extent), height, ..border })
}

fn roster_rows(contents: &Contents) -> i32 {
    if contents.scene.board.rules().is_solo() {
        0
    } else {
        contents.names.len().div_ceil(PLAYERS_A_ROW) as i32
    }
}

pub fn draw_surround(frame: &mut Frame, contents: &Contents, border: Rect, scale: Scale, ui: &Ui) {
    let extent = frame.extent();
    let width = border.width.max(TEXT_COLUMNS).min(extent.columns);
    let text = Rect { left: (extent.columns - width) / 2, width, ..border };
    // The last row is kept for a message or the keys.
    let mut rows = roster_rows(contents).min(extent.rows - border.bottom() - 2).max(0);
    let mut is_top_free = contents.banners.is_empty();
    if rows < roster_rows(contents) {
        is_top_free = false;
        draw_roster_on_border(frame, contents, text, ui);
        rows = 0;
    }
    for seat in Seat::all(contents.names.len().min(rows as usize * PLAYERS_A_ROW)) {
        let cell = width / contents.names.len().min(PLAYERS_A_ROW) as i32;
        let column = text.left + 1 + (seat.index() % PLAYERS_A_ROW) as i32 * cell;
        let row = border.bottom() + 1 + (seat.index() / PLAYERS_A_ROW) as i32;
        let corner = Position::new(column, row);
        let swatch = paint::draw_swatch(frame, corner, ui.look.skin(seat), cell, &ui.look);
        draw_spans(frame, column + swatch, row, &player(contents, seat, cell - 2 - swatch, ui));
    }
    let mut foot = border.bottom() + 1 + rows;
    let has_yet_to_start = contents.scene.board.steps() == 0 && !contents.scene.players.is_empty();
    let has_keys = draw_status(frame, contents, text, foot >= extent.rows, ui);
    let mut message = contents.message.as_deref();
    if has_yet_to_start {
        // The keys keep a row, and a notice two more.
        let kept = if ui.notices.all().is_empty() { 1 } else { 3 };
        // A count stands by the player's snake too, so its message can give way.
        let is_bottom_free = contents.countdown.is_some() && (has_keys || foot < extent.rows);
        let borders = [(border.top, is_top_free), (border.bottom(), is_bottom_free)];
        let free = borders.into_iter().filter(|&(_, is_free)| is_free).map(|(row, _)| row);
        let room = LegendRoom { below: foot..extent.rows - kept, on_border: free.collect() };
        let rows = draw_legend(frame, contents.scene.board, &room, scale, ui);
        foot = rows.iter().fold(foot, |foot, row| foot.max(row + 1));
        if rows.contains(&border.bottom()) {
            message = None;
        }
        draw_briefing(frame, contents, border, is_top_free && !rows.contains(&border.top), ui);
    }
    draw_banner(frame, contents, border, ui);
    draw_foot(frame, contents, message, foot, border.bottom(), has_keys, ui);
}

fn draw_banner(frame: &mut Frame, contents: &Contents, border: Rect, ui: &Ui) {
    if let Some(banner) = contents.banners.iter().find(|it| width_of(it) + 4 <= border.width) {
        let style = ui.look.on_ground(Style::BOLD);
        frame.text(border.left + 1, border.top, &format!(" {banner} "), style);
    }
}

/// It stands on the top border if that is free and wide enough, or else above the status line.
fn draw_briefing(frame: &mut Frame, contents: &Contents, border: Rect, is_free: bool, ui: &Ui) {
    let fits = |briefing: &&String| width_of(briefing) + 4 <= frame.extent().columns;
    let Some(briefing) = contents.briefings.iter().find(fits) else { return };
    let has_row_above = border.top >= 2;
    if has_row_above && (!is_free || width_of(briefing) + 4 > border.width) {
        frame.centred(border.top - 2, briefing, ui.look.heading());
    } else if is_free {
        draw_on_border(frame, border.top, vec![(briefing.clone(), ui.look.heading())], ui);
    }
}

/// Draws the status line, and returns whether the keys have found room in it.
fn draw_status(
    frame: &mut Frame,
    contents: &Contents,
    text: Rect,
    wants_keys: bool,
    ui: &Ui,
) -> bool {
    let row = text.top - 1;
    let left = text.left + i32::from(text.width > 40);
    let mut status = contents.status.clone();
    let spaced =
        |status: &[Span]| status.chunks(1).collect::<Vec<_>>().join(&("  ".into(), Style::PLAIN));
    for spare in [1, 0] {
        let is_cut = left + spans_width(&spaced(&status)) > frame.extent().columns;
        if is_cut && status.len() > 2 {
            status.remove(spare);
        }
    }
    let end = draw_spans(frame, left, row, &spaced(&status));
    // Over a small field, it may stand out to the right.
    let corner = corner(contents, frame.extent().columns - end - 3, ui);
    let right = (text.right() - spans_width(&corner)).max(end + 2);
    draw_spans(frame, right, row, &corner);
    let room = right - end - 6;
    let has_keys = wants_keys && room >= KEYS_COLUMNS;
    if has_keys {
        let keys = HintLine::new(&contents.hints, room, ui);
        keys.draw(frame, right - 3 - keys.width(), row, ui);
    }
    has_keys
}

/// The right end of the status line. The lag matters more than the title.
fn corner(contents: &Contents, room: i32, ui: &Ui) -> Vec<Span> {
    let title = (contents.title.clone(), ui.look.heading());
    let choices = match lag(contents, ui) {
        Some(lag) => vec![vec![lag.clone(), ("  ".into(), Style::PLAIN), title], vec![lag]],
        None => vec![vec![title]],
    };
    choices.into_iter().find(|spans| spans_width(spans) <= room).unwrap_or_default()
}

/// The lag is rounded to tens so that it does not flicker. It is a warning if the game cannot make
/// up for all of it.
fn lag(contents: &Contents, ui: &Ui) -> Option<Span> {
    let ms = match ui.preferences.lag() {
        LagChoice::Auto => (contents.lag.as_millis() + 5) / 10 * 10,
        LagChoice::Fixed { .. } => contents.lag.as_millis(),
    };
    let style = if contents.lag > MOST_COMPENSATED { ui.look.alert() } else { Style::DIM };
    (ms > 0).then(|| (ui.fill(text::LAG_STATUS, &[&ms]), style))
}

fn stars(contents: &Contents, seat: Seat) -> String {
    contents.standings.map(|standings| figures::stars(standings.wins[seat])).unwrap_or_default()
}

/// The styles of a player's name and figures.
fn player_styles(contents: &Contents, seat: Seat, ui: &Ui) -> [Style; 2] {
    match contents.scene.board.snakes()[seat].is_alive() {
        true => [ui.look.badge(seat), Style::BOLD],
        false => [Style::DIM; 2],
    }
}

fn player(contents: &Contents, seat: Seat, width: i32, ui: &Ui) -> Vec<Span> {
    let figures =
        format!(" {} {}", contents.scores[seat], stars(contents, seat)).trim_end().to_owned();
    let name = short_name(contents.names, seat, width - 1 - width_of(&figures));
    let texts = [format!(" {name} "), figures];
    let mut spans = Vec::from_iter(texts.into_iter().zip(player_styles(contents, seat, ui)));
    let snake = &contents.scene.board.snakes()[seat];
    let length = format!("  {}", ui.fill(text::LENGTH, &[&snake.length()]));
    if contents.names.len() == 2 && spans_width(&spans) + width_of(&length) <= width {
        spans.push((length, Style::PLAIN));
    }
    spans
}

/// Lists the players on the border, with names if they fit, and otherwise only scores and stars in
/// their colours.
fn draw_roster_on_border(frame: &mut Frame, contents: &Contents, text: Rect, ui: &Ui) {
    let seats = Seat::all(contents.names.len());
    let width = (text.width - 2) / contents.names.len() as i32;
    let named =
        |seat| [player(contents, seat, width - 2, ui), vec![(" ".into(), Style::PLAIN)]].concat();
    let brief = |seat| {
        let figures = format!("{}{}", contents.scores[seat], stars(contents, seat));
        let figures =
            if width >= width_of(&figures) + 3 { format!(" {figures} ") } else { figures };
        vec![(figures, player_styles(contents, seat, ui)[0]), (" ".into(), Style::PLAIN)]
    };
    let mut spans: Vec<_> = seats
        .flat_map(|seat| if width >= NAMED_COLUMNS { named(seat) } else { brief(seat) })
        .collect();
    spans.pop();
    draw_on_border(frame, text.top, spans, ui);
}

fn draw_on_border(frame: &mut Frame, row: i32, spans: Vec<Span>, ui: &Ui) {
    let air = vec![(" ".to_owned(), Style::PLAIN)];
    let spans = [air.clone(), spans, air].concat().into_iter();
    centre_spans(
        frame,
        row,
        &Vec::from_iter(spans.map(|(text, style)| (text, ui.look.on_ground(style)))),
    );
}

/// Draws a message, the keys and any notice, which give way to each other when rows are short.
fn draw_foot(
    frame: &mut Frame,
    contents: &Contents,
    message: Option<&str>,
    top: i32,
    border_row: i32,
    has_keys: bool,
    ui: &Ui,
) {
    let Extent { columns, rows } = frame.extent();
    let line = |text: &str, style| HintLine::message(text.into(), style);
    let message = match (&ui.notices.refusal, ui.prompt, message) {
        (Some(refusal), ..) => Some(line(refusal, ui.look.alert())),
        (None, Some(prompt), _) if ui.question.is_none() => {
            Some(line(&prompt.line(columns - 2), ui.look.prompt()))
        }
        (.., message) => {
            ui.notices.confirmation.as_deref().or(message).map(|message| line(message, Style::BOLD))
        }
    };
    let notice = ui.notices.all().first();
    let notice = notice.map(|it| line(&it.on_one_line(columns - 4, ui.words), ui.look.alert()));
    // Before a game, a warning that it will be lost matters more than how to start it.
    let warns = contents.scene.board.steps() == 0
        && ui.notices.has(text::SCORES_NOT_SAVED)
        && ui.prompt.is_none();
    let message = if warns && rows - top < 3 { None } else { message };
    let margin = if top >= rows { 4 } else { 0 };
    let hints = (!has_keys).then(|| HintLine::new(&contents.hints, columns - margin, ui));
    let lines = match rows - top {
        3.. => vec![(top, message), (top + 1, hints), (top + 2, notice)],
        2 => vec![(top, message.or(notice)), (top + 1, hints)],
        1 => vec![(border_row, message.or(notice)), (top, hints)],
        _ if contents.keys_first => vec![(border_row, hints.or(message))],
        _ => vec![(border_row, message.or(notice).or(hints))],
    };
    for (row, line) in lines {
        let Some(line) = line.filter(|line| line.width() > 0) else { continue };
        line.centre(frame, row, ui);
        if row == border_row {
            draw_on_border(frame, row, line.spans, ui);
        }
    }
}
