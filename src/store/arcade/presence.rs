//! Who is in the arcade now. Each visitor locks a file, so even `kill -9` frees their place.

use std::fs;
use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{Arcade, ArcadeLimits, fingerprint};
use crate::store::disk::{self, Lock};
use crate::store::random;

/// Holds the visitor's place for as long as it lives.
pub struct PresenceLock(#[expect(dead_code, reason = "held for its lock")] Lock);

/// A visitor who is here, as the name of their lock file describes them.
pub struct PresentVisitor {
    pub visitor: String,
    address: String,
}

impl Arcade {
    pub(super) fn register_visitor(
        &self,
        address: Option<IpAddr>,
        limits: ArcadeLimits,
        lock: &Lock,
    ) -> Result<PresenceLock> {
        let present = self.present(lock);
        ensure!(
            present.len() < limits.visitors as usize,
            "the arcade is full ({} at once); try again in a few minutes",
            limits.visitors
        );
        let address = address.map(|address| fingerprint(&address.to_string()));
        let neighbours = present.iter().filter(|other| Some(&other.address) == address.as_ref());
        ensure!(
            neighbours.count() < limits.per_address as usize,
            "the arcade is full for your address ({} at once); close another game first",
            limits.per_address
        );
        let file = format!("{}-{}-{:08x}", self.visitor, address.unwrap_or_default(), random());
        disk::create_directory(&self.presence_folder())?;
        let held = Lock::try_file(&self.presence_folder().join(file))?;
        held.map(PresenceLock)
            .with_context(|| format!("cannot write to {}", self.presence_folder().display()))
    }

    /// Lists the visitors who are here, and removes the files of those who have left.
    pub(super) fn present(&self, _: &Lock) -> Vec<PresentVisitor> {
        let holder = |path: PathBuf| {
            if Lock::try_file(&path).ok()?.is_some() {
                let _ = fs::remove_file(&path);
                return None;
            }
            let mut parts = path.file_name()?.to_str()?.split('-').map(String::from);
            Some(PresentVisitor { visitor: parts.next()?, address: parts.next()? })
        };
        disk::list(&self.presence_folder()).into_iter().filter_map(holder).collect()
    }

    fn presence_folder(&self) -> PathBuf {
        self.folder.join("present")
    }
}
