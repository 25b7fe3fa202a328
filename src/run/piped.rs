//! Runs a plan on one long-lived child, with a batch of requests in flight, and knows when to give up on it.

use gridcheck_spec::RuleSet;

use super::entrant::Entrant;
use super::ledger::{Ledger, Scorer};
use crate::candidate::{Patience, Session};
use crate::plan::{Job, Plan};
use crate::progress::Progress;
use gridcheck_operations::case::Case;
use gridcheck_operations::judge::{Expected, Oracle};

/// A batch is sent when it has this many cases, or this many cells on its maps.
const BATCH: usize = 4096;
const BATCH_CELLS: i32 = 1 << 20;
/// After this many breakdowns the rest of a job is dropped, since its cases are much alike.
const BREAKDOWNS_IN_JOB: u32 = 3;

pub(super) fn run(plan: &Plan<'_>, jobs: &[Job], entrant: &Entrant, progress: &Progress) -> Ledger {
    let mut pipe = Pipe { session: entrant.candidate.start(), patience: Patience::default(), latest: None };
    let (mut ledger, mut oracle, samples) =
        (Ledger::default(), Oracle::default(), entrant.candidate.declaration.samples);
    for phase in jobs.chunk_by(|one, next| one.phase == next.phase) {
        let label = &plan.phases[phase[0].phase].label;
        if pipe.patience.why_spent().is_some() {
            ledger.leave_gap(phase[0].phase, &label.ops);
            continue;
        }
        progress.begin(&label.name, phase.len());
        for &job in phase {
            let mut batch = Batch::new(job, samples);
            let mut place = 0;
            plan.emit(job, &mut |case| {
                if batch.is_given_up(&pipe) {
                    return RuleSet::EMPTY;
                }
                let expected = oracle.expect(case);
                if entrant.admits(case, expected) {
                    batch.push(place, case, expected, &mut pipe);
                }
                place += 1;
                expected.rules
            });
            batch.send(&mut pipe);
            if batch.is_given_up(&pipe) {
                ledger.leave_gap(job.phase, &label.ops);
                ledger.cut_short = Some("some cases were dropped after it broke down on others like them".into());
            }
            ledger.add_job(batch.scorer);
            progress.step();
        }
    }
    ledger.cut_short = pipe.patience.why_spent().or(ledger.cut_short);
    if let (Some(last_words), Some((job, place, case))) = (pipe.session.finish(), pipe.latest) {
        let mut scorer = Scorer::new(job, samples);
        scorer.score(place, &case, oracle.expect(&case), &last_words);
        ledger.add_job(scorer);
    }
    ledger
}

struct Pipe {
    session: Session,
    patience: Patience,
    latest: Option<(Job, u64, Case)>,
}

struct Batch {
    job: Job,
    scorer: Scorer,
    cases: Vec<Case>,
    /// For each case, its place in the job and its right answer.
    known: Vec<(u64, Expected)>,
    cells: i32,
    breakdowns: u32,
}

impl Batch {
    fn new(job: Job, samples: bool) -> Self {
        Self { job, scorer: Scorer::new(job, samples), cases: Vec::new(), known: Vec::new(), cells: 0, breakdowns: 0 }
    }

    fn is_given_up(&self, pipe: &Pipe) -> bool {
        self.breakdowns >= BREAKDOWNS_IN_JOB || pipe.patience.is_spent()
    }

    fn push(&mut self, place: u64, case: &Case, expected: &Expected, pipe: &mut Pipe) {
        self.cases.push(case.clone());
        self.known.push((place, expected.clone()));
        self.cells += case.map_cells();
        if self.cases.len() >= BATCH || self.cells >= BATCH_CELLS {
            self.send(pipe);
        }
    }

    fn send(&mut self, pipe: &mut Pipe) {
        let mut done = 0;
        while done < self.cases.len() && !self.is_given_up(pipe) {
            let (cases, known) = (&self.cases[done..], &self.known[done..]);
            done += pipe.session.ask_all(cases, |index, reply| {
                self.scorer.score(known[index].0, &cases[index], &known[index].1, reply);
                pipe.patience.note(reply);
                self.breakdowns += u32::from(reply.breakdown().is_some());
                self.breakdowns < BREAKDOWNS_IN_JOB && !pipe.patience.is_spent()
            });
        }
        if let Some((case, (place, _))) = self.cases.pop().zip(self.known.pop()) {
            pipe.latest = Some((self.job, place, case));
        }
        self.cases.clear();
        self.known.clear();
        self.cells = 0;
    }
}
