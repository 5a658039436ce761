//! The view of an arena: a window that follows the player, names by the heads, and a sidebar.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Instant;

use super::effects::{Effect, Effects};
use super::layout::{LEAST_CELLS, Layout, draw_too_small};
use super::occupants::Occupants;
use super::overlay::Overlay;
use super::pane::{Drawn, Pane, Subject};
use super::sidebar::Sidebar;
use super::stage::Stage;
use super::{sparks, surround};
use crate::game::{Board, Change, Events, Seat, Size};
use crate::term::{Extent, Frame, width_of};
use crate::ui::look::{Detail, Look};
use crate::ui::paint::Rect;
use crate::ui::{Context, Ui};

/// While the camera keeps still, a name stays in place until its head is this many cells away.
const TAG_DISTANCE: i32 = 5;

#[derive(Default)]
pub struct ArenaView {
    effects: Effects,
    sidebar: Sidebar,
    pane: RefCell<Pane>,
    /// Where each name was last drawn.
    tags: RefCell<BTreeMap<Seat, Rect>>,
}

impl ArenaView {
    pub fn fits(context: &Context) -> bool {
        layout(context.extent, &context.preferences.look()).is_some()
    }

    /// Whether the seat's head was on the last frame.
    pub fn shows(&self, seat: Seat) -> bool {
        self.tags.borrow().contains_key(&seat)
    }

    /// The player's rank by length, and how many snakes are alive.
    pub fn rank(&self) -> Option<(usize, usize)> {
        self.sidebar.rank()
    }

    /// Takes in a step. Only what the player can see starts an effect.
    pub fn observe(&mut self, events: &Events, own: Seat, context: &Context) {
        let is_seen = |&seat: &Seat| seat == own || self.shows(seat);
        let deaths = events.deaths().filter(is_seen);
        let is_own = |it: &&(Change, _)| matches!(it.0, Change::Arrival(seat, _) if seat == own);
        let arrivals = events.changes.iter().filter(is_own);
        let effects = Vec::from_iter(
            (events.meal(own).map(|meal| Effect::Meal { seat: own, meal }).into_iter())
                .chain(deaths.map(Effect::Death))
                .chain(arrivals.map(|&(change, cell)| Effect::Change(change, cell))),
        );
        effects.into_iter().for_each(|effect| self.begin(effect, context));
    }

    /// Call when the board may have moved on.
    pub fn follow(&mut self, board: &Board, own: Seat, context: &Context) {
        self.sidebar.follow(board, own, context.preferences.look().animation.scrolls);
    }

    /// Call when `board` replaces a prediction that was `shown`.
    pub fn correct(&mut self, shown: &Board, board: &Board, context: &Context) {
        if context.preferences.look().animation.scrolls {
            self.effects.correct(shown, board, context.now);
        }
    }

    pub fn show_record(&mut self, context: &Context) {
        self.begin(Effect::Record, context);
    }

    pub fn stop(&mut self) {
        self.effects.stop();
    }

    pub fn deadline(&self, context: &Context) -> Option<Instant> {
        let frame = context.preferences.look().animation.effect_frame?;
        (!self.effects.at(context.now).is_still()).then(|| context.now + frame)
    }

