//! The stage under the map's cursor: its picture, what it asks, and how the player stands.

use crate::career::figures::{maze_stars, stopwatch};
use crate::career::journey::{Progress, Stage, Standing};
use crate::game::{Game, Name, Pace};
use crate::term::{Frame, Style};
use crate::ui::geometry::Rect;
use crate::ui::paint::{Span, draw_spans, spans_width};
use crate::ui::state::Ui;
use crate::ui::text;
use crate::ui::view::draw_preview;

pub const TEXT_ROWS: i32 = 4;
/// A picture needs this many rows, with its border.
const LEAST_PICTURE_ROWS: i32 = 6;

pub fn draw(frame: &mut Frame, room: Rect, stage: &Stage, progress: &Progress, ui: &Ui) {
    let picture_rows = room.height - TEXT_ROWS;
    let mut top = room.top + picture_rows.clamp(0, LEAST_PICTURE_ROWS) / 2;
    if picture_rows >= LEAST_PICTURE_ROWS {
        draw_start(frame, Rect { height: picture_rows, ..room }, stage, ui);
        top = room.top + picture_rows;
    }
    for (row, line) in (top..=room.bottom()).zip(lines(stage, progress, ui)) {
        let line =
            Vec::from_iter(line.into_iter().map(|(text, style)| (text, ui.look.on_ground(style))));
        draw_spans(frame, room.left + (room.width - spans_width(&line)).max(0) / 2, row, &line);
    }
}

fn draw_start(frame: &mut Frame, room: Rect, stage: &Stage, ui: &Ui) {
    let rival = stage.rival().map(|rival| Name::from(ui.say(text::rival(rival).name).to_owned()));
    let names = Vec::from_iter([Name::default()].into_iter().chain(rival));
    let look = ui.look.in_chapter(stage.chapter()).with_rival_skins(&names);
    let game = Game::new(&stage.setup.rules, stage.setup.chosen_seed.unwrap_or(0)).ok();
    let start = game.as_ref().map(Game::board);
    draw_preview(frame, room, &stage.maze, start, &look);
}

fn lines(stage: &Stage, progress: &Progress, ui: &Ui) -> Vec<Vec<Span>> {
    let standing = progress.standing(stage);
    let plain = |text: String| vec![(text, Style::PLAIN)];
    let rules = &stage.setup.rules;
    let pace = ui.say(text::pace_in_words(rules.pace));
    let name_style = ui.look.strong(Style::ink(ui.look.chapter_color(stage.chapter())));
    let mut lines = vec![vec![(stage.title(ui.words), name_style)]];
    if let Some(rival) = stage.rival().map(text::rival) {
        lines
            .push(plain(ui.fill(text::RIVAL_OF_KIND, &[&ui.say(rival.name), &ui.say(rival.kind)])));
        lines.push(plain(ui.say(text::DUEL_GOAL).into()));
    }
    if let (Some(goal), Some([two, three])) = (rules.goal, stage.pars()) {
        let mut asks = ui.fill(text::STAGE_GOAL, &[&goal, &pace]);
        if !rules.twists.is_empty() {
            asks += &format!(", {}", text::twist_names(rules.twists, ui.words));
        }
        lines.push(plain(asks));
        lines.push(plain(ui.fill(text::STAR_LIMITS, &[&three, &two])));
    }
    let is_next = progress.next().is_some_and(|next| next.index == stage.index);
    lines.push(vec![result(standing, rules.pace, is_next, ui)]);
    lines
}

fn result(standing: Standing, pace: Pace, is_next: bool, ui: &Ui) -> Span {
    let Standing { stars, best_ms, tally, .. } = standing;
    let style = if standing.is_cleared() { ui.look.prize() } else { Style::BOLD };
    let result = if stars > 0 {
        let run = match (best_ms, pace) {
            (Some(ms), Pace::Constant { step_ms }) => {
                ui.fill(text::BEST_IN_STEPS, &[&(ms / u64::from(step_ms)), &stopwatch(ms)])
            }
            (ms, _) => ms.map(stopwatch).unwrap_or_default(),
        };
        ui.fill(text::YOUR_BEST, &[&format!("{} {run}", maze_stars(stars)).trim_end()])
    } else if tally != Default::default() {
        ui.fill(text::WINS_AND_LOSSES, &[&tally.wins, &tally.losses])
    } else if is_next {
        ui.say(text::STAGE_IS_NEXT).into()
    } else {
        ui.say(if standing.is_open { text::STAGE_OPEN } else { text::STAGE_LOCKED }).into()
    };
    (result, style)
}
