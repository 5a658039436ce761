//! Small terminals and large fields.

use super::rig::{Rig, ascii, in_color};
use crate::bot::{BotKind, Lineup, Skill};
use crate::game::{Mode, Setup, Size, Tweaks};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

/// From the least that is promised, with every number of rows that can be left below a field.
pub fn sizes() -> impl Iterator<Item = (i32, i32)> {
    [40, 60, 80, 120].into_iter().flat_map(|columns| (12..=32).map(move |rows| (columns, rows)))
}

fn eight_snakes() -> Tweaks {
    Tweaks { rivals: Some(7), ..Tweaks::default() }
}

#[test]
fn the_standard_field_plays_whole_from_40_by_12() {
    let mut rig = Rig::game(Mode::Classic, Tweaks::default(), in_color()).sized((40, 12));
    assert_eq!((rig.pixels()[0].len(), rig.pixels().len()), (38, 18));
    rig.keys("w~").shows("Hit the wall").shows("R play again");
}

#[test]
fn a_match_shows_every_score_at_every_size() {
    for flags in [in_color(), Flags::default(), ascii()] {
        let mut rig = Rig::game(Mode::Battle, eight_snakes(), flags);
        for size in sizes() {
            rig = rig.sized(size);
            let screen = rig.screen();
            let scores = screen.split([' ', '─', '\n', '┐']).filter(|word| *word == "0").count();
            assert_eq!(scores, 8 + 1, "with the status line's, in\n{screen}");
        }
    }
}

#[test]
fn a_paused_show_says_so_and_has_its_keys_at_every_size() {
    let setup = Setup::new(Mode::Battle, &eight_snakes()).unwrap();
    let lineup = Lineup { kinds: vec![BotKind::Skill(Skill::Easy); 8], programs: None };
    let mut rig = Rig::new(Launch::Watch(setup, lineup), in_color());
    rig.keys(" ");
    for size in sizes() {
        rig = rig.sized(size);
        rig.shows("PAUSED").shows("speed").shows("Q quit");
    }
}

#[test]
fn a_result_and_its_keys_show_at_every_size_in_a_game_and_its_replay() {
    for key in ["w", "s", "d"] {
        let mut rig = Rig::game(Mode::Classic, Tweaks::default(), in_color());
        rig.keys(key).keys("~");
        for size in sizes() {
            rig = rig.sized(size);
            rig.shows("Hit the wall").shows("R play again").shows("Q quit");
            rig.keys("v~").shows("Hit the wall").shows("Time: 0:0").shows("Space play").keys("<");
        }
    }
}

#[test]
fn the_title_shows_the_kept_score_its_cursor_and_its_keys_at_every_size() {
    let mut rig = super::losses::with_kept_games(in_color());
    for size in sizes() {
        rig = rig.sized(size);
        rig.shows("> Continue")
            .shows("score of 30: Classic")
            .shows("Q quit")
            .keys("w")
            .shows("> Quit")
            .keys("s");
    }
}

#[test]
fn a_camera_follows_the_snake_over_a_field_too_large_to_show() {
    let tweaks = Tweaks { size: Size::new(250, 250).ok(), step_ms: Some(100), ..Tweaks::default() };
    let mut rig = Rig::game(Mode::Classic, tweaks, in_color());
    assert!(rig.screen().contains(['^', '>', '<']), "an arrow points to the food");
    rig.keys("d");
    for _ in 0..123 {
        rig.wait(100).shows("•▝").lacks("GAME OVER");
    }
    rig.keys("~").shows("Hit the wall").shows("xxX");
}

#[test]
fn a_game_that_cannot_be_shown_cannot_be_started_blind() {
    for (flags, needed) in [(in_color(), "20x7"), (ascii(), "20x11")] {
        let mut rig = Rig::game(Mode::Classic, Tweaks::default(), flags).sized((19, 9));
        rig.keys("d").shows(needed);
        assert_eq!(rig.app.deadline(), None);
        rig.sized((110, 60)).wait(1_000).shows("to start");
    }
}

#[test]
fn the_ascii_look_has_two_columns_a_cell_where_they_fit_and_a_camera_where_nothing_does() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    rig.shows("# # @").shows("O").shows("Score: 0");
    rig = rig.sized((40, 21));
    rig.shows("##@").shows("O").shows("Score: 0");
    rig = rig.sized((40, 12));
    rig.shows("##@").shows("Score: 0").keys("w~").shows("Hit the wall").shows("R play again");

    let large = Tweaks { size: Size::new(250, 250).ok(), ..Tweaks::default() };
    let mut rig = Rig::playing(Mode::Classic, large);
    rig.keys("d");
    for _ in 0..123 {
        rig.wait(100).shows("# # @");
    }
}

