//! Turns any bytes into a meaningful [`Case`], for proptest and for fuzzers alike.
//!
//! No generator fails. Once the bytes run out every choice is the plainest one, so short input gives a small, valid
//! case. The way in which bytes are read is not a stored format: a case that must last is kept as JSON.

mod basic;
mod draw;
mod script;
mod terrain;
mod topology;

use arbitrary::Unstructured;
use gridcheck_spec::{Kind, Operation};

use crate::case::{Case, Routine};
pub use script::script;

/// A case of `op`. Now and then it is invalid, or past the limits that every implementation must take.
pub fn case(op: Operation, bytes: &mut Unstructured<'_>) -> Case {
    match op {
        Operation::Line => Case::Basic(Routine::Line, basic::input(bytes)),
        Operation::Path => Case::Basic(Routine::Path, basic::input(bytes)),
        Operation::Neighbours | Operation::Distance | Operation::Position | Operation::Pick => {
            topology::case(op, bytes)
        }
        Operation::Reach | Operation::Sight | Operation::Fov => terrain::case(op, bytes),
        Operation::Script => script(bytes, Kind::ALL),
        _ => unreachable!("this release has no other operation"),
    }
}
