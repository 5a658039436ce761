//! Draws the editor: the tools, the map, a line of advice or warning, and the keys.

use std::sync::Arc;

use super::Editor;
use super::draft::unreachable;
use super::keys::{hint, key_hints};
use super::tools::Tool;
use crate::game::{Maze, Seat, Setup, printable};
use crate::store::Action;
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::input::Hint;
use crate::ui::look::Look;
use crate::ui::paint::{HintLine, Picture, Placement, Tile, draw_border, draw_cursor, wrapped};
use crate::ui::state::Ui;
use crate::ui::text;
use crate::ui::view::{Layout, draw_too_small};
use crate::width::{fitted, width_of};

/// The rows below the map: one for a message, and two for the keys.
const FOOT_ROWS: i32 = 3;
/// The tools may spread this far over a small map.
const TEXT_COLUMNS: i32 = 78;

impl Editor {
    /// `None` if the terminal is too small.
    pub(super) fn placement(&self, extent: Extent, look: &Look) -> Option<Placement> {
        let size = self.draft.maze.size;
        let room = Extent { rows: extent.rows - FOOT_ROWS, ..extent };
        let layout = Layout::of_field(size, room, look.medium)?;
        let field = Cells::of(size);
        let framing = self.camera.borrow_mut().aim(field, false, layout.cells, self.focus);
        let inside = Rect { left: 1, top: 2, width: room.columns - 2, height: room.rows - 3 };
        Some(Placement::centred(framing.window, layout.scale, inside))
    }

    pub(super) fn draw_map(&self, frame: &mut Frame, ui: &Ui) {
        let extent = frame.extent();
        let Some(placement) = self.placement(extent, &ui.look) else {
            return match self.leaving {
                Some(_) => self.draw_foot(
                    frame,
                    0,
                    (ui.say(text::SAVE_CHANGES).into(), ui.look.alert()),
                    ui,
                ),
                None => draw_too_small(frame, self.draft.maze.size, FOOT_ROWS, ui),
            };
        };
        let mut maze = self.draft.maze.clone();
        self.anchor
            .iter()
            .for_each(|&from| self.tool.apply(&mut maze, from, self.cursor, self.mirror));
        let maze = Arc::new(maze);
        let playable = Setup::of_maze(Arc::clone(&maze));
        let wraps = playable.as_ref().map_or(maze.wrap, |setup| setup.rules.wraps());
        let sealed = unreachable(&maze, wraps);

        let mut picture = Picture::new(Cells::of(maze.size), wraps, placement.window);
        sealed.iter().for_each(|&cell| picture.put(Point::of(cell, maze.size), Tile::Hatched));
        picture.put_maze(&maze, |at| at, ui.look.skin(Seat::FIRST), placement.scale.down);
        // The cursor is drawn in pixels, over those of its cell.
        self.canvas.borrow_mut().draw(frame, &picture, &placement, &ui.look.in_images(None));
        draw_border(frame, &picture, &placement, &ui.look, None);
        for at in self.anchor.into_iter().chain([self.cursor]) {
            picture
                .tile(at)
                .into_iter()
                .for_each(|tile| draw_cursor(frame, &placement, at, tile, &ui.look));
        }
        let cell = placement.characters(self.cursor);
        frame.focus(cell.left, cell.top);

        let warning = match (&playable, sealed.len()) {
            (Err(error), _) => Some(text::rules_error(error, ui.words)),
            (_, 0) if self.has_changes() => None,
            (_, 0) => maze.warning.map(|it| text::maze_warning(it, ui.words)),
            (_, cells) => Some(ui.fill(text::UNREACHABLE_CELLS, &[&cells])),
        };
        self.draw_tools(frame, placement.border(), &maze, ui);
        self.draw_foot(frame, placement.border().bottom() + 1, self.message(warning, ui), ui);
    }

    fn message(&self, warning: Option<String>, ui: &Ui) -> (String, Style) {
        let question = self.leaving.as_ref().map(|_| ui.say(text::SAVE_CHANGES).to_owned());
        let advice = if self.anchor.is_some() { text::SECOND_CELL } else { self.tool.texts().1 };
        let alert = |text| (text, ui.look.alert());
        (ui.notices.refusal.clone().or(question).map(alert))
            .or_else(|| Some((self.news.clone()?, Style::BOLD)))
            .or(warning.map(alert))
            .unwrap_or_else(|| (ui.say(advice).into(), Style::PLAIN))
    }

    /// Draws the row of tools. If they do not all fit, only the current one is shown.
    fn draw_tools(&self, frame: &mut Frame, border: Rect, maze: &Maze, ui: &Ui) {
        let columns = frame.extent().columns;
        let row = border.top - 1;
        let width = border.width.max(TEXT_COLUMNS).min(columns);
        let label = |tool: Tool| format!(" {} {} ", tool as u8 + 1, ui.say(tool.texts().0));
        let all_fit = Tool::ALL.map(|tool| width_of(&label(tool))).iter().sum::<i32>() <= width;
        let mut left = (columns - width) / 2;
        let right = (columns + width) / 2;
        for tool in Tool::ALL.into_iter().filter(|&tool| all_fit || tool == self.tool) {
            let style = if tool == self.tool { ui.look.badge(Seat::FIRST) } else { Style::PLAIN };
            let end = frame.text(left, row, &label(tool), style);
            let key = if all_fit { Key::Char((b'1' + tool as u8).into()) } else { Key::Tab };
            ui.pointer.offer_key(Rect::row(left, row, end - left), key);
            left = end;
        }
        let state = format!(
            "{} {},{} ",
            if self.has_changes() { "*" } else { "" },
            self.cursor.x,
            self.cursor.y
        );
        let room = right - left - 2 - width_of(&state);
        if room > 0 {
            let name = fitted(&maze.name, room.min(width_of(&maze.name)));
            let end = frame.text(
                right - width_of(&state) - width_of(&name),
                row,
                &name,
                ui.look.heading(),
            );
            frame.text(end, row, &state, Style::PLAIN);
        }
    }

    /// A long message, such as one with a path, takes the rows of the keys.
    fn draw_foot(&self, frame: &mut Frame, top: i32, (message, style): (String, Style), ui: &Ui) {
        let columns = frame.extent().columns;
        let lines = wrapped(&printable(&message), columns);
        if let (Some(_), Some(question)) = (&self.leaving, lines.first()) {
            frame.focus_centred(top, width_of(question));
        }
        let keys = self.hints(ui).map(|hints| HintLine::new(&hints, columns, ui));
        let keys = keys.into_iter().skip(lines.len().saturating_sub(1));
        let lines = lines.into_iter().map(|line| HintLine::message(line, style));
        (top..).zip(lines.chain(keys)).for_each(|(row, line)| line.centre(frame, row, ui));
    }

    fn hints(&self, ui: &Ui) -> [Vec<Hint>; 2] {
        if self.leaving.is_some() {
            let stay = Hint::new(Key::Escape, text::HINT_STAY);
            return [
                vec![hint('y', text::HINT_SAVE), hint('n', text::HINT_DISCARD), stay],
                Vec::new(),
            ];
        }
        let [drawing, others] = key_hints(self.mirror.hint());
        let help = ui.keys.hint(Action::Help, text::HINT_HELP);
        [drawing, ui.keys.and_leave_hints([help].into_iter().chain(others))]
    }
}
