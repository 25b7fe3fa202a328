//! The sentences and tables that several forms of report share.

use gridcheck_spec::{Spec, Standing};

use super::{CandidateReport, Finding, Outcome, Report, RuleResult, Strength, Table, Verdict};
use crate::report::row;
use gridcheck_operations::draw::Picture;
use gridcheck_operations::text::{counted, listed, thousands};

impl Report {
    /// The verdict in a sentence.
    pub fn headline(&self) -> String {
        let total = |count: fn(&CandidateReport) -> u64| self.candidates.iter().map(count).sum::<u64>();
        let failures = total(|it| it.findings.iter().filter(|finding| !finding.tolerated).count() as u64);
        let tolerated = total(|it| it.findings.len() as u64) - failures;
        let skipped = total(|it| it.skipped.iter().map(|skip| skip.cases).sum());
        let mut parts = vec![format!("{} judged", counted(total(|it| it.cases), "answer"))];
        parts.extend((failures > 0 || tolerated == 0).then(|| counted(failures, "finding")));
        parts.extend((tolerated > 0).then(|| match self.command.as_str() {
            "laws" => format!("{} broken but not claimed", counted(tolerated, "law")),
            _ => counted(tolerated, "known failure"),
        }));
        parts.extend((skipped > 0).then(|| format!("{} skipped, which count for nothing", thousands(skipped))));
        parts.extend((!self.problems.is_empty()).then(|| counted(self.problems.len() as u64, "other problem")));
        let word = match self.verdict {
            Verdict::Pass => "PASS",
            Verdict::Fail => "FAIL",
            Verdict::Incomplete => "NO VERDICT",
        };
        format!("{word}: {}", listed(parts))
    }

    /// How the run was made.
    pub fn provenance(&self) -> String {
        let settings: String = self.settings.iter().map(|setting| format!(" {setting}")).collect();
        format!("gridcheck {} {}{settings} --seed {}", self.version, self.command, self.seed)
    }

    pub fn pictures(&self, finding: &Finding) -> Vec<Picture> {
        super::pictures::pictures(
            finding,
            if finding.rule.starts_with("same.") { ["old", "new"] } else { ["expected", "actual"] },
        )
    }
}

impl Finding {
    /// How often it happened, and where.
    pub fn extent(&self) -> String {
        let places =
            if self.found_by.is_empty() { String::new() } else { format!(", found by {}", listed(&self.found_by)) };
        format!("{}{places}{}", counted(self.count, "case"), if self.tolerated { " (tolerated)" } else { "" })
    }
}

impl CandidateReport {
    /// What else a reader must know, each with its heading.
    pub fn remarks(&self) -> Vec<(&str, String)> {
        let problems = self.problems.iter().map(|problem| ("problem", problem.clone()));
        let skips = self.skipped.iter().map(|it| ("skipped", format!("{}: {}", counted(it.cases, "case"), it.reason)));
        let facts = self.profile.iter().map(|fact| (fact.name.as_str(), fact.value.clone()));
        problems.chain(skips).chain(facts).chain(self.left_out.iter().map(|it| ("left out", it.clone()))).collect()
    }
}

impl RuleResult {
    /// Whether a candidate could break it.
    pub fn is_checkable(&self) -> bool {
        !matches!(self.standing, Some(Standing::Open | Standing::Unobservable))
    }

    /// The strength of a pass, or else the outcome.
    pub fn status(&self) -> String {
        if self.outcome == Outcome::Passed { self.strength.to_string() } else { self.outcome.to_string() }
    }
}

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
                () if !candidate.problems.is_empty() => Verdict::Incomplete,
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
