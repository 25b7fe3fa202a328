//! gridcheck
pub mod maps;
