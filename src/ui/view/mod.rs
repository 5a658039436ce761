//! The one view of a game, whoever drives it: keys, bots, a recording or a server.

mod camera;
mod effects;
mod glide;
mod layout;
mod overlay;
mod scene;
mod sparks;
mod stage;
mod surround;
mod tags;

use std::cell::RefCell;
use std::ops::Range;
use std::time::{Duration, Instant};

pub use layout::Layout;
pub use scene::Scene;
pub use stage::{Stage, score_line};

use super::look::Medium;
use super::paint::{Canvas, Placement, Point, draw_border, draw_crash};
use super::{Context, Ui, text};
use crate::game::{Board, Events, Meal, Outcome, Seat};
use crate::term::Frame;
use camera::Camera;
use effects::{Effect, Effects};
use glide::Glide;
use overlay::Overlay;

const ANNOUNCEMENT_STEPS: u32 = 20;

#[derive(Default)]
pub struct View {
    /// The seats that are steered from this keyboard.
    players: Range<Seat>,
    /// And the step at which it fades.
    announcement: Option<(String, u32)>,
    effects: Effects,
    glide: Glide,
    /// Both only remember the last frame.
    camera: RefCell<Camera>,
    canvas: RefCell<Canvas>,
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
        let meals = (0..).zip(events.meals).filter_map(|(seat, eaten)| {
            eaten.map(|(meal, cell)| Effect::Meal { seat, meal, cell })
        });
        let deaths = (0..events.died.len()).filter(|&seat| events.died[seat]).map(Effect::Death);
        let is_win = matches!(events.outcome, Some(Outcome::Won(seat)) if self.players.is_empty() || self.players.contains(&seat));
        let others = [events.new_level.map(|_| Effect::Level), is_win.then_some(Effect::Win)];
        for effect in meals.chain(deaths).chain(others.into_iter().flatten()) {
            self.begin(effect, context);
        }

        let meal = self.players.clone().find_map(|seat| events.meal(seat));
        context.bell_due |=
            meal.is_some() || (events.outcome.is_some() && !self.players.is_empty());
        let words = context.words();
        let news = match (events.new_level, meal, events.new_item) {
            (Some(level), ..) => words.fill(text::LEVEL_UP, &[&level]),
            (_, Some(Meal::Item(kind)), _) => {
                let (name, effect) = text::item(kind);
                format!("{}! {}", words.say(name), words.say(effect))
            }
            (.., Some(item)) => {
                words.fill(text::ITEM_APPEARS, &[&words.say(text::item(item.kind).0)])
            }
            _ => return,
        };
        self.announce(news, board);
    }

    /// Call when the board may have moved on. `step_time` is how long it will stay as it is.
    pub fn follow(&mut self, board: &Board, step_time: Duration, now: Instant) {
        self.glide.follow(board, now, step_time);
    }

    /// The player has just passed the best score.
    pub fn show_record(&mut self, board: &Board, context: &Context) {
        if !context.preferences.look().is_ascii() {
            self.begin(Effect::Record, context);
            self.announce(context.words().say(text::RECORD_PASSED).into(), board);
        }
    }

    /// For a game that has ended at the top of its table.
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
        let (extent, board, size) =
            (frame.extent(), stage.scene.board, stage.scene.board.field().size());
        let ui = &Ui { look: ui.look.seen_from(stage.scene.own), ..*ui };
        let (look, moment) = (&ui.look, self.effects.at(ui.now));
        let Some(Layout { scale, cells }) = Layout::new(size, extent, look.medium) else {
            return layout::draw_too_small(frame, size, ui);
        };
        let heads = self.followed_heads(&stage.scene);
        let points: Vec<_> = heads.iter().map(|&(_, head)| head).collect();
        let window = self.camera.borrow_mut().aim((size.width(), size.height()), cells, &points);
        let inside = scale.extent(cells);
        let top = surround::border_top(&stage, inside.rows + 2, extent);
        let place = Placement::new(window, scale, (extent.columns - inside.columns) / 2, top + 1);

        let mut picture = stage.scene.picture(&place, &moment, look);
        if let Some((lag, _)) =
            self.glide.progress(ui.now, scale.across).filter(|_| look.animation.glides)
        {
            stage.scene.set_gliding(&mut picture, &self.glide, lag, &moment);
        }
        self.canvas.borrow_mut().draw(frame, &picture, &place, look);
        draw_border(frame, &picture, &place, look, |along| {
            sparks::border_glow(along, &moment, look)
        });

        let news = self
            .announcement
            .as_ref()
            .filter(|&&(_, fades_at)| stage.running && board.steps() < fades_at);
        stage.message = stage.message.or_else(|| news.map(|(news, _)| news.clone()));
        let mark_crashes = |frame: &mut Frame| {
            picture.crashes.iter().for_each(|&at| draw_crash(frame, &place, at, look))
        };
        if look.medium == Medium::Ascii {
            mark_crashes(frame);
            tags::draw_ascii_tags(frame, &stage, &place, look);
            surround::draw_surround(frame, &stage, place.border(), ui);
        } else {
            // Text may lie on the border, and must not hide what points at things there.
            surround::draw_surround(frame, &stage, place.border(), ui);
            tags::draw_pointers(frame, &stage, &heads, &place, look);
            mark_crashes(frame);
            let mut overlay =
                Overlay { frame, picture: &picture, place: &place, look, claimed: Vec::new() };
            tags::draw_tags(&mut overlay, &stage, self.players.clone());
            sparks::draw_effects(&mut overlay, &stage.scene, &moment);
        }
        if let Some(panel) = &stage.panel {
            let fallen = board.just_fallen().next().map(|(_, snake)| snake);
            let snake = fallen.or(stage.scene.own.and_then(|seat| board.snakes().get(seat)));
            let head = snake.map(|snake| place.characters(stage.scene.point(snake.head())));
            panel.draw(frame, &place, head, look);
        }
    }

    /// The players' while any is on the field, and then one snake's that is.
    fn followed_heads(&self, scene: &Scene) -> Vec<(Seat, Point)> {
        let heads = || scene.shown_snakes().map(|(seat, snake)| (seat, scene.point(snake.head())));
        let players: Vec<_> = heads().filter(|(seat, _)| self.players.contains(seat)).collect();
        if players.is_empty() { heads().take(1).collect() } else { players }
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
