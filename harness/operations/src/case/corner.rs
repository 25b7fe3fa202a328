//! Boards whose first cell is not (0,0).
//!
//! The cells in a [`Case`] always count from the board's first cell, so that they index its map. The candidate gets
//! [`Case::as_sent`], and a [`Value`] is always in those coordinates, as the candidate gives it.

use gridcheck_model::grids::coordinates::from_corner;
use gridcheck_spec::{Cell, GameRules};

use super::{Case, GridArgs, Reply, Scene, Value};

/// The furthest from 0 that a coordinate of a corner may be.
pub const MAX_CORNER: i32 = 1_000_000;

/// A cell that is far off the board may wrap round. It is then off the board still, and can be moved back.
fn moved(cell: Cell, by: Cell) -> Cell {
    Cell::new(cell.x.wrapping_add(by.x), cell.y.wrapping_add(by.y))
}

/// The inverse of [`moved`].
pub(crate) fn counted_from(corner: Cell, cell: Cell) -> Cell {
    moved(cell, Cell::default() - corner)
}

impl Case {
    /// The coordinates that the candidate knows the board's first cell by.
    #[inline]
    pub fn corner(&self) -> Cell {
        match self {
            Self::Topology(GridArgs { corner, .. }, _) | Self::Terrain(Scene { corner, .. }, _) => *corner,
            Self::Basic(..) | Self::Script(_) => Cell::default(),
        }
    }

    #[inline]
    pub fn has_corner(&self) -> bool {
        self.corner() != Cell::default()
    }

    /// Moves the board of a single `blitz-grids` call, with all its cells. The point of a pick stays where it is.
    pub fn set_corner(&mut self, to: Cell) {
        if let Self::Topology(GridArgs { corner, .. }, _) | Self::Terrain(Scene { corner, .. }, _) = self {
            *corner = to;
        }
    }

    /// With its cells in the candidate's coordinates. It is only for writing out, or for putting to a candidate.
    pub(crate) fn as_sent(&self) -> Self {
        let mut sent = self.clone();
        sent.move_cells(self.corner());
        sent
    }

    pub(crate) fn move_cells(&mut self, by: Cell) {
        let cells = match self {
            Self::Topology(_, lookup) => lookup.cells_mut(),
            Self::Terrain(scene, query) => [&mut scene.from].into_iter().chain(query.target_mut()).collect(),
            Self::Basic(..) | Self::Script(_) => Vec::new(),
        };
        cells.into_iter().for_each(|cell| *cell = moved(*cell, by));
    }

    /// The rules by which its board behaves when the cells count from the first one.
    pub(crate) fn local_rules(&self, rules: &GameRules) -> GameRules {
        self.grid_args().map_or(*rules, |args| from_corner(rules, args.grid().kind, args.corner))
    }
}

impl Scene {
    /// For a cell in the candidate's coordinates.
    pub fn is_wall_as_sent(&self, cell: Cell) -> bool {
        self.map.is_wall(counted_from(self.corner, cell))
    }
}

impl Value {
    pub(crate) fn move_cells(&mut self, by: Cell) {
        match self {
            Self::Cells(cells) => cells.iter_mut().for_each(|cell| *cell = moved(*cell, by)),
            Self::Cell(Some(cell)) => *cell = moved(*cell, by),
            _ => {}
        }
    }

    /// With its cells counted from the first cell of the board of `case`.
    pub fn on_board_of(&self, case: &Case) -> Self {
        let mut local = self.clone();
        local.move_cells(Cell::default() - case.corner());
        local
    }
}

impl Reply {
    /// As [`Value::on_board_of`].
    pub(crate) fn on_board_of(&self, case: &Case) -> Self {
        let mut local = Self::from(self.value.on_board_of(case));
        local.sampled = self.sampled.iter().map(|&cell| counted_from(case.corner(), cell)).collect();
        local
    }
}
