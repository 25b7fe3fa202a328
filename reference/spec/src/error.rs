//! The ways in which a call can end without an answer.

use crate::RuntimeError;

impl std::error::Error for RuntimeError {}

/// Why an implementation gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It rejects the input. This is judged like any other answer.
    Error(RuntimeError),
    /// It declines the case, for this reason. A skip is counted, and is never a pass.
    Skip(&'static str),
}

impl From<RuntimeError> for Refusal {
    fn from(error: RuntimeError) -> Self {
        Self::Error(error)
    }
}

/// What each operation of an [`Implementation`](crate::Implementation) returns.
pub type Answer<T> = Result<T, Refusal>;
