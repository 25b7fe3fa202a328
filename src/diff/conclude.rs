//! What a comparison established.

use gridcheck_spec::{Kind, Operation};

use super::Diff;
use super::change::Change;
use crate::interview::Interview;
use crate::report::{CandidateReport, Finding, Outcome, RuleResult, Strength, Verdict};
use gridcheck_operations::case::Case;
use gridcheck_operations::text::listed;

impl Diff {
    pub fn report(self) -> CandidateReport {
        let [old, new] = self.sides.each_ref().map(|side| &side.candidate.declaration);
        let mut findings: Vec<_> = self.findings.into_values().collect();
        let mut problems = Vec::new();
        for (side, word) in self.sides.iter().zip(["old", "new"]) {
            let notes = vec![format!("It is the {word} one that broke down.")];
            findings.extend(
                side.breakdown_findings().into_iter().map(|finding| Finding { notes: notes.clone(), ..finding }),
            );
            problems.extend(side.why_cut_short().map(|why| format!("for the {word} one, {why}")));
        }
        let cases = self.compared.values().sum();
        problems.extend((cases == 0).then(|| "nothing was compared: no case got an answer from both".into()));
        let mut rules: Vec<_> = findings.iter().map(RuleResult::of_finding).collect();
        for (op, &cases) in
            self.compared.iter().filter(|(op, _)| findings.iter().all(|it| it.cases.last().map(Case::op) != Some(**op)))
        {
            let parts = self.coverage.iter().filter(|part| part.scope.contains(op.name()));
            let strength = parts.map(|part| part.strength).max().unwrap_or(Strength::Sampled);
            rules.push(RuleResult {
                outcome: Outcome::Passed,
                strength,
                cases,
                ..RuleResult::named(&format!("same.{op}"), Change::Answer.words().1)
            });
        }
        let lone_ops = Operation::ALL.iter().filter(|op| old.offers(**op) != new.offers(**op)).map(|op| op.name());
        let lone_kinds =
            Kind::ALL.iter().filter(|&&kind| old.has_kind(kind) != new.has_kind(kind)).map(|kind| kind.name());
        let lone = listed(lone_ops.chain(lone_kinds));
        CandidateReport {
            name: format!("{} against {}", new.name, old.name),
            verdict: Verdict::of(&findings, &problems),
            cases,
            findings,
            problems,
            left_out: (!lone.is_empty()).then(|| format!("what only one of them offers: {lone}")).into_iter().collect(),
            skipped: self.sides.iter().flat_map(Interview::skipped).collect(),
            profile: Vec::new(),
            coverage: self.coverage,
            rules,
        }
    }
}
