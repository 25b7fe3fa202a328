//! The tables that several forms of report share.

use gridcheck_operations::text::thousands;
use gridcheck_spec::{Spec, Standing};

use super::{CandidateReport, Outcome, Report, RuleResult, Strength, Table, Verdict};
use crate::row;

/// By specification and candidate.
pub(super) fn overview(report: &Report) -> Table {
    let mut table = Table::new(&[
        "specification",
        "candidate",
        "verdict",
        "cases",
        "proved",
        "exhaustive",
        "sampled",
        "failed",
        "not checked",
    ]);
    for &spec in Spec::ALL {
        for candidate in &report.candidates {
            let cases: u64 = candidate.coverage.iter().filter(|it| it.spec == Some(spec)).map(|it| it.cases).sum();
            let rules: Vec<_> =
                candidate.rules.iter().filter(|it| it.spec == Some(spec) && it.is_checkable()).collect();
            let count = |outcomes: &[Outcome]| rules.iter().filter(|it| outcomes.contains(&it.outcome)).count();
            let passed =
                |strength| rules.iter().filter(|it| it.outcome == Outcome::Passed && it.strength == strength).count();
            let broke_down = candidate
                .findings
                .iter()
                .any(|it| !it.tolerated && it.cases.iter().any(|case| case.op().spec() == spec));
            let verdict = match () {
                () if broke_down => Verdict::Fail,
                () if !candidate.problems.is_empty()
                    || report.verdict == Verdict::Incomplete && !report.problems.is_empty() =>
                {
                    Verdict::Incomplete
                }
                () => Verdict::Pass,
            };
            if !rules.is_empty() && candidate.coverage.iter().any(|it| it.spec == Some(spec)) {
                let [proved, exhaustive, sampled] =
                    [Strength::Proved, Strength::Exhaustive, Strength::Sampled].map(passed);
                let (failed, unchecked) =
                    (count(&[Outcome::Failed, Outcome::Tolerated]), count(&[Outcome::NotChecked, Outcome::NotReached]));
                row!(
                    table,
                    spec,
                    candidate.name,
                    verdict,
                    thousands(cases),
                    proved,
                    exhaustive,
                    sampled,
                    failed,
                    unchecked
                );
            }
        }
    }
    table
}

pub(super) fn coverage(candidate: &CandidateReport) -> Table {
    let mut table = Table::new(&["part", "operations", "strength", "cases", "bounds"]);
    for part in &candidate.coverage {
        row!(table, part.name, part.scope, part.strength, thousands(part.cases), part.bounds);
    }
    table
}

/// A row for each rule and candidate.
pub(super) fn rule_rows(report: &Report) -> Table {
    let mut table =
        Table::new(&["candidate", "spec", "rule", "standing", "outcome", "strength", "cases", "failures", "note"]);
    for candidate in &report.candidates {
        for it in &candidate.rules {
            let failures: u64 =
                candidate.findings.iter().filter(|finding| finding.rule == it.rule).map(|it| it.count).sum();
            let (spec, standing) = (it.spec.map_or("", Spec::name), it.standing.map_or("", Standing::name));
            row!(table, candidate.name, spec, it.rule, standing, it.outcome, it.strength, it.cases, failures, it.note);
        }
    }
    table
}

/// Each rule, with each candidate's result for it.
pub(super) fn matrix(report: &Report) -> Vec<(&RuleResult, Vec<Option<&RuleResult>>)> {
    let mut rules: Vec<&RuleResult> = Vec::new();
    for rule in report.candidates.iter().flat_map(|candidate| &candidate.rules) {
        rules.extend(rules.iter().all(|known| known.rule != rule.rule).then_some(rule));
    }
    let results = |id: &str| report.candidates.iter().map(|it| it.rules.iter().find(|it| it.rule == id)).collect();
    rules.into_iter().map(|rule| (rule, results(&rule.rule))).collect()
}

pub(super) const STRENGTHS: &str = "Proved: on every map of a board, given that an answer depends only on the cells \
    reported as read. Exhaustive: on every case within the stated bounds. Sampled: on some cases. Not checked: on none.";
