//! Cutting rows and columns out of a board. What lay beyond them moves up.

use gridcheck_model::grids::picking::to_world;
use gridcheck_spec::{BasicInput, Cell, Map, Point};

use super::{Edit, cells_mut, edit, halvings, script};
use crate::case::{Case, GridArgs, Lookup, basic_board, basic_input};
use crate::shrink::weight::{is_past_board, range_within};

/// Some columns, or some rows.
#[derive(Clone, Copy, Default)]
struct Band {
    first: i32,
    count: i32,
}

impl Band {
    /// The length of a side afterwards. No side is cut to nothing.
    fn side(self, side: i32) -> i32 {
        if side > self.count && side >= self.first + self.count { side - self.count } else { side }
    }

    /// Where a coordinate ends up. One that is cut out goes to the nearest place that is left.
    fn moved(self, place: i32, side: i32) -> i32 {
        match place {
            _ if self.side(side) == side || place < self.first => place,
            _ if place >= self.first + self.count => place - self.count,
            _ => self.first.min(self.side(side) - 1),
        }
    }

    fn source(self, place: i32, side: i32) -> i32 {
        if place < self.first { place } else { place + side - self.side(side) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cut {
    columns: Band,
    rows: Band,
}

/// Wide bands before narrow ones, and the rims before the middle.
pub(super) fn cuts(width: i32, height: i32) -> Vec<Edit> {
    let bands = |side: i32| {
        halvings(side.max(1) as usize - 1).flat_map(move |count| {
            let (count, last) = (count as i32, side - count as i32);
            let inner = (count..last).step_by(count.max(side / 32) as usize);
            [last, 0].into_iter().chain(inner).map(move |first| Band { first, count })
        })
    };
    let none = Band::default();
    let mut cuts: Vec<_> = bands(width).map(|columns| Cut { columns, rows: none }).collect();
    cuts.extend(bands(height).map(|rows| Cut { columns: none, rows }));
    // A slanting ray keeps its slope only if it loses both at once.
    let rims = |side: i32| {
        [1, 2].into_iter().flat_map(move |count| [0, side.max(count) - count].map(|first| Band { first, count }))
    };
    cuts.extend(rims(width).flat_map(|columns| rims(height).map(move |rows| Cut { columns, rows })));
    cuts.sort_by_key(|cut| -cut.columns.count.max(cut.rows.count));
    cuts.into_iter().map(|cut| edit(move |case| cut.apply(case))).collect()
}

impl Cut {
    pub fn sides(self, width: i32, height: i32) -> (i32, i32) {
        (self.columns.side(width), self.rows.side(height))
    }

    pub fn cell(self, cell: Cell, width: i32, height: i32) -> Cell {
        Cell::new(self.columns.moved(cell.x, width), self.rows.moved(cell.y, height))
    }

    pub fn map(self, map: &Map) -> Map {
        let (width, height) = self.sides(map.width(), map.height());
        let source = |Cell { x, y }| Cell::new(self.columns.source(x, map.width()), self.rows.source(y, map.height()));
        Map::from_fn(width, height, |cell| map.is_wall(source(cell)))
    }

    fn apply(self, case: &mut Case) {
        let past_board = is_past_board(case);
        if let Some(GridArgs { width, height, .. }) = case.grid_args() {
            cells_mut(case).into_iter().for_each(|cell| *cell = self.cell(*cell, width, height));
        }
        match case {
            Case::Basic(_, input) => self.basic(input),
            Case::Topology(layout, lookup) => {
                if let Lookup::Pick(world) = lookup {
                    let lost = |band: Band| if band.first == 0 { band.count.into() } else { 0.0 };
                    let shift = to_world(layout.grid(), [lost(self.columns), lost(self.rows)]);
                    *world = Point { x: world.x - shift.x, z: world.z - shift.z };
                }
                (layout.width, layout.height) = self.sides(layout.width, layout.height);
            }
            Case::Terrain(scene, query) => {
                let limit = |map: &Map| query.range_limit(map.width(), map.height());
                let portable = query.range() <= Some(limit(&scene.map));
                scene.map = self.map(&scene.map);
                let most = if past_board { limit(&scene.map) } else { range_within(*query, &scene.map) };
                if let Some(range) = query.range().filter(|_| portable) {
                    *query = query.with_range(range.min(most));
                }
            }
            Case::Script(steps) => script::cut(steps, self),
        }
    }

    fn basic(self, input: &mut BasicInput) {
        let Some((map, ends)) = basic_board(input) else { return };
        let [start, target] = ends.map(|end| self.cell(end, map.width(), map.height()));
        *input = basic_input(&self.map(&map), start, target);
    }
}
