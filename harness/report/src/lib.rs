//! The forms in which a report is shown and stored.
//!
//! This crate is a part of the `gridcheck` program, and may change in any release.

mod badge;
mod covered;
pub mod files;
pub mod folder;
mod html;
mod junit;
mod markdown;
mod pictures;
mod summary;
mod table;
mod terminal;

use gridcheck_engine::report::*;
pub use markdown::plain;
pub use pictures::pictures;
pub use table::Table;
pub use terminal::{Terminal, finding_text, terminal};
