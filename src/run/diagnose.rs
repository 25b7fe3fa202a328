//! Says which mutant a faulty candidate behaves like.

use std::cmp::Reverse;

use gridcheck_mutants::{MUTANTS, Mutant};

use super::Explained;
use crate::candidate::Candidate;
use crate::corpus;
use crate::shrink::Lab;
use gridcheck_operations::case::{Case, Reply};
use gridcheck_operations::judge::{Judge, Judgement, Oracle, admits, same_answer};

/// A mutant is named only if it gives the finding's very answer, and the candidate also gives the mutant's answer to
/// each named case that the mutant gets wrong. The candidate may have other faults besides. Of several
/// mutants, it is one of the finding's rule, and then the one that accounts for the most wrong answers.
pub(super) fn diagnose(candidate: &Candidate, explained: &Explained) -> Option<String> {
    let (cases, mut lab) = (&explained.finding.cases, Lab::new(candidate));
    let last = cases.last()?;
    let actual = lab.ask(cases)?.pop()?;
    let likeness = |mutant: &'static Mutant| {
        let (is_of_the_rule, suspect) = (mutant.rule == explained.rule, &Candidate::mutant(mutant));
        let reply = suspect.start().replies(cases).pop()?;
        let is_alike = is_wrong(suspect, last, &reply) && same_answer(last, &reply.value, &actual.value);
        let shared = is_alike.then(|| shared_faults(suspect, candidate, last, &mut lab))??;
        Some((mutant, Reverse((is_of_the_rule, shared))))
    };
    let suspects = MUTANTS.iter().filter(|mutant| mutant.offers(last.op()));
    let (Mutant { name, behaviour, .. }, _) = suspects.filter_map(likeness).min_by_key(|&(_, rank)| rank)?;
    Some(format!("It behaves as if {behaviour} (like mutant:{name})."))
}

fn is_wrong(candidate: &Candidate, case: &Case, reply: &Reply) -> bool {
    let verdict = Judge::default().judge(case, Oracle::default().expect(case), reply, candidate.declaration.samples);
    matches!(verdict, Judgement::Fail(_))
}

/// How many named cases the mutant gets wrong, if the candidate gives its answer to each of them.
fn shared_faults(mutant: &Candidate, candidate: &Candidate, like: &Case, lab: &mut Lab) -> Option<usize> {
    let (mut oracle, mut shared) = (Oracle::default(), 0);
    let named = corpus::vectors().iter().map(|vector| &vector.case).filter(|case| case.op() == like.op());
    for case in named.filter(|case| admits(&candidate.declaration, case, oracle.expect(case))) {
        let reply = mutant.start().ask(case);
        if is_wrong(mutant, case, &reply) {
            lab.ask(std::slice::from_ref(case)).filter(|it| same_answer(case, &reply.value, &it[0].value))?;
            shared += 1;
        }
    }
    Some(shared)
}
