//! A board as one line of JSON, for outside bots and `sim --trace`.

use serde::Serialize;

use crate::game::{Board, Cell, Placed, Seat, Seated, Thing, Twist, light_radius};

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
    /// These fields appear only in a game with twists or fixed portals.
    #[serde(flatten)]
    twisted: Option<Twisted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<Seat>,
}

#[derive(Serialize)]
struct Twisted {
    twists: Vec<&'static str>,
    things: Vec<ThingState>,
    portals: Vec<[Point; 2]>,
}

#[derive(Serialize)]
struct ThingState {
    kind: &'static str,
    at: Point,
    points: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    serving: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flight: Option<Point>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    rest: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    light: Option<u32>,
}

pub fn state_line(board: &Board, you: Option<Seat>) -> String {
    let size = board.field().size();
    let points = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|cell| size.xy(cell)).collect();
    let item = board.item().map(|item| ItemState {
        kind: Thing::Item(item.kind).traits().word,
        at: size.xy(item.cell),
        steps_left: item.steps_left,
    });
    let snakes = board.snakes().iter().seated().map(|(seat, snake)| SnakeState {
        alive: snake.is_alive(),
        score: snake.score,
        // In a match, a dead snake leaves the field.
        body: if snake.is_alive() || board.rules().is_solo() {
            points(&mut snake.body.cells())
        } else {
            Vec::new()
        },
        heading: snake.heading.word(),
        ghost: snake.ghost_steps,
        rest: board.rules().twists.has(Twist::Twin).then(|| snake.resting_steps()),
        light: light_radius(board, seat),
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
        twisted: twisted(board),
        you,
    };
    serde_json::to_string(&state).expect("numbers and fixed words always serialise")
}

fn twisted(board: &Board) -> Option<Twisted> {
    let size = board.field().size();
    let twists = board.rules().twists;
    let portals = board.field().portals();
    let thing = |placed: Placed| ThingState {
        kind: placed.thing.traits().word,
        at: size.xy(placed.cell),
        points: placed.points(),
        serving: placed.serving,
        flight: placed.flight.map(|way| {
            let (x, y) = way.delta();
            let (more_x, more_y) = way.clockwise().delta();
            (x + more_x, y + more_y)
        }),
    };
    board.rules().has_twists_or_portals().then(|| Twisted {
        twists: twists.iter().map(Twist::word).collect(),
        things: board.things_by_cell(|_| true).into_iter().map(thing).collect(),
        portals: portals.iter().map(|ends| ends.map(|end| size.xy(end))).collect(),
    })
}
