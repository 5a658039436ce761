//! Which part of a large field is shown.

use crate::ui::paint::{Point, Rect};

/// Moving it redraws the whole screen, so it keeps still until a head nears an edge of the view.
#[derive(Default)]
pub struct Camera {
    window: Option<Rect>,
}

impl Camera {
    /// A window of `cells` that holds all of `heads`, or else the first.
    pub fn aim(&mut self, field: Point, cells: Point, heads: &[Point]) -> Rect {
        let before = self.window.filter(|window| (window.width, window.height) == cells);
        let left = follow(
            before.map(|window| window.left),
            cells.0,
            field.0,
            heads.iter().map(|head| head.0),
        );
        let top = follow(
            before.map(|window| window.top),
            cells.1,
            field.1,
            heads.iter().map(|head| head.1),
        );
        *self.window.insert(Rect { left, top, ..Rect::of(cells) })
    }
}

/// Where the window starts on one axis.
fn follow(start: Option<i32>, shown: i32, side: i32, mut heads: impl Iterator<Item = i32>) -> i32 {
    let Some(first) = heads.next() else {
        return start.unwrap_or((side - shown) / 2).clamp(0, side - shown);
    };
    let (low, high) =
        heads.fold((first, first), |(low, high), head| (low.min(head), high.max(head)));
    let (low, high) = if high - low < shown - 2 { (low, high) } else { (first, first) };
    let margin = (shown / 4).min((shown - (high - low) - 1) / 2);
    let keeps_still = |start: &i32| low - margin >= *start && high + margin < start + shown;
    start.filter(keeps_still).unwrap_or((low + high + 1 - shown) / 2).clamp(0, side - shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_moves_seldom_and_always_shows_the_way_ahead() {
        let (mut camera, mut lefts) = (Camera::default(), Vec::new());
        for x in 0..250 {
            let window = camera.aim((250, 250), (40, 20), &[(x, 100)]);
            assert!(window.contains((x, 100)) && window.contains(((x + 10).min(249), 100)), "{x}");
            lefts.push(window.left);
        }
        lefts.dedup();
        assert!(lefts.len() <= 25 && (lefts[0], lefts[lefts.len() - 1]) == (0, 210), "{lefts:?}");
    }

    #[test]
    fn two_players_are_both_shown_while_they_fit() {
        let window = |heads: &[Point]| Camera::default().aim((250, 250), (40, 20), heads);
        assert!(
            [(100, 50), (135, 65)]
                .into_iter()
                .all(|head| window(&[(100, 50), (135, 65)]).contains(head))
        );
        assert!(window(&[(100, 50), (200, 65)]).contains((100, 50)));
    }
}
