//! The Linux console is the one terminal that tells which characters its font has. The fonts that
//! Debian and Ubuntu load have no half blocks.

/// False for any other terminal, and for a console at the far end of a link.
#[cfg(target_os = "linux")]
pub fn font_lacks(character: char) -> bool {
    const GIO_UNIMAP: u32 = 0x4b66;
    /// A font has 512 glyphs at most, and each stands for a few characters.
    const MOST_ENTRIES: u16 = 8_192;

    /// Each entry is a character and the number of its glyph.
    #[repr(C)]
    struct Map {
        count: u16,
        entries: *mut [u16; 2],
    }

    if std::env::var_os("TERM").is_none_or(|term| !term.as_encoded_bytes().starts_with(b"linux")) {
        return false;
    }
    let mut entries = vec![[0; 2]; MOST_ENTRIES.into()];
    let mut map = Map { count: MOST_ENTRIES, entries: entries.as_mut_ptr() };
    // SAFETY: GIO_UNIMAP fills at most `count` entries, and there is room for that many.
    let result = unsafe { libc::ioctl(libc::STDOUT_FILENO, GIO_UNIMAP as _, &mut map) };
    result == 0 && entries.iter().all(|&[known, _]| u32::from(known) != u32::from(character))
}

#[cfg(not(target_os = "linux"))]
pub fn font_lacks(_: char) -> bool {
    false
}
