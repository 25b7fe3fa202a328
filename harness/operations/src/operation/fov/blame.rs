//! Which rule a wrong view breaks.

use std::collections::HashSet;

use gridcheck_model::grids::fog::in_a_view;
use gridcheck_model::grids::topology::distance;
use gridcheck_spec::{Cell, Rule};

use crate::case::Scene;
use crate::definition::Blame;
use crate::operation::sight::blame_ray;

/// The wrong cell that is nearest to the origin is blamed.
pub(super) fn blame(scene: &Scene, radius: i32, right: &[Cell], actual: &[Cell]) -> Blame {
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
        blame_ray(scene, cell, in_a_view).or(&[Rule::FOG_RADIUS])
    } else {
        blame_ray(scene, cell, in_a_view)
    }
}
