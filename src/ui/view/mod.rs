//! The one view of a game or an arena, whoever drives it: keys, bots, a recording or a server.

mod camera;
mod contents;
mod darkness;
mod effects;
mod food_arrow;
mod glide;
mod layout;
mod legend;
mod news;
mod occupants;
mod overlay;
mod pane;
mod plants;
mod preview;
mod scene;
mod sidebar;
mod sparks;
mod surround;
mod tags;

use std::cell::RefCell;

use std::time::{Duration, Instant};

pub use camera::Camera;
use camera::Following;
pub use contents::Contents;
pub use darkness::lit_ground;
use effects::{Effect, Effects, Moment};
use food_arrow::draw_food_arrow;
use glide::Glide;
pub use layout::{Layout, draw_too_small};
use news::News;
pub use news::Weight;
pub use occupants::Occupants;
use overlay::Overlay;
use pane::{Drawn, Pane, Subject};
pub use preview::draw_preview;
pub use scene::Scene;
use sidebar::Sidebar;
use tags::Tags;

use super::geometry::{Position, Rect};
use super::look::Look;
use super::paint::{Flourish, Panel};
use super::state::{Context, Preferences, Ui};
use crate::career::journey::Stage;
use crate::game::{Board, Change, Events, Outcome, Rules, Seat};
use crate::term::{Extent, Frame};

#[derive(Default)]
pub struct View {
    /// The seats that are steered from this keyboard.
    players: Vec<Seat>,
    /// The chapter of the journey whose colours the field has.
    chapter: Option<usize>,
    news: News,
    effects: Effects,
    glide: Glide,
    sidebar: Sidebar,
    panes: RefCell<[Pane; 2]>,
    tags: RefCell<Tags>,
}

impl View {
    pub fn new(players: Vec<Seat>, board: &Board, now: Instant) -> Self {
        let stage = board.rules().maze.as_deref().and_then(Stage::with_maze);
        let mut view = Self { players, chapter: stage.map(Stage::chapter), ..Self::default() };
        view.glide.follow(board, now, Duration::ZERO);
        view
    }

    /// Whether a game can be shown at all.
    pub fn fits(rules: &Rules, context: &Context) -> bool {
        Layout::of_game(rules, context.extent, &context.preferences.look()).is_some()
    }

    pub fn is_player(&self, seat: Seat) -> bool {
        self.players.contains(&seat)
    }

    /// Whether a seat's name stood by its head on the last frame.
    pub fn has_named(&self, seat: Seat) -> bool {
        self.tags.borrow().has(seat)
    }

    /// In an arena, the player's rank by length, and how many snakes are alive.
    pub fn rank(&self) -> Option<(usize, usize)> {
        self.sidebar.rank()
    }

    /// Takes in a step that has led to `board`.
    pub fn observe(&mut self, events: &Events, board: &Board, context: &mut Context) {
        let mut effects = Effect::all_of(events);
        if let Some(Outcome::Won(seat)) = events.outcome
            && (self.players.is_empty() || self.is_player(seat))
        {
            effects.push(Effect::Win);
        }
        let is_arena = board.rules().is_arena;
        if is_arena {
            effects.retain(|&effect| self.matters_in_arena(effect));
        }
        for effect in effects {
            self.begin(effect, board, context);
        }

        let meal =
            self.players.iter().copied().find_map(|seat| events.meal(seat)).map(|meal| meal.thing);
        let has_ended = |seat| events.outcome.is_some() || (is_arena && events.died[seat]);
        context.bell_due |= meal.is_some() || self.players.iter().copied().any(has_ended);
        if let Some(line) = news::of_step(events, meal, board, context.words()) {
            self.announce(line, Weight::Player, board);
        }
    }

    /// Call when the board may have moved on. `step_time` is how long it will stay as it is.
    pub fn follow(&mut self, board: &Board, step_time: Duration, context: &Context) {
        self.glide.follow(board, context.now, step_time);
        if board.rules().is_arena
            && let Some(&own) = self.players.first()
        {
            let is_lively = context.preferences.look().animation.scrolls;
            self.sidebar.follow(board, own, is_lively);
        }
    }

