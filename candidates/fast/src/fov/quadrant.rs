//! The part of a query that lies between two axes.

use gridcheck_spec::Kind;

use crate::layout::Extent;

/// Whether a diagonal step into the quadrant with these signs counts as two, which cuts off its far corner.
#[inline(always)]
const fn tapers(kind: Kind, sign_x: i32, sign_y: i32) -> bool {
    match kind {
        Kind::Square4 => true,
        Kind::Square8 => false,
        Kind::HexPointy | Kind::HexFlat => sign_x == sign_y,
    }
}

/// The cells of a quadrant that are on the board and within the radius. With each cell it holds the whole box back
/// to the origin, so no wall outside it matters.
#[derive(Clone, Copy)]
pub(super) struct Quadrant {
    pub columns: i64,
    pub rows: i64,
    /// The limit on column plus row.
    pub diagonal: i64,
}

impl Quadrant {
    #[inline(always)]
    pub fn new(extent: &Extent, sign_x: i32, sign_y: i32) -> Self {
        Self {
            columns: if sign_x > 0 { extent.right } else { extent.left }.into(),
            rows: if sign_y > 0 { extent.down } else { extent.up }.into(),
            diagonal: if tapers(extent.kind, sign_x, sign_y) { extent.range } else { i32::MAX }.into(),
        }
    }

    #[inline(always)]
    pub fn last_column(&self, row: i64) -> i64 {
        self.columns.min(self.diagonal - row)
    }
}
