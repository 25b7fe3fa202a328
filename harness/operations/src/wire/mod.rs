//! Protocol 1 as text: hellos, requests and replies. docs/protocol.md is its description.

mod basic;
mod fields;
mod hello;
mod number;
mod reply;
mod request;
mod vector;

pub use hello::{read_hello, write_hello};
pub use number::{Number, kind};
pub use reply::{ReplyLine, read_reply, reply_value};
pub use request::read_request;
pub use vector::Vector;

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WireError(pub String);

/// The longest line that either side reads. The map of the largest board takes half of this.
pub const MAX_LINE: usize = 32 << 20;

/// Appends `value` as one line.
pub fn write_line(out: &mut Vec<u8>, value: &impl serde::Serialize) {
    serde_json::to_writer(&mut *out, value).expect("protocol values have string keys, and memory takes any write");
    out.push(b'\n');
}

/// `value` as JSON, for a report.
pub fn to_json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).expect("protocol values have string keys")
}
