//! The words that stand by the heads.

use super::rig::{Rig, in_color};
use crate::bot::{Lineup, Skill};
use crate::game::{Direction, Mode, Setup, Size, Tweaks};
use crate::store::LookChoice;
use crate::ui::app::Launch;
use crate::ui::geometry::Rect;
use crate::ui::state::Flags;

/// On a small field with much food, where two snakes soon meet at many lengths.
fn duel(mode: Mode, seed: u64) -> Rig {
    let tweaks = Tweaks {
        size: Size::new(30, 8).ok(),
        foods: Some(120),
        rivals: (mode == Mode::Battle).then_some(1),
        wrap: Some(true),
        seed: Some(seed),
        ..Tweaks::default()
    };
    let setup = Setup::new(mode, &tweaks).unwrap();
    let lineup = Lineup::rivals(Skill::Easy, setup.rivals());
    Rig::new(Launch::Play(setup, lineup), in_color())
}

fn lengths(rig: &Rig) -> Option<[u32; 2]> {
    let screen = rig.screen();
    let (own, rest) = screen.split_once("Length: ")?.1.split_once(" vs ")?;
    Some([own.parse().ok()?, rest.split(' ').next()?.parse().ok()?])
}

#[test]
fn a_rival_that_comes_near_says_who_would_win_head_on() {
    let mut seen = Vec::new();
    for seed in 0..20 {
        let mut rig = duel(Mode::Battle, seed);
        rig.shows("Length: 3 vs 3").wait(2_100);
        for _ in 0..15 {
            let Some([own, rival]) = lengths(rig.wait(100)) else { break };
            let screen = rig.screen();
            let field = screen.lines().take(rig.field().bottom() as usize + 1).collect::<String>();
            for (word, is_true) in
                [("longer", rival > own), ("shorter", rival < own), ("equal", rival == own)]
            {
                if field.contains(word) {
                    assert!(is_true, "{screen}");
                    seen.push(word);
                }
            }
        }
    }
    assert!(["longer", "shorter", "equal"].iter().all(|word| seen.contains(word)), "{seen:?}");
}

#[test]
fn a_duel_shows_both_lengths_below_the_field() {
    let rig = duel(Mode::Versus, 0);
    let below = |place: &&Rect| place.top > rig.field().bottom();
    assert_eq!(rig.places_of("Length: 3").iter().filter(below).count(), 2);
}

/// Without colour, the player's head is `@` and an arrow, and a rival's is a digit and an arrow.
fn heads(rig: &Rig, symbols: &str) -> Vec<(Rect, Direction)> {
    let mut heads = Vec::new();
    for symbol in symbols.chars() {
        let faces = [
            format!("{symbol}^"),
            format!("{symbol}>"),
            format!("{symbol}v"),
            format!("<{symbol}"),
        ];
        for (face, way) in faces.iter().zip(Direction::ALL) {
            let is_on_field = |place: &Rect| place.left < 59 && (2..22).contains(&place.top);
            heads.extend(rig.places_of(face).into_iter().filter(is_on_field).map(|it| (it, way)));
        }
    }
    heads
}

#[test]
fn in_an_arena_no_label_covers_the_way_ahead_or_stands_nearer_to_another_head() {
    let lines = Flags { look: Some(LookChoice::Lines), ..Flags::default() };
    let mut labels = 0;
    for seed in 0..8 {
        let mut rig = Rig::seeded(Launch::Arena(None), lines.clone(), seed);
        for _ in 0..15 {
            let [(own, way)] = heads(rig.wait(100), "@")[..] else { continue };
            let rivals = heads(&rig, "12345678");
            let (dx, dy) = way.delta();
            let at = |cells: i32| Rect {
                left: own.left + 2 * dx * cells,
                top: own.top + dy * cells,
                ..own
            };
            let way_ahead = at(1).joined(at(8));
            for label in rig.places_of(" you ") {
                assert!(!label.overlaps(way_ahead), "{}", rig.screen());
                let is_nearest =
                    |&(rival, _): &(Rect, _)| label.gap_squared(own) < label.gap_squared(rival);
                assert!(rivals.iter().all(is_nearest), "{}", rig.screen());
            }
            for name in
                ["Dozy", "Noodle", "Gobble", "Prudence", "Jitters", "Magpie", "Fang", "Sphinx"]
            {
                for label in
                    rig.places_of(name).into_iter().filter(|it| it.left < 59 && it.top < 22)
                {
                    let label = Rect { left: label.left - 1, width: label.width + 4, ..label };
                    let is_nearer =
                        |&(rival, _): &(Rect, _)| label.gap_squared(rival) < label.gap_squared(own);
                    assert!(
                        !label.overlaps(way_ahead) && rivals.iter().any(is_nearer),
                        "{}",
                        rig.screen()
                    );
                    labels += 1;
                }
            }
        }
    }
    assert!(labels > 50, "{labels}");
}
