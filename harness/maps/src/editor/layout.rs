//! Where Tiled draws each tile, and which cell of the board it becomes.

use gridcheck_spec::{Cell, Kind, MAX_SIDE, Map};

use super::document::Document;
use super::objects::Point;
use crate::error::{Fault, listed, quoted};
use crate::ground::Ground;

pub(super) struct Layout {
    orientation: Orientation,
    axis: StaggerAxis,
    /// Whether it is the even rows or columns that are shifted by half a tile.
    shifts_even: bool,
    /// A tile's size in the units in which objects are placed.
    tile: Point,
    /// From one column or row to the next, in the same units.
    pitch: Point,
    /// Where one such unit along x, and one along y, lead on the screen.
    axes: [Point; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Orientation {
    Orthogonal,
    /// Diamonds that are numbered as squares are.
    Isometric,
    /// Squares that lean.
    Oblique,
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
    pub fn of(map: &Document) -> Result<Self, Fault> {
        /// The first choice is the default.
        fn setting<T: Copy>(name: &str, value: &Option<String>, choices: &[(&str, T)]) -> Result<T, Fault> {
            let value = value.as_deref().unwrap_or(choices[0].0);
            choices.iter().find(|(spelling, _)| *spelling == value).map(|&(_, choice)| choice).ok_or_else(|| {
                let choices = listed(choices.iter().map(|(spelling, _)| spelling));
                Fault::new(format!("the {name} is {}; give one of {choices}", quoted(value)))
            })
        }
        use Orientation::{Hexagonal, Isometric, Oblique, Orthogonal, Staggered};
        let orientations = [
            ("orthogonal", Orthogonal),
            ("isometric", Isometric),
            ("oblique", Oblique),
            ("staggered", Staggered),
            ("hexagonal", Hexagonal),
        ];
        let orientation = setting("orientation", &map.orientation, &orientations)?;
        let axis = setting("staggeraxis", &map.staggeraxis, &[("y", StaggerAxis::Y), ("x", StaggerAxis::X)])?;
        let shifts_even = setting("staggerindex", &map.staggerindex, &[("odd", false), ("even", true)])?;

        let (width, height) = (map.tilewidth, map.tileheight);
        // On an isometric map, Tiled measures both axes in tile heights.
        let tile = Point::new(if orientation == Isometric { height } else { width }, height);
        let side = if orientation == Hexagonal { map.hexsidelength } else { 0.0 };
        let pitch = match (orientation, axis) {
            (Staggered | Hexagonal, StaggerAxis::Y) => Point::new(width, (height + side) / 2.0),
            (Staggered | Hexagonal, StaggerAxis::X) => Point::new((width + side) / 2.0, height),
            _ => tile,
        };
        let axes = match orientation {
            Isometric => [Point::new(width / height / 2.0, 0.5), Point::new(-width / height / 2.0, 0.5)],
            Oblique => [Point::new(1.0, map.skewy / width), Point::new(map.skewx / height, 1.0)],
            _ => [Point::new(1.0, 0.0), Point::new(0.0, 1.0)],
        };
        Ok(Self { orientation, axis, shifts_even, tile, pitch, axes })
    }

    pub fn is_isometric(&self) -> bool {
        self.orientation == Orientation::Isometric
    }

    fn is_staggered(&self) -> bool {
        matches!(self.orientation, Orientation::Staggered | Orientation::Hexagonal)
    }

    /// Whether tiles have a size on the screen. Objects cannot be placed without one.
    pub fn has_scale(&self) -> bool {
        let [x, y] = self.axes;
        self.pitch.x > 0.0 && self.pitch.y > 0.0 && (x.x * y.y - x.y * y.x).is_normal()
    }

    pub fn to_screen(&self, point: Point) -> Point {
        let [x, y] = self.axes;
        Point::new(point.x * x.x + point.y * y.x, point.x * x.y + point.y * y.y)
    }

    /// Undoes [`Self::to_screen`].
    pub fn to_map(&self, point: Point) -> Point {
        let [x, y] = self.axes;
        let area = x.x * y.y - x.y * y.x;
        Point::new((point.x * y.y - point.y * y.x) / area, (point.y * x.x - point.x * x.y) / area)
    }

    /// The centre of a tile on the screen.
    pub fn centre(&self, tile: Cell) -> Point {
        let (across, down) = match self.axis {
            _ if !self.is_staggered() => (0, 0),
            StaggerAxis::Y => (self.shift(tile.y), 0),
            StaggerAxis::X => (0, self.shift(tile.x)),
        };
        self.to_screen(Point::new(
            f64::from(tile.x) * self.pitch.x + f64::from(1 + across) * self.tile.x / 2.0,
            f64::from(tile.y) * self.pitch.y + f64::from(1 + down) * self.tile.y / 2.0,
        ))
    }

    /// The column and row of a point of the screen. A tile whose centre it is has those, or up to one less.
    pub fn column_and_row(&self, point: Point) -> Point {
        let point = self.to_map(point);
        Point::new((point.x / self.pitch.x).floor(), (point.y / self.pitch.y).floor())
    }

    /// 1 if that row or column is shifted by half a tile, and 0 if not.
    fn shift(&self, line: i32) -> i32 {
        (line + i32::from(self.shifts_even)) & 1
    }

    pub fn kinds(&self) -> Vec<Kind> {
        match (self.orientation, self.axis) {
            (Orientation::Hexagonal, StaggerAxis::Y) => vec![Kind::HexPointy],
            (Orientation::Hexagonal, StaggerAxis::X) => vec![Kind::HexFlat],
            _ => vec![Kind::Square4, Kind::Square8],
        }
    }

    /// How a staggered map is laid on the board.
    pub fn conversion(&self) -> Option<&'static str> {
        match self.orientation {
            Orientation::Hexagonal => Some("in axial coordinates"),
            Orientation::Staggered => Some("with its diamonds turned into squares"),
            _ => None,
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
        // Where the tile is drawn, counting half tiles in the direction of the shift.
        let (across, down) = match self.axis {
            StaggerAxis::Y => (2 * x + self.shift(y), y),
            StaggerAxis::X => (x, 2 * y + self.shift(x)),
        };
        match (self.orientation, self.axis) {
            (Orientation::Orthogonal | Orientation::Isometric | Orientation::Oblique, _) => tile,
            (Orientation::Hexagonal, StaggerAxis::Y) => Cell::new((across - down).div_euclid(2), y),
            (Orientation::Hexagonal, StaggerAxis::X) => Cell::new(x, (down - across).div_euclid(2)),
            (Orientation::Staggered, _) => Cell::new((down + across).div_euclid(2), (down - across).div_euclid(2)),
        }
    }
}
