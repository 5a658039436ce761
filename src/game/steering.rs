//! Keeps quick turns, so that each gets a step of its own.

use std::collections::VecDeque;

use super::{Board, Change, Direction, Events, Seat};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    pub const CAPACITY: usize = 3;

    /// Drops a turn that would change nothing or reverse, so that a held key does not fill the
    /// queue. Returns whether the turn was kept.
    pub fn push(&mut self, turn: Direction, heading: Direction) -> bool {
        let last = self.0.back().copied().unwrap_or(heading);
        let kept = turn != last && turn != last.opposite() && self.0.len() < Self::CAPACITY;
        self.0.extend(kept.then_some(turn));
        kept
    }

    /// Takes a key for a seat of this board. Where the board allows a reversal, so does the queue.
    pub fn steer(&mut self, board: &Board, seat: Seat, turn: Direction) {
        let heading = board.snakes()[seat].heading;
        let turns_back = turn == heading.opposite() && board.allows(seat, turn);
        self.push(turn, if turns_back { heading.clockwise() } else { heading });
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    /// After a twin's swap, the queued turns would send the new head off in a way that nobody chose.
    pub fn forget_old_head(&mut self, seat: Seat, events: &Events) {
        if events.has(Change::NewHead(seat)) {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Down, Left, Right, Up};
    use super::*;

    fn queued(keys: &[Direction]) -> Vec<Direction> {
        let mut queue = TurnQueue::default();
        for &key in keys {
            queue.push(key, Right);
        }
        std::iter::from_fn(|| queue.pop()).collect()
    }

    #[test]
    fn two_quick_keys_make_a_u_turn() {
        assert_eq!(queued(&[Up, Left]), [Up, Left]);
    }

    #[test]
    fn held_and_reverse_keys_take_no_place() {
        assert_eq!(queued(&[Right, Right, Left, Up, Up, Down, Right]), [Up, Right]);
    }

    #[test]
    fn a_fourth_turn_is_dropped() {
        assert_eq!(queued(&[Up, Left, Down, Right]), [Up, Left, Down]);
    }
}
