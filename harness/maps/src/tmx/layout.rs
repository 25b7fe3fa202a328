//! Turns Tiled's rows and columns into the cells of a board.

use gridcheck_spec::{Cell, Kind, MAX_SIDE, Map};

use super::xml::Element;
use crate::error::{Fault, listed, quoted};
use crate::ground::Ground;

pub(super) struct Layout {
    orientation: Orientation,
    axis: StaggerAxis,
    /// Whether it is the even rows or columns that are shifted by half a tile.
    shifts_even: bool,
}

#[derive(Clone, Copy)]
enum Orientation {
    /// Squares, or diamonds that are numbered as squares are.
    Square,
    /// Diamonds in rows or columns of which every other one is shifted.
    Staggered,
    Hexagonal,
}

#[derive(Clone, Copy)]
enum StaggerAxis {
    X,
    Y,
}

/// The bounding box of some cells.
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

    /// An open map of this size, unless that is past the limit.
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
        /// The first choice is the default.
        fn setting<T: Copy>(map: &Element, name: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
            let value = map.get(name).unwrap_or(choices[0].0);
            choices.iter().find(|(spelling, _)| *spelling == value).map(|&(_, choice)| choice).ok_or_else(|| {
                let choices = listed(choices.iter().map(|(spelling, _)| spelling));
                map.place(Fault::new(format!("the {name} is {}; give one of {choices}", quoted(value))))
            })
        }
        use Orientation::{Hexagonal, Square, Staggered};
        let orientations =
            [("orthogonal", Square), ("isometric", Square), ("staggered", Staggered), ("hexagonal", Hexagonal)];
        Ok(Self {
            orientation: setting(map, "orientation", &orientations)?,
            axis: setting(map, "staggeraxis", &[("y", StaggerAxis::Y), ("x", StaggerAxis::X)])?,
            shifts_even: setting(map, "staggerindex", &[("odd", false), ("even", true)])?,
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
        tiles.cells().for_each(|tile| Ground::at(tiles, tile).put(&mut board, self.cell(tile + origin) - bounds.min));
        Ok(board)
    }

    fn cell(&self, tile: Cell) -> Cell {
        let Cell { x, y } = tile;
        let shift = |line: i32| (line + i32::from(self.shifts_even)) & 1;
        // Where the tile is drawn, counting half tiles in the direction of the shift.
        let (across, down) = match self.axis {
            StaggerAxis::Y => (2 * x + shift(y), y),
            StaggerAxis::X => (x, 2 * y + shift(x)),
        };
        match (self.orientation, self.axis) {
            (Orientation::Square, _) => tile,
            (Orientation::Hexagonal, StaggerAxis::Y) => Cell::new((across - down).div_euclid(2), y),
            (Orientation::Hexagonal, StaggerAxis::X) => Cell::new(x, (down - across).div_euclid(2)),
            (Orientation::Staggered, _) => Cell::new((down + across).div_euclid(2), (down - across).div_euclid(2)),
        }
    }
}
