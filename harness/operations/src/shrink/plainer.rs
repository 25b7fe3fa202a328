//! A fault that is general also shows on a tie, a corner or a miss, and shrinking keeps those if they are small. So
//! such a case is tried again without its special feature, before the rule about that feature is blamed.

use gridcheck_model::grids::picking::{to_fraction, to_world};
use gridcheck_spec::{Cell, Point, Rule};

use crate::boards::with_walls;
use crate::case::{Case, GridArgs, Lookup, Scene};

/// The more general rules that could be behind a breach of this one.
pub fn more_general(rule: Rule) -> &'static [Rule] {
    match rule {
        Rule::PICK_MISS => &[Rule::PICK_SQUARE, Rule::PICK_HEX],
        Rule::PICK_SQUARE_TIE | Rule::PICK_HEX_TIE | Rule::PICK_HUGE => {
            &[Rule::PICK_SQUARE, Rule::PICK_HEX, Rule::PICK_MISS]
        }
        Rule::PICK_SQUARE_DOUBLE => &[Rule::PICK_SQUARE, Rule::PICK_MISS, Rule::PICK_SQUARE_TIE],
        Rule::PICK_HEX_BAND => &[Rule::PICK_HEX, Rule::PICK_MISS, Rule::PICK_HEX_TIE],
        Rule::SIGHT_CORNER | Rule::SIGHT_HEX_EDGE | Rule::SIGHT_HEX_VERTEX => &[Rule::SIGHT_WALL],
        _ => &[],
    }
}

/// The case with its point, or its only wall, moved a little.
pub fn variations(case: &Case) -> Vec<Case> {
    let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| Cell::new(x, y)));
    match *case {
        Case::Topology(layout, Lookup::Pick(world)) => {
            let roomy =
                GridArgs { width: layout.width.saturating_add(2), height: layout.height.saturating_add(2), ..layout };
            let moved = |layout: GridArgs, cells: f64, Cell { x, y }| {
                let shift = to_world(layout.grid(), [cells + f64::from(x) * 0.07, cells + f64::from(y) * 0.03]);
                let [x, z] = [world.x + shift.x, world.z + shift.z].map(|value| value.clamp(-1e6, 1e6));
                Case::Topology(layout, Lookup::Pick(Point { x, z }))
            };
            let on_boundary =
                to_world(layout.grid(), to_fraction(layout.grid(), world).map(|it| (it * 24.0).round() / 24.0));
            let mut cases: Vec<_> = around.clone().map(|way| moved(roomy, 1.0, way)).collect();
            cases.extend(around.map(|way| moved(layout, 0.0, way)));
            cases.push(Case::Topology(layout, Lookup::Pick(on_boundary)));
            cases
        }
        Case::Terrain(ref scene, query) if scene.map.wall_count() == 1 => {
            let walls = scene.map.walls().flat_map(|wall| around.clone().map(move |way| wall + way));
            let map = |wall| with_walls(scene.map.width(), scene.map.height(), &[wall]);
            walls.map(|wall| Case::Terrain(Scene { map: map(wall), ..scene.clone() }, query)).collect()
        }
        _ => Vec::new(),
    }
}
