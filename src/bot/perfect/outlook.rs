//! Estimates how far away each free cell is, and so how far the next food is likely to be.

use super::lanes::{LAP, Link};
use super::trail::Trail;
use crate::game::Cell;

/// It keeps its buffers between surveys, to save allocations.
#[derive(Default)]
pub struct Outlook {
    /// The steps to each cell. A cell not yet reached has the field's area.
    distances: Vec<u32>,
    /// The cells still to be expanded, grouped by their distance.
    agenda: Vec<Vec<Cell>>,
    /// The trail's time from which the tail moves on.
    start: u32,
    free_cells_reached: u32,
}

impl Outlook {
    /// Spreads along the lanes from the trail's head, nearest cell first. Returns the mean steps
    /// to a free cell.
    pub fn survey(&mut self, trail: &Trail) -> f32 {
        let area = trail.lanes.size().area();
        self.distances.clear();
        self.distances.resize(area, area as u32);
        self.agenda.resize(area, Vec::new());
        self.agenda.iter_mut().for_each(Vec::clear);
        // A route ends in a meal, for which the tail stands still once.
        self.start = trail.now().saturating_sub(1);
        self.free_cells_reached = 0;
        self.offer(trail.head(), 0);

        let (free_cells, mut total) = (trail.free_cells(), 0);
        for distance in 0..area as u32 {
            while let Some(cell) = self.agenda[distance as usize].pop() {
                if self.steps_to(cell) == distance {
                    self.go_on_from(trail, cell);
                }
            }
            if self.free_cells_reached >= free_cells {
                break;
            }
            // Each cell that is still to be reached lies one more step away.
            total += free_cells - self.free_cells_reached;
        }
        total as f32 / free_cells.max(1) as f32
    }

    pub fn steps_to(&self, cell: Cell) -> u32 {
        self.distances[cell.index()]
    }

    fn go_on_from(&mut self, trail: &Trail, cell: Cell) {
        self.free_cells_reached += u32::from(trail.opens_at(cell) <= self.start);
        let onward = self.steps_to(cell) + 1;
        for &link in trail.lanes.exits(cell) {
            if onward < self.steps_to(link.to) {
                let wait = self.earliest(trail, link).saturating_sub(onward);
                self.offer(link.to, onward + wait.next_multiple_of(LAP));
            }
        }
    }

    /// After how many steps `link` can be taken.
    fn earliest(&self, trail: &Trail, link: Link) -> u32 {
        let mut merges = trail.merges_at(link).saturating_sub(self.start);
        if self.steps_to(link.merges_with) <= self.steps_to(link.from) {
            // A cell that is barred from both sides is a neck. It also opens once the head has
            // filled the room before it.
            merges = merges.min(self.free_cells_reached);
        }
        merges.max(trail.opens_at(link.to).saturating_sub(self.start))
    }

    fn offer(&mut self, cell: Cell, distance: u32) {
        if distance < self.steps_to(cell) {
            self.distances[cell.index()] = distance;
            self.agenda[distance as usize].push(cell);
        }
    }
}
