//! The steps by which a case is made simpler.

mod edit;
mod plainer;
mod weight;

pub use edit::{Edit, edits, halvings};
pub use plainer::{more_general, variations};
pub use weight::{Weight, is_past_board, weight, weight_of_all};