    pub fn draw(&self, stage: Stage, occupants: &Occupants, frame: &mut Frame, ui: &Ui) {
        let extent = frame.extent();
        let Some((layout, sidebar_columns)) = layout(extent, &ui.look) else {
            let least = Size::new(LEAST_CELLS.0 as _, LEAST_CELLS.1 as _).unwrap_or(Size::STANDARD);
            return draw_too_small(frame, least, 0, ui);
        };
        let is_plain = ui.preferences.flags.remote && !ui.look.animation.scrolls;
        let detail = if is_plain { Detail::Plain } else { Detail::EvenGround };
        let look = &ui.look.seen_from(Some(occupants.own)).with_detail(detail);
        let ui = &Ui { look: *look, ..*ui };
        let skin = |(seat, &chosen)| look.arena_skin(seat, chosen);
        let skins = occupants.people.iter().enumerate().map(skin);
        let skins = Vec::from_iter(skins.map(|skin| if is_plain { skin.plain() } else { skin }));
        let mut stage = stage;
        stage.show_question(ui);
        (stage.scene.own, stage.scene.skins) = (Some(occupants.own), &skins);
        // At one pixel a cell, a dot would be as large as a food.
        stage.scene.has_dots = look.animation.scrolls && !layout.scale.coils_touch();

        let Extent { columns, rows } = layout.extent_with_border();
        let width = columns + sidebar_columns;
        let top = surround::border_top(&stage, rows, extent);
        let all = Rect { left: (extent.columns - width) / 2, top, width, height: rows };
        let moment = &self.effects.at(ui.now);
        let subject = Subject { scene: &stage.scene, followed: occupants.own, moment, glide: None };
        let pane = self.pane.borrow_mut().draw(frame, subject, layout, (all.left, top), look);
        if sidebar_columns > 0 {
            let rect = Rect { left: all.left + columns, width: sidebar_columns, ..all };
            self.sidebar.draw(frame, rect, occupants, &skins, look);
        }
        surround::draw_surround(frame, &stage, all, ui);
        pane.mark_crashes(frame, look);
        let mut overlay = Overlay::new(frame, &pane.picture, &pane.place, look);
        self.draw_tags(&mut overlay, &pane, &stage, occupants);
        sparks::draw_effects(&mut overlay, &pane.scene, moment);
        if let Some(panel) = &stage.panel {
            let head = pane.place.characters(pane.head(occupants.own));
            let field = Rect { width: columns, ..all };
            panel.draw(frame, field, layout.scale.down, Some(head), &look.seen_from(Some(0)));
        }
    }

    /// Draws the names by the heads. The player's own head has a word only if the stage gives it
    /// one.
    fn draw_tags(&self, overlay: &mut Overlay, pane: &Drawn, stage: &Stage, occupants: &Occupants) {
        let (look, place, before) = (overlay.look, overlay.place, self.tags.take());
        for (seat, _) in pane.scene.board.living() {
            if seat == occupants.own && stage.countdown.is_some() {
                super::tags::draw_tag(overlay, stage, seat, pane.head(seat));
            }
            let own_word = stage.tags.first().map(|(_, word)| word.as_str());
            let word =
                if seat == occupants.own { own_word } else { Some(occupants.names[seat].as_str()) };
            let head = pane.head(seat);
            let Some(word) = word.filter(|_| place.window.contains(head)) else { continue };
            // No name on the field may pass for the player's snake.
            let word = word.replace(['@', '#'], "_");
            let word = if occupants.is_person(seat) { format!(" {word} ") } else { word };
            let extent = Extent { columns: width_of(&word), rows: 1 };
            let reach = place.characters((head.0 - TAG_DISTANCE, head.1 - TAG_DISTANCE));
            let far_corner = place.characters((head.0 + TAG_DISTANCE, head.1 + TAG_DISTANCE));
            let (width, height) = (far_corner.left - reach.left, far_corner.top - reach.top);
            let may_stay = |rect: &&Rect| {
                rect.extent() == extent && rect.overlaps(Rect { width, height, ..reach })
            };
            let kept = before.get(&seat).filter(may_stay).filter(|_| !look.animation.scrolls);
            let kept = kept.and_then(|&rect| overlay.claim(rect));
            if let Some(rect) = kept.or_else(|| overlay.claim_near(head, extent, 0)) {
                let style = occupants.name_style(pane.scene.skin(seat, look), look);
                overlay.frame.text(rect.left, rect.top, &word, style);
                self.tags.borrow_mut().insert(seat, rect);
            }
        }
    }

    /// Effects are off while the camera keeps still to save bytes.
    fn begin(&mut self, effect: Effect, context: &Context) {
        if context.preferences.look().animation.scrolls {
            self.effects.begin(effect, context.now);
        }
    }
}

/// The field's layout and the sidebar's columns. The last row is kept for the keys, unless rows are
/// short.
fn layout(extent: Extent, look: &Look) -> Option<(Layout, i32)> {
    let sidebar = Sidebar::columns(extent);
    let rows = extent.rows - i32::from(extent.rows >= 20);
    Some((
        Layout::of_arena(Extent { columns: extent.columns - sidebar, rows }, look.medium)?,
        sidebar,
    ))
}
