//! Paints drawings, a block of characters at a time, and keeps the blocks that do not change.
//!
//! A block depends on nothing but the figures that touch it. So a sheet that has been patched any
//! number of times equals a fresh one.

use std::rc::Rc;

use super::backdrop::Backdrop;
use super::block::{Content, Painted};
use super::drawing::Drawing;
use crate::term::{Extent, Frame, Image, Layer};
use crate::ui::geometry::{Position, Rect};

/// Some versions of Ghostty crash on a compressed image of 64 KB.
const MOST_BLOCK_PIXELS: usize = 21_000;

#[derive(Default)]
pub struct Sheet {
    drawing: Option<Drawing>,
    painted: Painted,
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
        let before = self.drawing.take().filter(|before| before.backdrop == drawing.backdrop);
        if before.is_none() {
            self.blocks = blocks_of(&drawing.backdrop);
            self.painted = Painted::default();
        }
        let old_figures = before.map(|before| before.figures).unwrap_or_default();
        self.sort_into_blocks(&drawing);
        for block in &mut self.blocks {
            let old = block.figures.iter().map(|&index| &old_figures[index]);
            let new = block.next_figures.iter().map(|&index| &drawing.figures[index]);
            let kept = block.image.take().filter(|_| old.eq(new.clone()));
            let image = kept.unwrap_or_else(|| {
                self.painted
                    .image_of(Content::new(block.rect, new, &drawing.backdrop), &drawing.backdrop)
            });
            let (column, row) = (corner.column + block.rect.left, corner.row + block.rect.top);
            frame.lay(layer, column, row, Rc::clone(&image));
            block.image = Some(image);
            std::mem::swap(&mut block.figures, &mut block.next_figures);
            block.next_figures.clear();
        }
        self.drawing = Some(drawing);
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

/// Whole cells, so that blocks repeat. A larger block would send more that has not changed, and a
/// smaller one make more images for the terminal to keep.
fn block_extent(backdrop: &Backdrop) -> Extent {
    let whole_cells = match backdrop.scale.across {
        3 => Extent { columns: 3, rows: 3 },
        5 => Extent { columns: 5, rows: 5 },
        6 => Extent { columns: 6, rows: 3 },
        _ => Extent { columns: 4, rows: 2 },
    };
    let (width, height) = backdrop.character.pixels_of(whole_cells);
    if width * height <= MOST_BLOCK_PIXELS { whole_cells } else { Extent { columns: 2, rows: 1 } }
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
