//! Gliding and effects.

use std::time::Duration;

use super::rig::{Rig, in_color};
use crate::game::{Mode, Seat, Tweaks};
use crate::store::{LookChoice, Motion};
use crate::term::{Color, ColorDepth, Event, Font};
use crate::ui::look::palette::Tone;
use crate::ui::state::Flags;

fn game(mode: Mode, tweaks: Tweaks, flags: Flags) -> Rig {
    Rig::game(mode, Tweaks { step_ms: Some(100), ..tweaks }, flags)
}

fn still() -> Flags {
    Flags { no_motion: true, ..in_color() }
}

fn over_ssh() -> Flags {
    Flags { remote: true, ..in_color() }
}

/// Wakes the game whenever it asks within this time, and returns the pixels of each frame.
fn frames(rig: &mut Rig, ms: u64) -> Vec<Vec<Vec<Color>>> {
    let end = rig.now + Duration::from_millis(ms);
    let mut frames = Vec::new();
    while let Some(due) = rig.app.deadline().filter(|&due| due <= end) {
        rig.now = due;
        frames.push(rig.event(Event::Wake).pixels());
    }
    frames
}

/// The leftmost, rightmost and topmost pixel that has this colour.
fn bounds(pixels: &[Vec<Color>], color: Color) -> [usize; 3] {
    let left = pixels.iter().filter_map(|row| row.iter().position(|&pixel| pixel == color)).min();
    let right = pixels.iter().filter_map(|row| row.iter().rposition(|&pixel| pixel == color)).max();
    [left, right, pixels.iter().position(|row| row.contains(&color))].map(Option::unwrap)
}

#[test]
fn in_large_cells_head_and_tail_glide_a_pixel_at_a_time() {
    for (size, side) in [((160, 42), 4), ((200, 55), 5)] {
        let mut rig = game(Mode::Classic, Tweaks::default(), in_color()).sized(size);
        let look = rig.preferences().look();
        let [head, tip] =
            [Tone::Head, Tone::Tip].map(|tone| look.snake(look.skin(Seat::FIRST), tone));
        let frames = frames(rig.keys("d"), 300);
        assert_eq!(frames.len(), 3 * side, "{size:?}");
        for pair in frames.windows(2) {
            assert_eq!(bounds(&pair[1], head)[1], bounds(&pair[0], head)[1] + 1, "{size:?}");
            assert_eq!(bounds(&pair[1], tip)[0], bounds(&pair[0], tip)[0] + 1, "{size:?}");
        }
    }
}

#[test]
fn eight_snakes_in_a_large_window_glide_in_fewer_frames() {
    let eight = Tweaks { rivals: Some(7), ..Tweaks::default() };
    let mut rig = game(Mode::Battle, eight, in_color()).sized((200, 55));
    assert_eq!(frames(rig.wait(2_100), 300).len(), 6);
}

#[test]
fn a_turn_shows_in_the_very_frame_of_its_step() {
    for (size, side) in [((80, 24), 2), ((200, 55), 5)] {
        let mut rig = game(Mode::Classic, Tweaks::default(), in_color()).sized(size);
        let ground = rig.pixels();
        let row_above = 9 * side - 1;
        assert_eq!(rig.keys("dw").wait(99).pixels()[row_above], ground[row_above]);
        assert_ne!(rig.wait(1).pixels()[row_above], ground[row_above]);
    }
}

#[test]
fn gliding_costs_a_frame_a_step_and_over_ssh_is_off_unless_asked_for() {
    let frames_a_second = |flags, motion| {
        // There is a meal at every step.
        let mut rig = game(Mode::Wrap, Tweaks { foods: Some(600), ..Tweaks::default() }, flags);
        rig.preferences().settings.motion = motion;
        let count = frames(rig.keys("d"), 1_000).len();
        assert_eq!(rig.keys("p").app.deadline(), None, "a pause ends all motion");
        count
    };
    assert_eq!(frames_a_second(in_color(), Motion::Auto), 20);
    assert_eq!(frames_a_second(over_ssh(), Motion::Auto), 10);
    assert_eq!(frames_a_second(over_ssh(), Motion::On), 20);
    assert_eq!(frames_a_second(in_color(), Motion::Off), 10);
    assert_eq!(frames_a_second(still(), Motion::On), 10);
}

