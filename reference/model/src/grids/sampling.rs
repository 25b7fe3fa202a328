//! How a query asks the game about its map.

use gridcheck_spec::game_rules::{SightCorner, SightLine};
use gridcheck_spec::{Cell, GameRules, Grid, Map};

use super::CellSet;
use super::coordinates::distance;
use super::fog::{extent, field_of_view};
use super::range::cheapest_walks;
use super::sight::line_of_sight;

/// `ReachableCells`, on a map that only `blocked` knows.
pub fn sampled_range(
    rules: &GameRules,
    grid: Grid,
    origin: Cell,
    steps: i32,
    blocked: impl FnMut(Cell) -> bool,
) -> Vec<Cell> {
    sampled_range_with_costs(rules, grid, &Map::default(), origin, steps, blocked)
}

/// [`sampled_range`], where the cells cost what they do on `terrain`.
pub fn sampled_range_with_costs(
    rules: &GameRules,
    grid: Grid,
    terrain: &Map,
    origin: Cell,
    steps: i32,
    blocked: impl FnMut(Cell) -> bool,
) -> Vec<Cell> {
    let blocked = at_most_once(grid, origin, steps, blocked);
    cheapest_walks(rules, grid, terrain, origin, steps, blocked).range(steps).to_vec()
}

/// `LineOfSight`, on a map that only `blocked` knows.
pub fn sampled_sight(rules: &GameRules, grid: Grid, from: Cell, to: Cell, blocked: impl FnMut(Cell) -> bool) -> bool {
    // The segment meets each cell once, so no answer needs to be kept.
    if rules.sight_line == SightLine::Segment && rules.sight_corner != SightCorner::Pair {
        return line_of_sight(rules, grid, from, to, blocked);
    }
    line_of_sight(rules, grid, from, to, at_most_once(grid, from, distance(rules, grid.kind, from, to), blocked))
}

/// The cells that `UpdateVisibility` shows, on a map that only `blocked` knows.
pub fn sampled_view(
    rules: &GameRules,
    grid: Grid,
    origin: Cell,
    radius: i32,
    blocked: impl FnMut(Cell) -> bool,
) -> Vec<Cell> {
    field_of_view(rules, grid, origin, radius, at_most_once(grid, origin, extent(rules, grid.kind, radius), blocked))
}

/// `blocked`, asked at most once about each cell within `reach` of the origin (`blockers.once`). Each query makes its
/// own, so that no answer is kept for the next (`blockers.fresh`).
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
