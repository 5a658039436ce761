//! What is news in an arena.

use crate::game::{ARENA_SEATS, Board, Events, Seat};
use crate::ui::text::{self, Words};
use crate::ui::view::{Occupants, View, Weight};

/// Announces a person who has taken a bot's seat.
pub fn tell_arrival(
    view: &mut View,
    before: &Occupants,
    now: &Occupants,
    board: &Board,
    words: Words,
) {
    let is_new =
        |&seat: &Seat| now.is_person(seat) && before.people.get(seat.index()) == Some(&None);
    if let Some(seat) = Seat::all(ARENA_SEATS).find(is_new) {
        view.announce(words.fill(text::HAS_COME, &[&now.names[seat]]), Weight::People, board);
    }
}

/// Bots kill each other all the time, which is news only if the player has seen it.
pub fn tell_kills(
    view: &mut View,
    events: &Events,
    occupants: &Occupants,
    board: &Board,
    words: Words,
) {
    for victim in events.deaths() {
        let snake = &board.snakes()[victim];
        let Some(killer) = snake.crash.and_then(|crash| crash.cause.killer()) else { continue };
        let Some(killer_name) = occupants.names.get(killer.index()) else { continue };
        let line = words.fill(text::CUTS_OFF, &[killer_name, &occupants.names[victim]]);
        if killer == occupants.own {
            let foods = snake.length().div_ceil(2);
            let line = words.fill(text::YOU_CUT_OFF, &[&occupants.names[victim], &foods]);
            view.announce(line, Weight::Player, board);
        } else if victim == occupants.own {
            // The panel announces the player's own death.
        } else if occupants.is_person(killer) || occupants.is_person(victim) {
            view.announce(line, Weight::People, board);
        } else if view.has_named(victim) {
            view.announce(line, Weight::Bots, board);
        }
    }
}
