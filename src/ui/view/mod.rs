//! The one view of a game, whoever drives it: keys, bots, a recording or a server.

mod arena;
mod camera;
mod darkness;
mod effects;
mod glide;
mod layout;
mod occupants;
mod overlay;
mod pane;
mod scene;
mod sidebar;
mod sparks;
mod stage;
mod surround;
mod tags;

use std::cell::RefCell;
use std::ops::Range;
use std::time::{Duration, Instant};

pub use arena::ArenaView;
pub use camera::Camera;
pub use darkness::lit_ground;
use effects::{Effect, Effects};
use glide::Glide;
pub use layout::{Layout, draw_too_small};
pub use occupants::Occupants;
use overlay::Overlay;
use pane::{Pane, Subject};
pub use scene::Scene;
pub use stage::Stage;

use super::paint::Rect;
use super::{Context, Ui, text};
use crate::game::{Board, Change, Events, Outcome, Seat, Thing};
use crate::term::{Extent, Frame};

const ANNOUNCEMENT_STEPS: u32 = 20;

#[derive(Default)]
pub struct View {
    /// The seats that are steered from this keyboard.
    players: Range<Seat>,
    /// The text, and the step at which it fades.
    announcement: Option<(String, u32)>,
    effects: Effects,
    glide: Glide,
    panes: RefCell<[Pane; 2]>,
}

impl View {
    pub fn new(players: Range<Seat>, board: &Board, now: Instant) -> Self {
        let mut view = Self { players, ..Self::default() };
        view.glide.follow(board, now, Duration::ZERO);
        view
    }

    /// Whether the board can be shown at all.
    pub fn fits(board: &Board, context: &Context) -> bool {
        layout(board, context).is_some()
    }

    /// Takes in a step that has led to `board`.
    pub fn observe(&mut self, events: &Events, board: &Board, context: &mut Context) {
        let meals = events.meals.iter().map(|&(seat, meal)| Effect::Meal { seat, meal });
        let deaths = events.deaths().map(Effect::Death);
        let is_win = matches!(events.outcome, Some(Outcome::Won(seat)) if self.players.is_empty() || self.players.contains(&seat));
        let others = [events.new_level.map(|_| Effect::Level), is_win.then_some(Effect::Win)];
        let changes = events.changes.iter().filter(|(change, _)| *change != Change::BoxMoved);
        let changes = changes.map(|&(change, cell)| Effect::Change(change, cell));
        for effect in meals.chain(changes).chain(deaths).chain(others.into_iter().flatten()) {
            self.begin(effect, context);
        }

        let meal = self.players.clone().find_map(|seat| events.meal(seat)).map(|meal| meal.thing);
        context.bell_due |=
            meal.is_some() || (events.outcome.is_some() && !self.players.is_empty());
        let words = context.words();
        let news = match (events.new_level, meal, events.new_item) {
            (Some(level), ..) => words.fill(text::LEVEL_UP, &[&level]),
            (_, Some(Thing::Item(kind)), _) => {
                let (name, effect) = text::item(kind);
                format!("{}! {}", words.say(name), words.say(effect))
            }
            (.., Some(item)) => {
                words.fill(text::ITEM_APPEARS, &[&words.say(text::item(item.kind).0)])
            }
            _ if board.doomed_cells().next().is_some() => words.say(text::WALLS_CLOSE).into(),
            _ if events.has(Change::Creature) => words.say(text::CREATURE_APPEARS).into(),
            _ if events.has(Change::BoxBroke) && board.rules().is_solo() => {
                words.say(text::BOX_LOST).into()
            }
            _ => return,
        };
        self.announce(news, board);
    }

    /// Call when the board may have moved on. `step_time` is how long it will stay as it is.
    pub fn follow(&mut self, board: &Board, step_time: Duration, now: Instant) {
        self.glide.follow(board, now, step_time);
    }

    /// Call when `board` replaces a prediction that was `shown`.
    pub fn correct(&mut self, shown: &Board, board: &Board, context: &Context) {
        if context.preferences.look().animation.effect_frame.is_some() {
            self.effects.correct(shown, board, context.now);
        }
    }

    /// Call when the player has just passed the best score.
    pub fn show_record(&mut self, board: &Board, context: &Context) {
        self.begin(Effect::Record, context);
        self.announce(context.words().say(text::RECORD_PASSED).into(), board);
    }

    /// Call when a game has ended at the top of its table.
    pub fn celebrate(&mut self, context: &Context) {
        self.begin(Effect::Win, context);
    }

