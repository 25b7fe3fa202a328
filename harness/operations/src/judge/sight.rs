//! The rules of `LineOfSight` and of one fog update.

use std::collections::HashSet;

use gridcheck_model::Explained;
use gridcheck_model::grids::fog::{explain_view, in_a_view};
use gridcheck_model::grids::sight::explain_sight;
use gridcheck_model::grids::topology::distance;
use gridcheck_spec::{Cell, Grid, Rule};

use super::{Blame, Expected};
use crate::case::{Scene, Value};

/// Up to this many cells, each ray from the latest origin is remembered for every radius and target.
const SMALL: i32 = 64;

/// The rays from the latest origin on the latest map, if it is small.
#[derive(Default)]
pub(super) struct Rays {
    /// Whether they were traced on hexes.
    hex: bool,
    rays: Vec<Explained<bool>>,
}

impl Rays {
    #[inline]
    pub fn forget(&mut self) {
        self.rays.clear();
    }

    #[inline]
    fn trace_all(&mut self, grid: Grid, scene: &Scene) {
        if grid.width * grid.height <= SMALL && (self.rays.is_empty() || self.hex != grid.kind.is_hex()) {
            self.hex = grid.kind.is_hex();
            self.rays.clear();
            for y in 0..grid.height {
                self.rays.extend((0..grid.width).map(|x| {
                    explain_sight(&gridcheck_spec::GameRules::DEFAULT, grid, &scene.map, scene.from, Cell::new(x, y))
                }));
            }
        }
    }

    #[inline]
    fn ray(&self, grid: Grid, scene: &Scene, to: Cell) -> Explained<bool> {
        self.rays
            .get((to.y * grid.width + to.x) as usize)
            .copied()
            .unwrap_or_else(|| explain_sight(&gridcheck_spec::GameRules::DEFAULT, grid, &scene.map, scene.from, to))
    }

    #[inline]
    pub fn expect_sight(&mut self, grid: Grid, scene: &Scene, to: Cell, expected: &mut Expected) {
        self.trace_all(grid, scene);
        let Explained { answer, rules } = self.ray(grid, scene, to);
        expected.rules |= rules;
        expected.reply.value = Value::Visible(answer);
    }

    #[inline]
    pub fn expect_fov(&mut self, grid: Grid, scene: &Scene, radius: i32, expected: &mut Expected) {
        self.trace_all(grid, scene);
        let mut cells = expected.reply.buffer();
        expected.rules |= explain_view(
            &gridcheck_spec::GameRules::DEFAULT,
            grid,
            &scene.map,
            scene.from,
            radius,
            |to| self.ray(grid, scene, to),
            &mut cells,
        );
        expected.reply.value = Value::Cells(cells);
    }
}

fn blame_ray(scene: &Scene, to: Cell, seen_wall: Rule) -> Blame {
    let ranked = [
        Rule::SIGHT_OPAQUE_CORNER,
        Rule::SIGHT_FROM_OPAQUE,
        Rule::SIGHT_OPAQUE_ORIGIN,
        seen_wall,
        Rule::SIGHT_HEX_VERTEX,
        Rule::SIGHT_HEX_EDGE,
        Rule::SIGHT_CORNER,
        Rule::SIGHT_WALL,
        Rule::SIGHT_SELF,
        Rule::SIGHT_CLEAR,
    ];
    let rules =
        explain_sight(&gridcheck_spec::GameRules::DEFAULT, scene.grid_args().grid(), &scene.map, scene.from, to)
            .rules
            .without(Rule::SIGHT_SYMMETRIC);
    let rules = if seen_wall == Rule::FOG_WALLS { in_a_view(rules) } else { rules };
    // A viewer who is blind inside a wall is blind at the shortest range too.
    Blame::first_of(&ranked, rules.with(Rule::SIGHT_OPAQUE_ORIGIN, rules.contains(Rule::SIGHT_FROM_OPAQUE)))
}

pub(super) fn blame_sight(scene: &Scene, to: Cell) -> Blame {
    blame_ray(scene, to, Rule::SIGHT_OPAQUE_TARGET)
}

/// The wrong cell that is nearest to the origin is blamed.
pub(super) fn blame_fov(scene: &Scene, radius: i32, right: &[Cell], actual: &[Cell]) -> Blame {
    let (shown, in_sight): (HashSet<_>, HashSet<_>) =
        (actual.iter().copied().collect(), right.iter().copied().collect());
    let steps_to = |cell| distance(scene.grid_args().grid().kind, scene.from, cell);
    let wrong = shown.symmetric_difference(&in_sight).copied().filter(|&cell| scene.map.contains(cell));
    let Some(cell) = wrong.min_by_key(|&cell| (steps_to(cell), cell.y, cell.x)) else { return Rule::FOG_ONCE.into() };
    let range = Blame::from(Rule::FOG_RADIUS);
    if steps_to(cell) > radius {
        range.unless(radius == 0, Rule::FOG_RADIUS_ZERO)
    } else if cell == scene.from {
        Blame::from(Rule::SIGHT_SELF).unless(radius == 0 && !scene.map.is_wall(cell), Rule::FOG_RADIUS_ZERO)
    } else if scene.map.wall_count() == 0 {
        range
    } else if in_sight.contains(&cell) {
        blame_ray(scene, cell, Rule::FOG_WALLS).or(&[Rule::FOG_RADIUS])
    } else {
        blame_ray(scene, cell, Rule::FOG_WALLS)
    }
}
