//! What gridcheck knows about each operation: its request and reply, generator, judge, shrinking steps and picture.
//!
//! This crate is a part of the `gridcheck` program, and may change in any release.

pub mod ask;
pub mod boards;
pub mod case;
pub mod draw;
mod driver;
pub mod generate;
pub mod judge;
pub mod random;
pub mod shrink;
#[cfg(test)]
mod tests;
pub mod text;
pub mod wire;
