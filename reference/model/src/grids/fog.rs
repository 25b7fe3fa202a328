//! `UpdateVisibility` and `CellVisibility`.

use std::collections::HashSet;

use gridcheck_spec::{Cell, Grid, Rule, RuleSet, Visibility};

use super::topology::distance;
use crate::Explained;

/// The cells of the board at most `radius` steps away, row by row: `fog.radius`, `fog.radius-zero`, `fog.past-board`.
#[inline]
pub fn cells_in_range(grid: Grid, origin: Cell, radius: i32) -> impl Iterator<Item = Cell> {
    let span = move |centre: i32, side: i32| (centre - radius).max(0)..centre.saturating_add(radius).min(side - 1) + 1;
    span(origin.y, grid.height)
        .flat_map(move |y| span(origin.x, grid.width).map(move |x| Cell::new(x, y)))
        .filter(move |&cell| distance(grid.kind, origin, cell) <= radius)
}

/// What one update shows: the cells in range that the origin `sees`, walls among them (`fog.walls`).
#[inline]
pub fn field_of_view(grid: Grid, origin: Cell, radius: i32, mut sees: impl FnMut(Cell) -> bool, shown: &mut Vec<Cell>) {
    cells_in_range(grid, origin, radius).filter(|&cell| sees(cell)).for_each(|cell| shown.push(cell));
}

/// [`field_of_view`], which gives its reasons: those of the `sight` of each cell in range, and its own.
#[inline]
pub fn explain_view(
    grid: Grid,
    origin: Cell,
    radius: i32,
    mut sight: impl FnMut(Cell) -> Explained<bool>,
    shown: &mut Vec<Cell>,
) -> RuleSet {
    let (mut rules, mut in_range) = (RuleSet::of(&[Rule::FOG_ONCE]), 0);
    let sees = |cell| {
        let sight = sight(cell);
        rules |= sight.rules;
        in_range += 1;
        sight.answer
    };
    field_of_view(grid, origin, radius, sees, shown);
    in_a_view(rules)
        .with(Rule::FOG_RADIUS, radius > 0 && in_range < grid.width * grid.height)
        .with(Rule::FOG_RADIUS_ZERO, radius == 0)
        .with(Rule::FOG_PAST_BOARD, radius > grid.width + grid.height - 2)
}

/// The rules of a sight test as they apply to a view, which has its own rule for walls, and looks only one way.
#[inline]
pub fn in_a_view(sight: RuleSet) -> RuleSet {
    let shows_wall = sight.contains(Rule::SIGHT_OPAQUE_TARGET);
    sight.without(Rule::SIGHT_OPAQUE_TARGET).without(Rule::SIGHT_SYMMETRIC).with(Rule::FOG_WALLS, shows_wall)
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
