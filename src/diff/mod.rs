//! `diff`: one candidate as the oracle for another.

mod change;

use std::collections::BTreeMap;
use std::slice::from_ref;

use gridcheck_spec::{Kind, Op, RuleSet};

use crate::candidate::Candidate;
use crate::case::Case;
use crate::interview::{Interview, is_answer};
use crate::judge::{Oracle, admits};
use crate::maps::GameMap;
use crate::plan::{Effort, Plan, Scope};
use crate::progress::Progress;
use crate::report::{CandidateReport, Coverage, Finding, Outcome, RuleResult, Strength, Verdict, replay_command};
use crate::shrink::{Lab, minimise, weight};
use crate::text::listed;
use crate::wire::to_json;
use change::Change;

const BATCH: usize = 2048;
const BATCH_CELLS: i32 = 1 << 19;

pub struct Diff {
    /// The old and the new.
    sides: [Interview; 2],
    /// How the command line named the old one.
    old_name: String,
    /// It only says which cases both may be sent.
    oracle: Oracle,
    batch: Vec<Case>,
    cells: i32,
    compared: BTreeMap<Op, u64>,
    findings: BTreeMap<String, Finding>,
    /// Those of the present part of the search.
    part: String,
    coverage: Vec<Coverage>,
}

impl Diff {
    pub fn new(old: &Candidate, old_name: &str, new: &Candidate) -> Self {
        let (oracle, batch, compared, findings, part, coverage) = Default::default();
        Self {
            sides: [old, new].map(Interview::new),
            old_name: old_name.into(),
            oracle,
            batch,
            cells: 0,
            compared,
            findings,
            part,
            coverage,
        }
    }

    /// Compares the two on the plan of `check`, and then on the boards of `laws`.
    pub fn search(&mut self, effort: Effort, seed: u64, maps: &[GameMap], progress: &Progress) {
        let [old, new] = self.sides.each_ref().map(|side| side.candidate.declaration.clone());
        let mut both = self.sides[1].candidate.clone();
        let kinds: Vec<_> = both.kinds().into_iter().filter(|&kind| old.has_kind(kind)).collect();
        both.declaration.ops.retain(|op| old.ops.contains(op));
        both.declaration.kinds = Some(kinds.clone());
        let (ops, unbounded, slow) =
            (both.declaration.ops.clone(), old.unbounded && new.unbounded, old.slow || new.slow);
        let kinds = if kinds.is_empty() { Kind::ALL.to_vec() } else { kinds };
        let plan = Plan::new(Scope { effort, seed, ops, kinds, unbounded, slow, maps });
        for (place, phase) in plan.phases.iter().enumerate() {
            let (label, jobs) = (&phase.label, plan.jobs().filter(|job| job.phase == place).collect::<Vec<_>>());
            progress.begin(&label.name, jobs.len());
            self.cover(&label.name, label.strength, &listed(&label.ops), &label.bounds, |diff| {
                for &job in &jobs {
                    plan.emit(job, &mut |case| diff.take(case));
                    progress.step();
                }
            });
        }
        if !slow {
            progress.begin("the boards of the laws", 1);
            let bounds = "the small, open and long boards, shadows and rooms on which the laws are tried";
            self.cover("law boards", Strength::Sampled, "fov, sight, reach", bounds, |diff| {
                crate::laws::first_questions(&both, maps, seed, &mut |case| _ = diff.take(case));
            });
        }
    }

    pub fn replay(&mut self, cases: &[Case]) {
        self.cover("replay", Strength::Sampled, "", "the stored cases", |diff| {
            cases.iter().for_each(|it| _ = diff.take(it))
        });
    }

    fn cover(&mut self, name: &str, strength: Strength, scope: &str, bounds: &str, work: impl FnOnce(&mut Self)) {
        let before: u64 = self.compared.values().sum();
        self.part = name.into();
        work(self);
        self.compare();
        let cases = self.compared.values().sum::<u64>() - before;
        let strength = if self.sides.iter().all(Interview::is_unbroken) { strength } else { Strength::Sampled };
        let part =
            Coverage { name: name.into(), spec: None, strength, scope: scope.into(), bounds: bounds.into(), cases };
        self.coverage.extend((cases > 0).then_some(part));
    }

