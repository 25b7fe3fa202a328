//! `diff`: one candidate as the oracle for another.

mod change;
mod conclude;
mod explain;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use gridcheck_spec::{Kind, Operation, RuleSet};

use crate::candidate::Candidate;
use crate::interview::Interview;
use crate::laws::first_questions;
use crate::plan::{Effort, Plan, Scope};
use crate::progress::Progress;
use crate::report::{Coverage, Finding, Strength};
use crate::shrink::weight;
use change::Change;
use gridcheck_operations::boards::GameMap;
use gridcheck_operations::case::Case;
use gridcheck_operations::judge::{Oracle, admits};
use gridcheck_operations::text::listed;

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
    compared: BTreeMap<Operation, u64>,
    findings: BTreeMap<String, Finding>,
    /// The name of the present part of the search.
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
            (both.declaration.operations(), old.unbounded && new.unbounded, old.slow || new.slow);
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
                first_questions(&both, maps, seed, &mut |case| _ = diff.take(case));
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
            self.cells += case.map_cells();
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
                let finding = self.explain(&name, case, change, answers);
                self.findings.insert(name.clone(), finding);
            }
            if let Some(finding) = self.findings.get_mut(&name) {
                finding.count += 1;
                finding.found_by.extend((!finding.found_by.contains(&self.part)).then(|| self.part.clone()));
            }
        }
    }
}
