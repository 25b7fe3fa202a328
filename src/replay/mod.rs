//! `replay`: judges stored cases, and explains those that go wrong.

mod input;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use gridcheck_spec::Rule;

use crate::candidate::Patience;
use crate::report::{self, CandidateReport, Report, RuleResult, Skipped};
use crate::run::{Entrant, Explainer, add_skips};
use gridcheck_operations::case::{Case, Value};
use gridcheck_operations::judge::{Judge, Judgement, Oracle};
use gridcheck_operations::text::counted;
use gridcheck_operations::wire::{Vector, write_line};
pub use input::{Input, Sequence};

/// Each sequence goes to a new instance, in order.
pub fn judge_sequences(entrant: &Entrant, sequences: &[Vec<Case>]) -> CandidateReport {
    let (candidate, mut oracle, mut judge) = (&entrant.candidate, Oracle::default(), Judge::default());
    let mut report = CandidateReport { name: candidate.declaration.name.clone(), ..CandidateReport::default() };
    let (mut unasked, mut blames, mut patience) = (0, BTreeSet::new(), Patience::default());
    let mut skips = BTreeMap::new();
    for sequence in sequences {
        let cases: Vec<_> = sequence.iter().filter(|case| entrant.admits(case, oracle.expect(case))).cloned().collect();
        unasked += (sequence.len() - cases.len()) as u64;
        let mut session = candidate.start();
        for (place, case) in cases.iter().enumerate() {
            if patience.is_spent() {
                break;
            }
            let reply = session.ask(case);
            patience.note(&reply);
            let verdict = judge.judge(case, oracle.expect(case), &reply, candidate.declaration.samples);
            report.cases += u64::from(verdict != Judgement::Skip);
            match (verdict, &reply.value) {
                (_, Value::Skip(reason)) => add_skips(&mut skips, reason, 1),
                (Judgement::Fail(blame), _) if blames.insert((case.op(), blame)) => {
                    let finding =
                        Explainer::new(entrant).explain(case, &reply, blame, |_| cases[..place].to_vec()).finding;
                    if report.findings.iter().all(|known| known.rule != finding.rule) {
                        report.findings.push(finding);
                    }
                }
                _ => {}
            }
        }
    }
    report.skipped = Skipped::list(&skips);
    report.problems.extend(patience.why_spent());
    report.problems.extend((report.cases == 0).then(|| "nothing was checked".into()));
    report.problems.extend((!report.skipped.is_empty()).then(|| "it skipped some of the cases".into()));
    report.left_out.extend((unasked > 0).then(|| format!("{} beyond what it declares", counted(unasked, "case"))));
    report.rules = report.findings.iter().map(RuleResult::of_finding).collect();
    CandidateReport { verdict: report::Verdict::of(&report.findings, &report.problems), ..report }
}

/// The first entrant that gets one of the cases wrong.
pub fn first_failure<'a>(entrants: &'a [Entrant], cases: &[Case]) -> Option<&'a Entrant> {
    let (mut oracle, mut judge) = (Oracle::default(), Judge::default());
    let offers = |entrant: &&Entrant| cases.iter().any(|case| entrant.ops.contains(&case.op()));
    let mut running: Vec<_> = entrants.iter().filter(offers).map(|it| (it, it.candidate.start())).collect();
    cases.iter().find_map(|case| {
        let expected = oracle.expect(case);
        running.iter_mut().filter(|(entrant, _)| entrant.admits(case, expected)).find_map(|(entrant, session)| {
            let verdict = judge.judge(case, expected, &session.ask(case), entrant.candidate.declaration.samples);
            matches!(verdict, Judgement::Fail(_)).then_some(*entrant)
        })
    })
}

/// Adds the cases of every finding to a case file, with their right replies. Gives their number.
pub fn save(report: &Report, path: &Path) -> Result<u64> {
    let (mut lines, mut oracle, mut count) = (Vec::new(), Oracle::default(), 0);
    if std::fs::read(path).is_ok_and(|old| !old.is_empty() && !old.ends_with(b"\n")) {
        lines.push(b'\n');
    }
    for finding in report.candidates.iter().flat_map(|candidate| &candidate.findings) {
        for case in &finding.cases {
            let rules = Rule::from_id(&finding.rule).into_iter().collect();
            let vector = Vector {
                name: format!("a regression of {}", finding.rule),
                rules,
                ..Vector::of(case, oracle.expect(case))
            };
            write_line(&mut lines, &vector);
            count += 1;
        }
    }
    let file = std::fs::File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(&lines)).with_context(|| format!("cannot write {path:?}"))?;
    Ok(count)
}
