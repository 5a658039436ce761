//! Which part of a large field is shown.

use crate::game::Direction;
use crate::ui::geometry::{Cells, Point, Region, Shift};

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
    /// The cells that were last in view. On a field that wraps they may lie beyond its edges.
    view: Option<Region>,
}

/// What the camera shows. A field that wraps is shifted until the view lies in its middle, so no
/// edge ever hides the way.
pub struct Framing {
    /// The cells in view, in the shifted field.
    pub window: Region,
    pub shift: Shift,
}

impl Camera {
    pub fn aim(&mut self, field: Cells, wraps: bool, cells: Cells, head: Point) -> Framing {
        let before = self.corner(cells);
        let [across, down] = axes(field, wraps, cells);
        let x = across.follow(before.map(|corner| corner.x), head.x);
        let y = down.follow(before.map(|corner| corner.y), head.y);
        self.frame_at(Point { x, y }, [across, down])
    }

    pub fn centre(&mut self, field: Cells, cells: Cells, head: Point) -> Framing {
        self.frame_at(head.moved(-cells.width / 2, -cells.height / 2), axes(field, true, cells))
    }

    pub fn lead(&mut self, field: Cells, cells: Cells, head: Point, heading: Direction) -> Framing {
        let [across, down] = axes(field, true, cells);
        let (dx, dy) = heading.delta();
        // The player has as much time to react sideways as up and down.
        let least = cells.width.min(cells.height) / 4;
        let sees_enough = |at: &Point| {
            across.sees_enough(at.x, head.x, dx, least) && down.sees_enough(at.y, head.y, dy, least)
        };
        let ahead = Point::new(across.start_ahead(head.x, dx), down.start_ahead(head.y, dy));
        self.frame_at(self.corner(cells).filter(sees_enough).unwrap_or(ahead), [across, down])
    }

    fn corner(&self, cells: Cells) -> Option<Point> {
        self.view.filter(|view| view.cells == cells).map(|view| view.first)
    }

    fn frame_at(&mut self, corner: Point, [across, down]: [Axis; 2]) -> Framing {
        let cells = Cells::new(across.shown, down.shown);
        self.view = Some(Region { first: corner, cells });
        let first = Point::new(across.in_shifted_field(corner.x), down.in_shifted_field(corner.y));
        Framing {
            window: Region { first, cells },
            shift: Shift { across: first.x - corner.x, down: first.y - corner.y },
        }
    }
}

fn axes(field: Cells, wraps: bool, cells: Cells) -> [Axis; 2] {
    [
        Axis { side: field.width, shown: cells.width, wraps },
        Axis { side: field.height, shown: cells.height, wraps },
    ]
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
    /// That is `ahead` cells before it, and half as many on its other sides.
    fn sees_enough(self, start: i32, head: i32, way: i32, ahead: i32) -> bool {
        let margin = |toward| if way == toward { ahead } else { ahead / 2 };
        (margin(-1)..self.shown - margin(1)).contains(&(head - start).rem_euclid(self.side))
    }

    fn start_ahead(self, head: i32, way: i32) -> i32 {
        head - self.shown / 2 + way * (self.shown / 6)
    }

    fn in_shifted_field(self, start: i32) -> i32 {
        if self.wraps { (self.side - self.shown) / 2 } else { start }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Along a row of 250 cells: where the view starts each time it moves, and the least seen ahead.
    fn follow(wraps: bool, steps: i32) -> (Vec<i32>, i32) {
        let mut camera = Camera::default();
        let mut starts = Vec::new();
        let mut least_ahead = i32::MAX;
        let field = Cells::new(250, 20);
        for x in (0..steps).map(|step| step % 250) {
            let head = Point::new(x, 19);
            let Framing { window, shift } = camera.aim(field, wraps, Cells::new(40, 20), head);
            let head = head.moved(shift.across, shift.down).wrapped(field);
            assert!(window.contains(head) && window.first.y == 0, "{x}");
            starts.push(shift.undo(window.first).x);
            if window.last().x < 249 {
                least_ahead = least_ahead.min(window.last().x - head.x);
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
        let mut camera = Camera::default();
        let mut shifts = Vec::new();
        for x in (0..320).map(|step| step % 160) {
            let Framing { window, shift } = camera.lead(
                Cells::new(160, 96),
                Cells::new(30, 20),
                Point::new(x, 0),
                Direction::Right,
            );
            let ahead = window.last().x - (x + shift.across).rem_euclid(160);
            assert!((5..=20).contains(&ahead), "{x}");
            shifts.push(shift);
        }
        shifts.dedup();
        assert_eq!(shifts.len(), 22);
    }

    #[test]
    fn it_looks_across_an_edge_that_wraps() {
        let (starts, least_ahead) = follow(true, 500);
        assert!(starts.len() <= 51 && least_ahead >= 10, "{starts:?}");
        assert!(starts.iter().any(|start| start + 40 > 250));
    }
}
