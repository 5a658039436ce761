//! What can be read off the field.

use super::rig::{Rig, ascii, in_color};
use crate::bot::{BotKind, Lineup};
use crate::game::{
    Direction, Game, GameId, Mode, Name, Orders, Playback, Recording, Seat, Setup, Size, Tweaks,
};
use crate::store::{Choice, LookChoice, SnakeColor, Theme};
use crate::term::{Abilities, Color, ColorDepth, Event, Hue};
use crate::ui::app::Launch;
use crate::ui::geometry::{Pixel, Point};
use crate::ui::look::palette::{self, Tone};
use crate::ui::state::Flags;

const BODY: [Tone; 6] = [Tone::Dim, Tone::Dark, Tone::Mid, Tone::Shine, Tone::Mark, Tone::Tip];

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
fn a_snake_of_300_can_be_traced_from_its_pixels_alone() {
    let playback = long_game();
    let board = playback.board();
    let body: Vec<Point> =
        board.snakes()[0].body.cells().map(|cell| Point::of(cell, Size::STANDARD)).collect();
    let mut rig = Rig::new(Launch::Replay(playback.into()), in_color());
    rig.keys(" ");
    for (size, side) in
        [((80, 24), 2), ((120, 30), 3), ((160, 42), 4), ((200, 55), 5), ((240, 60), 6)]
    {
        rig = rig.sized(size);
        for depth in [ColorDepth::Full, ColorDepth::Sixteen, ColorDepth::Eight] {
            rig.preferences().abilities.colors = depth;
            let look = rig.preferences().look();
            let pixels = rig.pixels();
            assert_eq!((pixels[0].len() as i32, pixels.len() as i32), (38 * side, 18 * side));
            let is_body = |Pixel { x, y }| {
                let color = pixels.get(y as usize).and_then(|row| row.get(x as usize));
                color.is_some_and(|&color| ![look.ground(0, 0), look.ground(0, 1)].contains(&color))
            };
            // Whether an unbroken line of pixels leads from the middle of a cell to the next one's.
            let leads = |at: Point, way: Direction| {
                let middle = Pixel::new(at.x * side + side / 2, at.y * side + side / 2);
                let (dx, dy) = way.delta();
                (0..=side).all(|along| is_body(middle.moved(dx * along, dy * along)))
            };
            // A head fills its cell, so the trace starts behind it.
            let mut traced = body[..3].to_vec();
            loop {
                let [.., before, at] = traced[..] else { unreachable!() };
                let ways = Direction::ALL.into_iter().filter(|&way| leads(at, way));
                let is_onward =
                    |next: &Point| *next != before && *next != body[0] && body.contains(next);
                match Vec::from_iter(ways.map(|way| at.beside(way)).filter(is_onward))[..] {
                    [] => break,
                    [next] => traced.push(next),
                    _ => panic!("the body forks at {at:?}, at {size:?} with {depth:?}"),
                }
            }
            // A tip may be too thin to reach the middle of its cell, and is known by its colour.
            assert!(traced == body || traced == body[..299], "{size:?} {depth:?}");
            let look = if side == 2 { look.in_basic_colors() } else { look };
            let mut tail = Pixel::new(body[299].x * side, body[299].y * side).square(side);
            assert!(tail.any(|Pixel { x, y }| pixels[y as usize][x as usize]
                == look.snake(look.skin(Seat::FIRST), Tone::Tip)));
        }
    }
}

