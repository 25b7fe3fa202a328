//! `blitz-grids`. The functions take valid arguments; [`validation`] says which those are.

pub mod fog;
pub mod machine;
pub mod picking;
pub mod range;
pub mod sampling;
pub mod sight;
pub mod topology;
pub mod validation;

mod cell_set;
mod objects;
mod segment;

pub use cell_set::CellSet;
