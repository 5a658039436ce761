//! The journey as a player meets it: the map, a stage, and the way on.

use super::progress::steer;
use super::rig::{Rig, ascii, in_color};
use crate::bot::{BotKind, Lineup, Skill};
use crate::career::journey::{Stage, stages};
use crate::game::{Rules, Setup};
use crate::store::{Language, Theme};
use crate::term::{Event, Key};
use crate::ui::app::Launch;
use crate::ui::state::Flags;
use crate::ui::text::Words;

const NORMAL: BotKind = BotKind::Skill(Skill::Normal);

fn map() -> Rig {
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.keys("{Journey}");
    rig
}

fn on(stage: &Stage, flags: Flags) -> Rig {
    Rig::new(Launch::Play(stage.setup.clone(), stage.lineup()), flags)
}

pub fn clear_elsewhere(rig: &mut Rig, stage: &Stage, stars: u8) {
    let mut game = crate::store::tests::game(100 + stage.index as u64, 50);
    game.fact.row.table = stage.setup.table();
    game.fact.cleared = Some(stage.maze.key());
    game.fact.stars = Some(stars);
    rig.store.save(game).unwrap();
}

#[test]
fn a_stage_has_the_same_food_and_limits_each_time_and_one_enter_leads_on() {
    let first = Stage::at(0);
    let [two, three] = first.pars().unwrap();
    let limits = format!("3 stars in {three} steps, 2 in {two}");
    let mut rig = map();
    rig.shows("1-1 First Bite").shows(&limits).shows("This one is next").keys("\n");
    let start = rig.shows(&limits).shows("Five will do").lacks("B shadow").pixels();

    steer(&mut rig, &first.setup, NORMAL, 0, 20);
    rig.keys("~~").shows("GAME OVER").keys("r").shows(&limits).shows("B shadow");
    assert_eq!(rig.pixels(), start);

    steer(&mut rig, &first.setup, NORMAL, 0, u32::MAX);
    rig.shows("YOU WIN").shows("Next: 1-2 Four Stones").keys("~\n").shows("four things not to hit");
    rig.keys("<")
        .shows("1-2 Four Stones")
        .shows("This one is next")
        .keys("a")
        .shows("Your best: **");
}

#[test]
fn a_hard_stage_can_be_skipped_until_three_in_a_row_are_left() {
    let mut rig = map();
    rig.keys("ddd\n").shows("Locked").shows("Clear any of the three").keys("aaa\n");
    for next in ["1-2 Four Stones", "1-3 Round the World"] {
        rig.keys("w~~").shows("Tab skip").event(Event::Key(Key::Tab)).shows(next);
    }
    rig.keys("d~").shows("GAME OVER").lacks("skip").event(Event::Key(Key::Tab)).shows("GAME OVER");
}

#[test]
fn a_speed_of_the_players_own_earns_stars_and_holds_even_past_a_stage_that_has_it() {
    let pace = Stage::at(1).setup.rules.pace;
    let own = &Stage::at(0).setup;
    let setup = Setup { rules: Rules { pace, ..own.rules.clone() }, ..own.clone() };
    let mut rig = Rig::new(Launch::Play(setup.clone(), Lineup::default()), in_color());
    steer(&mut rig, &setup, NORMAL, 0, u32::MAX);
    let best = rig.store.stats().0.maze(&Stage::at(0).maze);
    assert!(best.stars > 1 && best.ms.is_none());

    rig.keys("~\nw~~").event(Event::Key(Key::Tab)).keys("d~").shows("1-3 Round the World");
    assert_ne!(Stage::at(2).setup.rules.pace, pace);
    assert_eq!(rig.store.last_games()[0].setup.rules.pace, pace);
}

#[test]
fn an_open_stage_leads_to_its_numbered_maze_as_that_always_was() {
    for mut rig in [Rig::new(Launch::Menu, in_color()), Rig::visiting(true, in_color(), 0)] {
        rig.keys("{Journey}m").lacks("M plain").keys("dddm").shows("Clear any of the three");
        rig.keys("aa").shows("M plain maze").keys("m").shows("Four Stones").shows("Goal: 0/15");
    }
}

