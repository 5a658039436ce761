//! An app without a terminal.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::bot::Lineup;
use crate::game::{Mode, Setup, Tweaks};
use crate::store::Store;
use crate::term::{Abilities, Event, Extent, Frame, Key};
use crate::ui::{App, Context, Flags, Launch};

pub struct Rig {
    pub app: App,
    pub now: Instant,
    pub extent: Extent,
    pub store: Store,
    _directory: TempDir,
}

impl Rig {
    pub fn new(launch: Launch, flags: Flags) -> Self {
        Self::with_store(launch, flags, |store| store)
    }

    pub fn with_store(launch: Launch, flags: Flags, adapt: impl FnOnce(Store) -> Store) -> Self {
        let directory = TempDir::new().unwrap();
        let (store, extent) =
            (adapt(Store::locate(Some(directory.path()))), Extent { columns: 80, rows: 24 });
        let abilities = Abilities { color: flags.color, wide_text: true };
        let context = Context::new(store.clone(), flags, abilities, extent, false, Arc::new(|| {}));
        Self {
            now: context.now,
            app: App::new(launch, context),
            extent,
            store,
            _directory: directory,
        }
    }

    pub fn playing(mode: Mode, tweaks: Tweaks) -> Self {
        let tweaks = Tweaks { step_ms: tweaks.step_ms.or(Some(100)), seed: Some(1), ..tweaks };
        Self::new(
            Launch::Play(Setup::new(mode, &tweaks).unwrap(), Lineup::default()),
            Flags::default(),
        )
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.now, self.extent);
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |rig, key| rig.event(Event::Key(Key::Char(key))))
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(ms);
        while let Some(due) = self.app.deadline().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            self.event(Event::Wake);
        }
        self.now = end;
        self
    }

    pub fn screen(&self) -> String {
        let mut frame = Frame::new(self.extent);
        self.app.draw(&mut frame);
        frame.to_text()
    }

    /// On the standard field.
    pub fn cell(&self, symbol: char) -> (usize, usize) {
        let screen = self.screen();
        let mut rows = screen.lines().skip(2).enumerate();
        rows.find_map(|(y, row)| Some((row.chars().position(|found| found == symbol)? / 2 - 1, y)))
            .unwrap()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }
}