/// By the sRGB weights, for one of xterm's colours from 16 on.
fn brightness(color: Color) -> u32 {
    let Color::Rich(number @ 16.., _) = color else { panic!("{color:?}") };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * u32::from(step) };
    let [red, green, blue] = match number - 16 {
        grey @ 216.. => [8 + 10 * u32::from(grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    };
    21 * red * red + 72 * green * green + 7 * blue * blue
}

#[test]
fn every_head_is_brighter_than_all_else_on_the_field() {
    let skins = SnakeColor::ALL.iter().map(|&color| palette::tones(color));
    let dimmest_head = skins
        .clone()
        .map(|tones| brightness(tones[Tone::Head as usize].at(ColorDepth::Full)))
        .min();
    let things = [palette::CLASSIC, palette::NEON, palette::COLORBLIND]
        .map(|theme| [theme.food, theme.wall].concat());
    let shared = [palette::GOLD, palette::SLOW, palette::GHOST, palette::CRASH, palette::LIGHT];
    let bodies = skins.flat_map(|tones| BODY.map(|tone| tones[tone as usize]));
    for paint in bodies.chain(things.concat()).chain(shared) {
        assert!(Some(brightness(paint.at(ColorDepth::Full))) < dimmest_head, "{paint:?}");
    }
}

#[test]
fn among_few_colours_no_snake_is_like_another_or_the_food_or_the_ground() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    for &theme in &[Theme::Classic, Theme::Neon, Theme::Colorblind] {
        for depth in [ColorDepth::Eight, ColorDepth::Sixteen] {
            rig.preferences().settings.theme = theme;
            rig.preferences().abilities.colors = depth;
            let look = rig.preferences().look();
            let mut seen = Vec::new();
            assert!(Seat::all(8).all(|seat| {
                Seat::all(seat.index()).all(|other| look.badge(seat) != look.badge(other))
            }));
            for skin in Seat::all(8).map(|seat| look.skin(seat)) {
                for color in BODY.map(|tone| look.snake(skin, tone)) {
                    let (Color::Basic(hue) | Color::Dark(hue) | Color::Bright(hue)) = color else {
                        panic!("{color:?}")
                    };
                    assert!(![Hue::Red, Hue::Black, Hue::White].contains(&hue), "{skin:?}");
                }
                let colors = [Tone::Mid, Tone::Mark].map(|tone| look.snake(skin, tone));
                let marks = Vec::from_iter((0..12).map(|step| skin.tone(step, 2) == Tone::Mark));
                assert!(
                    seen.iter()
                        .all(|(other, their_marks)| *other != colors && *their_marks != marks),
                    "{skin:?}"
                );
                seen.push((colors, marks));
            }
        }
    }
}

#[test]
fn the_look_follows_the_terminal_and_then_the_settings_and_flags() {
    let mut rig = Rig::game(Mode::Classic, Tweaks::default(), in_color());
    let pixels = "▄▄▄:>";
    let lines = "*───:>";
    let wide = Abilities { wide_blocks: true, ..rig.preferences().abilities };
    rig.shows(pixels).event(Event::Abilities(wide)).shows(lines).lacks("▄");
    rig.preferences().settings.look = LookChoice::Pixels;
    rig.shows(pixels).preferences().abilities.half_blocks = false;
    rig.shows(lines).preferences().settings.theme = Theme::Ascii;
    rig.shows("# # @").preferences().flags.look = Some(LookChoice::Lines);
    rig.shows(lines).preferences().abilities.colors = ColorDepth::None;
    rig.shows("*───@>");
}

#[test]
fn a_chosen_colour_shows_in_the_preview_at_once_and_no_rival_keeps_it() {
    let count = |rig: &Rig, color| {
        let tones =
            BODY[..4].iter().map(|&tone| palette::tones(color)[tone as usize].at(ColorDepth::Full));
        tones
            .map(|tone| rig.pixels().concat().iter().filter(|&&pixel| pixel == tone).count())
            .sum::<usize>()
    };
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.keys("{Settings}sss");
    let own = count(&rig, SnakeColor::Green);
    let rival = count(&rig, SnakeColor::Blue);
    assert!(own > rival && rival > 0);
    rig.keys("dd").shows("< Blue >");
    assert_eq!((count(&rig, SnakeColor::Blue), count(&rig, SnakeColor::Green)), (own, rival));
    assert_eq!(rig.store.settings().0.snake_color, SnakeColor::Blue);
}

#[test]
fn a_border_that_wraps_is_dashed_even_without_colour() {
    for flags in [in_color(), Flags::default(), ascii()] {
        Rig::game(Mode::Classic, Tweaks::default(), flags.clone())
            .shows(&"─".repeat(76))
            .lacks("──  ──");
        Rig::game(Mode::Wrap, Tweaks::default(), flags).shows("──  ──  ──").lacks("─────");
    }
}
