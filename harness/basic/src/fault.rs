//! The ways in which a call of a listing can end without an answer.

use super::interface::ENTRY;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("BASIC error at line {line}: {report}")]
    Error { line: u32, report: String },
    #[error("BASIC error at line {line}: the routine ran past its last line without a RETURN")]
    NoReturn { line: u32 },
    #[error("BASIC error at line {line}: the routine had not returned after {limit}; is it in an endless loop?")]
    Endless { line: u32, limit: String },
    #[error("GOSUB {ENTRY} had not returned after {limit}; is it waiting for a key?")]
    Stuck { limit: String },
    #[error("{0}")]
    Broken(String),
    /// The case is skipped: this BASIC cannot represent one of its inputs, and the listing is not to blame.
    #[error("this BASIC cannot hold the number {0:?}")]
    Unrepresentable(f64),
}
