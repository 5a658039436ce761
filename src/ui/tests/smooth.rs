//! The smooth look, by its pixels.

use std::time::Duration;

use super::rig::{Rig, in_color};
use crate::game::{Mode, Size, Tweaks, Twist};
use crate::store::{SnakeColor, Theme};
use crate::term::{CharacterSize, Event, NoImages, Rgb};
use crate::ui::app::Launch;
use crate::ui::look::true_colors::{self, CLASSIC, NEON, WHITE, hex};
use crate::ui::state::Flags;

const CHARACTER: CharacterSize = CharacterSize { width: 9, height: 18 };
/// A cell's side at 80×24, in the screen's pixels.
const CELL: usize = 18;
const PUPIL: Rgb = hex(0x141226);
const THROAT: Rgb = hex(0x5e0f24);
const DAZED_STARS: Rgb = hex(0xffdf4d);

type Pixels = Vec<Vec<Rgb>>;

fn game(mode: Mode, tweaks: Tweaks, flags: Flags) -> Rig {
    Rig::game(mode, Tweaks { step_ms: Some(100), ..tweaks }, flags).with_images(Ok(CHARACTER))
}

fn classic() -> Rig {
    game(Mode::Classic, Tweaks::default(), in_color())
}

fn twisted(twists: &[Twist], tweaks: Tweaks) -> Rig {
    game(Mode::Classic, Tweaks { twists: twists.iter().copied().collect(), ..tweaks }, in_color())
}

/// Those inside the border.
fn pixels(rig: &Rig) -> Pixels {
    let field = rig.field();
    let columns = field.left as usize * 9..(field.right() + 1) as usize * 9;
    let lines = rig.frame().image_pixels(CHARACTER).into_iter().skip(field.top as usize * 18);
    lines.take(field.height as usize * 18).map(|line| line[columns.clone()].to_vec()).collect()
}

/// Wakes the game whenever it asks within this time, and returns each frame.
fn frames(rig: &mut Rig, ms: u64) -> Vec<Pixels> {
    let end = rig.now + Duration::from_millis(ms);
    let mut frames = Vec::new();
    while let Some(due) = rig.app.deadline().filter(|&due| due <= end) {
        rig.now = due;
        frames.push(pixels(rig.event(Event::Wake)));
    }
    frames
}

/// The x and y of each pixel in this colour.
fn places(pixels: &Pixels, color: Rgb) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for (y, line) in pixels.iter().enumerate() {
        places.extend((0..line.len()).filter(|&x| line[x] == color).map(|x| (x, y)));
    }
    places
}

fn has(pixels: &Pixels, color: Rgb) -> bool {
    !places(pixels, color).is_empty()
}

#[track_caller]
fn middle(pixels: &Pixels, color: Rgb) -> (f32, f32) {
    let places = places(pixels, color);
    assert!(!places.is_empty(), "nothing is {color:?}");
    let (x, y) = places.iter().fold((0, 0), |(x, y), place| (x + place.0, y + place.1));
    (x as f32 / places.len() as f32, y as f32 / places.len() as f32)
}

fn green() -> Rgb {
    true_colors::of_snake(SnakeColor::Green).body
}

#[test]
fn a_snake_slides_evenly_at_sixty_frames_a_second() {
    for length in [1, 3, 12] {
        let mut rig =
            game(Mode::Classic, Tweaks { length: Some(length), ..Tweaks::default() }, in_color());
        let frames = frames(rig.keys("d").wait(100), 300);
        assert_eq!(frames.len(), 18);
        for pair in frames.windows(2) {
            let moved = middle(&pair[1], PUPIL).0 - middle(&pair[0], PUPIL).0;
            assert!((2.0..4.0).contains(&moved), "{length}: {moved}");
        }
    }
}

