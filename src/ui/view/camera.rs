//! Which part of a large field is shown.

use crate::game::Direction;
use crate::ui::paint::{Point, Rect};

/// How a camera follows a head. Each of its moves redraws the whole field.
#[derive(Clone, Copy, PartialEq)]
pub enum Following {
    /// It keeps still until the head nears an edge of the view.
    Calm,
    /// It keeps the head in the middle. The field must wrap.
    Centred,
    /// It jumps as seldom as it can, to where most of the view lies ahead. The field must wrap.
    Leading,
}

#[derive(Default)]
pub struct Camera {
    /// The view's top left cell, and its size.
    view: Option<(Point, Point)>,
}

/// What the camera shows. A field that wraps is shifted until the view lies in its middle, so no
/// edge ever hides the way.
pub struct Framing {
    /// The cells in view, in the shifted field.
    pub window: Rect,
    /// Add this to a cell's place, round the field, to find it in the shifted field.
    pub turn: Point,
}

impl Camera {
    pub fn aim(&mut self, field: Point, wraps: bool, cells: Point, head: Point) -> Framing {
        let (before, [across, down]) = (self.corner(cells), axes(field, wraps, cells));
        let left = across.follow(before.map(|at| at.0), head.0);
        self.frame_at((left, down.follow(before.map(|at| at.1), head.1)), [across, down])
    }

    pub fn centre(&mut self, field: Point, cells: Point, head: Point) -> Framing {
        self.frame_at((head.0 - cells.0 / 2, head.1 - cells.1 / 2), axes(field, true, cells))
    }

    pub fn lead(&mut self, field: Point, cells: Point, head: Point, heading: Direction) -> Framing {
        let ([across, down], (dx, dy)) = (axes(field, true, cells), heading.delta());
        let sees_enough =
            |at: &Point| across.sees_enough(at.0, head.0, dx) && down.sees_enough(at.1, head.1, dy);
        let ahead = (across.start_ahead(head.0, dx), down.start_ahead(head.1, dy));
        self.frame_at(self.corner(cells).filter(sees_enough).unwrap_or(ahead), [across, down])
    }

    fn corner(&self, cells: Point) -> Option<Point> {
        self.view.filter(|&(_, size)| size == cells).map(|(corner, _)| corner)
    }

    fn frame_at(&mut self, corner: Point, [across, down]: [Axis; 2]) -> Framing {
        let cells = (across.shown, down.shown);
        self.view = Some((corner, cells));
        let (left, top) = (across.in_turned_field(corner.0), down.in_turned_field(corner.1));
        Framing {
            window: Rect { left, top, ..Rect::of(cells) },
            turn: (left - corner.0, top - corner.1),
        }
    }
}

fn axes(field: Point, wraps: bool, cells: Point) -> [Axis; 2] {
    [Axis { side: field.0, shown: cells.0, wraps }, Axis { side: field.1, shown: cells.1, wraps }]
}

#[derive(Clone, Copy)]
struct Axis {
    side: i32,
    shown: i32,
    wraps: bool,
}

impl Axis {
    /// Where the view starts.
    fn follow(self, start: Option<i32>, head: i32) -> i32 {
        let Self { side, shown, wraps } = self;
        let keeps_still =
            |start: &i32| (shown / 4..shown - shown / 4).contains(&(head - start).rem_euclid(side));
        let start = start.filter(keeps_still).unwrap_or(head - shown / 2);
        if wraps && shown < side { start } else { start.clamp(0, side - shown) }
    }

    /// Whether enough is in view round a head that goes this `way` along the axis: -1, 0 or 1.
    fn sees_enough(self, start: i32, head: i32, way: i32) -> bool {
        let margin = |toward| if way == toward { self.shown / 4 } else { self.shown / 8 };
        (margin(-1)..self.shown - margin(1)).contains(&(head - start).rem_euclid(self.side))
    }

    fn start_ahead(self, head: i32, way: i32) -> i32 {
        head - self.shown / 2 + way * (self.shown / 6)
    }

    fn in_turned_field(self, start: i32) -> i32 {
        if self.wraps { (self.side - self.shown) / 2 } else { start }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Along a row of 250 cells: where the view starts each time it moves, and the least seen ahead.
    fn follow(wraps: bool, steps: i32) -> (Vec<i32>, i32) {
        let (mut camera, mut starts, mut least_ahead) = (Camera::default(), Vec::new(), i32::MAX);
        for x in (0..steps).map(|step| step % 250) {
            let Framing { window, turn } = camera.aim((250, 20), wraps, (40, 20), (x, 19));
            let head = ((x + turn.0).rem_euclid(250), 19 + turn.1);
            assert!(window.contains(head) && window.top == 0, "{x}");
            starts.push(window.left - turn.0);
            if window.right() < 249 {
                least_ahead = least_ahead.min(window.right() - head.0);
            }
        }
        starts.dedup();
        (starts, least_ahead)
    }

    #[test]
    fn it_moves_seldom_shows_the_way_ahead_and_stops_at_a_wall() {
        let (starts, least_ahead) = follow(false, 250);
        assert!(starts.len() <= 25 && least_ahead >= 10, "{starts:?}");
        assert_eq!((starts[0], starts[starts.len() - 1]), (0, 210));
    }

    #[test]
    fn in_an_arena_it_jumps_ahead_of_the_head() {
        let (mut camera, mut turns) = (Camera::default(), Vec::new());
        for x in (0..320).map(|step| step % 160) {
            let Framing { window, turn } =
                camera.lead((160, 96), (30, 20), (x, 0), Direction::Right);
            assert!((7..=20).contains(&(window.right() - (x + turn.0).rem_euclid(160))), "{x}");
            turns.push(turn);
        }
        turns.dedup();
        assert_eq!(turns.len(), 25);
    }

    #[test]
    fn it_looks_across_an_edge_that_wraps() {
        let (starts, least_ahead) = follow(true, 500);
        assert!(starts.len() <= 51 && least_ahead >= 10, "{starts:?}");
        assert!(starts.iter().any(|start| start + 40 > 250));
    }
}
