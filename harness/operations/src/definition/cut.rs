//! Cutting rows and columns out of a board. What lay beyond them moves up.

use gridcheck_spec::{Cell, Map};

use super::edit::{Edit, edit, halvings};
use crate::boards::copied;
use crate::case::Case;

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
pub(crate) struct Cut {
    columns: Band,
    rows: Band,
}

/// Wide bands before narrow ones, and the rims before the middle.
pub(crate) fn cuts(width: i32, height: i32, apply: fn(Cut, &mut Case)) -> Vec<Edit> {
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
    cuts.into_iter().map(|cut| edit(move |case| apply(cut, case))).collect()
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
        copied(map, width, height, source)
    }

    /// How many columns it takes from the left edge, and how many rows from the top.
    pub fn shift(self) -> [i32; 2] {
        [self.columns, self.rows].map(|band| if band.first == 0 { band.count } else { 0 })
    }
}
