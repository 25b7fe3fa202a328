//! The map behind one blockers object.

use std::collections::HashMap;

use gridcheck_spec::{Cell, Map};

/// The map that it was made with, which is open wherever it does not reach, and what `set-wall` has changed since.
#[derive(Clone, Default)]
pub(super) struct Walls<'a> {
    first: Option<&'a Map>,
    changes: HashMap<Cell, bool>,
}

impl<'a> Walls<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self { first: Some(map), changes: HashMap::new() }
    }

    pub fn set(&mut self, cell: Cell, wall: bool) {
        self.changes.insert(cell, wall);
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.changes.get(&cell).copied().unwrap_or_else(|| self.first.is_some_and(|map| map.is_wall(cell)))
    }

    /// As they lie on a board of this size.
    pub fn to_map(&self, width: i32, height: i32) -> Map {
        let mut map = Map::open(width, height);
        if let Some(first) = self.first {
            for y in 0..height.min(first.height()) {
                (0..width.min(first.width()))
                    .map(|x| Cell::new(x, y))
                    .filter(|&cell| first.is_wall(cell))
                    .for_each(|wall| map.set(wall, true));
            }
        }
        self.changes.iter().for_each(|(&cell, &wall)| map.set(cell, wall));
        map
    }
}
