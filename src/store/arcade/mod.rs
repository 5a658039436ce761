//! A data directory that many visitors share: who is let in, their names, and the disk they fill.
//!
//! All of it is decided under the lock of the `arcade` folder, which is held only for moments.

mod look_alikes;
mod names;
mod presence;
mod quota;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Error, Result, ensure};
pub use names::NameRefusal;
use names::Names;
pub use presence::PresenceLock;
use sha2::{Digest, Sha256};

use super::disk::{self, Lock, Megabytes};
use super::ledger::Player;
use super::{ScoreBook, ScoreRow, Store, random};
use crate::game::Name;

/// How long a login waits for the lock. A crowd that arrives together is let in one by one.
const LOGIN_LOCK_TIMEOUT: Duration = Duration::from_secs(15);
/// How long a running game waits for the lock. It is no longer than the quickest step.
const GAME_LOCK_TIMEOUT: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug)]
pub struct ArcadeLimits {
    pub visitors: u32,
    pub per_address: u32,
    pub megabytes: u32,
}

/// Someone who has just logged in.
pub struct Arrival<'a> {
    /// The public key that they have proved to hold.
    pub key: Option<&'a str>,
    pub address: Option<IpAddr>,
}

pub struct Visit {
    pub store: Store,
    pub name: Name,
    /// Why a visitor with a key is only a guest this time, if they are.
    pub no_profile: Option<Error>,
    pub presence_lock: PresenceLock,
}

/// The arcade, as one visitor's store knows it.
#[derive(Clone, Debug)]
pub(super) struct Arcade {
    folder: PathBuf,
    /// The visitor's id has only hex digits, so it is safe in a file name.
    visitor: String,
    disk: Megabytes,
}

impl Arcade {
    fn lock(&self, timeout: Duration) -> Result<Lock> {
        Lock::directory(&self.folder, timeout)?.context("the arcade is busy; try again")
    }

    fn profile(&self, visitor: &str) -> PathBuf {
        self.folder.join("profiles").join(visitor)
    }
}

impl Store {
    /// Fails if the arcade is full, or cannot count its visitors.
    pub fn admit(&self, arrival: &Arrival, limits: ArcadeLimits) -> Result<Visit> {
        let stranger = || format!("{:08x}{:08x}", random(), random());
        let arcade = Arcade {
            folder: self.arcade_folder()?,
            visitor: arrival.key.map_or_else(stranger, fingerprint),
            disk: Megabytes(limits.megabytes.into()),
        };
        let lock = arcade.lock(LOGIN_LOCK_TIMEOUT)?;
        let presence_lock = arcade.register_visitor(arrival.address, limits, &lock)?;
        let mut store =
            Self { personal: None, settings: None, arcade: Some(arcade.clone()), ..self.clone() };
        let (name, no_profile) = match arrival.key.map(|_| store.open_profile(&arcade, &lock)) {
            Some(Ok(name)) => (name, None),
            without => (names::guest(), without.and_then(Result::err)),
        };
        store.measure_if_unknown(&arcade, &lock);
        Ok(Visit { store, name, no_profile, presence_lock })
    }

    pub fn is_arcade(&self) -> bool {
        self.arcade.is_some()
    }

    /// Whether this is an arcade visitor of whom nothing is kept but scores.
    pub fn is_guest(&self) -> bool {
        self.is_arcade() && self.personal.is_none()
    }

    pub(super) fn player(&self) -> Player {
        self.arcade.as_ref().map(|arcade| arcade.visitor.clone())
    }

    /// Whether this store's player set the row.
    pub fn owns(&self, row: &ScoreRow) -> bool {
        row.player.as_ref() == self.arcade.as_ref().map(|arcade| &arcade.visitor)
    }

    /// The name that the visitor holds now, which they may have changed from another terminal.
    pub fn held_name(&self) -> Option<Name> {
        let arcade = self.arcade.as_ref()?;
        Names::read(&arcade.folder).ok()?.of(&arcade.visitor)
    }

    /// Replaces the name in each visitor's rows with the one that they hold now.
    pub fn show_held_names(&self, book: &mut ScoreBook) {
        if let Ok(names) = self.arcade_folder().and_then(|folder| Names::read(&folder)) {
            book.rename(|visitor| names.of(visitor));
        }
    }

    /// Marks a row as this visitor's.
    pub fn sign(&self, row: &mut ScoreRow) {
        let Some(arcade) = &self.arcade else { return };
        row.player = Some(arcade.visitor.clone());
        if let Some(name) = self.held_name() {
            row.name = name;
        }
    }

    /// Where the personal files of a row's player are. A guest has none.
    pub(super) fn directory_of_player(&self, row: &ScoreRow) -> Result<Option<PathBuf>> {
        let Some(arcade) = &self.arcade else { return Ok(self.personal.clone()) };
        let is_id = |id: &&str| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let Some(visitor) = row.player.as_deref().filter(is_id) else { return Ok(None) };
        let profile = arcade.profile(visitor);
        Ok(disk::exists(&profile)?.then_some(profile))
    }

    /// The visitor's id for a profile's directory, as their records have it. `None` outside an
    /// arcade.
    pub(super) fn player_of(&self, directory: &Path) -> Player {
        self.is_arcade().then(|| quota::visitor_of(directory).into())
    }

    /// Gives the visitor a name in place of their old one.
    pub fn claim_name(&self, name: &Name) -> Result<()> {
        let arcade = match &self.arcade {
            Some(arcade) if !self.is_guest() => arcade,
            _ => anyhow::bail!("only a visitor with an SSH key can hold a name"),
        };
        let lock = arcade.lock(GAME_LOCK_TIMEOUT)?;
        let mut names = Names::read(&arcade.folder)?;
        names.claim(&arcade.visitor, name)?;
        names.write(&arcade.folder, &lock)
    }

    pub(super) fn arcade_folder(&self) -> Result<PathBuf> {
        Ok(self.shared()?.join("arcade"))
    }

    fn open_profile(&mut self, arcade: &Arcade, lock: &Lock) -> Result<Name> {
        let profile = arcade.profile(&arcade.visitor);
        if !profile.is_dir() {
            ensure!(self.reserve(arcade, quota::PROFILE_BYTES, lock)?, arcade.full());
        }
        let mut names = Names::read(&arcade.folder)?;
        disk::create_directory(&profile)?;
        disk::overwrite(&profile.join(quota::SEEN))
            .and_then(|seen| seen.set_modified(SystemTime::now()))
            .with_context(|| format!("cannot write to {}", profile.display()))?;
        let name = match names.of(&arcade.visitor) {
            Some(name) => name,
            None => {
                let name = names.invent(&arcade.visitor);
                names.write(&arcade.folder, lock)?;
                name
            }
        };
        (self.personal, self.settings) = (Some(profile.clone()), Some(profile));
        Ok(name)
    }
}

fn fingerprint(text: &str) -> String {
    Sha256::digest(text)[..16].iter().fold(String::new(), |mut digits, byte| {
        let _ = write!(digits, "{byte:02x}");
        digits
    })
}
