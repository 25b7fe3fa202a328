//! An answer with its reasons.

use gridcheck_spec::RuleSet;

/// An answer, and the rules that decide it: those that an implementation could break by answering otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explained<T> {
    pub answer: T,
    pub rules: RuleSet,
}
