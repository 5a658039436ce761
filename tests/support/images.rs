//! The images that a terminal would show. It keeps all that the strictest terminal would keep.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sixel_image::{SixelColor, SixelImage};

pub type Rgb = [u8; 3];
/// A column and a row, from 0.
pub type Place = (usize, usize);
/// The pixels of each character that an image covers, row by row.
pub type Picture = BTreeMap<Place, Vec<Rgb>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

struct Stored {
    id: u32,
    characters: Picture,
}

pub struct Images {
    pub protocol: Protocol,
    /// A character's width and height in pixels.
    pub character: (usize, usize),
    /// A deleted image of kitty's is the only kind that takes no memory.
    stored: Vec<Stored>,
    /// The first command of an image that comes in chunks, and its base64 so far.
    loading: Option<(BTreeMap<String, String>, String)>,
    sixels: Picture,
    /// How many images have come in all.
    pub received: usize,
    /// Without this it takes no more of them in, and so keeps up with any game.
    pub decodes: bool,
}

impl Images {
    pub fn new(protocol: Protocol, character: (usize, usize)) -> Self {
        Self {
            protocol,
            character,
            stored: Vec::new(),
            loading: None,
            sixels: Picture::new(),
            received: 0,
            decodes: true,
        }
    }

    pub fn picture(&self) -> Picture {
        let mut picture = self.sixels.clone();
        picture.extend(self.stored.iter().flat_map(|image| image.characters.clone()));
        picture
    }

    /// How many characters' worth of pixels the terminal holds.
    pub fn held(&self) -> usize {
        self.sixels.len() + self.stored.iter().map(|image| image.characters.len()).sum::<usize>()
    }

    /// What the terminal says to a control sequence, given without its `ESC [`.
    pub fn answer(&self, sequence: &[u8]) -> Option<String> {
        let (width, height) = self.character;
        match (sequence, self.protocol) {
            (b"16t", _) => Some(format!("\x1b[6;{height};{width}t")),
            (b"c", Protocol::Kitty) => Some("\x1b[?62;c".into()),
            (b"c", Protocol::Sixel) => Some("\x1b[?63;1;2;4;6;9;15;22c".into()),
            (b"?1;1;0S", Protocol::Sixel) => Some("\x1b[?1;0;256S".into()),
            _ => None,
        }
    }

    /// Text has been written on these characters.
    pub fn wipe(&mut self, is_wiped: impl Fn(Place) -> bool) {
        self.sixels.retain(|&place, _| !is_wiped(place));
    }

    /// Takes a whole string from its Esc on, and returns the answer to it.
    pub fn take(&mut self, string: &[u8], cursor: Place) -> Option<&'static str> {
        match (self.protocol, string) {
            _ if !self.decodes => {}
            (Protocol::Kitty, [_, b'_', b'G', command @ .., _, _]) => {
                return self.take_kitty(str::from_utf8(command).ok()?, cursor);
            }
            (Protocol::Sixel, [_, b'P', ..]) => self.take_sixels(string, cursor),
            _ => {}
        }
        None
    }

    /// A command that was cut short is dropped.
    fn take_kitty(&mut self, command: &str, cursor: Place) -> Option<&'static str> {
        let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').filter_map(|pair| pair.split_once('='));
        let keys =
            BTreeMap::from_iter(pairs.map(|(key, value)| (key.to_owned(), value.to_owned())));
        let is_last = keys.get("m").is_some_and(|more| more == "0");
        match keys.get("a").map(String::as_str) {
            Some("q") => return Some("\x1b_Gi=31;OK\x1b\\"),
            Some("d") => {
                let id: u32 = keys.get("i")?.parse().ok()?;
                self.stored.retain(|image| image.id != id);
                return None;
            }
            Some(_) => self.loading = Some((keys, payload.into())),
            None => self.loading.as_mut()?.1 += payload,
        }
        let (keys, text) = self.loading.take_if(|_| is_last)?;
        let number = |key: &str| keys.get(key)?.parse::<usize>().ok();
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib(&STANDARD.decode(text).ok()?).ok()?;
        let lines = bytes.as_chunks().0.chunks(number("s")?).map(<[Rgb]>::to_vec).collect();
        let characters = self.cut(lines, cursor);
        self.stored.push(Stored { id: number("i")? as u32, characters });
        None
    }

    fn take_sixels(&mut self, string: &[u8], cursor: Place) {
        let Ok(image) = SixelImage::new(string) else { return };
        let color = |number| match image.color_registers.get(&number) {
            Some(&SixelColor::Rgb(red, green, blue)) => {
                [red, green, blue].map(|percent| ((u16::from(percent) * 255 + 50) / 100) as u8)
            }
            _ => [0; 3],
        };
        let line = |pixels: &Vec<sixel_image::Pixel>| {
            Vec::from_iter(pixels.iter().take_while(|it| it.on).map(|it| color(it.color)))
        };
        let lines = image.pixels.iter().map(line).take_while(|line| !line.is_empty()).collect();
        let characters = self.cut(lines, cursor);
        self.sixels.extend(characters);
    }

    fn cut(&mut self, lines: Vec<Vec<Rgb>>, (column, row): Place) -> Picture {
        let (width, height) = self.character;
        let mut characters = Picture::new();
        for (y, line) in lines.iter().enumerate() {
            for (x, pixels) in line.chunks(width).enumerate() {
                characters.entry((column + x, row + y / height)).or_default().extend(pixels);
            }
        }
        self.received += 1;
        characters
    }
}

/// The player's snake in the classic theme.
const SNAKE_GREEN: Rgb = [0x66, 0xd9, 0x4f];

/// Sixels give each level in hundredths.
pub fn are_alike(one: Rgb, other: Rgb) -> bool {
    one.into_iter().zip(other).all(|(one, other)| one.abs_diff(other) <= 3)
}

pub fn has_snake<'a>(pixels: impl IntoIterator<Item = &'a Rgb>) -> bool {
    pixels.into_iter().filter(|&&pixel| are_alike(pixel, SNAKE_GREEN)).count() >= 20
}
