//! How the first menu is laid out: the logo, a list of games, and a bar of all the rest.

use super::Title;
use super::entry::Entry;
use crate::game::Seat;
use crate::store::{Action, Summary};
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::geometry::Rect;
use crate::ui::input::Hint;
use crate::ui::paint::{HintLine, Logo, Span, draw_spans, spans_width, wrapped};
use crate::ui::state::{Role, Ui};
use crate::ui::text::{self, Text};
use crate::width::{fitted, width_of};

/// This includes the cursor's mark.
const LABEL_COLUMNS: i32 = 16;
/// This includes the gap before a detail, and the mark for more rows after it.
const DETAIL_COLUMNS: i32 = 40;
/// From this width on, all hints fit in their long form.
const WIDE_HINTS: i32 = 66;
/// The columns round each label of the bar.
const BAR_MARGINS: i32 = 4;

impl Title {
    pub(super) fn draw_menu(&self, frame: &mut Frame, ui: &Ui) {
        let extent = frame.extent();
        let look = ui.look;
        let entries = self.entries(ui.access);
        let foot = self.foot(extent, ui);
        let listed = listed(&entries, extent, ui);
        let bar_rows = if listed < entries.len() { 2 } else { 0 };

        // Room is kept for Continue, so that the logo is the same with it and without.
        let list_rows = listed as i32 + i32::from(self.kept.is_none());
        let room = extent.rows - foot.len() as i32 - bar_rows;
        let logo = Logo::fitting(Extent { rows: room - list_rows - 2, ..extent }, &look);
        let title_rows = logo.as_ref().map_or(1, Logo::rows);
        let spare_rows = room - title_rows - list_rows;
        let gap = i32::from(spare_rows >= 2);
        let spacing = 1 + i32::from(spare_rows >= list_rows + 4);
        let top = ((spare_rows - (spacing - 1) * list_rows - 1) / 2).max(0);
        match logo {
            Some(logo) => logo.draw(frame, top, &look),
            None => frame.centred(top, "S N A K E", look.heading()),
        }
        // Where not all fits, the list scrolls to keep the cursor in sight.
        let visible = ((room - title_rows).max(1) as usize).min(listed);
        let first = (self.cursor.index + 1).min(listed).saturating_sub(visible);
        let width = (LABEL_COLUMNS + DETAIL_COLUMNS).min(extent.columns);
        let mut row =
            Rect::row((extent.columns - width) / 2, top + title_rows + gap * spacing, width);
        for (index, &(entry, label, _)) in entries.iter().enumerate().skip(first).take(visible) {
            let more = match index {
                _ if index == first && first > 0 => Some((" ^", index - 1)),
                _ if index + 1 == first + visible && index + 1 < listed => Some((" v", index + 1)),
                _ => None,
            };
            self.draw_entry(frame, row, index, &fitted(ui.say(label), LABEL_COLUMNS - 4), ui);
            let detail = self.detail(entry, width - LABEL_COLUMNS - 4, ui);
            draw_spans(frame, row.left + LABEL_COLUMNS + 2, row.top, &detail);
            if entry == Entry::Play {
                self.offer_pace(Rect::row(row.left + LABEL_COLUMNS + 2, row.top, 0), index, ui);
            }
            if let Some((mark, beyond)) = more {
                let area = Rect::row(row.right() - 1, row.top, 2);
                frame.text(area.left, area.top, mark, look.heading());
                ui.pointer.offer_row(area, self.cursor.index, beyond, None);
            }
            row.top += spacing;
        }
        let mut left = (extent.columns - bar_width(&entries[listed..], ui)) / 2;
        for (index, &(_, label, _)) in entries.iter().enumerate().skip(listed) {
            let area = Rect::row(left, row.top + 1, width_of(ui.say(label)) + BAR_MARGINS);
            self.draw_entry(frame, area, index, ui.say(label), ui);
            left += area.width;
        }
        ui.pointer.offer_list(self.cursor.index, entries.len());
        let foot_top = row.top + bar_rows + gap * spacing;
        (foot_top..).zip(foot).for_each(|(row, line)| line.centre(frame, row, ui));
    }

    fn draw_entry(&self, frame: &mut Frame, area: Rect, index: usize, label: &str, ui: &Ui) {
        let (mark, style) = match index == self.cursor.index {
            true => (" >", ui.look.badge(Seat::FIRST)),
            false => ("  ", Style::BOLD),
        };
        let spans = [(mark.into(), ui.look.heading()), (format!(" {label} "), style)];
        draw_spans(frame, area.left, area.top, &spans);
        if index == self.cursor.index {
            frame.focus(area.left + 3, area.top);
        }
        ui.pointer.offer_row(area, self.cursor.index, index, Some(Key::Enter));
    }

    fn pace_label(&self, ui: &Ui) -> String {
        format!("< {} >", ui.say(text::pace(self.pace).0))
    }

    /// A click on the pace turns it: back at its first arrow, and otherwise on.
    fn offer_pace(&self, corner: Rect, index: usize, ui: &Ui) {
        for (width, key) in [(width_of(&self.pace_label(ui)), Key::Right), (2, Key::Left)] {
            ui.pointer.offer_row(Rect { width, ..corner }, self.cursor.index, index, Some(key));
        }
    }

