//! What goes into and comes out of the two BASIC routines when `basic.side` enlarges their arrays.
//!
//! The fields are those of [`BasicInput`], [`LineOutput`] and [`PathOutput`]. Each array has side² elements.

use crate::game_rules::BasicSide;
use crate::{BasicInput, LineOutput, NONE, PathOutput};

/// A [`BasicInput`] with a map of side² elements.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LargeBasicInput {
    /// `W`.
    pub width: f64,
    /// `H`.
    pub height: f64,
    /// `S`, a cell number: `y * width + x`.
    pub start: f64,
    /// `T`, a cell number.
    pub target: f64,
    /// `M`: 0 is open and 1 is a wall.
    pub map: Vec<f64>,
}

/// A [`LineOutput`] with a trace of side² elements.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LargeLineOutput {
    /// `O`: 1 when the line reached an open target.
    pub reached: i32,
    /// `E`: 1 for bad dimensions or endpoints, 2 for a bad map value.
    pub error: i32,
    /// `C`: how many cells were tested.
    pub count: i32,
    /// `V`: the tested cells, in order.
    pub trace: Vec<i32>,
}

/// A [`PathOutput`] with arrays of side² elements.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LargePathOutput {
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
    /// `D`: the steps from the start to each cell.
    pub distances: Vec<i32>,
    /// `R`: the cell from which each cell was discovered.
    pub parents: Vec<i32>,
    /// `Q`: the cells in order of discovery.
    pub queue: Vec<i32>,
}

impl LargeBasicInput {
    /// Every variable at 0.
    pub fn new(side: BasicSide) -> Self {
        Self { width: 0.0, height: 0.0, start: 0.0, target: 0.0, map: vec![0.0; side.elements()] }
    }
}

impl LargeLineOutput {
    /// The results as the routine's reset leaves them, with this many elements in the trace.
    pub fn new(elements: usize) -> Self {
        Self { reached: 0, error: 0, count: 0, trace: vec![NONE; elements] }
    }
}

impl LargePathOutput {
    /// The results as the routine's reset leaves them, with this many elements in each array.
    pub fn new(elements: usize) -> Self {
        let [distances, parents, queue] = [NONE, NONE, 0].map(|value| vec![value; elements]);
        Self { found: 0, error: 0, length: NONE, first_step: NONE, count: 0, distances, parents, queue }
    }
}

impl From<BasicInput> for LargeBasicInput {
    fn from(BasicInput { width, height, start, target, map }: BasicInput) -> Self {
        Self { width, height, start, target, map: map.into() }
    }
}

impl From<LineOutput> for LargeLineOutput {
    fn from(LineOutput { reached, error, count, trace }: LineOutput) -> Self {
        Self { reached, error, count, trace: trace.into() }
    }
}

impl From<PathOutput> for LargePathOutput {
    fn from(PathOutput { found, error, length, first_step, count, distances, parents, queue }: PathOutput) -> Self {
        let [distances, parents, queue] = [distances, parents, queue].map(Vec::from);
        Self { found, error, length, first_step, count, distances, parents, queue }
    }
}
