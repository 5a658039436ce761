//! Turns over a slow link.

use std::time::Duration;

use proptest::prelude::*;

use super::rig::{Rig, ascii, cell_in, in_color};
use super::slow_link::SlowLink;
use crate::bot::{Lineup, Skill};
use crate::game::testing::property_config;
use crate::game::{Dice, Mode, Playback, Recording, Seat, Setup, Size, Stream, Tweaks};
use crate::store::LagChoice;
use crate::term::Event;
use crate::ui::app::Launch;
use crate::ui::look::palette::{FAINT, Tone};
use crate::ui::state::Flags;

fn steady() -> Tweaks {
    Tweaks { step_ms: Some(100), ..Tweaks::default() }
}

fn over(round_trip_ms: u32, mode: Mode) -> SlowLink {
    let mut link = SlowLink::new(Rig::playing(mode, Tweaks::default()), round_trip_ms);
    link.wait(1_000);
    link
}

/// With a lag that is given, and a terminal that is right here.
fn assuming(ms: u16, mut rig: Rig) -> Rig {
    rig.preferences().flags.lag = Some(LagChoice::Fixed { ms });
    rig
}

/// Quits, and returns the recording, which must verify.
fn saved(rig: &mut Rig) -> Recording {
    rig.event(Event::Stop);
    let recording = rig.store.replay(&rig.store.last_games()[0].id).unwrap();
    assert_eq!(Playback::new(recording.clone()).unwrap().result(), recording.claim);
    recording
}

/// Of so many turns, pressed in the middle half of a step, those that land on the cell shown.
fn staircase(link: &mut SlowLink, step_ms: u32, turns: usize) -> usize {
    let mut dice = Dice::new(1, Stream::Bot, 0);
    let until_corrected = link.round_trip_ms + 200;
    let mut lands = |key: &&str| {
        let (x, y) = link.see_step().wait(step_ms / 4 + dice.below(step_ms / 2 + 1)).head();
        let (new_x, new_y) = link.press(key).wait(until_corrected).head();
        if *key == "s" { new_x == x && new_y != y } else { new_y == y && new_x != x }
    };
    ["s", "d"].iter().cycle().take(turns).filter(|key| lands(key)).count()
}

#[test]
fn from_50_to_250_ms_turns_land_on_the_cell_that_was_shown() {
    for (step_ms, least) in [(100, 190), (50, 150)] {
        for round_trip in [50, 80, 150, 250] {
            let tweaks = Tweaks { step_ms: Some(step_ms), ..Tweaks::default() };
            let rig = Rig::game(Mode::Wrap, tweaks, ascii());
            let mut link = SlowLink::new(rig, round_trip);
            link.jitter_ms = 15;
            let landed = staircase(link.wait(1_000).press("d").wait(300), step_ms.into(), 200);
            println!("{step_ms} ms a step, round trip {round_trip} ms: {landed} of 200 landed");
            assert!(landed >= least, "{landed} at {round_trip} ms and {step_ms} ms a step");
            saved(&mut link.rig);
        }
    }
}

#[test]
fn turns_are_late_with_lag_off_with_a_mute_terminal_and_past_300_ms() {
    let links =
        [(150, LagChoice::OFF, true), (150, LagChoice::Auto, false), (400, LagChoice::Auto, true)];
    for (round_trip, choice, answers) in links {
        let mut rig = Rig::playing(Mode::Wrap, Tweaks::default());
        rig.preferences().settings.lag = choice;
        let mut link = SlowLink::new(rig, round_trip);
        link.answers = answers;
        assert_eq!(staircase(link.wait(1_000).press("d").wait(500), 100, 10), 0);
        assert_eq!(link.screen.contains("lag 400 ms"), round_trip == 400);
        assert_eq!(link.questions == 0, choice == LagChoice::OFF);
    }
}

#[test]
fn a_given_lag_serves_where_something_nearer_answers() {
    let mut link = SlowLink::new(assuming(130, Rig::playing(Mode::Wrap, Tweaks::default())), 130);
    assert_eq!(staircase(link.wait(200).press("d").wait(300), 100, 10), 10);
    assert!(link.screen.contains("lag 130 ms") && link.questions == 0);
}

#[test]
fn the_measure_follows_the_link_and_ignores_a_lost_packet() {
    let mut link = over(4, Mode::Wrap);
    assert!(!link.press("d").wait(3_000).screen.contains("lag"));
    for round_trip in [250, 60] {
        link.round_trip_ms = round_trip;
        staircase(&mut link, 100, 10);
        assert_eq!(staircase(&mut link, 100, 10), 10);
        assert!(link.screen.contains(&format!("lag {round_trip} ms")));
    }
    link.rig.event(Event::RoundTrip(Duration::from_secs(2))).shows("lag 60 ms");
}

