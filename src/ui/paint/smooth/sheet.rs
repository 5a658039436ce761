//! Paints drawings, a block of characters at a time, and keeps the blocks that do not change.
//!
//! A block depends on nothing but the figures that touch it. So a sheet that has been patched any
//! number of times equals a fresh one.

use std::rc::Rc;

use tiny_skia::{Pixmap, Transform};

use super::drawing::{Backdrop, Drawing};
use super::figure::{Figure, draw_group};
use super::ground::{draw_ground, shade};
use super::pen::Pen;
use super::spot::{Spot, spot};
use crate::term::{Extent, Frame, Image, Layer};
use crate::ui::geometry::{Position, Rect};

/// A larger block sends more that has not changed, and a smaller one makes more images for the
/// terminal to keep.
const BLOCK: Extent = Extent { columns: 4, rows: 2 };
/// Some versions of Ghostty crash on a compressed image of 64 KB.
const SMALL_BLOCK: Extent = Extent { columns: 2, rows: 1 };
const MOST_BLOCK_PIXELS: i32 = 20_000;

#[derive(Default)]
pub struct Sheet {
    painted: Option<Drawing>,
    /// Row by row.
    blocks: Vec<Block>,
}

struct Block {
    /// Its characters, counted from the drawing's corner.
    rect: Rect,
    /// The indexes of the figures that touch it, in the drawing that is painted and in the next.
    figures: Vec<usize>,
    next_figures: Vec<usize>,
    image: Option<Rc<Image>>,
}

impl Sheet {
    pub fn paint(&mut self, drawing: Drawing, frame: &mut Frame, layer: Layer, corner: Position) {
        let before = self.painted.take().filter(|before| before.backdrop == drawing.backdrop);
        if before.is_none() {
            self.blocks = blocks_of(&drawing.backdrop);
        }
        let old_figures = before.map(|before| before.figures).unwrap_or_default();
        self.sort_into_blocks(&drawing);
        for block in &mut self.blocks {
            let old = block.figures.iter().map(|&index| &old_figures[index]);
            let new = block.next_figures.iter().map(|&index| &drawing.figures[index]);
            let kept = block.image.take().filter(|_| old.eq(new.clone()));
            let image = kept.unwrap_or_else(|| {
                Rc::new(paint_block(block.rect, &Vec::from_iter(new), &drawing.backdrop))
            });
            let (column, row) = (corner.column + block.rect.left, corner.row + block.rect.top);
            frame.lay(layer, column, row, Rc::clone(&image));
            block.image = Some(image);
            std::mem::swap(&mut block.figures, &mut block.next_figures);
            block.next_figures.clear();
        }
        self.painted = Some(drawing);
    }

    fn sort_into_blocks(&mut self, drawing: &Drawing) {
        let backdrop = &drawing.backdrop;
        let block = block_extent(backdrop);
        let size = backdrop.units(block.columns, block.rows);
        let across = (backdrop.extent.columns + block.columns - 1) / block.columns;
        let down = (backdrop.extent.rows + block.rows - 1) / block.rows;
        let touched = |from: f32, to: f32, side: f32, count: i32| {
            ((from / side).floor() as i32).max(0)..((to / side).ceil() as i32).min(count)
        };
        for (index, figure) in drawing.figures.iter().enumerate() {
            let [first, last] = figure.bounds();
            for row in touched(first.y, last.y, size.y, down) {
                for column in touched(first.x, last.x, size.x, across) {
                    self.blocks[(row * across + column) as usize].next_figures.push(index);
                }
            }
        }
    }
}

fn block_extent(backdrop: &Backdrop) -> Extent {
    let character = i32::from(backdrop.character.width) * i32::from(backdrop.character.height);
    let is_too_large = BLOCK.columns * BLOCK.rows * character > MOST_BLOCK_PIXELS;
    if is_too_large { SMALL_BLOCK } else { BLOCK }
}

fn blocks_of(backdrop: &Backdrop) -> Vec<Block> {
    let whole = backdrop.extent;
    let block = block_extent(backdrop);
    let mut blocks = Vec::new();
    for top in (0..whole.rows).step_by(block.rows as usize) {
        for left in (0..whole.columns).step_by(block.columns as usize) {
            let width = block.columns.min(whole.columns - left);
            let height = block.rows.min(whole.rows - top);
            let rect = Rect { left, top, width, height };
            blocks.push(Block { rect, figures: Vec::new(), next_figures: Vec::new(), image: None });
        }
    }
    blocks
}

fn paint_block(rect: Rect, figures: &[&Figure], backdrop: &Backdrop) -> Image {
    let character = backdrop.character;
    let mut image = Image { extent: rect.extent(), character, pixels: Vec::new() };
    let Some(mut pixmap) = Pixmap::new(image.width() as u32, image.height() as u32) else {
        return image;
    };
    let left = rect.left * i32::from(character.width);
    let top = rect.top * i32::from(character.height);
    let corner: Spot = spot(left as f32, top as f32);
    let unit = backdrop.unit;
    let transform = Transform::from_row(unit, 0.0, 0.0, unit, -corner.x, -corner.y);
    draw_ground(&mut pixmap, corner, backdrop);
    for group in figures.chunk_by(|one, next| one.joins(next)) {
        match group[0] {
            Figure::Darkness => shade(&mut pixmap, corner, unit, group),
            _ => draw_group(&mut Pen::new(&mut pixmap, transform), group),
        }
    }
    image.pixels = pixmap.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]).collect();
    image
}
