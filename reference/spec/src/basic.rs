//! What goes into and comes out of the two BASIC routines.

/// The sentinel for "no cell" and "no distance".
pub const NONE: i32 = 255;

/// The variables that a caller sets. They are BASIC numbers, so any of them may be fractional or out of range.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BasicInput {
    /// `W`.
    pub width: f64,
    /// `H`.
    pub height: f64,
    /// `S`, a cell number: `y * width + x`.
    pub start: f64,
    /// `T`, a cell number.
    pub target: f64,
    /// `M(1)` to `M(16)`: 0 is open and 1 is a wall.
    pub map: [f64; 16],
}

/// The results of `thin-line`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineOutput {
    /// `O`: 1 when the line reached an open target.
    pub reached: i32,
    /// `E`: 1 for bad dimensions or endpoints, 2 for a bad map value.
    pub error: i32,
    /// `C`: how many cells were tested.
    pub count: i32,
    /// `V(1)` to `V(16)`: the tested cells, in order.
    pub trace: [i32; 16],
}

/// The results of `bounded-path`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathOutput {
    /// `O`: 1 when there is a route.
    pub found: i32,
    /// `E`: 1 for bad dimensions or endpoints, 2 for a bad map value.
    pub error: i32,
    /// `P`: the number of steps on a shortest route.
    pub length: i32,
    /// `F`: the first cell to move into.
    pub first_step: i32,
    /// `C`: how many cells can be reached.
    pub count: i32,
    /// `D(1)` to `D(16)`: the steps from the start to each cell.
    pub distances: [i32; 16],
    /// `R(1)` to `R(16)`: the cell from which each cell was discovered.
    pub parents: [i32; 16],
    /// `Q(1)` to `Q(16)`: the cells in order of discovery.
    pub queue: [i32; 16],
}
