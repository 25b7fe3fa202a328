//! The requests that came before a case. They are not kept, but made again from the plan.

use std::collections::VecDeque;

use super::entrant::Entrant;
use super::ledger::Rank;
use crate::plan::{Job, Plan};
use crate::shrink::LONGEST_HISTORY;
use gridcheck_operations::case::Case;
use gridcheck_operations::judge::Oracle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earlier {
    /// The latest, any of which may have left a buffer dirty.
    Latest,
    /// The first that asked the same on any board, one of which may have filled a cache for good.
    Alike,
}

pub(super) fn history(
    entrant: &Entrant,
    plan: &Plan<'_>,
    jobs: &[Job],
    rank: Rank,
    last: &Case,
    earlier: Earlier,
) -> Vec<Case> {
    // Only a child lives from one job to the next.
    let jobs = jobs.iter().copied().filter(|&job| job == rank.job || job < rank.job && entrant.candidate.is_child());
    let mut oracle = Oracle::default();
    let mut replay = |job: Job, take: &mut dyn FnMut(&Case)| {
        let mut place = 0;
        plan.emit(job, &mut |case| {
            let expected = oracle.expect(case);
            if (job, place) < (rank.job, rank.place) && entrant.admits(case, expected) {
                take(case);
            }
            place += 1;
            expected.rules
        });
    };
    let mut history = Vec::new();
    if earlier == Earlier::Alike {
        for job in jobs.filter(|job| plan.phases[job.phase].label.ops.contains(&last.op())) {
            replay(job, &mut |case| {
                history.extend((history.len() < LONGEST_HISTORY && asks_the_same(case, last)).then(|| case.clone()))
            });
        }
        return history;
    }
    for job in jobs.rev() {
        let (mut latest, room) = (VecDeque::new(), LONGEST_HISTORY - history.len());
        if room == 0 {
            break;
        }
        replay(job, &mut |case| {
            latest.push_back(case.clone());
            latest.drain(..latest.len().saturating_sub(room));
        });
        history.splice(..0, latest);
    }
    history
}

fn asks_the_same(one: &Case, other: &Case) -> bool {
    match (one, other) {
        (Case::Basic(routine, one), Case::Basic(same, other)) => {
            (routine, one.start, one.target) == (same, other.start, other.target)
        }
        (Case::Topology(_, one), Case::Topology(_, other)) => one == other,
        (Case::Terrain(one, query), Case::Terrain(other, same)) => (one.from, query) == (other.from, same),
        _ => one.op() == other.op(),
    }
}
