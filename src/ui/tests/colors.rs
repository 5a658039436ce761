//! What can be told apart by its colour.

use super::rig::{Rig, ascii, in_color};
use crate::game::{Direction, ItemKind, Mode, Seat, Thing, Tweaks};
use crate::store::{SnakeColor, Theme};
use crate::term::{Color, ColorDepth, Extent, Frame, Hue};
use crate::ui::app::Launch;
use crate::ui::geometry::{Cells, Point, Position, Region};
use crate::ui::look::palette::{self, Tone};
use crate::ui::look::{Light, Look};
use crate::ui::paint::{Links, Placement, Scale, Segment, Tile, draw_crash, draw_icon};
use crate::ui::state::Flags;

const BODY: [Tone; 6] = [Tone::Dim, Tone::Dark, Tone::Mid, Tone::Shine, Tone::Mark, Tone::Tip];

/// What an eye makes of linear red, green and blue.
type Sight = [[f64; 3]; 3];

const NORMAL: Sight = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// Deuteranopia and protanopia after Machado, Oliveira and Fernandes (2009), and after Viénot,
/// Brettel and Mollon (1999).
const COLOR_BLIND: [Sight; 4] = [
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [[0.29275, 0.70725, 0.0], [0.29275, 0.70725, 0.0], [-0.02234, 0.02234, 1.0]],
    [[0.11238, 0.88762, 0.0], [0.11238, 0.88762, 0.0], [0.00401, -0.00401, 1.0]],
];

