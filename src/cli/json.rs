//! JSON for standard output, which is often a terminal.

use crate::width::width_of;
use std::io::{self, Write};

/// Prints JSON and a line end. serde_json escapes only the ASCII controls, so this escapes every
/// other invisible character, such as a C1 code or a direction override. The values stay the same.
pub fn print(out: &mut dyn Write, json: &str) -> io::Result<()> {
    let is_invisible = |character: char| match character {
        '\n' | ' '..='~' => false,
        '\u{2028}' | '\u{2029}' | '\u{fff9}'..='\u{fffb}' => true,
        _ => width_of(character.encode_utf8(&mut [0; 4])) == 0,
    };
    let mut written = 0;
    for (place, found) in json.match_indices(is_invisible) {
        out.write_all(&json.as_bytes()[written..place])?;
        found.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
        written = place + found.len();
    }
    writeln!(out, "{}", &json[written..])
}
