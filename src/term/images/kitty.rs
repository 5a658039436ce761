//! The plainest part of the kitty graphics protocol: send and show, and delete.
//!
//! A patch's id follows from its place, so the terminal never holds more images than it shows.
//! `q=2` stops all answers. It comes first, so that even a command that is cut short has it.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};

use super::palette::Indexed;
use super::patches::Patch;
use super::{Image, Protocol};

/// Programs that count from 1 keep their own images.
const FIRST_ID: usize = 7_000_000;
/// The most base64 that one command may carry.
const CHUNK: usize = 4096;
const LEVEL: u8 = 2;

/// It is kept, since making one takes longer than compressing a patch.
pub struct Compressor(Box<CompressorOxide>);

impl Default for Compressor {
    fn default() -> Self {
        let mut compressor = Box::<CompressorOxide>::default();
        compressor.set_format_and_level(DataFormat::Zlib, LEVEL);
        Self(compressor)
    }
}

impl Compressor {
    /// Shows a patch at the cursor, which stays where it is. Its placement has an id of its own,
    /// because iTerm2 takes all placements with the same id for one.
    pub fn show(&mut self, patch: &Patch, out: &mut Vec<u8>) {
        let text = patch.image.encoded(Protocol::Kitty, || self.encode(&patch.image));
        let (width, height) = patch.image.size();
        let id = FIRST_ID + patch.place;
        let mut chunks = text.chunks(CHUNK).enumerate().peekable();
        while let Some((number, chunk)) = chunks.next() {
            out.extend(b"\x1b_Gq=2");
            if number == 0 {
                let _ = write!(out, ",a=T,f=24,o=z,s={width},v={height},i={id},p={id},C=1");
            }
            let _ = write!(out, ",m={};", u8::from(chunks.peek().is_some()));
            out.extend(chunk);
            out.extend(b"\x1b\\");
        }
    }

    fn encode(&mut self, image: &Image) -> Vec<u8> {
        let indexed = Indexed::of(image.pixels(), u16::MAX);
        let pixels = indexed.pixels(|index| indexed.colors[index]);
        let mut compressed = Vec::new();
        self.0.reset();
        compress_to_output(&mut self.0, pixels.as_flattened(), TDEFLFlush::Finish, |piece| {
            compressed.extend_from_slice(piece);
            true
        });
        STANDARD.encode(compressed).into_bytes()
    }
}

/// Takes a patch off the screen, and frees its pixels.
pub fn delete(place: usize, out: &mut Vec<u8>) {
    let _ = write!(out, "\x1b_Gq=2,a=d,d=I,i={}\x1b\\", FIRST_ID + place);
}
