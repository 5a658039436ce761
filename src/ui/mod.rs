//! The screens, and the loop that carries keys to them and their frames to the terminal.

mod app;
mod context;
mod controls;
mod look;
mod menu;
mod metronome;
mod pacer;
mod paint;
mod round;
mod screens;
#[cfg(test)]
mod tests;
mod text;
mod text_field;

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

pub use context::{ArcadeTerms, Flags};
pub use paint::{clock, fitted};

use crate::bot::Lineup;
use crate::game::{Name, Playback, Setup};
use crate::net::Tcp;
use crate::store::{Store, SystemStamps};
use crate::term::{self, Frame, Terminal};
use app::App;
use context::Context;

/// The screen to begin on.
pub enum Launch {
    Menu,
    Play(Setup, Lineup),
    Watch(Setup, Lineup),
    Replay(Box<Playback>),
    Join { address: String, room: Option<Name>, spectator: bool },
}

/// Runs until the player leaves, and returns what they should still be told.
pub fn run(launch: Launch, store: Store, flags: Flags) -> Result<Vec<String>> {
    let korean_locale = term::prefers_korean();
    let idle_limit = flags.arcade.as_ref().map(|terms| terms.idle_limit);
    let mut terminal = Terminal::open(term::Options { color: flags.color, idle_limit })?;
    let waker = terminal.waker();
    let network =
        Rc::new(Tcp { wake: Arc::new(move || waker.wake()), host_address: flags.host_address });
    let context = Context::new(
        store,
        flags,
        terminal.abilities(),
        terminal.extent(),
        korean_locale,
        Box::new(SystemStamps),
        network,
    );
    let mut app = App::new(launch, context);
    // Even a bug must not cost the player the score.
    let ended = panic::catch_unwind(AssertUnwindSafe(|| drive(&mut app, &mut terminal)));
    if let Some(limit) = idle_limit.filter(|_| terminal.was_left_idle()) {
        app.blame_idleness(limit);
    }
    let warnings = app.close();
    ended.unwrap_or_else(|cause| panic::resume_unwind(cause));
    warnings
}

fn drive(app: &mut App, terminal: &mut Terminal) {
    while app.is_running() {
        if !terminal.has_pending_keys() {
            let mut frame = Frame::new(terminal.extent());
            app.draw(&mut frame);
            terminal.draw(&frame);
            if app.take_bell() {
                terminal.bell();
            }
        }
        let event = terminal.wait(app.deadline());
        app.handle(event, Instant::now(), terminal.extent());
    }
}
