//! gridcheck

pub mod candidate;
pub mod case;
pub mod cli;
pub mod judge;
pub mod maps;
pub mod report;
pub mod text;
pub mod wire;
