//! `snake replay`

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::game::Playback;
use crate::store;
use crate::ui::Launch;

pub fn load(file: &Path) -> Result<Playback> {
    Ok(Playback::new(store::read_recording(file)?)?)
}

pub fn race(file: &Path) -> Result<Launch> {
    let run = load(file)?;
    let Some(setup) = run.recording().rematch() else {
        bail!(
            "{} has several snakes, and only a solo game can be raced; leave --race out",
            file.display()
        );
    };
    Ok(Launch::Race(setup, run.into()))
}

pub fn verify(file: &Path) -> Result<()> {
    let mut playback = load(file)?;
    let result = playback.result();
    let claim = &playback.recording().claim;
    // A closed pipe must not turn a false claim into a quiet success.
    let printed = writeln!(io::stdout(), "{result}");
    ensure!(result == *claim, "{} claims {claim}, but its turns give {result}", file.display());
    Ok(printed?)
}
