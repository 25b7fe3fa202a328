//! The executable specification: one module for each chapter, written to be read beside the documents.
//!
//! Clarity comes before speed. Each function names the rules of the catalogue that it encodes. These functions
//! are what judges a candidate: the harness remembers their answers, and works out none of its own.
//!
//! Only [`Reference`] and [`ReferenceUnder`] are a stable interface. The chapters are public for gridcheck's own harness.

#![forbid(unsafe_code)]

mod anywhere;
#[doc(hidden)]
pub mod basic;
#[doc(hidden)]
pub mod bounded_path;
mod explained;
#[doc(hidden)]
pub mod grids;
mod reference;
#[doc(hidden)]
pub mod thin_line;

pub use anywhere::ReferenceAnywhere;
#[doc(hidden)]
pub use explained::{Explained, InForce};
pub use reference::{Reference, ReferenceUnder};
