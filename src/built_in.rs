//! The candidates that come with gridcheck.

use anyhow::{Context, Result};
use gridcheck_engine::candidate::Candidate;
use gridcheck_mutants::{MUTANTS, Mutant};
use gridcheck_operations::text::listed;

/// The optimised implementations, which `check` takes when it is given no other.
pub fn optimised() -> Vec<Candidate> {
    gridcheck_fast::CANDIDATES.iter().map(Candidate::built_in).collect()
}

pub fn fast() -> Candidate {
    Candidate::built_in(|| Box::<gridcheck_fast::Fast>::default())
}

pub fn reference() -> Candidate {
    Candidate::built_in(|| Box::new(gridcheck_model::Reference))
}

pub fn mutant(mutant: &'static Mutant) -> Candidate {
    Candidate::built_in(|| mutant.build())
}

/// What `--candidate NAME` means.
pub fn named(name: &str) -> Result<Candidate> {
    if let Some(name) = name.strip_prefix("mutant:") {
        let found = MUTANTS.iter().find(|mutant| mutant.name == name);
        return found
            .map(mutant)
            .with_context(|| format!("there is no mutant {name:?}: see `gridcheck mutants --list`"));
    }
    let all: Vec<_> = optimised().into_iter().chain([reference()]).collect();
    all.iter().find(|candidate| candidate.declaration.name == name).cloned().with_context(|| {
        let names = listed(all.iter().map(|candidate| &candidate.declaration.name));
        format!("there is no candidate {name:?}: the built-in ones are {names}, and a command goes after `--`")
    })
}
