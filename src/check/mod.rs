//! `check`: the cases of a plan, judged by the reference.

#[cfg(test)]
mod tests;

use anyhow::{Result, anyhow};
use gridcheck_engine::candidate::Candidate;
use gridcheck_engine::report::Fact;
use gridcheck_engine::{
    Breach, Claim, Demand, Explained, Job, Outline, Part, Progress, Record, Results, Run, Search, Session, Settings,
    Shrinking, Witness, rule_claims,
};
use gridcheck_operations::case::Case;
use gridcheck_operations::limits;
use gridcheck_spec::{GameRules, Operation, Rule};
use serde_json::Value as Json;

use crate::conformance::{self, Eligibility};
use crate::plan::{Effort, Plan, Scope, beyond_limits};

/// The `effort` is by default `quick` for a child, and `standard` in process.
pub fn check(
    candidates: &[Candidate],
    effort: Option<Effort>,
    settings: &Settings,
    progress: &dyn Progress,
) -> Result<Results> {
    settings.selection.validate(&conformance::catalogue(&settings.rules), "`gridcheck rules`")?;
    for Candidate { declaration, .. } in candidates {
        limits::validate(declaration).map_err(|cause| anyhow!("{}: {cause}", declaration.name))?;
    }
    let run = Run::new(settings, progress);
    let records = records(candidates, effort, &run);
    Ok(run.finish("check", effort.iter().map(|effort| effort.flag()).collect(), records))
}

pub fn records(candidates: &[Candidate], effort: Option<Effort>, run: &Run<'_>) -> Vec<Record> {
    let scope = |candidate: &Candidate| {
        let effort = effort.unwrap_or(if candidate.is_child() { Effort::Quick } else { Effort::Standard });
        Scope::new(&candidate.declaration, effort, run.settings)
    };
    let share_a_plan = |one: &Candidate, other: &Candidate| {
        let without_ops = |candidate| Scope { ops: Vec::new(), ..scope(candidate) };
        !one.is_child() && !other.is_child() && without_ops(one) == without_ops(other)
    };
    let search = |group: &[Candidate]| run.search(&Check::new(group, scope(&group[0]), run.settings));
    candidates.chunk_by(share_a_plan).flat_map(search).collect()
}

struct Check<'a> {
    candidates: &'a [Candidate],
    rules: GameRules,
    claims: Vec<Vec<Claim>>,
    eligibility: Vec<Eligibility>,
    plan: Plan<'a>,
    parts: Vec<Part>,
}

impl<'a> Check<'a> {
    fn new(candidates: &'a [Candidate], scope: Scope<'a>, settings: &Settings) -> Self {
        let (selection, rules) = (&settings.selection, settings.rules);
        let mut claims: Vec<_> =
            candidates.iter().map(|it| selection.apply(rule_claims(&it.declaration, &rules))).collect();
        let eligible =
            |(it, claims): (&Candidate, &Vec<_>)| Eligibility::new(&it.declaration, rules, claims, selection.spared());
        let eligibility: Vec<_> = candidates.iter().zip(&claims).map(eligible).collect();
        let ops = Operation::ALL.iter().copied().filter(|&op| eligibility.iter().any(|it| it.is_asked(op))).collect();
        let plan = Plan::new(Scope { ops, spared: selection.spared(), ..scope });
        candidates.iter().zip(&mut claims).for_each(|(it, claims)| excuse_beyond_limits(it, plan.scope(), claims));
        Self { candidates, rules, claims, eligibility, parts: plan.parts(), plan }
    }
}

/// A rule that the candidate's limits put out of reach is not checked, which is no fault of the run.
fn excuse_beyond_limits(candidate: &Candidate, scope: &Scope<'_>, claims: &mut [Claim]) {
    let beyond = beyond_limits(&candidate.declaration, scope);
    for claim in claims.iter_mut().filter(|claim| claim.demand == Demand::Required) {
        if Rule::from_id(&claim.name).is_some_and(|rule| beyond.contains(rule)) {
            claim.demand = Demand::Optional("it cannot be reached within the declared limits".into());
        }
    }
}

impl Search for Check<'_> {
    type Detail = ();

    fn candidates(&self) -> &[Candidate] {
        self.candidates
    }

    fn parts(&self) -> &[Part] {
        &self.parts
    }

    fn outline(&self, candidate: usize) -> Outline {
        let outline = Outline::new(&self.candidates[candidate], self.claims[candidate].clone(), self.rules);
        Outline { facts: vec![Fact::new("effort", self.plan.effort().name())], ..outline.leave_out_undeclared() }
    }

    fn run(&self, job: Job, sessions: &mut [Session<'_, ()>]) {
        conformance::ask_and_judge(sessions, &self.eligibility, |sink| self.plan.emit(job, sink));
    }

    fn explain(&self, breach: &Breach, witness: &Witness, (): &(), with: &mut Shrinking<'_>) -> Explained {
        conformance::explain(&self.eligibility[with.candidate], breach, witness, with)
    }

    fn admits(&self, candidate: usize, case: &Case) -> bool {
        self.eligibility[candidate].admits_alone(case)
    }

    fn right_reply(&self, case: &Case) -> Json {
        conformance::right_reply(self.rules, case)
    }
}
