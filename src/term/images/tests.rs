use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sixel_image::{SixelColor, SixelImage};

use super::*;
use crate::term::{Extent, Style};

const CHARACTER: CharacterSize = CharacterSize { width: 7, height: 17 };

/// The whole screen line by line, and black where no image shows.
pub fn compose(frame: &Frame, character: CharacterSize) -> Vec<Vec<Rgb>> {
    let (width, height) = character.pixels_of(frame.extent());
    let mut lines = vec![vec![[0; 3]; width]; height];
    for Patch { place, image } in patches::of(frame) {
        let columns = frame.extent().columns;
        let corner = Extent { columns: place as i32 % columns, rows: place as i32 / columns };
        let (left, top) = character.pixels_of(corner);
        for (line, pixels) in lines[top..].iter_mut().zip(image.pixels().chunks(image.size().0)) {
            line[left..left + pixels.len()].copy_from_slice(pixels);
        }
    }
    lines
}

/// What Zellij's decoder paints, and in how many colours.
fn decoded(sixels: &[u8]) -> (Vec<Rgb>, usize) {
    let image = SixelImage::new(sixels).unwrap();
    let color = |pixel: &sixel_image::Pixel| match image.color_registers[&pixel.color] {
        SixelColor::Rgb(red, green, blue) => {
            [red, green, blue].map(|it| (u16::from(it) * 255 / 100) as u8)
        }
        SixelColor::Hsl(..) => unreachable!(),
    };
    let painted = image.pixels.iter().flatten().filter(|pixel| pixel.on);
    (painted.map(color).collect(), image.color_registers.len())
}

fn image(extent: Extent, color: impl Fn(usize) -> Rgb) -> Image {
    let (width, height) = CHARACTER.pixels_of(extent);
    Image::new(extent, CHARACTER, (0..width * height).map(color).collect())
}

fn error(one: &[Rgb], other: &[Rgb]) -> u8 {
    assert_eq!(one.len(), other.len(), "exactly the image's own pixels are painted");
    let levels = one.as_flattened().iter().zip(other.as_flattened());
    levels.map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn sixels_keep_flat_colours_and_come_close_to_the_rest(colors: [Rgb; 12], columns in 1..5, rows in 1..4) {
        let extent = Extent { columns, rows };
        let flat = image(extent, |place| colors[place / 17 % 12]);
        prop_assert!(error(&decoded(&sixel::encode(&flat, 16)).0, flat.pixels()) <= 2);

        let soft = image(extent, |place| colors[place % 3].map(|level| level.wrapping_add(place as u8)));
        let (pixels, used) = decoded(&sixel::encode(&soft, 256));
        prop_assert!(error(&pixels, soft.pixels()) <= 36 || used > 128);
        prop_assert!(decoded(&sixel::encode(&soft, 16)).1 <= 16);
    }
}

/// A screen of 6 by 3 that is all one white image, with text over it.
fn frame_with(text: &str) -> Frame {
    let extent = Extent { columns: 6, rows: 3 };
    let mut frame = Frame::new(extent);
    let layer = frame.reserve(0, 0, extent);
    frame.text(2, 1, text, Style::PLAIN);
    frame.lay(layer, 0, 0, Rc::new(image(extent, |_| [255; 3])));
    frame
}

#[test]
fn an_image_covers_neither_text_nor_the_last_row() {
    let lines = compose(&frame_with("a "), CHARACTER);
    let row = |line: &Vec<Rgb>| {
        String::from_iter(line.iter().step_by(7).map(|it| if it[0] > 0 { '#' } else { '.' }))
    };
    assert_eq!(Vec::from_iter(lines.iter().step_by(17).map(row)), ["######", "##..##", "......"]);
}

#[test]
fn only_what_has_changed_or_was_written_over_is_sent_again() {
    let mut shown = ShownImages::default();
    let mut sent = |text, places: &[usize]| {
        let bytes =
            shown.change_to(&frame_with(text), places, Protocol::Sixel { colors: 16 }).bytes;
        String::from_utf8(bytes).unwrap().matches("\x1bP").count()
    };
    assert_eq!([sent("a", &[]), sent("a", &[]), sent("b", &[8]), sent("b", &[7, 8])], [3, 0, 0, 1]);
}
