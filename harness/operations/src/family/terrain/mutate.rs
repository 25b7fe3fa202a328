//! Random changes to a route or a field, for shrinking to go on from where no single cut keeps the fault.
//!
//! Whether a search goes wrong turns on the order in which it breaks ties. So a smaller board that shows the same fault
//! is often a mirror image, or has a wall one cell over, and cannot be reached by taking things away.

use gridcheck_spec::Cell;

use crate::boards::{copied, swapped};
use crate::case::{Case, Query, Scene};
use crate::random::Rng;

/// With one to three changes. It has costs only if it had before.
pub(crate) fn mutated(scene: &Scene, query: Query, rng: &mut Rng) -> Case {
    let (mut scene, mut query) = (scene.clone(), query);
    for _ in 0..rng.one_of(&[1, 1, 2, 2, 3]) {
        change(&mut scene, &mut query, rng);
    }
    let mut case = Case::Terrain(scene, query);
    case.open_ends();
    case
}

fn change(scene: &mut Scene, query: &mut Query, rng: &mut Rng) {
    let (width, height) = (scene.map.width(), scene.map.height());
    let cell = rng.cell(&scene.map);
    let beside = rng.near(&scene.map, cell, 1);
    match rng.within(0..=15) {
        0..=2 if scene.map.has_costs() && rng.one_in(2) => scene.map.set_cost(cell, rng.one_of(&[1, 2, 3, 5, 9])),
        0..=2 => scene.map.set(cell, !scene.map.is_wall(cell)),
        3 | 4 => {
            let source = |at| [(cell, beside), (beside, cell)].iter().find(|it| it.0 == at).map_or(at, |it| it.1);
            scene.map = copied(&scene.map, width, height, source);
        }
        5..=7 => {
            let end = query.target_mut().filter(|_| rng.one_in(2)).unwrap_or(&mut scene.from);
            *end = if rng.one_in(4) { cell } else { rng.near(&scene.map, *end, 1) };
        }
        8 => match (rng.within(0..=3), query.target_mut()) {
            (0, Some(to)) => std::mem::swap(&mut scene.from, to),
            (1, _) => mirror(scene, query, [width, height], |Cell { x, y }| Cell::new(width - 1 - x, y)),
            (2, _) => mirror(scene, query, [width, height], |Cell { x, y }| Cell::new(x, height - 1 - y)),
            _ => mirror(scene, query, [height, width], swapped),
        },
        choice => {
            let more = if choice == 9 { 1 } else { -1 };
            resize(scene, query, cell, if rng.one_in(2) { Cell::new(more, 0) } else { Cell::new(0, more) });
        }
    }
}

/// `image` must be its own inverse.
fn mirror(scene: &mut Scene, query: &mut Query, [width, height]: [i32; 2], image: impl Fn(Cell) -> Cell) {
    scene.map = copied(&scene.map, width, height, &image);
    [&mut scene.from].into_iter().chain(query.target_mut()).for_each(|end| *end = image(*end));
}

/// Repeats the column or the row of `at`, or takes it out, so that the map has `more` columns and rows.
fn resize(scene: &mut Scene, query: &mut Query, at: Cell, more: Cell) {
    let (width, height) = (scene.map.width() + more.x, scene.map.height() + more.y);
    if width.min(height) < 1 {
        return;
    }
    let source = |place: i32, at: i32, more: i32| if place >= at + more.max(0) { place - more } else { place };
    let moved =
        |place: i32, at: i32, more: i32, side: i32| (if place > at { place + more } else { place }).min(side - 1);
    scene.map =
        copied(&scene.map, width, height, |it| Cell::new(source(it.x, at.x, more.x), source(it.y, at.y, more.y)));
    for end in [&mut scene.from].into_iter().chain(query.target_mut()) {
        *end = Cell::new(moved(end.x, at.x, more.x, width), moved(end.y, at.y, more.y, height));
    }
}
