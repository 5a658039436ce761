//! Random keys, clicks, resizes and waits, through every screen.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::rig::Rig;
use crate::game::{Dice, Stream};
use crate::store::{LagChoice, Language, LookChoice};
use crate::term::{CharacterSize, Event, Extent, Key, Mouse};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

/// After this many, a new run starts afresh, so that no corner holds the monkey for long.
const EVENTS_A_RUN: u32 = 250;

/// Text that only one screen, or one state of it, shows.
const LANDMARKS: [&str; 36] = [
    "Rank: ",
    "People: ",
    "Rounds to win",
    "High scores   ",
    "Two players on this keyboard",
    "Their skill",
    "Journey: ",
    "Draw a new maze",
    "the sleepyhead",
    "Days in a row",
    "50 foods",
    "Longest snake",
    "Where you die",
    "Medals: ",
    "Straight for the food",
    "to start",
    "PAUSED",
    "GAME OVER",
    "Quit the match?",
    "Get ready",
    "Last games",
    "Keyboard ",
    "press a key",
    "Redraw the screen",
    "Host a match",
    "Address",
    "Rounds to win",
    "ping ",
    "seek",
    "path",
    "needs ",
    "Surprise me",
    "mirror: ",
    "Maze options",
    "Save the changes",
    "Locked food",
];
/// Keys that lead deep into the menus, where chance seldom would.
const HEAD_STARTS: [&str; 29] = [
    "",
    " ",
    " d~v",
    " d~<{High scores}",
    "{Custom}",
    "{Journey}",
    "{Custom}a",
    "{Journey}dddddddd",
    "{Custom}0\nq",
    "{Online}",
    "{Online}{Arena}host\n",
    "{Online} ",
    "{Arena}",
    "{Online}ss ",
    "{Watch}",
    "{Watch} ",
    "{Settings}w  ",
    "?",
    "?d",
    "{Daily}",
    "{Sprint}",
    "{Medals}",
    " w~<{Statistics}",
    " w~<{Statistics}d",
    "{Journey}w\nn ",
    "{Journey}c6 dd o",
    "{Journey}w\nnm3 ",
    "{Custom}dw ",
    "{Custom}d s s s s s s s s \nd",
];
/// What would lead out of an arcade.
const OUTSIDE: [&str; 9] = [
    "mirror: ",
    "Host a match",
    "Address",
    "Seed  ",
    "Watch bots",
    "Versus",
    "Your mazes",
    "save as file",
    "Saved to",
];

/// `make fuzz` asks for more.
fn events() -> u32 {
    std::env::var("MONKEY_EVENTS").map_or(25_000, |events| events.parse().unwrap())
}

fn random_key(dice: &mut Dice) -> Key {
    use Key::*;
    match dice.below(10) {
        0..3 => dice.pick(&[Up, Down, Down, Down, Left, Right]),
        3..5 => Enter,
        5 => dice.pick(&[Escape, Escape, Escape, Tab, Home, End, Backspace, Delete, Control('u')]),
        6..9 => Char(dice.pick(b"wasdwasd  prv?ynq+-.,0159").into()),
        _ => Char(
            dice.pick(&['ㅈ', '뱀', 'é', 'İ', '\u{301}', '🐍', '%', '{', '@', 'g', 'o', 't', 'u']),
        ),
    }
}

fn random_pointing(dice: &mut Dice, extent: Extent) -> Event {
    let [column, row] =
        [extent.columns, extent.rows].map(|side| dice.below(side as u32 + 2) as i32 - 1);
    let click = Event::Mouse(Mouse::Click { column, row });
    let [up, down] = [Mouse::WheelUp, Mouse::WheelDown].map(Event::Mouse);
    let [drag, release] = [Mouse::Drag { column, row }, Mouse::Release].map(Event::Mouse);
    dice.pick(&[click, click, click, drag, release, up, down, Event::FocusLost])
}

fn random_extent(dice: &mut Dice) -> Extent {
    let mut side = |usual: u32| match dice.below(4) {
        0 => 1 + dice.below(usual) as i32,
        1 => (usual + dice.below(usual)) as i32,
        _ => usual as i32,
    };
    Extent { columns: side(80), rows: side(24) }
}

/// Returns those of `texts` that were ever on screen, and a hash of every screen.
fn roam(
    events: u32,
    texts: &[&'static str],
    start: fn(u32) -> Rig,
) -> (BTreeSet<&'static str>, u64) {
    let mut dice = Dice::new(9, Stream::Bot, 0);
    let mut seen = BTreeSet::new();
    let mut sent = 0;
    let mut screens = DefaultHasher::new();
    for run in 0.. {
        let mut rig = start(run);
        let run_end = events.min(sent + EVENTS_A_RUN);
        let head_start = HEAD_STARTS[run as usize % HEAD_STARTS.len()];
        rig.keys(if head_start.contains("{Watch}") && rig.store.is_arcade() {
            "{Custom}w"
        } else {
            head_start
        });
        while rig.app.is_running() && sent < run_end {
            if dice.below(25) == 0 {
                rig.extent = random_extent(&mut dice);
                rig.event(Event::Interrupted);
            } else if dice.below(12) == 0 {
                rig.event(random_pointing(&mut dice, rig.extent));
            } else {
                rig.event(Event::Key(random_key(&mut dice)));
            }
            sent += 1;
            match dice.below(40) {
                0 => rig.event(Event::EscapeLikely),
                1 => rig.wait(2_500),
                2..8 => rig.wait(150),
                _ => &mut rig,
            };
            let screen = rig.screen();
            assert!(screen.chars().all(|shown| shown == '\n' || !shown.is_control()));
            screen.hash(&mut screens);
            seen.extend(texts.iter().filter(|text| screen.contains(**text)));
        }
        let mut warnings = rig.app.close().unwrap().errors;
        warnings.retain(|warning| {
            !warning.starts_with("Your unsaved maze was kept") && !warning.contains("보관했습니다")
        });
        assert_eq!(warnings, [""; 0], "something could not be saved");
        if sent == events {
            break;
        }
    }
    (seen, screens.finish())
}

fn player(run: u32) -> Rig {
    let language = run.is_multiple_of(5).then_some(Language::Korean);
    let ascii = run.is_multiple_of(7);
    let look = (run % 7 == 1).then_some(LookChoice::Lines);
    let lag = (run % 4 == 2).then_some(LagChoice::Fixed { ms: 250 });
    let color = !run.is_multiple_of(3);
    let flags = Flags { color, ascii, look, language, lag, ..Flags::default() };
    let rig = Rig::seeded(Launch::Menu, flags, run.into());
    // The smallest characters keep the painting quick.
    let is_smooth = run % 7 == 2;
    if is_smooth { rig.with_images(Ok(CharacterSize { width: 4, height: 9 })) } else { rig }
}

#[test]
fn random_keys_and_resizes_reach_every_screen_and_break_none() {
    assert_eq!(roam(events(), &LANDMARKS, player).0, LANDMARKS.into());
}

#[test]
fn a_run_repeats_from_its_seed() {
    let run = || roam(3_000, &["GAME OVER", "ping "], player);
    let first = run();
    assert_eq!(first.0.len(), 2, "it must reach what depends on chance and on the network");
    assert_eq!(first, run());
}

#[test]
fn no_keys_lead_out_of_the_arcade() {
    let texts = [&OUTSIDE[..], &["Private room", "Feast"]].concat();
    let (seen, _) = roam(events() / 2, &texts, |run| {
        Rig::visiting(run.is_multiple_of(2), Flags::default(), run.into())
    });
    assert_eq!(seen, ["Feast", "Private room"].into());
}
