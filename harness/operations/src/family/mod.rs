//! What several operations share. Each family implements `Definition` once, and asks an operation for the rest.

pub mod basic;
pub mod grid_call;
pub mod lookup;
pub mod terrain;
