//! Sets a game up: where the snakes start and where the obstacles stand.

use std::cmp::Reverse;

use super::body::Body;
use super::field::has_bypass;
use super::rules::Start;
use super::{ARENA_CROWD, Cell, Dice, Direction, Field, Rules, RulesError, Size, Snake, Stream};

/// This many cells ahead of a start hold no obstacle.
const CLEAR_RUN: usize = 5;

/// How many layouts are tried for a seed whose obstacles do not all fit.
const TRIES: u64 = 8;

/// If a seed's layouts all fail, those of seed 0 are tried. So rules that work with seed 0 work
/// with any seed.
pub fn lay_out(rules: &Rules, seed: u64) -> Result<(Field, Vec<Snake>), RulesError> {
    rules.check_ranges()?;
    let first = lay_out_once(rules, seed);
    let Err(RulesError::TooManyObstacles { .. }) = first else { return first };
    let variants = |seed: u64| (0..TRIES).map(move |number| seed ^ number << 56);
    let mut others = variants(seed).skip(1).chain(variants(0));
    others.find_map(|seed| lay_out_once(rules, seed).ok()).map_or(first, Ok)
}

fn lay_out_once(rules: &Rules, seed: u64) -> Result<(Field, Vec<Snake>), RulesError> {
    let size = rules.size;
    let (walls, origin) = match &rules.maze {
        Some(maze) => (maze.walls.clone(), maze.start),
        None => (vec![false; size.area()], size.at(size.width() / 2, size.height() / 2)),
    };
    let portals = rules.maze.as_ref().map_or(&[][..], |maze| &maze.portals);
    let mut field = Field::new(size, rules.wraps(), walls, portals, origin);
    let mut snakes = match (&rules.maze, rules.snakes) {
        _ if rules.is_arena => across_an_arena(rules, &field, seed),
        (None, 1) => vec![alone_in_the_open(rules, &field, origin, seed)?],
        (None, _) => round_a_ring(rules)?,
        (Some(_), _) => through_a_maze(rules, &field, origin)?,
    };
    snakes.rotate_left(usize::from(rules.round) % usize::from(rules.snakes));
    if rules.obstacles > 0 {
        let walls = scatter_obstacles(rules, &field, &snakes, seed)?;
        field = Field::new(size, rules.wraps(), walls, portals, snakes[0].head());
    }
    let room = field.reachable_len().saturating_sub(snakes.iter().map(Snake::length).sum());
    if usize::from(rules.foods) > room {
        return Err(RulesError::TooManyFoods { room });
    }
    Ok((field, snakes))
}

fn alone_in_the_open(
    rules: &Rules,
    field: &Field,
    centre: Cell,
    seed: u64,
) -> Result<Snake, RulesError> {
    let size = rules.size;
    let room = size.width() as usize / 2 + 1;
    if usize::from(rules.length) > room {
        return Err(RulesError::TooLong { room });
    }
    let head = match rules.start {
        Start::Centre => centre,
        Start::Random => {
            let fits = |&cell: &Cell| size.xy(cell).0 + 1 >= rules.length.into();
            let cells: Vec<_> = size.cells().filter(fits).collect();
            Dice::new(seed, Stream::Start, 0).pick(&cells)
        }
    };
    Ok(lay_snake(field, head, Direction::Right, rules.length, &mut Vec::new()))
}

/// Starts an arena as if it had run for a while, with snakes of many lengths, each on its own row.
fn across_an_arena(rules: &Rules, field: &Field, seed: u64) -> Vec<Snake> {
    let (size, mut dice) = (rules.size, Dice::new(seed, Stream::Start, 0));
    let snake = |seat: usize| {
        let x = dice.below(size.width() as u32) as i32;
        let head = size.at(x, seat as i32 * size.height() / ARENA_CROWD as i32);
        let heading = dice.pick(&[Direction::Left, Direction::Right]);
        let length = rules.length + (dice.below(7) * dice.below(7)) as u16;
        lay_snake(field, head, heading, length, &mut Vec::new())
    };
    let snakes = (0..ARENA_CROWD).map(snake).chain(std::iter::repeat_with(Snake::absent));
    snakes.take(rules.snakes.into()).collect()
}

/// Spaces the snakes evenly round a rectangle, all going clockwise, so that none starts on a
/// collision course.
fn round_a_ring(rules: &Rules) -> Result<Vec<Snake>, RulesError> {
    let (count, length) = (usize::from(rules.snakes), usize::from(rules.length));
    let ring = [4, 8, i32::MAX]
        .into_iter()
        .map(|inset_divisor| ring(rules.size, inset_divisor))
        .find(|ring| ring.len() / count > length)
        .ok_or(RulesError::Crowded)?;
    let snake = |seat| {
        let stretch = &ring[seat * ring.len() / count..][..length];
        let mut body = Body::new(stretch[0].0);
        stretch[1..].iter().for_each(|&(cell, _)| body.grow(cell));
        Snake::new(body, stretch[length - 1].1)
    };
    Ok((0..count).map(snake).collect())
}

