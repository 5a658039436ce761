//! Ordinary use destroys nothing that a player has made.

use super::questions::feast;
use super::rig::{Rig, in_color};
use crate::game::Mode;
use crate::store::tests::kept_points;
use crate::store::{Action, Binding};
use crate::term::{Event, Key};
use crate::ui::{Flags, Launch};

/// At the title, with games of 30, 20 and 10 points kept.
pub fn with_kept_games(flags: Flags) -> Rig {
    let mut rig = Rig::game(Mode::Classic, feast(), flags);
    rig.keys("dpr").keys("d").wait(100).keys("pr").keys("d").wait(200).keys("p<");
    rig
}

#[test]
fn a_game_with_points_is_kept_however_it_is_left_and_one_without_is_not() {
    let mut rig = with_kept_games(in_color());
    rig.keys("{Play}").keys("w").keys("p<").shows("Score: 30  +2 more");
    assert_eq!(kept_points(&rig.store), [30, 20, 10]);
    rig.keys("w\n").shows("PAUSED").shows("Score: 30");
}

#[test]
fn continue_offers_the_older_games_and_discards_one_only_after_a_yes() {
    let mut rig = with_kept_games(in_color());
    rig.click("Right all kept games").shows("Kept games").keys("ss\n").shows("Score: 10");
    rig.keys("<").shows("Kept games");
    assert_eq!(kept_points(&rig.store), [10, 30, 20]);

    let discard = Event::Key(Key::Delete);
    rig.keys("s").event(discard).shows("Discard this game?").keys("\n").lacks("PAUSED");
    rig.event(discard).keys("y");
    assert_eq!(kept_points(&rig.store), [10, 20]);
    rig.event(discard).keys("y").event(discard).keys("y").shows("> Play").lacks("Continue");
    let (book, _) = rig.store.all_scores().unwrap();
    assert_eq!(Vec::from_iter(book.records().map(|row| row.score)), [30, 20, 10]);
    assert_eq!(rig.store.stats().0.games, 3);
}

#[test]
fn a_key_that_another_terminal_has_bound_stays_bound() {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    let pause = |key| move |it: &mut crate::store::Settings| it.keys.set(Action::Pause, key);
    rig.store.change_settings(pause(Binding::Char('m'))).unwrap();
    rig.keys("{Settings}{Keys}{Quit}x");
    let keys = rig.store.settings().0.keys;
    assert_eq!([Action::Pause, Action::Quit].map(|it| keys.key(it).to_string()), ["m", "x"]);

    rig.store.change_settings(pause(Binding::Char('z'))).unwrap();
    rig.keys("\nz").shows("Pause");
    assert!(rig.app.context().notices.refusal.is_some());
    assert_eq!(rig.store.settings().0.keys.key(Action::Quit), Binding::Char('x'));
}
