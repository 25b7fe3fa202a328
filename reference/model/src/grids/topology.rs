//! The directions of `Neighbours`, and `CellDistance`.

use gridcheck_spec::{Cell, Kind};

/// `neighbours.square4`, `neighbours.square8` and `neighbours.hex`.
pub fn directions(kind: Kind) -> &'static [[i32; 2]] {
    match kind {
        Kind::Square4 => &[[1, 0], [0, 1], [-1, 0], [0, -1]],
        Kind::Square8 => &[[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]],
        Kind::HexPointy | Kind::HexFlat => &[[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
    }
}

/// `distance.square4`, `distance.square8` and `distance.hex`.
#[inline]
pub fn distance(kind: Kind, from: Cell, to: Cell) -> i32 {
    let Cell { x, y } = to - from;
    match kind {
        Kind::Square4 => x.abs() + y.abs(),
        Kind::Square8 => x.abs().max(y.abs()),
        Kind::HexPointy | Kind::HexFlat => x.abs().max(y.abs()).max((x + y).abs()),
    }
}
