//! A small description of xterm, for hosts that have no terminfo database.

pub const NAME: &str = "xterm-256color";

// Each capability has a fixed place in the compiled form, which term(5) describes.
/// am, xenl, msgr
const FLAGS: [usize; 3] = [1, 4, 14];
/// cols, lines, colors, pairs
const NUMBERS: [(usize, i16); 4] = [(0, 80), (2, 24), (13, 256), (14, 256)];
const STRINGS: [(usize, &str); 20] = [
    (1, "\x07"),                                     // bel
    (2, "\r"),                                       // cr
    (5, "\x1b[H\x1b[2J"),                            // clear
    (6, "\x1b[K"),                                   // el
    (10, "\x1b[%i%p1%d;%p2%dH"),                     // cup
    (13, "\x1b[?25l"),                               // civis
    (14, "\x08"),                                    // cub1
    (16, "\x1b[?25h"),                               // cnorm
    (25, "\x1b(0"),                                  // smacs
    (27, "\x1b[1m"),                                 // bold
    (28, "\x1b[?1049h"),                             // smcup
    (30, "\x1b[2m"),                                 // dim
    (34, "\x1b[7m"),                                 // rev
    (38, "\x1b(B"),                                  // rmacs
    (39, "\x1b(B\x1b[m"),                            // sgr0
    (40, "\x1b[?1049l"),                             // rmcup
    (146, "jjkkllmmqqxx"),                           // acsc
    (297, "\x1b[39;49m"),                            // op
    (359, "\x1b[3%?%p1%{8}%<%t%p1%d%e8;5;%p1%d%;m"), // setaf
    (360, "\x1b[4%?%p1%{8}%<%t%p1%d%e8;5;%p1%d%;m"), // setab
];
const MAGIC: i16 = 0o432;
const ABSENT: i16 = -1;

/// A value for `TERMINFO` that holds the entry itself.
pub fn inline_entry() -> String {
    let names = format!("{NAME}\0");
    let mut flags = [0; 15];
    FLAGS.iter().for_each(|&place| flags[place] = 1);
    let mut numbers = [ABSENT; 15];
    NUMBERS.iter().for_each(|&(place, number)| numbers[place] = number);
    let (mut offsets, mut table) = ([ABSENT; 361], String::new());
    for (place, text) in STRINGS {
        offsets[place] = table.len() as i16;
        table.extend([text, "\0"]);
    }
    let sizes = [names.len(), flags.len(), numbers.len(), offsets.len(), table.len()];

    let mut entry = Vec::from(MAGIC.to_le_bytes());
    entry.extend(sizes.iter().flat_map(|&size| (size as i16).to_le_bytes()));
    entry.extend(names.bytes().chain(flags));
    entry.resize(entry.len().next_multiple_of(2), 0);
    entry.extend(numbers.iter().chain(&offsets).flat_map(|short| short.to_le_bytes()));
    entry.extend(table.bytes());
    entry.iter().fold("hex:".into(), |text, byte| text + &format!("{byte:02x}"))
}
