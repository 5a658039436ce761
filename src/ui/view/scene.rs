//! Turns a board into a picture.

use super::darkness::darken;
use super::effects::{Effect, Moment};
use super::glide::{Ends, Glide};
use super::plants::plant_at;
use crate::game::{Board, Cell, Outcome, Placed, Seat, Snake, Thing};
use crate::term::ColorDepth;
use crate::ui::geometry::{Cells, Point, Shift};
use crate::ui::look::{Look, Skin};
use crate::ui::paint::{Body, Joint, Links, Picture, Placement, Slide, State, Tile};

/// For this many last steps an item fades, and the end of ghost is announced.
pub const WARNING_STEPS: u16 = 15;
/// How long a crash stays marked while the others play on.
const CRASH_STEPS: u32 = 8;

/// A board, and what is shown on it besides.
#[derive(Clone)]
pub struct Scene<'a> {
    pub board: &'a Board,
    /// The seat that has the player's colour, or is drawn as `@` and `#`.
    pub own: Option<Seat>,
    /// The seats at this keyboard. In the dark only their heads give light, while one of them
    /// lives.
    pub players: &'a [Seat],
    pub shadow: Option<&'a Snake>,
    pub plans: Vec<(Seat, &'a [Cell])>,
    /// A skin for each seat. If this is empty, the look chooses them.
    pub skins: &'a [Skin],
    pub shift: Shift,
}

