//! `blitz-grids`. The functions take valid arguments; [`validation`] says which those are.
//!
//! A function that takes `rules` answers as that rule set has it. The others take hexes in axial coordinates.

pub mod coordinates;
pub mod cost;
pub mod dijkstra;
pub mod field;
pub mod fog;
pub mod machine;
pub mod picking;
pub mod range;
pub mod route;
pub mod sampling;
pub mod sight;
pub mod topology;
pub mod trace;
pub mod validation;

mod cell_set;
mod lines;
mod objects;

pub use cell_set::CellSet;
