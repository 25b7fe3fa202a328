//! Runs a plan on all cores, for candidates in this process. One answer of the oracle serves them all.

use std::sync::Mutex;

use rayon::prelude::*;

use super::entrant::Entrant;
use super::ledger::{Ledger, Scorer};
use crate::plan::{Job, Plan};
use crate::progress::Progress;
use gridcheck_operations::judge::Oracle;

/// Each job gets new instances, so that what it finds does not depend on the thread that ran it.
pub(super) fn run(plan: &Plan<'_>, jobs: &[Job], entrants: &[&Entrant], progress: &Progress) -> Vec<Ledger> {
    let ledgers = Mutex::new(entrants.iter().map(|_| Ledger::default()).collect::<Vec<_>>());
    for phase in jobs.chunk_by(|one, next| one.phase == next.phase) {
        progress.begin(&plan.phases[phase[0].phase].label.name, phase.len());
        phase.par_iter().with_max_len(1).for_each(|&job| {
            let scorers = run_job(plan, job, entrants);
            let mut ledgers = ledgers.lock().expect("adding up does not panic");
            ledgers.iter_mut().zip(scorers).for_each(|(ledger, scorer)| ledger.add_job(scorer));
            progress.step();
        });
    }
    ledgers.into_inner().expect("adding up does not panic")
}

fn run_job(plan: &Plan<'_>, job: Job, entrants: &[&Entrant]) -> Vec<Scorer> {
    let start = |entrant: &&Entrant| {
        let local = entrant.candidate.start_here().expect("children are run apart");
        (local, Scorer::new(job, entrant.candidate.declaration.samples))
    };
    let (mut running, mut oracle, mut place) = (entrants.iter().map(start).collect::<Vec<_>>(), Oracle::default(), 0);
    plan.emit(job, &mut |case| {
        let expected = oracle.expect(case);
        for (entrant, (local, scorer)) in entrants.iter().zip(&mut running) {
            if entrant.admits(case, expected) {
                scorer.score(place, case, expected, local.ask(case));
            }
        }
        place += 1;
        expected.rules
    });
    running.into_iter().map(|(_, scorer)| scorer).collect()
}
