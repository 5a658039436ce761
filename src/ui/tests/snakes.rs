//! The shape of a snake in the pixels look.

use std::time::Duration;

use super::rig::{Rig, in_color};
use crate::bot::{BotKind, Lineup};
use crate::game::{
    Direction, Game, GameId, Mode, Name, Orders, Playback, Recording, Seat, Setup, Size, Tweaks,
};
use crate::term::{Color, ColorDepth, Event, Font, Frame};
use crate::ui::app::Launch;
use crate::ui::geometry::{Point, Rect};
use crate::ui::look::palette::Tone;

/// A field, read in eighths of a pixel.
struct Close {
    frame: Frame,
    field: Rect,
    grounds: Vec<Color>,
}

impl Close {
    fn of(rig: &mut Rig) -> Self {
        let look = rig.preferences().look();
        let grounds = vec![look.ground(0, 0), look.ground(0, 1)];
        Self { frame: rig.frame(), field: rig.field(), grounds }
    }

    fn color(&self, x: i32, y: i32) -> Option<Color> {
        let is_inside =
            (0..8 * self.field.width).contains(&x) && (0..16 * self.field.height).contains(&y);
        let color =
            || self.frame.color_at_eighth(8 * self.field.left + x, 8 * self.field.top + y / 2);
        is_inside.then(color)
    }

    fn is_snake(&self, x: i32, y: i32) -> bool {
        self.color(x, y).is_some_and(|color| !self.grounds.contains(&color))
    }

    /// The places that have this colour.
    fn places(&self, color: Color) -> Vec<(i32, i32)> {
        let row = |y| (0..8 * self.field.width).map(move |x| (x, y));
        let all = (0..16 * self.field.height).flat_map(row);
        all.filter(|&(x, y)| self.color(x, y) == Some(color)).collect()
    }
}

/// The autopilot's game, one step before its snake is 301 long.
fn long_game() -> Playback {
    let setup = Setup::preset(Mode::Classic);
    let mut game = Game::new(&setup.rules, 3).unwrap();
    let mut recording = Recording::new(GameId::new(0, 0), setup, 3, vec![Name::default()]);
    let mut runners =
        Lineup { kinds: vec![BotKind::Perfect], programs: None }.start(3, Seat::FIRST);
    while game.board().snakes()[0].length() <= 300 {
        let mut orders = Orders::default();
        orders[0] = runners[0].order(game.board(), Seat::FIRST);
        recording.add_step(&game.step(&orders), game.board());
    }
    let mut playback = Playback::new(recording).unwrap();
    playback.seek(game.board().steps() - 1);
    playback
}

#[test]
fn a_snake_of_300_can_be_traced_from_its_blocks_alone() {
    let playback = long_game();
    let board = playback.board();
    let body: Vec<Point> =
        board.snakes()[0].body.cells().map(|cell| Point::of(cell, Size::STANDARD)).collect();
    let mut rig = Rig::new(Launch::Replay(playback.into()), in_color());
    rig.keys(" ");
    let cases = [
        ((80, 24), 2, Font::Fine),
        ((80, 24), 2, Font::Coarse),
        ((120, 30), 3, Font::Fine),
        ((160, 42), 4, Font::Fine),
        ((200, 55), 5, Font::Fine),
        ((240, 60), 6, Font::Fine),
    ];
    for (size, side, font) in cases {
        rig = rig.sized(size).in_font(font);
        for depth in [ColorDepth::Full, ColorDepth::Sixteen, ColorDepth::Eight] {
            rig.preferences().abilities.colors = depth;
            let close = Close::of(&mut rig);
            assert_eq!(close.field.width, 38 * side);
            // Whether an unbroken line leads from the middle of a cell to the next one's.
            let leads = |at: Point, way: Direction| {
                let middle = if side == 2 { (7, 9) } else { (8 * (side / 2), 8 * (side / 2)) };
                let (x, y) = (8 * side * at.x + middle.0, 8 * side * at.y + middle.1);
                let (dx, dy) = way.delta();
                (0..=8 * side).all(|along| close.is_snake(x + dx * along, y + dy * along))
            };
            // A head is as wide as its cell, so the trace starts behind it.
            let mut traced = body[..3].to_vec();
            loop {
                let [.., before, at] = traced[..] else { unreachable!() };
                let ways = Direction::ALL.into_iter().filter(|&way| leads(at, way));
                let is_onward = |next: &Point| *next != before && body[2..].contains(next);
                match Vec::from_iter(ways.map(|way| at.beside(way)).filter(is_onward))[..] {
                    [] => break,
                    [next] => traced.push(next),
                    _ => panic!("the body forks at {at:?}, at {size:?} with {font:?} {depth:?}"),
                }
            }
            // A tip may be too thin to reach the middle of its cell.
            assert!(traced == body || traced == body[..299], "{size:?} {font:?} {depth:?}");
        }
    }
}