#[test]
fn only_a_player_who_steers_is_asked_again() {
    let mut link = over(250, Mode::Wrap);
    assert_eq!(link.wait(5_000).questions, 1, "the one that makes the first turn fair");
    for key in ["d", "s", "d"] {
        let before = link.questions;
        let after = link.press(key).wait(1_000).questions;
        assert!(after > before && link.wait(5_000).questions == after);
    }
    let before = link.questions;
    assert_eq!(link.press("p").wait(5_000).questions, before, "paused");
    assert!(link.rig.deadline().is_none());
    let mut menu = SlowLink::new(Rig::new(Launch::Menu, Flags::default()), 250);
    assert_eq!(menu.press("s").wait(5_000).questions, 0);
}

fn answer(ms: u64) -> Event {
    Event::RoundTrip(Duration::from_millis(ms))
}

#[test]
fn a_local_terminal_is_asked_no_more_after_a_quick_answer() {
    let mut rig = Rig::playing(Mode::Wrap, Tweaks::default());
    assert!(!rig.app.wants_round_trip() && rig.keys("d").app.wants_round_trip());
    rig.event(answer(90)).event(answer(35)).lacks("lag").event(answer(30)).lacks("lag");
    rig.event(answer(90)).event(answer(90)).shows("lag").event(answer(3)).wait(5_000).lacks("lag");
    assert!(!rig.keys("s").wait(100).event(Event::Wake).app.wants_round_trip());
}

#[test]
fn answers_that_openssh_has_held_back_are_no_lag() {
    let mut rig = Rig::game(Mode::Wrap, steady(), Flags { remote: true, ..ascii() });
    for ms in [12, 22, 30, 21, 27, 25, 20, 16, 31, 24] {
        rig.event(answer(ms)).lacks("lag");
    }
}

#[test]
fn a_snake_waits_at_the_wall_for_a_turn_that_was_made_in_time() {
    let mut link = over(250, Mode::Classic);
    link.press("d").until(|link| link.head().0 == 37).wait(90).press("w").wait(100);
    assert!(link.head() == (37, 9) && !link.screen.contains("GAME OVER"));
    assert_eq!(link.wait(155).head(), (37, 6));
    assert_eq!(saved(&mut link.rig).claim.outcome, None);
}

#[test]
fn a_turn_made_too_late_saves_nobody() {
    let mut link = over(250, Mode::Classic);
    link.press("d").until(|link| link.head().0 == 37).wait(130).press("w").wait(300);
    assert!(link.screen.contains("GAME OVER"));
    assert_eq!(saved(&mut link.rig).claim.steps, 19);
}

#[test]
fn two_quick_keys_are_a_u_turn() {
    for gap in [0, 40, 90] {
        let mut link = over(200, Mode::Classic);
        link.press("d").until(|link| link.head().0 == 37).wait(50).press("w");
        let (x, y) = link.wait(gap).press("a").wait(600).head();
        assert!(x < 37 && y == 8, "{gap} ms apart:\n{}", link.screen);
    }
}

#[test]
fn a_pause_made_in_time_stops_where_the_player_saw_the_snake() {
    let mut link = over(250, Mode::Classic);
    link.press("d").until(|link| link.head().0 == 36).wait(50).press("p").wait(1_000);
    assert!(link.screen.contains("PAUSED") && link.head() == (36, 9));
}

#[test]
fn a_meal_that_is_undone_gives_no_points_no_bell_and_no_sparks() {
    let start = || {
        let mut rig = assuming(250, Rig::game(Mode::Classic, steady(), in_color()));
        rig.preferences().settings.bell = true;
        rig
    };
    let food = Rig::playing(Mode::Classic, steady()).cell('O');
    let (way, rows) = if food.1 < 9 { ("w", 9 - food.1) } else { ("s", food.1 - 9) };
    let (along, columns) = if food.0 < 19 { ("a", 19 - food.0) } else { ("d", food.0 - 19) };
    for turns_away in [true, false] {
        let mut rig = start();
        let mut sparks = false;
        // The last key was pressed while the head stood before the food.
        rig.keys(way).wait(rows as u64 * 100 + 200).keys(along).wait(columns as u64 * 100 - 100);
        rig.shows("Score: 0").keys(if turns_away { way } else { "" });
        (0..30).for_each(|_| sparks |= rig.wait(10).screen().contains("+10"));
        assert_eq!([sparks, rig.app.take_bell()], [!turns_away; 2]);
        assert_eq!(saved(&mut rig).claim.scores, [if turns_away { 0 } else { 10 }]);
    }
}

#[test]
fn the_way_that_was_not_taken_fades() {
    let flags = Flags { remote: true, ..in_color() };
    let mut rig = assuming(200, Rig::game(Mode::Classic, steady(), flags));
    let look = rig.preferences().look();
    // Along the snake's row, past the cell where it turns.
    let trace = |rig: &Rig| rig.pixels()[19][48..52].to_vec();
    let ground = trace(&rig);
    rig.keys("d").wait(550).keys("w");
    assert_eq!(trace(&rig), [look.snake(look.skin(Seat::FIRST), Tone::Dim); 4]);
    assert_eq!(trace(rig.wait(150)), [look.color(FAINT); 4]);
    assert_eq!(trace(rig.wait(100)), ground);
}

