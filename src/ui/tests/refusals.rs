//! What the screens must not let a player do.

use std::time::Duration;

use super::rig::{Rig, in_color};
use crate::game::{Mode, Tweaks};
use crate::ui::app::Launch;

#[test]
fn a_pause_does_not_end_while_the_field_cannot_be_shown() {
    let mut game = Rig::game(Mode::Classic, Tweaks::default(), in_color());
    let mut show = Rig::new(Launch::Menu, in_color());
    game.keys("dp");
    show.keys("{Watch} p");
    for rig in [game, show] {
        let mut rig = rig.sized((10, 5));
        rig.keys("p");
        rig.sized((80, 24)).shows("PAUSED").keys("p").lacks("PAUSED");
    }
}

#[test]
fn only_a_visitor_with_a_key_is_asked_for_a_name() {
    for has_key in [true, false] {
        let mut rig = Rig::visiting(has_key, in_color(), 0);
        assert_eq!(rig.keys("{Settings}\n").screen().contains("ann_"), has_key);
        let mut rig = Rig::visiting(has_key, in_color(), 0);
        rig.keys("{Custom}7\nd~").shows("Saved as");
        assert_eq!(rig.keys("n").screen().contains("ann_"), has_key);
    }
}

#[test]
fn after_midnight_the_new_daily_game_is_shown_before_it_starts() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.keys("{Daily}").shows("2030-01-01");
    rig.wall_clock.set(rig.wall_clock.get() + Duration::from_secs(86_400));
    rig.keys("\n").shows("Daily game of 2030-01-02").keys("\n").shows("to start");
}
