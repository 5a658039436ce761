//! Other layouts, and the keypad.

use super::rig::Rig;
use crate::game::{Mode, Tweaks};
use crate::store::{Action, Binding};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn classic() -> Rig {
    Rig::playing(Mode::Classic, Tweaks::default())
}

#[test]
fn a_russian_layout_steers_pauses_and_quits() {
    let mut rig = classic();
    assert_eq!(rig.keys("цф").wait(100).cell('@'), (18, 8));
    assert!(!rig.keys("з").shows("PAUSED").keys("й").app.is_running());
}

#[test]
fn a_letter_that_is_bound_stays_itself() {
    let mut rig = classic();
    rig.preferences().settings.keys.set(Action::Pause, Binding::Char('ц'));
    rig.keys("вц").shows("PAUSED");
}

#[test]
fn a_name_is_typed_in_its_own_letters_and_a_key_is_bound_in_latin_ones() {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    rig.keys("{Settings} Цой\n").shows("Цой").keys("ц  ь");
    assert_eq!(rig.store.settings().0.keys.key(Action::ALL[0]), Binding::Char('m'));
    rig.keys(" '");
    assert_eq!(rig.store.settings().0.keys.key(Action::ALL[0]), Binding::Char('\''));
}

#[test]
fn the_keypad_steers_as_the_arrows_do() {
    let mut rig = classic();
    assert_eq!(rig.keys("84").wait(100).keys("26").wait(200).cell('@'), (19, 9));
    let keys = rig.preferences().controls();
    assert_eq!(keys.shared_action(crate::term::Key::Char('8')), Some(Action::ALL[4]));
}
