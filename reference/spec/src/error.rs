//! The ways in which a call can end without an answer.

named! {
    /// A RuntimeError of `blitz-grids`.
    pub enum RuntimeError {
        /// A kind that is none of the four.
        InvalidKind = "invalid-kind",
        /// A width or height below 1, or past the implementation's limit.
        InvalidDimensions = "invalid-dimensions",
        /// A cell size that is not finite or not above 0.
        InvalidSize = "invalid-size",
        /// A cell off the board.
        OutOfBounds = "out-of-bounds",
        /// A negative radius or step count.
        NegativeRange = "negative-range",
        /// A world position that is NaN or infinite.
        NonFinite = "non-finite",
        /// A Null or deleted grid, view or set, or deleted blockers.
        InvalidHandle = "invalid-handle",
        /// A `CopyCell` index outside the set.
        InvalidIndex = "invalid-index",
        /// A call that is not allowed while a `Blocked` callback runs.
        Busy = "busy",
        /// A `Delete` of something that is still in use.
        InUse = "in-use",
        /// Stands for any of the others, from an implementation that cannot tell them apart.
        Any = "runtime-error",
    }
}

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
