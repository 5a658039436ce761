//! `snake replay`

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::game::Playback;
use crate::store;

pub fn load(file: &Path) -> Result<Playback> {
    Ok(Playback::new(store::read_recording(file)?)?)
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
