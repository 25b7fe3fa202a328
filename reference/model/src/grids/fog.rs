//! `UpdateVisibility` and `CellVisibility`.

use std::collections::HashSet;

use gridcheck_spec::{Cell, Grid, Visibility};

use super::sight::line_of_sight;
use super::topology::distance;

/// The cells of the board at most `radius` steps away, row by row: `fog.radius`, `fog.radius-zero`, `fog.past-board`.
#[inline]
pub fn cells_in_range(grid: Grid, origin: Cell, radius: i32) -> impl Iterator<Item = Cell> {
    let span = move |centre: i32, side: i32| (centre - radius).max(0)..centre.saturating_add(radius).min(side - 1) + 1;
    span(origin.y, grid.height)
        .flat_map(move |y| span(origin.x, grid.width).map(move |x| Cell::new(x, y)))
        .filter(move |&cell| distance(grid.kind, origin, cell) <= radius)
}

/// What one update shows: the cells in range and in sight, walls among them (`fog.walls`).
pub fn field_of_view(grid: Grid, origin: Cell, radius: i32, mut blocked: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    cells_in_range(grid, origin, radius).filter(|&cell| line_of_sight(grid.kind, origin, cell, &mut blocked)).collect()
}

/// What one view remembers. Views share nothing (`fog.independent`).
#[derive(Debug, Default)]
pub struct Fog {
    visible: HashSet<Cell>,
    ever_seen: HashSet<Cell>,
}

impl Fog {
    /// `fog.replaces`.
    pub fn update(&mut self, shown: &[Cell]) {
        self.visible = shown.iter().copied().collect();
        self.ever_seen.extend(shown);
    }

    /// `fog.unseen` and `fog.explored`.
    pub fn visibility(&self, cell: Cell) -> Visibility {
        if self.visible.contains(&cell) {
            Visibility::Visible
        } else if self.ever_seen.contains(&cell) {
            Visibility::Explored
        } else {
            Visibility::Unseen
        }
    }
}
