//! What the command line hands to the screens, and what it gets back.

use std::net::SocketAddr;
use std::time::Duration;

use crate::bot::Lineup;
use crate::game::{Maze, Name, Playback, Setup};
use crate::store::MazeFile;
use crate::ui::state::Access;

/// The screen to begin on.
pub enum Launch {
    Menu,
    Play(Setup, Lineup),
    /// A game beside the shadow of this recording.
    Race(Setup, Box<Playback>),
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
    /// Where a hosted game listens, if not on every interface.
    pub host_address: Option<SocketAddr>,
    /// The time zone that an arcade's visitor has sent.
    pub zone_name: Option<String>,
}

/// What is printed in the shell once the screen has closed.
pub struct ExitReport {
    pub share_line: Option<String>,
    pub errors: Vec<String>,
}
