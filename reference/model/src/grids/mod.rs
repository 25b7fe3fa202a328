//! `blitz-grids`. The functions take valid arguments; [`validation`] says which those are.
//!
//! A function that takes `rules` answers as that rule set has it. The others take hexes in axial coordinates.

pub mod coordinates;
pub mod fog;
pub mod machine;
pub mod picking;
pub mod range;
pub mod sampling;
pub mod sight;
pub mod topology;
pub mod validation;

mod cell_set;
mod cost;
mod lines;
mod objects;

pub use cell_set::CellSet;
