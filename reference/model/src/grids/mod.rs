//! `blitz-grids`. The functions take valid arguments; [`validation`] says which those are.

pub mod fog;
pub mod machine;
pub mod picking;
pub mod range;
pub mod sight;
pub mod topology;
pub mod validation;

mod objects;
mod sampling;

pub(crate) use sampling::at_most_once;