    /// Call when `board` replaces a prediction that was `shown`.
    pub fn correct(&mut self, shown: &Board, board: &Board, context: &Context) {
        if has_effects(board, context) {
            self.effects.correct(shown, board, context.now);
        }
    }

    pub fn announce(&mut self, line: String, weight: Weight, board: &Board) {
        self.news.tell(line, weight, board);
    }

    /// Call when the news so far no longer concerns the player.
    pub fn forget_news(&mut self) {
        self.news = News::default();
    }

    /// Call when the player has just passed the best score or length.
    pub fn show_new_best(&mut self, line: &str, board: &Board, context: &Context) {
        self.begin(Effect::NewBest, board, context);
        self.announce(line.into(), Weight::Player, board);
    }

    /// Call when a game has ended at the top of its table.
    pub fn celebrate(&mut self, board: &Board, context: &Context) {
        self.begin(Effect::Win, board, context);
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
        let look = look_of(board, &context.preferences);
        let mut deadlines = Vec::from_iter(own);
        if let Some(layout) = Layout::of_game(board.rules(), context.extent, &look) {
            let progress = self.glide.progress(context.now, layout.scale.across, &look);
            deadlines.extend(progress.map(|progress| progress.due));
        }
        if !self.effects.at(context.now).is_still() {
            deadlines.extend(look.animation.effect_frame.map(|time| context.now + time));
        }
        deadlines.into_iter().min()
    }

    pub fn draw(&self, contents: Contents, frame: &mut Frame, ui: &Ui) {
        let board = contents.scene.board;
        let look = suited(ui.look, board, ui.preferences).seen_from(contents.scene.own);
        let look = self.chapter.map_or(look, |chapter| look.in_chapter(chapter));
        let ui = &Ui { look: look.with_rival_skins(contents.names), ..*ui };
        let Some(layout) = Layout::of_game(board.rules(), frame.extent(), &ui.look) else {
            return draw_too_small(frame, board.field().size(), 0, ui);
        };
        let ui = &Ui { look: layout.scale.suit(&ui.look), ..*ui };
        let skins = contents.occupants.map(|it| it.skins(&ui.look)).unwrap_or_default();
        let scene = Scene { players: &self.players, skins: &skins, ..contents.scene };
        let mut contents = Contents { scene, ..contents };
        contents.show_question(ui);
        let news = if contents.shows_news { self.news.line(board) } else { None };
        contents.message = contents.message.or(news).or(contents.advice.take());
        self.draw_contents(&contents, layout, frame, ui);
    }

    fn draw_contents(&self, contents: &Contents, layout: Layout, frame: &mut Frame, ui: &Ui) {
        let extent = frame.extent();
        let look = &ui.look;
        let (layout, followed) = match self.players.len() {
            2 if !layout.shows_whole_field => {
                let size = contents.scene.board.field().size();
                (layout.halved(size, extent), self.players.clone())
            }
            _ => (layout, vec![self.followed(&contents.scene)]),
        };
        let Extent { columns, rows } = layout.extent_with_border();
        let field_width = columns * followed.len() as i32;
        let width = field_width + layout.sidebar_columns;
        let top = surround::border_top(contents, rows, extent);
        let whole = Rect { left: (extent.columns - width) / 2, top, width, height: rows };
        let border = Rect { width: field_width, ..whole };

        let moment = &self.effects.at(ui.now);
        let progress = self.glide.progress(ui.now, layout.scale.across, look);
        let mut panes = Vec::new();
        for (index, followed) in followed.into_iter().enumerate() {
            let glide = &self.glide;
            let subject = Subject { scene: &contents.scene, followed, moment, glide, progress };
            let corner = Position::new(border.left + index as i32 * columns, top);
            panes.push(self.panes.borrow_mut()[index].draw(frame, subject, layout, corner, look));
        }
        if let Some(occupants) = contents.occupants
            && layout.sidebar_columns > 0
        {
            let rect = Rect { left: border.right() + 1, width: layout.sidebar_columns, ..whole };
            self.sidebar.draw(frame, rect, occupants, contents.scene.skins, look);
        }
        let panel_rows = contents.panel.as_ref().map_or(0, |panel| panel.least_rows(extent));
        let whole = surround::with_room_for(panel_rows, whole, contents, extent);
        surround::draw_surround(frame, contents, whole, layout.scale, ui);
        // This comes after the text, which may lie on the border and must not hide what is marked
        // there.
        for (drawn, pane) in panes.iter_mut().zip(self.panes.borrow_mut().iter_mut()) {
            let flourishes = self.draw_marks(frame, drawn, contents, layout.camera, moment, ui);
            drawn.picture.flourishes = flourishes;
            pane.finish(frame, drawn, look);
        }
        if let Some(panel) = &contents.panel {
            let room = Rect { top: whole.top, height: whole.height, ..border };
            draw_panel(frame, panel, &panes, room, look);
        }
    }

