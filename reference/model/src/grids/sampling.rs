//! How a query asks the game about its map.

use gridcheck_spec::{Cell, Grid};

/// `blocked`, asked at most once about each cell (`blockers.once`). Each query makes its own, so that no answer is
/// kept for the next (`blockers.fresh`).
pub(crate) fn at_most_once(grid: Grid, mut blocked: impl FnMut(Cell) -> bool) -> impl FnMut(Cell) -> bool {
    let mut answers = vec![None; grid.width as usize * grid.height as usize];
    move |cell| *answers[(cell.y * grid.width + cell.x) as usize].get_or_insert_with(|| blocked(cell))
}