/// One of xterm's colours from 16 on, in CIELAB.
fn lab(color: Color, sight: Sight) -> [f64; 3] {
    let Color::Rich(number @ 16.., _) = color else { panic!("{color:?}") };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let levels = match number - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    };
    let linear = levels.map(|level| match f64::from(level) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let dot = |row: [f64; 3], values: [f64; 3]| (0..3).map(|at| row[at] * values[at]).sum::<f64>();
    let seen = sight.map(|row| dot(row, linear).clamp(0.0, 1.0));
    let to_xyz = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.873]];
    let [x, y, z] = to_xyz.map(|row| match dot(row, seen) {
        value @ ..=0.008856 => 7.787 * value + 16.0 / 116.0,
        value => value.cbrt(),
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn distance(one: Color, other: Color, sight: Sight) -> f64 {
    let differences = lab(one, sight).into_iter().zip(lab(other, sight)).map(|(a, b)| a - b);
    differences.map(|difference| difference * difference).sum::<f64>().sqrt()
}

#[test]
fn a_head_is_lighter_than_all_of_its_body_and_like_no_other_head() {
    let heads = Vec::from_iter(SnakeColor::of_snakes().iter().map(|&color| {
        let tones = palette::tones(color).map(|paint| paint.at(ColorDepth::Full));
        let lightness = |tone: Tone| lab(tones[tone as usize], NORMAL)[0];
        assert!(
            BODY.iter().all(|&tone| lightness(tone) + 5.0 < lightness(Tone::Head)),
            "{color:?}"
        );
        tones[Tone::Head as usize]
    }));
    for (index, &head) in heads.iter().enumerate() {
        assert!(heads[..index].iter().all(|&other| distance(head, other, NORMAL) > 15.0));
    }
}

/// All that can lie on a field of one pixel a cell, by what it means to the player.
fn meanings(look: &Look) -> Vec<(String, Color)> {
    use Thing::*;
    let scale = Scale { across: 1, down: 1 };
    let blank = || Frame::new(Extent { columns: 1, rows: 1 });
    let mut meanings = Vec::new();
    let mut add = |meaning: String, tile| {
        let mut frame = blank();
        draw_icon(&mut frame, Position::ORIGIN, tile, scale, look);
        meanings.push((meaning, frame.color_at(0, 0)));
    };
    for thing in [Food, Portal, Rotten, Key, Locked, Box, Mark, Bonus] {
        add(format!("{thing:?}"), Tile::Thing(thing));
    }
    for thing in [Portal, Key, Locked] {
        (0..9).for_each(|number| add(format!("{thing:?}"), Tile::Paired(thing, number)));
    }
    for kind in ItemKind::ALL {
        add(format!("{kind:?}"), Tile::Thing(Item(kind)));
        add(format!("{kind:?}"), Tile::FadingItem(kind));
    }
    add("Food".into(), Tile::Winged { is_up: true });
    for tile in [Tile::Wall, Tile::Hatched, Tile::FixedPortal(0), Tile::Shadow(Links::default())] {
        add(format!("{tile:?}"), tile);
    }
    for skin in Seat::all(8).map(|seat| look.skin(seat)) {
        let segment = |tone| Segment::new(skin, tone, Links::default());
        for tone in (0..24).map(|step| skin.tone(step, 1)) {
            let is_band = skin.own && tone == Tone::Mark;
            let meaning = if is_band { "dark".into() } else { format!("{:?}", skin.color) };
            add(meaning, Tile::Body(segment(tone)));
            add("dark".into(), Tile::Body(segment(skin.faded(tone))));
        }
        let tail = if skin.own { "dark".into() } else { format!("{:?}", skin.color) };
        add(tail, Tile::Tail(segment(Tone::Mid)));
        let segment = segment(Tone::Mid);
        add("head".into(), Tile::Head { segment, heading: Direction::Up, crashed: false });
    }
    let mut frame = blank();
    let placement = Placement::new(Region::whole(Cells::ONE), scale, Position::ORIGIN);
    draw_crash(&mut frame, &placement, Point::default(), look);
    meanings.push(("crash".into(), frame.color_at(0, 0)));
    for light in [Light::Day, Light::Dark, Light::Bright] {
        meanings.extend([0, 1].map(|x| ("ground".into(), look.lit(light).ground(x, 0))));
    }
    meanings
}

#[test]
fn where_nothing_has_a_shape_the_colour_blind_theme_keeps_every_pair_15_apart() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.preferences().settings.theme = Theme::Colorblind;
    let meanings = meanings(&rig.preferences().look().without_shapes());
    for (one, color) in &meanings {
        for (other, other_color) in meanings.iter().filter(|(other, _)| other < one) {
            // A shadow touches nothing, and in the light of a dark game it is meant to be faint.
            let least = if one == "ground" && other.starts_with("Shadow") { 5.0 } else { 15.0 };
            for sight in COLOR_BLIND.into_iter().chain([NORMAL]) {
                let apart = distance(*color, *other_color, sight);
                assert!(apart >= least, "{one} and {other} are {apart:.1} apart");
            }
        }
    }
}

#[test]
fn a_game_in_the_smallest_window_has_those_colours() {
    let mut rig = Rig::game(Mode::Battle, Tweaks::default(), in_color()).sized((40, 12));
    rig.preferences().settings.theme = Theme::Colorblind;
    let known = meanings(&rig.preferences().look().without_shapes());
    for color in rig.wait(2_300).pixels().concat() {
        assert!(known.iter().any(|&(_, known)| known == color), "{color:?}");
    }
}

#[test]
fn the_ascii_look_has_no_white_ink_to_lose_on_a_white_terminal() {
    let tweaks = Tweaks {
        rivals: Some(7),
        wrap: Some(true),
        twists: "keys".parse().unwrap(),
        ..Tweaks::default()
    };
    let mut rig = Rig::game(Mode::Battle, tweaks, Flags { color: true, ..ascii() });
    for depth in [ColorDepth::Full, ColorDepth::Eight] {
        rig.preferences().abilities.colors = depth;
        assert!(!rig.frame().to_styled_text().contains("White"), "{depth:?}");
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
                for color in BODY[1..].iter().map(|&tone| look.snake(skin, tone)) {
                    let (Color::Basic(hue) | Color::Dark(hue) | Color::Bright(hue)) = color else {
                        panic!("{color:?}")
                    };
                    assert!(![Hue::Red, Hue::Black].contains(&hue), "{skin:?}");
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
fn a_chosen_colour_shows_in_the_preview_at_once_and_no_rival_keeps_it() {
    let count = |rig: &Rig, color| {
        let tones = BODY[1..4]
            .iter()
            .map(|&tone| palette::tones(color)[tone as usize].at(ColorDepth::Full));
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
