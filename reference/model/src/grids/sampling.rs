//! How a query asks the game about its map.

use gridcheck_spec::{Cell, Grid};

use super::CellSet;
use super::fog::field_of_view;
use super::range::shortest_walks;
use super::sight::line_of_sight;

/// `ReachableCells`, on a map that only `blocked` knows.
pub fn sampled_range(grid: Grid, origin: Cell, steps: i32, blocked: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    shortest_walks(grid, origin, steps, at_most_once(grid, origin, steps, blocked)).range(steps).to_vec()
}

/// The cells that `UpdateVisibility` shows, on a map that only `blocked` knows.
pub fn sampled_view(grid: Grid, origin: Cell, radius: i32, blocked: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    let (mut blocked, mut shown) = (at_most_once(grid, origin, radius, blocked), Vec::new());
    field_of_view(grid, origin, radius, |cell| line_of_sight(grid.kind, origin, cell, &mut blocked), &mut shown);
    shown
}

/// `blocked`, asked at most once about each cell within `reach` of the origin (`blockers.once`). Each query makes its
/// own, so that no answer is kept for the next (`blockers.fresh`). A sight test needs none: it meets each cell once.
fn at_most_once(
    grid: Grid,
    origin: Cell,
    reach: i32,
    mut blocked: impl FnMut(Cell) -> bool,
) -> impl FnMut(Cell) -> bool {
    let mut asked = CellSet::around(grid, origin, reach);
    let mut walls = asked.clone();
    move |cell| {
        if asked.insert(cell) && blocked(cell) {
            walls.insert(cell);
        }
        walls.contains(cell)
    }
}
