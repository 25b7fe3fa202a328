//! Long rays past one wall, placed where it only just touches the ray or only just misses it.

use gridcheck_model::grids::sight::{contact, touched_cells};
use gridcheck_spec::{Cell, Kind, Map, Op};

use super::gaps::{Ray, has_chosen_lines};
use super::radius::radius_to;
use super::{Out, Phase, Scope};
use gridcheck_operations::boards::{swapped, with_walls};
use gridcheck_operations::case::Query;

/// The longest offsets along and across, the rays in a job, and how many of them are also asked as a view. A view is
/// a ray to every cell in a plain implementation, so those on large boards are few.
const CLASSES: [(i32, i32, i32, i32); 5] =
    [(16, 16, 100, 30), (40, 12, 80, 10), (40, 40, 60, 2), (255, 8, 40, 2), (255, 255, 3, 0)];

pub(super) fn phases(scope: &Scope<'_>) -> Vec<Phase<'static>> {
    let bounds = "rays of up to 255 cells in all directions, past one wall that only just touches or misses them";
    let jobs = CLASSES.into_iter().flat_map(|class| vec![class; scope.effort.rounds(16, 160, 1600)]);
    vec![Phase::sampled("long-rays", &[Op::Sight, Op::Fov], bounds, jobs, |&(along, across, rays, views), out| {
        let [along, across] = [along, across].map(|cells| out.scope.limits.cut_side(cells + 1) - 1);
        for ray in 0..if out.wants(Op::Sight) { rays } else { views } {
            let offset = Cell::new(out.rng.within(along / 4..=along), out.rng.within(0..=across));
            let offset = if out.rng.one_in(2) { swapped(offset) } else { offset };
            if has_chosen_lines(&out.scope.rules) {
                graze_chosen(out, offset, ray < views);
            } else {
                graze(out, offset, ray < views);
            }
        }
    })]
}

fn graze(out: &mut Out<'_, '_>, offset: Cell, view: bool) {
    let kind = out.any_kind();
    let from = Cell::new(out.rng.one_of(&[0, offset.x]), out.rng.one_of(&[0, offset.y]));
    let to = offset - from;
    let anywhere = touched_cells(kind, from, to).map(|(cell, _)| cell).collect::<Vec<_>>();
    let mut walls = closest_calls(kind, from, to).map(|cells| out.rng.one_of(&cells)).collect::<Vec<_>>();
    walls.extend((!anywhere.is_empty()).then(|| out.rng.one_of(&anywhere)));
    let radius = radius_to(&out.scope.rules, kind, from, to);
    for wall in walls {
        out.stage(kind, with_walls(offset.x + 1, offset.y + 1, &[wall]), from);
        out.ask(Query::Sight(to));
        if view {
            out.ask(Query::Fov(radius));
        }
    }
}

/// Under a rule set, the model says which walls stop the ray.
fn graze_chosen(out: &mut Out<'_, '_>, offset: Cell, view: bool) {
    let ray = Ray::random(out, offset);
    let (mut stopping, mut sparing) = ray.split_by_stopping(ray.cells_near(2));
    let anywhere = stopping.clone();
    let furthest = stopping.iter().map(|&cell| ray.drift(cell).abs()).max();
    stopping.retain(|&cell| Some(ray.drift(cell).abs()) == furthest);
    let nearest = sparing.iter().map(|&cell| ray.drift(cell).abs()).min();
    sparing.retain(|&cell| Some(ray.drift(cell).abs()) == nearest);
    for walls in [stopping, sparing, anywhere].iter().filter(|walls| !walls.is_empty()) {
        let wall = out.rng.one_of(walls);
        ray.ask(out, &[wall], view);
    }
}

/// The cells between the ends that touch the ray least, and then those that miss it by least, if there are any.
pub fn closest_calls(kind: Kind, from: Cell, to: Cell) -> impl Iterator<Item = Vec<Cell>> {
    let (ray, corner) = (to - from, Cell::new(from.x.min(to.x), from.y.min(to.y)));
    let drift = |cell: Cell| ((cell.x - from.x) * ray.y - (cell.y - from.y) * ray.x).abs();
    let between = Map::open(ray.x.abs() + 1, ray.y.abs() + 1).cells().map(|cell| corner + cell);
    let near = between.filter(|&cell| cell != from && cell != to && drift(cell) <= 2 * (ray.x.abs() + ray.y.abs()));
    let (touching, missing): (Vec<_>, Vec<_>) = near.partition(|&cell| contact(kind, from, to, cell).is_some());
    let extremes = [touching.iter().map(|&it| drift(it)).max(), missing.iter().map(|&it| drift(it)).min()];
    let groups = [touching, missing].into_iter().zip(extremes);
    let closest = groups.map(|(cells, extreme)| cells.into_iter().filter(|&it| Some(drift(it)) == extreme).collect());
    closest.filter(|cells: &Vec<_>| !cells.is_empty()).collect::<Vec<_>>().into_iter()
}
