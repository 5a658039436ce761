//! The arena's screen, offline and on a server.

use super::rig::{Rig, in_color};
use crate::store::LookChoice;
use crate::term::{Event, Font};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn offline(flags: Flags) -> Rig {
    let mut rig = Rig::new(Launch::Arena(None), flags);
    rig.wait(300);
    rig
}

fn length(rig: &Rig) -> u32 {
    let screen = rig.screen();
    screen.split_once("Length: ").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// Goes straight on, and returns the greatest length that was shown on the way.
fn run_to_death(rig: &mut Rig) -> u32 {
    let mut longest = 0;
    for _ in 0..5_000 {
        longest = longest.max(length(rig));
        if rig.screen().contains("drop in again") {
            return longest;
        }
        rig.wait(100);
    }
    panic!("still alive:\n{}", rig.screen());
}

#[test]
fn the_player_is_in_at_once_shielded_and_ranked() {
    let mut rig = offline(in_color());
    rig.shows("shielded").shows("Rank: ").shows(" ann").wait(2_000).lacks("shielded");
}

#[test]
fn a_dash_costs_length() {
    let mut rig = offline(in_color());
    let before = length(&rig);
    assert_eq!(length(rig.keys(" ").wait(200)), before - 2);
}

#[test]
fn a_pause_stops_the_world_and_the_program_and_ends_with_a_countdown() {
    let mut rig = offline(in_color());
    let paused = rig.keys("p").shows("PAUSED").screen();
    assert_eq!(rig.deadline(), None);
    assert_eq!(rig.wait(60_000).screen(), paused);
    rig.keys("p").shows("Get ready").wait(1_300).lacks("Get ready").shows("shielded");
}

#[test]
fn a_window_that_is_too_small_pauses() {
    let mut rig = offline(in_color()).sized((20, 5));
    rig.wait(60_000).keys("p").wait(60_000);
    rig.sized((80, 24)).shows("PAUSED").shows("shielded");
}

#[test]
fn one_key_drops_in_again_but_not_a_dash_that_came_too_late() {
    let mut rig = offline(in_color());
    run_to_death(&mut rig);
    rig.keys(" ").wait(500).shows("drop in again");
    rig.keys(" ").wait(300).lacks("drop in again").shows("shielded");
}

#[test]
fn an_offline_arena_sleeps_soon_after_a_death_and_wakes_for_the_next_life() {
    let mut rig = offline(in_color());
    run_to_death(&mut rig);
    assert_eq!(rig.wait(10_200).deadline(), None);
    rig.wait(60_000).keys("\n").wait(300).shows("shielded");
}

#[test]
fn a_life_that_grew_enters_the_table_of_its_arena_and_not_the_last_games() {
    for (address, table) in [(None, "arena"), (Some("server".to_owned()), "arena online")] {
        let mut rig = Rig::new(Launch::Arena(address), in_color());
        let life = |_| {
            rig.wait(500).keys("\n").wait(500);
            run_to_death(&mut rig)
        };
        let longest = (0..20).map(life).find(|&longest| longest > 6).unwrap();
        rig.shows(&format!("Best: {longest}")).shows("The first score").lacks("New record");
        let scores = rig.store.all_scores().unwrap().0;
        let rows = Vec::from_iter(scores.rows().map(|row| (row.table.as_str(), row.score)));
        assert_eq!(rows, [(table, longest)]);
        assert_eq!(rig.store.last_games().len(), 0);
    }
}

#[test]
fn a_life_that_never_grew_is_a_game_and_has_no_row() {
    let mut rig = offline(in_color());
    rig.wait(300).shows("Length: 6 ").event(Event::Stop);
    let stats = rig.store.stats().0;
    assert!(stats.games == 1 && stats.played_ms > 0);
    assert!(stats.modes().all(|(_, played)| played.best == 0));
    assert_eq!(rig.store.all_scores().unwrap().0.rows().count(), 0);
}

#[test]
fn an_online_arena_cannot_be_paused() {
    let mut rig = Rig::new(Launch::Arena(Some("server".into())), in_color());
    rig.wait(500).shows("People: 1").keys("p").lacks("PAUSED").wait(2_000).lacks("shielded");
}

#[test]
fn an_arcade_offers_the_arena_first_and_says_how_many_are_in() {
    let mut rig = Rig::visiting(true, in_color(), 0);
    rig.keys("{Online}").wait(100).shows("> Arena").shows("0 playing");
    rig.keys("\n").wait(500).shows("People: 1");
}

#[test]
fn every_look_shows_the_player_at_every_size() {
    let looks = [
        Flags { ascii: true, ..Flags::default() },
        Flags { look: Some(LookChoice::Lines), ..in_color() },
        Flags { remote: true, ..in_color() },
        in_color(),
    ];
    for flags in looks {
        for size in [(40, 12), (46, 19), (64, 20), (80, 24), (120, 30), (300, 90)] {
            offline(flags.clone()).sized(size).wait(100).shows("Length: ").shows(" you ");
        }
    }
}

#[test]
fn a_newcomer_sees_food_and_another_snake_at_once() {
    for seed in 0..20 {
        let mut rig = Rig::seeded(Launch::Arena(None), in_color(), seed).in_font(Font::Emoji);
        let screen = rig.wait(200).screen();
        let eyes = ["•▝", "▘•", "••"].map(|eyes| screen.matches(eyes).count());
        assert!(screen.matches('🍎').count() >= 3 && eyes.iter().sum::<usize>() >= 2, "{screen}");
    }
}

#[test]
fn news_of_one_life_is_not_shown_after_it() {
    let mut rig = offline(in_color());
    let mut ended_on_news = 0;
    for _ in 0..30 {
        let has_news = |rig: &Rig| rig.screen().contains("cut off");
        // Once there is news, the snake bites itself.
        for _ in 0..100 {
            if has_news(rig.wait(100)) {
                break;
            }
        }
        let news = rig.screen().lines().find(|line| line.contains("cut off")).map(str::to_owned);
        let was_alive = !rig.screen().contains("drop in again");
        for key in ["w", "d", "s", "a", "w", "d", "s"] {
            rig.keys(key).wait(100);
        }
        if let Some(news) = news
            && was_alive
            && rig.screen().contains("drop in again")
        {
            ended_on_news += 1;
            rig.lacks(&news).wait(400).keys("r").wait(300).shows("shielded").lacks(&news);
        }
        rig.wait(500).keys("r");
    }
    assert!(ended_on_news > 0);
}

#[test]
fn a_pause_before_the_first_board_still_shows_the_world() {
    let mut rig = Rig::new(Launch::Arena(None), in_color());
    rig.event(Event::FocusLost).wait(500).shows("PAUSED").shows("Rank: ");
    assert_eq!(rig.deadline(), None);
}