    /// Returns what is left to the smooth look to paint.
    fn draw_marks(
        &self,
        frame: &mut Frame,
        pane: &Drawn,
        contents: &Contents,
        camera: Following,
        moment: &Moment,
        ui: &Ui,
    ) -> Vec<Flourish> {
        let look = &ui.look;
        // In an arena food lies everywhere.
        if camera == Following::Calm {
            draw_food_arrow(frame, pane, look);
        }
        pane.mark_crashes(frame, look);
        // Most frames of a solo game have nothing over the field.
        if pane.scene.board.rules().is_solo() && contents.countdown.is_none() && moment.is_still() {
            return Vec::new();
        }
        let mut overlay = Overlay::new(frame, &pane.picture, &pane.placement, &self.players, look);
        self.tags.borrow_mut().draw(&mut overlay, pane, contents, camera, ui.words);
        sparks::of_effects(&pane.scene, moment, look)
            .into_iter()
            .for_each(|it| overlay.flourish(it));
        overlay.left_to_paint
    }

    /// The seat that the camera follows: the player's while they are on the field, and then the
    /// first that lives. In an arena it stays where the player has died.
    fn followed(&self, scene: &Scene) -> Seat {
        if scene.board.rules().is_arena
            && let Some(own) = scene.own
        {
            return own;
        }
        let player = scene.shown_snakes().find(|&(seat, _)| self.is_player(seat));
        let snake = player.or_else(|| scene.board.living().chain(scene.shown_snakes()).next());
        snake.map_or(Seat::FIRST, |(seat, _)| seat)
    }

    /// Most of an arena is out of sight, and an effect there would only cost frames.
    fn matters_in_arena(&self, effect: Effect) -> bool {
        match effect {
            Effect::Meal { seat, .. } | Effect::Change(Change::Arrival(seat, _), _) => {
                self.is_player(seat)
            }
            Effect::Death(seat) => self.is_player(seat) || self.has_named(seat),
            _ => false,
        }
    }

    fn begin(&mut self, effect: Effect, board: &Board, context: &Context) {
        if has_effects(board, context) {
            self.effects.begin(effect, context.now);
        }
    }
}

fn look_of(board: &Board, preferences: &Preferences) -> Look {
    suited(preferences.look(), board, preferences)
}

fn suited(look: Look, board: &Board, preferences: &Preferences) -> Look {
    if board.rules().is_arena { look.in_arena(preferences.flags.remote) } else { look }
}

fn has_effects(board: &Board, context: &Context) -> bool {
    look_of(board, &context.preferences).animation.effect_frame.is_some()
}

/// The panel keeps clear of the crash that has ended the game, or else of the player's head.
fn draw_panel(frame: &mut Frame, panel: &Panel, panes: &[Drawn], border: Rect, look: &Look) {
    let Scene { board, own, .. } = panes[0].scene;
    let seat = match board.just_fallen().next() {
        Some((fallen, _)) if board.outcome().is_some() => Some(fallen),
        _ => own,
    };
    let pane = panes.iter().find(|pane| Some(pane.followed) == seat).unwrap_or(&panes[0]);
    let head = seat.map(|seat| pane.placement.characters(pane.head(seat)));
    panel.draw(frame, border, pane.placement.scale.down, head, look);
}
