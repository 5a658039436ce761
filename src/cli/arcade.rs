//! `snake arcade`

use std::net::IpAddr;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::values::{server_address, within};
use crate::net;
use crate::store::{ArcadeLimits, Arrival, Store, Visit};
use crate::term::Terminal;
use crate::ui::{self, Access, ExitReport, Flags, Launch, Role, SessionOptions};

#[derive(clap::Args)]
pub struct Arcade {
    /// The `snake serve` on which visitors meet; without it there are no online matches
    #[arg(long, value_name = "ADDR", value_parser = server_address)]
    server: Option<String>,
    /// Visitors at once
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = within(1..=u32::MAX))]
    max_visitors: u32,
    /// Visitors at once from one address
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = within(1..=u32::MAX))]
    max_per_address: u32,
    /// The disk that all visitors together may fill
    #[arg(long, value_name = "MB", default_value_t = 200, value_parser = within(1..=u32::MAX))]
    max_disk: u32,
    /// Drop a visitor who presses no key for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 600, value_parser = within(1..=u32::MAX))]
    idle_timeout: u32,
}

impl Arcade {
    pub fn run(&self, store: &Store, flags: Flags) -> Result<ExitReport> {
        ensure!(cfg!(unix), "an arcade needs a Unix host; its visitors may come from anywhere");
        Terminal::check_present()?;
        let limits = ArcadeLimits {
            visitors: self.max_visitors,
            per_address: self.max_per_address,
            megabytes: self.max_disk,
        };
        let key = proven_key()?;
        let arrival = Arrival { key: key.as_deref(), address: address() };
        let Visit { store, name, no_profile, presence_lock: _presence_lock } =
            store.admit(&arrival, limits)?;
        let role = if store.is_guest() { Role::Guest } else { Role::Visitor };
        let options = SessionOptions {
            access: Access { role, server: self.server.clone() },
            idle_limit: Some(Duration::from_secs(self.idle_timeout.into())),
            host_address: None,
            zone_name: env::var_os("TZ").map(|name| name.to_string_lossy().into()),
            no_profile: no_profile.map(|cause| format!("{cause:#}")),
        };
        ui::run(Launch::Menu, store, Flags { name: Some(name), remote: true, ..flags }, options)
    }
}

/// With `ExposeAuthInfo`, sshd names a file with a line such as `publickey ssh-ed25519 AAAA…`.
fn proven_key() -> Result<Option<String>> {
    let Some(path) = env::var_os("SSH_USER_AUTH") else { return Ok(None) };
    let methods =
        fs::read_to_string(path).context("cannot read the file that SSH_USER_AUTH names")?;
    let key = methods.lines().find_map(|line| line.strip_prefix("publickey "));
    Ok(key.map(|key| key.split_whitespace().take(2).collect::<Vec<_>>().join(" ")))
}

fn address() -> Option<IpAddr> {
    let connection = env::var("SSH_CONNECTION").ok()?;
    // A link-local address ends in its interface.
    connection.split([' ', '%']).next()?.parse().ok().map(net::address_group)
}
