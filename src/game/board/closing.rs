//! Walls that close in ring by ring, to end a round that drags on.

use std::sync::Arc;

use super::{Board, Events};
use crate::game::{Cause, Cell, Change, Rules, Seat, Size};

/// The first ring closes after 45 seconds at the usual pace.
const FIRST_RING_STEP: u32 = 450;
/// A large field has fewer steps between rings, so that its round is no longer than usual.
const STEPS_A_RING: u32 = 40;
/// A ring is marked for this many steps before it closes.
const WARNING_STEPS: u32 = 20;

impl Board {
    /// Whether a wall is about to stand here.
    pub fn is_doomed(&self, cell: Cell) -> bool {
        self.rules.closing_walls
            && ring_of(self.field.size(), cell) < self.rings_closed_at(self.steps + WARNING_STEPS)
            && !self.field.is_wall(cell)
    }

    pub fn doomed_cells(&self) -> impl Iterator<Item = Cell> {
        let has_begun = self.rings_closed_at(self.steps + WARNING_STEPS) > 0;
        let cells = self.field.size().cells().take_while(move |_| has_begun);
        cells.filter(|&cell| self.is_doomed(cell))
    }

    /// The step at which the scores decide a round. With closing walls, that is when the innermost
    /// ring would close, since it would crush everybody at once.
    pub fn last_step(&self) -> u32 {
        if !self.rules.closing_walls {
            return Rules::ROUND_STEPS;
        }
        let (rings, gap) = self.rings_and_gap();
        FIRST_RING_STEP + rings * gap
    }

    /// How many rings close, and the steps between them.
    fn rings_and_gap(&self) -> (u32, u32) {
        let size = self.field.size();
        let rings = (size.width().min(size.height()) as u32 - 1) / 2;
        (rings, STEPS_A_RING.min((Rules::ROUND_STEPS - FIRST_RING_STEP) / rings))
    }

    fn rings_closed_at(&self, step: u32) -> u32 {
        if !self.rules.closing_walls || step < FIRST_RING_STEP {
            return 0;
        }
        let (rings, gap) = self.rings_and_gap();
        rings.min((step - FIRST_RING_STEP) / gap + 1)
    }

    /// The ring that closes at the end of this step, if one does.
    pub(super) fn closing_ring(&self) -> Option<u32> {
        let before = self.rules.closing_walls.then(|| self.rings_closed_at(self.steps - 1))?;
        (self.rings_closed_at(self.steps) > before).then_some(before)
    }

    pub(super) fn crush_heads(&mut self, ring: u32, events: &mut Events) {
        for seat in Seat::all(self.snakes.len()) {
            let snake = &self.snakes[seat];
            if snake.is_alive() && ring_of(self.field.size(), snake.head()) == ring {
                self.kill(seat, Cause::Block, events);
            }
        }
    }

    /// Cuts each body where it lies on the ring, and removes the things there with their servings.
    pub(super) fn close_ring(&mut self, ring: u32, events: &mut Events) {
        let size = self.field.size();
        let is_on_ring = |cell| ring_of(size, cell) == ring;
        for seat in Seat::all(self.snakes.len()) {
            let snake = &self.snakes[seat];
            if !snake.is_alive() {
                continue;
            }
            let cut = snake.body.cells().position(is_on_ring);
            if let Some(cut) = cut {
                self.shorten(seat, self.snakes[seat].length() - cut);
            }
        }
        let buried = self.things_by_cell(|placed| is_on_ring(placed.cell));
        let servings = Vec::from_iter(buried.iter().filter_map(|placed| placed.serving));
        let lost = self.things_by_cell(|placed| {
            is_on_ring(placed.cell) || placed.serving.is_some_and(|it| servings.contains(&it))
        });
        lost.iter().for_each(|placed| self.remove(placed.cell));
        self.item.take_if(|item| is_on_ring(item.cell));
        Arc::make_mut(&mut self.field).add_walls(size.cells().filter(|&cell| is_on_ring(cell)));
        events.changes.push((Change::WallsClosed, size.at(0, 0)));
    }
}

/// The number of the ring that a cell lies on, counted from the border inward.
fn ring_of(size: Size, cell: Cell) -> u32 {
    let (x, y) = size.xy(cell);
    x.min(size.width() - 1 - x).min(y).min(size.height() - 1 - y) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{assert_picture, board_with, play};
    use crate::game::{Outcome, RulesError};

    fn before_the_first_ring(picture: &str, steps: u32) -> Board {
        let mut board = board_with(picture, Rules { closing_walls: true, ..Rules::CLASSIC });
        board.skip_to_step(FIRST_RING_STEP - steps);
        board
    }

    #[test]
    fn a_ring_kills_a_head_cuts_a_body_and_buries_food() {
        let mut board = before_the_first_ring(">>v...* ..>A... .>B.... ....... >C.....", 1);
        play(&mut board, "...");
        assert_picture(&board, "####### #.>>A.# #.>B..# #.....# #######");
        assert_eq!(board.snakes()[2].crash.map(|crash| crash.cause), Some(Cause::Block));
        assert_eq!((board.outcome(), board.field().reachable_len()), (None, 15));
    }

    #[test]
    fn a_ring_is_marked_twenty_steps_before() {
        let mut board = before_the_first_ring("...... .>A... .>B... ......", 21);
        assert_eq!(board.doomed_cells().count(), 0);
        play(&mut board, "..");
        assert_eq!(board.doomed_cells().count(), 16);
        assert!(board.is_doomed(Cell(0)) && !board.is_doomed(Cell(7)));
    }

    #[test]
    fn all_rings_but_the_innermost_close_within_the_time_of_a_round() {
        for side in [4, 5, 18, 67, 68, 250] {
            let size = Size::new(250, side).unwrap();
            let rules = Rules { size, snakes: 2, closing_walls: true, ..Rules::CLASSIC };
            let board = Board::new(&rules, 0).unwrap();
            let last = size.cells().map(|cell| ring_of(size, cell)).max().unwrap();
            assert_eq!(board.rings_closed_at(board.last_step() - 1), last, "{size}");
            assert_eq!(board.rings_closed_at(board.last_step() + WARNING_STEPS), last, "{size}");
            assert!(board.last_step() <= Rules::ROUND_STEPS);
        }
    }

    #[test]
    fn two_heads_under_one_ring_draw() {
        let mut board = before_the_first_ring(">A.... ...... ...... >B....", 1);
        play(&mut board, "..");
        assert_eq!(board.outcome(), Some(Outcome::Draw));
    }

    #[test]
    fn they_are_refused_alone_and_in_a_peaceful_game() {
        let alone = Rules { closing_walls: true, ..Rules::CLASSIC };
        let peaceful = Rules { snakes: 2, twists: "peaceful".parse().unwrap(), ..alone.clone() };
        for rules in [alone, peaceful] {
            assert_eq!(Board::new(&rules, 0).unwrap_err(), RulesError::ClosingWalls);
        }
    }
}
