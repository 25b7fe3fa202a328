//! Says which mutant a faulty candidate behaves like.

use gridcheck_mutants::{MUTANTS, Mutant};

use super::Explained;
use crate::candidate::Candidate;
use crate::case::{Case, Reply};
use crate::corpus;
use crate::judge::{Judge, Oracle, Verdict, admits, same_answer};
use crate::shrink::Lab;

/// A mutant is named only if it gives the finding's very answer, and the candidate also gives the mutant's answer to
/// each named case that the mutant gets wrong. The candidate may have other faults besides.
pub(super) fn diagnose(candidate: &Candidate, explained: &Explained) -> Option<String> {
    let (cases, mut lab) = (&explained.finding.cases, Lab::new(candidate));
    let last = cases.last()?;
    let actual = lab.ask(cases)?.pop()?;
    let mut suspects: Vec<_> = MUTANTS.iter().filter(|mutant| mutant.ops.contains(&last.op())).collect();
    suspects.sort_by_key(|mutant| mutant.rule != explained.rule);
    let alike = suspects.into_iter().find(|&mutant| {
        let mutant = &Candidate::mutant(mutant);
        let replies = mutant.start().replies(cases);
        let reply = &replies[cases.len() - 1];
        is_wrong(mutant, last, reply)
            && same_answer(last, &reply.value, &actual.value)
            && shares_faults(mutant, candidate, last, &mut lab)
    });
    alike.map(|Mutant { name, behaviour, .. }| format!("It behaves as if {behaviour} (like mutant:{name})."))
}

fn is_wrong(candidate: &Candidate, case: &Case, reply: &Reply) -> bool {
    let verdict = Judge::default().judge(case, Oracle::default().expect(case), reply, candidate.declaration.samples);
    matches!(verdict, Verdict::Fail(_))
}

fn shares_faults(mutant: &Candidate, candidate: &Candidate, like: &Case, lab: &mut Lab) -> bool {
    let mut oracle = Oracle::default();
    let named = corpus::vectors().iter().map(|vector| &vector.case).filter(|case| case.op() == like.op());
    named.filter(|case| admits(&candidate.declaration, case, oracle.expect(case))).all(|case| {
        let reply = mutant.start().ask(case);
        !is_wrong(mutant, case, &reply)
            || lab.ask(std::slice::from_ref(case)).is_some_and(|it| same_answer(case, &reply.value, &it[0].value))
    })
}
