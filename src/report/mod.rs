//! The result of a run, and the forms in which it is shown and stored.

mod badge;
mod files;
mod finding;
mod html;
mod junit;
mod markdown;
mod model;
pub mod pictures;
mod summary;
mod table;
mod terminal;

pub use files::{SHARD_FILE, clear, remove, write, write_whole};
pub use finding::replay_command;
pub use markdown::plain;
pub use model::*;
pub use table::Table;
pub(crate) use table::row;
pub use terminal::{finding_text, terminal};
