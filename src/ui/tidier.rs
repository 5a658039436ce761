//! Tidies the store on a thread of its own, since after years of play that takes several frames.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use anyhow::Result;

use crate::store::Store;

/// What [`Store::tidy`] returns.
pub type Report = Result<Option<String>>;

#[derive(Default)]
pub struct Tidier {
    /// Tells the loop that a report is in. Without it there is no thread, so that tests repeat.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    running: Option<Receiver<Report>>,
}

impl Tidier {
    pub fn waking(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { wake: Some(wake), running: None }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn start(&mut self, store: Store) {
        let (sender, receiver) = mpsc::channel();
        self.running = Some(receiver);
        let tidy = move || _ = sender.send(store.tidy());
        match self.wake.clone() {
            // Without a thread the games stay pending, and lose nothing by it.
            Some(wake) => drop(thread::Builder::new().spawn(move || {
                tidy();
                wake();
            })),
            None => tidy(),
        }
    }

    /// If it has ended.
    pub fn report(&mut self) -> Option<Report> {
        let received = self.running.as_ref()?.try_recv();
        self.running.take_if(|_| !matches!(received, Err(TryRecvError::Empty)));
        received.ok()
    }

    pub fn wait(&mut self) -> Option<Report> {
        self.running.take()?.recv().ok()
    }
}
