//! The screens, and the loop that carries keys to them and their frames to the terminal.

mod access;
mod app;
mod context;
mod controls;
mod geometry;
mod keyboard;
mod lag;
mod look;
mod menu;
mod name_field;
mod notices;
mod paint;
mod pointer;
mod preferences;
mod question;
mod records;
mod screen;
mod screens;
#[cfg(test)]
mod tests;
mod text;
mod text_field;
mod tidier;
mod view;

use std::net::SocketAddr;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use access::Permission;
pub use access::{Access, Role};
use anyhow::Result;
use app::App;
use context::{Context, Ui};
use controls::Hint;
use look::Look;
use menu::{Cursor, Pick};
use notices::Notices;
pub use paint::fitted;
pub use preferences::Flags;
use preferences::Preferences;
use question::Question;
use records::Records;
use screen::{Next, Screen};
use text::Text;
pub use text::{Words, maze_warning};
use tidier::Tidier;

use crate::bot::Lineup;
use crate::game::{Maze, Name, Playback, Setup};
use crate::net::Tcp;
use crate::store::{MazeFile, RealSystem, Store};
use crate::term::{self, Frame, Terminal};

/// The screen to begin on.
pub enum Launch {
    Menu,
    Play(Setup, Lineup),
    Watch(Setup, Lineup),
    Replay(Box<Playback>),
    Edit(Box<(MazeFile, Maze)>),
    Join {
        address: String,
        room: Option<Name>,
        spectator: bool,
    },
    /// The arena on this server, or else offline.
    Arena(Option<String>),
}

/// What the command line decides about a session. The default allows the least.
#[derive(Default)]
pub struct SessionOptions {
    pub access: Access,
    /// The session ends after this long without a key.
    pub idle_limit: Option<Duration>,
    /// Why an arcade's visitor with a key is only a guest.
    pub no_profile: Option<String>,
    /// Where "Host a game" listens, if not on every interface.
    pub host_address: Option<SocketAddr>,
    /// The time zone that an arcade's visitor has sent.
    pub zone_name: Option<String>,
}

/// What is printed in the shell once the screen has closed.
pub struct ExitReport {
    pub share_line: Option<String>,
    pub errors: Vec<String>,
}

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
    let (waker, mut notices) = (terminal.waker(), Notices::default());
    let wake = Arc::new(move || waker.wake());
    if let Some(cause) = no_profile {
        notices.add(text::NO_PROFILE, cause);
    }
    let context = Context {
        now: Instant::now(),
        extent: terminal.extent(),
        access,
        records: Records::open(store.clone(), Tidier::waking(wake.clone()), &mut notices),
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
    if let Some(limit) = idle_limit.filter(|_| terminal.was_left_idle()) {
        app.fail_as_idle(limit);
    }
    let report = app.close();
    ended.unwrap_or_else(|cause| panic::resume_unwind(cause));
    report
}

fn drive(app: &mut App, terminal: &mut Terminal) {
    while app.is_running() {
        if !terminal.has_pending_events() {
            let mut frame = Frame::new(terminal.extent());
            app.draw(&mut frame);
            terminal.draw(&frame, app.wants_mouse());
            if app.wants_round_trip() {
                terminal.measure_round_trip();
            }
            if app.take_bell() {
                terminal.bell();
            }
        }
        let event = terminal.wait(app.deadline());
        app.handle(event, Instant::now(), terminal.extent());
    }
}