impl<'a> Scene<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self {
            board,
            own: Some(Seat::FIRST),
            players: &[],
            shadow: None,
            plans: Vec::new(),
            skins: &[],
            shift: Shift::default(),
        }
    }

    pub fn skin(&self, seat: Seat, look: &Look) -> Skin {
        self.skins.get(seat.index()).copied().unwrap_or_else(|| look.skin(seat))
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.shift.apply(cell, self.board.field().size())
    }

    /// The snakes to draw. The last to die stay on the final picture, under the living.
    pub fn shown_snakes(&self) -> impl Iterator<Item = (Seat, &'a Snake)> {
        let is_over = self.board.outcome().is_some();
        self.board.just_fallen().filter(move |_| is_over).chain(self.board.living())
    }

    /// The cell that a dead snake was moving to, which may lie on the border.
    pub fn impact(&self, snake: &Snake) -> Point {
        let field = self.board.field();
        let cell = field.size().beside(snake.head(), snake.heading, field.wraps());
        cell.map_or(self.point(snake.head()).beside(snake.heading), |cell| self.point(cell))
    }

    pub fn picture(&self, placement: &Placement, moment: &Moment, look: &Look) -> Picture {
        let board = self.board;
        let field = board.field();
        let mut picture = Picture::new(Cells::of(field.size()), field.wraps(), placement.window);
        picture.shows_tongues = !look.saves_bytes || board.steps() == 0;
        if board.rules().is_arena {
            for at in placement.window.points() {
                let place = self.shift.undo(at).wrapped(picture.field);
                if let Some(plant) = plant_at(place, look.detail) {
                    picture.put(at, Tile::Plant(plant));
                }
            }
        }
        field.walls().for_each(|cell| picture.put(self.point(cell), Tile::Wall));
        board.doomed_cells().for_each(|cell| picture.put(self.point(cell), Tile::Hatched));
        for (number, ends) in (0..).zip(field.portals()) {
            ends.iter().for_each(|&end| picture.put(self.point(end), Tile::FixedPortal(number)));
        }
        let shadow = self.shadow.map(|snake| self.joints(snake)).unwrap_or_default();
        for (segment, &Joint { at, .. }) in shadow.iter().enumerate() {
            picture.put(at, Tile::Shadow(picture.links(&shadow, segment)));
        }
        for &(seat, plan) in &self.plans {
            let tile = Tile::Plan(look.skin(seat));
            plan.iter().for_each(|&cell| picture.put(self.point(cell), tile));
        }
        for (effect, progress) in moment.effects() {
            if let Effect::Correction { seat, cell, heading } = effect {
                let links = Links::of([heading, heading.opposite()]);
                let trace = if progress < 0.4 {
                    Tile::Trace(self.skin(seat, look), links)
                } else {
                    Tile::Shadow(links)
                };
                picture.put(self.point(cell), trace);
            }
        }
        for placed in board.things() {
            picture.put(self.point(placed.cell), self.tile(placed));
        }
        if let Some(item) = board.item() {
            let tile = match item.steps_left {
                ..=WARNING_STEPS => Tile::FadingItem(item.kind),
                _ => Tile::Thing(Thing::Item(item.kind)),
            };
            picture.put(self.point(item.cell), tile);
        }
        for (seat, snake) in self.shown_snakes() {
            picture.put_snake(self.body(seat, snake, moment, look), placement.scale.down);
        }
        darken(&mut picture, board, self.players, self.shift, look);
        let is_fresh = |snake: &&Snake| {
            // A crash at step 0 marks an arena's seat that nobody has had.
            snake.crash.is_some_and(|it| it.step > 0 && board.steps() - it.step < CRASH_STEPS)
        };
        let impacts = board.snakes().iter().filter(is_fresh).map(|snake| self.impact(snake));
        picture.crashes = impacts.filter(|&at| self.may_mark(at, &picture)).collect();
        picture
    }

    /// Sets the heads and tails of `picture` back by `behind` pixels.
    pub fn set_gliding(&self, picture: &mut Picture, glide: &Glide, behind: i32, moment: &Moment) {
        picture.behind = behind;
        for number in 0..picture.ends.len() {
            let end = picture.ends[number];
            let (Tile::Head { segment, .. } | Tile::Tail(segment)) = end.tile else { continue };
            let is_head = matches!(end.tile, Tile::Head { .. });
            let Some(Ends { head, tail, .. }) = glide.origins(segment.skin.seat) else { continue };
            let from = self.point(if is_head { head } else { tail });
            // A tail must not hide the food that has just landed behind it.
            let hides_meal = !is_head && picture.tile(from).is_some_and(Tile::is_thing);
            let way = if hides_meal { None } else { picture.way(from, end.at) };
            let swallows = moment.effects().find_map(|(effect, _)| match effect {
                Effect::Meal { meal, .. } if is_head && self.point(meal.cell) == end.at => {
                    Some(meal.thing)
                }
                _ => None,
            });
            picture.ends[number].glide = way;
            picture.ends[number].swallows = swallows;
        }
    }

    /// Sets the bodies of a smooth picture back by this share of their last step.
    pub fn set_sliding(&self, picture: &mut Picture, glide: &Glide, share: f32) {
        for body in &mut picture.bodies {
            let Some(before) = glide.origins(body.skin.seat) else { continue };
            let trail = glide.trail(body.skin.seat);
            // A dash goes two cells, and a snake of one segment has left its last behind.
            let cells =
                body.joints.iter().map(|joint| joint.at).chain(trail.map(|it| self.point(it)));
            let head_cells = cells.take(3).position(|at| at == self.point(before.head));
            body.meals = glide.meals(body.skin.seat).map(i64::from).collect();
            body.slide = Slide {
                head: share * head_cells.unwrap_or(0) as f32,
                tail: if trail == Some(before.tail) { share } else { 0.0 },
                trail: trail.map(|cell| self.point(cell)),
            };
        }
    }

    fn joints(&self, snake: &Snake) -> Vec<Joint> {
        snake.body.segments().map(|it| Joint { at: self.point(it.cell), jump: it.jump }).collect()
    }

    fn tile(&self, placed: &Placed) -> Tile {
        let has_several = self.board.rules().foods > 1;
        match (placed.thing, placed.serving) {
            (Thing::Portal | Thing::Key | Thing::Locked, Some(number)) if has_several => {
                Tile::Paired(placed.thing, number)
            }
            (Thing::Food, _) if placed.flight.is_some() => {
                Tile::Winged { is_up: self.board.field().size().xy(placed.cell).1 % 2 == 0 }
            }
            (thing, _) => Tile::Thing(thing),
        }
    }

    /// A death or a win runs down the body from the head, and stays.
    fn body(&self, seat: Seat, snake: &Snake, moment: &Moment, look: &Look) -> Body {
        let reach =
            |effect| (moment.progress(effect).unwrap_or(1.0) * snake.length() as f32) as usize;
        let has_won =
            self.board.rules().is_solo() && self.board.outcome() == Some(Outcome::Won(seat));
        let skin = self.skin(seat, look);
        // Among few colours a newcomer would be grey, and not know their own snake.
        let shows_shield = snake.shield_steps > 0 && (look.depth == ColorDepth::Full || !skin.own);
        let state = State {
            has_crashed: !snake.is_alive(),
            is_ghost: snake.ghost_steps > 0 || shows_shield,
            is_dashing: snake.dash_steps > 0,
            faded: if snake.is_alive() { 0 } else { reach(Effect::Death(seat)) },
            colored: if has_won { reach(Effect::Win) } else { 0 },
        };
        let body = Body::new(skin, self.joints(snake), Some(snake.heading));
        Body { moves: snake.moves.into(), state, ..body }
    }

    /// Whether a crash may be marked here. A mark hides no head, no food and no snake that is still
    /// moving.
    fn may_mark(&self, at: Point, picture: &Picture) -> bool {
        let field = self.board.field();
        let Point { x, y } = self.shift.undo(at);
        let Some(cell) = field.size().locate(x, y, field.wraps()) else {
            return picture.window.contains(at.clamped(picture.field));
        };
        match picture.tile(at) {
            None => false,
            Some(Tile::Thing(Thing::Locked) | Tile::Paired(Thing::Locked, _)) => true,
            Some(tile) if tile.is_thing() => false,
            Some(Tile::Head { .. }) => false,
            Some(_) => self.board.outcome().is_some() || self.board.is_free(cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{board, play};
    use crate::store::{SnakeColor, Theme};
    use crate::ui::geometry::{Position, Region};
    use crate::ui::look::{Animation, Medium};
    use crate::ui::paint::Scale;

    /// After one step: the marks, and how many heads show that they have crashed.
    fn crashes(before: &str) -> (Vec<Point>, usize) {
        let mut board = board(before);
        play(&mut board, "..");
        let look = Look::new(
            Medium::Pixels,
            ColorDepth::Full,
            Theme::Classic,
            SnakeColor::Auto,
            Animation::default(),
        );
        let placement =
            Placement::new(Region::whole(Cells::new(5, 4)), Scale::ONE_ROW, Position::ORIGIN);
        let picture = Scene::of(&board).picture(&placement, &Moment::default(), &look);
        let heads =
            picture.tiles.iter().filter(|tile| matches!(tile, Tile::Head { crashed: true, .. }));
        (picture.crashes.clone(), heads.count())
    }

    #[test]
    fn a_mark_shows_what_was_hit_and_hides_no_head_and_no_food() {
        assert_eq!(crashes(">A#.. ..... ..... ....."), (vec![Point::new(2, 0)], 1));
        assert_eq!(crashes("..... ...>A ..... ....."), (vec![Point::new(5, 1)], 1));
        assert_eq!(crashes(">A.B< ..... ..... ....."), (vec![Point::new(2, 0); 2], 2));
        assert_eq!(crashes(">A*B< ..... ..... ....."), (vec![], 2));
        assert_eq!(crashes(">AB<. ..... ..... ....."), (vec![], 2));
    }
}
