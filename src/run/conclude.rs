//! From results to verdicts: what each candidate established, rule by rule, and what it did not.

use std::collections::{BTreeMap, BTreeSet};

use gridcheck_spec::{Declaration, Kind, Needs, Operation, Rule, RuleSet, Spec};

use super::ledger::{Cause, Tally};
use super::results::{Record, Setup};
use super::{Explained, Results, Shard, matching, why_unfit};
use crate::report::{
    CandidateReport, Coverage, Fact, Finding, Outcome, Report, RuleResult, Skipped, Strength, Verdict,
};
use crate::shrink::weight_of_all;
use gridcheck_operations::judge::stateless_rule;
use gridcheck_operations::text::{counted, listed};

impl Results {
    pub fn report(&self) -> Report {
        let (setup, is_whole) = (&self.setup, self.shard == Shard::WHOLE);
        let known = setup.known_failures.iter().fold(RuleSet::EMPTY, |known, entry| known | matching(entry));
        let conclude = |(declaration, record)| Conclusion { setup, is_whole, known, declaration, record }.report();
        let mut candidates: Vec<_> = setup.candidates.iter().zip(&self.records).map(conclude).collect();
        // A flag that picks one specification need not fail the built-in candidates that lack it.
        if candidates.iter().any(|candidate| candidate.cases > 0) {
            let is_idle =
                |it: &CandidateReport| it.cases == 0 && it.rules.iter().all(|rule| rule.outcome == Outcome::NotChecked);
            let mut declarations = setup.candidates.iter();
            candidates.retain(|it| !(declarations.next().is_some_and(|it| it.unbounded) && is_idle(it) && is_whole));
        }
        let mut settings = setup.settings.clone();
        settings.extend((!is_whole).then(|| format!("--shard {}", self.shard)));
        let mut report = Report::new("check", setup.seed, settings, candidates);
        report.problems = setup.known_failures.iter().filter_map(|it| self.stale_entry(it, &report)).collect();
        if !report.problems.is_empty() {
            report.verdict = Verdict::Fail;
        }
        report
    }

    fn stale_entry(&self, entry: &str, report: &Report) -> Option<String> {
        let rules = matching(entry);
        let results = report.candidates.iter().flat_map(|candidate| &candidate.rules);
        let outcomes: Vec<_> = results
            .filter(|it| Rule::from_id(&it.rule).is_some_and(|rule| rules.contains(rule)))
            .map(|it| it.outcome)
            .collect();
        let is_left_out = rules.iter().all(|rule| rule.is_observable() && !self.setup.wanted.contains(rule));
        let is_unsettled = self.shard != Shard::WHOLE || self.records.iter().any(|record| record.cut_short.is_some());
        Some(match () {
            () if rules.is_empty() => {
                format!("the known failure {entry:?} matches no rule: mend it, or make it a # comment")
            }
            () if is_left_out || is_unsettled || outcomes.contains(&Outcome::Tolerated) => return None,
            () if outcomes.contains(&Outcome::Passed) => format!("the known failure {entry:?} now passes: remove it"),
            () => format!("the known failure {entry:?} matches no finding: remove it"),
        })
    }
}

struct Conclusion<'a> {
    setup: &'a Setup,
    is_whole: bool,
    known: RuleSet,
    declaration: &'a Declaration,
    record: &'a Record,
}

