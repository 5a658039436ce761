//! A count of games on standard error, if that is a terminal that shows nothing else.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub struct Progress {
    games: u32,
    done: u32,
    next_update: Option<Instant>,
}

impl Progress {
    pub fn new(games: u32, json: bool) -> Self {
        let shown = io::stderr().is_terminal() && !(json && io::stdout().is_terminal());
        let mut progress = Self { games, done: 0, next_update: shown.then(Instant::now) };
        progress.show();
        progress
    }

    pub fn count(&mut self) {
        self.done += 1;
        self.show();
    }

    fn show(&mut self) {
        if let Some(due) = self.next_update.as_mut().filter(|due| **due <= Instant::now()) {
            *due = Instant::now() + PROGRESS_EVERY;
            let _ = write!(io::stderr(), "{} of {} games\r", self.done, self.games);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.next_update.is_some() {
            let _ = write!(io::stderr(), "{:32}\r", "");
        }
    }
}
