//! Which rule a wrong range breaks.

use std::collections::HashSet;

use gridcheck_model::grids::range::{obstacle, shortest_walks};
use gridcheck_model::grids::topology::neighbours;
use gridcheck_spec::{Cell, Rule};

use crate::boards::area;
use crate::case::Scene;
use crate::definition::Blame;
use crate::definition::size::MAX_CELLS;

pub(super) fn blame(scene: &Scene, steps: i32, right: &[Cell], actual: &[Cell]) -> Blame {
    /// A wrong move early on puts wrong cells, or the right ones in a wrong order, into the rest of the list.
    const UPSTREAM: &[Rule] = &[Rule::REACH_MOVES, Rule::REACH_STEPS, Rule::REACH_WALLS, Rule::REACH_CORNER];
    let (map, grid) = (&scene.map, scene.grid_args().grid());
    let (listed, in_range): (HashSet<_>, HashSet<_>) =
        (actual.iter().copied().collect(), right.iter().copied().collect());
    let opaque = map.is_wall(scene.from);

    if !listed.contains(&scene.from) {
        return Blame::from(Rule::REACH_ORIGIN).unless(opaque, Rule::REACH_OPAQUE_ORIGIN);
    } else if listed.len() < actual.len() {
        return Rule::REACH_ONCE.into();
    } else if !actual.iter().all(|&cell| map.contains(cell)) {
        return Rule::REACH_MOVES.into();
    } else if actual.iter().any(|&cell| cell != scene.from && map.is_wall(cell)) {
        return Rule::REACH_WALLS.into();
    }
    let rule = if let Some(&extra) = actual.iter().find(|cell| !in_range.contains(cell)) {
        let is_wall = |cell| map.is_wall(cell);
        let cut_corner = |cell| in_range.contains(&cell) && obstacle(grid.kind, cell, extra, is_wall).is_some();
        // Whether any walk gets there. A board that is too large to flood is searched only a little further.
        let far = if area(map) as usize <= MAX_CELLS { i32::MAX } else { steps.saturating_add(8) };
        match shortest_walks(grid, scene.from, far, is_wall).range(far).iter().find(|&&cell| cell == extra) {
            _ if steps == 0 => Rule::REACH_STEPS,
            _ if neighbours(grid, extra).any(cut_corner) => Rule::REACH_CORNER,
            _ if steps == 1 => Rule::REACH_MOVES,
            None => Rule::REACH_WALLS,
            Some(_) => Rule::REACH_STEPS,
        }
    } else if actual.len() == right.len() {
        Rule::REACH_ORDER
    } else if opaque && actual.len() == 1 {
        Rule::REACH_FROM_OPAQUE
    } else {
        // With steps to spare, a missing neighbour of the origin is a move that the candidate cannot make.
        let spare =
            steps > 1 && neighbours(grid, scene.from).any(|cell| in_range.contains(&cell) && !listed.contains(&cell));
        return if spare { Rule::REACH_MOVES.into() } else { Blame::from(Rule::REACH_STEPS).or(UPSTREAM) };
    };
    Blame::from(rule).or(UPSTREAM)
}
