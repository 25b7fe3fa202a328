//! The changes that may make a case simpler.

use std::ops::Range;

use gridcheck_spec::{Cell, Map};

use crate::case::Case;

/// It applies to any case of the family that it was made for, so that the cases of a sequence can shrink in step.
pub type Edit = Box<dyn Fn(&mut Case)>;

pub(crate) fn edit(change: impl Fn(&mut Case) + 'static) -> Edit {
    Box::new(change)
}

/// `size`, its half, its quarter, and so on down to 1.
pub fn halvings(size: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(size), |&size| (size > 1).then(|| size.div_ceil(2))).filter(|&size| size > 0)
}

/// Numbers nearer to 0, the nearest first.
pub(crate) fn lower(number: i32) -> impl Iterator<Item = i32> {
    let gaps = halvings(number.unsigned_abs() as usize).map(move |gap| gap as i64 * i64::from(number.signum()));
    [number.signum()].into_iter().chain(gaps.map(move |gap| (i64::from(number) - gap) as i32))
}

/// Runs of cell numbers that hold all the walls, half of them, and so on down to one, unless that makes too many.
pub(crate) fn wall_spans(map: &Map) -> Vec<Range<i32>> {
    spans(map, map.walls())
}

/// [`wall_spans`] for any cells, which come row by row.
pub(crate) fn spans(map: &Map, cells: impl Iterator<Item = Cell>) -> Vec<Range<i32>> {
    let numbers: Vec<_> = cells.map(|cell| cell.y * map.width() + cell.x).collect();
    let sizes = halvings(numbers.len()).take_while(|size| numbers.len() / size <= 512);
    sizes.flat_map(|size| numbers.chunks(size).map(|run| run[0]..run[run.len() - 1] + 1)).collect()
}

pub(crate) fn clear(map: &mut Map, numbers: Range<i32>) {
    let width = map.width().max(1);
    numbers.for_each(|number| map.set(Cell::new(number % width, number / width), false));
}

/// Ways to move a cell nearer to (0,0).
pub(crate) const TOWARDS_HOME: [fn(Cell) -> Cell; 6] = [
    |_| Cell::default(),
    |Cell { x, y }| Cell::new(x.signum(), y),
    |Cell { x, y }| Cell::new(x, y.signum()),
    |Cell { x, y }| Cell::new(x / 2, y / 2),
    |Cell { x, y }| Cell::new(x - x.signum(), y),
    |Cell { x, y }| Cell::new(x, y - y.signum()),
];

/// Moves both cells of a case, and then each.
pub(crate) fn moves(cells_mut: fn(&mut Case) -> Vec<&mut Cell>) -> Vec<Edit> {
    let of = |(first, count): (usize, usize)| {
        TOWARDS_HOME.map(|step| {
            edit(move |case| cells_mut(case).into_iter().skip(first).take(count).for_each(|at| *at = step(*at)))
        })
    };
    [(0, 2), (0, 1), (1, 1)].into_iter().flat_map(of).collect()
}
