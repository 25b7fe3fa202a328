//! `check`: runs a plan on candidates, and keeps what came of it in a form that shards can add up.

mod conclude;
mod diagnose;
mod entrant;
mod explain;
mod history;
mod in_process;
pub mod known;
mod ledger;
mod options;
mod piped;
mod results;
#[cfg(test)]
mod tests;

use anyhow::Result;
use gridcheck_spec::{Kind, Operation, Rule};

use crate::candidate::Candidate;
use crate::plan::{Effort, Job, Plan, Scope};
use crate::progress::Progress;
pub use entrant::{Entrant, why_unfit};
pub use explain::{Explained, Explainer};
use gridcheck_operations::judge::{Blame, stateless_rule};
pub use history::Earlier;
use history::history;
use ledger::Cause;
pub use ledger::{Ledger, Scorer, Tally, add_skips};
pub use options::{DEFAULT_SEED, Options, Shard, matching};
pub use results::Results;
use results::{Record, Setup};

pub fn check(candidates: &[Candidate], options: &Options, progress: &Progress) -> Result<Results> {
    let (wanted, spared) = (options.wanted()?, options.spared());
    let entrants: Vec<_> = candidates.iter().map(|candidate| Entrant::new(candidate, wanted, spared)).collect();
    let shares_plan = |one: &Entrant, other: &Entrant| {
        !one.candidate.is_child() && !other.candidate.is_child() && scope(one, options) == scope(other, options)
    };
    let mut records = Vec::new();
    for group in entrants.chunk_by(shares_plan) {
        let ops = Operation::ALL.iter().copied().filter(|op| group.iter().any(|it| it.ops.contains(op))).collect();
        let plan = Plan::new(Scope { ops, ..scope(&group[0], options) });
        let jobs: Vec<_> = plan.jobs().skip(options.shard.index - 1).step_by(options.shard.count).collect();
        let ledgers = match group {
            [child] if child.candidate.is_child() => vec![piped::run(&plan, &jobs, child, progress)],
            _ => in_process::run(&plan, &jobs, &group.iter().collect::<Vec<_>>(), progress),
        };
        records.extend(group.iter().zip(ledgers).map(|(it, ledger)| record(it, ledger, &plan, &jobs, progress)));
    }
    Ok(Results::new(Setup::new(options, wanted, candidates), options.shard, records))
}

/// With no operations yet.
fn scope<'a>(entrant: &Entrant, options: &'a Options) -> Scope<'a> {
    let Candidate { declaration, .. } = &entrant.candidate;
    let effort = options.effort.unwrap_or(if entrant.candidate.is_child() { Effort::Quick } else { Effort::Standard });
    let (unbounded, slow, kinds) = (declaration.unbounded, declaration.slow, entrant.candidate.kinds());
    // A child with only the BASIC routines may well list no kinds.
    let kinds = if kinds.is_empty() { Kind::ALL.to_vec() } else { kinds };
    Scope { effort, seed: options.seed, ops: Vec::new(), kinds, unbounded, slow, maps: &options.maps }
}

/// Explains each cause, the smallest first.
fn record(entrant: &Entrant, ledger: Ledger, plan: &Plan<'_>, jobs: &[Job], progress: &Progress) -> Record {
    let mut causes: Vec<_> = ledger.causes.into_iter().collect();
    causes.sort_by_key(|(_, cause)| cause.rank);
    if !causes.is_empty() {
        progress.begin(&format!("shrinking what {} got wrong", entrant.candidate.declaration.name), causes.len());
    }
    let mut explained: Vec<(Operation, Blame, Cause<Explained>)> = Vec::new();
    for ((op, blame), Cause { count, phases, rank, witness: (case, reply) }) in causes {
        // A stale answer can seem to break any rule, and a hang costs the whole timeout. One search for each will do.
        let searched = |rule| {
            explained
                .iter()
                .map(|it| &it.2.witness)
                .find(|it| it.rule == rule && (it.needs_history || rule == Rule::RUN_HANG))
        };
        let known = searched(if blame.rule.spec().is_none() { blame.rule } else { stateless_rule(op) });
        let history =
            |earlier| if known.is_some() { Vec::new() } else { history(entrant, plan, jobs, rank, &case, earlier) };
        let witness = match known {
            Some(hang) if hang.rule == Rule::RUN_HANG => hang.clone(),
            _ => Explainer::new(entrant).explain(&case, &reply, blame, history),
        };
        let witness = match known.filter(|_| witness.needs_history) {
            Some(first) => Explained { obscured: witness.obscured, ..first.clone() },
            None => witness,
        };
        explained.push((op, blame, Cause { count, phases, rank, witness }));
        progress.step();
    }
    Record {
        effort: plan.effort().name().into(),
        phases: plan.phases.iter().map(|phase| phase.label.clone()).collect(),
        tallies: ledger.tallies.into_iter().map(|((phase, op), tally)| (phase, op, tally)).collect(),
        skips: ledger.skips,
        causes: explained,
        cut_short: ledger.cut_short,
    }
}
