//! The things on a board. The one item is kept apart from the others, because the protocol sends it
//! apart.

use super::Board;
use crate::game::{Cell, Direction, Item, Placed, Thing, Touch};

impl Board {
    /// All things but the item. Their order may depend on the order of the seats.
    pub fn things(&self) -> &[Placed] {
        &self.things
    }

    /// The wanted things, sorted by cell so that their order does not depend on the seats.
    pub fn things_by_cell(&self, wanted: impl Fn(&Placed) -> bool) -> Vec<Placed> {
        let mut things = Vec::from_iter(self.things.iter().copied().filter(wanted));
        things.sort_by_key(|placed| placed.cell);
        things
    }

    pub fn foods(&self) -> impl Iterator<Item = Cell> {
        self.things.iter().filter(|placed| placed.thing.is_food()).map(|placed| placed.cell)
    }

    pub fn item(&self) -> Option<Item> {
        self.item
    }

    pub fn placed_at(&self, cell: Cell) -> Option<Placed> {
        let item = self.item.filter(|item| item.cell == cell);
        let listed = self.tiles[cell.index()].thing.map(|place| self.things[usize::from(place)]);
        listed.or(item.map(|item| Placed::new(Thing::Item(item.kind), cell)))
    }

    #[inline]
    pub fn thing_at(&self, cell: Cell) -> Option<Thing> {
        self.placed_at(cell).map(|placed| placed.thing)
    }

    /// Where a head that leaves `from` lands, unless it hits a wall or a solid thing.
    pub fn landing(&self, from: Cell, way: Direction) -> Option<Cell> {
        let cell = self.field.exit(from, way)?;
        let Some(placed) = self.placed_at(cell) else { return Some(cell) };
        let is_its_pair = |other: &&Placed| {
            (other.thing, other.serving) == (Thing::Portal, placed.serving) && other.cell != cell
        };
        match placed.thing {
            Thing::Portal => Some(self.things.iter().find(is_its_pair).unwrap_or(&placed).cell),
            thing => (thing.traits().touch != Touch::Crash).then_some(cell),
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.occupant(cell).is_none() && self.thing_at(cell).is_none()
    }

    /// How many reachable cells hold neither a snake nor a thing. The item's cell counts as free.
    pub(in crate::game) fn room_for_food(&self) -> usize {
        self.field.reachable_len().saturating_sub(self.covered_cells + self.things.len())
    }

    /// Puts a thing down, in place of whatever lies on its cell.
    pub fn place(&mut self, placed: Placed) {
        self.remove(placed.cell);
        self.tiles[placed.cell.index()].thing = Some(self.things.len() as u16);
        self.things.push(placed);
    }

    pub fn place_food(&mut self, cell: Cell) {
        self.place(Placed::new(Thing::Food, cell));
    }

    pub fn place_item(&mut self, item: Item) {
        self.item = Some(item);
    }

    pub(in crate::game) fn remove(&mut self, cell: Cell) {
        self.item.take_if(|item| item.cell == cell);
        if let Some(place) = self.tiles[cell.index()].thing.take() {
            self.things.swap_remove(place.into());
            if let Some(moved) = self.things.get(usize::from(place)) {
                self.tiles[moved.cell.index()].thing = Some(place);
            }
        }
    }
}
