//! A still picture of a maze, for a menu.

use super::effects::Moment;
use super::scene::Scene;
use crate::game::{Board, Maze, Seat};
use crate::term::Frame;
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::look::Look;
use crate::ui::paint::{Picture, Placement, Scale, draw_border, draw_picture};

/// Shows the board at the `start` of a game in the maze, if there is one and it fits. Otherwise the
/// maze is shrunk, and a wall anywhere in a patch shows. The border takes some of the `room`.
pub fn draw_preview(
    frame: &mut Frame,
    room: Rect,
    maze: &Maze,
    start: Option<&Board>,
    look: &Look,
) {
    let room = room.grown(-1);
    if room.width < 1 || room.height < 1 {
        return;
    }
    let size = maze.size;
    let smallest = Scale::smallest(look.medium);
    let cells = Cells::of(size).at_most(smallest.cells(room.extent()));
    let scale = Scale::fitting(look.medium, cells, room.extent()).unwrap_or(smallest);
    let look = &scale.suit(look);
    let mut picture = Picture::whole(cells);
    let placement = Placement::centred(picture.window, scale, room);
    match start {
        Some(board) if cells == Cells::of(size) => {
            picture = Scene::of(board).picture(&placement, &Moment::default(), look);
        }
        _ => {
            let shrunk = |Point { x, y }| {
                Point::new(x * cells.width / size.width(), y * cells.height / size.height())
            };
            picture.put_maze(maze, shrunk, look.skin(Seat::FIRST), scale.down);
            picture.wraps = maze.wrap;
        }
    }
    draw_picture(frame, &picture, &placement, look);
    draw_border(frame, &picture, &placement, look, None);
}