    /// Ends all motion, so that a paused game sleeps.
    pub fn stop(&mut self) {
        self.glide.stop();
        self.effects.stop();
    }

    /// The screen's `own` deadline, or sooner if the picture changes before that.
    pub fn deadline(
        &self,
        own: Option<Instant>,
        board: &Board,
        context: &Context,
    ) -> Option<Instant> {
        let look = context.preferences.look();
        let side = layout(board, context).map_or(1, |layout| layout.scale.across);
        let glide = self.glide.progress(context.now, side).filter(|_| look.animation.glides);
        let effect =
            look.animation.effect_frame.filter(|_| !self.effects.at(context.now).is_still());
        [own, glide.map(|(_, due)| due), effect.map(|time| context.now + time)]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn draw(&self, mut stage: Stage, frame: &mut Frame, ui: &Ui) {
        let (extent, board) = (frame.extent(), stage.scene.board);
        stage.scene.players = self.players.clone();
        stage.show_question(ui);
        let ui =
            &Ui { look: ui.look.seen_from(stage.scene.own).with_rival_skins(stage.names), ..*ui };
        let (look, moment) = (&ui.look, &self.effects.at(ui.now));
        let Some(layout) = Layout::new(board.field().size(), extent, look.medium) else {
            return draw_too_small(frame, board.field().size(), 0, ui);
        };
        let news = self.announcement.as_ref().filter(|&&(_, fades_at)| board.steps() < fades_at);
        stage.message = stage.message.or_else(|| Some(news.filter(|_| stage.running)?.0.clone()));

        let (layout, followed) = match self.players.len() {
            2 if layout.needs_camera => {
                (layout.halved(board.field().size(), extent), self.players.clone().collect())
            }
            _ => (layout, vec![self.followed(&stage.scene)]),
        };
        let Extent { columns, rows } = layout.extent_with_border();
        let (width, top) =
            (columns * followed.len() as i32, surround::border_top(&stage, rows, extent));
        let border = Rect { left: (extent.columns - width) / 2, top, width, height: rows };
        let behind =
            self.glide.progress(ui.now, layout.scale.across).filter(|_| look.animation.glides);
        let (glide, mut panes) = (behind.map(|(behind, _)| (&self.glide, behind)), Vec::new());
        for (number, (pane, followed)) in
            (0..).zip(self.panes.borrow_mut().iter_mut().zip(followed))
        {
            let subject = Subject { scene: &stage.scene, followed, moment, glide };
            let corner = (border.left + number * columns, top);
            panes.push(pane.draw(frame, subject, layout, corner, look));
        }

        surround::draw_surround(frame, &stage, border, ui);
        // These come after the text, which may lie on the border and must not hide what is marked
        // there.
        for pane in &panes {
            tags::draw_pointer(frame, pane, look);
            pane.mark_crashes(frame, look);
            let mut overlay = Overlay::new(frame, &pane.picture, &pane.place, look);
            for seat in self.players.clone() {
                tags::draw_tag(&mut overlay, &stage, seat, pane.head(seat));
            }
            sparks::draw_effects(&mut overlay, &pane.scene, moment);
        }
        if let Some(panel) = &stage.panel {
            let seat = board.just_fallen().next().map(|(seat, _)| seat).or(stage.scene.own);
            let pane = panes.iter().find(|pane| Some(pane.followed) == seat).unwrap_or(&panes[0]);
            let head = seat.map(|seat| pane.place.characters(pane.head(seat)));
            panel.draw(frame, border, layout.scale.down, head, look);
        }
    }

    /// The seat that the camera follows: the player's while they are on the field, and then the
    /// first that lives.
    fn followed(&self, scene: &Scene) -> Seat {
        let player = scene.shown_snakes().find(|(seat, _)| self.players.contains(seat));
        let snake = player.or_else(|| scene.board.living().chain(scene.shown_snakes()).next());
        snake.map_or(0, |(seat, _)| seat)
    }

    fn begin(&mut self, effect: Effect, context: &Context) {
        if context.preferences.look().animation.effect_frame.is_some() {
            self.effects.begin(effect, context.now);
        }
    }

    fn announce(&mut self, news: String, board: &Board) {
        self.announcement = Some((news, board.steps() + ANNOUNCEMENT_STEPS));
    }
}

fn layout(board: &Board, context: &Context) -> Option<Layout> {
    Layout::new(board.field().size(), context.extent, context.preferences.look().medium)
}