impl Conclusion<'_> {
    fn report(&self) -> CandidateReport {
        let (findings, unwanted): (Vec<_>, Vec<_>) = self
            .findings()
            .into_iter()
            .partition(|(rule, _)| rule.spec().is_none() || self.setup.wanted.contains(*rule));
        let cases = self.record.tallies.iter().map(|(.., tally)| tally.cases).sum();
        let rules: Vec<_> = Rule::all().map(|rule| self.result(rule, &findings, cases)).collect();

        let mut problems: Vec<_> = self.record.cut_short.iter().cloned().collect();
        let missed: Vec<_> = rules.iter().filter(|it| it.outcome == Outcome::NotReached).map(|it| &it.rule).collect();
        if cases == 0 {
            problems.push("nothing was checked".into());
        } else if !missed.is_empty() && problems.is_empty() {
            problems.push(format!("no answer that was judged reached {}", listed(missed)));
        }
        let mut left_out = self.left_out(&rules);
        left_out.extend(
            unwanted.iter().map(|(rule, it)| {
                format!("{} under {rule}, which the flags left out", counted(it.count, "wrong answer"))
            }),
        );
        let findings: Vec<_> = findings.into_iter().map(|(_, finding)| finding).collect();
        CandidateReport {
            name: self.declaration.name.clone(),
            verdict: Verdict::of(&findings, &problems),
            cases,
            findings,
            problems,
            left_out,
            skipped: Skipped::list(&self.record.skips),
            profile: vec![Fact::new("effort", &self.record.effort)],
            coverage: self.coverage(),
            rules,
        }
    }

    /// One for each rule that is broken, with the smallest of its witnesses.
    fn findings(&self) -> Vec<(Rule, Finding)> {
        let mut by_rule = BTreeMap::<Rule, Vec<&Cause<Explained>>>::new();
        self.record.causes.iter().for_each(|(.., cause)| by_rule.entry(cause.witness.rule).or_default().push(cause));
        let merge = |(rule, causes): (Rule, Vec<&Cause<Explained>>)| {
            let size =
                |it: &Explained| (it.needs_history, (!it.needs_history).then(|| weight_of_all(&it.finding.cases)));
            let smallest = causes.iter().min_by_key(|cause| (size(&cause.witness), cause.rank))?;
            let phases: BTreeSet<_> = causes.iter().flat_map(|cause| &cause.phases).collect();
            let finding = Finding {
                count: causes.iter().map(|cause| cause.count).sum(),
                found_by: phases.into_iter().map(|&phase| self.record.phases[phase].name.clone()).collect(),
                tolerated: self.known.contains(rule),
                ..smallest.witness.finding.clone()
            };
            Some((rule, finding))
        };
        by_rule.into_iter().filter_map(merge).collect()
    }

    /// The sum over one phase and some of its operations, and how strong that makes it.
    fn tally(&self, phase: usize, includes: impl Fn(Operation) -> bool) -> (Tally, Strength) {
        let mut sum = Tally::default();
        self.record.tallies.iter().filter(|it| it.0 == phase && includes(it.1)).for_each(|(.., tally)| sum.add(tally));
        let strength = match self.record.phases[phase].strength {
            _ if sum.cases == 0 => Strength::NotChecked,
            planned if self.is_whole && !sum.has_gaps => planned,
            _ => Strength::Sampled,
        };
        (sum, strength)
    }

    fn coverage(&self) -> Vec<Coverage> {
        let row = |phase: usize, spec: Spec| {
            let (label, (tally, strength)) = (&self.record.phases[phase], self.tally(phase, |op| op.spec() == spec));
            let asked = label
                .ops
                .iter()
                .filter(|&&op| op.spec() == spec && self.tally(phase, |it| it == op).0 != Tally::default());
            let kinds = match &self.declaration.kinds {
                _ if spec != Spec::BlitzGrids => String::new(),
                Some(kinds) if kinds.len() < Kind::ALL.len() => format!(" on {}", listed(kinds)),
                _ => String::new(),
            };
            let caveats = [
                (self.setup.documented_only && spec == Spec::BlitzGrids, "; less those that a ruled rule decides"),
                (tally.has_gaps, "; some were skipped or never asked"),
                (!self.is_whole, "; only this shard's part"),
            ];
            let caveats: String = caveats.iter().filter(|(holds, _)| *holds).map(|(_, text)| *text).collect();
            let (scope, bounds) = (listed(asked) + &kinds, label.bounds.clone() + &caveats);
            let row =
                Coverage { name: label.name.clone(), spec: Some(spec), strength, scope, bounds, cases: tally.cases };
            (tally != Tally::default()).then_some(row)
        };
        Spec::ALL.iter().flat_map(|&spec| (0..self.record.phases.len()).filter_map(move |it| row(it, spec))).collect()
    }

    fn result(&self, rule: Rule, findings: &[(Rule, Finding)], all_cases: u64) -> RuleResult {
        let (mut cases, mut strength) = (0, Strength::NotChecked);
        for phase in 0..self.record.phases.len() {
            let (tally, of_phase) = self.tally(phase, |op| Some(op.spec()) == rule.spec());
            if let Some(&count @ 1..) = tally.rules.get(&rule) {
                // No enumeration of cases is one of sequences.
                let is_partial =
                    tally.spoilt.contains(rule) || Operation::ALL.iter().any(|&op| stateless_rule(op) == rule);
                cases += count;
                strength = strength.max(if is_partial { Strength::Sampled } else { of_phase });
            }
        }
        if rule.spec().is_none() && all_cases > 0 {
            (cases, strength) = (all_cases, Strength::Sampled);
        }
        let result = RuleResult { cases, strength, ..RuleResult::of(rule) };
        let not_checked = |note: &str| RuleResult { note: note.into(), ..RuleResult::of(rule) };
        let hidden_by =
            self.record.causes.iter().map(|(.., cause)| &cause.witness).filter(|it| it.obscured.contains(rule));
        if let Some((_, finding)) = findings.iter().find(|(broken, _)| *broken == rule) {
            result.broken_by(finding)
        } else if rule.spec().is_none() {
            if cases > 0 { RuleResult { outcome: Outcome::Passed, ..result } } else { result }
        } else if !rule.is_observable() {
            not_checked(rule.reason().unwrap_or_default())
        } else if !self.setup.wanted.contains(rule) {
            not_checked("the flags left it out")
        } else if let Some(reason) = why_unfit(self.declaration, rule) {
            not_checked(reason)
        } else if let Some(other) = hidden_by.map(|it| it.rule).min() {
            not_checked(&format!("some wrong answers seem to break it, and are filed under {other}"))
        } else if cases > 0 {
            RuleResult { outcome: Outcome::Passed, ..result }
        } else if rule.needs() == Needs::After {
            not_checked("its replies have no `after`")
        } else if !self.is_whole {
            not_checked("no case of this shard reached it")
        } else if self.record.tallies.iter().any(|(.., tally)| tally.spoilt.contains(rule))
            && self.record.skips.is_empty()
        {
            not_checked("every case that it decides went wrong under another rule")
        } else {
            RuleResult { outcome: Outcome::NotReached, ..result }
        }
    }

    fn left_out(&self, rules: &[RuleResult]) -> Vec<String> {
        let Declaration { kinds, .. } = self.declaration;
        let lacking_ops: Vec<_> = Operation::ALL.iter().filter(|op| !self.declaration.offers(**op)).collect();
        let lacking_kinds: Vec<_> =
            Kind::ALL.iter().filter(|it| kinds.as_ref().is_some_and(|kinds| !kinds.contains(it))).collect();
        let mut left_out = Vec::new();
        left_out.extend((!lacking_ops.is_empty()).then(|| format!("operations: {}", listed(lacking_ops))));
        left_out.extend((!lacking_kinds.is_empty()).then(|| format!("kinds: {}", listed(lacking_kinds))));
        let mut reasons = BTreeMap::<&str, u64>::new();
        for (rule, result) in Rule::all().zip(rules) {
            if rule.is_observable() && result.outcome == Outcome::NotChecked {
                *reasons.entry(&result.note).or_default() += 1;
            }
        }
        left_out.extend(reasons.into_iter().map(|(reason, count)| format!("{}: {reason}", counted(count, "rule"))));
        left_out
    }
}
