//! Tidies the store on a thread of its own, since after years of play that takes several frames.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use anyhow::Result;

use crate::store::Store;

/// What [`Store::tidy`] returns.
pub type Report = Result<Option<String>>;

#[derive(Default)]
pub struct Tidier {
    /// Wakes the loop when a report is in. Without it, tidying runs on the caller's thread, so that
    /// tests repeat.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    thread: Option<JoinHandle<()>>,
    report: Arc<Mutex<Option<Report>>>,
}

impl Tidier {
    pub fn waking(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { wake: Some(wake), ..Self::default() }
    }

    /// A run counts as running until its report is taken.
    pub fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    pub fn start(&mut self, store: Store) {
        let slot = Arc::clone(&self.report);
        let tidy = move || {
            let report = store.tidy();
            if let Ok(mut slot) = slot.lock() {
                *slot = Some(report);
            }
        };
        let Some(wake) = self.wake.clone() else { return tidy() };
        let tidy_and_wake = move || {
            tidy();
            wake();
        };
        // If no thread can be started, the games stay pending and nothing is lost.
        self.thread = thread::Builder::new().spawn(tidy_and_wake).ok();
    }

    /// Takes the report, if the run has ended.
    pub fn report(&mut self) -> Option<Report> {
        self.report.lock().ok()?.take().inspect(|_| self.thread = None)
    }

    pub fn wait(&mut self) -> Option<Report> {
        self.thread.take().map(JoinHandle::join);
        self.report()
    }
}
