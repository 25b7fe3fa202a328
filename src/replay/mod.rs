//! `replay`: judges stored cases by the reference, by a law or by another implementation.

mod input;
mod save;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use gridcheck_engine::candidate::Candidate;
use gridcheck_engine::{Record, Run};

use crate::conformance::Replay;
use crate::laws::{self, Law};
use crate::sequence::Sequence;
pub use input::Input;
pub use save::{ensure_case_file, save};

/// Judges each sequence by `law`, or else by the law that it was stored under, or else by the reference.
pub fn replay(candidate: &Candidate, sequences: Vec<Sequence>, law: Option<Law>, run: &Run<'_>) -> Result<Vec<Record>> {
    let mut by_law = BTreeMap::<_, Vec<_>>::new();
    for sequence in sequences {
        let name = sequence.name.as_deref().unwrap_or_default();
        ensure!(
            !name.starts_with("same."),
            "{name:?} is a finding of `diff`: name the old implementation with --against"
        );
        by_law.entry(law.or_else(|| Law::named(name))).or_default().push(sequence);
    }
    let judge = |(law, sequences): (Option<Law>, Vec<_>)| match law {
        Some(law) => laws::replay(candidate, law, &sequences, run),
        None => run.search(&Replay::new(candidate, &sequences, run.settings)).remove(0),
    };
    Ok(by_law.into_iter().map(judge).collect())
}
