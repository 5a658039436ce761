//! The legend before a game.

use super::rig::{Rig, ascii, in_color};
use crate::bot::{Lineup, Skill};
use crate::game::{Mode, Setup, Tweaks, Twist};
use crate::store::Language;
use crate::term::Font;
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn with_everything(mode: Mode, flags: Flags) -> Rig {
    let twists = Twist::ALL.into_iter().filter(|&twist| twist != Twist::Peaceful).collect();
    let tweaks = Tweaks { twists, items: Some(true), ..Tweaks::default() };
    Rig::game(mode, tweaks, flags).in_font(Font::Emoji)
}

#[test]
fn it_stands_under_the_field_until_the_game_starts() {
    let mut rig = Rig::game(Mode::Items, Tweaks::default(), in_color()).in_font(Font::Emoji);
    let line = "🍎 eat to grow  🌟 30 points  ⏳ slows the game  👻 pass through yourself";
    assert_eq!(rig.shows(line).places_of(line)[0].top, rig.field().bottom() + 2);
    rig.shows("to start").shows("Q quit").keys("d").wait(300).lacks("eat to grow");
}

#[test]
fn at_80_columns_it_has_every_thing_even_of_all_twists_and_items() {
    let things = [
        "🌀 teleport",
        "🔑 unlock",
        "🔒 deadly",
        "🤢 avoid",
        "📦 push",
        "🎯 to here",
        "┴┬ deadly",
        "🐞 bonus",
        "🌟 +30",
        "⏳ slow",
        "👻 ghost",
    ];
    for mode in [Mode::Classic, Mode::Battle] {
        let mut rig = with_everything(mode, in_color());
        things.iter().for_each(|thing| _ = rig.shows(thing).shows("Q quit"));
        let mut rig =
            with_everything(mode, Flags { language: Some(Language::Korean), ..in_color() });
        things.iter().for_each(|thing| _ = rig.shows(thing.split_inclusive(' ').next().unwrap()));
    }
    with_everything(Mode::Classic, ascii()).shows("k  unlock").shows("Dark");
}

#[test]
fn it_finds_a_place_in_a_window_without_a_row_to_spare() {
    let eight = Tweaks { rivals: Some(7), ..Tweaks::default() };
    Rig::game(Mode::Battle, eight, in_color()).shows("eat to grow");
    for size in [(78, 21), (120, 30), (160, 42)] {
        Rig::game(Mode::Obstacles, Tweaks::default(), in_color()).sized(size).shows("wall: deadly");
    }
    let duel = Setup::new(Mode::Battle, &Tweaks { rivals: Some(1), ..Tweaks::default() }).unwrap();
    for setup in [duel, Setup::daily(jiff::civil::date(2030, 1, 1))] {
        let lineup = Lineup::rivals(Skill::Normal, setup.rivals());
        Rig::new(Launch::Play(setup, lineup), in_color()).sized((120, 30)).shows(" eat ");
    }
}

#[test]
fn a_mazes_portal_is_shown_whole_and_without_a_digit() {
    let mut rig = Rig::new(Launch::Menu, in_color()).in_font(Font::Emoji);
    rig.keys("?d").shows("🚪 Fixed portal");
}

#[test]
fn nothing_is_called_deadly_in_a_peaceful_game() {
    let tweaks = Tweaks { twists: "peaceful,keys".parse().unwrap(), ..Tweaks::default() };
    Rig::game(Mode::Obstacles, tweaks, in_color()).shows("stops you").lacks("deadly");
}
