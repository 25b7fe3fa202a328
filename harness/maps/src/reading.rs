//! What a file was taken for, in words that let its owner notice a mistake.

use gridcheck_operations::text::{counted, printable};
use gridcheck_spec::{Kind, Map};

use crate::GameMap;

pub(super) struct Reading {
    pub map: Map,
    pub kinds: Vec<Kind>,
    /// What follows "was read as".
    pub words: String,
}

impl Reading {
    /// Of a format that says nothing about the shape of its cells.
    pub fn of_grid(format: &str, map: Map) -> Self {
        Self { words: format!("{format}: {}", contents(&map)), map, kinds: Kind::ALL.to_vec() }
    }

    pub fn named(self, name: String) -> GameMap {
        let reading = printable(&format!("{name} was read as {}", self.words));
        GameMap { name, reading, map: self.map, kinds: self.kinds, routes: Vec::new() }
    }
}

/// The size, and how many cells are not plain floor.
pub(super) fn contents(map: &Map) -> String {
    let size = format!("{}×{}, {}", map.width(), map.height(), counted(map.wall_count() as u64, "wall"));
    if !map.has_costs() {
        return size;
    }
    let dear = map.cells().filter(|&cell| !map.is_wall(cell) && map.cost(cell) > 1).count();
    format!("{size}, {} with a cost above 1", counted(dear as u64, "cell"))
}
