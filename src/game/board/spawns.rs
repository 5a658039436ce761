//! What the seeded half of a step has done, for a copy of the board on another machine.

use serde::{Deserialize, Serialize};

use super::{Board, Change, Events};
use crate::game::{Cell, Item, Placed};

/// The protocol sends this with each step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawns {
    /// This many of the board's things, from the start, have stayed. `things` follow them.
    kept: u16,
    pub things: Vec<Placed>,
    pub item: Option<Item>,
    pub(in crate::game) changes: Vec<(Change, Cell)>,
}

impl Spawns {
    /// What has changed since the board had these `things` and the events had this many `changes`.
    pub(in crate::game) fn since(
        things: &[Placed],
        changes: usize,
        board: &Board,
        events: &Events,
    ) -> Self {
        let kept = things.iter().zip(&board.things).take_while(|(old, new)| old == new).count();
        Self {
            kept: kept as u16,
            things: board.things[kept..].to_vec(),
            item: events.new_item,
            changes: events.changes[changes..].to_vec(),
        }
    }
}

impl Board {
    /// Completes a step after [`Self::advance`], and adds to its events. `None` if the spawns do
    /// not fit this board.
    pub fn apply(&mut self, spawns: &Spawns, events: &mut Events) -> Option<()> {
        while self.things.len() > spawns.kept.into() {
            self.remove(self.things.last()?.cell);
        }
        self.accept(spawns.things.iter().copied(), spawns.item)?;
        events.new_things = spawns.things.len();
        events.new_item = spawns.item;
        for &(change, cell) in &spawns.changes {
            if !self.holds(cell) {
                return None;
            }
            match change {
                Change::Brick if self.field.is_through(cell) => self.add_wall(cell),
                Change::Arrival(seat, heading) => self.admit(seat, cell, heading)?,
                Change::Creature | Change::BoxBroke => {}
                _ => return None,
            }
            events.changes.push((change, cell));
        }
        Some(())
    }

    /// Places what another machine has spawned. `None` if it does not fit this board.
    pub(super) fn accept(
        &mut self,
        things: impl Iterator<Item = Placed>,
        item: Option<Item>,
    ) -> Option<()> {
        for placed in things {
            if !self.holds(placed.cell) || self.tiles[placed.cell.index()].thing.is_some() {
                return None;
            }
            self.place(placed);
        }
        if let Some(item) = item {
            if !self.holds(item.cell) {
                return None;
            }
            self.place_item(item);
        }
        Some(())
    }
}
