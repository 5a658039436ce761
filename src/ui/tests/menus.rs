//! The pace on the title, the custom game's one screen, and the index of High scores.

use super::rig::{Rig, in_color};
use crate::career::journey::Stage;
use crate::game::{Mode, Setup, builtin_mazes};
use crate::store::tests::game;
use crate::store::{Choice, PaceChoice};
use crate::term::{Event, Key};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn menu() -> Rig {
    Rig::new(Launch::Menu, in_color())
}

fn save_score(rig: &mut Rig, number: u64, table: &str, score: u32) {
    let mut saved = game(number, score);
    saved.fact.row.mode = table.split(' ').next().unwrap().into();
    saved.fact.row.table = table.into();
    rig.store.save(saved).unwrap();
}

#[test]
fn left_and_right_on_play_choose_a_pace_that_is_remembered_and_has_its_table() {
    let mut rig = menu();
    // This is the table that Relaxed had.
    save_score(&mut rig, 1, "classic speed=200", 340);
    rig.shows("< Classic >").keys("d").shows("< Steady slow >  Best: 340");
    rig.keys("\n").shows("Steady slow").shows("Best: 340").keys("<d").lacks("Best");
    assert_eq!(rig.store.settings().0.pace, PaceChoice::Normal);
    rig.click("Steady normal").shows("Steady fast").click("< Steady").shows("Steady normal");
    rig.keys("aa\n").shows("Classic").shows("Best: 0");

    let mut tables = Vec::from_iter(PaceChoice::ALL.iter().map(|pace| pace.setup().table()));
    tables.dedup();
    assert_eq!(tables, ["classic", "classic speed=200", "classic speed=125", "classic speed=85"]);
}

#[test]
fn each_preset_is_two_keys_away_and_plays_in_its_modes_own_table() {
    use Mode::*;
    for (digit, mode) in (2..).zip([Wrap, Obstacles, Levels, Items, Pocket, Feast]) {
        let mut rig = menu();
        save_score(&mut rig, 1, mode.word(), 770);
        rig.keys(&format!("{{Custom}}{digit}\n")).shows("to start").shows("Best: 770");
    }
    menu().keys("{Custom}d\n").shows("food that teleports");
}

#[test]
fn a_rule_takes_plus_minus_digits_and_clicks_and_backspace_brings_back_the_presets() {
    let mut rig = menu();
    rig.keys("{Custom}6as").shows("[-] 16 [+]").keys("++-").shows("[-] 17 [+]");
    rig.keys("24")
        .shows("[-] 24 [+]")
        .click("[-]")
        .shows("[-] 23")
        .wait(500)
        .click("[+]")
        .shows("[-] 24");
    rig.event(Event::Key(Key::Backspace)).shows("[-] 16").keys("3\n").shows("from 4 to 250");
}

#[test]
fn quick_clicks_on_plus_each_count() {
    let mut rig = menu();
    rig.keys("{Custom}as").click("[+]").wait(100).click("[+]").shows("[-] 40");
}

#[test]
fn a_visitor_has_the_presets_the_twists_a_pace_and_three_battles() {
    let mut rig = Rig::visiting(true, in_color(), 0);
    rig.keys("{Custom}0").shows("> 1 Classic").lacks("Versus").lacks("Width");
    rig.keys("9a+").shows("200 ms").keys("s+").shows("Against Magpie, Fang, Sphinx: won 0");
    rig.keys("w7").shows("> 7 Feast").keys("\n").shows("to start");
}

#[test]
fn the_custom_screen_shows_the_cursor_at_every_size() {
    for (keys, cursor) in [("w", "> 0 Versus"), ("dw", "> Surprise"), ("aw", "> Seed")] {
        let mut rig = menu();
        rig.keys("{Custom}").keys(keys);
        for size in super::fitting::sizes() {
            rig = rig.sized(size);
            rig.shows(cursor).shows("Esc back");
        }
    }
}

#[test]
fn the_index_lists_tables_in_the_menus_order_and_follows_the_pages() {
    let maze = |number: usize| Setup::of_maze(builtin_mazes()[number - 1].clone()).unwrap().table();
    let tables = [
        ("classic".to_owned(), "Classic  "),
        ("classic speed=200".into(), "Steady slow"),
        ("classic speed=85".into(), "Steady fast"),
        ("classic foods=3".into(), "Classic, foods 3"),
        ("wrap".into(), "Wrap"),
        (Stage::at(0).setup.table(), "1-1 First Bite"),
        (Stage::at(0).setup.table().replace("=240", "=100"), "1-1 First Bite, speed 100  "),
        (Stage::at(1).setup.table(), "1-2 Four Stones"),
        (Stage::at(9).setup.table(), "2-1 Butterflies"),
        (maze(1), "Maze 1: Four Stones"),
        (maze(2), "Maze 2: Rails"),
        (maze(4), "Maze 4: Orchard"),
        (maze(8), "Maze 8: Four Doors  "),
        ("daily 2029-12-31".into(), "Daily, 2029-12-31"),
        ("daily 2029-12-30".into(), "Daily, 2029-12-30"),
    ];
    let mut rig = menu();
    for (number, (table, _)) in (1..).zip(tables.iter().rev()) {
        save_score(&mut rig, number, table, 10 * number as u32);
    }
    save_score(&mut rig, 99, "wrap", 10);
    let screen = rig.keys("{High scores}").screen();
    let places = tables.each_ref().map(|(_, title)| screen.find(title).expect(title));
    assert!(places.is_sorted(), "{screen}");
    assert!(screen.lines().any(|row| row.contains("Wrap") && row.contains(" 110 ")), "{screen}");
    rig.keys("s\n").shows("High scores: Steady slow").keys("ddd<").shows("> Wrap");
}

#[test]
fn the_cursor_is_on_what_has_the_focus() {
    let cases = [
        ("", "Play"),
        ("w", "Quit"),
        ("{Settings}s", "Look"),
        ("{Custom}s", "2 Wrap"),
        ("{Journey}d", " 2 <"),
        ("{Daily}", " 1"),
        ("{Medals}s", "Pathfinder"),
        ("{Statistics}", "Statistics"),
        ("{Journey}w\nndd", "++"),
        ("{Journey}w\nn <", "Save the changes"),
        (" dp", "PAUSED"),
        (" w~", "GAME OVER"),
        ("{Custom}0\n~q", "Quit the match?"),
    ];
    for (keys, text) in cases {
        Rig::new(Launch::Menu, Flags::default()).keys(keys).has_cursor_on(text);
    }
    let mut game = Rig::new(Launch::Menu, Flags::default());
    assert_eq!(game.keys(" d").wait(500).frame().cursor(), (0, 0));
    game.sized((30, 8)).has_cursor_on("Terminal too small");
}

#[test]
fn high_scores_says_when_there_are_only_games_without_points() {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    rig.keys(" w~<{High scores}").shows("Last games").shows("No scores yet");
}