#[test]
fn a_turn_shows_in_the_very_frame_of_its_step_and_the_head_never_jumps() {
    let mut rig = classic();
    let eyes = |pixels: &Pixels| middle(pixels, PUPIL);
    let highest = |pixels: &Pixels| places(pixels, green())[0].1;
    let before = pixels(rig.keys("dw").wait(99));
    let turning = frames(&mut rig, 100);
    assert!(highest(&turning[0]) + 2 <= highest(&before));
    let mut last = eyes(&before);
    for (x, y) in turning.iter().map(eyes) {
        assert!((x - last.0).hypot(y - last.1) < 5.0, "from {last:?} to {x}, {y}");
        last = (x, y);
    }
}

#[test]
fn a_body_tapers_and_comes_in_across_an_edge_that_wraps() {
    let tweaks = Tweaks { length: Some(9), wrap: Some(true), ..Tweaks::default() };
    let mut rig = game(Mode::Classic, tweaks, in_color());
    let start = pixels(&rig);
    let body = places(&start, green());
    let tip = body.iter().map(|&(x, _)| x).min().unwrap();
    let width_at =
        |x: usize| start[9 * CELL..10 * CELL].iter().filter(|line| line[x][1] > 100).count();
    assert!(2 * width_at(tip + 2) < width_at(tip + 5 * CELL));

    let mut rig = rig.keys("d").wait(1_700);
    for _ in 0..24 {
        rig = rig.wait(17);
        let drawn = places(&rig.frame().image_pixels(CHARACTER), green()).len();
        assert!(drawn.abs_diff(body.len()) < body.len() / 6, "{drawn} of {}", body.len());
    }
}

#[test]
fn the_eyes_follow_the_food_and_the_mouth_opens_for_it() {
    let mut rig = classic();
    let start = pixels(&rig);
    let (food, eyes) = (middle(&start, CLASSIC.food.body), middle(&start, WHITE));
    let pupils = middle(&start, PUPIL);
    let toward_food =
        (food.0 - eyes.0) * (pupils.0 - eyes.0) + (food.1 - eyes.1) * (pupils.1 - eyes.1);
    assert!(toward_food > 0.0 && !has(&start, THROAT));

    let steps = |from: f32, to: f32| (to as usize / CELL).abs_diff(from as usize / CELL) as u64;
    let down = if food.1 > eyes.1 { "s" } else { "w" };
    let across = if food.0 > eyes.0 { "d" } else { "a" };
    rig.keys(down).wait(100 * steps(eyes.1, food.1) - 50).keys(across);
    let opened = Vec::from_iter(
        frames(&mut rig, 100 * steps(eyes.0, food.0) + 50).iter().map(|pixels| has(pixels, THROAT)),
    );
    rig.shows("Score: 10");
    let first_open = opened.iter().position(|&is_open| is_open).unwrap();
    assert!((6..24).contains(&(opened.len() - first_open)) && opened.last() == Some(&false));
}

#[test]
fn a_crash_leaves_a_dazed_face_and_a_panel_that_no_image_covers() {
    let mut rig = classic();
    assert!(!has(&pixels(&rig), DAZED_STARS));
    let screen = rig.keys("d~").shows("GAME OVER").frame().image_pixels(CHARACTER);
    assert!(has(&screen, DAZED_STARS) && places(&screen, green()).len() < CELL * CELL / 2);
    let words = rig.places_of("GAME OVER")[0];
    let middle_line = &screen[words.top as usize * 18 + 9];
    assert!(middle_line[words.left as usize * 9..][..81].iter().all(|&pixel| pixel == [0; 3]));
}

#[test]
fn themes_the_chosen_colour_and_no_motion_apply() {
    let mut rig = game(Mode::Classic, Tweaks::default(), Flags { no_motion: true, ..in_color() });
    rig.preferences().settings.theme = Theme::Neon;
    rig.preferences().settings.snake_color = SnakeColor::Orange;
    let frames = frames(rig.keys("d"), 300);
    assert_eq!(frames.len(), 3);
    let orange = true_colors::of_snake(SnakeColor::Orange).body;
    assert!([orange, NEON.ground[0], NEON.food.body].iter().all(|&color| has(&frames[0], color)));
}

