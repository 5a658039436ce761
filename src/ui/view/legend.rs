//! Before a game starts: each thing that it will have, and what that does.

use std::ops::Range;

use crate::game::{Board, ItemKind, Thing, Twist};
use crate::term::{Font, Frame, Style};
use crate::ui::geometry::{Cells, Position};
use crate::ui::look::{Look, Medium};
use crate::ui::paint::{LARGEST_WITH_SYMBOLS, Scale, Tile, draw_icon};
use crate::ui::state::Ui;
use crate::ui::text::{self, Text};
use crate::width::width_of;

const GAP: i32 = 2;

/// A thing, or a rule that has no picture, with its long and its short text.
type Topic = (Option<Tile>, [Text; 2]);

/// The rows that a legend may take.
pub struct LegendRoom {
    pub below: Range<i32>,
    /// These come after the rows below the field.
    pub on_border: Vec<i32>,
}

/// Draws the fullest legend that has room, for a field of this scale. Returns the rows that it takes.
pub fn draw_legend(
    frame: &mut Frame,
    board: &Board,
    room: &LegendRoom,
    scale: Scale,
    ui: &Ui,
) -> Vec<i32> {
    let columns = frame.extent().columns - 6;
    // Beside a field of sprites, the shapes of a coarse font are the most like them.
    let has_sprites =
        scale.across > LARGEST_WITH_SYMBOLS || (scale.across > 2 && ui.look.font != Font::Emoji);
    let font = if has_sprites { Font::Coarse } else { ui.look.font };
    let ui = &Ui { look: ui.look.for_terminal(font, false), ..*ui };
    let legend = |wording, scale| Legend::new(board, wording, scale, columns, ui);
    let small = |wording| legend(wording, if scale.across == 1 { scale } else { Scale::ONE_ROW });
    // Large icons are no reason to take the row of the message.
    let has_room = |legend: &Legend| {
        legend.rows() + usize::from(legend.line_rows() > 1) <= room.below.len().max(1)
    };
    let choices =
        [legend(Wording::Long, scale), legend(Wording::Short, scale), small(Wording::Long)];
    let mut legend = choices.into_iter().find(has_room).unwrap_or_else(|| small(Wording::Short));
    let all_rows = room.below.clone().chain(room.on_border.iter().copied());
    let mut rows = Vec::from_iter(all_rows.take(legend.rows()));
    rows.sort_unstable();
    if rows.len() == legend.rows() {
        legend.balance();
    }
    for (line, &row) in legend.lines.iter().zip(rows.iter().step_by(legend.line_rows())) {
        let is_on_border = room.on_border.contains(&row);
        let style = if is_on_border { ui.look.on_ground(Style::PLAIN) } else { Style::PLAIN };
        legend.draw_line(frame, line, row, style);
    }
    rows
}

#[derive(Clone, Copy)]
enum Wording {
    Long,
    Short,
}

struct Legend {
    lines: Vec<Vec<Entry>>,
    icon_scale: Scale,
    look: Look,
}

#[derive(Clone, Copy)]
struct Entry {
    icon: Option<Tile>,
    words: &'static str,
    /// The columns before the icon, and before the words.
    icon_offset: i32,
    words_offset: i32,
}

impl Entry {
    fn new(icon: Option<Tile>, words: &'static str, scale: Scale) -> Self {
        let wing = i32::from(matches!(icon, Some(Tile::Winged { .. })));
        let words_offset = if icon.is_some() { scale.across + 2 * wing + 1 } else { 0 };
        Self { icon, words, icon_offset: wing, words_offset }
    }

    fn width(&self) -> i32 {
        self.words_offset + width_of(self.words)
    }
}

impl Legend {
    /// Its icons are as they are in cells of this scale.
    fn new(board: &Board, wording: Wording, scale: Scale, columns: i32, ui: &Ui) -> Self {
        let has_sprites = ui.look.medium == Medium::Pixels && scale.across > LARGEST_WITH_SYMBOLS;
        let icon_scale = if has_sprites || scale.across == 1 { scale } else { Scale::ONE_ROW };
        let entry =
            |(icon, texts): Topic| Entry::new(icon, ui.say(texts[wording as usize]), icon_scale);
        let entries = Vec::from_iter(topics(board).into_iter().map(entry));
        let lines = wrapped(&entries, columns);
        Self { lines, icon_scale, look: ui.look }
    }

    /// Makes its lines as narrow as they can be without becoming more, so that no entry is left
    /// alone on the last.
    fn balance(&mut self) {
        let entries = self.lines.concat();
        let widest = self.lines.iter().map(|line| line_width(line)).max().unwrap_or(0);
        let mut narrower = (0..widest).map(|columns| wrapped(&entries, columns));
        if let Some(lines) = narrower.find(|lines| lines.len() == self.lines.len()) {
            self.lines = lines;
        }
    }

    fn line_rows(&self) -> usize {
        self.icon_scale.extent(Cells::ONE).rows as usize
    }

    fn rows(&self) -> usize {
        self.lines.len() * self.line_rows()
    }

