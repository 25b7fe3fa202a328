//! Turns Tiled's rows and columns into the cells of a board.

use gridcheck_spec::{Cell, Kind, MAX_SIDE, Map};
use tiled::{Orientation, StaggerAxis, StaggerIndex};

use super::outline::Element;
use crate::error::{Fault, quoted};

pub(super) struct Layout {
    orientation: Orientation,
    axis: StaggerAxis,
    index: StaggerIndex,
}

/// The least rectangle that holds some cells.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub min: Cell,
    pub max: Cell,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: Cell::new(i32::MAX, i32::MAX), max: Cell::new(i32::MIN, i32::MIN) };

    pub fn with(self, cell: Cell) -> Self {
        Self {
            min: Cell::new(self.min.x.min(cell.x), self.min.y.min(cell.y)),
            max: Cell::new(self.max.x.max(cell.x), self.max.y.max(cell.y)),
        }
    }

    /// An open map of this size, if there is room for it.
    pub fn open_map(self) -> Result<Map, Fault> {
        if self.min.x > self.max.x {
            return Err(Fault::new("the map has no tiles; draw some on a tile layer"));
        }
        let Cell { x: width, y: height } = self.max - self.min + Cell::new(1, 1);
        if width.max(height) > MAX_SIDE { Err(Fault::too_large()) } else { Ok(Map::open(width, height)) }
    }
}

impl Layout {
    pub fn of(map: &Element) -> Result<Self, Fault> {
        fn setting<T: std::str::FromStr>(map: &Element, name: &str, choices: &[&str]) -> Result<T, Fault> {
            let value = map.get(name).unwrap_or(choices[0]);
            value.parse().map_err(|_| {
                Fault::new(format!("the {name} is {}; give one of {}", quoted(value), choices.join(", "))).at(map.place)
            })
        }
        Ok(Self {
            orientation: setting(map, "orientation", &["orthogonal", "isometric", "staggered", "hexagonal"])?,
            axis: setting(map, "staggeraxis", &["y", "x"])?,
            index: setting(map, "staggerindex", &["odd", "even"])?,
        })
    }

    pub fn kinds(&self) -> Vec<Kind> {
        match (self.orientation, self.axis) {
            (Orientation::Hexagonal, StaggerAxis::Y) => vec![Kind::HexPointy],
            (Orientation::Hexagonal, StaggerAxis::X) => vec![Kind::HexFlat],
            _ => vec![Kind::Square4, Kind::Square8],
        }
    }

    /// The board for `tiles`, whose first cell is Tiled's `origin`. A staggered map leans or turns on the board, and
    /// the cells that it leaves uncovered are walls.
    pub fn board(&self, tiles: &Map, origin: Cell) -> Result<Map, Fault> {
        let bounds = tiles.cells().map(|tile| self.cell(tile + origin)).fold(Bounds::EMPTY, Bounds::with);
        let mut board = bounds.open_map().map_err(|_| {
            Fault::new(format!("without its stagger, the map is past the limit of {MAX_SIDE} cells a side; crop it"))
        })?;
        board.cells().for_each(|cell| board.set(cell, true));
        tiles.cells().for_each(|tile| board.set(self.cell(tile + origin) - bounds.min, tiles.is_wall(tile)));
        Ok(board)
    }

    fn cell(&self, tile: Cell) -> Cell {
        let Cell { x, y } = tile;
        let shift = |line: i32| (line + i32::from(self.index == StaggerIndex::Even)) & 1;
        // Where the tile is drawn, counting half tiles in the direction of the shift.
        let (across, down) = match self.axis {
            StaggerAxis::Y => (2 * x + shift(y), y),
            StaggerAxis::X => (x, 2 * y + shift(x)),
        };
        match (self.orientation, self.axis) {
            (Orientation::Orthogonal | Orientation::Isometric, _) => tile,
            (Orientation::Hexagonal, StaggerAxis::Y) => Cell::new((across - down).div_euclid(2), y),
            (Orientation::Hexagonal, StaggerAxis::X) => Cell::new(x, (down - across).div_euclid(2)),
            (Orientation::Staggered, _) => Cell::new((down + across).div_euclid(2), (down - across).div_euclid(2)),
        }
    }
}