/// The first rival falls to a player who only goes round in a small circle, sooner or later.
fn beat_dozy(rig: &mut Rig) {
    for key in "sawd".chars().cycle().take(20_000) {
        match rig.screen() {
            screen if screen.contains("next stage") => return,
            screen if screen.contains("next round") || screen.contains("rematch") => {
                rig.keys("~\n")
            }
            _ => rig.keys(&key.to_string()).wait(180),
        };
    }
    panic!("{}", rig.screen());
}

#[test]
fn any_rival_can_be_challenged_at_once_and_a_win_opens_the_next_chapter() {
    let mut rig = map();
    rig.keys("dddddddd").shows("Dozy, the sleepyhead").keys("\n~").shows("to start");
    beat_dozy(rig.shows("let the hay"));
    rig.shows("Against Dozy: won 1, lost").shows("Challenger").keys("~\n").shows("2-1 Butterflies");
    rig.keys("<").shows("won 1, lost").keys("d").shows("Open");

    rig.keys("assssss").keys("s\n").shows("8-9 The Riddle").keys("w~~\nw~~\nw~~");
    rig.shows("Against Sphinx: won 0, lost 1").lacks("next stage").keys("<").shows("won 0, lost 1");
}

#[test]
fn every_stage_shows_its_name_its_line_and_its_whole_card_at_80_by_24_in_both_languages() {
    for (language, words) in
        [(Language::English, Words::ENGLISH), (Language::Korean, Words { korean: true })]
    {
        let flags = Flags { language: Some(language), ..in_color() };
        let mut map = Rig::new(Launch::Menu, flags.clone());
        map.keys("{Journey}");
        for stage in stages() {
            let line = words.say(stage.line);
            let screen = map.shows(&stage.title(words)).shows(line).screen();
            let mut rows = screen.lines().filter(|row| row.trim_start().starts_with('│'));
            assert!(rows.all(|row| row.trim_end().ends_with('│')), "{screen}");
            map.keys("d");
            for flags in [flags.clone(), Flags { ascii: true, ..flags.clone() }] {
                on(stage, flags).shows(line).shows(words.say(stage.name));
            }
        }
    }
}

#[test]
fn the_map_keeps_the_chosen_stage_and_its_limits_in_sight_at_every_size() {
    for flags in [in_color(), ascii()] {
        let mut rig = Rig::new(Launch::Menu, flags);
        rig.keys("{Journey}ssssssd");
        for size in super::fitting::sizes() {
            rig = rig.sized(size);
            rig.shows("7 City").shows("7-2 City Blocks").shows("3 stars in").shows("Esc back");
        }
    }
}

#[test]
fn a_clear_says_how_to_go_on_at_every_size() {
    let mut rig = on(Stage::at(0), in_color());
    steer(&mut rig, &Stage::at(0).setup, NORMAL, 0, u32::MAX);
    for size in super::fitting::sizes() {
        rig = rig.sized(size);
        rig.shows("Stage cleared").shows("Enter next stage");
    }
}

#[test]
fn a_click_shows_a_stage_and_a_second_plays_it() {
    let mut rig = map();
    rig.click(" 3 ─")
        .shows("1-3 Round the World")
        .lacks("to start")
        .click(" 3 <")
        .shows("to start");
}

#[test]
fn each_chapter_has_colours_of_its_own_but_the_colour_blind_theme_keeps_its() {
    let has_its_walls = |stage: &Stage, theme| {
        let mut rig = on(stage, in_color());
        rig.preferences().settings.theme = theme;
        let color = rig.preferences().look().muted_chapter_color(stage.chapter());
        rig.frame().to_styled_text().contains(&format!("{color:?}"))
    };
    let duels = Vec::from_iter(stages().iter().filter(|stage| stage.rival().is_some()));
    assert!(duels.iter().all(|duel| has_its_walls(duel, Theme::Classic)));
    assert!(!has_its_walls(duels[2], Theme::Colorblind));
}
