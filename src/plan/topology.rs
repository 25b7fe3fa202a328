//! The calls that need no map, on small boards.

use gridcheck_model::grids::picking::to_world;
use gridcheck_spec::{Cell, Map, Operation};

use super::{Out, Phase, TOPOLOGY};
use gridcheck_operations::boards::corners;
use gridcheck_operations::case::{Case, GridArgs, Lookup};
use gridcheck_operations::judge::RULED_SIDE;

pub(super) fn phases() -> Vec<Phase<'static>> {
    let bounds = "every cell and pair of cells on each board up to 5×5";
    let small = Phase::sampled("small-grids", &TOPOLOGY[..3], bounds, 1..=5, |&height, out| {
        for &kind in &out.scope.kinds {
            for width in 1..=5 {
                let cells: Vec<_> = Map::open(width, height).cells().collect();
                lookups(GridArgs::new(kind, width, height, 1.0), &cells, out);
            }
        }
    });
    let bounds = "the corners of the largest board, at the smallest and largest cell sizes";
    let limits = Phase::sampled("grid-limits", TOPOLOGY, bounds, [0.01, 1000.0], |&size, out| {
        for &kind in &out.scope.kinds {
            let layout = GridArgs::new(kind, RULED_SIDE, RULED_SIDE, size);
            let cells = corners(&Map::open(RULED_SIDE, RULED_SIDE));
            lookups(layout, &cells, out);
            for cell in cells {
                let centre = to_world(layout.grid(), [cell.x.into(), cell.y.into()]);
                out.case(&Case::Topology(layout, Lookup::Pick(centre)));
            }
        }
    });
    vec![small.exhaustive(), limits.thinned(1), lattice()]
}

fn lookups(layout: GridArgs, cells: &[Cell], out: &mut Out<'_, '_>) {
    // Only `position` and `pick` have a size on the wire.
    let unit = GridArgs { size: 1.0, ..layout };
    for &at in cells {
        out.case(&Case::Topology(unit, Lookup::Neighbours(at)));
        out.case(&Case::Topology(layout, Lookup::Position(at)));
        cells.iter().for_each(|&to| out.case(&Case::Topology(unit, Lookup::Distance(at, to))));
    }
}

/// Every edge and vertex of squares and of hexes is on a lattice of sixths.
fn lattice() -> Phase<'static> {
    let bounds = "points on a lattice that takes in every edge and vertex of a 2×2 board and the ring round it";
    let jobs = [(1.0, 24), (0.01, 6), (0.1, 6), (3.0, 6), (1000.0, 6)];
    let phase = Phase::sampled("pick-lattice", &[Operation::Pick], bounds, jobs, |&(size, parts), out| {
        for &kind in &out.scope.kinds {
            let layout = GridArgs::new(kind, 2, 2, size);
            for point in Map::open(3 * parts + 1, 3 * parts + 1).cells() {
                let fraction = [point.x, point.y].map(|part| f64::from(part - parts) / f64::from(parts));
                out.case(&Case::Topology(layout, Lookup::Pick(to_world(layout.grid(), fraction))));
            }
        }
    });
    phase.thinned(100)
}