#[test]
fn a_pause_and_the_menu_need_no_wake_up() {
    assert_eq!(classic().keys("d").wait(130).keys("p").app.deadline(), None);
    let menu = Rig::new(Launch::Menu, in_color()).with_images(Ok(CHARACTER));
    assert_eq!(menu.app.deadline(), None);
    assert!(has(&menu.frame().image_pixels(CHARACTER), green()), "the logo is smooth");
}

#[test]
fn the_dark_fades_softly_and_hides_all_but_the_food() {
    let dark =
        pixels(&twisted(&[Twist::Dark], Tweaks { obstacles: Some(60), ..Tweaks::default() }));
    let (head_x, _) = middle(&dark, PUPIL);
    let is_far = |x: usize| (x as f32 - head_x).abs() > 11.5 * CELL as f32;
    let food = places(&dark, CLASSIC.food.body)[0];
    for (y, line) in dark.iter().enumerate() {
        let is_food = |x: usize| x.abs_diff(food.0) < 2 * CELL && y.abs_diff(food.1) < 2 * CELL;
        assert!(
            (0..line.len()).all(|x| !is_far(x) || is_food(x) || line[x].iter().all(|&it| it < 10))
        );
    }
    let open = pixels(&twisted(&[Twist::Dark], Tweaks::default()));
    let edge = &open[9 * CELL + 9][head_x as usize + 2 * CELL..];
    assert!(edge.windows(2).all(|pair| pair[0][1].abs_diff(pair[1][1]) < 12));
}

#[test]
fn a_field_that_has_been_patched_equals_a_fresh_one() {
    let size = Size::new(20, 12).ok();
    let busy =
        Tweaks { size, foods: Some(12), wrap: Some(true), items: Some(true), ..Tweaks::default() };
    let games = [
        twisted(&[Twist::Portals, Twist::Wings, Twist::Peaceful], busy.clone()),
        twisted(&[Twist::Dark, Twist::Bricks, Twist::Twin, Twist::Peaceful], busy),
        game(Mode::Battle, Tweaks { rivals: Some(7), ..Tweaks::default() }, in_color()),
    ];
    for mut rig in games {
        for key in ["d", "s", "a", "w", "d", "w", "a", "s"] {
            for _ in 0..12 {
                rig.wait(41).frame();
            }
            let patched = rig.keys(key).frame().image_pixels(CHARACTER);
            // Another size of character has everything painted again.
            rig = rig.with_images(Ok(CharacterSize { width: 4, height: 8 }));
            rig.frame();
            rig = rig.with_images(Ok(CHARACTER));
            assert!(patched == rig.frame().image_pixels(CHARACTER));
        }
    }
}

#[test]
fn a_terminal_that_is_too_slow_gets_pixels_and_the_game_goes_on() {
    let mut rig = classic();
    rig.keys("d").wait(250);
    let mut rig = rig.with_images(Err(NoImages::TooSlow));
    rig.shows("too slow for the smooth look").shows("▆").lacks("PAUSED");
    assert!(!has(&rig.frame().image_pixels(CHARACTER), green()));
    rig.keys("w").shows("too slow").keys("p").wait(3_000).keys("p").lacks("too slow");
}

#[test]
fn a_frozen_screen_pauses_a_local_game() {
    classic().keys("d").wait(250).event(Event::Frozen).shows("PAUSED");
}

#[test]
fn an_arenas_camera_jumps_and_its_snakes_slide() {
    let mut rig = Rig::new(Launch::Arena(None), in_color()).with_images(Ok(CHARACTER));
    let mut last = rig.wait(4_000).frame().image_pixels(CHARACTER);
    let mut changes = Vec::new();
    for _ in 0..60 {
        let now = rig.wait(17).frame().image_pixels(CHARACTER);
        let pairs = now.iter().flatten().zip(last.iter().flatten());
        changes.push(pairs.filter(|(now, last)| now != last).count());
        last = now;
    }
    let small = changes.iter().filter(|&&pixels| (1..8 * CELL * CELL).contains(&pixels));
    assert!(small.count() > 50, "{changes:?}");
}
