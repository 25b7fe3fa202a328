//! The changes that may make a case simpler. An edit applies to any case like the one that it was made for, so that
//! the cases of a sequence can shrink in step.

mod cut;
mod script;

use std::ops::Range;

use gridcheck_spec::{Cell, Map, Point};

use crate::case::{Case, GridArgs, Lookup, Query, basic_field};
use cut::cuts;

pub type Edit = Box<dyn Fn(&mut Case)>;

/// The boldest come first.
pub fn edits(case: &Case) -> Vec<Edit> {
    let mut edits = Vec::new();
    match case {
        Case::Basic(_, input) => {
            edits.extend(cuts(input.width.clamp(0.0, 4.0) as i32, input.height.clamp(0.0, 4.0) as i32));
            edits.extend(basic_values());
        }
        Case::Topology(layout, lookup) => {
            edits.extend(cuts(layout.width, layout.height));
            edits.extend(plain_layouts());
            edits.extend(if let Lookup::Pick(_) = lookup { plain_points() } else { moves() });
        }
        Case::Terrain(scene, query) => {
            edits.extend(cuts(scene.map.width(), scene.map.height()));
            edits.extend(query.range().into_iter().flat_map(lower).map(|range| {
                edit(move |case| {
                    if let Case::Terrain(_, query) = case {
                        *query = query.with_range(range);
                    }
                })
            }));
            edits.extend(wall_spans(&scene.map).into_iter().map(|span| {
                edit(move |case| {
                    if let Case::Terrain(scene, _) = case {
                        clear(&mut scene.map, span.clone());
                    }
                })
            }));
            edits.extend(moves());
        }
        Case::Script(script) => edits.extend(script::edits(script)),
    }
    edits
}

fn edit(change: impl Fn(&mut Case) + 'static) -> Edit {
    Box::new(change)
}

/// `size`, its half, its quarter, and so on down to 1.
pub fn halvings(size: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(size), |&size| (size > 1).then(|| size.div_ceil(2))).filter(|&size| size > 0)
}

/// Numbers nearer to 0, the nearest first.
fn lower(number: i32) -> impl Iterator<Item = i32> {
    let gaps = halvings(number.unsigned_abs() as usize).map(move |gap| gap as i64 * i64::from(number.signum()));
    [number.signum()].into_iter().chain(gaps.map(move |gap| (i64::from(number) - gap) as i32))
}

/// Runs of cell numbers that hold all the walls, half of them, and so on down to one, unless that makes too many.
fn wall_spans(map: &Map) -> Vec<Range<i32>> {
    let numbers: Vec<_> = map.walls().map(|wall| wall.y * map.width() + wall.x).collect();
    let sizes = halvings(numbers.len()).take_while(|size| numbers.len() / size <= 512);
    sizes.flat_map(|size| numbers.chunks(size).map(|run| run[0]..run[run.len() - 1] + 1)).collect()
}

fn clear(map: &mut Map, numbers: Range<i32>) {
    let width = map.width().max(1);
    numbers.for_each(|number| map.set(Cell::new(number % width, number / width), false));
}

fn cells_mut(case: &mut Case) -> Vec<&mut Cell> {
    match case {
        Case::Topology(_, Lookup::Neighbours(at) | Lookup::Position(at)) => vec![at],
        Case::Topology(_, Lookup::Distance(from, to)) => vec![from, to],
        Case::Terrain(scene, Query::Sight(to)) => vec![&mut scene.from, to],
        Case::Terrain(scene, _) => vec![&mut scene.from],
        _ => Vec::new(),
    }
}

const TOWARDS_HOME: [fn(Cell) -> Cell; 6] = [
    |_| Cell::default(),
    |Cell { x, y }| Cell::new(x.signum(), y),
    |Cell { x, y }| Cell::new(x, y.signum()),
    |Cell { x, y }| Cell::new(x / 2, y / 2),
    |Cell { x, y }| Cell::new(x - x.signum(), y),
    |Cell { x, y }| Cell::new(x, y - y.signum()),
];

/// Both cells of a case, and then each.
fn moves() -> Vec<Edit> {
    let of = |(first, count): (usize, usize)| {
        TOWARDS_HOME.map(|step| {
            edit(move |case| cells_mut(case).into_iter().skip(first).take(count).for_each(|at| *at = step(*at)))
        })
    };
    [(0, 2), (0, 1), (1, 1)].into_iter().flat_map(of).collect()
}

fn basic_values() -> impl Iterator<Item = Edit> {
    let set = |places: Range<usize>, value: f64| {
        edit(move |case| {
            if let Case::Basic(_, input) = case {
                places.clone().for_each(|place| *basic_field(input, place) = value);
            }
        })
    };
    let single = (0..20).flat_map(move |place| [0.0, 1.0, 2.0, 5.0, -1.0].map(|value| set(place..place + 1, value)));
    (4..20).map(move |first| set(first..20, 0.0)).chain([set(2..4, 0.0)]).chain(single)
}

fn plain_layouts() -> [Edit; 3] {
    let changes: [fn(GridArgs) -> GridArgs; 3] = [
        |layout| GridArgs { size: 1.0, ..layout },
        |layout| GridArgs { width: layout.width.signum(), ..layout },
        |layout| GridArgs { height: layout.height.signum(), ..layout },
    ];
    changes.map(|change| {
        edit(move |case| {
            let Case::Topology(layout, lookup) = case else { return };
            let size = std::mem::replace(layout, change(*layout)).size;
            if let Lookup::Pick(world) = lookup
                && size > 0.0
                && size != layout.size
            {
                *world = Point { x: world.x / size, z: world.z / size };
            }
        })
    })
}

/// Each coordinate with fewer and fewer digits.
fn plain_points() -> Vec<Edit> {
    let round = |across: bool, digits: usize| {
        edit(move |case| {
            if let Case::Topology(_, Lookup::Pick(world)) = case {
                let value = if across { &mut world.x } else { &mut world.z };
                *value = digits.checked_sub(1).and_then(|it| format!("{value:.it$e}").parse().ok()).unwrap_or(0.0);
            }
        })
    };
    (0..16).flat_map(|digits| [round(true, digits), round(false, digits)]).collect()
}
