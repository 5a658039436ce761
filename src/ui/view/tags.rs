//! What stands by the heads: a player's word and countdown, who would win a head-on crash, and the
//! names in an arena.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::camera::Following;
use super::contents::Contents;
use super::overlay::Overlay;
use super::pane::Drawn;
use super::scene::Scene;
use crate::game::{Seat, Snake};
use crate::term::{Extent, Style};
use crate::ui::geometry::{Point, Rect};
use crate::ui::look::{Detail, Look, Medium, palette};
use crate::ui::paint::{Flourish, Numeral, Placement, Tile};
use crate::ui::text::{self, Words};
use crate::width::width_of;

/// Under a camera that keeps still to save bytes, a tag stays in place until its head is this many
/// cells away.
const TAG_DISTANCE: i32 = 5;

/// Within this many steps of a player's head, a rival says how its length compares.
const HEAD_ON_STEPS: i32 = 10;

/// Where each seat's tag was last drawn.
#[derive(Default)]
pub struct Tags(BTreeMap<Seat, Rect>);

impl Tags {
    pub fn has(&self, seat: Seat) -> bool {
        self.0.contains_key(&seat)
    }

    pub fn draw(
        &mut self,
        overlay: &mut Overlay,
        pane: &Drawn,
        contents: &Contents,
        camera: Following,
        words: Words,
    ) {
        let mut before = std::mem::take(&mut self.0);
        if camera != Following::Leading {
            before.clear();
        }
        for (seat, _) in pane.scene.board.living() {
            let head = pane.head(seat);
            // It may be out of the window, or in the dark.
            if !matches!(overlay.picture.tile(head), Some(Tile::Head { .. })) {
                continue;
            }
            let tag = tag(contents, seat, overlay.look)
                .or_else(|| head_on_tag(&contents.scene, seat, overlay.look, words));
            if let Some(count) = contents.countdown
                && contents.scene.players.contains(&seat)
            {
                let word = tag.map(|(word, _)| word).unwrap_or_default();
                draw_countdown(overlay, count, &word, seat, head);
            } else if let Some((word, style)) = tag {
                let extent = Extent { columns: width_of(&word), rows: 1 };
                let reach = reach(overlay.placement, head);
                let old =
                    before.get(&seat).filter(|it| it.extent() == extent && it.overlaps(reach));
                let kept = old.and_then(|&rect| overlay.claim(rect, head));
                // A badge that touched a snake would pass for a part of it.
                let gap = i32::from(style.paper != overlay.look.ground(0, 0));
                let place = kept
                    .or_else(|| overlay.claim_near(head, extent, gap))
                    .or_else(|| overlay.claim_near(head, extent, 0));
                if let Some(rect) = place {
                    overlay.frame.text(rect.left, rect.top, &word, style);
                    self.0.insert(seat, rect);
                }
            }
        }
    }
}

/// A player's own head has a word only if the contents give it one.
fn tag(contents: &Contents, seat: Seat, look: &Look) -> Option<(String, Style)> {
    if contents.scene.players.contains(&seat) {
        let (_, word) = contents.tags.iter().find(|(tagged, _)| *tagged == seat)?;
        return Some((format!(" {word} "), look.badge(seat)));
    }
    let occupants = contents.occupants?;
    // Bots' names would be sent again and again, and matter least.
    if look.detail == Detail::Plain && !occupants.is_person(seat) {
        return None;
    }
    // No name on the field may pass for the player's snake.
    let name = occupants.names[seat].as_str().replace(['@', '#'], "_");
    Some((format!(" {name} "), occupants.name_style(contents.scene.skin(seat, look), look)))
}

/// Says whether a snake is longer than the nearest player's. Of two players at one keyboard, only
/// the longer gets a word.
fn head_on_tag(scene: &Scene, seat: Seat, look: &Look, words: Words) -> Option<(String, Style)> {
    let board = scene.board;
    let rules = board.rules();
    if rules.is_arena || rules.is_peaceful() || board.steps() == 0 || board.outcome().is_some() {
        return None;
    }
    let snake = &board.snakes()[seat];
    let steps_to = |other: &Snake| board.field().steps_apart(snake.head(), other.head());
    let players = board.living().filter(|(it, _)| *it != seat && scene.players.contains(it));
    let (_, player) = players.min_by_key(|(_, player)| steps_to(player))?;
    let warning = look.on_ground(Style::ink(look.color(palette::CRASH)).bold());
    let (word, style) = match snake.length().cmp(&player.length()) {
        _ if steps_to(player) > HEAD_ON_STEPS => return None,
        Ordering::Greater => (text::IS_LONGER, warning),
        Ordering::Equal => (text::IS_AS_LONG, look.on_ground(Style::PLAIN)),
        Ordering::Less if scene.players.contains(&seat) => return None,
        Ordering::Less => (text::IS_SHORTER, look.on_ground(Style::PLAIN)),
    };
    Some((format!(" {} ", words.say(word)), style))
}

/// The characters round a head that its tag must touch in order to stay.
fn reach(placement: &Placement, head: Point) -> Rect {
    let first = placement.characters(head.moved(-TAG_DISTANCE, -TAG_DISTANCE));
    let last = placement.characters(head.moved(TAG_DISTANCE, TAG_DISTANCE));
    Rect { width: last.left - first.left, height: last.top - first.top, ..first }
}

/// The count is in large digits if there is room, or else after the word, or else by itself.
fn draw_countdown(overlay: &mut Overlay, count: u32, word: &str, seat: Seat, head: Point) {
    let side = overlay.placement.scale.down;
    let mut forms = Vec::new();
    if overlay.look.medium == Medium::Pixels && side > 1 {
        forms.push((Some(overlay.numeral(count)), word.to_owned()));
    }
    match word.trim_end() {
        "" => forms.push((None, format!(" {count} "))),
        word => forms.push((None, format!("{word}: {count} "))),
    }
    forms.push((None, count.to_string()));
    for (numeral, label) in forms {
        let digits = numeral.as_ref().map_or(Extent::default(), Numeral::extent);
        let extent = Extent {
            columns: digits.columns.max(width_of(&label)),
            rows: digits.rows + i32::from(!label.is_empty()),
        };
        // A digit that touched a body would pass for one of its coils.
        let gap = i32::from(numeral.is_some());
        let Some(rect) = overlay.claim_near(head, extent, gap) else { continue };
        let centred = |columns| rect.left + (rect.width - columns) / 2;
        if numeral.is_some() {
            let left = centred(digits.columns);
            let rect = Rect { left, top: rect.top, width: digits.columns, height: digits.rows };
            overlay.flourish(Flourish::Count { count, rect });
        }
        let style = overlay.look.badge(seat);
        overlay.frame.text(centred(width_of(&label)), rect.bottom(), &label, style);
        return;
    }
}
