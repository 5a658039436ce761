//! The loop that carries keys to the screens, and their frames to the terminal.

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

use super::app::{App, ExitReport, Launch, SessionOptions};
use super::state::{Context, Flags, Notices, Preferences, Storage, Tidier};
use super::text;
use crate::net::Tcp;
use crate::store::{RealSystem, Store};
use crate::term::{self, Frame, Terminal};

/// Runs until the player leaves.
pub fn run(
    launch: Launch,
    store: Store,
    flags: Flags,
    options: SessionOptions,
) -> Result<ExitReport> {
    let SessionOptions { access, idle_limit, no_profile, host_address, zone_name } = options;
    let system_language = term::system_language();
    let mut terminal = Terminal::open(term::Options { color: flags.color, idle_limit })?;
    let waker = terminal.waker();
    let mut notices = Notices::default();
    let wake = Arc::new(move || waker.wake());
    if let Some(cause) = no_profile {
        notices.add(text::NO_PROFILE, cause);
    }
    let context = Context {
        now: Instant::now(),
        extent: terminal.extent(),
        access,
        storage: Storage::open(store.clone(), Tidier::waking(wake.clone()), &mut notices),
        preferences: Preferences::load(
            store,
            flags,
            terminal.abilities(),
            &system_language,
            &mut notices,
        ),
        notices,
        system: Box::new(
            zone_name.as_deref().map_or_else(RealSystem::local, RealSystem::in_zone_named),
        ),
        network: Rc::new(Tcp { wake, host_address }),
        lag_meter: Default::default(),
        bell_due: false,
        typed: None,
        question: None,
        pointer: Default::default(),
    };
    let mut app = App::new(launch, context);
    // Even a bug must not cost the player the score.
    let ended = panic::catch_unwind(AssertUnwindSafe(|| drive(&mut app, &mut terminal)));
    if let Some(limit) = idle_limit
        && terminal.was_left_idle()
    {
        app.fail_as_idle(limit);
    }
    let report = app.close();
    ended.unwrap_or_else(|cause| panic::resume_unwind(cause));
    report
}

fn drive(app: &mut App, terminal: &mut Terminal) {
    while app.is_running() {
        if terminal.is_ready_for_frame() {
            let began = Instant::now();
            if app.take_bell() {
                terminal.bell();
            }
            let mut frame = Frame::new(terminal.extent());
            app.draw(&mut frame);
            terminal.draw(&frame, app.wishes(), began);
            if app.wants_round_trip() {
                terminal.measure_round_trip();
            }
        }
        let event = terminal.wait(app.deadline());
        app.handle(event, Instant::now(), terminal.extent());
    }
}
