//! A copy of a game, played on by steps that may yet be undone.

use super::{Board, Events, Game, Orders, Seat};

pub struct Forecast {
    game: Game,
    /// The steps up to this one will not be undone.
    certain_steps: u32,
}

impl Forecast {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), certain_steps: game.board.steps() }
    }

    pub fn is_alive(&self, seat: Seat) -> bool {
        self.game.board.snakes()[seat].is_alive()
    }

    /// Plays by the real rules, but also past an end, which a late turn could still avert.
    pub fn step(&mut self, orders: &Orders) -> Events {
        let events = self.game.step(orders);
        self.game.board.undo_outcome();
        events
    }

    /// The board to show, on which a snake that has crashed waits alive in front of what it hit.
    pub fn board(&self) -> Board {
        let mut board = self.game.board.clone();
        board.undo_crashes_after(self.certain_steps);
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;
    use crate::game::testing::{assert_picture, board_with};

    #[test]
    fn a_crashed_snake_waits_while_its_rival_goes_on() {
        let board = board_with(">A#... ...... >B.... ......", Rules { foods: 0, ..Rules::CLASSIC });
        let mut forecast = Forecast::new(&Game::from_board(board, 0));
        assert!(forecast.step(&Orders::default()).died[0]);
        forecast.step(&Orders::default());
        assert_picture(&forecast.board(), ">A#... ...... ..>B.. ......");
        assert!(!forecast.is_alive(Seat::FIRST) && forecast.board().outcome().is_none());
    }
}
