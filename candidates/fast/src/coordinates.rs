//! Between a board's own coordinates and the axial ones in which all geometry is done.

use gridcheck_spec::Cell;

/// What a cell's `x` and `y` mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coordinates {
    /// Axial hexes, and squares.
    Axial,
    /// Pointy hexes. The even or the odd rows are shoved half a cell to the right.
    OffsetRows { even: bool },
    /// Flat hexes. The even or the odd columns are shoved half a cell down.
    OffsetColumns { even: bool },
}

impl Coordinates {
    #[inline]
    pub fn to_axial(self, cell: Cell) -> Cell {
        cell - self.skew(cell)
    }

    #[inline]
    pub fn to_board(self, axial: Cell) -> Cell {
        axial + self.skew(axial)
    }

    /// Whether the row or column that may be shoved is odd. Cells of one parity have their neighbours in the same places.
    #[inline]
    pub fn parity(self, cell: Cell) -> usize {
        (if matches!(self, Self::OffsetColumns { .. }) { cell.x } else { cell.y }) as usize & 1
    }

    /// The board's coordinates less the axial ones. It depends only on the coordinate that the two share, so `cell`
    /// may be in either. A shift rounds down, also below 0.
    #[inline]
    fn skew(self, cell: Cell) -> Cell {
        match self {
            Self::Axial => Cell::new(0, 0),
            Self::OffsetRows { even } => Cell::new((cell.y + i32::from(even)) >> 1, 0),
            Self::OffsetColumns { even } => Cell::new(0, (cell.x + i32::from(even)) >> 1),
        }
    }
}
