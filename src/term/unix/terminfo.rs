//! The description of the terminal that curses gets: the host's, cut down to what we use.
//!
//! Left with the whole of it, ncurses scrolls the field whenever a snake moves up or down, which
//! shakes the border and doubles the bytes. It offers no switch for that.

use std::ffi::{CStr, CString, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{fs, io, ptr};

unsafe extern "C" {
    fn setupterm(name: *const c_char, fd: c_int, error: *mut c_int) -> c_int;
    fn tigetflag(capability: *const c_char) -> c_int;
    fn tigetnum(capability: *const c_char) -> c_int;
    fn tigetstr(capability: *const c_char) -> *const c_char;
    /// What `tic` and `infocmp` call to name a database.
    fn _nc_tic_dir(path: *const c_char) -> *const c_char;
}

/// A name, its place in the compiled form of term(5), and its value on xterm.
type Capability<T> = (&'static CStr, usize, T);

const FLAGS: [Capability<bool>; 5] = [
    (c"am", 1, true),
    (c"xenl", 4, true),
    (c"msgr", 14, true),
    (c"xon", 20, false),
    (c"bce", 28, false),
];
const NUMBERS: [Capability<i16>; 3] =
    [(c"colors", 13, 256), (c"pairs", 14, 256), (c"ncv", 15, ABSENT)];
const STRINGS: [Capability<&str>; 47] = [
    (c"bel", 1, "\x07"),
    (c"cr", 2, "\r"),
    (c"clear", 5, "\x1b[H\x1b[2J"),
    (c"el", 6, "\x1b[K"),
    (c"ed", 7, "\x1b[J"),
    (c"hpa", 8, ""),
    (c"cup", 10, "\x1b[%i%p1%d;%p2%dH"),
    (c"cud1", 11, ""),
    (c"home", 12, "\x1b[H"),
    (c"civis", 13, "\x1b[?25l"),
    (c"cub1", 14, "\x08"),
    (c"cnorm", 16, "\x1b[?25h"),
    (c"cuf1", 17, "\x1b[C"),
    (c"cuu1", 19, "\x1b[A"),
    (c"smacs", 25, "\x1b(0"),
    (c"bold", 27, "\x1b[1m"),
    (c"smcup", 28, "\x1b[?1049h"),
    (c"dim", 30, "\x1b[2m"),
    (c"rev", 34, "\x1b[7m"),
    (c"rmacs", 38, "\x1b(B"),
    (c"sgr0", 39, "\x1b[m"),
    (c"rmcup", 40, "\x1b[?1049l"),
    (c"kdch1", 59, "\x1b[3~"),
    (c"kcud1", 61, "\x1b[B"),
    (c"khome", 76, "\x1b[H"),
    (c"kcub1", 79, "\x1b[D"),
    (c"kcuf1", 83, "\x1b[C"),
    (c"kcuu1", 87, "\x1b[A"),
    (c"rmkx", 88, ""),
    (c"smkx", 89, ""),
    (c"cud", 107, "\x1b[%p1%dB"),
    (c"cub", 111, "\x1b[%p1%dD"),
    (c"cuf", 112, "\x1b[%p1%dC"),
    (c"cuu", 114, "\x1b[%p1%dA"),
    (c"vpa", 127, ""),
    (c"sgr", 131, ""),
    (c"acsc", 146, "jjkkllmmqqttuuxx"),
    (c"smam", 151, "\x1b[?7h"),
    (c"rmam", 152, "\x1b[?7l"),
    (c"enacs", 155, ""),
    (c"kend", 164, "\x1b[F"),
    (c"kent", 165, "\x1bOM"),
    (c"op", 297, "\x1b[39;49m"),
    (c"setf", 302, ""),
    (c"setb", 303, ""),
    (c"setaf", 359, "\x1b[3%?%p1%{8}%<%t%p1%d%e8;5;%p1%d%;m"),
    (c"setab", 360, "\x1b[4%?%p1%{8}%<%t%p1%d%e8;5;%p1%d%;m"),
];
const MAGIC: i16 = 0o432;
const ABSENT: i16 = -1;
/// A number that curses never reads, by which we recognise our own entry.
const SIGNATURE: Capability<i16> = (c"vt", 6, 7625);

/// Whether the terminal that was last loaded speaks ANSI. Any other would print our questions and
/// modes as text.
pub fn speaks_ansi() -> bool {
    // SAFETY: a terminal is set up, and `cup` names a string, so this is null or a C string.
    unsafe {
        let moves = tigetstr(c"cup".as_ptr());
        !moves.is_null() && CStr::from_ptr(moves).to_bytes().starts_with(b"\x1b[")
    }
}

/// Has ncurses look in this database first, even where it ignores `TERMINFO`. Call it before the
/// first entry is loaded, since ncurses keeps its list of databases for a second.
pub fn look_first_in(database: &Path) {
    if let Ok(path) = CString::new(database.as_os_str().as_bytes()) {
        // SAFETY: it keeps the pointer, so it gets a C string that is never freed.
        unsafe { _nc_tic_dir(path.into_raw()) };
    }
}

/// Values in the order of the tables above. An empty string is absent.
pub struct Description {
    flags: [bool; FLAGS.len()],
    numbers: [i16; NUMBERS.len()],
    strings: [Vec<u8>; STRINGS.len()],
}

impl Description {
    /// The built-in entry, for a host that has no terminfo database.
    pub fn xterm() -> Self {
        Self {
            flags: FLAGS.map(|(.., value)| value),
            numbers: NUMBERS.map(|(.., value)| value),
            strings: STRINGS.map(|(.., value)| value.into()),
        }
    }

    /// What ncurses finds for `TERM`.
    pub fn load() -> Option<Self> {
        // SAFETY: a null name means `TERM`, and with a place for its error it does not exit.
        if unsafe { setupterm(ptr::null(), libc::STDOUT_FILENO, &mut 0) } != pancurses::OK {
            return None;
        }
        // SAFETY: a terminal is set up, and each name is a C string of the kind asked for. So
        // `tigetstr` gives null or a C string, which is copied at once.
        unsafe {
            let string = |text: *const c_char| {
                (!text.is_null()).then(|| CStr::from_ptr(text).to_bytes().into())
            };
            Some(Self {
                flags: FLAGS.map(|(name, ..)| tigetflag(name.as_ptr()) > 0),
                numbers: NUMBERS
                    .map(|(name, ..)| tigetnum(name.as_ptr()).clamp(-1, i16::MAX.into()) as i16),
                strings: STRINGS
                    .map(|(name, ..)| string(tigetstr(name.as_ptr())).unwrap_or_default()),
            })
        }
    }

    /// Whether it reads colour numbers as red, green and blue, as `xterm-direct` does.
    pub fn has_direct_colors(&self) -> bool {
        let [colors, ..] = self.numbers;
        colors > 256
    }

    /// Gives it xterm's 256 colours in place of its own.
    pub fn with_256_colors(mut self) -> Self {
        let xterm = Self::xterm();
        self.numbers = xterm.numbers;
        for (place, (name, ..)) in STRINGS.iter().enumerate() {
            if matches!(name.to_bytes(), b"setaf" | b"setab" | b"setf" | b"setb") {
                self.strings[place].clone_from(&xterm.strings[place]);
            }
        }
        self
    }

    pub fn can_move_cursor(&self) -> bool {
        !self.string(c"cup").is_empty()
    }

    /// Whether what ncurses finds for `TERM` is an entry of ours.
    pub fn is_in_force() -> bool {
        let (name, _, value) = SIGNATURE;
        // SAFETY: a terminal is set up by then, and the name is a C string.
        Self::load().is_some() && unsafe { tigetnum(name.as_ptr()) } == c_int::from(value)
    }

    /// A value for `TERMINFO` that holds the entry itself.
    pub fn inline(&self, term: &str) -> String {
        let digits = self.compiled(term).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
        "hex:"
            .chars()
            .chain(digits.filter_map(|digit| char::from_digit(digit.into(), 16)))
            .collect()
    }

    /// Writes the entry into an empty database. macOS names its folders by the letter's code.
    pub fn write_to(&self, database: &Path, term: &str) -> io::Result<()> {
        let letter = term.chars().next().unwrap_or_default();
        for folder in [letter.into(), format!("{:02x}", u32::from(letter))] {
            fs::create_dir(database.join(&folder))?;
            fs::write(database.join(folder).join(term), self.compiled(term))?;
        }
        Ok(())
    }

    fn compiled(&self, term: &str) -> Vec<u8> {
        let names = format!("{term}\0");
        let (mut flags, mut numbers) = ([0; 29], [ABSENT; 16]);
        FLAGS.iter().zip(self.flags).for_each(|(&(_, place, _), flag)| flags[place] = flag.into());
        NUMBERS
            .iter()
            .zip(self.numbers)
            .for_each(|(&(_, place, _), number)| numbers[place] = number);
        numbers[SIGNATURE.1] = SIGNATURE.2;
        let (mut offsets, mut table) = ([ABSENT; 361], Vec::<u8>::new());
        for (name, place, _) in STRINGS {
            if let text @ [_, ..] = self.trimmed_string(name) {
                offsets[place] = table.len() as i16;
                table.extend(text.iter().chain(&[0]));
            }
        }
        let sizes = [names.len(), flags.len(), numbers.len(), offsets.len(), table.len()];

        let mut entry = Vec::from(MAGIC.to_le_bytes());
        entry.extend(sizes.iter().flat_map(|&size| (size as i16).to_le_bytes()));
        entry.extend(names.bytes().chain(flags));
        entry.resize(entry.len().next_multiple_of(2), 0);
        entry.extend(numbers.iter().chain(&offsets).flat_map(|short| short.to_le_bytes()));
        entry.extend(table);
        entry
    }

    fn trimmed_string(&self, name: &CStr) -> &[u8] {
        let text = self.string(name);
        let trimmed = match name.to_bytes() {
            // It is sent every step, and ncurses leaves line drawing by itself when it must.
            b"sgr0" => text.strip_prefix(self.string(c"rmacs")),
            // With this, each change to or from bold resets the colours and sends them again.
            b"sgr" if self.string(c"bold") == b"\x1b[1m" => Some(&[][..]),
            // Out of application mode, the keypad of every terminal sends what is printed on it.
            b"smkx" => text.strip_suffix(b"\x1b="),
            // Some old entries give these a byte that a keyboard of today sends for Backspace.
            b"kdch1" | b"khome" | b"kend" if matches!(text, b"\x7f" | b"\x08") => Some(&[][..]),
            _ => None,
        };
        trimmed.unwrap_or(text)
    }

    fn string(&self, wanted: &CStr) -> &[u8] {
        let place = STRINGS.iter().position(|(name, ..)| *name == wanted);
        place.map_or(&[], |place| &self.strings[place])
    }
}