    fn draw_line(&self, frame: &mut Frame, line: &[Entry], top: i32, style: Style) {
        let width = line_width(line);
        let mut column = (frame.extent().columns - width) / 2;
        let middle = top + (self.line_rows() as i32 - 1) / 2;
        frame.fill(column - 1..column + width + 1, middle, style);
        for entry in line {
            // A rule has no icon to part it from the entry before.
            let heading = self.look.heading().on(style.paper);
            let words = if entry.icon.is_some() { style } else { heading };
            frame.text(column + entry.words_offset, middle, entry.words, words);
            if let Some(icon) = entry.icon {
                let corner = Position::new(column + entry.icon_offset, top);
                draw_icon(frame, corner, icon, self.icon_scale, &self.look);
            }
            column += entry.width() + GAP;
        }
    }
}

fn wrapped(entries: &[Entry], columns: i32) -> Vec<Vec<Entry>> {
    let mut lines: Vec<Vec<Entry>> = Vec::new();
    for &entry in entries {
        match lines.last_mut() {
            Some(line) if line_width(line) + GAP + entry.width() <= columns => line.push(entry),
            _ => lines.push(vec![entry]),
        }
    }
    lines
}

fn line_width(line: &[Entry]) -> i32 {
    line.iter().map(|entry| entry.width() + GAP).sum::<i32>() - GAP
}

/// The things come first, so that they are the last to lose their place.
fn topics(board: &Board) -> Vec<Topic> {
    let rules = board.rules();
    let has = |twist| rules.twists.has(twist);
    let deadly = |texts| if rules.is_peaceful() { [text::LEGEND_STOPS; 2] } else { texts };
    let mut topics = Vec::new();
    let mut add = |tile, texts| topics.push((Some(tile), texts));
    if has(Twist::Portals) {
        add(Tile::Thing(Thing::Portal), [text::LEGEND_PORTAL, text::LEGEND_PORTAL_SHORT]);
    } else if has(Twist::Wings) {
        add(Tile::Winged { is_up: true }, [text::LEGEND_WINGED, text::LEGEND_WINGED_SHORT]);
    } else {
        add(Tile::Thing(Thing::Food), [text::LEGEND_FOOD, text::LEGEND_FOOD_SHORT]);
    }
    if has(Twist::Keys) {
        add(Tile::Thing(Thing::Key), [text::LEGEND_KEY, text::LEGEND_KEY_SHORT]);
        add(Tile::Thing(Thing::Locked), deadly([text::LEGEND_LOCKED, text::LEGEND_LOCKED_SHORT]));
    }
    if has(Twist::Poison) {
        add(Tile::Thing(Thing::Rotten), [text::LEGEND_ROTTEN, text::LEGEND_ROTTEN_SHORT]);
    }
    if has(Twist::Boxes) {
        add(Tile::Thing(Thing::Box), [text::LEGEND_BOX, text::LEGEND_BOX_SHORT]);
        add(Tile::Thing(Thing::Mark), [text::LEGEND_MARK, text::LEGEND_MARK_SHORT]);
    }
    if has(Twist::Bricks) {
        add(Tile::Wall, deadly([text::LEGEND_BRICKS, text::LEGEND_DEADLY]));
    } else if rules.closing_walls || board.field().walls().next().is_some() {
        add(Tile::Wall, deadly([text::LEGEND_WALL, text::LEGEND_DEADLY]));
    }
    if !board.field().portals().is_empty() {
        add(Tile::FixedPortal(0), [text::LEGEND_FIXED_PORTAL, text::LEGEND_FIXED_PORTAL_SHORT]);
    }
    if has(Twist::Bonus) {
        add(Tile::Thing(Thing::Bonus), [text::LEGEND_CREATURE, text::LEGEND_CREATURE_SHORT]);
    }
    for &kind in rules.items.kinds() {
        let texts = match kind {
            ItemKind::Golden => [text::LEGEND_GOLDEN, text::LEGEND_GOLDEN_SHORT],
            ItemKind::Slow => [text::LEGEND_SLOW, text::LEGEND_SLOW_SHORT],
            ItemKind::Ghost => [text::LEGEND_GHOST, text::LEGEND_GHOST_SHORT],
        };
        add(Tile::Thing(Thing::Item(kind)), texts);
    }
    if rules.closing_walls {
        add(Tile::Hatched, [text::LEGEND_HATCHED, text::LEGEND_HATCHED_SHORT]);
    }
    let lacks_picture = |twist: &Twist| match twist {
        Twist::Wings => has(Twist::Portals),
        _ => matches!(twist, Twist::Twin | Twist::Dark | Twist::Peaceful),
    };
    for twist in rules.twists.iter().filter(lacks_picture) {
        topics.push((None, [twist.definition().brief, twist.definition().name]));
    }
    if !rules.is_solo() && !rules.is_peaceful() {
        topics.push((None, [text::LEGEND_HEAD_ON, text::LEGEND_HEAD_ON_SHORT]));
    }
    topics
}
