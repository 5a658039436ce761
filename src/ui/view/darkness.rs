//! Which cells of a dark game are lit.

use crate::game::{Board, Maze, Seat, Thing, light_radius};
use crate::term::ColorDepth;
use crate::ui::geometry::Shift;
use crate::ui::look::Look;
use crate::ui::paint::{Lamp, Picture, Tile};

/// The radius, in cells, of the light round a portal.
const PORTAL_GLOW: u32 = 2;

/// Lights round the heads of the `players`, or of all snakes once those are out. The lights come on
/// at the end, to show what was hit.
pub fn darken(picture: &mut Picture, board: &Board, players: &[Seat], shift: Shift, look: &Look) {
    let field = board.field();
    let has_player = board.living().any(|(seat, _)| players.contains(&seat));
    let bearers = board.living().filter(|(seat, _)| !has_player || players.contains(seat));
    let mut lamps = Vec::from_iter(
        bearers.filter_map(|(seat, snake)| Some((snake.head(), light_radius(board, seat)?))),
    );
    if lamps.is_empty() || board.outcome().is_some() {
        return;
    }
    // Portals glow, so that the way on from an exit can be seen in time.
    let portals = board.things().iter().filter(|placed| placed.thing == Thing::Portal);
    let portals = portals.map(|placed| placed.cell).take(2 * Maze::MOST_PORTALS);
    let fixed = field.portals().as_flattened().iter().copied();
    lamps.extend(portals.chain(fixed).map(|cell| (cell, PORTAL_GLOW)));
    let lamp = |(cell, radius)| Lamp { at: shift.apply(cell, field.size()), radius: radius as i32 };
    picture.darken(lamps.into_iter().map(lamp).collect(), lit_ground(look));
}

/// The tile for lit ground. Only 256 colours have the greys to show a pool of light, so the others
/// get dots.
pub fn lit_ground(look: &Look) -> Tile {
    if look.smooth.is_some() || (look.is_painted() && look.depth == ColorDepth::Full) {
        Tile::Ground
    } else {
        Tile::LitGround
    }
}
