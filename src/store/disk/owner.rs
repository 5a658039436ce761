//! Sets the owner and the permissions of a new file.

use std::fs::File;
use std::path::Path;

/// Gives a new file or directory to those who may change its parent directory. They could replace
/// it anyway, so this grants nothing. It keeps a run under `sudo`, or by another member of a group,
/// from shutting them out. If the system refuses, the file stays its creator's.
#[cfg(unix)]
pub fn inherit(new: &File, directory: &Path) {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    const STICKY: u32 = 0o1000;
    const WRITERS_AND_THEIR_BITS: [(u32, u32); 2] = [(0o020, 0o070), (0o002, 0o007)];

    let (Ok(file), Ok(parent)) = (new.metadata(), directory.metadata()) else { return };
    // In a sticky directory such as /tmp, each file belongs to its creator alone.
    if parent.mode() & STICKY != 0 {
        return;
    }
    let shared = WRITERS_AND_THEIR_BITS.iter().filter(|(writer, _)| parent.mode() & writer != 0);
    let shared = shared.map(|(_, bits)| bits).sum::<u32>();
    if shared != 0 {
        let useful = if file.is_dir() { 0o777 } else { 0o666 };
        let _ = new.set_permissions(Permissions::from_mode(file.mode() | shared & useful));
        let _ = fchown(new, None, Some(parent.gid()));
    }
    if file.uid() == 0 && parent.uid() != 0 {
        let _ = fchown(new, Some(parent.uid()), Some(parent.gid()));
    }
}

/// Windows passes a directory's permissions on by itself.
#[cfg(windows)]
pub fn inherit(_: &File, _: &Path) {}
