//! What the screens of replays and of bots share: the keys, the start and the view of a [`Pacer`].

use crate::game::{Board, Direction};
use crate::play::Pacer;
use crate::term::Key;
use crate::ui::state::Context;
use crate::ui::view::View;

/// A board that does not fit on the screen stays paused.
pub fn play(pacer: &mut Pacer, board: &Board, context: &Context) {
    if View::fits(board.rules(), context) {
        pacer.play(board, context.now);
    } else {
        pacer.pause();
    }
}

/// Returns whether the key was one that changes the speed.
pub fn change_speed(pacer: &mut Pacer, key: Key, context: &Context) -> bool {
    match (key, context.keys().direction(key)) {
        (Key::Char('+' | '='), _) | (_, Some(Direction::Up)) => pacer.speed_up(1),
        (Key::Char('-'), _) | (_, Some(Direction::Down)) => pacer.speed_up(-1),
        _ => return false,
    }
    true
}

/// Makes the view move at this pace. A pause stops it, but the end of a game plays out.
pub fn move_view(pacer: &Pacer, view: &mut View, board: &Board, context: &Context) {
    view.follow(board, pacer.frame_time(board), context);
    if !pacer.is_running() && board.outcome().is_none() {
        view.stop();
    }
}
