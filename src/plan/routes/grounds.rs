//! The boards on which routes are asked.

use gridcheck_operations::random::Rng;
use gridcheck_spec::{Cell, Map};

const STRAIGHT: [Cell; 4] = [Cell::new(1, 0), Cell::new(0, 1), Cell::new(-1, 0), Cell::new(0, -1)];

/// Scattered walls, fences, pockets, or a maze with loops. Each leaves many ways round.
pub fn obstacles(rng: &mut Rng, width: i32, height: i32) -> Map {
    let (mut map, area) = (Map::open(width, height), width * height);
    match rng.within(0..=7) {
        0..=3 => {
            // A search that jumps over open floor needs some to jump over.
            let percent = if rng.one_in(4) { rng.within(1..=8) } else { rng.within(12..=36) };
            map = Map::from_fn(width, height, |_| rng.within(1..=100) <= percent);
        }
        4 | 5 => {
            for _ in 0..rng.within(1 + area / 30..=1 + area / 10) {
                let (start, way, length) = (rng.cell(&map), rng.one_of(&STRAIGHT), rng.within(2..=6));
                fence(&mut map, start, way, length);
            }
        }
        6 => {
            for _ in 0..rng.within(1 + area / 120..=1 + area / 40) {
                let (start, facing) = (rng.cell(&map), rng.within(0..=3) as usize);
                let (depth, breadth) = (rng.within(1..=5), rng.within(2..=7));
                let sides = [depth, breadth, depth + 1].into_iter().enumerate();
                sides.fold(start, |at, (turn, length)| fence(&mut map, at, STRAIGHT[(facing + turn) % 4], length));
            }
        }
        _ => {
            for pillar in map.cells().filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 1) {
                let (way, length) = (rng.one_of(&STRAIGHT), if rng.one_in(5) { 1 } else { 2 });
                fence(&mut map, pillar, way, length);
            }
        }
    }
    map
}

/// Builds `length` walls in a row, and gives the cell after the last.
fn fence(map: &mut Map, start: Cell, way: Cell, length: i32) -> Cell {
    (0..length).fold(start, |cell, _| {
        map.set(cell, true);
        cell + way
    })
}

/// Costs on every cell, on a few, or in patches. Small ones leave more routes nearly tied.
pub fn add_costs(rng: &mut Rng, map: &mut Map) {
    let (most, odds) = (rng.one_of(&[2, 2, 3, 5, 9]), rng.one_of(&[1, 1, 4, 12]));
    let reach = if odds > 4 { rng.within(0..=2) } else { 0 };
    for centre in map.cells() {
        if rng.one_in(odds) {
            let (cost, first) = (rng.within(1..=most) as u8, centre - Cell::new(reach, reach));
            (0..(reach + 1).pow(2))
                .for_each(|it| map.set_cost(first + Cell::new(it % (reach + 1), it / (reach + 1)), cost));
        }
    }
}

/// Two corridors between two ends, on either side of one long wall. One has its detours near the first end, and the
/// other near the second, so a search learns only at the last moment which is cheaper.
pub fn two_lanes(rng: &mut Rng, length: i32, has_costs: bool) -> (Map, [Cell; 2]) {
    const DEEPEST: i32 = 3;
    let (middle, last) = (DEEPEST + 1, length - 1);
    let is_lane = |Cell { x, y }| (y - middle).abs() == 1 || y == middle && (x == 0 || x == last);
    let mut map = Map::from_fn(length, 2 * middle + 1, |cell| !is_lane(cell));
    for side in [-1, 1] {
        let cell =
            |along: i32, out: i32| Cell::new(if side < 0 { along } else { last - along }, middle + side * (1 + out));
        for start in (0..rng.within(1..=3)).map(|detour| 2 + 5 * detour).filter(|start| start + 4 < last) {
            if has_costs && rng.one_in(2) {
                map.set_cost(cell(start, 0), rng.within(2..=4) as u8);
                continue;
            }
            // With the corner open too, the detour takes a diagonal step where there are any.
            let (depth, is_round) = (rng.within(1..=DEEPEST), rng.one_in(2));
            (1..=depth).flat_map(|out| [cell(start, out), cell(start + 2, out)]).for_each(|it| map.set(it, false));
            map.set(cell(start + 1, depth), false);
            map.set(cell(start - 1, 1), !is_round);
            map.set(cell(start + 1, 0), true);
        }
    }
    (map, [Cell::new(0, middle), Cell::new(last, middle)])
}

/// Two ways between two ends on one row: `half` diagonal steps down and as many up, or straight steps only, by a
/// corridor `rise` rows above. They tie when a diagonal costs about 1 + `rise` / `half`.
pub fn diagonal_race(half: i32, rise: i32) -> (Map, [Cell; 2]) {
    let last = 2 * half;
    let is_open = |Cell { x, y }| {
        if y < rise { y == 0 || x == 0 || x == last } else { (y - rise - x.min(last - x)).abs() <= 1 }
    };
    (Map::from_fn(last + 1, rise + half + 2, |cell| !is_open(cell)), [Cell::new(0, rise), Cell::new(last, rise)])
}