    fn admits(&mut self, case: &Case) -> (bool, RuleSet) {
        let expected = self.oracle.expect(case);
        (self.sides.iter().all(|side| admits(&side.candidate.declaration, case, expected)), expected.rules)
    }

    fn take(&mut self, case: &Case) -> RuleSet {
        let (is_admitted, rules) = self.admits(case);
        if is_admitted {
            self.cells += if let Case::Terrain(scene, _) = case { crate::boards::area(&scene.map) } else { 0 };
            self.batch.push(case.clone());
        }
        if self.batch.len() >= BATCH || self.cells >= BATCH_CELLS {
            self.compare();
        }
        rules
    }

    fn compare(&mut self) {
        let cases = std::mem::take(&mut self.batch);
        self.cells = 0;
        if self.sides.iter().any(|side| side.why_cut_short().is_some()) {
            return;
        }
        let [old, new] = self.sides.each_mut().map(|side| side.ask(&cases));
        let mut changes = Vec::new();
        for (case, (old, new)) in cases.iter().zip(old.iter().zip(&new)) {
            let Some((old, new)) = old.as_ref().zip(new.as_ref()) else { continue };
            *self.compared.entry(case.op()).or_default() += 1;
            changes.extend(Change::between(case, old, new).map(|change| (case, change, [old, new])));
        }
        changes.sort_by_cached_key(|(case, ..)| weight(case));
        for (case, change, answers) in changes {
            let name = format!("same.{}{}", case.op(), change.words().0);
            if !self.findings.contains_key(&name) {
                let mut finding = self.explain(&name, case, change).unwrap_or_else(|| {
                    let finding =
                        Finding::new(&name, &self.sides[1].candidate, vec![case.clone()], &[answers[1].clone().into()]);
                    Finding {
                        expected: to_json(answers[0]),
                        notes: vec!["They agreed when they were asked again.".into()],
                        ..finding
                    }
                });
                let arguments = [
                    &["--against".into(), self.old_name.clone()],
                    self.sides[1].candidate.arguments.as_deref().unwrap_or_default(),
                ]
                .concat();
                (finding.statement, finding.count, finding.replay) =
                    (change.words().1.into(), 0, replay_command(&finding.cases, &arguments));
                self.findings.insert(name.clone(), finding);
            }
            if let Some(finding) = self.findings.get_mut(&name) {
                finding.count += 1;
                finding.found_by.extend((!finding.found_by.contains(&self.part)).then(|| self.part.clone()));
            }
        }
    }

    fn explain(&mut self, name: &str, case: &Case, change: Change) -> Option<Finding> {
        let mut labs = self.sides.each_ref().map(|side| Lab::new(&side.candidate));
        let new = self.sides[1].candidate.clone();
        let confirm = |labs: &mut [Lab; 2], cases: Vec<Case>| {
            let ([old, replies], last) = (labs.each_mut().map(|lab| lab.confirm(&cases)), cases.len() - 1);
            Change::between(&cases[last], &old[last].value, &replies[last].value)?;
            Some(Finding { expected: to_json(&old[last].value), ..Finding::new(name, &new, cases, &replies) })
        };
        let Some(unshrunk) = confirm(&mut labs, vec![case.clone()]) else {
            let cases = self.sides.iter().rev().find_map(|side| side.disturbing_sequence(case, &[]))?;
            let notes = vec!["They agree on the last request when it is asked first.".into()];
            return confirm(&mut labs, cases).map(|finding| Finding { notes, ..finding });
        };
        let smallest = minimise(vec![case.clone()], |cases| {
            let mut answers = labs.iter_mut().map(|lab| lab.ask(from_ref(&cases[0]))?.pop().filter(is_answer));
            self.admits(&cases[0]).0
                && answers
                    .next()
                    .flatten()
                    .zip(answers.next().flatten())
                    .is_some_and(|(old, new)| Change::between(&cases[0], &old.value, &new.value) == Some(change))
        });
        Some(confirm(&mut labs, smallest).unwrap_or(unshrunk))
    }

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
        let lone_ops = Op::ALL.iter().filter(|op| old.ops.contains(op) != new.ops.contains(op)).map(|op| op.name());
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