    /// As many of an entry's details as fit.
    fn detail(&self, entry: Entry, room: i32, ui: &Ui) -> Vec<Span> {
        let plain = |text: String| (text, Style::PLAIN);
        let teaser = |text| vec![plain(ui.say(text).into())];
        let parts = match (entry, &self.kept) {
            (Entry::Continue, Some(Summary { setup, score, .. })) => {
                let mut parts = vec![plain(ui.fill(text::SCORE, &[score]))];
                if self.more_kept > 0 {
                    parts.push((ui.fill(text::MORE_KEPT, &[&self.more_kept]), ui.look.prize()));
                }
                // A long title must not push out the rest. The line below the list has it too.
                let title = plain(text::title(setup, ui.words));
                if spans_width(&parts) + 2 * parts.len() as i32 + width_of(&title.0) <= room {
                    parts.insert(0, title);
                }
                parts
            }
            (Entry::Play, _) => {
                let best = (self.best > 0).then(|| plain(ui.fill(text::BEST, &[&self.best])));
                [plain(self.pace_label(ui))].into_iter().chain(best).collect()
            }
            _ => {
                self.progress.as_ref().map(|progress| progress.parts(entry, ui)).unwrap_or_default()
            }
        };
        let parts = match entry {
            Entry::Sprint if parts.is_empty() => teaser(text::SPRINT_TEASER),
            Entry::Arena => teaser(text::ARENA_TEASER),
            Entry::Custom => teaser(text::CUSTOM_TEASER),
            Entry::Watch => teaser(text::WATCH_TEASER),
            Entry::Online => teaser(text::ONLINE_TEASER),
            _ => parts,
        };
        let mut spans = Vec::new();
        for part in parts {
            if spans_width(&spans) + width_of(&part.0) > room {
                break;
            }
            spans.extend([part, plain("  ".into())]);
        }
        spans.pop();
        spans
    }

    fn foot(&self, extent: Extent, ui: &Ui) -> Vec<HintLine> {
        let lines = |(text, style): Span, most: usize| {
            let lines = wrapped(&text, extent.columns.min(78)).into_iter().take(most);
            Vec::from_iter(lines.map(|line| HintLine::message(line, style)))
        };
        let mut hints = vec![
            Hint::unclickable(ui.say(text::UP_DOWN), text::HINT_MOVE),
            Hint::new(Key::Enter, text::HINT_CHOOSE),
            ui.keys.hint(Action::Help, text::HINT_HELP),
            ui.keys.hint(Action::Quit, text::HINT_QUIT),
        ];
        let entry = self.entries(ui.access)[self.cursor.index].0;
        if entry == Entry::Play && extent.columns >= WIDE_HINTS {
            hints.insert(2, ui.keys.sideways_hint(text::HINT_PACE));
        } else if entry == Entry::Continue {
            let name = ui.say(text::RIGHT).into();
            let what =
                if extent.columns < WIDE_HINTS { text::HINT_LIST } else { text::HINT_KEPT_GAMES };
            hints.insert(2, Hint { name, what, key: Some(Key::Right) });
        }
        let hints = ui.question.map_or(hints, |question| question.hints());
        let mut foot = lines(self.about(ui), 2);
        foot.resize(2, HintLine::default());
        foot.push(HintLine::new(&hints, extent.columns, ui));
        foot.extend(lines(footnote(ui), 3));
        foot
    }

    fn about(&self, ui: &Ui) -> Span {
        let (entry, _, about) = self.entries(ui.access)[self.cursor.index];
        match (ui.alert(), &self.kept) {
            (Some(alert), _) => (alert.into(), ui.look.alert()),
            (None, Some(Summary { setup, score, .. })) if entry == Entry::Continue => {
                (ui.fill(about, &[&text::title(setup, ui.words), score]), Style::PLAIN)
            }
            _ => (ui.say(about).into(), Style::PLAIN),
        }
    }
}

/// How many entries the list has: the games, and the rest too where the bar does not fit.
fn listed(entries: &[(Entry, Text, Text)], extent: Extent, ui: &Ui) -> usize {
    let games = entries.iter().filter(|(entry, ..)| entry.leads_to_a_game()).count();
    let has_bar = bar_width(&entries[games..], ui) <= extent.columns && extent.rows >= 16;
    if has_bar { games } else { entries.len() }
}

fn bar_width(entries: &[(Entry, Text, Text)], ui: &Ui) -> i32 {
    entries.iter().map(|&(_, label, _)| width_of(ui.say(label)) + BAR_MARGINS).sum()
}

/// The first notice, or else a greeting to an arcade's visitor.
fn footnote(ui: &Ui) -> Span {
    let greeting = |text| ui.fill(text, &[&ui.preferences.name()]);
    match (ui.notices.all().first(), ui.access.role) {
        (Some(notice), _) => (notice.in_full(ui.words), ui.look.alert()),
        (None, Role::Guest) => {
            (format!("{} {}", greeting(text::GUEST), ui.say(text::GUEST_HOW)), Style::BOLD)
        }
        (None, Role::Visitor) => (greeting(text::WELCOME), Style::BOLD),
        (None, Role::Owner) => (String::new(), Style::PLAIN),
    }
}
