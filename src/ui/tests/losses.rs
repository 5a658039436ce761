//! Ordinary use destroys nothing that a player has made.

use super::rig::Rig;
use crate::store::{Action, Binding};
use crate::ui::{Flags, Launch};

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