fn snake_of_ten(font: Font) -> Rig {
    let tweaks =
        Tweaks { length: Some(10), step_ms: Some(100), wrap: Some(true), ..Tweaks::default() };
    Rig::game(Mode::Classic, tweaks, in_color()).in_font(font)
}

#[test]
fn a_body_is_three_quarters_of_a_cell_thick_and_tapers_to_its_tail() {
    for font in [Font::Fine, Font::Coarse] {
        let mut rig = snake_of_ten(font);
        let close = Close::of(&mut rig);
        // In sixteenths of a cell, for each half of a cell from the tip to the neck.
        let across = |half: i32| (144..160).filter(|&y| close.is_snake(164 + 8 * half, y)).count();
        let lying = Vec::from_iter((0..16).map(across));

        // The whole snake has turned, and has come to rest in its cells.
        rig.keys("w").wait(899);
        let close = Close::of(&mut rig);
        let across = |half: i32| (304..320).filter(|&x| close.is_snake(x, 156 - 8 * half)).count();
        let upright = Vec::from_iter((0..16).map(across));
        for widths in [lying, upright] {
            assert!((1..=8).contains(&widths[0]) && widths[..5].is_sorted(), "{font:?} {widths:?}");
            assert!(widths[4..].iter().all(|width| *width >= 12), "{font:?} {widths:?}");
        }
    }
}

/// The head's left and top, and its width and height.
fn head_of(rig: &mut Rig, seat: Seat) -> [i32; 4] {
    let look = rig.preferences().look();
    let places = Close::of(rig).places(look.snake(look.skin(seat), Tone::Head));
    let [xs, ys] =
        [0, 1].map(|axis| places.iter().map(move |&place| <[i32; 2]>::from(place)[axis]));
    let [left, top] = [xs.clone(), ys.clone()].map(|all| all.min().unwrap());
    [left, top, xs.max().unwrap() + 1 - left, ys.max().unwrap() + 1 - top]
}

#[test]
fn a_head_glides_a_pixel_at_a_time_and_keeps_its_shape_and_its_eyes() {
    let cases = [
        ((80, 24), 2, Font::Fine),
        ((80, 24), 2, Font::Coarse),
        ((120, 30), 3, Font::Fine),
        ((160, 42), 4, Font::Fine),
    ];
    for (size, side, font) in cases {
        let mut rig = snake_of_ten(font).sized(size);
        let ways = [Direction::Right, Direction::Up, Direction::Left, Direction::Down];
        for (key, way) in ["d", "w", "a", "s"].into_iter().zip(ways) {
            let mut before = head_of(rig.keys(key).wait(100), Seat::FIRST);
            let end = rig.now + Duration::from_millis(300);
            let mut frames = 0;
            while let Some(due) = rig.app.deadline().filter(|&due| due <= end) {
                rig.now = due;
                let head = head_of(rig.event(Event::Wake), Seat::FIRST);
                let (dx, dy) = way.delta();
                let [left, top, width, height] = before;
                assert_eq!(head, [left + 8 * dx, top + 8 * dy, width, height], "{size:?} {way:?}");
                assert!(rig.screen().contains(['•', '.', '˙', '°']), "{}", rig.screen());
                before = head;
                frames += 1;
            }
            assert_eq!(frames, 3 * side, "{size:?} {way:?}");
        }
    }
}

#[test]
fn in_a_duel_each_head_is_its_owners() {
    for (size, side) in [((40, 12), 1), ((80, 24), 2), ((120, 30), 3)] {
        let mut rig = Rig::game(Mode::Versus, Tweaks::default(), in_color()).sized(size);
        rig.wait(2_150).keys("p");
        let [first, second] = [0, 1].map(|seat| head_of(&mut rig, Seat(seat)));
        assert!(first[0] < second[0] && first[2..] == second[2..] && first[3] == 8 * side);
    }
}