/// The cells of an inset rectangle, each with the way on to the next.
fn ring(size: Size, inset_divisor: i32) -> Vec<(Cell, Direction)> {
    let (mut x, mut y) = (size.width() / inset_divisor, size.height() / inset_divisor);
    let (across, down) = (size.width() - 1 - 2 * x, size.height() - 1 - 2 * y);
    let mut ring = Vec::new();
    let mut heading = Direction::Right;
    for side in [across, down, across, down] {
        for _ in 0..side {
            ring.push((size.at(x, y), heading));
            (x, y) = (x + heading.delta().0, y + heading.delta().1);
        }
        heading = heading.clockwise();
    }
    ring
}

/// Puts the first snake at the maze's own start, and each further one as far from the rest as
/// possible.
fn through_a_maze(rules: &Rules, field: &Field, start: Cell) -> Result<Vec<Snake>, RulesError> {
    let mut heads = vec![start];
    if rules.snakes == 1 {
        let room = field.reachable_len() - 1;
        if usize::from(rules.length) > room {
            return Err(RulesError::TooLong { room });
        }
        return Ok(vec![lay_snake(field, start, Direction::Right, rules.length, &mut heads)]);
    }
    while heads.len() < rules.snakes.into() {
        let distances = field.distances(&heads);
        let distance = |cell: &Cell| distances[cell.index()];
        let far = field.through_cells().iter().copied().max_by_key(distance);
        heads.push(far.filter(|cell| distance(cell) > Some(1)).ok_or(RulesError::Crowded)?);
    }
    let mut taken = heads.clone();
    let snake = |&head: &Cell| {
        let run = |way| {
            field
                .ray(head, way)
                .take_while(|cell| !taken.contains(cell))
                .take(CLEAR_RUN * 2)
                .count()
        };
        let heading = Direction::ALL.into_iter().min_by_key(|&way| Reverse(run(way)));
        lay_snake(field, head, heading.unwrap_or(Direction::Right), rules.length, &mut taken)
    };
    Ok(heads.iter().map(snake).collect())
}

/// Lays a body straight back from the head. If it does not fit, the rest unrolls from the last
/// cell.
fn lay_snake(
    field: &Field,
    head: Cell,
    heading: Direction,
    length: u16,
    taken: &mut Vec<Cell>,
) -> Snake {
    let has_room = |cell: &Cell| !taken.contains(cell) && !field.is_portal(*cell);
    let behind = field.ray(head, heading.opposite()).take_while(has_room);
    let mut cells: Vec<_> = std::iter::once(head).chain(behind).take(length.into()).collect();
    taken.extend(&cells);
    cells.resize(length.into(), cells[cells.len() - 1]);
    Snake::new(Body::through(&cells).unwrap_or_else(|| Body::new(head)), heading)
}

fn scatter_obstacles(
    rules: &Rules,
    field: &Field,
    snakes: &[Snake],
    seed: u64,
) -> Result<Vec<bool>, RulesError> {
    let size = rules.size;
    let mut reserved = vec![false; size.area()];
    for snake in snakes {
        let ahead = field.ray(snake.head(), snake.heading).take(CLEAR_RUN);
        snake.body.cells().chain(ahead).for_each(|cell| reserved[cell.index()] = true);
    }
    let inland = |cell| Direction::ALL.iter().all(|&way| size.beside(cell, way, false).is_some());
    let mut sites = field.through_cells().to_vec();
    let portals = field.portals().as_flattened();
    let by_a_portal = |cell| portals.iter().any(|&portal| field.steps_apart(cell, portal) <= 2);
    sites.retain(|&cell| inland(cell) && !reserved[cell.index()] && !by_a_portal(cell));

    let mut walls: Vec<_> = size.cells().map(|cell| field.is_wall(cell)).collect();
    let mut dice = Dice::new(seed, Stream::Obstacle, 0);
    let mut placed = 0;
    while placed < rules.obstacles {
        if sites.is_empty() {
            return Err(RulesError::TooManyObstacles { room: placed.into() });
        }
        let site = sites.swap_remove(dice.below(sites.len() as u32) as usize);
        let (x, y) = size.xy(site);
        if has_bypass(|(dx, dy)| !walls[size.at(x + dx, y + dy).index()]) {
            walls[site.index()] = true;
            placed += 1;
        }
    }
    Ok(walls)
}