#[test]
fn no_effect_and_no_countdown_hides_anything() {
    for (size, look) in
        [((80, 24), None), ((160, 44), None), ((46, 19), None), ((80, 24), Some(LookChoice::Lines))]
    {
        let tweaks =
            Tweaks { rivals: Some(7), foods: Some(150), obstacles: Some(20), ..Tweaks::default() };
        // A coarse font has food in whole pixels, which can be counted.
        let start = |flags| {
            game(Mode::Battle, tweaks.clone(), Flags { look, ..flags })
                .sized(size)
                .in_font(Font::Coarse)
        };
        let mut plain = start(Flags { remote: true, ..still() });
        let mut lively = start(over_ssh());
        let mut drawn = 0;
        let grounds = [0, 1].map(|x| plain.preferences().look().ground(x, 0));
        let food = plain.preferences().look().palette.food[1].at(ColorDepth::Full);
        let foods =
            |rig: &Rig| rig.pixels().concat().iter().filter(|&&pixel| pixel == food).count();
        let food_pixels = foods(&plain);
        assert!(
            food_pixels.is_multiple_of(150) && food_pixels > 0,
            "the countdown hides food at {size:?}"
        );
        for _ in 0..100 {
            let under = plain.wait(50).pixels().concat();
            let over = lively.wait(50).pixels().concat();
            for (under, _) in under.iter().zip(&over).filter(|(under, over)| under != over) {
                assert!(grounds.contains(under), "{under:?} is hidden at {size:?}");
                drawn += 1;
            }
            let under = plain.screen();
            let over = lively.screen();
            for (under, _) in under.chars().zip(over.chars()).filter(|(under, over)| under != over)
            {
                assert!(" ▄".contains(under), "{under} is hidden at {size:?}");
                drawn += 1;
            }
        }
        assert!(drawn > 0, "no effect at {size:?}");
    }
}

#[test]
fn the_countdown_stands_beside_the_players_own_snake() {
    let mut rig = game(Mode::Battle, Tweaks::default(), Flags::default());
    let position = |rig: &Rig, text: &str| {
        let screen = rig.screen();
        let mut rows = screen.lines().enumerate();
        rows.find_map(|(row, line)| Some((line[..line.find(text)?].chars().count(), row))).unwrap()
    };
    for count in ["you: 3", "you: 2", "you: 1"] {
        let tag = position(&rig, count);
        let head = position(&rig, "@");
        assert!(tag.0.abs_diff(head.0) <= 3 && tag.1.abs_diff(head.1) == 1, "{}", rig.screen());
        rig.wait(700);
    }
    rig.lacks("you");
}

#[test]
fn the_end_of_a_game_plays_out_within_a_second_and_nothing_flashes() {
    let maze = crate::game::builtin_mazes().first().cloned();
    let win =
        (Mode::Maze, Tweaks { maze, foods: Some(641), ..Tweaks::default() }, 1_400, "YOU WIN");
    let death = (Mode::Classic, Tweaks::default(), 1_800, "GAME OVER");
    for (mode, tweaks, ms, verdict) in [win, death] {
        // At this size every spark is a pixel.
        let mut rig = game(mode, tweaks, in_color()).sized((120, 30));
        rig.keys("d").wait(ms - 1).lacks(verdict).wait(1).shows(verdict);
        let frames = Vec::from_iter(frames(&mut rig, 1_000).iter().map(|pixels| pixels.concat()));
        assert_eq!(rig.app.deadline(), None);
        assert_ne!(frames[0], frames[frames.len() - 1], "{verdict} has an effect");
        // A flash is a change and a change back.
        let changes = |pixel: usize| {
            frames.windows(2).filter(|pair| pair[0][pixel] != pair[1][pixel]).count()
        };
        assert!((0..frames[0].len()).all(|pixel| changes(pixel) <= 6));
    }
}

#[test]
fn a_key_cuts_an_effect_short() {
    let mut rig = game(Mode::Classic, Tweaks::default(), in_color());
    rig.keys("w").wait(900).shows("GAME OVER").keys("r").shows("to start");
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn a_new_level_and_a_passed_record_light_the_border() {
    let is_lit = |rig: &Rig| {
        let frame = rig.frame();
        (2..78).any(|x| frame.color_at(x, 2) != frame.color_at(1, 20))
    };
    let full = Tweaks { foods: Some(681), ..Tweaks::default() };
    let mut rig = Rig::game(Mode::Levels, full.clone(), in_color());
    assert!(!is_lit(rig.keys("d").wait(500)) && is_lit(rig.wait(400).shows("Level 2!")));

    let mut rig = game(Mode::Classic, full, in_color());
    rig.keys("d").wait(200).keys("pr").shows("Best: 30");
    assert!(
        !is_lit(rig.keys("d").wait(250).lacks("passed"))
            && is_lit(rig.wait(300).shows("passed the best"))
    );
}