#[test]
fn the_ascii_look_ends_a_round_with_the_scoreboard() {
    let mut rig = Rig::game(Mode::Battle, Tweaks::default(), ascii()).sized((80, 30));
    let screen = rig.keys("w~\n~~~").shows("Rounds won").screen();
    // Below the field, and again in the panel.
    assert!(screen.matches(" ann ").count() >= 2, "{screen}");
    assert!(screen.lines().any(|line| line.starts_with(" │") && line.contains(" ann  ")));
}

#[test]
fn two_players_on_a_field_too_large_each_get_a_camera() {
    let tweaks = Tweaks { size: Size::new(120, 80).ok(), ..Tweaks::default() };
    let mut rig = Rig::game(Mode::Versus, tweaks, in_color());
    rig.shows(" WASD ").shows(" Arrows ").wait(2_000);
    for _ in 0..15 {
        rig.wait(100).shows("•▝≺").shows("≻▘•");
    }
}

#[test]
fn a_panel_keeps_within_a_narrow_terminal() {
    let mut rig = Rig::game(Mode::Battle, eight_snakes(), in_color()).sized((40, 12));
    let screen = rig.keys("w~\n~").screen();
    let tally = screen.lines().find(|line| line.contains("Rounds won")).unwrap();
    assert!(tally.matches(['0', '1']).count() == 8 && tally.ends_with('│'), "{screen}");
}

#[test]
fn a_narrow_status_line_drops_whole_figures_and_keeps_the_goal() {
    for (keys, last) in
        [("{Sprint}\n", "Goal: 0/25"), ("{Journey}\n", "Goal: 0/5"), ("{Arena}", "/49")]
    {
        let mut rig = Rig::new(Launch::Menu, in_color()).sized((40, 12));
        let screen = rig.keys(keys).wait(500).screen();
        assert!(screen.lines().next().unwrap().contains(last), "{screen}");
    }
}

#[test]
fn a_narrow_screen_still_says_how_to_go_back() {
    for keys in ["{Settings}", "{Daily}", "{Journey}", " w~", " dp"] {
        Rig::new(Launch::Menu, in_color()).sized((40, 12)).keys(keys).shows("Esc ");
    }
}

#[test]
fn a_panel_never_covers_the_status_line_however_small_the_field() {
    for (width, height) in [(4, 4), (8, 5), (12, 8), (38, 6)] {
        for flags in [in_color(), Flags::default(), ascii()] {
            let size = Size::new(width, height).ok();
            let foods = Some((width * height) as u16 - 3);
            let mut rig =
                Rig::game(Mode::Classic, Tweaks { size, foods, ..Tweaks::default() }, flags);
            rig.keys("d~");
            for size in sizes() {
                rig = rig.sized(size);
                rig.shows("Hit the wall").shows("Saved as").shows("Q quit");
                let screen = rig.screen();
                let status = screen.lines().find(|line| line.contains("Best: ")).expect(&screen);
                assert!(status.contains("Score: ") && status.is_ascii(), "{screen}");
            }
        }
    }
}

#[test]
fn the_end_card_has_the_score_once_and_a_first_score_is_no_record() {
    let full = Tweaks { foods: Some(681), ..Tweaks::default() };
    let mut rig = Rig::game(Mode::Classic, full, in_color());
    rig.keys("w~").shows(" points").shows("The first score").lacks("New record");
    assert_eq!(rig.places_of("Score: 90").len(), 1, "only the status line has it in words");
    rig.keys("rd~").shows("New record");
    assert_eq!(rig.sized((40, 12)).lacks(" points").places_of("Score: 180").len(), 2);
}

#[test]
fn a_name_can_be_seen_as_it_is_typed_in_the_smallest_window() {
    let tweaks = Tweaks { size: Size::new(12, 6).ok(), foods: Some(69), ..Tweaks::default() };
    for size in [(20, 7), (30, 8)] {
        let mut rig = Rig::game(Mode::Classic, tweaks.clone(), in_color()).sized(size);
        rig.keys("d~nZoe").shows("GAME OVER").shows("Zoe");
    }
}
