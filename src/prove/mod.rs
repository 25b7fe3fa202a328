//! `prove`: sight, and short views and ranges, on every map of a board.

mod conclude;
mod explore;
#[cfg(test)]
mod tests;

use gridcheck_spec::{Cell, Kind, Map, Operation};
use rayon::prelude::*;

use crate::candidate::Candidate;
use crate::progress::Progress;
use crate::report::Report;
use crate::run::{Ledger, Tally};
use explore::{Explorer, Stop};
use gridcheck_operations::boards::corners;
use gridcheck_operations::case::Query;
use gridcheck_operations::random::Rng;

pub const ASSUMPTION: &str = "an answer depends only on the cells reported as read";

/// What is allowed in process, and for a child.
struct Budget {
    side: i32,
    /// One sight test needs a run for each cell on its ray, unless the candidate reads on past a wall.
    runs_for_ray: u64,
    /// For all the views, or all the ranges, of one radius and kind.
    runs_for_radius: u64,
}

const IN_PROCESS: Budget = Budget { side: 32, runs_for_ray: 1 << 16, runs_for_radius: 3_000_000 };
const FOR_CHILD: Budget = Budget { side: 8, runs_for_ray: 1 << 12, runs_for_radius: 12_000 };

/// The attempt on one operation and kind.
struct Attempt {
    op: Operation,
    kind: Kind,
    tally: Tally,
    /// The largest range that was proved from every origin, and from the corners.
    ranges: [i32; 2],
    stop: Option<Stop>,
}

pub fn prove(candidates: &[Candidate], side: Option<i32>, seed: u64, progress: &Progress) -> Report {
    let prove = |candidate: &Candidate| {
        let budget = if candidate.is_child() { FOR_CHILD } else { IN_PROCESS };
        let prover = Prover { candidate, side: side.unwrap_or(budget.side), seed, budget, progress };
        conclude::report(candidate, prover.side, prover.attempts())
    };
    let settings = side.iter().map(|side| format!("--side {side}")).collect();
    Report::new("prove", seed, settings, candidates.iter().map(prove).collect())
}

struct Prover<'a> {
    candidate: &'a Candidate,
    side: i32,
    seed: u64,
    budget: Budget,
    progress: &'a Progress,
}

impl Prover<'_> {
    /// The first that stops ends them all.
    fn attempts(&self) -> Vec<Attempt> {
        let declaration = &self.candidate.declaration;
        let ops = [Operation::Sight, Operation::Fov, Operation::Reach]
            .into_iter()
            .filter(|op| declaration.samples && declaration.offers(*op));
        let mut attempts = Vec::new();
        for (op, kind) in ops.flat_map(|op| self.candidate.kinds().into_iter().map(move |kind| (op, kind))) {
            let mut attempt = Attempt { op, kind, tally: Tally::default(), ranges: [0; 2], stop: None };
            attempt.stop =
                if op == Operation::Sight { self.all_rays(&mut attempt) } else { self.all_ranges(&mut attempt) }.err();
            attempts.push(attempt);
            if attempts.last().is_some_and(|attempt| attempt.stop.is_some()) {
                break;
            }
        }
        attempts
    }

    fn cells(&self) -> Vec<Cell> {
        Map::open(self.side, self.side).cells().collect()
    }

    fn explorer(&self, kind: Kind, job: usize) -> Explorer {
        Explorer::new(self.candidate, kind, self.side, Rng::new(self.seed, "prove", job))
    }

    fn all_rays(&self, attempt: &mut Attempt) -> Result<(), Stop> {
        let queries: Vec<_> = self.cells().into_iter().map(Query::Sight).collect();
        self.try_origins(attempt, &self.cells(), &queries, self.budget.runs_for_ray)
    }

    /// Raises the range for as long as the runs that it takes from one origin leave room for all the origins.
    fn all_ranges(&self, attempt: &mut Attempt) -> Result<(), Stop> {
        let (side, budget) = (self.side, self.budget.runs_for_radius);
        let (query, longest) = match attempt.op {
            Operation::Reach => (Query::Reach(0), side * side - 1),
            _ => (Query::Fov(0), 2 * side - 2),
        };
        let tiers = [
            (self.cells(), Cell::new(side / 2, side / 2)),
            (corners(&Map::open(side, side)).to_vec(), Cell::new(side - 1, 0)),
        ];
        let mut range = 0;
        for (tier, (origins, busiest)) in tiers.into_iter().enumerate() {
            while range <= longest {
                let query = query.with_range(range);
                let trial = self.explorer(attempt.kind, 0).prove(busiest, query, budget / origins.len() as u64 + 1);
                if range > 0 && matches!(trial, Err(Stop::TooManyRuns)) {
                    break;
                }
                self.try_origins(attempt, &origins, &[query], budget)?;
                attempt.ranges[tier..].fill(range);
                range += 1;
            }
        }
        Ok(())
    }

    /// The origins go a few at a time, so that a run that stops has done the same work on any number of threads.
    fn try_origins(
        &self,
        attempt: &mut Attempt,
        origins: &[Cell],
        queries: &[Query],
        most_runs: u64,
    ) -> Result<(), Stop> {
        let range = queries[0].range().map(|range| format!(", range {range}")).unwrap_or_default();
        let in_job = if self.candidate.is_child() { origins.len() } else { origins.len().div_ceil(256) };
        let jobs: Vec<_> = origins.chunks(in_job).enumerate().collect();
        self.progress.begin(&format!("{} on {}{range}", attempt.op, attempt.kind), origins.len());
        for round in jobs.chunks(32) {
            let run = |&(job, origins): &(usize, &[Cell])| {
                let mut explorer = self.explorer(attempt.kind, job);
                let outcome = origins.iter().try_for_each(|&from| {
                    self.progress.step();
                    queries.iter().try_for_each(|&query| explorer.prove(from, query, most_runs))
                });
                (explorer.scorer, outcome)
            };
            for (scorer, outcome) in round.par_iter().with_max_len(1).map(run).collect::<Vec<_>>() {
                let mut ledger = Ledger::default();
                ledger.add_job(scorer);
                ledger.tallies.values().for_each(|tally| attempt.tally.add(tally));
                outcome?;
            }
        }
        Ok(())
    }
}
