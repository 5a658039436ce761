//! A board as one line of JSON, for outside bots and `sim --trace`.

use serde::Serialize;

use crate::game::{Board, Cell, Seat, Thing};

type Point = (i32, i32);

#[derive(Serialize)]
struct State {
    step: u32,
    width: i32,
    height: i32,
    wrap: bool,
    walls: Vec<Point>,
    foods: Vec<Point>,
    items: Vec<ItemState>,
    snakes: Vec<SnakeState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<Seat>,
}

#[derive(Serialize)]
struct ItemState {
    kind: &'static str,
    at: Point,
    steps_left: u16,
}

#[derive(Serialize)]
struct SnakeState {
    alive: bool,
    score: u32,
    body: Vec<Point>,
    heading: &'static str,
    ghost: u16,
}

pub fn state_line(board: &Board, you: Option<Seat>) -> String {
    let size = board.field().size();
    let points = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|cell| size.xy(cell)).collect();
    let item = board.item().map(|item| ItemState {
        kind: Thing::Item(item.kind).traits().word,
        at: size.xy(item.cell),
        steps_left: item.steps_left,
    });
    let snakes = board.snakes().iter().map(|snake| SnakeState {
        alive: snake.is_alive(),
        score: snake.score,
        // One of several leaves the field when it dies.
        body: points(
            &mut snake.body.cells().filter(|_| snake.is_alive() || board.rules().is_solo()),
        ),
        heading: snake.heading.word(),
        ghost: snake.ghost_steps,
    });
    let state = State {
        step: board.steps(),
        width: size.width(),
        height: size.height(),
        wrap: board.field().wraps(),
        walls: points(&mut board.field().walls()),
        foods: points(&mut board.foods()),
        items: item.into_iter().collect(),
        snakes: snakes.collect(),
        you,
    };
    serde_json::to_string(&state).expect("numbers and fixed words always serialise")
}