#[test]
fn a_dead_players_key_shows_nothing() {
    let mut rig = assuming(200, Rig::game(Mode::Battle, Tweaks::default(), in_color()));
    let before = rig.keys("w").wait(4_000).shows("Out of this round").pixels();
    assert!(rig.keys("d").pixels() == before);
}

#[test]
fn a_suspended_game_plays_no_open_step() {
    let mut rig = assuming(250, Rig::playing(Mode::Classic, Tweaks::default()));
    rig.keys("d").wait(1_950).now += Duration::from_secs(9);
    rig.event(Event::Interrupted).shows("PAUSED");
}

#[test]
fn the_key_that_starts_a_game_has_the_first_step() {
    let mut rig = assuming(250, Rig::playing(Mode::Classic, Tweaks::default()));
    assert_eq!(rig.keys("dw").wait(100).cell('@'), (20, 8));
}

#[test]
fn in_versus_one_player_goes_on_while_the_other_waits_at_a_wall() {
    let mut link = over(250, Mode::Versus);
    let other = |link: &SlowLink| cell_in(&link.screen, '2').unwrap();
    link.press("w").until(|link| link.head().1 == 0).wait(90).press("d");
    let own = link.head();
    let rival = other(&link);
    assert!(link.wait(200).head() == own && other(&link).0.abs_diff(rival.0) == 2);
    assert_eq!(link.wait(60).head(), (own.0 + 3, 0));
}

#[test]
fn online_the_terminals_lag_is_added_to_the_lead() {
    for (choice, expected) in [(LagChoice::Auto, 2), (LagChoice::OFF, 0)] {
        let flags = Flags { lag: Some(choice), ..ascii() };
        let join = Launch::Join { address: "server".into(), room: None, spectator: false };
        let mut link = SlowLink::new(Rig::new(join, flags), 200);
        link.until(|link| link.screen.contains("Get ready")).see_step();
        assert_eq!(staircase(&mut link, 100, 2), expected);
    }
}

/// Milliseconds to wait, and then a key.
fn key_presses() -> impl Strategy<Value = Vec<(u64, &'static str)>> {
    let key = prop::sample::select(&["w", "a", "s", "d", "8", "4", "2", "6"][..]);
    prop::collection::vec((0..250_u64, key), 1..30)
}

fn crowded(mode: Mode, lag: u16) -> Rig {
    let tweaks = Tweaks { size: Size::new(16, 12).ok(), foods: Some(20), ..Tweaks::default() };
    let mut rig = assuming(lag, Rig::playing(mode, tweaks));
    if mode == Mode::Wrap {
        rig.keys("d")
    } else {
        rig.wait(2_100)
    };
    rig
}

proptest! {
    #![proptest_config(property_config())]

    /// No key comes in the first quarter of a step, where it could still undo a crash.
    #[test]
    fn late_keys_play_the_same_game_as_prompt_ones(
        mode in prop::sample::select(&[Mode::Wrap, Mode::Versus][..]),
        presses in key_presses(),
        lag in 1..=300_u16,
    ) {
        let play = |lag: u16| {
            let mut rig = crowded(mode, lag);
            let mut time = 0;
            rig.wait(lag.into());
            for &(gap, key) in &presses {
                let due = (time + gap).max((time + gap) / 100 * 100 + 26);
                rig.wait(due - std::mem::replace(&mut time, due)).keys(key);
            }
            let recording = saved(rig.wait(1_000 - time % 100 + 50));
            (recording.tracks, recording.claim)
        };
        prop_assert_eq!(play(lag), play(0));
    }

    #[test]
    fn rivals_keep_the_turns_that_they_were_shown_to_make(
        presses in key_presses(),
        lag in 100..=300_u16,
        seed: u64,
    ) {
        // An easy rival throws dice, so it would not answer the same if it were asked again.
        let setup = Setup::new(Mode::Battle, &Tweaks { seed: Some(seed), ..Tweaks::default() });
        let launch = Launch::Play(setup.unwrap(), Lineup::rivals(Skill::Easy, 3));
        let mut rig = assuming(lag, Rig::new(launch, ascii()));
        let mut shown = vec![rig.wait(2_100).cell('2')];
        for &(gap, key) in &presses {
            let screen = rig.wait(gap % 100).keys(key).wait(100 - gap % 100).screen();
            if screen.contains("next round") {
                break;
            }
            let head = cell_in(&screen, '2');
            // Once it has crashed, a late turn may still change its fate.
            let Some(head) = head.filter(|head| Some(head) != shown.last()) else { break };
            shown.push(head);
        }
        let mut playback = Playback::new(saved(rig.wait(400))).unwrap();
        for (x, y) in shown {
            playback.step();
            let rival = &playback.board().snakes()[1];
            let size = playback.board().field().size();
            if rival.is_alive() {
                prop_assert_eq!(size.xy(rival.head()), (x as i32, y as i32));
            }
        }
    }
}
